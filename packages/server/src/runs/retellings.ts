import type { AgUiEvent, DialectContext, Run } from '@holdpoint/client'

const statusAfter = { success: 'succeeded', interrupt: 'paused', cancelled: 'cancelled' } as const

/**
 * Keeps out of a run what its agent sends under the id of an earlier one. A response may tell the thread's history
 * again before the run that was asked for. But an agent may also go on under the id that it paused with, and only
 * the end of its stream tells the two apart.
 */
export class Retellings {
  readonly #thread: DialectContext
  readonly #earlierRuns: Map<string, Run>
  #held: { run: Run; events: AgUiEvent[] } | undefined
  /** The ids that the agent has started runs with. */
  readonly #started = new Set<string>()

  constructor(thread: DialectContext, runId: string) {
    this.#thread = thread
    this.#earlierRuns = new Map(thread.snapshot().runs.map((run) => [run.id, run]))
    this.#earlierRuns.delete(runId)
  }

  /** Whether the event belongs to an earlier run, as far as can be told yet. */
  holds(event: AgUiEvent): boolean {
    if (event.type === 'RUN_STARTED' && event.runId !== this.#held?.run.id) {
      const run = this.#earlierRuns.get(event.runId)
      this.#started.add(event.runId)
      this.#held = run && { run, events: [] }
    }
    this.#held?.events.push(event)
    return this.#held !== undefined
  }

  /** For when the agent has no more to say: what was held, if it was the only run sent and the log does not have it. */
  release(): AgUiEvent[] {
    if (!this.#held || this.#started.size > 1) return []
    const { run, events } = this.#held
    const known = new Set<unknown>(this.#thread.messages().map(({ id }) => id))
    const isNews = (event: AgUiEvent) => {
      if (event.type === 'RUN_ERROR') return run.status !== 'failed'
      if (event.type === 'RUN_FINISHED') return run.status !== statusAfter[event.outcome?.type ?? 'success']
      return (
        (event.type === 'TEXT_MESSAGE_START' || event.type === 'TOOL_CALL_RESULT') &&
        !known.has(event.messageId)
      )
    }
    return events.some(isNews) ? events : []
  }
}
