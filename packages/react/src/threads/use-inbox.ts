import type { InboxItem } from '@holdpoint/client'
import { inboxOf, type InboxEntry, type InboxOutcome } from '@holdpoint/client/internal'
import { useEffect, useMemo, useSyncExternalStore } from 'react'
import { useSource } from '../source.ts'
import { useSelection } from '../use-selector.ts'
import { directoryOf, usePages, type PagedList, type PagedOptions } from './use-pages.ts'

export type { InboxEntry, InboxOutcome }

/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1
/** A timer can fire a little early, and the server's clock is known only to within a second. */
const EXPIRY_MARGIN_MS = 250

/** A listed card does not expire by itself, as a client's does, so the list is read again when one is due. */
function useRefreshAtExpiry(items: InboxItem[], refresh: () => Promise<void>, clockOffsetMs: number): void {
  useEffect(() => {
    const now = Date.now() + clockOffsetMs
    const delays = items
      .map(({ interrupt }) => Date.parse(interrupt.expiresAt ?? '') - now + EXPIRY_MARGIN_MS)
      .filter((delay) => delay > 0 && delay <= LONGEST_DELAY_MS)
    if (delays.length === 0) return undefined
    const timer = setTimeout(() => void refresh(), Math.min(...delays))
    return () => clearTimeout(timer)
  }, [items, refresh, clockOffsetMs])
}

/** The open interrupts of all the user's threads, each with commands that act on its own thread. */
export function useInbox(options?: PagedOptions): PagedList<InboxEntry> & {
  /** What became of the answers that were given here. Each stays until it is acknowledged. */
  outcomes: InboxOutcome[]
}
// A call takes the first signature and `ReturnType` the last, so a mock may leave out `outcomes`.
export function useInbox(options?: PagedOptions): PagedList<InboxEntry> & { outcomes?: InboxOutcome[] }
export function useInbox(options: PagedOptions = {}): PagedList<InboxEntry> & { outcomes: InboxOutcome[] } {
  // That type has no name of its own, so that an app which emits declarations can write it for a hook around this one.
  const source = useSource('useInbox()')
  const { client } = source
  const pages = usePages(client, 'inbox', options)
  const { items: listed, refresh } = pages
  const clockOffsetMs = useSelection(source, (snapshot) => snapshot.clockOffsetMs ?? 0)
  useRefreshAtExpiry(listed, refresh, clockOffsetMs)
  const inbox = inboxOf(directoryOf(client))
  const version = useSyncExternalStore(inbox.subscribe, inbox.getVersion, inbox.getVersion)
  useEffect(() => void inbox.catchUp({ home: client, listed, refresh }), [inbox, client, listed, refresh])
  const homeThread = useSelection(source, ({ interrupts, decisions }) => ({ interrupts, decisions }))
  const { items, outcomes } = useMemo(
    () => ({
      version,
      items: inbox.entries({ home: client, homeThread, listed, refresh }),
      outcomes: inbox.outcomes(),
    }),
    [inbox, version, client, homeThread, listed, refresh],
  )
  return { ...pages, items, outcomes }
}
