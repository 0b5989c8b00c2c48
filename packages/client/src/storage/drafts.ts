import type { DBSchema } from 'idb'
import type { DraftStorage } from '../draft-storage.ts'
import { connector } from './indexed-db-connector.ts'
import { storageError } from './store.ts'

export interface DraftStore extends Omit<DraftStorage, 'onRemove'> {
  /** Deletes the drafts of one thread, or of all. */
  remove(threadId?: string): Promise<void>
}

/** Goes up with any change to a row that older code would misread. */
const draftsVersion = 1

interface Schema extends DBSchema {
  drafts: { key: [threadId: string, name: string]; value: { threadId: string; name: string; value: unknown } }
}

// An array sorts after every string.
const draftsOf = (threadId: string) => IDBKeyRange.bound([threadId], [threadId, []])

/** A database apart from the threads', so that typing never waits behind a long log. */
export function indexedDbDrafts(databaseName: string): DraftStore {
  const connect = connector<Schema>(databaseName, draftsVersion, (database) => {
    database.createObjectStore('drafts', { keyPath: ['threadId', 'name'] })
  })
  return {
    async read(threadId) {
      const rows = await (await connect()).getAll('drafts', draftsOf(threadId))
      return rows.map(({ name, value }) => [name, value])
    },
    async write(threadId, name, value) {
      const database = await connect()
      if (value === undefined) await database.delete('drafts', [threadId, name])
      else await database.put('drafts', { threadId, name, value })
    },
    async remove(threadId) {
      const database = await connect()
      await (threadId === undefined
        ? database.clear('drafts')
        : database.delete('drafts', draftsOf(threadId)))
    },
  }
}

/** A storage that ends with the page needs no second copy of the drafts that the page holds. */
export const pageOnlyDrafts: DraftStore = {
  read: async () => [],
  write: async () => {},
  remove: async () => {},
}

/** Also gives the function that deletes a thread's drafts: the stored ones, and those that the page holds. */
export function draftStorage(store: DraftStore): DraftStorage & Pick<DraftStore, 'remove'> {
  const listeners = new Set<(threadId?: string) => void>()
  return {
    ...store,
    onRemove: (listener) => void listeners.add(listener),
    async remove(threadId) {
      for (const listener of listeners) listener(threadId)
      await store.remove(threadId).catch((cause) => Promise.reject(storageError(cause)))
    },
  }
}
