import type { ChatError } from '../../errors.ts'
import { createBackoff } from '../backoff.ts'
import type { Base } from '../base.ts'
import type { HistoryLoader } from '../load/history-loader.ts'
import type { EventReader, OpenReader } from '../read/event-reader.ts'
import { callTransport } from '../read/transport-call.ts'
import { asChatError } from '../result.ts'

export type SubscriptionUses = Pick<
  Base,
  'options' | 'limits' | 'ledger' | 'state' | 'dispatch' | 'changed'
> &
  Pick<HistoryLoader, 'load'> & { openReader: OpenReader }

export interface SubscriptionListener {
  /** The history is in the log, and nobody has seen it yet. `staysOpen` says whether live events will follow. */
  caughtUp(reader: EventReader, staysOpen: boolean): void
  /** The attempts are used up, or another would be no use. */
  failed(error: ChatError): void
}

/** Reads the thread's history and then its live events, through faults, until it is stopped or the history ends. */
export interface Subscription {
  /** `down`: it has ended, or its attempts are used up and it only tries now and then. */
  status(): 'connecting' | 'live' | 'down'
  stop(): void
}

/** How one attempt ended. After `dropped` and `unfinished`, another is due. */
type Ending = ChatError | 'dropped' | 'unfinished' | 'complete'

/** With `brokenResponse`, it goes on from where that response was cut. */
export function subscribe(
  uses: SubscriptionUses,
  listener: SubscriptionListener,
  brokenResponse?: EventReader,
): Subscription {
  const { options, state, dispatch, changed, load, openReader } = uses
  const controller = new AbortController()
  const { signal } = controller
  const backoff = createBackoff(options.reconnect)
  let status: ReturnType<Subscription['status']> = 'connecting'
  let reported: ChatError | undefined

  async function attempt(reader: EventReader): Promise<Ending> {
    const newBefore = reader.newEvents()
    // The rest of a run can be shown as it comes. A history cannot: its middle is full of stale cards.
    let buffering = !reader.reply
    let loadingLive: Promise<ChatError | void> | undefined

    function loadHistory(staysOpen: boolean): Promise<ChatError | void> {
      const finish = (): void => {
        buffering = false
        if (signal.aborted) return
        reader.saveCursor()
        backoff.reset()
        status = staysOpen ? 'live' : 'connecting'
        if (reported) dispatch({ type: 'error-cleared', only: reported })
        dispatch({ type: staysOpen || call.opened() ? 'following' : 'not-following' })
        listener.caughtUp(reader, staysOpen)
      }
      const next = (): unknown[] => (signal.aborted ? [] : reader.buffer.drain())
      return load(next, (frame) => reader.read(frame, 'history'), finish).catch((thrown: unknown) => {
        const fault = asChatError(thrown, 'protocol')
        call.abort(fault)
        return fault
      })
    }

    const request = {
      threadId: state().threadId,
      cursor: reader.frames.lastId,
      isEmpty: !uses.ledger.log.newest,
      dialects: options.dialects ?? [],
      caughtUp: () => void (loadingLive ??= loadHistory(true)),
    }
    const call = callTransport(uses, {
      reader,
      signal,
      start: (sink) => options.transport!.follow!(request, sink),
      isBuffering: () => buffering,
    })
    const error = await call.ended
    const fault = await (loadingLive ?? (error ? undefined : loadHistory(false)))
    if (status === 'live') status = 'connecting'
    // A history that ends inside a run is worth asking for again, for as long as that brings something new.
    const unfinished = reader.newEvents() > newBefore && reader.delivery.inRun
    return fault || (error ?? (loadingLive ? 'dropped' : unfinished ? 'unfinished' : 'complete'))
  }

  async function follow(reader: EventReader | undefined): Promise<void> {
    while (!signal.aborted) {
      // Without an id to go on from, the history starts over.
      if (reader?.frames.lastId === undefined) reader = openReader('subscription')
      const ending = await attempt(reader)
      if (signal.aborted || ending === 'complete') return
      const error = typeof ending === 'string' ? undefined : ending
      const isFinal = error && error.code !== 'unavailable'
      if (error && (isFinal || backoff.exhaustedBy(error))) {
        dispatch({ type: 'subscription-failed', error })
        if (status !== 'down') listener.failed((reported = error))
        status = 'down'
        if (isFinal) return
      } else if (ending !== 'unfinished') dispatch({ type: 'retrying', error })
      await backoff.wait(signal, error, status === 'down')
    }
  }

  void follow(brokenResponse).then(() => {
    status = 'down'
    changed()
  })
  return {
    status: () => status,
    stop() {
      status = 'down'
      controller.abort()
    },
  }
}
