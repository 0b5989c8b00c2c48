import { defined } from '../json/values.ts'
import { isDelta, joins } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { noteOf } from '../protocol/extensions.ts'
import type { AgUiMessage } from '../protocol/messages.ts'
import { eventOf, factOf } from '../thread/facts.ts'
import { extended } from '../thread/streamed-text.ts'
import { reuse } from '../thread/view-list.ts'
import { evidenceIn } from './replaced-output.ts'
import { createTrack, cutTrack, extendTrack, type Track } from './track.ts'

/** Where a subscription stands: the server's last id, and how much of which run that covers. */
export interface Cursor {
  id: string
  track?: string
  at?: number
}

/** One change to a log. A log is the sum of its records, so this is also what storage keeps. */
export type LogRecord =
  | { events: AgUiEvent[]; track?: string; inPlace?: boolean }
  /** Drops the output of this run from position `at` on. */
  | { rewind: string; at: number }
  /** Moves the run `hoist`, and the history that came with it, to just before the run `before`. */
  | { hoist: string; before: string }
  /** The run that we took for the answer to our request was an older one. */
  | { disown: string }
  | { cursor: Cursor }
  /** Brackets a long history, whose middle other tabs must not show. */
  | { loading: boolean }

const typeNames = new Map<string, string>()

/** JSON.parse gives each event its own copy of its type's name. To swap in an equal string changes nothing. */
function shareType(event: AgUiEvent): void {
  const shared = typeNames.get(event.type)
  try {
    if (shared) event.type = shared as never
    else typeNames.set(event.type, event.type)
  } catch {
    // The app's own event may be frozen. `Reflect.set` would not throw, but is far slower.
  }
}

/** Every event of a thread, each run once, with adjacent deltas joined. */
export class Log {
  events: AgUiEvent[] = []
  /** The track of each event. Facts have none. */
  owners: (Track | undefined)[] = []
  cursor: Cursor | undefined
  /** The run that started last. */
  newest: Track | undefined
  readonly factIds: Set<string> = new Set()
  readonly #tracks = new Map<string, Track>()
  /** The last event, if it is our own copy and may grow. */
  #growing: { delta: string } | undefined
  #listed: AgUiMessage[] = []

  /** It also knows a run by the id that it was finished under. */
  findRun(runId: string): Track | undefined {
    return this.#tracks.get(`r${runId}`)
  }

  run(runId: string): Track {
    return this.track(`r${runId}`)
  }

  gapAfter(runId: string): Track {
    return this.track(`g${runId}`)
  }

  track(id: string): Track {
    let track = this.#tracks.get(id)
    if (!track) this.#tracks.set(id, (track = createTrack(id, this.#tracks.size)))
    return track
  }

  /** Returns false if the record changed the past, so that the log must be folded again. */
  apply(record: LogRecord): boolean {
    if ('loading' in record) return true
    if ('cursor' in record) {
      this.cursor = record.cursor
      return true
    }
    if ('events' in record) {
      const track = record.track === undefined ? undefined : this.track(record.track)
      for (const event of record.events) this.#add(event, track, record.inPlace)
      return !record.inPlace
    }
    this.#growing = undefined
    if ('rewind' in record) this.#rewind(this.track(record.rewind), record.at)
    else if ('disown' in record) this.#disown(this.track(record.disown))
    else this.#hoist(this.track(record.hoist), this.track(record.before))
    return false
  }

  /** The events and their tracks as they are now. Later writes never change them. */
  copy(): Pick<Log, 'events' | 'owners'> {
    this.#growing = undefined
    return { events: this.events.slice(), owners: this.owners.slice() }
  }

  /** Where a run begins: at its request, if that is on record. */
  indexOf(track: Track): number {
    return this.events.findIndex((event, index) => {
      const fact = factOf(event)
      return this.owners[index] === track || (fact?.kind === 'request' && fact.runId === track.runId)
    })
  }

  #add(event: AgUiEvent, track: Track | undefined, inPlace?: boolean): void {
    const { events, owners } = this
    const last = events.length - 1
    if (track && isDelta(event) && owners[last] === track && joins(events[last]!, event)) {
      if (this.#growing !== events[last]) {
        const copy = { ...(events[last] as typeof event) }
        this.#growing = events[last] = track.events[track.events.length - 1] = copy
      }
      this.#growing!.delta = extended(this.#growing!.delta, event.delta)
      track.size += event.delta.length
      return
    }
    shareType(event)
    if (event.type === 'MESSAGES_SNAPSHOT') event = this.#shareMessages(event)
    if (inPlace) {
      const index = owners.lastIndexOf(track) + 1
      events.splice(index, 0, event)
      owners.splice(index, 0, track)
    } else {
      events.push(event)
      owners.push(track)
    }
    if (!track) {
      const id = factOf(event)?.id
      if (id) this.factIds.add(id)
      return
    }
    if (event.type === 'RUN_STARTED' && !track.start) this.newest = track
    // Some servers finish a run under another id than they started it with.
    if (event.type === 'RUN_FINISHED' && event.runId !== track.runId)
      this.#tracks.set(`r${event.runId}`, track)
    extendTrack(track, event)
  }

  /** Some agents send the whole transcript after every run. The log holds each message once. */
  #shareMessages(event: AgUiEvent<'MESSAGES_SNAPSHOT'>): AgUiEvent {
    this.#listed = event.messages.map((message, index) => reuse(this.#listed[index], message))
    return { ...event, messages: this.#listed }
  }

  /** Drops a run's output from `at` on. What that output proved about interrupts stays, as a fact. */
  #rewind(track: Track, at: number): void {
    const evidence = evidenceIn(track.runId!, track.events)
    cutTrack(track, at)
    const from = Math.max(0, this.owners.indexOf(track))
    const events = this.events.splice(from)
    let kept = 0
    this.owners.splice(from).forEach((owner, index) => {
      const event =
        owner === track && events[index]!.type !== 'RUN_STARTED' ? track.events[kept++] : events[index]
      if (event) {
        this.events.push(event)
        this.owners.push(owner)
      } else if (evidence && !this.factIds.has(evidence.id!)) this.#add(eventOf(evidence), undefined)
    })
  }

  #disown(track: Track): void {
    const index = this.owners.indexOf(track)
    const start = this.events[index] as AgUiEvent<'RUN_STARTED'>
    const holdpoint = defined({ ...noteOf(start), requestedAs: undefined })
    this.events[index] = track.start = { ...start, metadata: { ...start.metadata, holdpoint } }
  }

  /** Moves `first`, and the history that came with it, to just before `before`. */
  #hoist(first: Track, before: Track): void {
    const to = this.indexOf(before)
    const requested = this.indexOf(first)
    // Its request may be in place already, and only its events late.
    const from = requested > to ? requested : this.owners.indexOf(first)
    if (to < 0 || from <= to) return
    // A history that was cut lets other things in behind it. They follow from what is overtaken, and so stay after it.
    const overtaken = new Set([before, ...this.owners.slice(to, from)])
    const start = this.owners.indexOf(first)
    let end = this.owners.findIndex(
      (owner, index) =>
        index > start && (owner ? owner !== first && overtaken.has(owner) : factOf(this.events[index]!)?.own),
    )
    if (end < 0) end = Infinity
    const move = <Item>(list: Item[]): Item[] =>
      list.slice(0, to).concat(list.slice(from, end), list.slice(to, from), list.slice(end))
    this.events = move(this.events)
    this.owners = move(this.owners)
    this.newest = this.owners[this.events.findLastIndex((event) => event.type === 'RUN_STARTED')]
  }
}
