import type { DialectContext } from '../dialect.ts'
import type { Report } from '../errors.ts'
import { eventOf, factOf, type Fact } from '../thread/facts.ts'
import { Thread, type ThreadView } from '../thread/thread.ts'
// After `thread.ts`, which keeps similar modules near each other in a bundle, where they compress better.
import { applyEvent } from '../thread/fold.ts'
import { Log, type LogRecord } from './log.ts'

/**
 * Where a record comes from: something that this device did, a stream as it happens, a server's history, a file, or
 * browser storage, which includes the other tabs. The fold never sees it. Only effects depend on it.
 */
export type Origin = 'device' | 'live' | 'history' | 'file' | 'storage'

export type RecordListener = (record: LogRecord, origin: Origin) => void

/** A log and its fold, kept in step. Every change to a thread, from any source, passes through `write`. */
export class Ledger {
  log: Log = new Log()
  readonly seed: Fact<'seed'>
  readonly report: Report
  readonly #maxDepth: number
  readonly #listeners: RecordListener[] = []
  #thread: Thread | undefined
  /** The last view and its fold. A new fold reuses that view's objects, so that React can compare by identity. */
  #lastView: { view: ThreadView; of: Thread } | undefined

  constructor(seed: Fact<'seed'>, maxDepth: number, report: Report) {
    this.seed = seed
    this.report = report
    this.#maxDepth = maxDepth
    this.#thread = this.#fold(0)
  }

  /** Do not hold it across an `await`: a change to the past replaces it. */
  get thread(): Thread {
    return (this.#thread ??= this.#fold(this.log.events.length))
  }

  view(now: number): ThreadView {
    const { thread } = this
    this.#lastView = { view: thread.view(now, this.#lastView?.view), of: thread }
    return this.#lastView.view
  }

  /** The thread as a run left it. */
  viewAt(runId: string, now: number): ThreadView | undefined {
    const { log } = this
    const track = log.findRun(runId)
    let end = track ? log.owners.lastIndexOf(track) + 1 : 0
    if (!end) return undefined
    while (log.events[end] && factOf(log.events[end]!)?.kind === 'lost') end++
    const ended = log.events[end - 1]!.timestamp
    return this.#fold(end).view(Math.min(ended ?? now, now))
  }

  /** Renders what has changed so far, unless the thread must be folded again anyway. */
  prepareView(now: number): void {
    if (this.#thread === this.#lastView?.of) this.#thread?.prepareView(now)
    else if (this.#thread) this.view(now)
  }

  dialectContext(threadId: () => string, now: () => number): DialectContext {
    return {
      get threadId() {
        return threadId()
      },
      snapshot: () => this.view(now()),
      messages: () => this.thread.agUiMessages(),
    }
  }

  /** `listener` sees each record just before it is added. */
  listen(listener: RecordListener): void {
    this.#listeners.push(listener)
  }

  write(record: LogRecord, origin: Origin): void {
    for (const listener of this.#listeners) listener(record, origin)
    if (!this.log.apply(record)) this.#thread = undefined
    const thread = this.#thread
    if (!thread || !('events' in record)) return
    const runId = record.track === undefined ? undefined : this.log.track(record.track).runId
    for (const event of record.events) {
      applyEvent(thread, event, runId)
      if (thread.diagnostics.length)
        for (const [code, text] of thread.diagnostics.splice(0)) this.report(code, text, event)
    }
  }

  /** Starts again from an empty log. */
  reset(): void {
    this.log = new Log()
    this.#thread = this.#fold(0)
  }

  /** A ledger that starts as this one did, and reports nothing. */
  emptyCopy(): Ledger {
    return new Ledger(this.seed, this.#maxDepth, () => {})
  }

  /** A function that gives a copy of the ledger as it is now. The copy is folded only if that is called. */
  copyOnDemand(): () => Ledger {
    const { events, owners } = this.log.copy()
    let copy: Ledger | undefined
    return () => {
      if (copy) return copy
      copy = this.emptyCopy()
      for (const [index, event] of events.entries())
        copy.write({ events: [event], track: owners[index]?.id }, 'storage')
      return copy
    }
  }

  #fold(end: number): Thread {
    const thread = new Thread(this.#maxDepth)
    applyEvent(thread, eventOf(this.seed))
    for (let index = 0; index < end; index++)
      applyEvent(thread, this.log.events[index]!, this.log.owners[index]?.runId)
    thread.diagnostics.length = 0
    return thread
  }
}
