import type { Errand } from '../client/errands.ts'
import { uuid } from '../core/platform.ts'
import type { Session } from '../client/session.ts'
import type { Persistence } from '../core/persistence.ts'
import { compact } from '../features/export/export-events.ts'
import type { LogRecord } from '../log/log.ts'
import type { StorageHost, StoredThread } from './host.ts'

export type Opener = (threadId: string, host: StorageHost) => StoredThread

/** One client's side of storage: it loads the log, saves what is added, and knows whether this tab leads. */
export class StoredPersistence implements Persistence {
  leading = false
  readonly #session: Session
  readonly #open: Opener
  readonly #tab = uuid()
  #stored: StoredThread | undefined
  /** Storage knows by its identity how much of the log this client holds. */
  #host: StorageHost | undefined
  /** What `receive` was given while the stored thread was loading. */
  #early: Errand[] | undefined
  /** The runs that were in flight when the last leader went. */
  #orphans: string[] = []
  #release: (() => void) | undefined
  readonly #held: LogRecord[] = []
  /** The log as storage knows it, for as long as records are held back. */
  #beforeHeld: LogRecord[] | undefined

  constructor(session: Session, open: Opener) {
    this.#session = session
    this.#open = open
    session.ledger.onWrite = (record) => this.leading && this.#append(record)
  }

  /** The middle of a history is full of stale cards, so neither the store nor another tab gets it before its end. */
  #append(record: LogRecord): void {
    const { history, ledger } = this.#session
    if (history.folding && !this.#beforeHeld) {
      this.#beforeHeld = compact(ledger)
      void this.#afterHistory()
    }
    if (this.#beforeHeld) this.#held.push(record)
    else this.#stored?.append(record)
  }

  async #afterHistory(): Promise<void> {
    const { history } = this.#session
    while (history.folding) await history.folding
    this.#appendHeld()
  }

  /** Other tabs take a long batch in slices, and show nothing between its two marks. */
  #appendHeld(): void {
    const held = this.#held.splice(0)
    this.#beforeHeld = undefined
    if (held.length > 1) this.#stored?.append({ loading: true })
    for (const record of held) this.#stored?.append(record)
    if (held.length > 1) this.#stored?.append({ loading: false })
  }

  open(): Promise<void> | undefined {
    const session = this.#session
    if (!this.#stored && !session.disposed) {
      session.named = true
      const early: Errand[] = (this.#early = [])
      const stored = (this.#stored = this.#open(session.threadId, (this.#host ??= this.#createHost())))
      void stored.ready.then(() => {
        if (this.#stored !== stored) return
        this.#early = undefined
        for (const errand of early) this.dispatch(errand)
      })
    }
    return this.#early && this.#stored?.ready
  }

  acquire(): Promise<void> | undefined {
    return this.open() ?? (this.leading ? undefined : this.#stored?.takeLead())
  }

  flush(): Promise<void> | undefined {
    if (!this.#session.history.folding) this.#appendHeld()
    return this.#stored?.flush()
  }

  closeWhenIdle(): void {
    const session = this.#session
    const idle = (): boolean => !session.commands && !session.scheduler.working
    if (!this.#stored) return
    void session.until(idle, new AbortController().signal).then(() => {
      if (session.connection.wanted) return
      if (!idle()) return this.closeWhenIdle()
      session.scheduler.release()
      this.close()
    })
  }

  close(): void {
    if (!this.#stored) return
    this.#appendHeld()
    this.#stored.close()
    this.#stored = this.#early = undefined
    this.leading = false
    this.#endHold()
  }

  dispatch(errand: Errand): void {
    if ('pushed' in errand) {
      errand = { tab: this.#tab, ...errand }
      if (this.open()) return void this.#early!.push(errand)
    }
    if (this.leading) this.#session.errands.run(errand)
    else this.#stored?.tell(errand)
  }

  recover(isCut: (runId: string) => boolean): void {
    const orphans = this.#orphans.splice(0)
    this.#session.history.giveUpOn((runId) => orphans.includes(runId) && isCut(runId))
  }

  #endHold(): void {
    this.#release?.()
    this.#release = undefined
  }

  #apply(record: LogRecord): void {
    const { ledger, history } = this.#session
    if (!('loading' in record)) ledger.apply(record)
    else if (!record.loading) this.#endHold()
    else if (!history.folding) this.#release = history.hold()
  }

  #createHost(): StorageHost {
    const session = this.#session
    const { ledger, history, connection, scheduler, announcer } = session
    const shown = (): void => {
      session.changed()
      announcer.announce(false)
    }
    return {
      load: async (records) => {
        this.#endHold()
        session.errands.pushes.clear()
        let rest: LogRecord[] | undefined = records
        const next = (): LogRecord[] => {
          const all = rest
          rest = undefined
          if (all) ledger.reset()
          return all ?? []
        }
        await history.fold(next, (record) => ledger.apply(record))
        shown()
      },
      apply: (records) => {
        for (const record of records) this.#apply(record)
        shown()
      },
      records: () => this.#beforeHeld ?? compact(ledger),
      snapshot: () => ledger.view(Date.now()),
      lead: () => {
        this.#endHold()
        this.leading = true
        this.#orphans = Array.from(session.thread.live, ({ id }) => id)
        if (!connection.resume()) this.recover(() => true)
        session.changed()
      },
      yieldLead: async () => {
        const work = (): unknown =>
          scheduler.working ?? history.folding ?? (scheduler.hasOrders ? connection.catchingUp : undefined)
        while (work()) await work()
        this.#appendHeld()
        scheduler.release()
        connection.pause()
        this.leading = false
      },
      hear: (errand) => this.dispatch(errand as Errand),
      fail: (error) => void (session.publisher.error = error),
    }
  }
}
