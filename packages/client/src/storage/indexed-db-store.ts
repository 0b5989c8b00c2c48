import { type DBSchema, type IDBPTransaction } from 'idb'
import { connector, patienceMs, timeout } from './indexed-db-connector.ts'
import { formatVersion, type Head, type LogStore, unwritten } from './store.ts'

interface Schema extends DBSchema {
  heads: { key: string; value: Head }
  pieces: { key: [threadId: string, index: number]; value: string }
}
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ['heads', 'pieces'], Mode>

/** The page decodes each reply in one task, so no reply may be large. */
const piecesPerReply = 16

const piecesOf = (threadId: string, from = 0, below = Infinity) =>
  IDBKeyRange.bound([threadId, from], [threadId, below], false, true)

export function indexedDbStore(name: string): LogStore {
  const connect = connector<Schema>(name, formatVersion, (database) => {
    // Version 2 only adds kinds of facts, so a database of version 1 stays as it is.
    if (database.objectStoreNames.length) return
    database.createObjectStore('heads', { keyPath: 'id' })
    database.createObjectStore('pieces')
  })

  /** Runs `work` whole or not at all, and rejects with the first cause of its failure. */
  async function transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
    durable = false,
  ): Promise<Result> {
    const database = await connect()
    const durability = durable ? 'strict' : 'relaxed'
    const transaction: Transaction<Mode> = database.transaction(['heads', 'pieces'], mode, { durability })
    let failure: unknown
    const abort = (cause: unknown) => {
      failure ??= transaction.error ?? cause
      try {
        transaction.abort()
      } catch {
        // The transaction has ended already.
      }
    }
    // Only the wait for its turn is limited: once it has begun, a slow disk is no failure.
    // Firefox reports an abort only when that turn has come, so the timer must reject by itself.
    const begun = new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(timeout()), patienceMs)
      void transaction
        .objectStore('heads')
        .getKey(unwritten)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer))
    })
    try {
      const [result] = await Promise.all([work(transaction), begun, transaction.done])
      return result
    } catch (cause) {
      abort(cause)
      throw failure
    }
  }

  return {
    head: (threadId) => transact('readonly', (transaction) => transaction.objectStore('heads').get(threadId)),
    heads: () => transact('readonly', (transaction) => transaction.objectStore('heads').getAll()),

    read: (threadId) =>
      transact('readonly', async (transaction) => {
        const head = await transaction.objectStore('heads').get(threadId)
        const pieces: string[] = []
        for (let from = 0; head && from < head.pieces; from += piecesPerReply) {
          const range = piecesOf(threadId, from, from + piecesPerReply)
          pieces.push(...(await transaction.objectStore('pieces').getAll(range)))
        }
        if (head && pieces.length !== head.pieces) throw new SyntaxError('A piece of the log is missing.')
        return { stamp: head?.stamp ?? unwritten, pieces }
      }),

    update: (threadId, decide, durable) =>
      transact(
        'readwrite',
        async (transaction) => {
          const [heads, pieces] = [transaction.objectStore('heads'), transaction.objectStore('pieces')]
          const change = decide(await heads.get(threadId))
          if (!change) return false
          const first = change.head.pieces - change.pieces.length
          await Promise.all([
            first === 0 && pieces.delete(piecesOf(threadId)),
            ...change.pieces.map((piece, index) => pieces.put(piece, [threadId, first + index])),
            heads.put(change.head),
          ])
          return true
        },
        durable,
      ),

    remove: (threadId) =>
      transact(
        'readwrite',
        async (transaction) => {
          const [heads, pieces] = [transaction.objectStore('heads'), transaction.objectStore('pieces')]
          await Promise.all(
            threadId === undefined
              ? [heads.clear(), pieces.clear()]
              : [heads.delete(threadId), pieces.delete(piecesOf(threadId))],
          )
        },
        true,
      ),
  }
}
