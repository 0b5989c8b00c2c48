import type { ChatStorage } from '../core/persistence.ts'
import { alongside } from './alongside.ts'
import { remove, storedThreads } from './directory.ts'
import { draftStorage, pageOnlyDrafts, type DraftStore } from './drafts.ts'
import type { StorageHost } from './host.ts'
import { StoredPersistence, type Opener } from './persistence.ts'
import { Position } from './position.ts'
import type { LogStore } from './store.ts'
import { TabThread } from './tab-thread.ts'
import type { Tabs } from './tabs.ts'

export function openerOf(store: LogStore, tabs: Tabs): Opener {
  // A client that disconnects and connects again still holds its thread, and maybe more than the store does.
  const positions = new WeakMap<StorageHost, Position>()
  return (threadId, host) => {
    const position = positions.get(host) ?? new Position()
    positions.set(host, position)
    return new TabThread(threadId, host, position, store, tabs)
  }
}

export function createStorage(
  store: LogStore,
  tabs: Tabs,
  draftStore: DraftStore = pageOnlyDrafts,
): ChatStorage {
  const open = openerOf(store, tabs)
  const drafts = draftStorage(draftStore)
  const stored = storedThreads(store, tabs)
  const threads = {
    ...stored,
    delete: (threadId: string) => stored.delete(threadId).then(() => drafts.remove(threadId)),
  }
  return {
    threads,
    drafts,
    clear: () => remove(store, tabs).then(() => drafts.remove()),
    attach: (client) => new StoredPersistence(client, open),
    alongside: alongside(threads),
  }
}
