import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import Libsql from 'libsql'
import type { Database, Parameter, Query, Store, Transaction } from './store/database.ts'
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

/** Keeps threads in one SQLite file. */
export function sqliteStore({ path }: SqliteStoreOptions): Store {
  return {
    async open() {
      if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true })
      const connection = new Libsql(path)
      try {
        connection.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
        const database = sqliteDatabase(connection)
        await database.transaction(({ query }) => migrate(query))
        return database
      } catch (error) {
        connection.close()
        throw error
      }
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
      connection.exec('BEGIN IMMEDIATE')
      const replies: (() => void)[] = []
      for (const job of group) replies.push(await attempt(job))
      connection.exec('COMMIT')
      for (const reply of replies) reply()
    } catch (error) {
      for (const job of group) job.reject(error)
      if (connection.inTransaction) connection.exec('ROLLBACK')
    }
  }

  const flush = coalesced(async () => {
    await setImmediate()
    if (jobs.length > 0) await (committing = commit(jobs.splice(0)).finally(() => (committing = undefined)))
  })

  let closed = false
  const checkOpen = () => {
    if (closed) throw new Error('The store is closed.')
  }
  return {
    forUpdate: '',
    now: "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
    async query(sql, parameters) {
      // There is one connection, and nobody may read what it has not committed.
      while (committing) await committing
      checkOpen()
      return query(sql, parameters)
    },
    transaction: (work) =>
      new Promise((resolve, reject) => {
        checkOpen()
        jobs.push({ work, resolve, reject })
        flush().catch(reject)
      }),
    async close() {
      closed = true
      await flush()
      connection.close()
    },
  }
}
