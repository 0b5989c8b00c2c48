import type { ChatError, Result, ThreadSummary } from '@holdpoint/client'
import { uniqueBy } from '@holdpoint/client/internal'
import { useMemo } from 'react'
import { useSource } from '../source.ts'
import { directoryOf, usePages, type PagedList, type PagedOptions } from './use-pages.ts'

export interface Threads extends PagedList<ThreadSummary> {
  rename: (threadId: string, title: string) => Promise<Result>
  remove: (threadId: string) => Promise<Result>
}

/** The user's threads, newest first: from the server, or else from browser storage. */
export function useThreads(options: PagedOptions = {}): Threads {
  const { client } = useSource('useThreads()')
  const pages = usePages(client, 'list', options)
  const items = useMemo(() => uniqueBy(pages.items, (thread) => thread.id), [pages.items])

  async function change(done: Promise<void>): Promise<Result> {
    try {
      await done
    } catch (error) {
      return { ok: false, error: error as ChatError }
    }
    await pages.refresh()
    return { ok: true }
  }

  return {
    ...pages,
    items,
    rename: (threadId, title) => change(directoryOf(client).rename(threadId, title)),
    remove: (threadId) => change(directoryOf(client).delete(threadId)),
  }
}
