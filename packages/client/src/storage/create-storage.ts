import type { ChatStorage } from '../client/storage-port.ts'
import { remove, storedThreads } from './directory.ts'
import type { LogStore } from './store.ts'
import { TabThread } from './tab-thread.ts'
import type { Tabs } from './tabs.ts'

export function createStorage(store: LogStore, tabs: Tabs): ChatStorage {
  return {
    threads: storedThreads(store, tabs),
    clear: () => remove(store, tabs),
    open: (threadId, host) => new TabThread(threadId, host, store, tabs),
  }
}
