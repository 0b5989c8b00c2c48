import type { DialectContext } from '../dialect.ts'
import type { Report } from '../errors.ts'
import { eventOf, factOf, type Fact } from '../thread/facts.ts'
import { Log, type LogRecord } from './log.ts'
import { Thread, type ThreadView } from '../thread/thread.ts'
import type { Track } from './track.ts'

/** A log and its fold, kept level. Every change to a thread, from any source, passes through `apply`. */
export class Ledger {
  log: Log = new Log()
  /** Sees each record that `write` is about to add. */
  onWrite: ((record: LogRecord) => void) | undefined
  readonly seed: Fact<'seed'>
  readonly report: Report
  readonly #maxDepth: number
  #thread: Thread | undefined
  #view: ThreadView | undefined
  /** The fold that the last view was made of. */
  #shown: Thread | undefined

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
    this.#shown = this.thread
    return (this.#view = this.#shown.view(now, this.#view))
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
  warm(now: number): void {
    if (this.#thread === this.#shown) this.#thread?.prepareView(now)
    else if (this.#thread) this.view(now)
  }

  dialectContext(threadId: string, clock: () => number): DialectContext {
    return { threadId, snapshot: () => this.view(clock()), messages: () => this.thread.agUiMessages() }
  }

  write(record: LogRecord): void {
    this.onWrite?.(record)
    this.apply(record)
  }

  /** Adds something that this device did. */
  note(fact: Fact, id: string): void {
    this.write({ events: [eventOf({ own: true, ...fact, id })] })
  }

  apply(record: LogRecord): void {
    if (!this.log.apply(record)) this.#thread = undefined
    const thread = this.#thread
    if (!thread || !('events' in record)) return
    const runId = record.track === undefined ? undefined : this.log.track(record.track).runId
    for (const event of record.events) {
      thread.apply(event, runId)
      if (thread.oddities.length)
        for (const [code, text] of thread.oddities.splice(0)) this.report(code, text, event)
    }
  }

  /** Drops a run's output from `at` on. What that output settled stays settled. */
  rewind(track: Track, at: number): void {
    // Folding again for each rewind of one history would be quadratic, and only what was shown has to stay.
    const decisions = (this.#thread ?? this.#shown)?.interrupts.settled.drafts ?? []
    for (const { question, settled } of decisions) {
      const by = settled!.by
      if (by && by.runId === track.runId)
        this.note({ kind: 'settled', key: question.key, by }, `settled ${question.key}`)
    }
    this.write({ rewind: track.id, at })
  }

  /** Starts again from an empty log. */
  reset(): void {
    this.log = new Log()
    this.#thread = this.#fold(0)
  }

  #fold(end: number): Thread {
    const thread = new Thread(this.#maxDepth)
    thread.apply(eventOf(this.seed))
    for (let index = 0; index < end; index++)
      thread.apply(this.log.events[index]!, this.log.owners[index]?.runId)
    thread.oddities.length = 0
    return thread
  }
}
