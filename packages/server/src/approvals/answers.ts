// What a caller can do to one card: answer it, dismiss it, or take back "Always allow".
import type { Answer, Interrupt } from '@holdpoint/client'
import { defined, verdictOf } from '@holdpoint/client/internal'
import { type Caller, forbidden } from '../caller.ts'
import { Refusal } from '../errors.ts'
import type { Locked } from '../runs/claims.ts'
import { threadSizeRefusal } from '../runs/size.ts'
import type { Services } from '../services.ts'
import { invalidAnswer, requireValidAnswer } from '../validation/check-answer.ts'
import { mayNotAnswer, requireRule } from './count-resume.ts'
import { setDue } from './due.ts'
import { dismissalFacts, noteFact } from './facts.ts'
import type { ChangeResult, PauseKeeper } from './pause-keeper.ts'
import { blankNote, isUnwarnedYes, type Pauses } from './pause.ts'
import { knowsThread, permitFor } from './permits.ts'
import { deleteGrant, grantsOf, storeGrant } from './remembered.ts'
import { afterDismissal, castBallot } from './votes.ts'

export interface CardRequest {
  caller: Caller
  threadId: string
  key: string
}

export interface AnswerRequest extends CardRequest {
  answer: Pick<Answer, 'status' | 'payload' | 'reason' | 'via'>
  /** The arguments that the person was shown. */
  input?: unknown
  /** How many `unconfirmed` answers they were shown. */
  unconfirmed?: number
  remember?: boolean
}

export interface Parts {
  services: Services
  pauses: PauseKeeper
}

const noSuchCard = () =>
  new Refusal('no-such-card', 'There is no such request. Its thread may have been deleted.')

const mayHaveRun = ({ unconfirmed }: Interrupt) =>
  new Refusal(
    'already-answered',
    'The agent may already have acted on an earlier answer. Check before you answer again.',
    {
      details: { answer: unconfirmed!.at(-1) },
    },
  )

const findCard = ({ snapshot }: Pauses, key: string) =>
  snapshot.interrupts.find((card) => card.key === key) ??
  snapshot.decisions.findLast((card) => card.key === key)

/** Resolves once the answer is stored. Throws a `Refusal` if it does not count. */
export async function answerCard(parts: Parts, request: AnswerRequest): Promise<ChangeResult> {
  const { services } = parts
  const { caller, threadId, key, input: shown, remember } = request
  const given =
    request.answer.status === 'cancelled'
      ? defined({ ...request.answer, payload: undefined })
      : request.answer
  const permit = await permitted(parts, request, given)
  const change = async (pauses: Pauses, locked: Locked) => {
    const card = await openCard(pauses, locked, key)
    if (isUnwarnedYes(card, given, request.unconfirmed)) throw mayHaveRun(card)
    requireValidAnswer(card, given, services.onDiagnostic)
    const answer = { ...given, by: caller.user.userId, at: new Date().toISOString() }
    const note = castBallot(card, pauses.noteOf(key) ?? blankNote(key), { answer, permit, shown })
    if (remember) {
      if (!note.card.canRemember || !verdictOf(answer).approved)
        throw invalidAnswer('This request cannot be allowed for good. Approve it once instead.')
      await storeGrant(locked.tables, threadId, { toolName: card.toolName!, by: answer.by, interrupt: card })
    }
    return [noteFact(note)]
  }
  return parts.pauses.change(threadId, change, caller.user)
}

export async function dismissCard(parts: Parts, request: CardRequest): Promise<ChangeResult> {
  const { caller, threadId, key } = request
  const permit = await permitted(parts, request, { status: 'cancelled' })
  const change = async (pauses: Pauses, locked: Locked) => {
    // A request that is repeated finds its work done.
    if (findCard(pauses, key)?.dismissed) return []
    const card = await openCard(pauses, locked, key)
    if (card.status === 'staged') throw alreadyAnswered(card)
    const dismissed = { by: caller.user.userId, at: new Date().toISOString() }
    return dismissalFacts(afterDismissal(card, pauses.noteOf(key) ?? blankNote(key), permit, dismissed))
  }
  return parts.pauses.change(threadId, change, caller.user)
}

/** Gives the names that are left. It holds at once, even while a run is in flight. */
export async function forgetTool(
  { services, pauses }: Parts,
  caller: Caller,
  threadId: string,
  toolName: string,
): Promise<string[]> {
  const thread = await services.tables.thread(threadId)
  if (!thread) return []
  const grants = await grantsOf(services.tables, threadId)
  const isGiver = grants.some((grant) => grant.toolName === toolName && grant.by === caller.user.userId)
  if (!isGiver && !(await caller.may('send', thread)) && !(await caller.may('cancel', thread)))
    throw forbidden()
  await pauses.change(threadId, async (_, { tables }) => {
    await deleteGrant(tables, threadId, toolName)
    // A run in flight holds the log, which is then brought level after it.
    await setDue(tables, threadId, Date.now())
    return []
  })
  return grants.map((grant) => grant.toolName).filter((name) => name !== toolName)
}

async function permitted(
  { services, pauses }: Parts,
  { caller, threadId, key }: CardRequest,
  answer: AnswerRequest['answer'],
) {
  const thread = await services.tables.thread(threadId)
  if (!thread || thread.lastSeq === thread.clearedSeq) throw noSuchCard()
  const card = findCard(await pauses.readWithRules(thread), key)
  if (!card) throw (await knowsThread(caller, thread)) ? noSuchCard() : mayNotAnswer()
  const permit = await permitFor(services, caller, thread, card, answer)
  if (!permit.allowed) throw mayNotAnswer()
  return permit
}

/** The card, if it can take an answer now. */
async function openCard(
  pauses: Pauses,
  { services, tables, thread }: Locked,
  key: string,
): Promise<Interrupt> {
  const card = findCard(pauses, key)
  if (!card) throw noSuchCard()
  const inFlight = thread.lease === null ? undefined : await tables.run(thread.id, thread.runId!)
  if (!pauses.snapshot.interrupts.includes(card) || inFlight?.answersRunId === card.runId)
    throw alreadyAnswered(card)
  if (inFlight) throw new Refusal('busy', 'A run is in flight. Wait for it to end, or cancel it.')
  requireRule(pauses, card.runId, Boolean(services.approvalRule))
  const noRoom = threadSizeRefusal(thread, services.limits, true)
  if (noRoom) throw noRoom
  return card
}

function alreadyAnswered({ answer, status }: Interrupt): Refusal {
  if (answer?.via === 'expiry') return new Refusal('expired', 'This request has expired.')
  if (status === 'superseded') return new Refusal('superseded', 'The agent no longer waits for this answer.')
  return new Refusal('already-answered', 'This request has already been answered.', {
    details: answer && { answer },
  })
}
