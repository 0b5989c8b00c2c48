import type { InboxItem, Interrupt } from '@holdpoint/client'
import { bind, visitsOf, type Dispatch, type InterruptHandle, type Known } from '@holdpoint/client/internal'
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import { useSource } from '../source.ts'
import { useSelection } from '../use-selector.ts'
import { directoryOf, uniqueBy, usePages, type PagedList, type PagedOptions } from './use-pages.ts'

export interface InboxEntry extends InboxItem {
  interrupt: InterruptHandle
}

/** The listed interrupts of one thread, corrected by what its client knows. */
function correct(listed: Interrupt[], known: Known | undefined): Interrupt[] {
  const settled = new Set(known?.decisions.map(({ key }) => key))
  // A page can end in the middle of a pause. Any other pause that is not listed may be over.
  const pauses = new Set(listed.map(({ runId }) => runId))
  const fresher = known?.interrupts.filter(({ runId }) => pauses.has(runId)) ?? []
  return uniqueBy([...listed, ...fresher], ({ key }) => key).filter(({ key }) => !settled.has(key))
}

function groupByThread(items: InboxItem[]): Map<string, { threadTitle: string; listed: Interrupt[] }> {
  const threads = new Map<string, { threadTitle: string; listed: Interrupt[] }>()
  for (const { threadId, threadTitle, interrupt } of items) {
    const thread = threads.get(threadId) ?? { threadTitle, listed: [] }
    thread.listed.push(interrupt)
    threads.set(threadId, thread)
  }
  return threads
}

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1
/** A timer can fire a little early, and the server's clock is not quite ours. */
const EXPIRY_MARGIN_MS = 250

/** A listed card does not expire by itself, as a client's does, so the list is read again when one is due. */
function useRefreshAtExpiry(items: InboxItem[], refresh: () => Promise<void>): void {
  useEffect(() => {
    const delays = items
      .map(({ interrupt }) => Date.parse(interrupt.expiresAt ?? '') - Date.now() + EXPIRY_MARGIN_MS)
      .filter((delay) => delay > 0 && delay <= LONGEST_DELAY_MS)
    if (delays.length === 0) return undefined
    const timer = setTimeout(() => void refresh(), Math.min(...delays))
    return () => clearTimeout(timer)
  }, [items, refresh])
}

/** The open interrupts of all the user's threads, each with commands that act on its own thread. */
export function useInbox(options: PagedOptions = {}): PagedList<InboxEntry> {
  const source = useSource('useInbox()')
  const { client } = source
  const pages = usePages(client, 'inbox', options)
  const { items: listedItems, refresh } = pages
  useRefreshAtExpiry(listedItems, refresh)
  const visits = visitsOf(directoryOf(client))
  const visited = useSyncExternalStore(visits.subscribe, visits.getKnown, visits.getKnown)
  const home = useSelection(source, ({ threadId, interrupts, decisions }) => ({
    threadId,
    interrupts,
    decisions,
  }))

  const items = useMemo(
    () =>
      [...groupByThread(listedItems)].flatMap(([threadId, { threadTitle, listed }]) => {
        const atHome = threadId === home.threadId
        const open = correct(listed, atHome ? home : visited.get(threadId))
        const dispatch: Dispatch = atHome
          ? (command) => command(client.interrupts)
          : visits.dispatcher(client, threadId, open, refresh)
        return bind(open, dispatch).map((interrupt) => ({ threadId, threadTitle, interrupt }))
      }),
    [listedItems, home, visited, client, visits, refresh],
  )
  return { ...pages, items }
}
