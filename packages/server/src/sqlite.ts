import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as delay, setImmediate } from 'node:timers/promises'
import Libsql from 'libsql'
import type { ChangeListener, Database, Parameter, Query, Store, Transaction } from './store/database.ts'
import { migrate } from './store/migrations.ts'
import { coalesced } from './waiting.ts'

export interface SqliteStoreOptions {
  /** A file, which is made if it is missing, or `:memory:`. */
  path: string
}

interface Job {
  work(transaction: Transaction): Promise<unknown>
  resolve(result: unknown): void
  reject(error: unknown): void
}

const lockWaitMs = 5000
const longestLockPauseMs = 50
/** How often to look for commits of other servers on the same file. */
const changePollMs = 200

/** Keeps threads in one SQLite file. */
export function sqliteStore({ path }: SqliteStoreOptions): Store {
  return {
    async open(onChange) {
      if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true })
      const connection = new Libsql(path)
      try {
        await whenUnlocked(() =>
          connection.exec('PRAGMA busy_timeout = 0; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL'),
        )
        const database = sqliteDatabase(connection)
        await database.transaction(({ query }) => migrate(query))
        return watchingChanges(database, onChange)
      } catch (error) {
        connection.close()
        throw error
      }
    },
  }
}

/** SQLite's own wait for another connection's lock (`busy_timeout`) would block the event loop, so this one polls. */
async function whenUnlocked<Result>(attempt: () => Result): Promise<Awaited<Result>> {
  const deadline = performance.now() + lockWaitMs
  for (let pauseMs = 1; ; pauseMs = Math.min(pauseMs * 2, longestLockPauseMs)) {
    try {
      return await attempt()
    } catch (error) {
      const isLocked = String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY')
      if (!isLocked || performance.now() > deadline) throw error
    }
    await delay(pauseMs)
  }
}

/** SQLite has no notifications, but `data_version` changes with each commit of another connection. */
async function watchingChanges(database: Database, onChange: ChangeListener): Promise<Database> {
  const read = async () =>
    (await database.query<{ version: number }>('SELECT data_version AS version FROM pragma_data_version'))[0]!
      .version
  let known = await read()
  const poll = coalesced(async () => {
    const version = await read()
    if (version !== known) onChange()
    known = version
  })
  // A store that cannot be read is reported by the server's own periodic queries.
  const timer = setInterval(() => void poll().catch(() => {}), changePollMs).unref()
  return {
    ...database,
    close() {
      clearInterval(timer)
      return database.close()
    },
  }
}

function preparedQuery(connection: Libsql.Database): Query {
  const statements = new Map<string, Libsql.Statement>()
  return async <Row>(sql: string, parameters: Parameter[] = []) => {
    let statement = statements.get(sql)
    if (!statement) statements.set(sql, (statement = connection.prepare(sql)))
    if (/^SELECT|RETURNING/.test(sql)) return statement.all(parameters) as Row[]
    statement.run(parameters)
    return []
  }
}

/** The transactions of one turn of the event loop share a commit, and so one write to the disk. */
function sqliteDatabase(connection: Libsql.Database): Database {
  const query = preparedQuery(connection)
  const transaction: Transaction = { query, announce: async () => {} }
  const jobs: Job[] = []
  let committing: Promise<void> | undefined

  /** Returns what to tell the job's caller once the commit is done. */
  async function attempt(job: Job): Promise<() => void> {
    connection.exec('SAVEPOINT job')
    try {
      const result = await job.work(transaction)
      connection.exec('RELEASE job')
      return () => job.resolve(result)
    } catch (error) {
      // A full disk ends the whole transaction.
      if (!connection.inTransaction) throw error
      connection.exec('ROLLBACK TO job; RELEASE job')
      return () => job.reject(error)
    }
  }

  async function commit(group: Job[]): Promise<void> {
    try {
      const replies: (() => void)[] = []
      for (const job of group) replies.push(await attempt(job))
      connection.exec('COMMIT')
      for (const reply of replies) reply()
    } catch (error) {
      for (const job of group) job.reject(error)
      if (connection.inTransaction) connection.exec('ROLLBACK')
    }
  }

  /** Throws at once if another connection has the lock. Reads go on while this one waits for it. */
  function beginAndCommit(): Promise<void> {
    connection.exec('BEGIN IMMEDIATE')
    return (committing = commit(jobs.splice(0)).finally(() => (committing = undefined)))
  }

  const flush = coalesced(async () => {
    await setImmediate()
    if (jobs.length === 0) return
    await whenUnlocked(beginAndCommit).catch((error: unknown) => {
      for (const job of jobs.splice(0)) job.reject(error)
    })
  })

  let closed = false
  const checkOpen = () => {
    if (closed) throw new Error('The store is closed.')
  }
  const enqueue: Database['transaction'] = (work) =>
    new Promise((resolve, reject) => {
      checkOpen()
      jobs.push({ work, resolve, reject })
      void flush()
    })
  const queryAlone: Query = (sql, parameters) =>
    sql.startsWith('SELECT')
      ? whenUnlocked(async () => {
          // There is one connection, and nobody may read what it has not committed.
          while (committing) await committing
          checkOpen()
          return query(sql, parameters)
        })
      : enqueue(() => query(sql, parameters))
  return {
    forUpdate: '',
    skipLocked: '',
    jsonList: 'SELECT value FROM json_each(?)',
    now: "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
    query: queryAlone,
    priorityQuery: queryAlone,
    transaction: enqueue,
    async close() {
      closed = true
      await flush()
      connection.close()
    },
  }
}
