import type { ChatStorage } from '../core/persistence.ts'
import { ChatError } from '../errors.ts'
import { browserTabs } from './browser-tabs.ts'
import { createStorage } from './create-storage.ts'
import { indexedDbDrafts } from './drafts.ts'
import { indexedDbStore } from './indexed-db-store.ts'
import { memoryStore } from './memory-store.ts'
import { memoryTabs } from './memory-tabs.ts'
import { formatVersion } from './store.ts'

export interface IndexedDbStorageOptions {
  /** Keeps one user's threads apart from another's in the same browser. Give it the user's id. */
  namespace: string
}

/** Keeps threads in IndexedDB and shares them between tabs. It touches nothing until it is used. */
export function indexedDbStorage(options: IndexedDbStorageOptions): ChatStorage {
  const namespace: unknown = options?.namespace
  if (typeof namespace !== 'string' || namespace === '') {
    throw new ChatError('storage', 'indexedDbStorage needs a namespace, such as the id of the user.')
  }
  // On a server every read and write fails, and is reported like any other failure of the store.
  const inBrowser = 'indexedDB' in globalThis && 'BroadcastChannel' in globalThis
  const tabs = inBrowser ? browserTabs(`holdpoint/${formatVersion}:${namespace}`) : memoryTabs()
  return createStorage(
    indexedDbStore(`holdpoint:${namespace}`),
    tabs,
    indexedDbDrafts(`holdpoint-drafts:${namespace}`),
  )
}

/** Keeps threads for as long as it is itself kept. Clients that share one behave like tabs. */
export function memoryStorage(): ChatStorage {
  return createStorage(memoryStore(), memoryTabs())
}
