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
import { requestMessages } from '../thread/request-messages.ts'

/** The client's fold with nothing around it, so that a server agrees with its clients on what is open. */
export class ThreadReplica {
  readonly context: DialectContext
  readonly #ledger: Ledger
  readonly #delivery: Delivery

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
    const { state, branches, remembered, transcript, runs } = this.#ledger.thread
    const shared = state.seal()
    return {
      // An empty state is left out, so that a client keeps the one that it was made with, as in a whole thread.
      checkpoint: defined({
        state: jsonEqual(shared, {}) ? undefined : shared,
        branch: branches.current.opener?.id,
        remembered: remembered.length ? remembered : undefined,
      }),
      messages: transcript.list.drafts.length,
      runs: runs.listed.drafts.length,
    }
  }

  /** For each open interrupt, the run that raised it. Unlike a snapshot, this does not cost the thread's length. */
  openRunIds(): string[] {
    return Array.from(this.#ledger.thread.interrupts.open, ({ run }) => run.id)
  }

  messages(): AgUiMessage[] {
    return this.#ledger.thread.agUiMessages()
  }

  /** The transcript as an agent should get it: abandoned calls closed, edits applied. */
  requestMessages(resuming: boolean): AgUiMessage[] {
    const { transcript, verdictOn } = this.#ledger.thread
    return requestMessages(transcript.list.drafts, resuming, verdictOn)
  }
}
