import type { AgUiEvent, DialectContext, Run } from '@holdpoint/client'
import { RunSize, RunTooLarge } from './size.ts'

const statusAfter = { success: 'succeeded', interrupt: 'paused', cancelled: 'cancelled' } as const

/**
 * Withholds the events that an agent sends under the id of an earlier run. Some agents replay the thread's history
 * before the run that was asked for, and those events must not be logged again. Others continue under the id of the
 * run that paused, and those events must be logged. Only the end of the stream shows which of the two happened.
 *
 * The client compares a repeated run with its log event by event (`log/track.ts`). That would not work here, because
 * the log holds what `RunFramer` made of the agent's events. So a run counts as new by its messages and its ending.
 */
export class EarlierRunFilter {
  readonly #thread: DialectContext
  readonly #earlierRuns: Map<string, Run>
  readonly #runBytes: number
  #held: { run: Run; events: AgUiEvent[]; size: RunSize } | undefined
  /** The ids that the agent has started runs with. */
  readonly #started = new Set<string>()

  constructor(thread: DialectContext, runId: string, runBytes: number) {
    this.#runBytes = runBytes
    this.#thread = thread
    this.#earlierRuns = new Map(thread.snapshot().runs.map((run) => [run.id, run]))
    this.#earlierRuns.delete(runId)
  }

  /** Whether the event belongs to an earlier run, as far as can be told yet. */
  withholds(event: AgUiEvent): boolean {
    if (event.type === 'RUN_STARTED' && event.runId !== this.#held?.run.id) {
      const run = this.#earlierRuns.get(event.runId)
      this.#started.add(event.runId)
      this.#held = run && { run, events: [], size: new RunSize() }
    }
    if (!this.#held) return false
    this.#held.events.push(event)
    this.#held.size.add(event, JSON.stringify(event))
    if (this.#held.size.bytes > this.#runBytes) throw new RunTooLarge(this.#runBytes)
    return true
  }

  /** Call it when the stream has ended. Gives the withheld events if they were its only run and add to the log. */
  release(): AgUiEvent[] {
    if (!this.#held || this.#started.size > 1) return []
    const { run, events } = this.#held
    const known = new Set<unknown>(this.#thread.messages().map(({ id }) => id))
    const isNew = (event: AgUiEvent) => {
      if (event.type === 'RUN_ERROR') return run.status !== 'failed'
      if (event.type === 'RUN_FINISHED') return run.status !== statusAfter[event.outcome?.type ?? 'success']
      return (
        (event.type === 'TEXT_MESSAGE_START' || event.type === 'TOOL_CALL_RESULT') &&
        !known.has(event.messageId)
      )
    }
    return events.some(isNew) ? events : []
  }
}
