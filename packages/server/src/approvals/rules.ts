// Asks the app's `approvalRule`, and turns what it says into an interrupt's first note.
import type { Answer, Interrupt } from '@holdpoint/client'
import { approval, defined, messageOf } from '@holdpoint/client/internal'
import type { User } from '../agent.ts'
import type { ApprovalRule, OwnedThread } from '../options.ts'
import type { Services } from '../services.ts'
import { requireValidAnswer } from '../validation/check-answer.ts'
import { timedOut, within } from '../waiting.ts'
import { isNo, type Note } from './pause.ts'
import { giverFor } from './remembered.ts'

const ruleMs = 10_000
/** Ten years, which keeps every deadline a date that can be written. */
const longestExpiryMs = 3650 * 86_400_000

/** Throws if the rule does, takes too long, or gives what is no rule. */
export async function askRule(
  { approvalRule }: Pick<Services, 'approvalRule'>,
  interrupt: Interrupt,
  { id, ownerId }: OwnedThread,
): Promise<ApprovalRule> {
  const ask = async () => approvalRule?.({ interrupt: structuredClone(interrupt), thread: { id, ownerId } })
  const rule = (await within(ruleMs, ask())) ?? {}
  if (rule === timedOut) throw new Error(`approvalRule did not answer within ${ruleMs} ms.`)
  const fault = faultOf(rule)
  if (fault) throw new TypeError(`approvalRule ${fault}.`)
  return rule
}

/** A misspelt `required` must not pass as a rule that needs one person. */
function faultOf(rule: ApprovalRule): string | undefined {
  if (typeof rule !== 'object' || Array.isArray(rule)) return 'must return an object, or undefined'
  const { answer, required = 1, expiresInMs = 0, onExpiry = 'cancel', canRemember = false, ...unknown } = rule
  const [stray] = Object.keys(unknown)
  if (stray !== undefined) return `returned the unknown field ${JSON.stringify(stray)}`
  if (!Number.isSafeInteger(required) || required < 1) return 'needs a whole number from 1 for `required`'
  if (typeof expiresInMs !== 'number' || !(expiresInMs >= 0)) return 'needs a number from 0 for `expiresInMs`'
  if (onExpiry !== 'reject' && onExpiry !== 'cancel') return "needs 'reject' or 'cancel' for `onExpiry`"
  if (typeof canRemember !== 'boolean') return 'needs true or false for `canRemember`'
  if (answer !== undefined && answer?.status !== 'resolved' && answer?.status !== 'cancelled')
    return "needs the status 'resolved' or 'cancelled' in `answer`"
  return undefined
}

/** Never throws: a rule that fails is reported, and leaves a note that admits nothing. `user` started the paused run. */
export async function firstNote(
  services: Services,
  card: Interrupt,
  thread: OwnedThread,
  user?: User,
): Promise<Note> {
  try {
    const note = noteFor(card, await askRule(services, card, thread), Date.now())
    if (!note.card.canRemember || note.answer) return note
    const by = await giverFor(services, thread, card, user)
    const answer = approval(card)
    if (by === undefined || !fits(card, answer)) return note
    return { ...note, answer: { ...answer, by, at: new Date().toISOString(), via: 'remembered' } }
  } catch (error) {
    services.onError(error)
    return { key: card.key, card: {}, terms: { awaitsRule: true } }
  }
}

function noteFor(card: Interrupt, rule: ApprovalRule, now: number): Note {
  const { required = 1, expiresInMs = Infinity, onExpiry } = rule
  const deadline = now + expiresInMs
  const isEarlier = expiresInMs <= longestExpiryMs && !(Date.parse(card.expiresAt ?? '') <= deadline)
  const canRemember =
    rule.canRemember && required === 1 && card.kind === 'approval' && card.toolName !== undefined
  const answer = rule.answer && card.status !== 'expired' ? ruleAnswer(card, rule.answer, now) : undefined
  return defined({
    key: card.key,
    card: defined({
      ...(required > 1 && { required, votes: [] }),
      expiresAt: isEarlier ? new Date(deadline).toISOString() : undefined,
      canRemember: canRemember || undefined,
    }),
    answer,
    terms: defined({ onExpiry, refused: (answer && isNo(card, answer)) || undefined }),
  })
}

function ruleAnswer(card: Interrupt, given: NonNullable<ApprovalRule['answer']>, now: number): Answer {
  try {
    const { status, payload, reason } = JSON.parse(JSON.stringify(given)) as Answer
    const answer = defined({ status, payload: status === 'resolved' ? payload : undefined, reason })
    requireValidAnswer(card, answer)
    return { ...answer, at: new Date(now).toISOString(), via: 'rule' }
  } catch (cause) {
    throw new TypeError(`approvalRule gave an answer that does not fit. ${messageOf(cause)}`, { cause })
  }
}

/** Whether the answer has the form that the interrupt asks for, at whatever time. */
export function fits(card: Interrupt, answer: Answer): boolean {
  try {
    requireValidAnswer({ ...card, status: 'pending' }, answer)
    return true
  } catch {
    return false
  }
}
