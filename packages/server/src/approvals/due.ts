// When the server must next look at a thread's pause by itself. Stored, so that it holds across restarts.
import type { Tables } from '../store/tables.ts'

/** With `Infinity`, nothing is due. */
export async function setDue({ query }: Tables, threadId: string, at: number): Promise<void> {
  if (at === Infinity) {
    await query('DELETE FROM holdpoint_due_pauses WHERE thread_id = ?', [threadId])
    return
  }
  await query(
    `INSERT INTO holdpoint_due_pauses (thread_id, due_at) VALUES (?, ?)
     ON CONFLICT (thread_id) DO UPDATE SET due_at = excluded.due_at`,
    [threadId, at],
  )
}

/** A thread with a run in flight, or asleep, stays due until that is over. */
export async function dueThreadIds({ query }: Tables, now: number): Promise<string[]> {
  const rows = await query<{ id: string }>(
    `SELECT id FROM holdpoint_due_pauses JOIN holdpoint_threads ON id = thread_id
     WHERE due_at <= ? AND lease IS NULL AND wakes_at IS NULL ORDER BY due_at LIMIT 100`,
    [now],
  )
  return rows.map(({ id }) => id)
}
