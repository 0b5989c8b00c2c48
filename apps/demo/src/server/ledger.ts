import Database from 'libsql'

export interface Posting {
  kind: 'refund' | 'credit' | 'return' | 'wire' | 'release' | 'payout' | 'reversal'
  reference: string
  /** In dollars. */
  amount: number | null
  note: string
  /** Names the business action, which is then posted once in its thread, whichever task tries. */
  key?: string
  /** The key of the posting that this one undoes. If that was never posted, neither is this. */
  reverses?: string
}

export interface LedgerEntry extends Omit<Posting, 'key' | 'reverses'> {
  id: number
  threadId: string
  at: string
}

/** What LangGraph hands a node. A task keeps its id when it is retried, but a new message makes new tasks. */
export interface Task {
  executionInfo?: { threadId?: string; taskId: string }
}

export interface Ledger {
  /** Posts at most once for each key, and once for each task. */
  post(task: Task, posting: Posting): Promise<void>
  /** What was posted under this key in the task's thread, and whether by an earlier attempt of this very task. */
  find(task: Task, key: string): (Pick<Posting, 'amount' | 'note'> & { bySameTask: boolean }) | undefined
  /** Newest first. */
  entries(): LedgerEntry[]
  close(): void
}

function idsOf({ executionInfo }: Task): { threadId: string; taskId: string } {
  const { threadId, taskId } = executionInfo ?? {}
  if (!threadId || !taskId) throw new Error('Only a task of a graph with a checkpointer may use the ledger.')
  return { threadId, taskId }
}

export function openLedger(path: string): Ledger {
  const database = new Database(path)
  database.exec(`
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (
      id INTEGER PRIMARY KEY,
      taskId TEXT NOT NULL UNIQUE,
      threadId TEXT NOT NULL,
      kind TEXT NOT NULL,
      reference TEXT NOT NULL,
      amount REAL,
      note TEXT NOT NULL,
      at TEXT NOT NULL
    )`)
  // The first release's table has no keys.
  if (database.prepare("SELECT 1 FROM pragma_table_info('entries') WHERE name = 'key'").all().length === 0) {
    database.exec(`
      ALTER TABLE entries ADD COLUMN key TEXT;
      CREATE UNIQUE INDEX entries_key ON entries (threadId, key)`)
  }
  database.exec('COMMIT')

  const insert = database.prepare(`
    INSERT INTO entries (taskId, threadId, key, kind, reference, amount, note, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO NOTHING`)
  const byKey = database.prepare('SELECT taskId, amount, note FROM entries WHERE threadId = ? AND key = ?')
  const newest = database.prepare(
    'SELECT id, kind, reference, amount, note, threadId, at FROM entries ORDER BY id DESC LIMIT 500',
  )

  function find(task: Task, key: string): ReturnType<Ledger['find']> {
    const { threadId, taskId } = idsOf(task)
    const [row] = byKey.all([threadId, key]) as (Posting & { taskId: string })[]
    return row && { amount: row.amount, note: row.note, bySameTask: row.taskId === taskId }
  }

  return {
    find,
    async post(task, { key = null, reverses, kind, reference, amount, note }) {
      const { threadId, taskId } = idsOf(task)
      if (reverses && !find(task, reverses)) return
      insert.run([taskId, threadId, key, kind, reference, amount, note, new Date().toISOString()])
    },
    entries: () => newest.all() as LedgerEntry[],
    close: () => database.close(),
  }
}
