// A log is stored and sent in pieces, each a JSON array of records that is quick to parse.
import type { LogRecord } from '../thread/log.ts'

const recordsPerPiece = 256
/** What a row costs beyond its text, so that many small pieces also call for compaction. */
const rowSize = 256
const sliceMs = 8

export function toPieces(records: LogRecord[]): string[] {
  const pieces: string[] = []
  for (let start = 0; start < records.length; start += recordsPerPiece) {
    pieces.push(JSON.stringify(records.slice(start, start + recordsPerPiece)))
  }
  return pieces
}

export const sizeOf = (pieces: string[]): number =>
  pieces.reduce((size, piece) => size + piece.length + rowSize, 0)

/** Hands over the records of each piece in turn, and takes a `pause` before the page would stutter. */
export async function readPieces(
  pieces: string[],
  take: (records: LogRecord[]) => void,
  pause: () => Promise<void>,
): Promise<void> {
  let sliceStart = performance.now()
  for (const piece of pieces) {
    if (performance.now() - sliceStart > sliceMs) {
      await pause()
      sliceStart = performance.now()
    }
    take(JSON.parse(piece) as LogRecord[])
  }
}
