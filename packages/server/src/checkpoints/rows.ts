// Checkpoints are columns of `holdpoint_runs`, so they are written with a run's end and deleted with its thread.
import { createHash } from 'node:crypto'
import { cancelledEarly, type Tables, type ThreadRow } from '../store/tables.ts'
import type { RunCheckpoint } from './capture.ts'

/** Raise it when a checkpoint must hold more, or the fold reads one differently. Old ones are then made again. */
const version = 1

export interface CheckpointRow {
  afterSeq: number
  /** Absent if the row is damaged. */
  json: string | undefined
}

const checksumOf = (runId: string, json: string) =>
  createHash('sha256').update(`${runId}\n${json}`).digest('base64url').slice(0, 16)

/** Skips a run whose row is locked: its thread is being deleted, or the next reader makes the checkpoint again. */
export async function saveCheckpoint(
  tables: Tables,
  threadId: string,
  { runId, messages, json }: RunCheckpoint,
): Promise<void> {
  await tables.query(
    `UPDATE holdpoint_runs SET checkpoint_version = ?, checkpoint_messages = ?, checkpoint = ?, checkpoint_sum = ?
     WHERE thread_id = ? AND id IN (SELECT id FROM holdpoint_runs WHERE thread_id = ? AND id = ? ${tables.skipLocked})`,
    [
      version,
      messages ?? null,
      json ?? null,
      json ? checksumOf(runId, json) : null,
      threadId,
      threadId,
      runId,
    ],
  )
}

/** The length of the transcript before the last run that starts by `endSeq`. */
export async function messagesBefore(tables: Tables, threadId: string, endSeq: number): Promise<number> {
  const [row] = await tables.query<{ messages: number }>(
    `SELECT checkpoint_messages AS messages FROM holdpoint_runs
     WHERE thread_id = ? AND after_seq <= ? AND checkpoint_messages IS NOT NULL ORDER BY after_seq DESC LIMIT 1`,
    [threadId, endSeq],
  )
  return row?.messages ?? 0
}

/** The last checkpoint before `endSeq` that has at most `messages` messages before it. */
export async function lastCheckpoint(
  tables: Tables,
  threadId: string,
  endSeq: number,
  messages: number,
): Promise<CheckpointRow | undefined> {
  const [row] = await tables.query<{
    runId: string
    afterSeq: number
    json: string
    sum: string
    version: number
  }>(
    `SELECT id AS "runId", after_seq AS "afterSeq", checkpoint AS json, checkpoint_sum AS sum, checkpoint_version AS version
     FROM holdpoint_runs WHERE thread_id = ? AND after_seq < ? AND checkpoint_sum IS NOT NULL AND checkpoint_messages <= ?
     ORDER BY after_seq DESC LIMIT 1`,
    [threadId, endSeq, messages],
  )
  const isWhole = row?.version === version && row.sum === checksumOf(row.runId, row.json)
  return row && { afterSeq: row.afterSeq, json: isWhole ? row.json : undefined }
}

/** Whether a run between the two positions has ended without being given a checkpoint of this version, or none. */
export async function lacksCheckpoints(
  tables: Tables,
  thread: ThreadRow,
  fromSeq: number,
  endSeq: number,
): Promise<boolean> {
  const rows = await tables.query(
    `SELECT 1 FROM holdpoint_runs WHERE thread_id = ? AND after_seq >= ? AND after_seq < ?
     AND COALESCE(checkpoint_version, 0) <> ? AND id <> ? AND fingerprint <> ? LIMIT 1`,
    [thread.id, fromSeq, endSeq, version, thread.lease === null ? '' : thread.runId, cancelledEarly],
  )
  return rows.length > 0
}
