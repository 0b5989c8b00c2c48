import type { Fact } from '../thread/facts.ts'
import { compact } from '../thread/export.ts'
import type { LogRecord } from '../thread/log.ts'
import { Intake } from './intake.ts'
import { uuid } from './platform.ts'
import { asChatError } from './result.ts'
import type { Session } from './session.ts'
import type { StorageHost, StoredThread } from './storage-port.ts'

/** What a following tab cannot do by itself, and does not need the lead for. */
type Errand = { fact: Fact; id: string } | { pushed: unknown; tab: string } | { stop: true }

/** The client's side of storage: it loads the log, saves what is added, and knows whether this tab leads. */
export class Persistence {
  /** Only the leading tab writes, sends and runs tools. Without storage there is no other. */
  leading: boolean
  readonly #session: Session
  readonly #tab = uuid()
  /** One for each tab's `receive`, since each may be at another place in the same run. */
  readonly #pushes = new Map<string, Intake>()
  #stored: StoredThread | undefined
  /** Storage knows by its identity how much of the log this client holds. */
  #host: StorageHost | undefined
  /** What `receive` was given while the stored thread was loading. */
  #early: unknown[] | undefined
  /** The runs that were in flight when the last leader went. */
  #orphans: string[] = []
  #release: (() => void) | undefined

  constructor(session: Session) {
    this.#session = session
    this.leading = !session.options.storage
    session.ledger.onWrite = (record) => this.leading && this.#stored?.append(record)
  }

  /** Returns a promise unless the thread is loaded already. */
  open(): Promise<void> | undefined {
    const session = this.#session
    const { storage } = session.options
    if (storage && !this.#stored && !session.disposed) {
      session.named = true
      const early: unknown[] = (this.#early = [])
      const stored = (this.#stored = storage.open(session.threadId, (this.#host ??= this.#createHost())))
      void stored.ready.then(() => {
        if (this.#stored !== stored) return
        this.#early = undefined
        for (const event of early) this.receive(event)
      })
    }
    return this.#early && this.#stored?.ready
  }

  /** Returns a promise unless this tab leads already. */
  acquire(): Promise<void> | undefined {
    return this.open() ?? (this.leading ? undefined : this.#stored?.takeLead())
  }

  flush(): Promise<void> | undefined {
    return this.#stored?.flush()
  }

  /** Lets go of the lock and the channel, unless the app connects again first. */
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
    this.#stored.close()
    this.#stored = this.#early = undefined
    this.leading = false
    this.#endHold()
  }

  /** Does it here if this tab leads, and otherwise asks the one that does. */
  dispatch(errand: Errand): void {
    const session = this.#session
    if (!this.leading) this.#stored?.tell(errand)
    else if ('stop' in errand) void session.command(() => session.scheduler.stop())
    else if ('pushed' in errand) this.#take(errand.pushed, errand.tab)
    else if (!session.ledger.log.factIds.has(errand.id)) session.note(errand.fact, errand.id)
  }

  receive(pushed: unknown): void {
    if (this.open()) this.#early!.push(pushed)
    else this.dispatch({ pushed, tab: this.#tab })
  }

  #take(event: unknown, tab: string): void {
    const session = this.#session
    session.history.adoptInitialSnapshot()
    const intake = this.#pushes.get(tab) ?? new Intake(session, 'push')
    this.#pushes.set(tab, intake)
    try {
      intake.backlog.push(event)
      intake.flush()
    } catch (thrown) {
      const error = asChatError(thrown, 'protocol')
      const { busy } = session.thread
      this.#pushes.delete(tab)
      if (busy) session.scheduler.abandon(busy.id, error)
      else session.publisher.error = error
    }
  }

  /** Gives up on what the last leader had in flight, unless the history shows it going on. */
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
        this.#pushes.clear()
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
        scheduler.release()
        connection.pause()
        this.leading = false
      },
      hear: (errand) => this.dispatch(errand as Errand),
      fail: (error) => void (session.publisher.error = error),
    }
  }
}
