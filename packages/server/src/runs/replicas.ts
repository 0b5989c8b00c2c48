import type { ChatSnapshot } from '@holdpoint/client'
import { ThreadReplica } from '@holdpoint/client/internal'
import { remainderAfter } from '../store/entries.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'

/** A thread's log, folded up to `seq`. */
export interface Folded {
  replica: ThreadReplica
  seq: number
  /** The length of the JSON that went in. */
  size: number
}

const maxThreads = 256
const maxSize = 32 * 2 ** 20

/** The folds of recent threads, so that a request costs what is new in its thread and not the whole log. */
export class Replicas {
  readonly #recent = new Map<string, Folded>()
  #size = 0

  /** The fold is the caller's alone until it is put back, so a run may add events that are not stored yet. */
  async take(tables: Tables, { id, clearedSeq, lastSeq }: ThreadRow): Promise<Folded> {
    const kept = this.drop(id)
    const folded =
      kept && kept.seq >= clearedSeq ? kept : { replica: new ThreadReplica(id), seq: clearedSeq, size: 0 }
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
    this.#recent.set(threadId, folded)
    this.#size += folded.size
    for (const oldest of this.#recent.keys()) {
      if (oldest === threadId || (this.#recent.size <= maxThreads && this.#size <= maxSize)) break
      this.drop(oldest)
    }
  }

  drop(threadId: string): Folded | undefined {
    const folded = this.#recent.get(threadId)
    this.#recent.delete(threadId)
    this.#size -= folded?.size ?? 0
    return folded
  }

  async snapshot(tables: Tables, thread: ThreadRow): Promise<ChatSnapshot> {
    const folded = await this.take(tables, thread)
    this.put(thread.id, folded)
    return folded.replica.snapshot(Date.now())
  }
}
