import { getHeapStatistics } from 'node:v8'
import type { ChatSnapshot } from '@holdpoint/client'
import { ThreadReplica } from '@holdpoint/client/internal'
import type { Tables, ThreadRow } from '../store/tables.ts'
import { Turns } from '../waiting.ts'
import { catchUp, type Folded, RecentFolds } from './folds.ts'

const largeFoldSize = 4 * 2 ** 20

/** The folds of recent threads, so that a request costs what is new in its thread and not the whole log. */
export class Replicas {
  readonly #tables: Tables
  // Large folds cost the most to make again, so they are kept apart, where small ones cannot push them out.
  readonly #small = new RecentFolds(32 * 2 ** 20)
  readonly #large = new RecentFolds(getHeapStatistics().heap_size_limit / 16)
  readonly #turns = new Turns()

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
    return this.#turns.take(thread.id, read)
  }

  has(threadId: string): boolean {
    return this.#small.has(threadId) || this.#large.has(threadId)
  }

  /** The fold is the caller's alone until it is put back, so a run may add events that are not stored yet. */
  async take(tables: Tables, { id, clearedSeq, lastSeq }: ThreadRow): Promise<Folded> {
    const kept = this.drop(id)
    const folded =
      kept?.clearedSeq === clearedSeq
        ? kept
        : { replica: new ThreadReplica(id), clearedSeq, seq: clearedSeq, size: 0 }
    await catchUp(tables, id, folded, lastSeq)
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
