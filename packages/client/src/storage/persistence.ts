import type { Errand } from '../client/errands.ts'
import { uuid } from '../client/platform.ts'
import type { Session } from '../client/session.ts'
import type { Persistence } from '../client/storage-port.ts'
import { compact } from '../thread/export.ts'
import type { LogRecord } from '../thread/log.ts'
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
  #marked: Promise<void> | undefined

  constructor(session: Session, open: Opener) {
    this.#session = session
    this.#open = open
    session.ledger.onWrite = (record) => this.leading && this.#append(record)
  }

  /** Other tabs must not show the middle of a history, so its records go between two marks. */
  #append(record: LogRecord): void {
    const { folding } = this.#session.history
    if (folding && folding !== this.#marked && !('cursor' in record)) {
      this.#marked = folding
      this.#stored?.append({ loading: true })
      void folding.then(() => this.#marked === folding && this.#endMark())
    }
    this.#stored?.append(record)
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
    this.#endMark()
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

  #endMark(): void {
    if (this.#marked && this.leading) this.#stored?.append({ loading: false })
    this.#marked = undefined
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
      records: () => compact(ledger),
      snapshot: () => ledger.view(Date.now()),
      lead: () => {
        // If the last leader went in the middle of a history, the other tabs still wait for its end.
        this.#marked = this.#release && history.folding
        this.#endHold()
        this.leading = true
        this.#endMark()
        this.#orphans = Array.from(session.thread.live, ({ id }) => id)
        if (!connection.resume()) this.recover(() => true)
        session.changed()
      },
      yieldLead: async () => {
        const work = (): unknown =>
          scheduler.working ?? history.folding ?? (scheduler.hasOrders ? connection.catchingUp : undefined)
        while (work()) await work()
        this.#endMark()
        scheduler.release()
        connection.pause()
        this.leading = false
      },
      hear: (errand) => this.dispatch(errand as Errand),
      fail: (error) => void (session.publisher.error = error),
    }
  }
}
