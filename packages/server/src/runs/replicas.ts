import { getHeapStatistics } from 'node:v8'
import type { ChatSnapshot } from '@holdpoint/client'
import { ThreadReplica } from '@holdpoint/client/internal'
import { remainderAfter } from '../store/entries.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'

/** A thread's log, folded from `clearedSeq` up to `seq`. */
export interface Folded {
  replica: ThreadReplica
  clearedSeq: number
  seq: number
  /** The length of the JSON that went in. */
  size: number
}

const maxThreads = 256
const largeFoldSize = 4 * 2 ** 20

/** The folds that were used last, up to a total size. The newest always stays, whatever its size. */
class RecentFolds {
  readonly #folds = new Map<string, Folded>()
  readonly #maxSize: number
  #size = 0

  constructor(maxSize: number) {
    this.#maxSize = maxSize
  }

  add(threadId: string, folded: Folded): void {
    this.#folds.set(threadId, folded)
    this.#size += folded.size
    for (const oldest of this.#folds.keys()) {
      if (oldest === threadId || (this.#folds.size <= maxThreads && this.#size <= this.#maxSize)) break
      this.remove(oldest)
    }
  }

  remove(threadId: string): Folded | undefined {
    const folded = this.#folds.get(threadId)
    this.#folds.delete(threadId)
    this.#size -= folded?.size ?? 0
    return folded
  }
}

/** The folds of recent threads, so that a request costs what is new in its thread and not the whole log. */
export class Replicas {
  readonly #tables: Tables
  // Large folds cost the most to make again, so they are kept apart, where small ones cannot push them out.
  readonly #small = new RecentFolds(32 * 2 ** 20)
  readonly #large = new RecentFolds(getHeapStatistics().heap_size_limit / 16)
  /** The last read of each thread that has one under way. */
  readonly #reads = new Map<string, Promise<unknown>>()

  constructor(tables: Tables) {
    this.#tables = tables
  }

  snapshot(thread: ThreadRow): Promise<ChatSnapshot> {
    return this.read(thread, (replica) => replica.snapshot())
  }

  /** Outside any transaction. Reads of one thread take turns, so that only the first folds its log. */
  async read<View>(thread: ThreadRow, view: (replica: ThreadReplica) => View): Promise<View> {
    const read = async () => {
      const folded = await this.take(this.#tables, thread)
      this.put(thread.id, folded)
      return view(folded.replica)
    }
    const mine = this.#reads.get(thread.id)?.then(read, read) ?? read()
    this.#reads.set(thread.id, mine)
    try {
      return await mine
    } finally {
      if (this.#reads.get(thread.id) === mine) this.#reads.delete(thread.id)
    }
  }

  /** The fold is the caller's alone until it is put back, so a run may add events that are not stored yet. */
  async take(tables: Tables, { id, clearedSeq, lastSeq }: ThreadRow): Promise<Folded> {
    const kept = this.drop(id)
    const folded =
      kept?.clearedSeq === clearedSeq
        ? kept
        : { replica: new ThreadReplica(id), clearedSeq, seq: clearedSeq, size: 0 }
    while (folded.seq < lastSeq) {
      const page = await tables.entries(id, folded.seq)
      if (page.length === 0) break
      folded.replica.add(page.map((entry) => JSON.parse(remainderAfter(folded.seq, entry).json)))
      for (const { json } of page) folded.size += json.length
      folded.seq = page.at(-1)!.seq
    }
    return folded
  }

  /** `folded` must hold exactly what is stored. */
  put(threadId: string, folded: Folded): void {
    this.drop(threadId)
    const recent = folded.size > largeFoldSize ? this.#large : this.#small
    recent.add(threadId, folded)
  }

  drop(threadId: string): Folded | undefined {
    return this.#small.remove(threadId) ?? this.#large.remove(threadId)
  }
}
