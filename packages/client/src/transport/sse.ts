import { createParser } from 'eventsource-parser'
import type { Limits } from '../limits.ts'
import { inSlices, isLargerThan, lineEndings, overLimit, readBody, watchSilence } from './body.ts'
import { eventParser } from './event-parser.ts'
import type { EventSink } from './transport.ts'

export interface SseOptions {
  /** How long the stream may carry no bytes at all. Default: for ever. */
  idleTimeoutMs?: number
  /** Called at most once: at the `caught-up` mark, or when no event has come for `quietMs`. */
  caughtUp?: () => void
  quietMs?: number
}

interface FrameHandlers {
  /** The data of a frame, with the frame's own id. */
  data(data: string, id?: string): void
  mark?(): void
  /** A line that is no SSE field. */
  stray?(line: string): void
  tooLarge?(): Error
}

/** Returns the function to feed with text whose lines end in LF. */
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
      on.stray?.(line)
    },
  })
  return (text) => parser.feed(text)
}

/** Reads a response as server-sent events, until it ends or `sink.signal` aborts. */
export async function readSse(
  response: Response,
  sink: Omit<EventSink, 'opened'>,
  { idleTimeoutMs, caughtUp, quietMs }: SseOptions = {},
): Promise<void> {
  const { signal } = sink
  let { aborted } = signal
  const onAbort = () => (aborted = true)
  let hasIds = false
  let ended = false
  let midLine = false
  // A server may send its headers and only then load the thread, so the first event gets four spells.
  let spareSpells = 3
  const mark = () => {
    quiet.stop()
    if (!aborted) caughtUp?.()
    caughtUp = undefined
  }
  // A stall inside an event is a slow network, not the end of the history.
  const quiet = watchSilence(quietMs, () => (midLine || spareSpells-- > 0 ? quiet.reset() : mark()))
  const parse = eventParser()
  const feed = sseFrames(sink.limits, {
    mark,
    data(data, id) {
      const event = parse(data)
      // A last frame that lost its end or its id is left out, so that a reconnection delivers it once, whole.
      if (aborted || (ended && (event === undefined || (id ? id.endsWith(' ') : hasIds)))) return
      if (id) hasIds = true
      spareSpells = 0
      quiet.reset()
      sink.event(event ?? data, id)
    },
  })
  const decoder = new TextDecoder()
  const toLf = lineEndings()
  signal.addEventListener('abort', onAbort)
  try {
    ended = await readBody(
      response.body,
      { signal, idleTimeoutMs },
      inSlices((bytes) => {
        const text = toLf(decoder.decode(bytes, { stream: true }))
        if (text) midLine = !text.endsWith('\n')
        feed(text)
      }),
    )
    // The space means nothing to JSON, and gives away an id whose line never ended.
    if (ended) feed(midLine ? ' \n\n' : '\n')
  } finally {
    signal.removeEventListener('abort', onAbort)
    quiet.stop()
  }
}
