// A finished run is stored with its neighbouring deltas joined. Each joined entry keeps the length of
// every piece, so a reader whose cursor points into the middle of one still gets exactly what it missed.
import type { AgUiEvent } from '@holdpoint/client'
import { defaultLimits, type DeltaEvent, isDeltaType, sameSubject } from '@holdpoint/client/internal'

/** One row of a thread's log. */
export interface Entry {
  /** Of a joined entry, that of its last piece. */
  seq: number
  type: AgUiEvent['type']
  json: string
  /** Of a joined entry, the lengths of its pieces, with commas between. */
  lengths?: string | null
}

const joinedLengthLimit = 2 ** 15

export const endsRun = ({ type }: { type: string }): boolean =>
  type === 'RUN_FINISHED' || type === 'RUN_ERROR'

/** One such event in the log would keep every client from ever opening the thread. */
export const isTooLarge = (json: string): boolean => Buffer.byteLength(json) > defaultLimits.eventBytes

/** Whether both are deltas, and differ in nothing that a joined entry would have to keep. Empty ones join too. */
export const isJoinable = (previous: AgUiEvent | undefined, event: AgUiEvent): event is DeltaEvent =>
  isDeltaType(event.type) &&
  previous !== undefined &&
  sameSubject(previous as DeltaEvent, event as DeltaEvent)

const isSingleDelta = (entry: Entry | undefined) => entry && isDeltaType(entry.type) && !entry.lengths

/** The joined entries that can stand for stretches of `entries`. Each has the `seq` of its stretch's end. */
export function joinedStretches(entries: Entry[]): (Entry & { firstSeq: number })[] {
  const stretches: { event: DeltaEvent; firstSeq: number; lengths: number[] }[] = []
  for (const [index, entry] of entries.entries()) {
    if (!isSingleDelta(entry)) continue
    if (!isSingleDelta(entries[index - 1]) && !isSingleDelta(entries[index + 1])) continue
    const event = JSON.parse(entry.json) as DeltaEvent
    const { delta } = event
    const last = stretches.at(-1)
    if (
      last &&
      last.firstSeq + last.lengths.length === entry.seq &&
      last.event.delta.length + delta.length <= joinedLengthLimit &&
      isJoinable(last.event, event)
    ) {
      last.event.delta += delta
      last.lengths.push(delta.length)
    } else stretches.push({ event, firstSeq: entry.seq, lengths: [delta.length] })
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

/** `entries` as compaction leaves them, whether or not it has reached them yet. */
export function compacted(entries: Entry[]): Entry[] {
  const joined = joinedStretches(entries)
  let next = 0
  return entries.flatMap((entry) => {
    const stretch = joined[next]
    if (!stretch || entry.seq < stretch.firstSeq) return [entry]
    return entry.seq === stretch.seq ? [joined[next++]!] : []
  })
}

/** The pieces of `entry` that come after `cursor`, as they were first sent. */
export function piecesAfter(cursor: number, entry: Entry): Entry[] {
  if (!entry.lengths) return [entry]
  const event = JSON.parse(entry.json) as DeltaEvent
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
  const event = JSON.parse(entry.json) as DeltaEvent
  const delta = event.delta.slice(lengths.slice(0, had).reduce((sum, length) => sum + length))
  return { seq: entry.seq, type: entry.type, json: JSON.stringify({ ...event, delta }) }
}
