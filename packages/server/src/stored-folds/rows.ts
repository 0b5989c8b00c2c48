// A stored fold is a thread's fold at one point between runs, in rows of `holdpoint_folds`. It is a cache of the log.
import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { ThreadReplica } from '@holdpoint/client/internal'
import type { Folded } from '../runs/folds.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'
import { GraphReader, outlineOf, writeGraph } from './object-graph.ts'

/**
 * Other code may draw other conclusions from the same log, so it makes its own folds. This is a digest of the client's
 * `json`, `log` and `thread` folders, and a test keeps it current.
 */
const foldSource = 'd14e4015e7ee'

const checksumOf = (before: string, text: string) =>
  createHash('sha256').update(before).update(text).digest('base64url').slice(0, 16)

const version = `${foldSource} ${checksumOf('', outlineOf(new ThreadReplica('').foldState()))}`

/** Each piece's checksum covers the one before, and so the piece's place, its thread and its point in the log. */
const firstChecksum = (threadId: string, seq: number) => JSON.stringify([version, threadId, seq])

/** The fold that is stored for the thread or, if there is none that is whole and of this version, an empty one. */
export async function loadFold(tables: Tables, thread: ThreadRow): Promise<Folded> {
  const { id, clearedSeq } = thread
  return (
    (await restore(tables, thread)) ?? {
      replica: new ThreadReplica(id),
      clearedSeq,
      seq: clearedSeq,
      size: 0,
      storedRuns: 0,
    }
  )
}

async function restore(tables: Tables, { id, clearedSeq, lastSeq }: ThreadRow): Promise<Folded | undefined> {
  if (lastSeq === clearedSeq) return undefined
  const [last] = await tables.query<{ seq: number }>(
    `SELECT seq FROM holdpoint_folds WHERE thread_id = ? AND seq > ? AND seq <= ? AND is_last = 1 AND version = ?
     ORDER BY seq DESC LIMIT 1`,
    [id, clearedSeq, lastSeq, version],
  )
  if (!last) return undefined
  const { seq } = last
  const replica = new ThreadReplica(id)
  const reader = new GraphReader(replica.foldState())
  let [checksum, size] = [firstChecksum(id, seq), 0]
  for (let piece = 0, isLast = false; !isLast; piece++, await setImmediate()) {
    const [row] = await tables.query<{ data: string; checksum: string; isLast: number }>(
      'SELECT data, checksum, is_last AS "isLast" FROM holdpoint_folds WHERE thread_id = ? AND seq = ? AND piece = ?',
      [id, seq, piece],
    )
    isLast = row?.isLast === 1
    checksum = checksumOf(`${checksum} ${isLast}`, String(row?.data))
    if (row?.checksum !== checksum) return undefined
    reader.add(row.data)
    size += row.data.length
  }
  replica.markRestored()
  return { replica, clearedSeq, seq, size, storedRuns: replica.runCount }
}

/**
 * Stores a fold that nobody else holds and that no snapshot was taken of. Each piece has its own transaction, so
 * that the thread's runs go on meanwhile, and the last one removes the fold that was stored before.
 * It gives up at `maxSize` characters, or once `signal` aborts.
 */
export async function saveFold(
  tables: Tables,
  threadId: string,
  { replica, clearedSeq, seq }: Folded,
  { maxSize, signal }: { maxSize: number; signal: AbortSignal },
): Promise<void> {
  const pieces = writeGraph(replica.foldState())
  let [checksum, size] = [firstChecksum(threadId, seq), 0]
  for (let piece = 0, next = pieces.next(); !next.done && !signal.aborted; piece++) {
    const data = next.value
    if ((size += data.length) > maxSize) {
      await tables.query('DELETE FROM holdpoint_folds WHERE thread_id = ? AND seq = ?', [threadId, seq])
      return
    }
    next = pieces.next()
    const isLast = Boolean(next.done)
    checksum = checksumOf(`${checksum} ${isLast}`, data)
    const isKept = await tables.transaction(async (locked) => {
      const thread = await locked.thread(threadId)
      // Nothing of a deleted thread may come back.
      if (thread?.clearedSeq !== clearedSeq) return false
      await locked.query(
        `INSERT INTO holdpoint_folds (thread_id, seq, piece, is_last, version, checksum, data) VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (thread_id, seq, piece) DO UPDATE
         SET is_last = excluded.is_last, version = excluded.version, checksum = excluded.checksum, data = excluded.data`,
        [threadId, seq, piece, Number(isLast), version, checksum, data],
      )
      // Another server may be storing a later fold, which must stay.
      if (isLast)
        await locked.query(
          'DELETE FROM holdpoint_folds WHERE thread_id = ? AND (seq < ? OR seq > ? OR (seq = ? AND piece > ?))',
          [threadId, seq, thread.lastSeq, seq, piece],
        )
      return true
    })
    if (!isKept) return
  }
}
