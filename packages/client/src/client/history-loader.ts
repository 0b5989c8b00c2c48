import { ChatError } from '../errors.ts'
import { readHistory, type HistorySource } from '../history/read.ts'
import { isObject, nestsDeeperThan } from '../json/values.ts'
import { createDecoder } from '../protocol/decoder.ts'
import { Delivery } from '../thread/delivery.ts'
import { historyOf } from '../thread/from-snapshot.ts'
import { Intake } from './intake.ts'
import { nextTask } from './platform.ts'
import type { Session } from './session.ts'

export interface ReplayOptions {
  onProgress?: (progress: { events: number; bytes: number }) => void
  signal?: AbortSignal
}

const sliceMs = 12

/** Returns a promise when the page is due a turn, and nothing until then. */
function pacer(): () => Promise<void> | undefined {
  let due = performance.now() + sliceMs
  return () =>
    performance.now() < due ? undefined : nextTask().then(() => void (due = performance.now() + sliceMs))
}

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
    const written = ledger.writes
    let bracketed = false
    try {
      for (let items = next(); items.length; items = next()) {
        for (let index = 0; index < items.length; index++) {
          step(items[index]!)
          const turn = index % 64 === 63 && pace()
          if (!turn) continue
          if (!bracketed && ledger.writes > written) ledger.write({ loading: (bracketed = true) })
          // Rendering as we go keeps the first snapshot from being one long task.
          ledger.warm(Date.now())
          await turn
        }
      }
      after?.()
    } finally {
      if (bracketed) ledger.write({ loading: false })
      release()
    }
  }

  /** All or nothing: whatever can fail does so before the thread is touched. */
  async replay(source: HistorySource, { onProgress, signal }: ReplayOptions): Promise<void> {
    const session = this.#session
    const { limits, options } = session
    const intake = new Intake(session, 'file')
    const pace = pacer()
    const check =
      options.strict &&
      createDecoder({ ...session, dialects: options.dialects ?? [], strict: true, report() {} })
    let events = 0
    let threadId: unknown
    await readHistory(source, {
      limits,
      signal,
      event(raw, id) {
        events++
        if (check) check(raw)
        if (threadId === undefined && isObject(raw) && raw.type === 'RUN_STARTED') threadId = raw.threadId
        intake.backlog.push(raw, id)
      },
      progress(bytes) {
        session.guard(onProgress, { events, bytes })
        return pace()
      },
    })
    const history = intake.backlog.drain()
    for (let index = 0; index < history.length; index++) {
      if (nestsDeeperThan(history[index], limits.depth)) {
        throw new ChatError('limit-exceeded', `The history nests deeper than limits.depth (${limits.depth}).`)
      }
      if (index % 1024 === 1023) await pace()
    }
    if (typeof threadId === 'string') session.adopt(threadId)
    await session.persistence.open()
    await session.exclusively(() => {
      const held = session.ledger.log.newest?.start?.threadId
      if (held && typeof threadId === 'string' && threadId !== held && threadId !== session.threadId) {
        throw new ChatError(
          'invalid-history',
          `This history is of thread "${threadId}", not "${held}". Open it in a new client.`,
        )
      }
      const live = new Set(Array.from(session.thread.live, ({ id }) => id))
      return this.fold(
        () => history.splice(0),
        (raw) => intake.take(raw, true),
        () => this.giveUpOn((runId) => !live.has(runId)),
      )
    }, true)
    session.announcer.announce(false)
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
    const delivery = new Delivery(session.ledger, {})
    for (const event of historyOf(initialSnapshot)) delivery.accept(event)
    this.giveUpOn(() => true)
  }
}

export const truncated: { code: 'truncated'; message: string } = {
  code: 'truncated',
  message: 'The stream ended before the run did. Retry to go on.',
}
