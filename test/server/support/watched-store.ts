import { storeAt } from './databases.ts'

/** A real store whose statements a test can see, and make fail. */
export function watchedStore(db: string) {
  let database
  const store = {
    statements: [] as string[],
    /** The statements of each transaction that has committed. Only those have changed what others can read. */
    committed: [] as string[][],
    transactions: 0,
    /** While true, everything fails. */
    isDown: false,
    /** The statements that fail. */
    refuses: undefined as RegExp | undefined,
    refused: 0,
    /** A transaction with such a statement commits, and then fails as if its connection had dropped. */
    losesReplyTo: undefined as RegExp | undefined,
    /** The length of the longest event that was read. */
    longestText: 0,
    hasReadFirstEvent: false,
    query: (sql: string) => database.query(sql),
    /** The first column of the first row. */
    value: async (sql: string) => Object.values((await database.query(sql))[0])[0],
    async open(onChange) {
      database = await storeAt(db).open(onChange)
      return {
        ...database,
        query: watched(database.query),
        priorityQuery: watched(database.priorityQuery),
        transaction,
      }
    },
  }

  const watched =
    (query, log = []) =>
    async (sql, parameters) => {
      if (store.isDown || store.refuses?.test(sql)) {
        store.refused++
        throw new Error('The store is down.')
      }
      store.statements.push(sql)
      log.push(sql)
      const rows = await query(sql, parameters)
      for (const { json = '' } of rows) store.longestText = Math.max(store.longestText, json?.length ?? 0)
      store.hasReadFirstEvent ||= rows.some(({ seq, json }) => seq === 1 && json)
      return rows
    }

  async function transaction(work) {
    const log = []
    store.transactions++
    const result = await database.transaction((real) => work({ ...real, query: watched(real.query, log) }))
    store.committed.push(log)
    if (log.some((sql) => store.losesReplyTo?.test(sql))) throw new Error('The connection dropped.')
    return result
  }
  return store
}
