// A plain resume is one person's answer to each interrupt, and goes to the agent only if that completes the pause.
import type { Interrupt } from '@holdpoint/client'
import { type ApprovalNote, defined } from '@holdpoint/client/internal'
import type { Admission } from '../admission.ts'
import { Refusal } from '../errors.ts'
import { blankNote, type Note, type PauseResume, type Pauses, resumeOf } from './pause.ts'
import { afterDismissal, castBallot, type Permit, repeats, type SignedAnswer } from './votes.ts'

export const mayNotAnswer = (): Refusal => new Refusal('forbidden', 'You may not answer this request.')

export const approvalsNeeded = (): Refusal =>
  new Refusal(
    'approvals-needed',
    'Your answer is recorded. The request waits for somebody else to approve too.',
  )

export const ruleUnanswered = (): Refusal =>
  new Refusal('unavailable', 'The server could not look up the rule for this request.', {
    reason: 'not-ready',
    undelivered: true,
  })

export interface CountRequest {
  /** By the interrupt's key. */
  permits: ReadonlyMap<string, Permit>
  /** The server has an `approvalRule`. */
  hasRule: boolean
  by: string
  /** ISO 8601. */
  at: string
}

/** A pause that was stored before the server had a rule has no note either. */
export const needsRule = (note: Note | undefined, hasRule: boolean): boolean =>
  hasRule && (!note || note.terms?.awaitsRule === true)

export function requireRule({ snapshot, noteOf }: Pauses, runId: string, hasRule: boolean): void {
  if (snapshot.interrupts.some((card) => card.runId === runId && needsRule(noteOf(card.key), hasRule)))
    throw ruleUnanswered()
}

/** What to run, or else what to store while the pause waits for others. */
export type Count = { admitted: Admission } | { notes: Note[]; dismissals: Note[] }

/** Throws a `Refusal` for an answer that does not count. */
export function countResume(pauses: Pauses, admission: Admission, request: CountRequest): Count {
  const { interrupts } = pauses.snapshot
  const dismissed = new Set(admission.note.dismissed)
  if ([...dismissed].some((key) => !request.permits.get(key)?.allowed)) throw mayNotAnswer()
  const dismissedCards = interrupts.filter(({ key }) => dismissed.has(key))
  for (const runId of new Set(dismissedCards.map((card) => card.runId)))
    requireRule(pauses, runId, request.hasRule)
  const { by, at } = request
  const dismissals = dismissedCards.map((card) =>
    afterDismissal(card, pauses.noteOf(card.key) ?? blankNote(card.key), request.permits.get(card.key)!, {
      by,
      at,
    }),
  )
  const cards = interrupts.filter(({ key, runId }) => runId === admission.parentRunId && !dismissed.has(key))
  if (!admission.resume || cards.length === 0) return { admitted: withNotes(admission, dismissals) }

  requireRule(pauses, admission.parentRunId!, request.hasRule)
  const { notes, repeatedVote } = castAll(pauses, cards, answersIn(admission), request.permits)
  const whole = resumeOf({ ...pauses, noteOf: (key) => notes.get(key) ?? pauses.noteOf(key) }, cards)
  const updated = whole?.note.approvals?.filter(({ key }) => pauses.noteOf(key)) ?? []
  if (whole) return { admitted: withNotes(merged(admission, whole), [...dismissals, ...updated]) }
  if (notes.size === 0) throw repeatedVote ?? mayNotAnswer()
  return { notes: [...notes.values()], dismissals }
}

function answersIn({ resume = [], note }: Admission): Map<string, SignedAnswer> {
  return new Map(
    resume.map(({ interruptId, status, payload }, index) => {
      const { reason, by, at, via } = note.answers![index]!
      return [interruptId, defined({ status, payload, reason, by: by!, at: at!, via })]
    }),
  )
}

/** A resume must name the whole pause, so an entry may repeat a kept answer or a vote, or cancel what has expired. */
function castAll(
  pauses: Pauses,
  cards: Interrupt[],
  answers: Map<string, SignedAnswer>,
  permits: CountRequest['permits'],
) {
  const notes = new Map<string, Note>()
  let repeatedVote: Refusal | undefined
  for (const card of cards) {
    const note = pauses.noteOf(card.key) ?? blankNote(card.key)
    const answer = answers.get(card.id)
    const permit = permits.get(card.key)
    if (!answer || (note.answer && repeats(card, note.answer, answer))) continue
    if (!permit?.allowed && card.status === 'expired') continue
    if (!permit?.allowed) throw mayNotAnswer()
    try {
      notes.set(card.key, castBallot(card, note, { answer, permit }))
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'already-voted')) throw error
      repeatedVote = error
    }
  }
  return { notes, repeatedVote }
}

/** The caller's entries keep their order and their metadata. */
function merged(admission: Admission, whole: PauseResume): Admission {
  const byId = <Item extends { interruptId: string }>(items: Item[] = []) =>
    new Map(items.map((item) => [item.interruptId, item]))
  const resume = byId(admission.resume)
  const answers = byId(admission.note.answers)
  for (const entry of whole.resume)
    resume.set(entry.interruptId, defined({ ...entry, metadata: resume.get(entry.interruptId)?.metadata }))
  for (const answer of whole.note.answers) answers.set(answer.interruptId, answer)
  return {
    ...admission,
    resume: [...resume.values()],
    note: { ...admission.note, answers: [...answers.values()] },
  }
}

/** The run's start carries the notes, so that they are stored if and only if the run is. */
const withNotes = (admission: Admission, approvals: ApprovalNote[]): Admission =>
  approvals.length > 0 ? { ...admission, note: { ...admission.note, approvals } } : admission
