// A log is stored and sent in pieces, each a JSON array of records that is quick to parse.
import { sliceMs } from '../pacing.ts'
import { DeltaJoiner } from '../protocol/delta-joiner.ts'
import { isDelta, joins } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { LogRecord } from '../log/log.ts'

type Pause = () => Promise<void>

const eventsPerPiece = 256
const eventsPerRecord = 32
/** What a row costs beyond its text, so that many small pieces also call for compaction. */
const rowSize = 256

/** The same change in fewer records: adjacent deltas are joined, and only the last cursor is kept. */
export function condense(records: LogRecord[]): LogRecord[] {
  const condensed: LogRecord[] = []
  const joiner = new DeltaJoiner<AgUiEvent>((first, next) => isDelta(next) && joins(first, next))
  let cursor: LogRecord | undefined
  let track: string | undefined
  const endRecord = (): unknown => joiner.size && condensed.push({ track, events: joiner.drain() })
  for (const record of records) {
    if ('cursor' in record) cursor = record
    else if ('events' in record && record.track !== undefined && !record.inPlace) {
      if (record.track !== track) endRecord()
      track = record.track
      for (const event of record.events) joiner.push(event)
    } else {
      endRecord()
      condensed.push(record)
    }
  }
  endRecord()
  if (cursor) condensed.push(cursor)
  return condensed
}

/** A long record becomes several that add up to it, since a client can pause only between records. */
function split(record: LogRecord): LogRecord[] {
  if (!('events' in record) || record.events.length <= eventsPerRecord) return [record]
  return Array.from({ length: Math.ceil(record.events.length / eventsPerRecord) }, (_, index) => ({
    ...record,
    events: record.events.slice(index * eventsPerRecord, (index + 1) * eventsPerRecord),
  }))
}

/** Calls `step` for each item, and takes a `pause` before the page would stutter. */
async function inSlices<Item>(items: Item[], step: (item: Item) => void, pause: Pause): Promise<void> {
  let sliceStart = performance.now()
  for (const item of items) {
    if (performance.now() - sliceStart > sliceMs) {
      await pause()
      sliceStart = performance.now()
    }
    step(item)
  }
}

export async function writePieces(records: LogRecord[], pause: Pause): Promise<string[]> {
  const groups: LogRecord[][] = []
  let room = 0
  for (const record of records.flatMap(split)) {
    if (room <= 0) {
      groups.push([])
      room = eventsPerPiece
    }
    groups.at(-1)!.push(record)
    room -= 'events' in record ? record.events.length : 1
  }
  const pieces: string[] = []
  await inSlices(groups, (group) => pieces.push(JSON.stringify(group)), pause)
  return pieces
}

export const readPieces = (
  pieces: string[],
  take: (records: LogRecord[]) => void,
  pause: Pause,
): Promise<void> => inSlices(pieces, (piece) => take(JSON.parse(piece) as LogRecord[]), pause)

export const sizeOf = (pieces: string[]): number =>
  pieces.reduce((size, piece) => size + piece.length + rowSize, 0)
