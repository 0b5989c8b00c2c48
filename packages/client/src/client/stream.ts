import type { ChatError } from '../errors.ts'
import type { EventSink } from '../transport/transport.ts'
import type { Intake } from './intake.ts'
import { asChatError } from '../core/result.ts'
import type { Session } from './session.ts'

const resolved = Promise.resolve()

/** One call of a transport. Whatever arrives in one chunk enters the log together. */
export class Stream {
  opened = false
  /** While set, events wait in the intake's backlog. */
  holding = false
  readonly #session: Session
  readonly #intake: Intake
  readonly #controller = new AbortController()
  /** `signal.aborted` is too slow a getter to call for every token. */
  #aborted = false
  #flushDue = false
  #fault: ChatError | undefined

  constructor(session: Session, intake: Intake) {
    this.#session = session
    this.#intake = intake
    this.#controller.signal.addEventListener('abort', () => (this.#aborted = true))
  }

  /** Resolves when the stream has ended, with the reason if that was a fault. It is prompt on `signal`. */
  async read(
    call: (sink: EventSink) => Promise<void>,
    signal: AbortSignal,
    onOpened?: () => void,
  ): Promise<ChatError | undefined> {
    const controller = this.#controller
    const abort = (): void => controller.abort()
    const aborted = new Promise<void>((resolve) =>
      controller.signal.addEventListener('abort', () => resolve()),
    )
    const opened = (): void => {
      if (!this.opened) onOpened?.()
      this.opened = true
    }
    const event = (raw: unknown, id?: string): void => {
      if (this.#aborted) return
      opened()
      this.#intake.backlog.push(raw, id)
      if (this.#flushDue || this.holding) return
      this.#flushDue = true
      void resolved.then(this.#flush)
    }
    signal.addEventListener('abort', abort)
    let thrown: ChatError | undefined
    try {
      if (!signal.aborted)
        await Promise.race([
          call({ signal: controller.signal, limits: this.#session.limits, opened, event }),
          aborted,
        ])
    } catch (error) {
      thrown = asChatError(error, 'unavailable')
    }
    signal.removeEventListener('abort', abort)
    this.#flush()
    return this.#fault ?? thrown
  }

  abort(): void {
    this.#controller.abort()
  }

  /** Ends the stream because its events cannot be taken in. */
  fail(thrown: unknown): void {
    this.#fault ??= asChatError(thrown, 'protocol')
    this.#controller.abort()
  }

  readonly #flush = (): void => {
    this.#flushDue = false
    if (this.holding || this.#aborted || !this.#intake.backlog.size) return
    try {
      this.#intake.flush()
    } catch (thrown) {
      this.fail(thrown)
    }
  }
}
