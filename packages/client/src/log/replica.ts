import type { DialectContext } from '../dialect.ts'
import type { Diagnostic } from '../errors.ts'
import { defined, jsonEqual } from '../json/values.ts'
import { defaultLimits } from '../limits.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { ApprovalNote, Checkpoint } from '../protocol/extensions.ts'
import type { AgUiMessage } from '../protocol/messages.ts'
import type { ChatSnapshot } from '../snapshot.ts'
import { Delivery } from './delivery.ts'
import { Ledger } from './ledger.ts'
import { agUiMessages, requestMessages } from '../thread/request-messages.ts'
import type { Thread } from '../thread/thread.ts'

/** The client's fold with nothing around it, so that a server agrees with its clients on what is open. */
export class ThreadReplica {
  readonly context: DialectContext
  readonly #ledger: Ledger
  readonly #delivery: Delivery
  /** The fold, if it was restored. The log then lacks its start, so it cannot be folded again. */
  #restored: Thread | undefined

  constructor(threadId: string, options: { onDiagnostic?: (diagnostic: Diagnostic) => void } = {}) {
    this.#ledger = new Ledger({ kind: 'seed', messages: [] }, defaultLimits.depth, (code, message, event) =>
      options.onDiagnostic?.({ code, message, event }),
    )
    this.#delivery = new Delivery(this.#ledger)
    this.context = this.#ledger.dialectContext(
      () => threadId,
      () => Date.now(),
    )
  }

  /** Takes events that have been checked, in order. */
  add(events: Iterable<unknown>): void {
    for (const event of events) this.#delivery.accept(event as AgUiEvent, 'history')
    if (this.#restored && this.#restored !== this.#ledger.thread)
      throw new Error('An event changed the past of a fold that was restored without its log.')
  }

  /**
   * The objects from which every conclusion of the fold can be reached. A copy of their data is a copy of the fold,
   * if no run is in flight and no snapshot has been taken: views are kept elsewhere, and only the first renders all.
   */
  foldState(): object[] {
    const { thread } = this.#ledger
    const { state, runs, transcript, calls, branches, interrupts } = thread
    const parts = [
      runs,
      runs.listed,
      transcript,
      transcript.list,
      calls,
      branches,
      interrupts,
      interrupts.settled,
    ]
    return [thread, state, ...parts, ...parts.flatMap(({ stored }) => stored)]
  }

  /** Call it once the `foldState` of a new replica has been filled with that of another. */
  markRestored(): void {
    this.#restored = this.#ledger.thread
    const { list } = this.#restored.transcript
    // A list keeps to itself whether it has been reordered.
    list.replace(list.drafts)
  }

  get runCount(): number {
    return this.#ledger.thread.runs.listed.drafts.length
  }

  snapshot(now: number = Date.now()): ChatSnapshot {
    return { ...this.#ledger.view(now), threadId: this.context.threadId, connection: { state: 'idle' } }
  }

  /** The latest note that the server logged for an interrupt. */
  approvalOf(key: string): ApprovalNote | undefined {
    return this.#ledger.thread.interrupts.find(key)?.notes?.approval
  }

  /** The fold began at a checkpoint, and a later event referred to something before that. */
  get needsOlder(): boolean {
    return this.#ledger.thread.needsOlder
  }

  /** What a fold would need to start from here, and how many messages and runs it would leave out. */
  checkpoint(): { checkpoint: Checkpoint; messages: number; runs: number } {
    const { state, branches, remembered, transcript } = this.#ledger.thread
    const shared = state.seal()
    return {
      // An empty state is left out, so that a client keeps the one that it was made with, as in a whole thread.
      checkpoint: defined({
        state: jsonEqual(shared, {}) ? undefined : shared,
        branch: branches.current.opener?.id,
        remembered: remembered.length ? remembered : undefined,
      }),
      messages: transcript.list.drafts.length,
      runs: this.runCount,
    }
  }

  /** For each open interrupt, the run that raised it. Unlike a snapshot, this does not cost the thread's length. */
  openRunIds(): string[] {
    return Array.from(this.#ledger.thread.interrupts.open, ({ run }) => run.id)
  }

  messages(): AgUiMessage[] {
    return this.#ledger.thread.agUiMessages()
  }

  /** The id of the last of `messages()` that is not in `skipped`, without the cost of all before it. */
  lastMessageId(skipped?: Set<string>): string | undefined {
    const { drafts } = this.#ledger.thread.transcript.list
    for (let index = drafts.length - 1; index >= 0; index--) {
      const last = agUiMessages([drafts[index]!]).findLast(({ id }) => !skipped?.has(id))
      if (last) return last.id
    }
    return undefined
  }

  /** The transcript as an agent should get it: abandoned calls closed, edits applied. */
  requestMessages(resuming: boolean): AgUiMessage[] {
    const { transcript, verdictOn } = this.#ledger.thread
    return requestMessages(transcript.list.drafts, resuming, verdictOn)
  }
}
