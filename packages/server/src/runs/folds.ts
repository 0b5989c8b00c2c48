import { setImmediate } from 'node:timers/promises'
import type { ThreadReplica } from '@holdpoint/client/internal'
import { remainderAfter } from '../store/entries.ts'
import type { Tables } from '../store/tables.ts'

/** A thread's log, folded up to `seq`. */
export interface Folded {
  replica: ThreadReplica
  /** Where the thread had last been deleted when the fold began. */
  clearedSeq: number
  seq: number
  /** The length of the JSON that went in. */
  size: number
  /** How many runs the thread had when its fold was last stored, or was last due to be. */
  storedRuns: number
}

/** Adds the log up to `endSeq`. It goes further only where deltas on both sides of `endSeq` are stored as one. */
export async function catchUp(
  tables: Tables,
  threadId: string,
  folded: Folded,
  endSeq: number,
  signal?: AbortSignal,
): Promise<void> {
  while (folded.seq < endSeq && !signal?.aborted) {
    const page = await tables.entries(threadId, folded.seq)
    if (page.length === 0) return
    for (const entry of page) {
      folded.replica.add([JSON.parse(remainderAfter(folded.seq, entry).json)])
      folded.size += entry.json.length
      folded.seq = entry.seq
      if (folded.seq >= endSeq) return
    }
    // SQLite answers without I/O, so a long log would keep the event loop to itself.
    await setImmediate()
  }
}

const maxThreads = 256

/** The folds that were used last, up to a total size. The newest always stays, whatever its size. */
export class RecentFolds {
  readonly #folds = new Map<string, Folded>()
  readonly #maxSize: number
  #size = 0

  constructor(maxSize: number) {
    this.#maxSize = maxSize
  }

  has(threadId: string): boolean {
    return this.#folds.has(threadId)
  }

  add(threadId: string, folded: Folded): void {
    this.remove(threadId)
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
