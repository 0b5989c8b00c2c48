import { ChatError } from '../errors.ts'
import { withStreamSlot } from './stream-slots.ts'
import type { EventSink, FollowRequest } from './transport.ts'

/** Reads a thread server's events after `cursor`: those that it has now and, if `live`, those to come. */
export type ReadEvents = (
  from: { cursor: string | undefined; live: boolean },
  sink: EventSink,
  caughtUp: () => void,
) => Promise<void>

/** Call each after a request to a thread, so that a subscription which polls that thread looks at once. */
export type Pollers = Set<(threadId: string) => void>

const shortestPollMs = 100
const longestPollMs = 2000

/** Follows a thread by a stream, and by polling for as long as the browser can spare no connection for one. */
export async function followThread(
  url: string,
  thread: FollowRequest,
  sink: EventSink,
  read: ReadEvents,
  pollers: Pollers,
): Promise<void> {
  const { signal } = sink
  let { cursor } = thread
  let reads = 0

  async function readOnce(live: boolean): Promise<void> {
    const isFirst = reads++ === 0
    // What a later read catches up on is passed on in one go, so that a pause and its answer never show apart.
    const missed: [event: unknown, id?: string][] = []
    let caughtUp = false
    const event = (value: unknown, id?: string): void => {
      cursor = id ?? cursor
      if (isFirst || caughtUp) sink.event(value, id)
      else missed.push([value, id])
    }
    await read({ cursor, live }, { ...sink, event }, () => {
      caughtUp = true
      if (isFirst) thread.caughtUp()
      for (const [value, id] of missed.splice(0)) sink.event(value, id)
    })
    if (caughtUp || signal.aborted) return
    throw new ChatError('unavailable', 'The connection closed before the history had ended.', {
      reason: 'network',
    })
  }

  let pollMs = shortestPollMs
  let endWait = (): void => {}
  const pollSoon = (): void => {
    pollMs = shortestPollMs
    endWait()
  }
  const onRequest = (threadId: string) => threadId === thread.threadId && pollSoon()
  pollers.add(onRequest)
  signal.addEventListener('abort', pollSoon)
  globalThis.document?.addEventListener('visibilitychange', pollSoon)
  try {
    while (!signal.aborted && !(await withStreamSlot(url, () => readOnce(true)))) {
      const before = cursor
      pollMs = Math.min(pollMs * 1.3, longestPollMs)
      await readOnce(false)
      if (cursor !== before) pollMs = shortestPollMs
      await new Promise<void>((resolve) => setTimeout((endWait = resolve), pollMs))
    }
  } finally {
    pollers.delete(onRequest)
    signal.removeEventListener('abort', pollSoon)
    globalThis.document?.removeEventListener('visibilitychange', pollSoon)
  }
}
