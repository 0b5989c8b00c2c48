import { setTimeout as delay } from 'node:timers/promises'
import { dropInterruptNotices } from '../audit/notifications.ts'
import { closeAuditTrail } from '../audit/threads.ts'
import { Refusal, shuttingDown } from '../errors.ts'
import { Quota } from '../quota.ts'
import type { Services } from '../services.ts'
import { Compactor } from '../store/compactor.ts'
import { cancelledEarly, type RunRow, type ThreadRow } from '../store/tables.ts'
import { coalesced, untilAborted, within } from '../waiting.ts'
import { cancelRun } from './cancel.ts'
import { type Admitted, claimRun, fingerprintOf, type Locked, type RunRequest } from './claims.ts'
import { Execution } from './execution.ts'
import { Executions } from './executions.ts'
import { outcomeUnknown } from './framer.ts'
import { claimingTransaction, withThreadLock } from './locking.ts'
import { Sweeper } from './sweeper.ts'

const pollMs = 50
const longestPollMs = 1000
const longestTickMs = 500

/** The run that an earlier request with the same content started, and the thread as the repeat found it. */
interface Repeat {
  existing: RunRow
  thread: ThreadRow
}

/** Nobody receives this refusal. It ends the work on a request without a report to `onError`. */
const callerLeft = () => new Refusal('unavailable', 'The caller has hung up.', { reason: 'timeout' })

/** Starts and stops this server's runs, and times the work in the background: leases, sweeps and compaction. */
export class Runner {
  readonly #services: Services
  readonly #executions: Executions
  readonly #sweeper: Sweeper
  readonly #compactor: Compactor
  readonly #quota: Quota
  readonly #timer: NodeJS.Timeout
  // Sweeps queue apart from renewals, so that a long sweep cannot cost a lease.
  readonly #sweep = coalesced(async () => (this.#closing ? undefined : this.#sweeper.sweep()))
  readonly #admissions = new Set<Promise<unknown>>()
  #closing = false
  #storeIsDown = false

  /** `sweepApprovals` is called on each tick, beside the runner's own work. */
  constructor(services: Services, sweepApprovals: () => Promise<void>) {
    const { leaseMs, runsPerUser } = services.limits
    this.#services = services
    this.#executions = new Executions(services)
    this.#sweeper = new Sweeper(services, this.#executions)
    this.#compactor = new Compactor(services.tables)
    this.#quota = new Quota(
      runsPerUser,
      `You have reached the server's limit of ${runsPerUser} runs at once (limits.runsPerUser).`,
    )
    this.#timer = setInterval(
      () => void this.#tick(sweepApprovals),
      Math.min(leaseMs / 4, longestTickMs),
    ).unref()
  }

  /** Resolves once the run has begun. A repeat of a request gets the run that the first one started. */
  async start(request: RunRequest): Promise<RunRow> {
    const { tables, replicas } = this.#services
    // A long log is folded before the thread is locked, so that the lock is held only for what is new.
    const thread = await tables.thread(request.input.threadId)
    if (thread && !request.signal?.aborted) await replicas.snapshot(thread)
    while (!request.signal?.aborted) {
      const outcome = await this.#admitting(() => this.#admit(request))
      if (outcome instanceof Execution) return outcome.begun.then(() => outcome.claim.run)
      if (outcome.thread.lastSeq > outcome.existing.afterSeq) return outcome.existing
      await this.#untilBegunOrWithdrawn(outcome, request.signal)
    }
    throw callerLeft()
  }

  /** Runs `work` with an existing thread locked, and starts the run that it has claimed, if any. */
  claimWith<Result extends Partial<Admitted>>(
    threadId: string,
    work: (locked: Locked) => Promise<Result>,
  ): Promise<{ result: Result; execution?: Execution }> {
    return this.#admitting(async () => {
      const result = (await withThreadLock(this.#services, threadId, work))!
      const { claim, call } = result
      return { result, execution: claim && call && this.#executions.start({ claim, call }) }
    })
  }

  cancel(threadId: string, runId: string): Promise<void> {
    return cancelRun(this.#services, this.#executions, threadId, runId)
  }

  async deleteThread(threadId: string): Promise<void> {
    const { agent, replicas, feeds, tables, notifications } = this.#services
    // A run that is still going would write to the agent's own store again after that was emptied.
    const { lease, runId } = (await tables.thread(threadId)) ?? {}
    if (lease) await this.cancel(threadId, runId!)
    // The agent's data is deleted first: if that fails, the thread is still listed, and can be deleted again.
    await agent.deleteThread?.(threadId)
    const stored = await withThreadLock(this.#services, threadId, async ({ tables, thread }) => {
      const decided = await closeAuditTrail(tables, replicas, thread, this.#services.retainDecisions)
      const notices = notifications.prepare(thread, { asked: [], decided })
      await notifications.store(tables, notices)
      await dropInterruptNotices(tables, threadId)
      await tables.clearThread(thread)
      await tables.announce(threadId)
      return notices
    })
    replicas.drop(threadId)
    this.#services.windows.forget(threadId)
    feeds.refresh(threadId)
    notifications.deliver(stored ?? [])
  }

  /** Another server has changed this thread, perhaps to cancel its run. */
  noticeChange(threadId: string): void {
    if (this.#executions.inThread(threadId)) this.#executions.renewLeases().catch(this.#services.onError)
  }

  async close(drainMs: number): Promise<void> {
    this.#closing = true
    await Promise.allSettled([...this.#admissions, this.#sweep(), this.#compactor.close()])
    const running = this.#executions.all()
    const ended = Promise.all(running.map((execution) => execution.ended))
    await within(drainMs, ended)
    for (const execution of running) execution.stop(outcomeUnknown('The server shut down during this run.'))
    await ended
    clearInterval(this.#timer)
  }

  /** `close` waits for these, so that no admitted run is left without an end. */
  async #admitting<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw shuttingDown()
    const admission = work()
    this.#admissions.add(admission)
    return admission.finally(() => this.#admissions.delete(admission))
  }

  async #admit(request: RunRequest): Promise<Execution | Repeat> {
    const services = this.#services
    const { threadId, runId } = request.input
    let leaveQuota = () => {}
    try {
      const found = await claimingTransaction(services, async (tables) => {
        const thread = await tables.ensureThread(threadId, request.ownerId)
        if (thread.ownerId !== request.ownerId)
          throw new Refusal('forbidden', 'This thread belongs to someone else.')
        const existing = await tables.run(threadId, runId)
        if (existing && existing.fingerprint === fingerprintOf(request)) return { existing, thread }
        if (existing?.fingerprint === cancelledEarly)
          throw new Refusal('run-id-taken', 'This run was cancelled before its request arrived.')
        if (existing)
          throw new Refusal('run-id-taken', 'This runId was used for another request. Choose a new one.')
        leaveQuota = this.#quota.take(request.user.userId)
        return claimRun({ services, tables, thread }, request)
      })
      if (!('claim' in found)) return found
      const execution = this.#executions.start(found)
      void execution.ended.then(leaveQuota)
      return execution
    } catch (error) {
      leaveQuota()
      throw error
    }
  }

  /** The first request waits for its agent, and may yet be withdrawn. Its repeat waits without locking the thread. */
  async #untilBegunOrWithdrawn({ existing, thread }: Repeat, signal?: AbortSignal): Promise<void> {
    const own = this.#executions.get(thread.lease!)
    if (own) await untilAborted(signal, Promise.allSettled([own.begun]))
    for (
      let pauseMs = pollMs;
      !signal?.aborted && !this.#closing;
      pauseMs = Math.min(pauseMs * 2, longestPollMs)
    ) {
      const now = await this.#services.tables.thread(thread.id)
      if (now?.lease !== thread.lease || now.lastSeq > existing.afterSeq) return
      await delay(pauseMs)
    }
  }

  async #tick(sweepApprovals: () => Promise<void>): Promise<void> {
    try {
      await Promise.all([this.#executions.renewLeases(), this.#sweep(), sweepApprovals()])
      await this.#compactor.run()
      this.#storeIsDown = false
    } catch (error) {
      if (!this.#storeIsDown && !this.#closing) this.#services.onError(error)
      this.#storeIsDown = true
    }
  }
}
