import { type DBSchema, type IDBPDatabase, openDB } from 'idb'

/** IndexedDB waits for ever on a database that another tab holds. A chat cannot. */
export const patienceMs = 4000

export const timeout = (): DOMException => new DOMException('IndexedDB did not answer.', 'TimeoutError')

/** Opens the database on first use, and again after the browser or another tab has closed it. */
export function connector<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  type Database = IDBPDatabase<Schema>
  let connection: Promise<Database> | undefined
  function forget() {
    connection = undefined
  }

  function open(resolve: (database: Database) => void, reject: (cause: unknown) => void) {
    const opening = openDB<Schema>(name, version, {
      upgrade,
      blocking(_current, _next, event) {
        ;(event.target as IDBDatabase).close()
        forget()
      },
      terminated: forget,
    })
    // While a request that timed out is still in line, callers get its rejection at once.
    const timer = setTimeout(() => reject(timeout()), patienceMs)
    void opening
      .then(
        (database) => {
          connection = Promise.resolve(database)
          resolve(database)
        },
        (cause) => {
          forget()
          reject(cause)
        },
      )
      .finally(() => clearTimeout(timer))
  }

  return () => (connection ??= new Promise(open))
}
