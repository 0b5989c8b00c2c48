// Where the interrupts of a pause stand, and what follows from that. No clock and no I/O.
import type { Answer, ChatSnapshot, Interrupt, ResumeEntry } from '@holdpoint/client'
import {
  type ApprovalNote,
  defined,
  denial,
  isObject,
  type RunNote,
  takesVerdict,
  type ThreadReplica,
  verdictOf,
} from '@holdpoint/client/internal'

/** An interrupt's note in the log, with the terms that only the server reads. */
export interface Note extends ApprovalNote {
  terms?: {
    /** `approvalRule` has failed for it, and is asked again. */
    awaitsRule?: true
    onExpiry?: 'reject' | 'cancel'
    /** What the votes are for. Absent while that is a plain approval. */
    votedFor?: unknown
    /** It was turned down, and can never be approved, even if the run that told the agent fails. */
    refused?: true
  }
}

/** A thread's interrupts at one moment. */
export interface Pauses {
  snapshot: ChatSnapshot
  noteOf: (key: string) => Note | undefined
}

/** Holds the notes of the open interrupts, so it stays true when the replica moves on. */
export function pausesOf(replica: ThreadReplica, now: number): Pauses {
  const snapshot = replica.snapshot(now)
  const notes = new Map(
    snapshot.interrupts.map(({ key }) => [key, replica.approvalOf(key) as Note | undefined]),
  )
  return { snapshot, noteOf: (key) => notes.get(key) }
}

export const blankNote = (key: string): Note => ({ key, card: {} })

/** A rejection or a cancellation. One person can give it, so it must not bring the agent a value to act on. */
export function isNo(card: Interrupt, answer: Pick<Answer, 'status' | 'payload'>): boolean {
  if (verdictOf(answer).approved !== false) return false
  if (card.kind !== 'input' || !isObject(answer.payload)) return true
  // A form that does not ask for `approved` reads its own fields, and ignores that one.
  if (card.responseSchema) return takesVerdict(card)
  return Object.keys(answer.payload).every((field) => field === 'approved' || field === 'reason')
}

/** A yes from someone who was not warned of every earlier answer that may have run. `shown` is how many they saw. */
export const isUnwarnedYes = (
  card: Interrupt,
  answer: Pick<Answer, 'status' | 'payload'>,
  shown: number = Infinity,
): boolean => shown < (card.unconfirmed?.length ?? 0) && !isNo(card, answer)

export const isDismissed = ({ status, settledBy }: Interrupt): boolean =>
  status === 'superseded' && !settledBy

/** The open interrupts that have no answer yet. */
export const unanswered = ({ interrupts }: Pick<ChatSnapshot, 'interrupts'>): Interrupt[] =>
  interrupts.filter(({ status }) => status !== 'staged')

/** The notes that answer each interrupt whose deadline has passed, where its rule says how. */
export function expiryNotes(
  { snapshot, noteOf }: Pauses,
  fits: (card: Interrupt, answer: Answer) => boolean,
): Note[] {
  return snapshot.interrupts.flatMap((card) => {
    const note = noteOf(card.key)
    if (card.status !== 'expired' || !note?.terms?.onExpiry) return []
    const rejection = denial(card, 'The request expired.')
    const rejects = note.terms.onExpiry === 'reject' && takesVerdict(card) && fits(card, rejection)
    return { ...note, answer: byExpiry(card, rejects ? rejection : { status: 'cancelled' }) }
  })
}

const byExpiry = ({ expiresAt }: Interrupt, answer: Answer): Answer => ({
  ...answer,
  at: new Date(expiresAt!).toISOString(),
  via: 'expiry',
})

/** The request that answers a whole pause. */
export interface PauseResume {
  parentRunId: string
  resume: ResumeEntry[]
  note: Required<Pick<RunNote, 'answers'>> & Pick<RunNote, 'approvals'>
}

/** The resume for the open interrupts `cards` of one run, if each has an answer or has expired. */
export function resumeOf({ snapshot, noteOf }: Pauses, cards: Interrupt[]): PauseResume | undefined {
  const answers = new Map<string, Answer>()
  for (const card of cards) {
    const answer = noteOf(card.key)?.answer
    if (!answer && card.status !== 'expired') return undefined
    answers.set(card.id, answer ?? byExpiry(card, { status: 'cancelled' }))
  }
  if (!cards.some(({ key }) => noteOf(key)?.answer)) return undefined
  const parentRunId = cards[0]!.runId
  for (const { id, answer, dismissed } of overForUsOnly(snapshot, parentRunId))
    answers.set(id, answer ?? { status: 'cancelled', ...dismissed })
  const approvals = cards.flatMap(({ key }) => afterSending(noteOf(key)))
  return {
    parentRunId,
    resume: Array.from(answers, ([interruptId, { status, payload }]) =>
      defined({ interruptId, status, payload }),
    ),
    note: defined({
      answers: Array.from(answers, ([interruptId, { reason, by, at, via }]) =>
        defined({ interruptId, reason, by, at, via }),
      ),
      approvals: approvals.length > 0 ? approvals : undefined,
    }),
  }
}

/** A resume must cover the whole pause, also what was dismissed, or cancelled in a run that failed. */
function overForUsOnly({ decisions, runs }: ChatSnapshot, runId: string): Interrupt[] {
  const failed = new Set(runs.filter(({ status }) => status === 'failed').map(({ id }) => id))
  return decisions.filter(
    (decision) =>
      decision.runId === runId &&
      (isDismissed(decision) ||
        (decision.status === 'cancelled' && failed.has(decision.settledBy?.runId ?? ''))),
  )
}

/** An answer goes out once, and a deadline acts once. So it is spent by its own answer, and by no other. */
function afterSending(note: Note | undefined): Note[] {
  if (!note) return []
  const onExpiry = note.answer?.via === 'expiry' ? undefined : note.terms?.onExpiry
  return [{ key: note.key, card: note.card, terms: defined({ ...note.terms, onExpiry }) }]
}

/** The open interrupts, by the run that raised them. */
export function byPause(interrupts: Interrupt[]): Interrupt[][] {
  const pauses = new Map<string, Interrupt[]>()
  for (const card of interrupts) {
    if (!pauses.has(card.runId)) pauses.set(card.runId, [])
    pauses.get(card.runId)!.push(card)
  }
  return [...pauses.values()]
}

/** The next deadline that the server must act on: one with `onExpiry`, or one that a kept answer waits for. */
export function nextDeadline({ snapshot, noteOf }: Pauses): number {
  const withKeptAnswer = new Set(
    snapshot.interrupts.filter(({ key }) => noteOf(key)?.answer).map(({ runId }) => runId),
  )
  return unanswered(snapshot)
    .filter(
      ({ key, runId, status }) =>
        status !== 'expired' && (noteOf(key)?.terms?.onExpiry || withKeptAnswer.has(runId)),
    )
    .reduce((earliest, { expiresAt = '' }) => Math.min(earliest, Date.parse(expiresAt) || Infinity), Infinity)
}
