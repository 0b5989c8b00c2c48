import type { InboxItem, Page, ThreadSummary } from '@holdpoint/client'
import { parseJson } from '@holdpoint/client/internal'
import type { Services } from '../services.ts'
import type { ThreadPageQuery, ThreadRow } from '../store/tables.ts'
import type { Caller } from './access.ts'
import { badRequest, checkId } from './requests.ts'

type PageQuery = Partial<Record<'cursor' | 'limit', string>>

/** The thread that a page ended in, and how many of its interrupts have been listed. */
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

/** Newest first. Only what passes `may` comes out, so a cursor never names a thread that the caller cannot see. */
async function* threadsFor(
  { tables }: Services,
  query: ThreadPageQuery,
  may: (thread: ThreadRow) => Promise<boolean>,
) {
  for (let { after } = query; ;) {
    const threads = await tables.threadPage({ ...query, after })
    for (const thread of threads) if (await may(thread)) yield thread
    if (threads.length < query.limit) return
    after = threads.at(-1)
  }
}

export async function threadPage(
  services: Services,
  caller: Caller,
  query: PageQuery,
): Promise<Page<ThreadSummary>> {
  const { after, limit } = readQuery(query)
  const own = { owners: [caller.user.userId], waitingOnly: false, after, limit: limit + 1 }
  const threads: ThreadRow[] = []
  for await (const thread of threadsFor(services, own, (row) => caller.may('read', row))) {
    if (threads.length === limit) return { items: threads.map(summaryOf), next: cursorAt(threads.at(-1)!) }
    threads.push(thread)
  }
  return { items: threads.map(summaryOf) }
}

export async function inboxPage(
  services: Services,
  caller: Caller,
  query: PageQuery,
): Promise<Page<InboxItem>> {
  const { after, limit } = readQuery(query)
  const may = async (thread: ThreadRow) => (await caller.may('read', thread)) && caller.may('answer', thread)
  async function* threads() {
    const unfinished = after?.listed ? await services.tables.thread(after.id) : undefined
    if (unfinished && unfinished.updatedAt === after?.updatedAt && (await may(unfinished))) yield unfinished
    const owners = await caller.inboxOwners()
    yield* threadsFor(services, { owners, waitingOnly: true, after, limit: maxLimit }, may)
  }

  const items: InboxItem[] = []
  let next: string | undefined
  for await (const thread of threads()) {
    const { interrupts } = await services.replicas.snapshot(thread)
    for (let index = thread.id === after?.id ? (after.listed ?? 0) : 0; index < interrupts.length; index++) {
      if (items.length === limit) return { items, next }
      items.push({ threadId: thread.id, threadTitle: thread.title, interrupt: interrupts[index]! })
      next = cursorAt(thread, index + 1)
    }
  }
  return { items }
}
