import { type AgUiEvent, type AgUiMessage, ChatError, type InboxItem } from '@holdpoint/client'
import { defaultLimits, type FinishNote, noteOf } from '@holdpoint/client/internal'
import type { Services } from '../services.ts'
import { type Entry, isTooLarge } from '../store/entries.ts'
import { released, type RunRow, type ThreadRow } from '../store/tables.ts'
import { coalesced } from '../waiting.ts'
import type { Folded } from './replicas.ts'

/** The right to write one run to its thread's log. */
export interface Claim {
  /** As it was when the claim was made. */
  thread: ThreadRow
  run: RunRow
  lease: string
  /** With the run's opening in it. */
  folded: Folded
}

/** The thread was deleted, or another server has closed the run. */
export class LeaseLost extends Error {}

const titleLength = 80
const backlogSize = 2 ** 18

export const titleFrom = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()

function defaultTitle(messages: AgUiMessage[] = []): string {
  const content = messages.find((message) => message.role === 'user')?.content ?? ''
  const text =
    typeof content === 'string'
      ? content
      : content.map((part) => (part.type === 'text' ? part.text : '')).join(' ')
  return titleFrom(text.slice(0, 1000).trimStart().slice(0, titleLength))
}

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
  #pending: Entry[] = []
  #pendingSize = 0
  #changes: Partial<ThreadRow> = {}
  #failure: { error: unknown } | undefined

  constructor(services: Services, claim: Claim) {
    this.#services = services
    this.#claim = claim
  }

  /** The agent is so far ahead of the store that it should wait. */
  get backlogged(): boolean {
    return this.#pendingSize > backlogSize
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
    if (!thread.title) this.#changes.title = defaultTitle(run.opening.input?.messages)
  }

  write(events: AgUiEvent[]): void {
    this.begin()
    // The fold gets its own copy, through the same JSON as everyone else's.
    for (const event of events) this.#claim.folded.replica.add([JSON.parse(this.#queue(event))])
  }

  /** Logs the last events, and frees the thread in the same transaction. */
  async end(events: AgUiEvent[]): Promise<void> {
    const { thread, run, folded } = this.#claim
    this.write(events)
    const { interrupts } = folded.replica.snapshot(Date.now())
    const { wakesAt } = noteOf<FinishNote>(events.at(-1)!)
    const threadTitle = this.#changes.title ?? (thread.title || defaultTitle(run.opening.input?.messages))
    Object.assign(this.#changes, released, {
      updatedAt: Date.now(),
      waiting: interrupts.length,
      wakesAt: wakesAt ? Date.parse(wakesAt) : null,
    })
    await this.flush()
    this.#services.replicas.put(thread.id, folded)
    for (const interrupt of interrupts) {
      if (interrupt.runId === run.id) void this.#notify({ threadId: thread.id, threadTitle, interrupt })
    }
  }

  /** Takes back a run that never began, as if it had not been admitted. */
  withdraw(changes: Partial<ThreadRow> = {}): Promise<void> {
    const { thread, run, lease } = this.#claim
    return this.#services.tables.transaction(async (tables) => {
      if ((await tables.thread(thread.id))?.lease !== lease) return
      await tables.deleteRun(run)
      await tables.updateThread(thread.id, { ...released, runId: thread.runId, ...changes })
    })
  }

  #queue(event: AgUiEvent): string {
    const { folded } = this.#claim
    const json = jsonOf(event)
    this.#pending.push({ seq: ++folded.seq, type: event.type, json })
    this.#pendingSize += json.length
    folded.size += json.length
    return json
  }

  async #store(): Promise<void> {
    // After a failed write, any later one would leave a hole in the log.
    if (this.#failure) throw this.#failure.error
    const entries = this.#pending
    const changes = this.#changes
    if (entries.length === 0) return
    this.#pending = []
    this.#pendingSize = 0
    this.#changes = {}
    const { thread, run, lease } = this.#claim
    try {
      await this.#services.tables.transaction(async (tables) => {
        if ((await tables.thread(thread.id))?.lease !== lease) throw new LeaseLost()
        await tables.insertEntries(thread.id, entries)
        await tables.updateThread(thread.id, { ...changes, lastSeq: entries.at(-1)!.seq })
        if (changes.lease === null) await tables.compact(thread.id, run.afterSeq)
        await tables.announce(thread.id)
      })
    } catch (error) {
      this.#failure = { error }
      throw error
    }
    this.#services.feeds.publish(thread.id, entries)
  }

  async #notify(item: InboxItem): Promise<void> {
    const { onInterrupt, onError } = this.#services
    try {
      await onInterrupt?.({ ...item, ownerId: this.#claim.thread.ownerId })
    } catch (error) {
      onError(error)
    }
  }
}
