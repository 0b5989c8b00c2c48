// The size and the cursor of a page, for every list that the server gives.
import { parseJson } from '@holdpoint/client/internal'
import { badRequest } from './errors.ts'

/** Where a page ended: at a row with this time and id, and at this place within it. */
export interface Position {
  time: number
  id: string
  index: number
}

const defaultPageSize = 50
export const maxPageSize = 200

export function pageSizeOf(limit: string | number = defaultPageSize): number {
  if (!/^[1-9]\d*$/.test(String(limit))) throw badRequest('limit must be a positive whole number.')
  return Math.min(Number(limit), maxPageSize)
}

export const writeCursor = ({ time, id, index }: Position): string =>
  Buffer.from(JSON.stringify([time, id, index])).toString('base64url')

export function readCursor(cursor: string): Position {
  const parts = parseJson(Buffer.from(cursor, 'base64url').toString())
  const [time, id, index] = Array.isArray(parts) ? parts : []
  const isId = typeof id === 'string' && /^[^\p{Cc}\p{Cs}]{1,256}$/u.test(id)
  if (isId && Number.isSafeInteger(time) && Number.isInteger(index) && index >= 0 && index < 2 ** 31)
    return { time, id, index }
  throw badRequest('cursor must be the `next` of an earlier page.')
}
