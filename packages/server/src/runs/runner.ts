import { setTimeout as delay } from 'node:timers/promises'
import { Refusal, shuttingDown } from '../errors.ts'
import type { Services } from '../services.ts'
import type { RunRow, ThreadRow } from '../store/tables.ts'
import { coalesced, within } from '../waiting.ts'
import {
  type Admitted,
  claimAbandoned,
  claimRun,
  claimWake,
  fingerprintOf,
  type Locked,
  type RunRequest,
} from './claims.ts'
import { Execution } from './execution.ts'
import { cancelled, outcomeUnknown } from './framer.ts'
import { RunLog } from './log.ts'

const pollMs = 50
const stopWaitMs = 5000
const longestTickMs = 500

/** Starts and stops this server's runs, keeps their leases, and does what falls due: recovery and wake-ups. */
export class Runner {
  readonly #services: Services
  /** By lease. */
  readonly #executions = new Map<string, Execution>()
  readonly #timer: NodeJS.Timeout
  // Renewal has a turn of its own, so that a long sweep cannot cost a lease.
  readonly #renew = coalesced(() => this.#renewLeases())
  readonly #sweep = coalesced(() => this.#sweepDue())
  readonly #admissions = new Set<Promise<unknown>>()
  #closing = false
  #storeIsDown = false

  constructor(services: Services) {
    this.#services = services
    this.#timer = setInterval(
      () => void this.#tick(),
      Math.min(services.limits.leaseMs / 4, longestTickMs),
    ).unref()
  }

  /** Resolves once the run has begun. A repeat of a request gets the run that the first one started. */
  async start(request: RunRequest): Promise<RunRow> {
    const { tables, replicas } = this.#services
    // A long log is folded before the thread is locked, so that the lock is held only for what is new.
    const thread = await tables.thread(request.input.threadId)
    if (thread) await replicas.snapshot(thread)
    for (;;) {
      const outcome = await this.#admitting(async () => {
        const found = await this.#admit(request)
        return 'claim' in found ? this.#execute(found) : found
      })
      if (outcome instanceof Execution) return outcome.begun.then(() => outcome.claim.run)
      if (outcome.begun) return outcome.existing
      // The first request waits for its agent, and may yet be withdrawn.
      await delay(pollMs)
    }
  }

  /**
   * Stops a run that is in flight or asleep, wherever it runs, and waits until the thread is free. Any other
   * run is left as it is.
   */
  async cancel(threadId: string, runId: string): Promise<void> {
    const lease = await this.#locking(threadId, async ({ tables, thread }) => {
      // To a client, a wake-up that has not begun is still the run that sleeps.
      const waking = thread.wakesAt === null ? undefined : await tables.run(threadId, thread.runId!)
      if (thread.lease === null || (thread.runId !== runId && waking?.opening.parentRunId !== runId))
        return undefined
      await tables.updateThread(threadId, { cancelling: 1 })
      await tables.announce(threadId)
      return thread.lease
    })
    if (!lease) return this.#cancelSleep(threadId, runId)
    const own = this.#executions.get(lease)
    own?.cancel()
    await own?.ended
    const deadline = Date.now() + stopWaitMs
    while ((await this.#services.tables.thread(threadId))?.lease === lease && Date.now() < deadline)
      await delay(pollMs)
  }

  async deleteThread(threadId: string): Promise<void> {
    const { agent, replicas, feeds, tables } = this.#services
    // A run that is still going would write to the agent's own store again after that was emptied.
    const { lease, runId } = (await tables.thread(threadId)) ?? {}
    if (lease) await this.cancel(threadId, runId!)
    // The agent goes first: if it fails, the thread is still listed, and can be deleted again.
    await agent.deleteThread?.(threadId)
    await this.#locking(threadId, async ({ tables, thread }) => {
      await tables.clearThread(thread)
      await tables.announce(threadId)
    })
    replicas.drop(threadId)
    feeds.refresh(threadId)
  }

  /** Another server has changed this thread, perhaps to cancel its run. */
  noticeChange(threadId: string): void {
    if ([...this.#executions.values()].some(({ claim }) => claim.thread.id === threadId))
      this.#renew().catch(this.#services.onError)
  }

  async close(drainMs: number): Promise<void> {
    this.#closing = true
    await Promise.allSettled([...this.#admissions, this.#sweep()])
    const running = [...this.#executions.values()]
    const ended = Promise.all(running.map((execution) => execution.ended))
    await within(drainMs, ended)
    for (const execution of running) execution.stop(outcomeUnknown('The server shut down during this run.'))
    await ended
    clearInterval(this.#timer)
  }

  /** The log says whether a run sleeps, since a wake-up with nothing to do leaves clients waiting on no timer. */
  async #cancelSleep(threadId: string, runId: string): Promise<void> {
    const { tables, replicas } = this.#services
    const isLast = (thread?: ThreadRow) => thread?.runId === runId && thread.lease === null
    const seen = await tables.thread(threadId)
    if (!isLast(seen) || !(await replicas.snapshot(seen!)).wakesAt) return
    const woken = await this.#locking(threadId, async (locked) =>
      isLast(locked.thread) ? claimWake(locked) : undefined,
    )
    if (!woken) return this.cancel(threadId, runId)
    await new RunLog(this.#services, woken.claim).end([cancelled(woken.claim.run)])
  }

  /** `close` waits for these, so that no admitted run is left without an end. */
  async #admitting<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw shuttingDown()
    const admission = work()
    this.#admissions.add(admission)
    return admission.finally(() => this.#admissions.delete(admission))
  }

  #admit(request: RunRequest): Promise<Admitted | { existing: RunRow; begun: boolean }> {
    const { threadId, runId } = request.input
    return this.#services.tables.transaction(async (tables) => {
      const thread = await tables.ensureThread(threadId, request.ownerId)
      if (thread.ownerId !== request.ownerId)
        throw new Refusal('forbidden', 'This thread belongs to someone else.')
      const existing = await tables.run(threadId, runId)
      if (!existing) return claimRun({ services: this.#services, tables, thread }, request)
      if (existing.fingerprint === fingerprintOf(request)) return { existing, begun: thread.lastSeq > existing.afterSeq }
      throw new Refusal('run-id-taken', 'This runId was used for another request. Choose a new one.')
    })
  }

  #locking<Result>(threadId: string, work: (locked: Locked) => Promise<Result>): Promise<Result | undefined> {
    return this.#services.tables.transaction(async (tables) => {
      const thread = await tables.thread(threadId)
      return thread && work({ services: this.#services, tables, thread })
    })
  }

  #execute({ claim, call }: Admitted): Execution {
    const execution = new Execution(this.#services, claim, call)
    this.#executions.set(claim.lease, execution)
    void execution.ended.then(() => this.#executions.delete(claim.lease))
    return execution
  }

  async #tick(): Promise<void> {
    try {
      await this.#renew()
      await this.#sweep()
      this.#storeIsDown = false
    } catch (error) {
      if (!this.#storeIsDown && !this.#closing) this.#services.onError(error)
      this.#storeIsDown = true
    }
  }

  async #renewLeases(): Promise<void> {
    const running = [...this.#executions]
    if (running.length === 0) return
    const { tables, limits } = this.#services
    const rows = await tables.renewLeases(
      running.map(([lease]) => lease),
      limits.leaseMs,
    )
    const held = new Map(rows.map(({ lease, cancelling }) => [lease, cancelling]))
    for (const [lease, execution] of running) {
      if (!held.has(lease)) execution.stop(outcomeUnknown('The server lost its hold on this run.'))
      else if (held.get(lease)) execution.cancel()
    }
  }

  async #sweepDue(): Promise<void> {
    if (this.#closing) return
    const { tables, onError } = this.#services
    for (const thread of await tables.abandonedThreads()) await this.#recover(thread).catch(onError)
    for (const thread of await tables.dueThreads(Date.now())) await this.#wake(thread).catch(onError)
  }

  async #recover({ id, lease, leaseUntil }: ThreadRow): Promise<void> {
    if (this.#executions.has(lease!)) return
    const claim = await this.#locking(id, async (locked) =>
      locked.thread.lease === lease && locked.thread.leaseUntil === leaseUntil
        ? claimAbandoned(locked)
        : undefined,
    )
    if (claim)
      await new RunLog(this.#services, claim).end([outcomeUnknown('The server stopped during this run.')])
  }

  async #wake({ id, wakesAt }: ThreadRow): Promise<void> {
    const admitted = await this.#locking(id, async (locked) =>
      locked.thread.lease === null && locked.thread.wakesAt === wakesAt ? claimWake(locked) : undefined,
    )
    if (admitted) this.#execute(admitted)
  }
}
