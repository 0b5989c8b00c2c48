// A finished run is stored with its neighbouring deltas joined. Each joined entry keeps the length of
// every piece, so a reader whose cursor points into the middle of one still gets exactly what it missed.
import type { AgUiEvent } from '@holdpoint/client'
import { defaultLimits, jsonEqual } from '@holdpoint/client/internal'

/** One row of a thread's log. */
export interface Entry {
  /** Of a joined entry, that of its last piece. */
  seq: number
  type: AgUiEvent['type']
  json: string
  /** Of a joined entry, the lengths of its pieces, with commas between. */
  lengths?: string | null
}

type Delta = AgUiEvent<'TEXT_MESSAGE_CONTENT' | 'REASONING_MESSAGE_CONTENT' | 'TOOL_CALL_ARGS'>

const deltaTypes = new Set(['TEXT_MESSAGE_CONTENT', 'REASONING_MESSAGE_CONTENT', 'TOOL_CALL_ARGS'])
const joinedLengthLimit = 2 ** 15

export const endsRun = ({ type }: { type: string }): boolean =>
  type === 'RUN_FINISHED' || type === 'RUN_ERROR'

/** One such event in the log would keep every client from ever opening the thread. */
export const isTooLarge = (json: string): boolean => Buffer.byteLength(json) > defaultLimits.eventBytes

const subjectOf = ({ delta: _delta, timestamp: _timestamp, rawEvent: _rawEvent, ...subject }: Delta) =>
  subject

/** The joined entries that can stand for stretches of `entries`. Each has the `seq` of its stretch's end. */
export function joinDeltas(entries: Entry[]): (Entry & { firstSeq: number })[] {
  const stretches: { event: Delta; firstSeq: number; lengths: number[] }[] = []
  for (const { seq, type, json, lengths } of entries) {
    if (!deltaTypes.has(type) || lengths) continue
    const event = JSON.parse(json) as Delta
    const last = stretches.at(-1)
    if (
      last &&
      last.firstSeq + last.lengths.length === seq &&
      last.event.delta.length + event.delta.length <= joinedLengthLimit &&
      jsonEqual(subjectOf(last.event), subjectOf(event))
    ) {
      last.event.delta += event.delta
      last.lengths.push(event.delta.length)
    } else stretches.push({ event, firstSeq: seq, lengths: [event.delta.length] })
  }
  return stretches
    .filter(({ lengths }) => lengths.length > 1)
    .map(({ event, firstSeq, lengths }) => ({
      firstSeq,
      seq: firstSeq + lengths.length - 1,
      type: event.type,
      json: JSON.stringify({ ...event, rawEvent: undefined }),
      lengths: lengths.join(),
    }))
}

/** The pieces of `entry` that come after `cursor`, as they were first sent. */
export function piecesAfter(cursor: number, entry: Entry): Entry[] {
  if (!entry.lengths) return [entry]
  const event = JSON.parse(entry.json) as Delta
  const lengths = entry.lengths.split(',').map(Number)
  let end = 0
  return lengths.flatMap((length, index) => {
    const seq = entry.seq - lengths.length + 1 + index
    const delta = event.delta.slice(end, (end += length))
    return seq > cursor ? [{ seq, type: entry.type, json: JSON.stringify({ ...event, delta }) }] : []
  })
}

/** `entry` without what a reader at `cursor` has already had. */
export function remainderAfter(cursor: number, entry: Entry): Entry {
  if (!entry.lengths) return entry
  const lengths = entry.lengths.split(',').map(Number)
  const had = lengths.length - (entry.seq - cursor)
  if (had <= 0) return entry
  const event = JSON.parse(entry.json) as Delta
  const delta = event.delta.slice(lengths.slice(0, had).reduce((sum, length) => sum + length))
  return { seq: entry.seq, type: entry.type, json: JSON.stringify({ ...event, delta }) }
}
