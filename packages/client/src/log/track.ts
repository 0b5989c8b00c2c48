import { jsonEqual } from '../json/values.ts'
import { isDelta, isHandOff, sameTarget } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'

/**
 * The events of one run (id `r<runId>`), or the stray ones in the gap after a run (`g<runId>`).
 * A position in it counts one for each character of a delta and one for any other event, so it does
 * not depend on how the deltas were cut.
 */
export interface Track {
  id: string
  runId: string | undefined
  order: number
  start?: AgUiEvent<'RUN_STARTED'>
  /** Everything but its start. */
  events: AgUiEvent[]
  size: number
  finished?: boolean
  failed?: boolean
  handedOff?: boolean
  /** It was finished under another id. */
  aliased?: boolean
  /** Counts rewinds. Each one voids the positions that other streams hold. */
  version: number
  /** The stream of our own request is writing it, and no other may rewind it. */
  writer?: object
  /** The last event looked up, and where it begins. */
  seekIndex: number
  seekAt: number
}

export const createTrack = (id: string, order: number): Track => ({
  id,
  runId: id.startsWith('r') ? id.slice(1) : undefined,
  order,
  events: [],
  size: 0,
  start: undefined,
  finished: false,
  aliased: false,
  version: 0,
  seekIndex: 0,
  seekAt: 0,
})

export const hasEnded = (track: Track): boolean => Boolean(track.finished || track.failed)

/** How many positions of a track an event takes. */
export const sizeOf = (event: AgUiEvent): number => (isDelta(event) ? event.delta.length : 1)

export function extendTrack(track: Track, event: AgUiEvent): void {
  if (event.type === 'RUN_STARTED') {
    track.start = track.start ? { ...track.start, ...event } : event
    return
  }
  track.events.push(event)
  track.size += sizeOf(event)
  if (event.type === 'RUN_ERROR') track.failed = true
  else if (event.type === 'RUN_FINISHED') {
    track[isHandOff(event) ? 'handedOff' : 'finished'] = true
    track.aliased ||= event.runId !== track.runId
    // A copy has no room to grow, which adds up over a thousand runs.
    if (track.finished) track.events = track.events.slice()
  }
}

function seek(track: Track, at: number): AgUiEvent {
  if (at < track.seekAt) track.seekIndex = track.seekAt = 0
  for (;;) {
    const event = track.events[track.seekIndex]!
    if (at < track.seekAt + sizeOf(event)) return event
    track.seekAt += sizeOf(event)
    track.seekIndex++
  }
}

export function cutTrack(track: Track, at: number): void {
  if (at >= track.size) return
  const event = seek(track, at)
  track.events.length = track.seekIndex
  if (isDelta(event) && at > track.seekAt) {
    track.events.push({ ...event, delta: event.delta.slice(0, at - track.seekAt) })
  }
  track.size = at
  track.failed = false
  track.version++
}

/** An event without what a server makes up afresh for each delivery. */
function stableFields(event: AgUiEvent): object {
  const stable = { ...event, timestamp: 0, rawEvent: 0, metadata: 0 }
  return event.type === 'TOOL_CALL_RESULT' ? { ...stable, messageId: 0 } : stable
}

/** How much of `event` the track already holds at `at`: all of its size, none, or the start of a delta. */
export function overlap(track: Track, at: number, event: AgUiEvent): number {
  if (!isDelta(event))
    return at < track.size && jsonEqual(stableFields(seek(track, at)), stableFields(event)) ? 1 : 0
  let matched = 0
  while (matched < event.delta.length && at + matched < track.size) {
    const held = seek(track, at + matched)
    if (!isDelta(held) || !sameTarget(held, event)) break
    const offset = at + matched - track.seekAt
    const text = held.delta.slice(offset, offset + event.delta.length - matched)
    if (!event.delta.startsWith(text, matched)) break
    matched += text.length
  }
  return matched
}
