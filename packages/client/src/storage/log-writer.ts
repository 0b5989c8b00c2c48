import type { LogRecord } from '../log/log.ts'
import { randomName } from './browser-tabs.ts'
import { summarise } from './directory.ts'
import { condense, sizeOf, writePieces } from './pieces.ts'
import type { Link, Position } from './position.ts'
import { type Change, type Head, unwritten } from './store.ts'

/** The least time between two writes that nobody waits for. */
const batchMs = 50
/** How often a failing store is tried, since each try rewrites the log. A `flush` always tries. */
const retryMs = 5000
/** A log is compacted once it is twice its last compacted size, and this much more. */
const compactionSlack = 256 * 1024

/** What one write holds. It is taken from the client at one instant. */
interface Batch {
  after: string
  stamp: string
  /** The records appended since `after`. */
  added: LogRecord[]
  /** The compacted log up to `stamp`, if it is to replace the stored one. */
  whole?: LogRecord[]
  summary: ReturnType<typeof summarise>
}

/** Writes a thread's log for one term as leader: each batch to the store, and then to the other tabs. */
export class LogWriter {
  readonly #link: Link
  readonly #position: Position
  readonly #onDeleted: () => void
  readonly #name = randomName()
  #sequence = 0
  #pending: LogRecord[] = []
  #lastWrite: Promise<void> = Promise.resolve()
  #timer: ReturnType<typeof setTimeout> | undefined
  /** While this is set, only the whole log may be stored. To append would leave a gap. */
  #storeLacksBatch: boolean
  #retryAt = 0
  #needsCompaction = false
  #ended = false

  /** `onDeleted` is called when the stored log's stamp is not the one that this tab last saw. */
  constructor(link: Link, position: Position, onDeleted: () => void) {
    this.#link = link
    this.#position = position
    this.#onDeleted = onDeleted
    this.#storeLacksBatch = position.ahead
  }

  append(record: LogRecord): void {
    if (this.#ended) return
    this.#pending.push(record)
    this.#timer ??= setTimeout(() => void this.#writeWhenFree(), batchMs)
  }

  async flush(): Promise<void> {
    this.#write(true)
    await this.#lastWrite
  }

  /** Tells the followers where the log stands. It sends the log itself if asked, or if the store lacks a batch. */
  announce(whole: boolean): void {
    if (this.#ended) return
    this.#write(false)
    const { stamp } = this.#position
    const records = whole || this.#storeLacksBatch ? this.#link.host.records() : undefined
    this.#inTurn(async () => {
      const pieces = records && (await this.#serialise(records))
      this.#link.post({ type: 'log', stamp, saved: this.#position.saved, pieces })
    })
  }

  /** Writes what is left, and takes nothing more from the client. */
  finish(): Promise<void> {
    this.#write(true)
    if (this.#storeLacksBatch) this.announce(true)
    this.discard()
    return this.#lastWrite
  }

  discard(): void {
    this.#ended = true
    this.#pending = []
    clearTimeout(this.#timer)
  }

  async #writeWhenFree(): Promise<void> {
    await this.#lastWrite
    this.#write(false)
  }

  #write(urgent: boolean): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    const retry = this.#storeLacksBatch && (urgent || Date.now() >= this.#retryAt)
    if (this.#ended || (this.#pending.length === 0 && !retry)) return
    const batch = this.#takeBatch(retry)
    this.#inTurn(async () => {
      const { after, stamp } = batch
      const added = await this.#serialise(batch.added)
      const whole = batch.whole && (await this.#serialise(batch.whole))
      if (whole || !this.#storeLacksBatch) {
        await this.#store(batch, whole ?? added, urgent).catch((cause) => this.#fail(cause))
      }
      const news = after === unwritten ? { pieces: whole } : { after, pieces: added }
      this.#link.post({ type: 'log', stamp, saved: this.#position.saved, ...news })
    })
  }

  #takeBatch(retry: boolean): Batch {
    const { host } = this.#link
    const position = this.#position
    const after = position.stamp
    // The first write is the whole log, because the client may hold records from before this tab led.
    const added = after === unwritten ? [] : condense(this.#pending)
    const whole = retry || this.#needsCompaction || after === unwritten ? host.records() : undefined
    if (this.#pending.length > 0) position.stamp = `${this.#name}.${++this.#sequence}`
    this.#pending = []
    this.#needsCompaction = false
    return { after, stamp: position.stamp, added, whole, summary: summarise(host.snapshot()) }
  }

  async #store(batch: Batch, pieces: string[], durable: boolean): Promise<void> {
    const { store, threadId } = this.#link
    const { saved } = this.#position
    // Comparing stamps in the transaction keeps a deleted log deleted, and an unread one untouched.
    const decide = (head?: Head) =>
      (head?.stamp ?? unwritten) === (saved ?? unwritten) ? this.#change(batch, pieces, head) : undefined
    const stored = await store.update(threadId, decide, durable)
    this.#storeLacksBatch = !stored
    this.#retryAt = Date.now() + retryMs
    if (stored) this.#position.stored(batch.stamp)
    else if (saved !== undefined) this.#onDeleted()
  }

  #change({ stamp, whole, summary }: Batch, pieces: string[], head?: Head): Change {
    const kept = (!whole && head) || { pieces: 0, size: 0, compactedSize: sizeOf(pieces) }
    const { compactedSize } = kept
    const size = kept.size + sizeOf(pieces)
    this.#needsCompaction = size > 2 * compactedSize + compactionSlack
    const log = { id: this.#link.threadId, stamp, pieces: kept.pieces + pieces.length, size, compactedSize }
    // A log that is replaced by its latest page no longer has the first message.
    const title = summary.title ?? head?.title ?? ''
    return { head: { ...head, ...summary, title, ...log }, pieces }
  }

  #serialise(records: LogRecord[]): Promise<string[]> {
    return writePieces(records, () => this.#link.drain())
  }

  #inTurn(work: () => Promise<void>): void {
    this.#lastWrite = this.#lastWrite.then(work).catch((cause) => this.#fail(cause))
  }

  #fail(cause: unknown): void {
    this.#storeLacksBatch = true
    this.#retryAt = Date.now() + retryMs
    this.#position.failed(this.#link.host, cause)
  }
}
