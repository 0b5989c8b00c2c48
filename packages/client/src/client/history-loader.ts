import { pacer } from '../pacing.ts'
import { Delivery } from '../log/delivery.ts'
import { historyOf } from '../features/server-rendering/history-of-snapshot.ts'
import type { Session } from './session.ts'

/** Brings in many events at once. The page stays responsive, and sees the thread only before and after. */
export class HistoryLoader {
  /** Set while the thread is in the middle of a history, and so must be neither shown nor acted on. */
  folding: Promise<void> | undefined
  readonly #session: Session
  #initialAdopted = false

  constructor(session: Session) {
    this.#session = session
  }

  /** Shows the thread as it is now until the function that it returns is called. */
  hold(): () => void {
    const { publisher } = this.#session
    let release: () => void
    publisher.standIn = publisher.snapshot()
    this.folding = new Promise((resolve) => (release = resolve))
    return () => {
      this.folding = undefined
      if (this.#initialAdopted || this.#session.ledger.log.newest || !this.#session.options.initialSnapshot) {
        this.#initialAdopted = true
        publisher.standIn = undefined
      }
      release()
      this.#session.changed()
    }
  }

  /** Calls `step` for each item, in slices. `after` runs before anyone sees the result. */
  async fold<Item>(next: () => Item[], step: (item: Item) => void, after?: () => void): Promise<void> {
    while (this.folding) await this.folding
    const { ledger } = this.#session
    const release = this.hold()
    const pace = pacer()
    try {
      for (let items = next(); items.length; items = next()) {
        for (const item of items) {
          step(item)
          const turn = pace()
          if (!turn) continue

          // Rendering as we go keeps the first snapshot from being one long task.
          ledger.warm(Date.now())
          await turn
        }
      }
      after?.()
    } finally {
      release()
    }
  }

  /** Records that nothing more is coming for these runs. One that our own request is reading is left to it. */
  giveUpOn(isCut: (runId: string) => boolean): void {
    const session = this.#session
    for (const { id: runId, request, started } of Array.from(session.thread.live)) {
      if (!isCut(runId) || session.scheduler.isReading(runId)) continue
      // Someone else's answer that we only heard of leaves no trace.
      if (request?.heardOf && !started) session.note({ kind: 'lost', runId, withdrawn: true })
      else if (request?.own) session.note({ kind: 'lost', runId, error: truncated })
      else session.note({ kind: 'lost', runId })
    }
  }

  /** Where no history or storage has the thread, it goes on from what the server rendered. */
  adoptInitialSnapshot(): void {
    const session = this.#session
    const { initialSnapshot } = session.options
    if (this.#initialAdopted || this.folding || !initialSnapshot) return
    this.#initialAdopted = true
    session.publisher.standIn = undefined
    session.changed()
    if (session.ledger.log.newest) return
    const delivery = new Delivery(session.ledger)
    for (const event of historyOf(initialSnapshot)) delivery.accept(event)
    this.giveUpOn(() => true)
  }
}

export const truncated: { code: 'truncated'; message: string } = {
  code: 'truncated',
  message: 'The stream ended before the run did. Retry to go on.',
}
