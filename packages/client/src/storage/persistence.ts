import type { LeaderAction, Persistence, StorageClient } from '../core/persistence.ts'
import { uuid } from '../core/platform.ts'
import { isCatchingUp, wantsConnection } from '../core/state.ts'
import { compact } from '../log/compact.ts'
import type { LogRecord } from '../log/log.ts'
import { clockSharer } from './clock.ts'
import type { StorageHost, StoredThread } from './host.ts'

export type Opener = (threadId: string, host: StorageHost) => StoredThread

/** One client's side of storage: it loads the log, saves what is added, and knows whether this tab leads. */
export class StoredPersistence implements Persistence {
  leading = false
  readonly #client: StorageClient
  readonly #open: Opener
  readonly #tab = uuid()
  /** Made once, because `create-storage.ts` keeps the client's `Position` under this object as a key. */
  readonly #host: StorageHost = this.#createHost()
  #stored: StoredThread | undefined
  /** Set while the stored thread loads: what `receive` was given meanwhile. */
  #pushedEarly: LeaderAction[] | undefined
  /** The runs that were in flight when the last leader went. */
  #runsOfLastLeader: string[] = []
  /** Set while the leading tab's history comes in. Calling it shows the result. */
  #endLeadersHistory: (() => void) | undefined
  /** Set while this tab's own history comes in: the log as storage knows it, and the records since. */
  #withheld: { before: LogRecord[]; records: LogRecord[] } | undefined

  constructor(client: StorageClient, open: Opener) {
    this.#client = client
    this.#open = open
    const shareClock = clockSharer(client)
    client.ledger.listen((record, origin) => {
      if (origin !== 'storage' && !this.leading) return
      shareClock(record, origin)
      if (origin !== 'storage') this.#append(record)
    })
  }

  /** The middle of a history is full of stale cards, so neither the store nor another tab gets it before its end. */
  #append(record: LogRecord): void {
    if (this.#client.state().beforeHistory && !this.#withheld) {
      this.#withheld = { before: compact(this.#client.ledger), records: [] }
      void this.#appendAfterHistory()
    }
    if (this.#withheld) this.#withheld.records.push(record)
    else this.#stored?.append(record)
  }

  async #appendAfterHistory(): Promise<void> {
    while (this.#client.state().beforeHistory) await this.#client.whileLoading()
    this.#appendWithheld()
  }

  /** Other tabs take a long batch in slices, and show nothing between `loading: true` and `loading: false`. */
  #appendWithheld(): void {
    const records = this.#withheld?.records ?? []
    this.#withheld = undefined
    if (records.length > 1) this.#stored?.append({ loading: true })
    for (const record of records) this.#stored?.append(record)
    if (records.length > 1) this.#stored?.append({ loading: false })
  }

  open(): Promise<void> | undefined {
    const { state, dispatch } = this.#client
    if (!this.#stored && state().phase !== 'disposed') {
      dispatch({ type: 'thread-named' })
      const early: LeaderAction[] = (this.#pushedEarly = [])
      const stored = (this.#stored = this.#open(state().threadId, this.#host))
      void stored.ready.then(() => {
        if (this.#stored !== stored) return
        this.#pushedEarly = undefined
        for (const action of early) this.askLeader(action)
      })
    }
    return this.#pushedEarly && this.#stored?.ready
  }

  acquire(): Promise<void> | undefined {
    return this.open() ?? (this.leading ? undefined : this.#stored?.takeLead())
  }

  flush(): Promise<void> | undefined {
    if (!this.#client.state().beforeHistory) this.#appendWithheld()
    return this.#stored?.flush()
  }

  closeWhenIdle(): void {
    const client = this.#client
    const { isRunningCommand, whileWorking, release } = client.controls()
    const isIdle = (): boolean => !isRunningCommand() && !whileWorking()
    if (!this.#stored) return
    void client.until(isIdle).then(() => {
      if (wantsConnection(client.state())) return
      if (!isIdle()) return this.closeWhenIdle()
      release()
      this.close()
    })
  }

  close(): void {
    if (!this.#stored) return
    this.#appendWithheld()
    this.#stored.close()
    this.#stored = this.#pushedEarly = undefined
    this.leading = false
    this.#showLeadersHistory()
  }

  askLeader(action: LeaderAction): void {
    if ('pushed' in action) {
      action = { tab: this.#tab, ...action }
      if (this.open()) return void this.#pushedEarly!.push(action)
    }
    if (this.leading) this.#client.runAsLeader(action)
    else this.#stored?.tell(action)
  }

  recover(isCut: (runId: string) => boolean): void {
    const runIds = this.#runsOfLastLeader.splice(0)
    this.#client.giveUpOn((runId) => runIds.includes(runId) && isCut(runId))
  }

  #showLeadersHistory(): void {
    this.#endLeadersHistory?.()
    this.#endLeadersHistory = undefined
  }

  #applyFromLeader(records: LogRecord[]): void {
    const client = this.#client
    for (const record of records) {
      if (!('loading' in record)) client.ledger.write(record, 'storage')
      else if (!record.loading) this.#showLeadersHistory()
      else if (!client.state().beforeHistory) {
        client.logChanged()
        this.#endLeadersHistory = client.begin()
      }
    }
    client.logChanged()
  }

  #replaceLog(records: LogRecord[]): Promise<void> {
    const { ledger, load, resetPushed } = this.#client
    const batches = [records]
    this.#showLeadersHistory()
    resetPushed()
    const next = (): LogRecord[] => {
      if (batches.length) ledger.reset()
      return batches.pop() ?? []
    }
    return load(next, (record) => ledger.write(record, 'storage'))
  }

  #lead(): void {
    const client = this.#client
    this.#showLeadersHistory()
    this.leading = true
    this.#runsOfLastLeader = Array.from(client.ledger.thread.live, ({ id }) => id)
    if (!client.controls().onLeadGained()) this.recover(() => true)
    client.logChanged()
  }

  async #yieldLead(): Promise<void> {
    const client = this.#client
    const { whileWorking, hasCommands, release, onLeadLost } = client.controls()
    const whileBusy = (): Promise<void> | undefined =>
      whileWorking() ?? client.whileLoading() ?? (hasCommands() ? client.waitWhile(isCatchingUp) : undefined)
    for (let busy; (busy = whileBusy());) await busy
    this.#appendWithheld()
    release()
    onLeadLost()
    this.leading = false
  }

  #summarised(): ReturnType<StorageHost['snapshot']> {
    const { state, ledger, now } = this.#client
    const { beforeHistory, clockOffsetMs } = state()
    return { ...(beforeHistory ?? ledger.view(now())), clockOffsetMs }
  }

  #createHost(): StorageHost {
    return {
      load: (records) => this.#replaceLog(records),
      apply: (records) => this.#applyFromLeader(records),
      records: () => this.#withheld?.before ?? compact(this.#client.ledger),
      snapshot: () => this.#summarised(),
      followsServer: () =>
        Boolean(this.#client.options.transport?.follow) && wantsConnection(this.#client.state()),
      lead: () => this.#lead(),
      yieldLead: () => this.#yieldLead(),
      hear: (action) => this.askLeader(action as LeaderAction),
      fail: (error) => this.#client.fail(error),
    }
  }
}
