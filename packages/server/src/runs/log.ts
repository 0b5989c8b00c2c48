import { type AgUiEvent, type AgUiMessage, ChatError } from '@holdpoint/client'
import { defaultLimits, defaultTitle, type FinishNote, noteOf } from '@holdpoint/client/internal'
import type { User } from '../agent.ts'
import { ruleEvents, type RunEnd, runEndOf } from '../approvals/run-end.ts'
import type { RunCheckpoint } from '../checkpoints/capture.ts'
import { saveCheckpoint } from '../checkpoints/rows.ts'
import type { Services } from '../services.ts'
import { type Entry, isTooLarge } from '../store/entries.ts'
import { released, type RunRow, type Tables, type ThreadRow } from '../store/tables.ts'
import { coalesced } from '../waiting.ts'
import type { Folded } from './folds.ts'
import { LeaseLost, retryTransaction } from './retry.ts'
import { RunSize, RunTooLarge } from './size.ts'

/** The right to write one run to its thread's log. */
export interface Claim {
  /** The thread's row as it was when the claim was made. */
  thread: ThreadRow
  run: RunRow
  /** Who started the run, unless it was taken over from another server. */
  user?: User
  lease: string
  /** What the run's row adds to the thread's size. */
  rowBytes: number
  /** The thread's fold, with the run's opening events in it. */
  folded: Folded
  /** To be called once the fold has the run's end. */
  checkpoint: () => RunCheckpoint
}

const backlogSize = 2 ** 18

const titleOf = (messages: AgUiMessage[] = []): string =>
  defaultTitle(messages.find((message) => message.role === 'user')?.content)

/** Throws for an event that cannot be logged. */
export function jsonOf(event: AgUiEvent): string {
  const json = JSON.stringify(event)
  if (!isTooLarge(json)) return json
  throw new ChatError(
    'limit-exceeded',
    `The agent sent an event of more than ${defaultLimits.eventBytes} bytes.`,
  )
}

/** Writes one run. Events that come while a write is under way share the next one. */
export class RunLog {
  /** Resolves when everything written so far is stored, and has been handed to subscribers. */
  readonly flush: () => Promise<void> = coalesced(() => this.#store())
  readonly #services: Services
  readonly #claim: Claim
  readonly #size = new RunSize()
  #hasDeltasToJoin = false
  #isStopped = false
  #runEnd: RunEnd | undefined
  #pending: Entry[] = []
  #pendingSize = 0
  #changes: Partial<ThreadRow> = {}
  /** After a write was given up, any later one would leave a hole in the log. */
  #health: 'writing' | 'retrying' | 'lost' = 'writing'

  constructor(services: Services, claim: Claim) {
    this.#services = services
    this.#claim = claim
  }

  /** The agent should wait, because it is far ahead of the store, or the store is failing. */
  get backlogged(): boolean {
    return this.#pendingSize > backlogSize || this.#health === 'retrying'
  }

  get begun(): boolean {
    return this.#claim.folded.seq > this.#claim.run.afterSeq
  }

  /** Logs the run's `RUN_STARTED`, unless that is done. */
  begin(): void {
    if (this.begun) return
    const { thread, run } = this.#claim
    this.#queue(run.opening)
    this.#changes = { updatedAt: Date.now(), wakesAt: null }
    if (!thread.title) this.#changes.title = titleOf(run.opening.input?.messages)
  }

  /** Throws at the first event that comes after the run has reached its size limit. */
  write(events: AgUiEvent[]): void {
    const { runBytes } = this.#services.limits
    this.begin()
    for (const event of events) {
      if (this.#size.bytes > runBytes) throw new RunTooLarge(runBytes)
      this.#append(event)
    }
  }

  /** A person has stopped the run. That counts until its end is logged, even if the agent has paused by then. */
  noteStop(): void {
    this.#isStopped = true
  }

  /** Logs the last events, and frees the thread in the same transaction. */
  async end(events: AgUiEvent[]): Promise<void> {
    const { thread, run, user, folded } = this.#claim
    const ending = events.at(-1)!
    this.begin()
    for (const event of events.slice(0, -1)) this.#append(event)
    // The rules need the pause's cards, so the fold gets the ending first. The log gets it after their notes.
    folded.replica.add([JSON.parse(jsonOf(ending))])
    const title = thread.title || titleOf(run.opening.input?.messages)
    const ended = { thread: { ...thread, title }, run, user, replica: folded.replica }
    for (const event of await ruleEvents(this.#services, ended, () => this.#isStopped)) this.#append(event)
    this.#queue(ending)
    const runEnd = (this.#runEnd = runEndOf(this.#services, ended))
    const { wakesAt } = noteOf<FinishNote>(ending)
    Object.assign(this.#changes, released, {
      updatedAt: Date.now(),
      waiting: runEnd.waiting,
      wakesAt: wakesAt ? Date.parse(wakesAt) : null,
    })
    await this.flush()
    this.#services.replicas.put(thread.id, folded)
    runEnd.afterCommit()
  }

  /** Takes back a run that never began, as if it had not been admitted. */
  withdraw(changes: Partial<ThreadRow> = {}): Promise<void> {
    const { thread, run, lease } = this.#claim
    return retryTransaction(this.#services, lease, async (tables) => {
      if ((await tables.thread(thread.id))?.lease !== lease) return
      await tables.deleteRun(run)
      await tables.updateThread(thread.id, { ...released, runId: thread.runId, ...changes })
    })
  }

  /** The fold gets its own copy of the event, through the same JSON as everyone else's. */
  #append(event: AgUiEvent): void {
    this.#claim.folded.replica.add([JSON.parse(this.#queue(event))])
  }

  #queue(event: AgUiEvent): string {
    const { folded } = this.#claim
    const json = jsonOf(event)
    const before = this.#size.bytes
    if (this.#size.add(event, json)) this.#hasDeltasToJoin = true
    this.#pending.push({ seq: ++folded.seq, type: event.type, json })
    this.#pendingSize += json.length
    folded.size += this.#size.bytes - before
    return json
  }

  async #store(): Promise<void> {
    if (this.#health === 'lost') throw new LeaseLost()
    const { thread, lease, rowBytes } = this.#claim
    const entries = this.#pending
    if (entries.length === 0) return
    const bytes = thread.bytes + rowBytes + this.#size.bytes
    const changes = { ...this.#changes, bytes, lastSeq: entries.at(-1)!.seq }
    this.#pending = []
    this.#pendingSize = 0
    this.#changes = {}
    try {
      const commit = (tables: Tables) => this.#commit(tables, entries, changes)
      await retryTransaction(this.#services, lease, commit, () => (this.#health = 'retrying'))
      this.#health = 'writing'
    } catch (error) {
      this.#health = 'lost'
      throw error
    }
    this.#services.feeds.publish(thread.id, entries)
  }

  async #commit(tables: Tables, entries: Entry[], changes: Partial<ThreadRow>): Promise<void> {
    const { thread, run, lease } = this.#claim
    const last = entries.at(-1)!
    const stored = await tables.thread(thread.id)
    if (stored?.lease !== lease) {
      // An earlier attempt may have committed the run's end, which gives up the lease.
      if (changes.lease === null && (await tables.entry(thread.id, last.seq))?.json === last.json) return
      throw new LeaseLost()
    }
    if (stored.lastSeq >= last.seq) return
    await tables.insertEntries(thread.id, entries)
    await tables.updateThread(thread.id, changes)
    if (changes.lease === null) await this.#runEnd?.store(tables)
    if (changes.lease === null) await saveCheckpoint(tables, thread.id, this.#claim.checkpoint())
    // Of a run that was taken over from another server, this log has seen only the end.
    const wasTakenOver = thread.lastSeq > run.afterSeq
    if (changes.lease === null && (this.#hasDeltasToJoin || wasTakenOver))
      await tables.markForCompaction(run, run.afterSeq)
    await tables.announce(thread.id)
  }
}
