import { defined, isObject } from '../json/values.ts'
import type { RunNote } from '../protocol/extensions.ts'
import type { ResumeEntry } from '../protocol/messages.ts'
import type { Answer, Interrupt } from '../snapshot.ts'
import { verdictOf } from './answers.ts'
import {
  answerOnRecord,
  expiryOf,
  findSettlement,
  overruledAnswer,
  runToCome,
  standingOf,
  unconfirmedAnswers,
} from './evidence.ts'
import { keyOf } from './question.ts'
import {
  append,
  type Call,
  type Evidence,
  type Occurrence,
  type RunRecord,
  type ServerNotes,
} from './records.ts'
import type { Runs } from './runs.ts'
import { withServerNotes } from './server-notes.ts'
import { reuse, ViewList, type Finder } from './view-list.ts'

const messageIdOf = ({ call, after }: Occurrence): string | undefined => call?.message?.wire.id ?? after

// V8 is several times slower to add fields to an object that begins with a spread, so a field comes first.
export const cardOf = (occurrence: Occurrence, now: number): Interrupt =>
  defined({
    messageId: messageIdOf(occurrence),
    ...withServerNotes(occurrence),
    ...standingOf(occurrence, now),
    unconfirmed: unconfirmedAnswers(occurrence),
  })

/** Every occurrence, and the links between runs. A new fact rechecks only the occurrences that it concerns. */
export class Interrupts {
  readonly open: Set<Occurrence> = new Set()
  /** Those of `open` that a browser tool raised. */
  readonly openInBrowser: Set<Occurrence> = new Set()
  readonly settled: ViewList<Occurrence, Interrupt> = new ViewList((occurrence) => this.#decision(occurrence))
  /** The keys that the person dismissed, and that no run has told the server of. */
  readonly dismissed: Set<string> = new Set()
  /** When the next open one expires. */
  nextExpiry: number = Infinity
  /** The latest deadline that has passed. A clock that is corrected to before it brings that card back. */
  #passedExpiry = -Infinity
  readonly #runs: Runs
  readonly #touchCall: (call: Call) => void
  readonly #byKey = new Map<string, Occurrence>()
  readonly #notes = new Map<string, ServerNotes>()
  /** The agent's interrupts by run and id. An agent may give several of one run the same id. */
  readonly #byRunAndId = new Map<string, Occurrence[]>()
  readonly #latestById = new Map<string, Occurrence>()
  /** Resumes that arrived before the pause that they answer, by interrupt id. */
  readonly #early = new Map<string, RunRecord[]>()
  #published: Interrupt[] = []
  readonly #touched = new Set<Occurrence>()

  constructor(runs: Runs, touchCall: (call: Call) => void) {
    this.#runs = runs
    this.#touchCall = touchCall
  }

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#byKey, this.#notes, this.#byRunAndId, this.#latestById, this.#early, this.#touched]
  }

  find(key: string): Occurrence | undefined {
    return this.#byKey.get(key)
  }

  #raisedBy(run: RunRecord, id: string): Occurrence[] {
    return this.#byRunAndId.get(keyOf(run.id, id)) ?? []
  }

  annotate(key: string, change: ServerNotes): void {
    const notes = { ...this.#notes.get(key), ...change }
    const occurrence = this.find(key)
    this.#notes.set(key, notes)
    if (!occurrence) return
    // An approval is for the arguments that were shown, so an edit clears a staged one as it clears the votes.
    const { approved, editedArgs } = verdictOf(occurrence.staged?.answer)
    const isEdit = notes.approval?.card.edits?.length !== occurrence.notes?.approval?.card.edits?.length
    if (isEdit && approved && editedArgs === undefined) occurrence.staged = undefined
    occurrence.notes = notes
    this.touch(occurrence)
  }

  raise(occurrence: Occurrence): void {
    const { question, run, call } = occurrence
    occurrence.notes = this.#notes.get(question.key)
    this.#byKey.set(question.key, occurrence)
    this.open.add(occurrence)
    if (question.source === 'local') this.openInBrowser.add(occurrence)
    run.raised = append(run.raised, occurrence)
    if (call) call.occurrence = occurrence
    if (question.source === 'agent') {
      const runAndId = keyOf(run.id, question.id)
      this.#byRunAndId.set(runAndId, append(this.#byRunAndId.get(runAndId) ?? [], occurrence))
      for (const attempt of this.#early.get(question.id) ?? []) {
        const earlier = !run.started || run.order < attempt.order || attempt.continues === run
        if (earlier && attempt !== run) this.#attach(attempt, occurrence)
      }
      this.#early.delete(question.id)
    }
    this.recheck(occurrence)
    if (question.source === 'agent') this.#replaceSameId(occurrence)
  }

  /** Of two runs that raise one id, the later one has the card. */
  #replaceSameId(occurrence: Occurrence): void {
    const { run, question } = occurrence
    const other = this.#latestById.get(question.id)
    if (other && other.run !== run) {
      if (occurrence.settled || other.run.continues === run) return
      const [earlier, later] = run.order < other.run.order ? [occurrence, other] : [other, occurrence]
      for (const twin of earlier.run.raised) {
        if (twin.question.id === question.id)
          this.settle(twin, { by: { rule: 'raised-again', runId: later.run.id } })
      }
      later.previous = earlier
      if (later === other) return
    }
    this.#latestById.set(question.id, occurrence)
  }

  /** Records the answers in a run's resume. A server's echo adds who gave them, and when. */
  answer(run: RunRecord, resume: ResumeEntry[], notes: RunNote['answers'] = [], parent?: RunRecord): void {
    const answers = (run.answers ??= new Map<string, Answer>())
    const notesById = new Map(notes.map((note) => [note.interruptId, note]))
    for (const { interruptId: id, status, payload } of resume) {
      const { reason, by, at, via } = notesById.get(id) ?? {}
      const sent = isObject(payload) && payload.approved === false ? payload.reason : undefined
      const known = answers.get(id)
      // The thread server sends the no that it keeps, where the request had a cancellation or the reverse.
      const stands = known && (known.status === status || !by)
      answers.set(id, {
        ...(stands
          ? known
          : defined({ status, payload, reason: typeof sent === 'string' ? sent : undefined })),
        ...defined({ reason, by, at, via }),
      })
      if (known) continue
      const latest = this.#latestById.get(id)
      const seen = parent && this.#raisedBy(parent, id)[0]
      // The entry answers the latest occurrence of its id, unless that is about another call than the one that the person saw.
      const paused = (seen && seen.call !== latest?.call ? seen : latest)?.run
      if (!paused) this.#early.set(id, [...(this.#early.get(id) ?? []), run])
      else if (paused !== run)
        for (const occurrence of this.#raisedBy(paused, id)) this.#attach(run, occurrence, parent)
    }
  }

  #attach(run: RunRecord, occurrence: Occurrence, parent?: RunRecord): void {
    // An answer that comes after the occurrence was settled does not change the decision.
    const { settled } = occurrence
    if (!settled || settled.by?.runId === run.id || settled.by?.runId === runToCome)
      occurrence.attempts.push(run)
    else if (settled.dismissed && run.answers!.get(occurrence.question.id)!.status === 'resolved')
      occurrence.answeredLater = run
    else if (settled.by && parent === occurrence.run) (occurrence.lateAttempts ??= []).push(run)
    run.answered = append(run.answered, occurrence)
    this.#runs.listed.touch(run)
  }

  link(child: RunRecord, parent: RunRecord): void {
    child.continues = parent
    parent.continuations = append(parent.continuations, child)
    for (const evidence of ['progress', 'failure'] as const) {
      for (const shownIn of child.runsShowing[evidence].slice())
        this.recordEvidence(evidence, shownIn, parent)
    }
  }

  /** Notes on `from` and its ancestors that `shownIn` made progress or failed. It stops at one that knows, which ends a cycle. */
  recordEvidence(evidence: Evidence, shownIn: RunRecord, from: RunRecord = shownIn): void {
    for (let run: RunRecord | undefined = from; run; run = run.continues) {
      const runsShowing = run.runsShowing[evidence]
      if (runsShowing.length > 1 || runsShowing[0] === shownIn) return
      run.runsShowing[evidence] = runsShowing.concat(shownIn)
      this.recheckContinued(run)
    }
  }

  recheckContinued(run: RunRecord): void {
    for (const occurrence of run.answered) this.recheck(occurrence)
    for (const occurrence of run.continues?.raised ?? []) this.recheck(occurrence)
  }

  recheck(occurrence: Occurrence): void {
    const by = occurrence.settled ? undefined : findSettlement(occurrence)
    if (by) this.settle(occurrence, { by })
    else this.touch(occurrence)
  }

  /** Does nothing to an occurrence that is settled already. */
  settle(occurrence: Occurrence, how: NonNullable<Occurrence['settled']>): void {
    if (!this.open.delete(occurrence)) return
    this.openInBrowser.delete(occurrence)
    occurrence.settled = how
    if (how.by) occurrence.overruled = occurrence.staged ?? occurrence.overruled
    occurrence.staged = undefined
    this.settled.add(occurrence)
    this.touch(occurrence)
  }

  touch(occurrence: Occurrence): void {
    this.refresh(occurrence)
    if (occurrence.call) this.#touchCall(occurrence.call)
  }

  refresh(occurrence: Occurrence): void {
    this.#touched.add(occurrence)
    if (occurrence.settled) this.settled.touch(occurrence)
  }

  /** The answer that a settled occurrence shows. */
  decided(occurrence: Occurrence): Answer | undefined {
    const { settled, answeredLater, question } = occurrence
    if (answeredLater?.runsShowing.progress.length) return answeredLater.answers!.get(question.id)
    const { by, answer } = settled ?? {}
    return answer ?? (by && answerOnRecord(occurrence, this.#runs.find(by.runId)))
  }

  #decision(occurrence: Occurrence): Interrupt {
    const answer = this.decided(occurrence)
    const status = answer?.status ?? 'superseded'
    const settledBy = occurrence.settled!.by
    return defined({
      status,
      messageId: messageIdOf(occurrence),
      ...withServerNotes(occurrence),
      answer,
      settledBy,
      unconfirmed: unconfirmedAnswers(occurrence, answer),
      overruled: overruledAnswer(occurrence, answer),
      expired: (status === 'cancelled' && Date.parse(answer!.at ?? '') >= expiryOf(occurrence)) || undefined,
    })
  }

  publishOpen(now: number, earlier?: Finder<Interrupt>): Interrupt[] {
    const expired = now >= this.nextExpiry || now < this.#passedExpiry
    if (!this.#touched.size && !expired) return this.#published
    if (expired) [this.#passedExpiry, this.nextExpiry] = [-Infinity, Infinity]
    for (const occurrence of expired ? this.open : this.#touched) {
      if (occurrence.settled) continue
      const expiry = expiryOf(occurrence)
      if (expiry > now) this.nextExpiry = Math.min(this.nextExpiry, expiry)
      else if (expiry > this.#passedExpiry) this.#passedExpiry = expiry
      const next = cardOf(occurrence, now)
      const view = reuse(occurrence.view ?? earlier?.(next), next)
      if (view !== occurrence.view && occurrence.call) this.#touchCall(occurrence.call)
      occurrence.view = view
    }
    this.#touched.clear()
    // An answered card's expiry must not keep a timer going.
    if (!this.open.size) this.nextExpiry = Infinity
    const views = Array.from(this.open, ({ view }) => view!)
    return (this.#published = reuse(this.#published, views))
  }
}
