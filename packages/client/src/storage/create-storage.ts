import type { ChatStorage, StorageHost } from '../client/storage-port.ts'
import { remove, storedThreads } from './directory.ts'
import { Position } from './position.ts'
import type { LogStore } from './store.ts'
import { TabThread } from './tab-thread.ts'
import type { Tabs } from './tabs.ts'

export function createStorage(store: LogStore, tabs: Tabs): ChatStorage {
  // A client that disconnects and connects again still holds its thread, and maybe more than the store does.
  const positions = new WeakMap<StorageHost, Position>()
  return {
    threads: storedThreads(store, tabs),
    clear: () => remove(store, tabs),
    open(threadId, host) {
      const position = positions.get(host) ?? new Position()
      positions.set(host, position)
      return new TabThread(threadId, host, position, store, tabs)
    },
  }
}
