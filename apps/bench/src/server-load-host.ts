// The server's side of server-load.ts, in a process of its own so that its memory can be measured.
import { setTimeout as delay } from 'node:timers/promises'
import type { RunInput } from '@holdpoint/client'
import { createThreadServer } from '@holdpoint/server'
import { serve } from '@hono/node-server'

export interface HostSettings {
  db: string
  /** Events a second on each thread. */
  rate: number
  runSeconds: number
}

export interface HostUsage {
  heapMb: number
  rssMb: number
  cpuSeconds: number
}

const { db, rate, runSeconds } = JSON.parse(process.argv[2]!) as HostSettings

/** Each token is the time at which it fell due, so a server that falls behind pays for it in latency. */
async function* agent({ threadId, runId }: RunInput) {
  yield { type: 'TEXT_MESSAGE_START', messageId: runId }
  const start = Number(process.hrtime.bigint()) / 1e6
  for (let token = 1; token <= rate * runSeconds; token++) {
    const due = start + (token * 1000) / rate
    const wait = due - Number(process.hrtime.bigint()) / 1e6
    if (wait > 0) await delay(Math.ceil(wait))
    yield { type: 'TEXT_MESSAGE_CONTENT', messageId: runId, delta: `${Math.round(due)} ` }
  }
  yield { type: 'RUN_FINISHED', threadId, runId }
}

const store = db.startsWith('postgres')
  ? (await import('@holdpoint/server/postgres')).postgresStore({ url: db })
  : (await import('@holdpoint/server/sqlite')).sqliteStore({ path: db })
const server = createThreadServer({ agent, store, authenticate: () => ({ userId: 'bench' }) })
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send!(port))

process.on('disconnect', () => process.exit())
process.on('message', () => {
  gc!()
  const { heapUsed, rss } = process.memoryUsage()
  const { user, system } = process.cpuUsage()
  process.send!({
    heapMb: heapUsed / 1e6,
    rssMb: rss / 1e6,
    cpuSeconds: (user + system) / 1e6,
  } satisfies HostUsage)
})
