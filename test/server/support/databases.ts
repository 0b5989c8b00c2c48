// Also loaded by the server processes that the tests kill, so it must not import vitest.
import { postgresStore } from '@holdpoint/server/postgres'
import { sqliteStore } from '@holdpoint/server/sqlite'

export const isPostgres = (db: string) => db.startsWith('postgres')

export const storeAt = (db: string) =>
  isPostgres(db) ? postgresStore({ url: db }) : sqliteStore({ path: db })

/** Runs one statement on a connection of its own, whether or not a server has the database open. */
export async function runStatement(db: string, sql: string) {
  const database = await storeAt(db).open(() => {})
  await database.query(sql).finally(() => database.close())
}

/** LangGraph's own checkpointer for the same kind of database. */
export async function checkpointerAt(db: string) {
  if (isPostgres(db)) {
    const { PostgresSaver } = await import('@langchain/langgraph-checkpoint-postgres')
    const checkpointer = PostgresSaver.fromConnString(db)
    await checkpointer.setup()
    return { checkpointer, close: () => checkpointer.end() }
  }
  const { SqliteSaver } = await import('@langchain/langgraph-checkpoint-sqlite')
  const { default: Database } = await import('libsql')
  const database = new Database(`${db}.checkpoints`)
  return { checkpointer: new SqliteSaver(database), close: async () => void database.close() }
}
