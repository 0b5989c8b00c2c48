import { randomUUID } from 'node:crypto'
import pg from 'pg'
import type { ChangeListener, Database, Parameter, Query, Store } from './store/database.ts'
import { migrate } from './store/migrations.ts'

export interface PostgresStoreOptions {
  url: string
  /** The size of the pool. Two more connections listen to the other servers and renew leases. Default: 10. */
  connections?: number
}

const channel = 'holdpoint'
const connectionTimeoutMillis = 10_000
const relistenMs = 1000

// Sequence numbers and times are BIGINT, and far below 2^53.
const types = new pg.TypeOverrides()
types.setTypeParser(pg.types.builtins.INT8, Number)

/** Keeps threads in PostgreSQL, which any number of servers may share. */
export function postgresStore({ url, connections = 10 }: PostgresStoreOptions): Store {
  return {
    async open(onChange) {
      const database = postgresDatabase(url, connections, onChange)
      try {
        await database.transaction(async ({ query }) => {
          await query("SELECT pg_advisory_xact_lock(hashtext('holdpoint_migrations'))")
          await migrate(query)
        })
        return database
      } catch (error) {
        await database.close()
        throw error
      }
    },
  }
}

function queryOn(client: pg.Pool | pg.PoolClient): Query {
  return async <Row>(sql: string, parameters?: Parameter[]) => {
    let position = 0
    const { rows } = await client.query(
      sql.replaceAll('?', () => `$${++position}`),
      parameters,
    )
    return rows as Row[]
  }
}

function openPool(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, max, types, connectionTimeoutMillis, keepAlive: true })
  // A lost connection fails the query that is using it. Without these listeners it would end the process too.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
}

function postgresDatabase(url: string, max: number, onChange: ChangeListener): Database {
  const pool = openPool(url, max)
  const priorityPool = openPool(url, 1)
  const self = randomUUID()
  const stopListening = listen(url, (payload) => {
    if (!payload?.startsWith(self)) onChange(payload?.slice(self.length))
  })

  return {
    forUpdate: 'FOR UPDATE',
    skipLocked: 'FOR UPDATE SKIP LOCKED',
    jsonList: 'SELECT json_array_elements_text(CAST(? AS JSON))',
    now: 'CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)',
    query: queryOn(pool),
    priorityQuery: queryOn(priorityPool),
    async transaction(work) {
      const client = await pool.connect()
      const query = queryOn(client)
      let broken = false
      try {
        // The time-out frees the row locks of a server that froze or lost its network.
        await client.query(
          "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'",
        )
        const result = await work({
          query,
          async announce(threadId) {
            await query('SELECT pg_notify(?, ?)', [channel, self + threadId])
          },
        })
        await client.query('COMMIT')
        return result
      } catch (error) {
        await client.query('ROLLBACK').catch(() => (broken = true))
        throw error
      } finally {
        client.release(broken)
      }
    },
    async close() {
      await Promise.all([stopListening(), pool.end(), priorityPool.end()])
    },
  }
}

/** Calls `onNotification` with each notification, and with none after each new connection. Returns the way to stop. */
function listen(url: string, onNotification: (payload?: string) => void): () => Promise<void> {
  let client: pg.Client
  let retry: NodeJS.Timeout | undefined
  let stopped = false

  function connect(): void {
    const own = (client = new pg.Client({ connectionString: url, connectionTimeoutMillis, keepAlive: true }))
    let lost = false
    const reconnect = () => {
      if (lost || stopped) return
      lost = true
      own.end().catch(() => {})
      retry = setTimeout(connect, relistenMs)
    }
    own.on('error', reconnect).on('end', reconnect)
    own.on('notification', ({ payload }) => onNotification(payload))
    own
      .connect()
      .then(() => own.query(`LISTEN ${channel}`))
      .then(() => onNotification(), reconnect)
  }

  connect()
  return async () => {
    stopped = true
    clearTimeout(retry)
    await client.end().catch(() => {})
  }
}
