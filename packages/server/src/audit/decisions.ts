// The audit trail: one row for each interrupt that is over. A row never changes.
import type { Interrupt, Page } from '@holdpoint/client'
import { digest } from '../canonical-json.ts'
import { pageSizeOf, readCursor, writeCursor } from '../cursors.ts'
import { badRequest } from '../errors.ts'
import type { DecisionRecord, DecisionsQuery } from '../options.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'

interface Row {
  id: string
  threadId: string
  ownerId: string
  decidedAt: number
  position: number
  interrupt: string
}

const rowsPerRead = 200

/** When it was decided, in ISO 8601, if that is on record. */
export const decidedAtOf = ({ answer, dismissed }: Interrupt): string | undefined =>
  answer?.at ?? dismissed?.at

/** Gives the decisions that were not on record yet. `fallbackTime` dates one that has no time of its own. */
export async function recordDecisions(
  { query }: Tables,
  thread: ThreadRow,
  decisions: Interrupt[],
  fallbackTime: number,
): Promise<Interrupt[]> {
  const recorded: Interrupt[] = []
  for (const [position, interrupt] of decisions.entries()) {
    const inserted = await query(
      `INSERT INTO holdpoint_decisions (id, thread_id, owner_id, decided_at, position, interrupt)
       VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`,
      [
        // A deleted thread starts again under its id, and its keys may then come again.
        digest([thread.id, thread.clearedSeq, interrupt.key]),
        thread.id,
        thread.ownerId,
        Date.parse(decidedAtOf(interrupt) ?? '') || fallbackTime,
        position,
        JSON.stringify(interrupt),
      ],
    )
    if (inserted.length > 0) recorded.push(interrupt)
  }
  return recorded
}

function timeOf(name: string, value: DecisionsQuery['from'], otherwise: number): number {
  if (value === undefined) return otherwise
  // `Date` reads other text by guesswork, and a time with no zone as the server's own.
  const isIso = typeof value !== 'string' || /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(value)
  const day = typeof value === 'string' && isIso ? value.slice(0, 10) : undefined
  const time = isIso && (!day || new Date(day).toJSON()?.startsWith(day)) ? new Date(value).getTime() : NaN
  if (Number.isNaN(time))
    throw badRequest(`${name} must be a date such as 2027-01-31, or a time such as 2027-01-31T09:00:00Z.`)
  return time
}

export interface DecisionScope {
  owners: string[] | 'everyone'
  mayRead(thread: { id: string; ownerId: string }): boolean | Promise<boolean>
}

/** Oldest first. A cursor never names a decision that is outside `scope`. */
export async function decisionPage(
  tables: Tables,
  { from, to, cursor, limit }: DecisionsQuery,
  scope: DecisionScope = { owners: 'everyone', mayRead: () => true },
): Promise<Page<DecisionRecord>> {
  const size = pageSizeOf(limit)
  const range = [timeOf('from', from, 0), timeOf('to', to, Number.MAX_SAFE_INTEGER)]
  const owners = scope.owners === 'everyone' ? [] : [JSON.stringify(scope.owners)]
  const items: DecisionRecord[] = []
  let next: string | undefined
  for (let after = cursor ? readCursor(cursor) : { time: -1, id: '', index: 0 }; ;) {
    const rows = await tables.query<Row>(
      `SELECT id, thread_id AS "threadId", owner_id AS "ownerId", decided_at AS "decidedAt", position, interrupt
       FROM holdpoint_decisions WHERE decided_at >= ? AND decided_at < ? AND (decided_at, position, id) > (?, ?, ?)
       ${owners.length > 0 ? `AND owner_id IN (${tables.jsonList})` : ''}
       ORDER BY decided_at, position, id LIMIT ?`,
      [...range, after.time, after.index, after.id, ...owners, Math.min(size + 1, rowsPerRead)],
    )
    if (rows.length === 0) return { items }
    for (const { id, threadId, ownerId, decidedAt, position, interrupt } of rows) {
      after = { time: decidedAt, id, index: position }
      if (!(await scope.mayRead({ id: threadId, ownerId }))) continue
      if (items.length === size) return { items, next }
      items.push({ threadId, ownerId, interrupt: JSON.parse(interrupt) as Interrupt })
      next = writeCursor(after)
    }
  }
}
