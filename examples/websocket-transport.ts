// A Transport over WebSocket, with one socket for each call. AG-UI defines no framing for sockets, so this is ours:
//   to the server    { run: RunAgentInput }  or  { follow: { threadId, cursor? } }
//   from the server  { event, id? }  or  { caughtUp: true }, then a close: 1000 if all is sent, 4401 to deny
import { ChatError, type EventSink, type Transport } from '@holdpoint/client'

interface Frame {
  event?: unknown
  id?: string
  caughtUp?: boolean
}

function parseFrame(text: string): Frame {
  try {
    return (JSON.parse(text) as Frame | null) ?? { event: text }
  } catch {
    // The client makes a diagnostic of it, and goes on.
    return { event: text }
  }
}

function failureOf({ code, reason }: CloseEvent, sent: boolean): ChatError {
  if (code === 4401) return new ChatError('unauthorized', reason || 'Sign in again.', { undelivered: true })
  // Once the request has left, nobody knows whether the agent acted on it.
  return new ChatError('unavailable', `The socket closed with code ${code}. Try again.`, {
    reason: 'network',
    undelivered: !sent,
  })
}

/** `connect` is called for each attempt, so it can put a fresh ticket in the URL. */
export function webSocketTransport(connect: () => WebSocket): Transport {
  const exchange = (request: object, sink: EventSink, caughtUp?: () => void) =>
    new Promise<void>((resolve, reject) => {
      if (sink.signal.aborted) return resolve()
      const socket = connect()
      let sent = false
      let accepted = false

      const finish = (error?: unknown) => {
        sink.signal.removeEventListener('abort', onAbort)
        socket.onmessage = socket.onclose = null
        socket.close()
        if (error) reject(error)
        else resolve()
      }
      const onAbort = () => finish()
      const accept = () => {
        if (!accepted) sink.opened()
        accepted = true
      }

      sink.signal.addEventListener('abort', onAbort)
      socket.onopen = () => {
        socket.send(JSON.stringify(request))
        sent = true
      }
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        try {
          if (data.length > sink.limits.eventBytes)
            throw new ChatError('limit-exceeded', 'An event is too large.')
          accept()
          const frame = parseFrame(data)
          if (frame.caughtUp) caughtUp?.()
          else sink.event(frame.event, frame.id)
        } catch (error) {
          finish(error)
        }
      }
      // A close always follows an error, and says more.
      socket.onerror = () => {}
      socket.onclose = (close) => finish(close.code === 1000 ? undefined : failureOf(close, sent))
    })

  return {
    run: ({ body }, sink) => exchange({ run: body }, sink),
    follow: (thread, sink) =>
      exchange({ follow: { threadId: thread.threadId, cursor: thread.cursor } }, sink, () =>
        thread.caughtUp(),
      ),
  }
}
