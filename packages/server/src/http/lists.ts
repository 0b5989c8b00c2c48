import type { ChatSnapshot, InboxItem, Interrupt, Page, ThreadSummary } from '@holdpoint/client'
import { unanswered } from '../approvals/pause.ts'
import { accessTo } from '../approvals/viewer.ts'
import type { Caller } from '../caller.ts'
import { maxPageSize, pageSizeOf, readCursor, writeCursor } from '../cursors.ts'
import type { Services } from '../services.ts'
import type { ThreadPageQuery, ThreadRow } from '../store/tables.ts'

type PageQuery = Partial<Record<'cursor' | 'limit', string>>

/** The thread that a page ended in, and how many of its interrupts have been listed. */
interface Position {
  updatedAt: number
  id: string
  listed?: number
}

const cursorAt = ({ updatedAt, id }: ThreadRow, listed = 0) =>
  writeCursor({ time: updatedAt, id, index: listed })

function readQuery({ cursor, limit }: PageQuery): { after?: Position; limit: number } {
  const at = cursor ? readCursor(cursor) : undefined
  return { limit: pageSizeOf(limit), after: at && { updatedAt: at.time, id: at.id, listed: at.index } }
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

const lastMessageLength = 500

/** A card with no arguments, such as a breakpoint's, makes sense only beside what the agent has just said. */
function lastMessageOf(
  { messages }: Pick<ChatSnapshot, 'messages'>,
  { input, messageId }: Interrupt,
): string | undefined {
  const message = input === undefined ? messages.findLast(({ id }) => id === messageId) : undefined
  if (message?.role !== 'assistant') return undefined
  const text = message.parts.map((part) => (part.type === 'text' ? part.text : '')).join('')
  return text.slice(0, lastMessageLength) || undefined
}

export async function inboxPage(
  services: Services,
  caller: Caller,
  query: PageQuery,
): Promise<Page<InboxItem>> {
  const { after, limit } = readQuery(query)
  const may = (thread: ThreadRow) => caller.may('read', thread)
  async function* threads() {
    const unfinished = after?.listed ? await services.tables.thread(after.id) : undefined
    if (unfinished && unfinished.updatedAt === after?.updatedAt && (await may(unfinished))) yield unfinished
    const owners = await caller.inboxOwners()
    yield* threadsFor(services, { owners, waitingOnly: true, after, limit: maxPageSize }, may)
  }

  const items: InboxItem[] = []
  let next: string | undefined
  for await (const thread of threads()) {
    const snapshot = await services.windows.current(thread)
    const interrupts = unanswered(snapshot)
    for (let index = thread.id === after?.id ? (after.listed ?? 0) : 0; index < interrupts.length; index++) {
      const access = await accessTo(caller, thread, interrupts[index]!)
      if (access.canAnswer === false && !access.hasVoted) continue
      if (items.length === limit) return { items, next }
      const interrupt = { ...interrupts[index]!, ...access }
      const lastMessage = lastMessageOf(snapshot, interrupt)
      items.push({
        threadId: thread.id,
        threadTitle: thread.title,
        ownerId: thread.ownerId,
        lastMessage,
        interrupt,
      })
      next = cursorAt(thread, index + 1)
    }
  }
  return { items }
}
