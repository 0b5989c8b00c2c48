import type { StorageHost } from './host.ts'
import { type LogStore, storageError, unwritten } from './store.ts'
import type { TabMessage } from './tabs.ts'

/** How one tab reaches its client, the store and the other tabs, for one thread. */
export interface Link {
  threadId: string
  host: StorageHost
  store: LogStore
  closed: AbortSignal
  post(message: TabMessage): void
  drain(): Promise<void>
}

/** Where a client's copy of a log stands. Copies with the same stamp hold the same thread. */
export class Position {
  stamp: string = unwritten
  /** The stamp of the stored log, as far as this tab knows. Unknown until it could be read. */
  saved: string | undefined
  /** The last failure was of a store that did not answer, which may only be slow. */
  timedOut = false
  #failing = false

  /** Whether the store lacks some of what the client holds. */
  get ahead(): boolean {
    return this.stamp !== (this.saved ?? unwritten)
  }

  /** Reports a failure, unless nothing has been stored since the last one. */
  failed(host: StorageHost, cause: unknown): void {
    if (!this.#failing) host.fail(storageError(cause))
    this.#failing = true
    this.timedOut = cause instanceof Error && cause.name === 'TimeoutError'
  }

  stored(stamp: string): void {
    this.saved = stamp
    this.#failing = false
  }
}
