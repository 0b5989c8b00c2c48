import { createParser } from 'eventsource-parser'
import { parseJson } from '../json/values.ts'
import type { Limits } from '../limits.ts'
import { diagnosticEvent } from '../protocol/diagnostic-event.ts'
import { inSlices, isLargerThan, overLimit, readBody, watchSilence } from './body.ts'
import type { EventSink } from './transport.ts'

export interface SseOptions {
  /** How long the stream may carry no bytes at all. Default: for ever. */
  idleTimeoutMs?: number
  /** Called at most once: at the `caught-up` mark, or when no event has come for `quietMs`. */
  caughtUp?: () => void
  quietMs?: number
  /** Called if the stream ends in the middle of a frame. */
  onCut?: () => void
}

interface FrameHandlers {
  /** The data of a frame, with the frame's own id. */
  data(data: string, id?: string): void
  mark?(): void
  /** A line with JSON that is no SSE field. SSE ignores it, but it would take an event with it. */
  strayJson(line: string): void
  /** Any other line that is no SSE field. */
  stray?(): void
  tooLarge?(): Error
}

/** Returns the function to feed with the text of a stream. */
export function sseFrames(limits: Limits, on: FrameHandlers): (text: string) => void {
  const tooLarge = () => on.tooLarge?.() ?? overLimit('eventBytes', limits, 'An event')
  const parser = createParser({
    // The buffer also holds the field's name, which is no part of the event.
    maxBufferSize: limits.eventBytes + 'data: '.length,
    onEvent({ event, data, id }) {
      if (isLargerThan(data, limits.eventBytes)) throw tooLarge()
      if (event === 'caught-up') on.mark?.()
      else if (data) on.data(data, id || undefined)
    },
    onError({ type, line = '' }) {
      if (type === 'max-buffer-size-exceeded') throw tooLarge()
      if (line.includes('{')) on.strayJson(line)
      else on.stray?.()
    },
  })
  // The parser holds back a last CR in case an LF follows, which would delay the frame that two CRs end.
  return (text) => parser.feed(text.at(-1) === '\r' && text.at(-2) === '\r' ? `${text}\n` : text)
}

/** Reads a response as server-sent events, until it ends or `sink.signal` aborts. */
export async function readSse(
  response: Response,
  sink: Omit<EventSink, 'opened'>,
  { idleTimeoutMs, caughtUp, quietMs, onCut }: SseOptions = {},
): Promise<void> {
  const { signal } = sink
  let { aborted } = signal
  const onAbort = () => (aborted = true)
  let hasIds = false
  let ended = false
  let midLine = false
  /** What became of a frame that only the end of the stream closed. */
  let lastFrame: 'whole' | 'left-out' | undefined
  // A server may send its headers and only then load the thread, so the first event may take 4 × `quietMs`.
  let extraQuietPeriods = 3
  const mark = () => {
    quiet.stop()
    if (ended) lastFrame = 'whole'
    if (!aborted) caughtUp?.()
    caughtUp = undefined
  }
  // A stall inside an event is a slow network, not the end of the history.
  const quiet = watchSilence(quietMs, () => (midLine || extraQuietPeriods-- > 0 ? quiet.reset() : mark()))
  const feed = sseFrames(sink.limits, {
    mark,
    strayJson() {
      if (!aborted)
        sink.event(diagnosticEvent({ code: 'malformed-event', message: 'A line of JSON lacks "data:".' }))
    },
    data(data, id) {
      const event = parseJson(data)
      if (ended) {
        // A last frame that lost its end or its id is left out, so that a reconnection delivers it once, whole.
        const isCut = event === undefined || (id ? id.endsWith(' ') : hasIds)
        lastFrame = isCut && !data.startsWith('[DONE]') ? 'left-out' : 'whole'
        if (isCut) return
      }
      if (aborted) return
      if (id) hasIds = true
      extraQuietPeriods = 0
      quiet.reset()
      sink.event(event ?? data, id)
    },
  })
  const decoder = new TextDecoder()
  signal.addEventListener('abort', onAbort)
  try {
    ended = await readBody(
      response.body,
      { signal, idleTimeoutMs },
      inSlices((bytes) => {
        const text = decoder.decode(bytes, { stream: true })
        if (text) midLine = !'\r\n'.includes(text.at(-1)!)
        feed(text)
      }),
    )
    // This ends the last frame. If its `id:` line was cut, the id now ends in a space, which JSON data ignores.
    if (ended) feed(midLine ? ' \n\n' : '\n\n')
    if (ended && (midLine || lastFrame === 'left-out') && lastFrame !== 'whole') onCut?.()
  } finally {
    signal.removeEventListener('abort', onAbort)
    quiet.stop()
  }
}
