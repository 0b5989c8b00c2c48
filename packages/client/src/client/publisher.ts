import { createStore } from 'zustand/vanilla'
import { ChatError } from '../errors.ts'
import { jsonEqual } from '../json/values.ts'
import type { ChatSnapshot, ConnectionState } from '../snapshot.ts'
import type { Failure, ThreadView } from '../thread/thread.ts'
import { idleTimer } from '../core/platform.ts'
import type { Session } from './session.ts'

/** A hidden tab gets no frames. */
const frameFallbackMs = 100
const none: never[] = []

/** Turns the fold's drafts into snapshots: when someone asks, and for subscribers once a frame at most. */
export class Publisher {
  /** Shown in place of the thread: what the server rendered, or the thread before a history began to load. */
  standIn: ThreadView | undefined
  /** Cards are withheld while a history that may settle them is on its way. */
  veiled = false
  readonly #session: Session
  readonly #store = createStore<ChatSnapshot | undefined>(() => undefined)
  #snapshot: ChatSnapshot | undefined
  #stale = false
  #connection: ChatSnapshot['connection'] = { state: 'idle' }
  #error: ChatError | undefined
  /** The thread's failure when `#error` was set. A newer one takes its place. */
  #failure: Failure | undefined
  #subscribers = 0
  #inFrame = false
  #expiry = Infinity
  #expiryTimer: ReturnType<typeof setTimeout> | undefined

  constructor(session: Session, initial?: ChatSnapshot) {
    this.#session = session
    this.#snapshot = this.standIn = initial
  }

  snapshot(): ChatSnapshot {
    const previous = this.#snapshot
    if (previous && !this.#stale && (this.#expiry === Infinity || Date.now() < this.#expiry)) return previous
    this.#stale = false
    const { threadId } = this.#session
    const { status, messages, interrupts, decisions, runs, queue, state, wakesAt } =
      this.standIn ?? this.#view()
    const next: ChatSnapshot = {
      threadId,
      status,
      connection: this.#connection,
      messages,
      interrupts,
      decisions,
      runs,
      queue,
      state,
    }
    if (this.#error) next.error = this.#error
    if (wakesAt) next.wakesAt = wakesAt
    return (this.#snapshot = previous && isSame(previous, next) ? previous : next)
  }

  #view(): ThreadView {
    const { ledger, scheduler } = this.#session
    const { failure, interrupts } = ledger.thread
    // Only a card can expire, and reading the clock for every token shows in a profile.
    const view = ledger.view(interrupts.open.size && Date.now())
    if (!jsonEqual(failure, this.#failure)) {
      this.#failure = failure
      this.#error = failure && new ChatError(failure.code, failure.message, { agentCode: failure.agentCode })
    }
    this.#watchExpiry(interrupts.nextExpiry)
    if (this.veiled) return { ...view, interrupts: none }
    return view.status === 'ready' && scheduler.status ? { ...view, status: scheduler.status } : view
  }

  #watchExpiry(expiry: number): void {
    if (expiry === this.#expiry && (this.#expiryTimer || expiry === Infinity)) return
    clearTimeout(this.#expiryTimer)
    this.#expiry = expiry
    this.#expiryTimer = undefined
    if (!this.#subscribers || this.#session.disposed || expiry === Infinity) return
    this.#expiryTimer = idleTimer(() => {
      this.#expiryTimer = undefined
      this.#session.changed()
    }, expiry - Date.now())
  }

  subscribe(listener: (snapshot: ChatSnapshot) => void): () => void {
    if (!this.#subscribers++) this.#store.setState(this.snapshot(), true)
    this.#watchExpiry(this.#expiry)
    const stop = this.#store.subscribe((snapshot) => this.#session.guard(listener, snapshot!))
    let subscribed = true
    return () => {
      stop()
      if (subscribed && !--this.#subscribers) {
        clearTimeout(this.#expiryTimer)
        this.#expiryTimer = undefined
      }
      subscribed = false
    }
  }

  /** The timer would keep a disposed client alive until its card expires. */
  dispose(): void {
    clearTimeout(this.#expiryTimer)
  }

  invalidate(): void {
    this.#stale = true
  }

  get connection(): ConnectionState {
    return this.#connection.state
  }

  set connection(state: ConnectionState) {
    if (state === this.#connection.state) return
    this.#connection = { state }
    this.#session.changed()
  }

  get error(): ChatError | undefined {
    return this.#error
  }

  set error(error: ChatError | undefined) {
    this.#error = error
    this.#failure = this.#session.thread.failure
    this.#session.changed()
  }

  /** Tells subscribers now. */
  publish(): void {
    if (this.#subscribers && !this.#session.disposed) this.#store.setState(this.snapshot(), true)
  }

  /** Tells subscribers now if this frame has had no news yet, and otherwise in the next one. */
  publishInFrame(): void {
    if (this.#inFrame || !this.#subscribers) return
    this.publish()
    if (typeof requestAnimationFrame !== 'function') return
    this.#inFrame = true
    const next = (): void => {
      cancelAnimationFrame(frame)
      clearTimeout(timer)
      this.#inFrame = false
      if (this.snapshot() !== this.#store.getState()) this.publishInFrame()
    }
    const frame = requestAnimationFrame(next)
    const timer = setTimeout(next, frameFallbackMs)
  }
}

function isSame(a: ChatSnapshot, b: ChatSnapshot): boolean {
  if (a.messages !== b.messages) return false
  const keys = Object.keys({ ...a, ...b }) as (keyof ChatSnapshot)[]
  return keys.every((key) => (key === 'connection' ? a[key].state === b[key].state : a[key] === b[key]))
}
