import { isObject, messageOf } from '@holdpoint/client/internal'
import type { Database, Store } from '../store/database.ts'
import { UsageError } from './terminal.ts'

export const defaultDb = (): string => process.env.HOLDPOINT_DB || 'holdpoint.db'

export async function storeAt(db: string): Promise<Store> {
  if (/^postgres(ql)?:\/\//.test(db)) {
    const { postgresStore } = await import('../postgres.ts').catch((error: unknown) => {
      throw isObject(error) && error.code === 'ERR_MODULE_NOT_FOUND'
        ? new Error('PostgreSQL needs the pg package. Run: npm install pg')
        : error
    })
    return postgresStore({ url: db })
  }
  if (db.includes('://')) throw new UsageError('--db needs a file, or a URL that starts with postgres://.')
  return (await import('../sqlite.ts')).sqliteStore({ path: db })
}

export function openDatabase(store: Store, db: string): Promise<Database> {
  return store
    .open(() => {})
    .catch((cause: unknown) => {
      // A URL may hold a password.
      throw new Error(`Cannot open ${db.includes('://') ? 'the database' : db}: ${messageOf(cause)}`)
    })
}
