import type { DraftStorage } from '../draft-storage.ts'

interface ThreadDrafts {
  /** A draft that was cleared stays as `undefined`, so that a slow read cannot bring it back. */
  values: Map<string, unknown>
  /** The drafts whose last write failed. */
  unsaved: Set<string>
  listeners: Set<() => void>
}

/**
 * What one user has typed and not sent, by thread and by name. The names and their values are part of the
 * stored format: give a draft a new name when its shape changes.
 */
export class Drafts {
  readonly #threads = new Map<string, ThreadDrafts>()
  readonly #storage: DraftStorage | undefined

  constructor(storage?: DraftStorage) {
    this.#storage = storage
    storage?.onRemove((threadId) => this.#forget(threadId))
  }

  get(threadId: string, name: string): unknown {
    return this.#threads.get(threadId)?.values.get(name)
  }

  /** `undefined` clears the draft. `stored` is what storage gets instead, such as a form less its passwords. */
  set(
    threadId: string,
    name: string,
    value: unknown,
    { stored }: { stored: unknown } = { stored: value },
  ): void {
    this.setUnstored(threadId, name, value)
    const thread = this.#open(threadId)
    this.#storage?.write(threadId, name, stored).then(
      () => thread.unsaved.delete(name) && notify(thread),
      () => {
        if (thread.values.get(name) === undefined) thread.unsaved.delete(name)
        else thread.unsaved.add(name)
        notify(thread)
      },
    )
  }

  /** For a name that means nothing after a reload, such as the progress of an upload. */
  setUnstored(threadId: string, name: string, value: unknown): void {
    const thread = this.#open(threadId)
    thread.values.set(name, value)
    notify(thread)
  }

  /** Whether storage refused something that a reload would now lose. */
  hasUnsaved(threadId: string): boolean {
    return Boolean(this.#threads.get(threadId)?.unsaved.size)
  }

  /** The first subscriber has the thread's stored drafts read. */
  subscribe(threadId: string, listener: () => void): () => void {
    const { listeners } = this.#open(threadId)
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  #open(threadId: string): ThreadDrafts {
    const known = this.#threads.get(threadId)
    if (known) return known
    const thread: ThreadDrafts = { values: new Map(), unsaved: new Set(), listeners: new Set() }
    this.#threads.set(threadId, thread)
    this.#storage?.read(threadId).then(
      (stored) => {
        thread.values = new Map([...stored, ...thread.values])
        notify(thread)
      },
      // The client reports a storage that cannot be opened, and the first write shows in `hasUnsaved`.
      () => {},
    )
    return thread
  }

  #forget(threadId: string | undefined): void {
    for (const [id, thread] of this.#threads) {
      if (threadId !== undefined && id !== threadId) continue
      thread.values.clear()
      thread.unsaved.clear()
      notify(thread)
    }
  }
}

function notify({ listeners }: ThreadDrafts): void {
  for (const listener of listeners) listener()
}
