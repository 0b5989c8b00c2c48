import { getHeapStatistics } from 'node:v8'
import type { ChatSnapshot } from '@holdpoint/client'
import type { ThreadReplica } from '@holdpoint/client/internal'
import type { Tables, ThreadRow } from '../store/tables.ts'
import type { FoldSaver } from '../stored-folds/fold-saver.ts'
import { loadFold } from '../stored-folds/rows.ts'
import { Turns } from '../waiting.ts'
import { catchUp, type Folded, RecentFolds } from './folds.ts'

const largeFoldSize = 4 * 2 ** 20

/** The folds of recent threads, so that a request costs what is new in its thread and not the whole log. */
export class Replicas {
  readonly #tables: Tables
  readonly #saver: Pick<FoldSaver, 'saveIfDue'> | undefined
  // Large folds cost the most to make again, so they are kept apart, where small ones cannot push them out.
  readonly #small = new RecentFolds(32 * 2 ** 20)
  readonly #large = new RecentFolds(getHeapStatistics().heap_size_limit / 16)
  readonly #turns = new Turns()

  constructor(tables: Tables, saver?: Pick<FoldSaver, 'saveIfDue'>) {
    this.#saver = saver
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
  async take(tables: Tables, thread: ThreadRow): Promise<Folded> {
    const kept = this.drop(thread.id)
    const folded = kept?.clearedSeq === thread.clearedSeq ? kept : await loadFold(tables, thread)
    await catchUp(tables, thread.id, folded, thread.lastSeq)
    return folded
  }

  /** `folded` must hold exactly what is stored. */
  put(threadId: string, folded: Folded): void {
    this.drop(threadId)
    const recent = folded.size > largeFoldSize ? this.#large : this.#small
    recent.add(threadId, folded)
    this.#saver?.saveIfDue(threadId, folded)
  }

  drop(threadId: string): Folded | undefined {
    return this.#small.remove(threadId) ?? this.#large.remove(threadId)
  }
}
