import Database from 'libsql'

export interface Posting {
  kind: 'refund' | 'credit' | 'return' | 'release' | 'payout' | 'reversal'
  reference: string
  /** In dollars. */
  amount: number | null
  note: string
}

export interface LedgerEntry extends Posting {
  id: number
  threadId: string
  at: string
}

/** What LangGraph hands a node. A task keeps its id when it is run again after a crash. */
export interface Task {
  executionInfo?: { threadId?: string; taskId: string }
}

export interface Ledger {
  /** Posts once for each task, however often the task runs. */
  post(task: Task, posting: Posting): Promise<void>
  /** Newest first. */
  entries(): LedgerEntry[]
  close(): void
}

export function openLedger(path: string): Ledger {
  const database = new Database(path)
  database.exec(`
    PRAGMA busy_timeout = 5000;
    PRAGMA journal_mode = WAL;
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
  const insert = database.prepare(`
    INSERT INTO entries (taskId, threadId, kind, reference, amount, note, at) VALUES (?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (taskId) DO NOTHING`)
  const select = database.prepare(
    'SELECT id, kind, reference, amount, note, threadId, at FROM entries ORDER BY id DESC LIMIT 500',
  )
  return {
    async post({ executionInfo: task }, { kind, reference, amount, note }) {
      if (!task?.threadId) throw new Error('Only a task of a graph with a checkpointer may post.')
      insert.run([task.taskId, task.threadId, kind, reference, amount, note, new Date().toISOString()])
    },
    entries: () => select.all() as LedgerEntry[],
    close: () => database.close(),
  }
}
