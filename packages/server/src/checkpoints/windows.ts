import type { ChatSnapshot } from '@holdpoint/client'
import { ThreadReplica } from '@holdpoint/client/internal'
import { catchUp, type Folded, RecentFolds } from '../runs/folds.ts'
import type { Replicas } from '../runs/replicas.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'
import { Turns } from '../waiting.ts'
import { withCheckpoint } from './capture.ts'
import { rebuildCheckpoints } from './rebuild.ts'
import { lacksCheckpoints, lastCheckpoint, messagesBefore } from './rows.ts'

/** A stretch of a thread's log that starts at a run, and that folds to the same cards as the whole log does. */
export interface Window {
  afterSeq: number
  /** The JSON of the checkpoint that its first event must carry. */
  checkpoint: string
  folded: Folded
}

/** A thread below this size is folded whole, which the next run needs anyway. */
const smallThreadBytes = 2 ** 18

/** Reads the end of a thread, or a page of it, at a cost that does not depend on what came before. */
export class Windows {
  readonly #tables: Tables
  readonly #replicas: Replicas
  readonly #newest = new RecentFolds(32 * 2 ** 20)
  /** Reads of one thread take turns, so that only the first makes its checkpoints again. */
  readonly #turns = new Turns()

  constructor(tables: Tables, replicas: Replicas) {
    this.#tables = tables
    this.#replicas = replicas
  }

  /** The thread's status, its open interrupts, and its newest messages, which include those that cards stand beside. */
  current(thread: ThreadRow): Promise<Pick<ChatSnapshot, 'status' | 'interrupts' | 'wakesAt' | 'messages'>> {
    if (thread.bytes < smallThreadBytes || this.#replicas.has(thread.id))
      return this.#replicas.snapshot(thread)
    return this.#turns.take(thread.id, async () => {
      const folded = (await this.#keptFold(thread)) ?? (await this.#find(thread, thread.lastSeq, 1))?.folded
      if (!folded) return this.#replicas.snapshot(thread)
      this.#newest.add(thread.id, folded)
      return folded.replica.snapshot()
    })
  }

  /** The shortest window that ends at `endSeq` and shows at least `messages` messages, or none if that is the whole log. */
  find(thread: ThreadRow, endSeq: number, messages: number): Promise<Window | undefined> {
    return this.#turns.take(thread.id, () => this.#find(thread, endSeq, messages))
  }

  forget(threadId: string): void {
    this.#newest.remove(threadId)
  }

  async #keptFold({ id, clearedSeq, lastSeq }: ThreadRow): Promise<Folded | undefined> {
    const folded = this.#newest.remove(id)
    if (folded?.clearedSeq !== clearedSeq) return undefined
    await catchUp(this.#tables, id, folded, lastSeq)
    return folded.replica.needsOlder ? undefined : folded
  }

  async #find(
    thread: ThreadRow,
    endSeq: number,
    messages: number,
    mayRebuild = true,
  ): Promise<Window | undefined> {
    const tables = this.#tables
    const total = await messagesBefore(tables, thread.id, endSeq)
    // Each miss doubles the window, so all the misses together cost no more than the last try.
    for (let before = endSeq, wanted = messages; ; wanted = wanted * 2 + 1) {
      const row = await lastCheckpoint(tables, thread.id, before, Math.max(total - wanted, -1))
      const isDamaged = row !== undefined && row.json === undefined
      if (mayRebuild && (isDamaged || (await lacksCheckpoints(tables, thread, row?.afterSeq ?? 0, before)))) {
        await rebuildCheckpoints(tables, thread)
        return this.#find(thread, endSeq, messages, false)
      }
      if (!row) return undefined
      before = row.afterSeq
      if (row.json === undefined) continue
      const folded = await this.#fold(thread, row.afterSeq, row.json, endSeq)
      if (folded && !folded.replica.needsOlder && folded.replica.snapshot().messages.length >= messages)
        return { afterSeq: row.afterSeq, checkpoint: row.json, folded }
    }
  }

  /** Gives nothing if the thread has been deleted meanwhile. */
  async #fold(
    { id, clearedSeq }: ThreadRow,
    afterSeq: number,
    checkpoint: string,
    endSeq: number,
  ): Promise<Folded | undefined> {
    const opening = await this.#tables.entry(id, afterSeq + 1)
    if (opening?.type !== 'RUN_STARTED') return undefined
    const { json, seq } = withCheckpoint(opening, checkpoint)
    const folded = { replica: new ThreadReplica(id), clearedSeq, seq, size: json.length, storedRuns: 0 }
    folded.replica.add([JSON.parse(json)])
    await catchUp(this.#tables, id, folded, endSeq)
    return folded
  }
}
