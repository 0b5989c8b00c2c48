import { getHeapStatistics } from 'node:v8'
import { catchUp, type Folded } from '../runs/folds.ts'
import type { Tables } from '../store/tables.ts'
import { coalesced } from '../waiting.ts'
import { loadFold, saveFold } from './rows.ts'

/** Fewer runs than this are folded in a few milliseconds. */
const leastRuns = 100
/** A fold is stored again once its thread has grown by this share, so all the writes are a multiple of the last. */
const growth = 1 / 16
/** Saving takes a second copy of the fold, which a thread that is large for the heap cannot afford. */
const maxFoldSize = getHeapStatistics().heap_size_limit / 32
/** A fold keeps the state before each run. Where those copies far outgrow the log, the log is the quicker to read. */
const maxSizePerLogByte = 4

const isDue = ({ replica, storedRuns }: Folded) =>
  replica.runCount - storedRuns >= Math.max(leastRuns, storedRuns * growth)

/** Stores the folds of long threads in the background, one at a time. */
export class FoldSaver {
  readonly #tables: Tables
  readonly #onError: (error: unknown) => void
  readonly #due = new Set<string>()
  readonly #closing = new AbortController()
  readonly #saveAll = coalesced(async () => {
    for (const threadId of this.#due) {
      this.#due.delete(threadId)
      if (!this.#closing.signal.aborted) await this.#save(threadId).catch(this.#onError)
    }
  })

  constructor(tables: Tables, onError: (error: unknown) => void) {
    this.#tables = tables
    this.#onError = onError
  }

  /** A save that fails or gives up is not tried again until the thread has grown as much once more, or is loaded anew. */
  saveIfDue(threadId: string, folded: Folded): void {
    if (!isDue(folded) || folded.size > maxFoldSize) return
    folded.storedRuns = folded.replica.runCount
    this.#due.add(threadId)
    void this.#saveAll()
  }

  /** Waits for the step under way. */
  async close(): Promise<void> {
    this.#closing.abort()
    await this.#saveAll()
  }

  /** It makes a fold of its own from the store, because the one that requests use changes while this one is written. */
  async #save(threadId: string): Promise<void> {
    const tables = this.#tables
    const { signal } = this.#closing
    const thread = (await tables.thread(threadId))!
    // The run is gone if it has been withdrawn, and has then logged nothing.
    const inFlight = thread.lease === null ? undefined : await tables.run(threadId, thread.runId!)
    const endSeq = Math.min(inFlight?.afterSeq ?? Infinity, thread.lastSeq)
    const folded = await loadFold(tables, thread)
    await catchUp(tables, threadId, folded, endSeq, signal)
    if (folded.seq === endSeq && isDue(folded))
      await saveFold(tables, threadId, folded, { maxSize: thread.bytes * maxSizePerLogByte, signal })
  }
}
