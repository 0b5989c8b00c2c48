import { coalesced } from '../waiting.ts'
import { endsRun, joinedStretches } from './entries.ts'
import type { Tables } from './tables.ts'

interface RunKey {
  threadId: string
  id: string
}

/**
 * Joins the deltas of finished runs, one page of the log in each transaction. A step locks the run's row and not the
 * thread's, so the thread takes its next run meanwhile. That row also holds how far the work has got, so any server
 * can finish what another began.
 */
export class Compactor {
  /** Resolves when no run is left to compact, or after `close`. */
  readonly run: () => Promise<void> = coalesced(() => this.#run())
  readonly #tables: Tables
  #closed = false

  constructor(tables: Tables) {
    this.#tables = tables
  }

  /** Waits for the step under way. */
  async close(): Promise<void> {
    this.#closed = true
    await this.run()
  }

  /** Runs take turns, so that a long one does not hold up the others. */
  async #run(): Promise<void> {
    for (let progressed = true; progressed && !this.#closed;) {
      progressed = false
      const runs = await this.#tables.query<RunKey>(
        'SELECT thread_id AS "threadId", id FROM holdpoint_runs WHERE compact_after IS NOT NULL LIMIT 100',
      )
      for (const run of runs) {
        if (this.#closed) return
        if (await this.#tables.transaction((tables) => compactPage(tables, run))) progressed = true
      }
    }
  }
}

/** Returns false if another server has the run, or has finished it. */
async function compactPage(tables: Tables, { threadId, id }: RunKey): Promise<boolean> {
  const [run] = await tables.query<{ afterSeq: number }>(
    `SELECT compact_after AS "afterSeq" FROM holdpoint_runs
     WHERE thread_id = ? AND id = ? AND compact_after IS NOT NULL ${tables.skipLocked}`,
    [threadId, id],
  )
  if (!run) return false
  const page = await tables.entries(threadId, run.afterSeq)
  const end = page.findIndex(endsRun)
  const joined = joinedStretches(end < 0 ? page : page.slice(0, end))
  for (const { firstSeq, seq } of joined) {
    await tables.query('DELETE FROM holdpoint_events WHERE thread_id = ? AND seq BETWEEN ? AND ?', [
      threadId,
      firstSeq,
      seq,
    ])
  }
  await tables.insertEntries(threadId, joined)
  await tables.markForCompaction({ threadId, id }, end < 0 ? (page.at(-1)?.seq ?? null) : null)
  return true
}
