import type { InboxItem, Page, ThreadSummary } from '@holdpoint/client'
import { parseJson } from '@holdpoint/client/internal'
import type { Services } from '../services.ts'
import type { ThreadRow } from '../store/tables.ts'
import type { Caller } from './access.ts'
import { badRequest, checkId } from './requests.ts'

type PageQuery = Partial<Record<'cursor' | 'limit', string>>

/** The thread that a page ended in, and how many of its interrupts have been listed if some are left. */
interface Position {
  updatedAt: number
  id: string
  listed?: number
}

const defaultLimit = 50
const maxLimit = 200

const cursorAt = ({ updatedAt, id }: ThreadRow, listed = 0) =>
  Buffer.from(JSON.stringify([updatedAt, id, listed])).toString('base64url')

function readQuery({ cursor, limit = String(defaultLimit) }: PageQuery): { after?: Position; limit: number } {
  if (!/^[1-9]\d*$/.test(limit)) throw badRequest('limit must be a positive whole number.')
  const size = Math.min(Number(limit), maxLimit)
  if (!cursor) return { limit: size }
  const parts = parseJson(Buffer.from(cursor, 'base64url').toString())
  const [updatedAt, id, listed] = Array.isArray(parts) ? parts : []
  if (![updatedAt, listed].every(Number.isSafeInteger))
    throw badRequest('cursor must be the `next` of an earlier page.')
  return { limit: size, after: { updatedAt, id: checkId('cursor', id), listed } }
}

export const summaryOf = ({ id, title, updatedAt, waiting }: ThreadRow): ThreadSummary => ({
  id,
  title,
  updatedAt: new Date(updatedAt).toISOString(),
  waiting,
})

export async function threadPage(
  { tables }: Services,
  caller: Caller,
  query: PageQuery,
): Promise<Page<ThreadSummary>> {
  const { after, limit } = readQuery(query)
  const threads = await tables.threadPage({
    ownerId: caller.user.userId,
    waitingOnly: false,
    after,
    limit: limit + 1,
  })
  const items: ThreadSummary[] = []
  for (const thread of threads.slice(0, limit))
    if (await caller.may('read', thread)) items.push(summaryOf(thread))
  return { items, next: threads.length > limit ? cursorAt(threads[limit - 1]!) : undefined }
}

export async function inboxPage(
  { tables, replicas }: Services,
  caller: Caller,
  query: PageQuery,
): Promise<Page<InboxItem>> {
  const { after, limit } = readQuery(query)
  const threads = await tables.threadPage({
    ownerId: caller.user.userId,
    waitingOnly: true,
    after,
    limit: limit + 1,
  })
  const unfinished = after?.listed ? await tables.thread(after.id) : undefined
  if (unfinished?.ownerId === caller.user.userId && unfinished.updatedAt === after?.updatedAt)
    threads.unshift(unfinished)

  const items: InboxItem[] = []
  for (const [index, thread] of threads.entries()) {
    if (index >= limit || items.length === limit) return { items, next: cursorAt(threads[index - 1]!) }
    if (!(await caller.may('read', thread))) continue
    const { interrupts } = await replicas.snapshot(thread)
    const start = thread === unfinished ? after!.listed! : 0
    const end = start + limit - items.length
    for (const interrupt of interrupts.slice(start, end))
      items.push({ threadId: thread.id, threadTitle: thread.title, interrupt })
    if (end < interrupts.length) return { items, next: cursorAt(thread, end) }
  }
  return { items }
}
