import type { Query } from './database.ts'

// Entry n takes a database from version n to n + 1. A released entry never changes.
// Both databases read this SQL alike. Times are milliseconds since 1970.
const migrations: string[][] = [
  [
    `CREATE TABLE holdpoint_threads (
      id TEXT PRIMARY KEY,
      owner_id TEXT NOT NULL,
      title TEXT NOT NULL DEFAULT '',
      updated_at BIGINT NOT NULL DEFAULT 0,
      last_seq BIGINT NOT NULL DEFAULT 0,
      cleared_seq BIGINT NOT NULL DEFAULT 0,
      waiting INTEGER NOT NULL DEFAULT 0,
      wakes_at BIGINT,
      run_id TEXT,
      lease TEXT,
      lease_until BIGINT,
      cancelling INTEGER NOT NULL DEFAULT 0
    )`,
    'CREATE INDEX holdpoint_threads_owner ON holdpoint_threads (owner_id, updated_at, id)',
    'CREATE INDEX holdpoint_threads_inbox ON holdpoint_threads (updated_at, id) WHERE waiting > 0',
    'CREATE INDEX holdpoint_threads_lease ON holdpoint_threads (lease) WHERE lease IS NOT NULL',
    'CREATE INDEX holdpoint_threads_wake ON holdpoint_threads (wakes_at) WHERE wakes_at IS NOT NULL',
    `CREATE TABLE holdpoint_runs (
      thread_id TEXT NOT NULL,
      id TEXT NOT NULL,
      user_id TEXT NOT NULL,
      answers_run_id TEXT,
      fingerprint TEXT NOT NULL,
      opening TEXT NOT NULL,
      extras TEXT NOT NULL,
      after_seq BIGINT NOT NULL,
      PRIMARY KEY (thread_id, id)
    )`,
    'CREATE INDEX holdpoint_runs_id ON holdpoint_runs (id)',
    `CREATE TABLE holdpoint_events (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      type TEXT NOT NULL,
      event TEXT NOT NULL,
      delta_lengths TEXT,
      PRIMARY KEY (thread_id, seq)
    )`,
  ],
  [
    'ALTER TABLE holdpoint_threads ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0',
    `UPDATE holdpoint_threads SET bytes = (
      SELECT COALESCE(SUM(octet_length(event)), 0) FROM holdpoint_events WHERE thread_id = holdpoint_threads.id
    )`,
    // While a finished run has deltas to join: the `seq` up to which that is done.
    'ALTER TABLE holdpoint_runs ADD COLUMN compact_after BIGINT',
    'CREATE INDEX holdpoint_runs_compact ON holdpoint_runs (compact_after) WHERE compact_after IS NOT NULL',
    // A cache of the log: see checkpoints/rows.ts.
    'ALTER TABLE holdpoint_runs ADD COLUMN checkpoint_version INTEGER',
    'ALTER TABLE holdpoint_runs ADD COLUMN checkpoint_messages INTEGER',
    'ALTER TABLE holdpoint_runs ADD COLUMN checkpoint_sum TEXT',
    'ALTER TABLE holdpoint_runs ADD COLUMN checkpoint TEXT',
    'CREATE INDEX holdpoint_runs_order ON holdpoint_runs (thread_id, after_seq)',
    // A run without a digest has its tools in `extras`, as every run of version 1 does.
    'ALTER TABLE holdpoint_runs ADD COLUMN tools_digest TEXT',
    `CREATE TABLE holdpoint_tools (
      thread_id TEXT NOT NULL,
      digest TEXT NOT NULL,
      tools TEXT NOT NULL,
      PRIMARY KEY (thread_id, digest)
    )`,
    'CREATE TABLE holdpoint_due_pauses (thread_id TEXT PRIMARY KEY, due_at BIGINT NOT NULL)',
    'CREATE INDEX holdpoint_due_pauses_at ON holdpoint_due_pauses (due_at)',
    `CREATE TABLE holdpoint_remembered (
      thread_id TEXT NOT NULL,
      tool_digest TEXT NOT NULL,
      given_at BIGINT NOT NULL,
      record TEXT NOT NULL,
      PRIMARY KEY (thread_id, tool_digest)
    )`,
    `CREATE TABLE holdpoint_notices (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      callback TEXT NOT NULL,
      item TEXT NOT NULL,
      held_until BIGINT NOT NULL
    )`,
    `CREATE TABLE holdpoint_decisions (
      id TEXT PRIMARY KEY,
      thread_id TEXT NOT NULL,
      owner_id TEXT NOT NULL,
      decided_at BIGINT NOT NULL,
      position INTEGER NOT NULL,
      interrupt TEXT NOT NULL
    )`,
    'CREATE INDEX holdpoint_decisions_time ON holdpoint_decisions (decided_at, position, id)',
    'CREATE INDEX holdpoint_decisions_owner ON holdpoint_decisions (owner_id, decided_at)',
    'CREATE INDEX holdpoint_decisions_thread ON holdpoint_decisions (thread_id)',
    // The threads whose decisions are in their logs alone. A server moves them to the table above when it starts.
    'CREATE TABLE holdpoint_unaudited_threads (thread_id TEXT PRIMARY KEY)',
    'INSERT INTO holdpoint_unaudited_threads SELECT id FROM holdpoint_threads WHERE last_seq > cleared_seq',
    'CREATE TABLE holdpoint_agent_state (thread_id TEXT PRIMARY KEY, state TEXT NOT NULL)',
  ],
  [
    // A cache of the log: see stored-folds/rows.ts.
    `CREATE TABLE holdpoint_folds (
      thread_id TEXT NOT NULL,
      seq BIGINT NOT NULL,
      piece INTEGER NOT NULL,
      is_last INTEGER NOT NULL,
      version TEXT NOT NULL,
      checksum TEXT NOT NULL,
      data TEXT NOT NULL,
      PRIMARY KEY (thread_id, seq, piece)
    )`,
  ],
]

/** Brings the tables up to date. Call it in a transaction that no other migration can run beside. */
export async function migrate(query: Query): Promise<void> {
  await query('CREATE TABLE IF NOT EXISTS holdpoint_migrations (version INTEGER PRIMARY KEY)')
  const [latest] = await query<{ version: number | null }>(
    'SELECT MAX(version) AS version FROM holdpoint_migrations',
  )
  let version = latest?.version ?? 0
  if (version > migrations.length) {
    throw new Error(
      `The database is at version ${version}, and this server knows ${migrations.length}. Upgrade @holdpoint/server.`,
    )
  }
  for (const statements of migrations.slice(version)) {
    for (const statement of statements) await query(statement)
    await query('INSERT INTO holdpoint_migrations (version) VALUES (?)', [++version])
  }
}
