import type { AgUiEvent } from '@holdpoint/client'
import { defined, type FinishNote, isHandOff, noteOf } from '@holdpoint/client/internal'

export type Ending = AgUiEvent<'RUN_FINISHED' | 'RUN_ERROR'>

type Item = Partial<Record<'messageId' | 'toolCallId' | 'stepName' | 'subagentRunId', string>>

const ITEM_EVENT =
  /^(TEXT_MESSAGE|TOOL_CALL|REASONING_MESSAGE|REASONING|STEP|SUBAGENT)_(START|STARTED|CONTENT|ARGS|END|FINISHED|ERROR)$/

export const cancelled = ({ threadId, id }: { threadId: string; id: string }): Ending => ({
  type: 'RUN_FINISHED',
  threadId,
  runId: id,
  outcome: { type: 'cancelled' },
})

export const outcomeUnknown = (why: string): Ending => ({
  type: 'RUN_ERROR',
  code: 'outcome-unknown',
  message: `${why} What the run was doing may or may not have happened.`,
})

/**
 * Turns whatever an agent sends into the events of exactly one well-formed run. The server writes the
 * `RUN_STARTED` itself, and the ending is held back until the agent's stream has ended.
 */
export class RunFramer {
  readonly #ids: { threadId: string; runId: string }
  /** The event that would close each open item. */
  readonly #closers = new Map<string, AgUiEvent>()
  #ending: Ending | undefined

  constructor(ids: { threadId: string; runId: string }) {
    this.#ids = ids
  }

  /** How the run ends if nothing else comes. */
  get ending(): Ending | undefined {
    return this.#ending
  }

  /** The ending, unless it is a hand-off inside a turn, after which the same run may go on. */
  get finalEnding(): Ending | undefined {
    return this.#ending?.type === 'RUN_FINISHED' && isHandOff(this.#ending) ? undefined : this.#ending
  }

  /** The events to log for one that the agent sent. */
  take(event: AgUiEvent): AgUiEvent[] {
    if (event.type === 'RUN_STARTED' || (event.type === 'CUSTOM' && event.name.startsWith('holdpoint.')))
      return []
    if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') {
      if (event.type === 'RUN_ERROR' || !this.#paused() || event.outcome?.type === 'interrupt')
        this.#ending = event
      return []
    }
    const events = this.#paired(event)
    // A message, call or step that starts after RUN_FINISHED shows that the run goes on.
    if (!this.#paused() && /_START(ED)?$/.test(event.type)) this.#ending = undefined
    return events
  }

  /** The last events of the run. */
  close(ending: Ending): AgUiEvent[] {
    const { holdpoint: _note, ...metadata } = ending.metadata ?? {}
    if (ending.type === 'RUN_ERROR') return [withMetadata(ending, metadata)]
    const ids = ending.outcome?.type === 'interrupt' ? ending.outcome.interrupts.map(({ id }) => id) : []
    if (new Set(ids).size < ids.length) {
      const message = 'The agent gave two interrupts the same id, so an answer to one would count for both.'
      return [{ type: 'RUN_ERROR', code: 'protocol', message }]
    }
    // This run cannot go on, so clients must not wait for the rest of the turn.
    if (isHandOff(ending)) for (const hint of ['finishReason', 'tanstack']) delete metadata[hint]
    const { wakesAt } = noteOf<FinishNote>(ending)
    const succeeded = (ending.outcome?.type ?? 'success') === 'success'
    if (succeeded && typeof wakesAt === 'string' && Date.parse(wakesAt)) metadata.holdpoint = { wakesAt }
    return [...[...this.#closers.values()].reverse(), withMetadata({ ...ending, ...this.#ids }, metadata)]
  }

  #paused(): boolean {
    return this.#ending?.type === 'RUN_FINISHED' && this.#ending.outcome?.type === 'interrupt'
  }

  /** Strict clients refuse a stream in which an item starts twice, or goes on without having started. */
  #paired(event: AgUiEvent): AgUiEvent[] {
    const [, kind, phase] = ITEM_EVENT.exec(event.type) ?? []
    if (!kind || !phase) return [event]
    const { messageId, toolCallId, stepName, subagentRunId } = event as Item
    const key = `${kind} ${messageId ?? toolCallId ?? `${subagentRunId} ${stepName}`}`
    const isOpen = this.#closers.has(key)
    const item = (): object => defined({ messageId, toolCallId, stepName, subagentRunId })

    if (phase.startsWith('START')) {
      if (isOpen) return []
      this.#closers.set(key, {
        type: `${kind}_${phase === 'START' ? 'END' : 'FINISHED'}`,
        ...item(),
      } as AgUiEvent)
      return [event]
    }
    if (phase === 'CONTENT' && !isOpen) {
      const role = kind === 'TEXT_MESSAGE' ? 'assistant' : 'reasoning'
      return [...this.#paired({ type: `${kind}_START`, role, ...item() } as AgUiEvent), event]
    }
    if (phase !== 'CONTENT' && phase !== 'ARGS') this.#closers.delete(key)
    return isOpen ? [event] : []
  }
}

const withMetadata = (ending: Ending, metadata: Record<string, unknown>): Ending =>
  defined({ ...ending, metadata: Object.keys(metadata).length > 0 ? metadata : undefined })
