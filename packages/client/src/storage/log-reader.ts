import type { LogRecord } from '../log/log.ts'
import { readPieces } from './pieces.ts'
import type { Link, Position } from './position.ts'
import { unwritten } from './store.ts'
import type { LogNews } from './tabs.ts'

/** Keeps a client up to date with the leader and the store. Its steps run one at a time, and never reject. */
export class LogReader {
  readonly #link: Link
  readonly #position: Position
  #lastStep: Promise<void> = Promise.resolve()
  /** This tab has asked the leader for the whole log, and need not ask again until that comes. */
  #asked = false

  constructor(link: Link, position: Position) {
    this.#link = link
    this.#position = position
  }

  /** Loads the stored log, unless the client has it already, plus records that failed to be stored. */
  readStore(): Promise<void> {
    return this.#step(async () => {
      const { ahead, saved } = this.#position
      if (ahead && (saved === undefined || saved === (await this.#storedStamp()))) return
      await this.#loadStored()
    })
  }

  /** Drops whatever the client holds that the store does not. */
  revert(): Promise<void> {
    return this.#step(() => this.#loadStored())
  }

  follow(news: LogNews): void {
    void this.#step(async () => {
      if (news.after === undefined) this.#asked = false
      if (news.stamp === this.#position.stamp) this.#position.saved = news.saved
      else if (news.pieces && news.after === undefined) await this.#load(news.pieces, news)
      else if (news.pieces && news.after === this.#position.stamp) await this.#apply(news.pieces, news)
      else if (news.saved !== news.stamp) this.#askForWhole()
      else {
        await this.#loadStored().catch((cause) => {
          this.#askForWhole()
          throw cause
        })
      }
    })
  }

  #step(work: () => Promise<void>): Promise<void> {
    const { closed, host } = this.#link
    return (this.#lastStep = this.#lastStep
      .then(() => (closed.aborted ? undefined : work()))
      .catch((cause) => {
        if (!closed.aborted) this.#position.failed(host, cause)
      }))
  }

  #askForWhole(): void {
    if (!this.#asked) this.#link.post({ type: 'ask', whole: true })
    this.#asked = true
  }

  async #storedStamp(): Promise<string> {
    return (await this.#link.store.head(this.#link.threadId))?.stamp ?? unwritten
  }

  async #loadStored(): Promise<void> {
    if ((await this.#storedStamp()) === this.#position.stamp) this.#position.saved = this.#position.stamp
    else {
      const { stamp, pieces } = await this.#link.store.read(this.#link.threadId)
      await this.#load(pieces, { stamp, saved: stamp })
    }
  }

  async #load(pieces: string[], to: Pick<LogNews, 'stamp' | 'saved'>): Promise<void> {
    const log: LogRecord[] = []
    await this.#read(pieces, (records) => log.push(...records))
    this.#link.closed.throwIfAborted()
    await this.#link.host.load(log)
    this.#moveTo(to)
  }

  async #apply(pieces: string[], to: LogNews): Promise<void> {
    await this.#read(pieces, (records) => this.#link.host.apply(records))
    this.#moveTo(to)
  }

  #read(pieces: string[], take: (records: LogRecord[]) => void): Promise<void> {
    return readPieces(pieces, take, async () => {
      await this.#link.drain()
      this.#link.closed.throwIfAborted()
    })
  }

  #moveTo({ stamp, saved }: Pick<LogNews, 'stamp' | 'saved'>): void {
    this.#position.stamp = stamp
    this.#position.saved = saved
  }
}
