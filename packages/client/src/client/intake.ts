import { dialectNeededBy } from '../dialect-hints.ts'
import type { DialectContext, RawEvent } from '../dialect.ts'
import { createDecoder } from '../protocol/decoder.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { RunInput } from '../protocol/messages.ts'
import { Delivery } from '../log/delivery.ts'
import { Reply } from '../log/reply.ts'
import { Backlog } from './backlog.ts'
import type { Session } from './session.ts'

/** One stream's path from parsed events to the log: dialects, checks, then delivery. */
export class Intake {
  readonly delivery: Delivery
  readonly reply: Reply | undefined
  /** What has arrived and is not yet taken in. */
  readonly backlog: Backlog
  /** How many events were news to the log. */
  news = 0
  readonly #session: Session
  readonly #decode: (raw: unknown) => AgUiEvent[]
  readonly #subscribed: boolean
  #lastType: unknown

  /** With `input` it answers a request. Any other `source` than `push` starts at the thread's beginning. */
  constructor(session: Session, source: 'request' | 'push' | 'file' | 'subscription', input?: RunInput) {
    const { ledger, limits, report, options } = session
    const context: DialectContext =
      source === 'push' ? Object.create(session.context, { pushed: { value: true } }) : session.context
    const { dialects = [], strict, onEvent } = options
    this.#session = session
    this.#subscribed = source === 'subscription'
    this.#decode = createDecoder({ dialects, context, input, strict, limits, report })
    this.delivery = new Delivery(ledger, { ordered: source === 'file' || source === 'subscription' })
    this.reply = input && new Reply(ledger, this.delivery, { threadId: input.threadId, runId: input.runId })
    this.backlog = new Backlog(!onEvent)
  }

  /** Throws for an event past a limit and, in strict mode, for a breach of the protocol. */
  take(raw: unknown, replayed: boolean): void {
    const session = this.#session
    const { onEvent } = session.options
    this.#lastType = (raw as RawEvent | undefined)?.type
    const needed = typeof this.#lastType === 'string' && dialectNeededBy(raw as RawEvent)
    if (needed) session.announcer.missDialect(needed)
    for (const event of this.#decode(raw)) {
      if (event.type === 'RUN_STARTED') session.adopt(event.threadId)
      if (!(this.reply ?? this.delivery).accept(event)) continue
      this.news++
      if (onEvent) session.guard(onEvent, event, { replayed })
    }
  }

  /** Takes in the backlog as live events. */
  flush(): void {
    const session = this.#session
    session.publisher.invalidate()
    // A request may have been refused meanwhile, but the thread is plainly within reach.
    if (this.#subscribed) session.publisher.connection = 'connected'
    try {
      for (const raw of this.backlog.drain()) this.take(raw, false)
      this.reply?.flush()
      this.saveCursor()
    } finally {
      session.announcer.announce(true)
      session.changed()
    }
  }

  close(): void {
    this.reply?.close()
    this.#session.changed()
  }

  /** A dialect, the strict check and an open chunk all have a memory that a reload loses. They rejoin at a run's start. */
  saveCursor(): void {
    const { ledger, options } = this.#session
    const id = this.backlog.lastId
    if (!this.#subscribed || id === undefined || id === ledger.log.cursor?.id) return
    const remembers = options.dialects?.length || options.strict || String(this.#lastType).endsWith('_CHUNK')
    if (!(remembers && this.delivery.inRun)) ledger.write({ cursor: this.delivery.cursor(id) })
  }
}
