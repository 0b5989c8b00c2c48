export type Parameter = string | number | null

/** Runs one statement, whose parameters are written `?`. */
export type Query = <Row>(sql: string, parameters?: Parameter[]) => Promise<Row[]>

export interface Transaction {
  query: Query
  /** Tells the other servers on this database, at commit, that a thread has changed. */
  announce(threadId: string): Promise<void>
}

/** What differs between SQLite and PostgreSQL. Every statement is written once, on top of this. */
export interface Database {
  query: Query
  /** Does not queue behind other queries and transactions, however many there are. It must wait for no lock. @internal */
  priorityQuery: Query
  /** `work` must wait for nothing but its own queries, because it holds locks. */
  transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>
  /** The clause that locks the selected rows. */
  forUpdate: string
  /** The clause that locks the selected rows, and leaves out those that are locked already. @internal */
  skipLocked: string
  /** A subquery for the strings in one parameter, which is a JSON array of any length. @internal */
  jsonList: string
  /** An expression for the database's clock, in milliseconds. Leases use it, so that servers need not agree on the time. */
  now: string
  close(): Promise<void>
}

/** Called with the id of a thread that another server has changed, or with no id if any thread may have changed. */
export type ChangeListener = (threadId?: string) => void

/** Made by `sqliteStore` or `postgresStore`. Its members are internal, and may change in any release. */
export interface Store {
  open(onChange: ChangeListener): Promise<Database>
}
