import type { PrivateState } from '../agent.ts'
import type { Tables } from './tables.ts'

/** Only the run that holds the thread may write, so a late write cannot undo a newer run's, or a deletion. */
export function privateStateOf(tables: Tables, threadId: string, lease: string): PrivateState {
  return {
    async get() {
      const [row] = await tables.query<{ state: string }>(
        'SELECT state FROM holdpoint_agent_state WHERE thread_id = ?',
        [threadId],
      )
      return row && JSON.parse(row.state)
    },

    async set(value) {
      const json: string | undefined = JSON.stringify(value)
      await tables.transaction(async (locked) => {
        if ((await locked.thread(threadId))?.lease !== lease)
          throw new Error('This run has ended, so it can no longer change the private state.')
        await locked.query('DELETE FROM holdpoint_agent_state WHERE thread_id = ?', [threadId])
        if (json !== undefined)
          await locked.query('INSERT INTO holdpoint_agent_state (thread_id, state) VALUES (?, ?)', [
            threadId,
            json,
          ])
      })
    },
  }
}
