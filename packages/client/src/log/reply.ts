import type { AgUiEvent } from '../protocol/events.ts'
import { isFact, noteOf, withNote, type RunNote } from '../protocol/extensions.ts'
import type { Delivery } from './delivery.ts'
import type { Ledger } from './ledger.ts'
import { overlap, sizeOf, type Track } from './track.ts'

type Start = AgUiEvent<'RUN_STARTED'>

/**
 * Decides which run of a response answers our request. That is the run with the request's id, but a
 * server may put old runs in front of it, leave out its start, name it itself, or use one name for all.
 */
export class Reply {
  /** The run that answers the request, as far as we can tell yet. */
  own: Track | undefined
  readonly #ledger: Ledger
  readonly #delivery: Delivery
  readonly #request: { threadId: string; runId: string }
  /** Events that wait for the next ones to show which run they belong to. */
  #held: AgUiEvent[] = []
  /** A run that answered an earlier request. It is only repeated for as long as its events match. */
  #repeat: { track: Track; at: number } | undefined
  /** Output came with no RUN_STARTED, so we logged one. The server's own may still come. */
  #startWasAssumed = false
  /** What the server calls the run, where the log does not. */
  #alias: string | undefined

  constructor(ledger: Ledger, delivery: Delivery, request: { threadId: string; runId: string }) {
    this.#ledger = ledger
    this.#delivery = delivery
    this.#request = request
  }

  /** Returns whether the event was new to the log. */
  accept(event: AgUiEvent): boolean {
    if (isFact(event)) {
      // What an agent says is never taken for something that this side did.
      this.#ledger.report('malformed-event', `An agent may not send ${event.name}, so it was dropped.`, event)
      return false
    }
    if (this.#repeat && this.#repeats(event)) return false
    if (event.type === 'RUN_STARTED') return this.#start(event)
    if (!this.own && !this.#delivery.inRun && !this.#endsOlderRun(event)) {
      if (event.type === 'TOOL_CALL_RESULT') return this.#held.push(event) > 0
      this.#assumeStart()
    }
    return this.#delivery.accept(this.#withOwnRunId(event), 'live')
  }

  /** Called after each chunk. A result that still waits for a RUN_STARTED is logged now, under an assumed start. */
  flush(): void {
    if (this.#held.length && !this.#repeat) this.#assumeStart()
  }

  /** The response is over. If all that it said was an earlier failure, the request has failed the same way. */
  close(): void {
    if (this.#held.at(-1)?.type === 'RUN_ERROR') this.#takeRepeatAsNewRun()
    if (this.own?.writer === this.#delivery) this.own.writer = undefined
  }

  #start(event: Start): boolean {
    const { runId } = this.#request
    const known = this.#ledger.log.findRun(event.runId)
    if (this.#startWasAssumed && (!known || known === this.own)) {
      this.#startWasAssumed = false
      this.#alias = event.runId
      return true
    }
    if (event.runId === runId) return this.#takeAsOwn(event)
    const mayBeOurs = !this.own && (event.input?.runId ?? runId) === runId
    // The fold also knows an earlier request of ours whose start never reached the log.
    if (mayBeOurs && !known && !this.#ledger.thread.runs.find(event.runId))
      return this.#takeAsOwn(withNote(event, { requestedAs: runId }))
    if (mayBeOurs && known?.start && noteOf<RunNote>(known.start).requestedAs !== undefined) {
      this.flush()
      this.#repeat = { track: known, at: 0 }
      this.#held = [event]
      return false
    }
    return this.#delivery.accept(event, 'live')
  }

  #takeAsOwn(start: Start): boolean {
    const track = this.#ledger.log.run(start.runId)
    if (this.own && this.own !== track) {
      this.own.writer = undefined
      this.#ledger.write({ disown: this.own.id }, 'live')
    }
    this.own = track
    track.writer = this.#delivery
    const news = this.#delivery.accept(start, 'live')
    for (const event of this.#held.splice(0)) this.#delivery.accept(this.#withOwnRunId(event), 'live')
    return news
  }

  #assumeStart(): void {
    this.#takeAsOwn({ type: 'RUN_STARTED', ...this.#request })
    this.#startWasAssumed = true
  }

  #repeats(event: AgUiEvent): boolean {
    const repeat = this.#repeat!
    const size = sizeOf(event)
    if (event.type === 'RUN_STARTED') {
      this.#repeat = undefined
      this.#held = []
    } else if (overlap(repeat.track, repeat.at, event) === size) {
      repeat.at += size
      this.#held.push(event)
    } else this.#takeRepeatAsNewRun()
    return Boolean(this.#repeat)
  }

  /** The server has used an old name for a new run, so the run goes by the request's id. */
  #takeRepeatAsNewRun(): void {
    const start = this.#held.shift() as Start
    this.#repeat = undefined
    this.#alias = start.runId
    this.#takeAsOwn({ ...start, runId: this.#request.runId })
  }

  #endsOlderRun(event: AgUiEvent): boolean {
    return event.type === 'RUN_FINISHED' && Boolean(this.#ledger.log.findRun(event.runId))
  }

  /** A terminal event that names no other run of the log is about ours, even after its finish. */
  #withOwnRunId(event: AgUiEvent): AgUiEvent {
    const runId = this.own?.runId
    if (runId === undefined) return event
    if (event.type === 'RUN_FINISHED') return event.runId === this.#alias ? { ...event, runId } : event
    if (event.type !== 'RUN_ERROR') return event
    const named = noteOf<{ runId: string }>(event).runId
    const aboutAnother =
      named === undefined ? this.#delivery.inRun : named !== this.#alias && this.#ledger.log.findRun(named)
    return aboutAnother ? event : withNote(event, { runId })
  }
}
