import type { ChatClient, ChatError, Page, ThreadDirectory } from '@holdpoint/client'
import { QueryClient, QueryClientContext, useInfiniteQuery } from '@tanstack/react-query'
import { useCallback, useContext, useEffect, useMemo } from 'react'

export interface PagedOptions {
  /** Default: 30. */
  pageSize?: number
  /** How often to look for changes made elsewhere. Default: 10,000. `false` never does. */
  refreshMs?: number | false
}

export interface PagedList<Item> {
  items: Item[]
  /** An `error` keeps the items that were already loaded. */
  status: 'loading' | 'ready' | 'error'
  error?: ChatError
  hasMore: boolean
  loadMore: () => Promise<void>
  refresh: () => Promise<void>
}

interface Cache {
  /** Part of every query key, so that the lists of two users or servers never mix. */
  id: number
  /** For an app with no `QueryClientProvider`. */
  queries: QueryClient
}

const caches = new WeakMap<ThreadDirectory, Cache>()
let cacheCount = 0

function cacheOf(directory: ThreadDirectory): Cache {
  const cache = caches.get(directory) ?? { id: ++cacheCount, queries: new QueryClient() }
  caches.set(directory, cache)
  return cache
}

export function directoryOf(client: ChatClient): ThreadDirectory {
  if (client.threads) return client.threads
  throw new Error('Listing threads needs a ChatClient with a serverTransport() or a storage.')
}

/** Storage is written just after a change is published, and a list read sooner would miss it. */
const SETTLE_MS = 200

/** Calls `refresh` after each change to the client's thread that a list could show. */
function watch(client: ChatClient, refresh: () => void): () => void {
  let seen = client.getSnapshot()
  let timer: ReturnType<typeof setTimeout> | undefined
  const unsubscribe = client.subscribe(() => {
    const { status, interrupts } = seen
    seen = client.getSnapshot()
    if (seen.status === status && seen.interrupts === interrupts) return
    clearTimeout(timer)
    timer = setTimeout(refresh, SETTLE_MS)
  })
  return () => {
    unsubscribe()
    // The change still has to show if the person left the thread straight after it.
    if (timer) refresh()
    clearTimeout(timer)
  }
}

type Lists = {
  [Name in 'list' | 'inbox']: Awaited<ReturnType<ThreadDirectory[Name]>>['items'][number]
}

/** One of the directory's lists, through react-query. Its `refresh` renews both. */
export function usePages<Name extends keyof Lists>(
  client: ChatClient,
  name: Name,
  { pageSize = 30, refreshMs = 10_000 }: PagedOptions,
): PagedList<Lists[Name]> {
  const directory = directoryOf(client)
  const cache = cacheOf(directory)
  const queries = useContext(QueryClientContext) ?? cache.queries
  const { data, status, error, hasNextPage, fetchNextPage } = useInfiniteQuery(
    {
      queryKey: ['holdpoint', cache.id, name, pageSize],
      queryFn: ({ pageParam, signal }) =>
        directory[name]({ cursor: pageParam, limit: pageSize, signal }) as Promise<Page<Lists[Name]>>,
      initialPageParam: undefined as string | undefined,
      getNextPageParam: (page) => page.next,
      refetchInterval: refreshMs,
      // Browser storage, and a server on this machine, answer while the browser is offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, thrown: ChatError) => thrown.code === 'unavailable' && failures < 2,
    },
    queries,
  )
  const refresh = useCallback(
    () => queries.invalidateQueries({ queryKey: ['holdpoint', cache.id] }),
    [queries, cache],
  )
  useEffect(() => {
    queries.mount()
    return () => queries.unmount()
  }, [queries])
  useEffect(() => watch(client, () => void refresh()), [client, refresh])

  return {
    items: useMemo(() => data?.pages.flatMap((page) => page.items) ?? [], [data]),
    status: status === 'pending' ? 'loading' : status === 'error' ? 'error' : 'ready',
    error: error ?? undefined,
    hasMore: hasNextPage,
    loadMore: () => fetchNextPage().then(() => undefined),
    refresh,
  }
}
