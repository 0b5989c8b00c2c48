import { type Entry, piecesAfter } from './store/entries.ts'
import type { Tables } from './store/tables.ts'
import { coalesced } from './waiting.ts'

const tailSize = 2 ** 16

/**
 * The end of one thread's log, shared by its subscribers in this process. Nothing is queued for anyone:
 * each subscriber has a cursor, and one that falls behind the tail reads from the store.
 */
export class Feed {
  /** Called whenever there may be more to read. */
  readonly listeners: Set<() => void> = new Set()
  /** Asks the store for what other servers have written. */
  readonly refresh: () => Promise<void>
  lastSeq = 0
  clearedSeq = 0
  readonly #tables: Tables
  readonly #threadId: string
  /** Every entry up to `lastSeq`, as far back as it goes. */
  #tail: Entry[] = []
  #size = 0

  constructor(tables: Tables, threadId: string) {
    this.#tables = tables
    this.#threadId = threadId
    this.refresh = coalesced(() => this.#refresh())
  }

  /** Takes entries that are stored. Returns false if some before them are missing. */
  publish(entries: Entry[]): boolean {
    const fresh = entries.filter(({ seq }) => seq > this.lastSeq)
    if (fresh.length === 0) return true
    if (fresh[0]!.seq !== this.lastSeq + 1) return false
    // The newest batch always stays, whatever its size.
    let dropped = 0
    while (this.#size > tailSize) this.#size -= this.#tail[dropped++]!.json.length
    this.#tail = this.#tail.slice(dropped).concat(fresh)
    for (const { json } of fresh) this.#size += json.length
    this.#advance(fresh.at(-1)!.seq)
    return true
  }

  /** The entries after `cursor`, one for each event. */
  async after(cursor: number): Promise<Entry[]> {
    const behind = this.lastSeq - cursor
    if (behind <= 0) return []
    return behind <= this.#tail.length ? this.#tail.slice(-behind) : this.#read(cursor)
  }

  async #read(cursor: number): Promise<Entry[]> {
    return (await this.#tables.entries(this.#threadId, cursor)).flatMap((entry) => piecesAfter(cursor, entry))
  }

  async #refresh(): Promise<void> {
    const thread = await this.#tables.thread(this.#threadId)
    if (!thread || (thread.lastSeq <= this.lastSeq && thread.clearedSeq === this.clearedSeq)) return
    const follows = this.lastSeq > 0 && thread.clearedSeq === this.clearedSeq
    if (follows) this.publish(await this.#read(this.lastSeq))
    if (follows && this.lastSeq >= thread.lastSeq) return
    this.#tail = []
    this.#size = 0
    this.clearedSeq = thread.clearedSeq
    this.#advance(Math.max(thread.lastSeq, this.lastSeq))
  }

  #advance(seq: number): void {
    this.lastSeq = seq
    for (const listener of this.listeners) listener()
  }
}

/** The feeds of the threads that have subscribers here. */
export class Feeds {
  readonly #feeds = new Map<string, Feed>()
  readonly #tables: Tables
  readonly #onError: (error: unknown) => void

  constructor(tables: Tables, onError: (error: unknown) => void) {
    this.#tables = tables
    this.#onError = onError
  }

  join(threadId: string, listener: () => void): Feed {
    let feed = this.#feeds.get(threadId)
    if (!feed) this.#feeds.set(threadId, (feed = new Feed(this.#tables, threadId)))
    feed.listeners.add(listener)
    return feed
  }

  leave(threadId: string, listener: () => void): void {
    const listeners = this.#feeds.get(threadId)?.listeners
    if (listeners?.delete(listener) && listeners.size === 0) this.#feeds.delete(threadId)
  }

  publish(threadId: string, entries: Entry[]): void {
    if (this.#feeds.get(threadId)?.publish(entries) === false) this.refresh(threadId)
  }

  /** Acts on the feed of one thread or, with no id, on every feed. */
  refresh(threadId?: string): void {
    const feeds = threadId === undefined ? this.#feeds.values() : [this.#feeds.get(threadId)]
    for (const feed of feeds) feed?.refresh().catch(this.#onError)
  }
}
