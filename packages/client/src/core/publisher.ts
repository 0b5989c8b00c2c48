import type { ChatSnapshot } from '../snapshot.ts'
import { isAnsweredByServer } from '../thread/server-notes.ts'
import type { ThreadView } from '../thread/thread.ts'
import { reuse } from '../thread/view-list.ts'
import type { Base } from './base.ts'
import { idleTimer } from './platform.ts'

/** A hidden tab gets no frames. */
const frameFallbackMs = 100
const noCards: never[] = []

type Uses = Pick<Base, 'ledger' | 'state' | 'now' | 'guard' | 'changed' | 'changeCount'> & {
  /** The status between two requests of one turn, when the agent itself has nothing going. */
  statusBetweenRequests: () => ThreadView['status'] | undefined
}

/** Turns the fold and the state into snapshots: when someone asks, and for subscribers once a frame at most. */
export interface Publisher {
  snapshot: () => ChatSnapshot
  subscribe: (listener: (snapshot: ChatSnapshot) => void) => () => void
  /** Tells subscribers now. */
  publish: () => void
  /** Tells subscribers now if this frame has had no news yet, and otherwise in the next frame. */
  publishInFrame: () => void
}

export function createPublisher(uses: Uses, initial?: ChatSnapshot): Publisher {
  const { ledger, state, now, guard, changed, changeCount, statusBetweenRequests } = uses
  const listeners = new Set<(snapshot: ChatSnapshot) => void>()
  /** The snapshot that subscribers last heard of. */
  let published: ChatSnapshot | undefined
  /** The last snapshot. It is good until the next change, or until its first card expires. */
  let cached = initial && { snapshot: initial, changeCount: 0, expiry: Infinity }
  let expiryTimer: { at: number; handle: ReturnType<typeof setTimeout> } | undefined
  let publishedThisFrame = false

  function viewOfThread(): ThreadView {
    // Only a card can expire, and reading the clock for every token shows in a profile.
    const view = ledger.view(ledger.thread.interrupts.open.size && now())
    if (state().phase === 'catching-up-without-cards') return { ...view, interrupts: noCards }
    if (view.interrupts.some(isAnsweredByServer)) {
      const interrupts = reuse(
        cached?.snapshot.interrupts,
        view.interrupts.filter((card) => !isAnsweredByServer(card)),
      )
      return {
        ...view,
        interrupts,
        status: view.status === 'waiting' && !interrupts.length ? 'submitted' : view.status,
      }
    }
    const status = view.status === 'ready' && statusBetweenRequests()
    return status ? { ...view, status } : view
  }

  function snapshot(): ChatSnapshot {
    if (cached?.changeCount === changeCount() && (cached.expiry === Infinity || now() < cached.expiry))
      return cached.snapshot
    const previous = cached?.snapshot
    const { threadId, connection, error, clockOffsetMs, beforeHistory, serverRendered } = state()
    const substitute = beforeHistory ?? serverRendered
    const view = substitute ?? viewOfThread()
    const next: ChatSnapshot = {
      threadId,
      status: view.status,
      connection: previous?.connection.state === connection ? previous.connection : { state: connection },
      messages: view.messages,
      interrupts: view.interrupts,
      decisions: view.decisions,
      runs: view.runs,
      queue: view.queue,
      state: view.state,
      remembered: view.remembered,
    }
    if (error) next.error = error
    if (view.hasOlder) next.hasOlder = true
    if (view.wakesAt) next.wakesAt = view.wakesAt
    if (clockOffsetMs) next.clockOffsetMs = clockOffsetMs
    cached = {
      snapshot: previous && isSame(previous, next) ? previous : next,
      changeCount: changeCount(),
      expiry: substitute ? Infinity : ledger.thread.interrupts.nextExpiry,
    }
    return cached.snapshot
  }

  const isWatched = (): boolean => listeners.size > 0 && state().phase !== 'disposed'

  /** Keeps a timer for the next expiry, but only while someone would hear of it. */
  function watchExpiry(): void {
    const at = isWatched() ? cached!.expiry - state().clockOffsetMs : Infinity
    if (at === (expiryTimer?.at ?? Infinity)) return
    clearTimeout(expiryTimer?.handle)
    const onExpiry = (): void => {
      expiryTimer = undefined
      changed()
    }
    expiryTimer = at === Infinity ? undefined : { at, handle: idleTimer(onExpiry, at - Date.now()) }
  }

  function publish(): void {
    if (isWatched() && snapshot() !== published) {
      published = snapshot()
      // A listener may give a command, which publishes again. The listeners after it then get that newer snapshot.
      for (const listener of listeners) listener(published)
    }
    watchExpiry()
  }

  function publishInFrame(): void {
    if (publishedThisFrame || !listeners.size) return
    publish()
    if (typeof requestAnimationFrame !== 'function') return
    publishedThisFrame = true
    const onNextFrame = (): void => {
      cancelAnimationFrame(frame)
      clearTimeout(timer)
      publishedThisFrame = false
      if (snapshot() === published) watchExpiry()
      else publishInFrame()
    }
    const frame = requestAnimationFrame(onNextFrame)
    const timer = setTimeout(onNextFrame, frameFallbackMs)
  }

  function subscribe(listener: (snapshot: ChatSnapshot) => void): () => void {
    const guarded = (next: ChatSnapshot): void => guard(listener, next)
    if (!listeners.size) published = snapshot()
    listeners.add(guarded)
    watchExpiry()
    return () => {
      listeners.delete(guarded)
      watchExpiry()
    }
  }

  return { snapshot, subscribe, publish, publishInFrame }
}

function isSame(a: ChatSnapshot, b: ChatSnapshot): boolean {
  if (a.messages !== b.messages) return false
  return (Object.keys({ ...a, ...b }) as (keyof ChatSnapshot)[]).every((key) => a[key] === b[key])
}
