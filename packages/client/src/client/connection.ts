import { Follower } from './follower.ts'
import type { Intake } from './intake.ts'
import type { Result } from '../options.ts'
import { failure, ok } from '../core/result.ts'
import type { Session } from './session.ts'

/** Decides when this tab follows the thread: because the app asked, or to see one run to its end. */
export class Connection {
  /** The app has called `connect` and not `disconnect`. */
  wanted = false
  /** Set until the first history is in, or has failed to come. */
  catchingUp: Promise<Result> | undefined
  readonly #session: Session
  #follower: Follower | undefined
  #live = false
  #settle: ((result: Result) => void) | undefined

  constructor(session: Session) {
    this.#session = session
  }

  /** Events reach the thread by subscription now. */
  get live(): boolean {
    return Boolean(this.#follower?.reading)
  }

  connect(): Promise<Result> | Result {
    const { options, publisher, persistence } = this.#session
    const follows = options.transport?.follow !== undefined
    if (this.catchingUp) return this.catchingUp
    if (this.wanted && publisher.connection === 'connected') return ok
    this.wanted = this.#session.named = true
    const result = (this.catchingUp = new Promise((resolve) => (this.#settle = resolve)))
    if (follows) {
      publisher.veiled = !publisher.snapshot().interrupts.length
      publisher.connection = 'connecting'
    }
    void (async () => {
      await persistence.open?.()
      // A tab in the middle of a run is up to date, and keeps the lead. Any other may have been asleep.
      if (follows && !this.#session.thread.busy) await persistence.acquire?.()
      if (this.catchingUp !== result) return
      if (follows && persistence.leading) return this.#follow()
      if (follows) publisher.connection = 'connected'
      else if (persistence.leading) persistence.recover?.(() => true)
      this.#caughtUp(ok)
    })()
    return result
  }

  disconnect(): void {
    this.wanted = false
    this.pause()
    this.#session.publisher.connection = 'idle'
  }

  /** Another tab follows the thread from here on. */
  pause(): void {
    this.#stop()
    if (this.wanted && this.#session.options.transport?.follow)
      this.#session.publisher.connection = 'connected'
    this.#caughtUp(ok)
  }

  #stop(): void {
    this.#follower?.stop()
    this.#follower = undefined
    this.#live = false
  }

  /** This tab has the lead now. Returns whether a history will say what became of the runs in flight. */
  resume(): boolean {
    const follows = this.wanted && this.#session.options.transport?.follow !== undefined
    if (follows && !this.catchingUp) this.#follow()
    return follows
  }

  /** A request got through, so whatever kept us from the server is over. */
  reached(): void {
    const { publisher } = this.#session
    if (this.#follower?.down) this.#follow()
    else if (!this.#follower) publisher.connection = 'idle'
    else if (this.#follower.reading) publisher.connection = 'connected'
  }

  #follow(): void {
    const { publisher, persistence, history } = this.#session
    this.#stop()
    this.#follower = new Follower(this.#session, {
      caughtUp: ({ delivery }, live) => {
        this.#live = live
        const isCut = (runId: string): boolean => !(live && delivery.isInside(runId))
        persistence.recover?.(isCut)
        history.giveUpOn((runId) => isCut(runId) && Boolean(this.#session.thread.runs.find(runId)!.started))
        void history.folding!.then(() => this.#caughtUp(ok))
      },
      failed: (error) => {
        persistence.recover?.(() => true)
        publisher.error = error
        this.#caughtUp(failure(error))
      },
    })
  }

  #caughtUp(result: Result): void {
    const session = this.#session
    this.#settle?.(result)
    this.catchingUp = this.#settle = undefined
    session.publisher.veiled = false
    if (this.wanted && session.persistence.leading) session.history.adoptInitialSnapshot()
    if (this.wanted) session.announcer.announce(false)
    session.changed()
  }

  /** Follows the thread until a run has ended, or until it is clear that its end is not coming. */
  async rejoin(runId: string, signal: AbortSignal, from?: Intake): Promise<void> {
    const session = this.#session
    const { transport } = session.options
    const isLive = (): boolean => session.thread.live.has(session.thread.runs.find(runId)!)
    const started = (): unknown => session.thread.runs.find(runId)?.started
    // Only a server that has admitted the run by its id is sure to start it.
    const awaited = (): unknown => isLive() && (transport!.dropsRepeats || started())
    const main = this.#follower
    if (main && this.#live) await session.until(() => main.down || !awaited(), signal)
    if (signal.aborted || !isLive() || !transport?.follow || (main && main === this.#follower && this.#live))
      return

    const before = session.publisher.connection
    let over = false
    session.publisher.connection = 'reconnecting'
    const hooks = { caughtUp: () => void (over ||= !awaited()), failed: () => session.changed() }
    const follower = new Follower(session, hooks, from?.reply?.own && from)
    await session.until(() => over || follower.down || !isLive(), signal)
    follower.stop()
    session.publisher.connection = before
  }
}
