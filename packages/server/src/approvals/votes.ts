// What one person's answer does to one interrupt. No clock and no I/O.
import type { Answer, Interrupt } from '@holdpoint/client'
import type { Vote } from '@holdpoint/client/internal'
import { defined, isObject, jsonEqual } from '@holdpoint/client/internal'
import { editedInputText } from '../digits.ts'
import { Refusal } from '../errors.ts'
import { isNo, type Note } from './pause.ts'

/** What the app said of one answer. It is asked before the thread is locked, since it may be slow. */
export interface Permit {
  /** The arguments that the app was asked about. */
  input: unknown
  /** The answer may be given. */
  allowed: boolean
  /** It is a cancellation, by someone who may `cancel` in the thread. */
  withdraws: boolean
  /** How many people the rule wants for the edit that the answer holds. */
  required?: number
}

export type SignedAnswer = Answer & { by: string; at: string }

export interface Ballot {
  answer: SignedAnswer
  permit: Permit
  /** The arguments that the person was shown, if the caller has said. */
  shown?: unknown
}

const plainApproval = { approved: true }

/** Wider than `verdictOf`: an edit with no `approved: true` beside it still reaches the agent, so it needs a permit. */
export const editedArgsOf = ({ payload }: Pick<Answer, 'payload'>): unknown =>
  isObject(payload) ? (payload.editedArgs ?? undefined) : undefined

const proposedInputOf = (card: Interrupt) => (card.edits ? card.proposedInput : card.input)

/** What a yes asks for. Two answers are the same vote if this is equal. */
function substanceOf(card: Interrupt, { payload }: Pick<Answer, 'payload'>): unknown {
  if (payload === true) return plainApproval
  if (!isObject(payload) || payload.approved !== true) return payload
  const editedArgs = editedArgsOf({ payload })
  const isEdit = !jsonEqual(editedArgs, proposedInputOf(card))
  return defined({ ...payload, reason: undefined, editedArgs: isEdit ? editedArgs : undefined })
}

/** Whether an answer only says again what the server keeps. */
export const repeats = (card: Interrupt, kept: Answer, answer: Answer): boolean =>
  isNo(card, kept)
    ? isNo(card, answer)
    : !isNo(card, answer) && jsonEqual(substanceOf(card, kept), substanceOf(card, answer))

const alreadyAnswered = (details?: Answer) =>
  new Refusal('already-answered', 'This request has already been answered.', {
    details: details && { answer: details },
  })

const argumentsChanged = ({ input }: Interrupt) =>
  new Refusal('arguments-changed', 'Someone has edited this request. Look at it again before you approve.', {
    details: { input },
  })

/** The interrupt's note once the answer has counted. It has an `answer` if that was the last word. Throws a `Refusal`. */
export function castBallot(card: Interrupt, note: Note, ballot: Ballot): Note {
  const { answer, permit } = ballot
  if (note.answer) {
    const withdraws = permit.withdraws || (isNo(card, answer) && hasApproved(card, note, answer.by))
    if (!withdraws || isNo(card, note.answer)) throw alreadyAnswered(note.answer)
    return { ...withoutKeptAnswer(card, note), answer, terms: { ...note.terms, refused: true } }
  }
  if (isNo(card, answer))
    return { ...note, answer, ...(card.required && { terms: { ...note.terms, refused: true } }) }
  if (note.terms?.refused) throw alreadyAnswered()
  const approval = forCurrentArguments(card, ballot)
  const required = Math.max(card.required ?? 1, permit.required ?? 1)
  return required === 1 ? { ...note, answer: approval } : withVote(card, note, approval, required)
}

/** Whether the kept answer is a yes that this person gave, or voted for. */
const hasApproved = (card: Interrupt, { answer: kept }: Note, by: string): boolean =>
  kept !== undefined && !isNo(card, kept) && [kept, ...(card.votes ?? [])].some((given) => given.by === by)

/** The votes of a card whose kept answer will never go out. Whoever gave that approval stays on the record. */
export function votesInPlaceOf(card: Interrupt, kept: Answer | undefined): Vote[] | undefined {
  const { by, at, via } = kept && !isNo(card, kept) ? kept : {}
  return card.votes ?? (by && at && !via ? [{ by, at }] : undefined)
}

/** An approval that has not gone out can still be withdrawn. */
function withoutKeptAnswer(card: Interrupt, { answer: kept, ...note }: Note): Note {
  return { ...note, card: defined({ ...note.card, votes: votesInPlaceOf(card, kept) }) }
}

/** The interrupt's note once it is dismissed. Throws a `Refusal` if that would drop an answer that must stand. */
export function afterDismissal(
  card: Interrupt,
  note: Note,
  permit: Permit,
  dismissed: { by: string; at: string },
): Note {
  if (note.answer && !permit.withdraws && !hasApproved(card, note, dismissed.by))
    throw alreadyAnswered(note.answer)
  const rest = withoutKeptAnswer(card, note)
  return { ...rest, card: { ...rest.card, dismissed } }
}

/** An approval with no edit is for what the person saw: the proposal, unless they say otherwise. */
function forCurrentArguments(card: Interrupt, { answer, permit, shown }: Ballot): SignedAnswer {
  if (!jsonEqual(permit.input, card.input) || (shown !== undefined && !jsonEqual(shown, card.input)))
    throw argumentsChanged(card)
  if (
    card.kind === 'input' ||
    editedArgsOf(answer) !== undefined ||
    jsonEqual(card.input, proposedInputOf(card))
  )
    return answer
  if (shown === undefined) throw argumentsChanged(card)
  const payload = isObject(answer.payload) ? answer.payload : plainApproval
  return { ...answer, payload: { ...payload, editedArgs: card.input } }
}

function withVote(card: Interrupt, note: Note, answer: SignedAnswer, required: number): Note {
  const { by, at, via } = answer
  const votedFor = substanceOf(card, answer)
  let { votes = [], edits } = note.card
  if (!jsonEqual(votedFor, note.terms?.votedFor ?? plainApproval)) {
    const input = card.kind === 'input' ? answer.payload : (editedArgsOf(answer) ?? card.input)
    const inputText = card.kind === 'input' ? undefined : editedInputText(card, input)
    edits = [...(edits ?? []), defined({ by, at, input, inputText, clearedVotes: votes })]
    votes = []
  }
  const vote: Vote = via === 'policy' ? { by, at, via } : { by, at }
  if (!votes.some((earlier) => earlier.by === by)) votes = [...votes, vote]
  // With every vote in, the card is only open because its run failed, and a voter may try again.
  else if (votes.length < required)
    throw new Refusal('already-voted', 'You have approved this already. It needs somebody else.')
  return defined({
    key: note.key,
    card: defined({ ...note.card, required, votes, edits, canRemember: undefined }),
    answer: votes.length >= required ? answer : undefined,
    terms: { ...note.terms, votedFor },
  })
}
