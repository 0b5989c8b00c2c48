import type { ChatError } from '../../errors.ts'
import type { EventSink } from '../../transport/transport.ts'
import type { Base } from '../base.ts'
import { unlessAborted } from '../platform.ts'
import { asChatError } from '../result.ts'
import type { EventReader } from './event-reader.ts'

const resolved = Promise.resolve()

export interface CallOptions {
  reader: EventReader
  signal: AbortSignal
  /** Calls the transport. */
  start: (sink: EventSink) => Promise<void>
  onOpened?: () => void
  /** While it returns true, frames stay in the reader's buffer. */
  isBuffering?: () => boolean
}

/** One call of a transport. Whatever arrives in one chunk enters the log together. */
export interface TransportCall {
  /** Resolves when the stream has ended, with the reason if that was a fault. It is prompt on `signal`. */
  readonly ended: Promise<ChatError | undefined>
  /** Whether the server accepted the request or the subscription. */
  opened(): boolean
  /** Ends the stream. `fault` says why its events cannot be logged. */
  abort(fault?: ChatError): void
}

export function callTransport(
  { limits, dispatch }: Pick<Base, 'limits' | 'dispatch'>,
  { reader, signal, start, onOpened, isBuffering }: CallOptions,
): TransportCall {
  const controller = new AbortController()
  /** Stands in for `signal.aborted`, which is too slow a getter to call for every token. */
  let aborted: { fault?: ChatError } | undefined
  let opened = false
  let flushDue = false

  function abort(fault?: ChatError): void {
    aborted ??= { fault }
    controller.abort()
  }

  function flush(): void {
    flushDue = false
    if (aborted || !reader.buffer.size || isBuffering?.()) return
    try {
      reader.flush()
    } catch (thrown) {
      abort(asChatError(thrown, 'protocol'))
    }
  }

  const sink: EventSink = {
    signal: controller.signal,
    limits,
    opened() {
      if (!opened) onOpened?.()
      opened = true
    },
    event(frame, id) {
      if (aborted) return
      if (!opened) sink.opened()
      reader.push(frame, id)
      if (flushDue || isBuffering?.()) return
      flushDue = true
      void resolved.then(flush)
    },
    serverTime: (epochMs) => dispatch({ type: 'clock-compared', offsetMs: epochMs - Date.now() }),
  }

  async function run(): Promise<ChatError | undefined> {
    const onAbort = (): void => abort()
    let error: ChatError | undefined
    signal.addEventListener('abort', onAbort)
    reader.frames.reconnected()
    try {
      if (!signal.aborted) await unlessAborted(Promise.resolve(start(sink)), controller.signal)
    } catch (thrown) {
      error = asChatError(thrown, 'unavailable')
    }
    signal.removeEventListener('abort', onAbort)
    flush()
    return aborted?.fault ?? error
  }

  return { ended: run(), opened: () => opened, abort }
}
