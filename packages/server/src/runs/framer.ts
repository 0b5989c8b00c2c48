import type { AgUiEvent } from '@holdpoint/client'
import {
  defined,
  type FinishNote,
  isFact,
  isHandOff,
  itemEventOf,
  type ItemIds,
  noteOf,
} from '@holdpoint/client/internal'

export type Ending = AgUiEvent<'RUN_FINISHED' | 'RUN_ERROR'>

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
    if (event.type === 'RUN_STARTED' || isFact(event)) return []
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
    const about = itemEventOf(event)
    if (!about) return [event]
    const { kind, item, phase } = about
    const isOpen = this.#closers.has(item)

    if (phase === 'start') {
      if (isOpen) return []
      const type = `${kind}_${event.type.endsWith('STARTED') ? 'FINISHED' : 'END'}`
      this.#closers.set(item, { type, ...idsOf(event) } as AgUiEvent)
      return [event]
    }
    // A message's start can be made up. A call's cannot, because only the start names the tool.
    if (phase === 'content' && !isOpen && kind !== 'TOOL_CALL') {
      const role = kind === 'TEXT_MESSAGE' ? 'assistant' : 'reasoning'
      return [...this.#paired({ type: `${kind}_START`, role, ...idsOf(event) } as AgUiEvent), event]
    }
    if (phase === 'end') this.#closers.delete(item)
    return isOpen ? [event] : []
  }
}

function idsOf(event: AgUiEvent): ItemIds {
  const { messageId, toolCallId, stepName, subagentRunId } = event as ItemIds
  return defined({ messageId, toolCallId, stepName, subagentRunId })
}

const withMetadata = (ending: Ending, metadata: Record<string, unknown>): Ending =>
  defined({ ...ending, metadata: Object.keys(metadata).length > 0 ? metadata : undefined })
