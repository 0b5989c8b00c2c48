import type { InboxItem, Page, PageRequest, ThreadDirectory } from '../directory.ts'
import { ChatError } from '../errors.ts'
import { parseJson } from '../json/values.ts'
import type { Interrupt } from '../snapshot.ts'
import { defaultTitle } from '../thread-title.ts'
import type { StorageHost } from './host.ts'
import { type Head, type LogStore, storageError, type Summary } from './store.ts'
import type { Tabs } from './tabs.ts'

const defaultLimit = 50

/** It gives no title while the first message is in a page that is not loaded. */
export function summarise({
  messages,
  interrupts,
  hasOlder,
  clockOffsetMs,
}: ReturnType<StorageHost['snapshot']>): Omit<Summary, 'title'> & { title: string | undefined } {
  const first = messages.find((message) => message.role === 'user') ?? messages[0]
  const title = hasOlder ? undefined : defaultTitle(first?.parts)
  return { title, updatedAt: new Date().toISOString(), interrupts, clockOffsetMs }
}

/** Where an item stands in a list. A cursor is one too, so threads that come and go do not shift a page. */
type Rank = [updatedAt: string, threadId: string, index: number]

const order = (a: string, b: string) => Number(a > b) - Number(a < b)
const compare = (a: Rank, b: Rank) => order(b[0], a[0]) || order(a[1], b[1]) || a[2] - b[2]

function paginate<Item>(rows: [Rank, Item][], { cursor, limit = defaultLimit }: PageRequest): Page<Item> {
  const after = cursor === undefined ? undefined : parseJson(cursor)
  if (cursor !== undefined && !(Array.isArray(after) && after.length === 3)) {
    throw new ChatError('invalid-command', 'The cursor must be the `next` of an earlier page.')
  }
  if (!Number.isInteger(limit) || limit < 1) {
    throw new ChatError('invalid-command', `The limit must be a whole number from 1 up, not ${limit}.`)
  }
  const rest = rows.filter(([rank]) => !after || compare(rank, after as Rank) > 0)
  rest.sort(([a], [b]) => compare(a, b))
  const items = rest.slice(0, limit).map(([, item]) => item)
  return rest.length > limit ? { items, next: JSON.stringify(rest[limit - 1]![0]) } : { items }
}

/** A summary is as old as its thread's last record, but a deadline passes without one. */
function asOfNow(interrupt: Interrupt, { clockOffsetMs = 0 }: Head): Interrupt {
  const now = Date.now() + clockOffsetMs
  const expired = interrupt.status === 'pending' && Date.parse(interrupt.expiresAt ?? '') <= now
  return expired ? { ...interrupt, status: 'expired' } : interrupt
}

const titleOf = (head: Head) => head.name ?? head.title

function rethrow(cause: unknown): never {
  throw storageError(cause)
}

/** Deletes one thread, or all. By the time it resolves, this page's open clients have heard of it. */
export async function remove(store: LogStore, tabs: Tabs, threadId?: string): Promise<void> {
  await store.remove(threadId).catch(rethrow)
  const channel = tabs.join(() => {})
  channel.post({ type: 'deleted', threadId })
  await channel.drain()
  channel.close()
}

export function storedThreads(store: LogStore, tabs: Tabs): ThreadDirectory {
  return {
    async list(page = {}) {
      const heads = await store.heads().catch(rethrow)
      return paginate(
        heads.map((head) => [
          [head.updatedAt, head.id, 0],
          { id: head.id, title: titleOf(head), updatedAt: head.updatedAt, waiting: head.interrupts.length },
        ]),
        page,
      )
    },

    async inbox(page = {}) {
      const heads = await store.heads().catch(rethrow)
      const rowsOf = (head: Head) =>
        head.interrupts.map((interrupt, index): [Rank, InboxItem] => [
          [head.updatedAt, head.id, index],
          { threadId: head.id, threadTitle: titleOf(head), interrupt: asOfNow(interrupt, head) },
        ])
      return paginate(heads.flatMap(rowsOf), page)
    },

    async rename(threadId, name) {
      const named = (head?: Head) => head && { head: { ...head, name }, pieces: [] }
      if (await store.update(threadId, named, true).catch(rethrow)) return
      throw new ChatError('invalid-command', `No thread ${JSON.stringify(threadId)} is stored.`)
    },

    async delete(threadId) {
      // Without an id, `remove` would take every thread.
      if (typeof threadId !== 'string') throw new ChatError('invalid-command', 'Say which thread to delete.')
      await remove(store, tabs, threadId)
    },
  }
}
