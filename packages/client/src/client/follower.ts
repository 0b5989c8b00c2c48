import type { ChatError } from '../errors.ts'
import { Backoff, stateWhileRetrying } from './backoff.ts'
import { Intake } from './intake.ts'
import { asChatError } from '../core/result.ts'
import type { Session } from './session.ts'
import { Stream } from './stream.ts'

interface FollowerHooks {
  /** The history is in, and nobody has seen it yet. `live` says whether more will come. */
  caughtUp(intake: Intake, live: boolean): void
  /** The attempts are used up, or another would be no use. */
  failed(error: ChatError): void
}

/** A subscription to the thread, kept up through faults until it is stopped or the history ends. */
export class Follower {
  /** It has stopped for good, or is down and only trying now and then. */
  down = false
  /** It has caught up, and its stream is open. */
  reading = false
  readonly #session: Session
  readonly #hooks: FollowerHooks
  readonly #controller = new AbortController()
  #intake: Intake | undefined

  /** With `intake`, it takes up the stream of a request where that broke off. */
  constructor(session: Session, hooks: FollowerHooks, intake?: Intake) {
    this.#session = session
    this.#hooks = hooks
    this.#intake = intake
    void this.#follow().then(() => {
      this.down = true
      this.#intake = undefined
      session.changed()
    })
  }

  stop(): void {
    this.down = true
    this.#controller.abort()
  }

  async #follow(): Promise<void> {
    const { publisher } = this.#session
    const { signal } = this.#controller
    const backoff = new Backoff(this.#session)
    let reported: ChatError | undefined
    while (!signal.aborted) {
      const { error, again } = await this.#attempt(() => {
        backoff.failures = 0
        this.down = false
        if (reported && publisher.error === reported) publisher.error = undefined
      })
      if (signal.aborted || !(error ?? again)) return
      const hopeless = error && error.code !== 'unavailable'
      if (error && (hopeless || backoff.exhaustedBy(error))) {
        publisher.connection =
          error.code === 'unavailable' || error.code === 'unauthorized' ? error.code : 'idle'
        if (!this.down) this.#hooks.failed((reported = error))
        this.down = true
        if (hopeless) return
      } else if (error || again === 'dropped') publisher.connection = stateWhileRetrying(error)
      await backoff.wait(signal, error, this.down)
    }
  }

  /** Without an id to go on from, the history starts over. */
  #resumeOrRestart(): Intake {
    if (this.#intake?.backlog.lastId !== undefined) return this.#intake
    const intake = new Intake(this.#session, 'subscription')
    const { cursor } = this.#session.ledger.log
    if (cursor) intake.delivery.resume(cursor)
    intake.backlog.lastId = cursor?.id
    return (this.#intake = intake)
  }

  async #attempt(onCaughtUp: () => void): Promise<{ error?: ChatError; again?: 'dropped' | 'unfinished' }> {
    const session = this.#session
    const { options, history, threadId } = session
    const { signal } = this.#controller
    const intake = this.#resumeOrRestart()
    const stream = new Stream(session, intake)
    const newsBefore = intake.news
    // The rest of a run can be shown as it comes. A history cannot: its middle is full of stale cards.
    stream.holding = !intake.reply
    let catchingUp: Promise<void> | undefined

    const catchUp = async (live: boolean): Promise<void> => {
      const finish = (): void => {
        stream.holding = false
        if (signal.aborted) return
        intake.saveCursor()
        onCaughtUp()
        this.reading = live
        session.publisher.connection = stream.opened || live ? 'connected' : 'idle'
        this.#hooks.caughtUp(intake, live)
      }
      const next = (): unknown[] => (signal.aborted ? [] : intake.backlog.drain())
      await history
        .fold(next, (raw) => intake.take(raw, true), finish)
        .catch((thrown: unknown) => (fault = asChatError(thrown, 'protocol')) && stream.fail(thrown))
      session.announcer.announce(false)
    }
    let fault: ChatError | undefined
    const request = {
      threadId,
      cursor: intake.backlog.lastId,
      dialects: options.dialects ?? [],
      caughtUp: () => void (catchingUp ??= catchUp(true)),
    }
    const error = await stream.read((sink) => options.transport!.follow!(request, sink), signal)
    const live = Boolean(catchingUp)
    await (catchingUp ?? (error ? undefined : catchUp(false)))
    this.reading = false
    if (fault ?? error) return { error: fault ?? error }
    // A history that ends inside a run is worth asking for again, for as long as that brings news.
    return {
      again: live ? 'dropped' : intake.news > newsBefore && intake.delivery.inRun ? 'unfinished' : undefined,
    }
  }
}
