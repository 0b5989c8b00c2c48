import { defined } from '../json/values.ts'
import { isDelta, isHandOff } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { isFact, noteOf, withNote } from '../protocol/extensions.ts'
import { readFact } from '../thread/fact-check.ts'
import { eventOf, type Fact } from '../thread/facts.ts'
import type { Ledger, Origin } from './ledger.ts'
import type { Cursor, LogRecord } from './log.ts'
import { hasEnded, overlap, type Track } from './track.ts'

/** The position of a stream that is repeating a run which it can no longer add to. */
const skipping = -1

/** Events that cannot be the first of a run's output. */
const midRunOnly = /_(CONTENT|ARGS|END|RESULT|FINISHED|ERROR)$/

interface Position {
  track: Track
  at: number
  version: number
  open?: boolean
  /** The run's end came before its start, so its output is still new. */
  filling?: boolean
}

const parentOf = (start?: AgUiEvent<'RUN_STARTED'>): string | undefined =>
  start?.parentRunId ?? start?.input?.parentRunId

/**
 * One stream's way into the log. It tells which run each event belongs to, and compares a run that is
 * delivered again with what the log holds, so that the fold never sees anything twice.
 */
export class Delivery {
  readonly #ledger: Ledger
  /** The stream starts at the thread's beginning, so its order of runs is the true one. */
  readonly #ordered: boolean
  readonly #positions = new Map<Track, Position>()
  /** The runs that are open on this stream, innermost last. */
  #open: Position[] = []
  #gap: Position | undefined
  #lastEnded = ''
  /** The origin of the event being accepted. On a subscription, it is `history` at first and then `live`. */
  #origin: Origin = 'live'
  /** The new runs since the last one that the log already had. */
  #newRuns: Track[] = []

  constructor(ledger: Ledger, { ordered = false }: { ordered?: boolean } = {}) {
    this.#ledger = ledger
    this.#ordered = ordered
  }

  /** Returns whether the event was new to the log. */
  accept(event: AgUiEvent, origin: Origin): boolean {
    this.#origin = origin
    if (event.type === 'RUN_STARTED') return this.#start(event)
    if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') return this.#end(event)
    if (isFact(event)) return this.#fact(event)
    return this.#put(this.#open.at(-1) ?? this.#placeOutsideRun(event), event)
  }

  isInside(runId: string): boolean {
    return Boolean(this.#positions.get(this.#ledger.log.findRun(runId)!)?.open)
  }

  /** Whether this stream has had any event of that run. */
  hasCarried(runId: string): boolean {
    return this.#positions.has(this.#ledger.log.findRun(runId)!)
  }

  get inRun(): boolean {
    return this.#open.length > 0
  }

  cursor(id: string): Cursor {
    const position = this.#open.at(-1)
    return defined({ id, track: position?.track.id, at: position?.at })
  }

  resume({ track, at }: Cursor): void {
    if (track !== undefined) this.#openOnly(this.#enter(this.#ledger.log.track(track), at))
  }

  #write(record: LogRecord): void {
    this.#ledger.write(record, this.#origin)
  }

  #enter(track: Track, at: number = track.size): Position {
    const position = { track, at: track.finished ? skipping : at, version: track.version }
    this.#positions.set(track, position)
    return position
  }

  #openOnly(position: Position): Position {
    this.#closeWhere(() => true)
    return this.#push(position)
  }

  #push(position: Position): Position {
    position.open = true
    this.#open.push(position)
    return position
  }

  #closeWhere(closes: (track: Track) => boolean): void {
    this.#open = this.#open.filter((position) => (position.open = !closes(position.track)))
  }

  #close(track: Track): void {
    if (this.#open.at(-1)?.track === track) this.#open.pop()!.open = false
    else if (this.#positions.get(track)?.open) this.#closeWhere((open) => open === track)
  }

  #start(event: AgUiEvent<'RUN_STARTED'>): boolean {
    const track = this.#ledger.log.run(event.runId)
    if (this.#ordered) this.#keepOrder(track)

    const { start } = track
    const news =
      !start || (parentOf(event) && !parentOf(start)) || (event.input?.resume && !start.input?.resume)
    if (news) this.#write({ track: track.id, events: [event] })

    // A run stays open under a child that it spawned, and under an older run that is only repeated.
    const parentId = parentOf(event)
    this.#close(track)
    if (parentId === undefined || !this.isInside(parentId)) {
      this.#closeWhere((outer) => hasEnded(outer) || outer.order < track.order)
    }
    const position = this.#enter(track, 0)
    if (!start) Object.assign(position, { at: track.size, filling: track.finished })
    this.#push(position)
    return Boolean(news)
  }

  /** Runs that the log lacked belong before the known run that follows them in the history. */
  #keepOrder(track: Track): void {
    if (!track.start && !track.size) this.#newRuns.push(track)
    else if (!this.#positions.has(track)) {
      // New runs that entered the log before this one did are in the right place already.
      const first = this.#newRuns.find(({ order }) => order > track.order)
      if (first) this.#write({ hoist: first.id, before: track.id })
      this.#newRuns = []
    }
  }

  #end(event: AgUiEvent<'RUN_FINISHED' | 'RUN_ERROR'>): boolean {
    const named = event.type === 'RUN_FINISHED' ? event.runId : noteOf<{ runId: string }>(event).runId
    const position = this.#ending(event, typeof named === 'string' ? named : undefined)
    const { track } = position
    if (track.runId === undefined) return this.#put(position, event)

    let news = false
    if (event.type === 'RUN_ERROR' && track.finished && !track.failed && !position.open) {
      // An error after the finish names its run, since its position no longer does.
      this.#write({ track: track.id, events: [withNote(event, { runId: track.runId })] })
      news = true
    } else if (!track.finished && !(track.failed && position.at === track.size)) {
      // The ending counts even from a stream that is skipping this run, or whose position a rewind made void.
      const fellOut = position.at === skipping || position.version !== track.version
      news = this.#put(fellOut && !track.writer && !track.failed ? this.#enter(track) : position, event)
    }
    if (event.type === 'RUN_ERROR' || !isHandOff(event)) {
      this.#close(track)
      this.#lastEnded = track.runId
      this.#gap = undefined
    }
    return news
  }

  /** Which run a terminal event ends. */
  #ending(event: AgUiEvent, named: string | undefined): Position {
    const { log } = this.#ledger
    const open = this.#open.at(-1)
    if (named === undefined) return open ?? this.#placeOutsideRun(event)
    const known = log.findRun(named)
    // Some servers finish a run under another id than they started it with, and may use that id again.
    const mayBeAlias = event.type === 'RUN_FINISHED' && known?.runId !== named
    if (open && mayBeAlias && (!open.track.finished || open.track.aliased)) return open
    const track = known ?? log.run(named)
    return this.#positions.get(track) ?? this.#enter(track)
  }

  /** Finds a place for an event that came while no run was open on this stream. */
  #placeOutsideRun(event: AgUiEvent): Position {
    const { log } = this.#ledger
    const gap = (this.#gap ??= { track: log.gapAfter(this.#lastEnded), at: 0, version: 0 })
    const { newest } = log
    if (!newest || hasEnded(newest) || this.#positions.has(newest) || overlap(gap.track, gap.at, event))
      return gap
    // The stream takes up where another one broke off.
    return this.#push(this.#enter(newest))
  }

  #put(position: Position, event: AgUiEvent): boolean {
    const { track } = position
    if (position.at === skipping || position.version !== track.version) return false
    if (track.finished && !position.filling && track.runId !== undefined) return false
    if (position.at < track.size) {
      const held = overlap(track, position.at, event)
      position.at += held
      if (held) {
        if (!isDelta(event) || held === event.delta.length) return false
        event = { ...event, delta: event.delta.slice(held) }
      }
      if (position.at < track.size && !this.#diverge(position, event)) return false
    }
    const { newest } = this.#ledger.log
    const late = this.#ordered && track.start && newest !== track && !this.#positions.has(newest!)
    this.#write(
      late ? { track: track.id, events: [event], inPlace: true } : { track: track.id, events: [event] },
    )
    position.at = track.size
    return true
  }

  /** The stream tells the run differently from the log. Returns whether the stream may go on writing. */
  #diverge(position: Position, event: AgUiEvent): boolean {
    const { track } = position
    // Only the start was repeated if what follows could not open a run, or if the run is between turns.
    const goesOn =
      !position.at &&
      !track.failed &&
      (track.handedOff || (midRunOnly.test(event.type) && event.type !== track.events[0]!.type))
    if (goesOn || track.runId === undefined) return true
    if (track.writer && track.writer !== this) {
      position.at = skipping
      return false
    }
    this.#write({ rewind: track.id, at: position.at })
    position.version = track.version
    return true
  }

  #fact(event: AgUiEvent<'CUSTOM'>): boolean {
    const fact = readFact(event.value)
    const { log } = this.#ledger
    if (!fact) this.#ledger.report('malformed-event', `${event.name} is not valid, and was dropped.`, event)
    else if (fact.kind === 'run') {
      const track = log.run(fact.runId)
      this.#openOnly(this.#positions.get(track) ?? this.#enter(track))
    } else if (this.#isNews(fact)) this.#write({ events: [eventOf({ ...fact, own: false })] })
    return false
  }

  /** An old export holds facts that the thread has since moved past. */
  #isNews(fact: Fact): boolean {
    const { log } = this.#ledger
    if (fact.kind === 'seed') return !log.newest
    if (log.factIds.has(fact.id!)) return false
    // A stop that this stream puts after the run's end cut its browser tools short.
    if (fact.kind === 'lost' && fact.runId === this.#lastEnded) return true
    if (fact.kind === 'request' || fact.kind === 'lost' || fact.kind === 'replaced')
      return !log.findRun(fact.runId)?.finished
    const answered = fact.kind === 'answer' ? this.#ledger.thread.interrupts.find(fact.key) : undefined
    return !(answered?.settled ?? answered?.staged?.own)
  }
}
