import { existsSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { parseArgs } from 'node:util'
import { isObject } from '@holdpoint/client/internal'
import { decisionPage } from '../audit/decisions.ts'
import { fillAuditTrail } from '../audit/threads.ts'
import { maxPageSize } from '../cursors.ts'
import { Refusal } from '../errors.ts'
import type { DecisionRecord } from '../options.ts'
import { Replicas } from '../runs/replicas.ts'
import { Tables } from '../store/tables.ts'
import { defaultDb, openDatabase, storeAt } from './database.ts'
import { csvHeader, csvRow } from './decisions-csv.ts'
import { plain, UsageError } from './terminal.ts'

const flags = {
  db: { type: 'string' },
  format: { type: 'string', default: 'jsonl' },
  from: { type: 'string' },
  to: { type: 'string' },
} as const

const jsonLine = (record: DecisionRecord) => `${plain(JSON.stringify(record))}\n`

export async function decisions(args: string[]): Promise<void> {
  const { db = defaultDb(), format, from, to } = parseArgs({ args, options: flags }).values
  if (format !== 'jsonl' && format !== 'csv') throw new UsageError('--format needs jsonl or csv.')
  // Opening would make the file, and an empty trail would hide the mistake.
  if (!db.includes('://') && !existsSync(db)) throw new Error(`There is no database at ${db}.`)
  const database = await openDatabase(await storeAt(db), db)
  const tables = new Tables(database)

  async function* text(): AsyncGenerator<string> {
    let cursor: string | undefined
    do {
      const { items, next } = await decisionPage(tables, { from, to, cursor, limit: maxPageSize })
      if (format === 'csv' && !cursor) yield csvHeader
      yield items.map(format === 'csv' ? csvRow : jsonLine).join('')
      cursor = next
    } while (cursor)
  }

  try {
    await fillAuditTrail(tables, new Replicas(tables))
    await pipeline(text, process.stdout, { end: false })
  } catch (error) {
    if (error instanceof Refusal) throw new UsageError(`--${error.message}`)
    // A reader such as `head` may close the pipe early.
    if (!isObject(error) || error.code !== 'EPIPE') throw error
  } finally {
    await database.close()
  }
}
