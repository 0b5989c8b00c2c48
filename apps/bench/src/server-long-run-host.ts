// The server's side of server-long-run.ts, in a process of its own so that its stalls show in the other's clock.
import { setTimeout as delay } from 'node:timers/promises'
import type { RunInput } from '@holdpoint/client'
import { createThreadServer } from '@holdpoint/server'
import { postgresStore } from '@holdpoint/server/postgres'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { serve } from '@hono/node-server'

const { db, tokens } = JSON.parse(process.argv[2]!) as { db: string; tokens: number }
const store = db.startsWith('postgres') ? postgresStore({ url: db }) : sqliteStore({ path: db })
const database = await store.open(() => {})
let longRunIsCompacted = false

/** The other runs go on until the long one has ended and its deltas are joined. */
async function watchLongRun(): Promise<void> {
  const unfinished = `SELECT 1 FROM holdpoint_threads WHERE id = 'long' AND lease IS NOT NULL
    UNION ALL SELECT 1 FROM holdpoint_runs WHERE thread_id = 'long' AND compact_after IS NOT NULL`
  while ((await database.query(unfinished)).length > 0) await delay(200)
  longRunIsCompacted = true
}

async function* agent({ threadId, runId }: RunInput) {
  const token = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'word ' }
  if (threadId === 'long') {
    void watchLongRun()
    for (let count = 0; count < tokens; count++) yield token
  } else {
    for (; !longRunIsCompacted; await delay(500)) yield token
  }
  yield { type: 'RUN_FINISHED', threadId, runId }
}

const server = createThreadServer({ agent, store, authenticate: () => ({ userId: 'bench' }) })
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send!(port))
process.on('disconnect', () => process.exit())
