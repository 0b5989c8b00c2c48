import { createHash } from 'node:crypto'
import type { AgUiEvent, RunInput } from '@holdpoint/client'
import type { SenderNote } from '@holdpoint/client/internal'
import type { Database, Parameter, Query, Transaction } from './database.ts'
import type { Entry } from './entries.ts'

export interface ThreadRow {
  id: string
  ownerId: string
  title: string
  updatedAt: number
  lastSeq: number
  /** Where the thread was last deleted. Its row stays, so that its id never passes to someone else. */
  clearedSeq: number
  /** How many interrupts are open. */
  waiting: number
  wakesAt: number | null
  /** The run in flight, or else the last one. */
  runId: string | null
  /** Set while a run is in flight. Only its holder may write to the log. */
  lease: string | null
  leaseUntil: number | null
  cancelling: 0 | 1
  /** The size of what is stored of its runs, with their deltas joined. */
  bytes: number
}

export interface HeldLease extends Pick<ThreadRow, 'cancelling'> {
  lease: string
  remainingMs: number
}

export interface RunRow {
  threadId: string
  id: string
  userId: string
  /** The paused run that this one answers. */
  answersRunId: string | null
  /** Tells a repeat of the request from another use of its id. */
  fingerprint: string
  /** Recorded at admission, and logged once the agent has accepted. */
  opening: AgUiEvent<'RUN_STARTED'>
  /** The request's fields that a run which the server starts itself, such as a wake-up, inherits. */
  extras: Pick<RunInput, 'tools' | 'context' | 'forwardedProps'> & Pick<SenderNote, 'overridden'>
  /** The end of the log at admission. The run has begun once the log is longer. */
  afterSeq: number
}

/** In place of a request's fingerprint, for a run that was cancelled before its request arrived. It has no events. */
export const cancelledEarly = 'cancelled'

export interface ThreadPageQuery {
  owners: string[] | 'everyone'
  waitingOnly: boolean
  /** The last thread of the page before. */
  after?: Pick<ThreadRow, 'updatedAt' | 'id'>
  limit: number
}

const columnOf = (field: string) => field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
const columnList = (fields: string) => fields.replace(/\w+/g, (field) => `${columnOf(field)} AS "${field}"`)
const threads = `SELECT ${columnList('id, ownerId, title, updatedAt, lastSeq, clearedSeq, waiting, wakesAt, runId, lease, leaseUntil, cancelling, bytes')} FROM holdpoint_threads`
const runs = `SELECT ${columnList('threadId, id, userId, answersRunId, fingerprint, opening, extras, afterSeq')},
  (SELECT tools FROM holdpoint_tools WHERE thread_id = holdpoint_runs.thread_id AND digest = tools_digest) AS tools
  FROM holdpoint_runs`
const pageRows = 500
const pageBytes = 2 ** 17
// Powers of two, so that a few prepared statements serve every batch.
const insertRows = [256, 64, 16, 4, 1]

const marks = (values: unknown[]) => values.map(() => '?').join()
/** Fills a list up to a power of two, so that a few prepared statements serve every length. */
const padded = (values: string[]) =>
  Array.from({ length: 2 ** Math.ceil(Math.log2(values.length || 1)) }, (_, index) => values[index] ?? '')

/** Every statement of the server. Those that write belong in a `transaction` that has locked the thread. */
export class Tables {
  /** For the statements that live beside their own logic. */
  readonly query: Query
  readonly #database: Database
  readonly #transaction: Transaction | undefined

  constructor(database: Database, transaction?: Transaction) {
    this.#database = database
    this.#transaction = transaction
    this.query = (transaction ?? database).query
  }

  /** The clause that locks the selected rows, and leaves out those that are locked already. */
  get skipLocked(): string {
    return this.#database.skipLocked
  }

  /** An expression for the database's clock, in milliseconds. */
  get clock(): string {
    return this.#database.now
  }

  /** A subquery for the items of a parameter that is a JSON list of strings. */
  get jsonList(): string {
    return this.#database.jsonList
  }

  transaction<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result> {
    return this.#database.transaction((transaction) => work(new Tables(this.#database, transaction)))
  }

  async announce(threadId: string): Promise<void> {
    await this.#transaction?.announce(threadId)
  }

  /** In a transaction, this locks the thread. */
  async thread(id: string): Promise<ThreadRow | undefined> {
    const lock = this.#transaction ? this.#database.forUpdate : ''
    return (await this.query<ThreadRow>(`${threads} WHERE id = ? ${lock}`, [id]))[0]
  }

  async ensureThread(id: string, ownerId: string): Promise<ThreadRow> {
    await this.query('INSERT INTO holdpoint_threads (id, owner_id) VALUES (?, ?) ON CONFLICT DO NOTHING', [
      id,
      ownerId,
    ])
    return (await this.thread(id))!
  }

  async updateThread(id: string, changes: Partial<ThreadRow>): Promise<void> {
    const columns = Object.keys(changes).map((field) => `${columnOf(field)} = ?`)
    await this.query(`UPDATE holdpoint_threads SET ${columns.join()} WHERE id = ?`, [
      ...Object.values(changes),
      id,
    ])
  }

  threadPage({ owners, waitingOnly, after, limit }: ThreadPageQuery): Promise<ThreadRow[]> {
    const ids = owners === 'everyone' ? [] : padded(owners)
    return this.query(
      `${threads} WHERE ${waitingOnly ? 'waiting > 0' : 'last_seq > cleared_seq'}
       ${owners === 'everyone' ? '' : `AND owner_id IN (${marks(ids)})`} AND (updated_at, id) < (?, ?)
       ORDER BY updated_at DESC, id DESC LIMIT ?`,
      [...ids, after?.updatedAt ?? Number.MAX_SAFE_INTEGER, after?.id ?? '', limit],
    )
  }

  async clearThread({ id, lastSeq }: ThreadRow): Promise<void> {
    // The runs are deleted first: that waits for a step of compaction, which would otherwise write events after their deletion.
    for (const table of ['runs', 'events', 'tools', 'due_pauses', 'remembered', 'agent_state', 'folds'])
      await this.query(`DELETE FROM holdpoint_${table} WHERE thread_id = ?`, [id])
    const seq = lastSeq + 1
    await this.updateThread(id, {
      ...released,
      title: '',
      waiting: 0,
      bytes: 0,
      wakesAt: null,
      runId: null,
      lastSeq: seq,
      clearedSeq: seq,
    })
  }

  async now(): Promise<number> {
    return (await this.query<{ now: number }>(`SELECT ${this.#database.now} AS now`))[0]!.now
  }

  /** Extends those of `leases` whose rows are not locked. Returns all of them that are still held. */
  async renewLeases(leases: string[], ms: number): Promise<HeldLease[]> {
    const { priorityQuery, now, jsonList, skipLocked } = this.#database
    const list = JSON.stringify(leases)
    const held = `FROM holdpoint_threads WHERE lease IN (${jsonList})`
    await priorityQuery(
      `UPDATE holdpoint_threads SET lease_until = ${now} + ? WHERE id IN (SELECT id ${held} ${skipLocked})`,
      [ms, list],
    )
    return priorityQuery(`SELECT lease, cancelling, lease_until - ${now} AS "remainingMs" ${held}`, [list])
  }

  /** Extends one lease if it is still held, and waits for its row's lock to do so. */
  async renewLease(lease: string, ms: number): Promise<void> {
    await this.query(`UPDATE holdpoint_threads SET lease_until = ${this.#database.now} + ? WHERE lease = ?`, [
      ms,
      lease,
    ])
  }

  lapsedThreads(): Promise<ThreadRow[]> {
    return this.query(
      `${threads} WHERE lease IS NOT NULL AND lease_until < ${this.#database.now}
       ORDER BY lease LIMIT 1000 ${this.skipLocked}`,
    )
  }

  dueThreads(now: number): Promise<ThreadRow[]> {
    return this.query(
      `${threads} WHERE wakes_at <= ? AND lease IS NULL ORDER BY wakes_at LIMIT 100 ${this.skipLocked}`,
      [now],
    )
  }

  async run(threadId: string, id: string): Promise<RunRow | undefined> {
    return (await this.#runs('thread_id = ? AND id = ?', [threadId, id]))[0]
  }

  async latestAnswerTo(threadId: string, pausedRunId: string): Promise<RunRow | undefined> {
    return (
      await this.#runs('thread_id = ? AND answers_run_id = ? ORDER BY after_seq DESC LIMIT 1', [
        threadId,
        pausedRunId,
      ])
    )[0]
  }

  /** Every run that has answered this pause, oldest first. */
  answersTo(threadId: string, pausedRunId: string): Promise<RunRow[]> {
    return this.#runs('thread_id = ? AND answers_run_id = ? ORDER BY after_seq', [threadId, pausedRunId])
  }

  /** A run's id is unique in its thread only. The caller's own threads come first. */
  threadsWithRun(runId: string, userId: string): Promise<ThreadRow[]> {
    return this.query(
      `${threads} WHERE id IN (SELECT thread_id FROM holdpoint_runs WHERE id = ?) ORDER BY owner_id = ? DESC LIMIT 20`,
      [runId, userId],
    )
  }

  /** Returns the bytes that the run's `extras` take. Most runs of a thread declare the same tools, which are stored once. */
  async insertRun(run: RunRow): Promise<number> {
    const { tools: declared, ...rest } = run.extras
    const tools = declared?.length ? JSON.stringify(declared) : undefined
    const toolsDigest = tools ? createHash('sha256').update(tools).digest('base64url') : null
    const extras = JSON.stringify(tools ? rest : run.extras)
    const row = { ...run, opening: JSON.stringify(run.opening), extras, toolsDigest }
    const fields = Object.keys(row)
    await this.query(
      `INSERT INTO holdpoint_runs (${fields.map(columnOf).join()}) VALUES (${marks(fields)})`,
      Object.values(row),
    )
    if (!tools) return Buffer.byteLength(extras)
    const inserted = await this.query(
      'INSERT INTO holdpoint_tools (thread_id, digest, tools) VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING digest',
      [run.threadId, toolsDigest, tools],
    )
    return Buffer.byteLength(extras) + inserted.length * Buffer.byteLength(tools)
  }

  /** Records that the run's deltas after `afterSeq` are still to be joined or, with `null`, that none are. */
  async markForCompaction(
    { threadId, id }: Pick<RunRow, 'threadId' | 'id'>,
    afterSeq: number | null,
  ): Promise<void> {
    await this.query('UPDATE holdpoint_runs SET compact_after = ? WHERE thread_id = ? AND id = ?', [
      afterSeq,
      threadId,
      id,
    ])
  }

  async deleteRun({ threadId, id }: RunRow): Promise<void> {
    await this.query('DELETE FROM holdpoint_runs WHERE thread_id = ? AND id = ?', [threadId, id])
    await this.query(
      `DELETE FROM holdpoint_tools WHERE thread_id = ?
       AND digest NOT IN (SELECT tools_digest FROM holdpoint_runs WHERE thread_id = ? AND tools_digest IS NOT NULL)`,
      [threadId, threadId],
    )
  }

  async #runs(where: string, parameters: Parameter[]): Promise<RunRow[]> {
    type Stored = Omit<RunRow, 'opening' | 'extras'> & {
      opening: string
      extras: string
      tools: string | null
    }
    const rows = await this.query<Stored>(`${runs} WHERE ${where}`, parameters)
    return rows.map(({ opening, extras, tools, ...row }) => ({
      ...row,
      opening: JSON.parse(opening),
      extras: { ...JSON.parse(extras), ...(tools && { tools: JSON.parse(tools) }) },
    }))
  }

  async entry(threadId: string, seq: number): Promise<Entry | undefined> {
    const sql = 'SELECT seq, type, event AS json FROM holdpoint_events WHERE thread_id = ? AND seq = ?'
    return (await this.query<Entry>(sql, [threadId, seq]))[0]
  }

  /** The next page of the log. Its first entry may be a joined one that starts before `afterSeq`. */
  entries(threadId: string, afterSeq: number): Promise<Entry[]> {
    const next = 'FROM holdpoint_events WHERE thread_id = ? AND seq > ?'
    return this.query(
      `SELECT seq, type, event AS json, delta_lengths AS lengths ${next} AND seq <= (
         SELECT MAX(seq) FROM (
           SELECT seq, SUM(bytes) OVER (ORDER BY seq) - bytes AS bytes_before
           FROM (SELECT seq, octet_length(event) AS bytes ${next} ORDER BY seq LIMIT ${pageRows}) AS sizes
         ) AS offsets WHERE bytes_before < ${pageBytes}
       ) ORDER BY seq`,
      [threadId, afterSeq, threadId, afterSeq],
    )
  }

  async insertEntries(threadId: string, entries: Entry[]): Promise<void> {
    for (let start = 0; start < entries.length;) {
      const rows = entries.slice(start, (start += insertRows.find((size) => size <= entries.length - start)!))
      await this.query(
        `INSERT INTO holdpoint_events (thread_id, seq, type, event, delta_lengths) VALUES ${rows.map(() => '(?,?,?,?,?)').join()}`,
        rows.flatMap(({ seq, type, json, lengths }) => [threadId, seq, type, json, lengths ?? null]),
      )
    }
  }
}

/** The fields of a thread with no run in flight. */
export const released: Partial<ThreadRow> = { lease: null, leaseUntil: null, cancelling: 0 }
