// Asks the app whether a caller may give an answer. The thread is not locked yet, since the app may be slow.
import type { Answer, Interrupt } from '@holdpoint/client'
import { defined } from '@holdpoint/client/internal'
import { type Caller, consult } from '../caller.ts'
import { editedInputText } from '../digits.ts'
import type { OwnedThread } from '../options.ts'
import type { Services } from '../services.ts'
import { invalidAnswer, requireValidAnswer } from '../validation/check-answer.ts'
import { isNo } from './pause.ts'
import { askRule } from './rules.ts'
import { editedArgsOf, type Permit } from './votes.ts'

const isOpen = ({ status }: Interrupt) => !['resolved', 'cancelled', 'superseded'].includes(status)

/** A dismissal is permitted like a cancellation. An edit is judged by its new arguments too. */
export async function permitFor(
  services: Services,
  caller: Caller,
  thread: OwnedThread,
  card: Interrupt,
  answer: Pick<Answer, 'status' | 'payload'>,
): Promise<Permit> {
  const withdraws = answer.status === 'cancelled' && (await caller.may('cancel', thread))
  const permit = {
    input: card.input,
    withdraws,
    allowed: withdraws || (await caller.may('answer', thread, card)),
  }
  const editedArgs = isNo(card, answer) ? undefined : editedArgsOf(answer)
  if (!permit.allowed || editedArgs === undefined || !isOpen(card)) return permit

  // The app's own functions see only arguments that fit the agent's schema.
  requireValidAnswer(card, answer)
  const edited = defined({ ...card, input: editedArgs, inputText: editedInputText(card, editedArgs) })
  if (!(await caller.may('answer', thread, edited))) return { ...permit, allowed: false }
  const rule = await consult('apply its rule to', () => askRule(services, edited, thread))
  if (rule.answer && isNo(card, rule.answer))
    throw invalidAnswer(`These arguments are not allowed. ${rule.answer.reason ?? ''}`.trim())
  return { ...permit, required: rule.required }
}

/** Whether a caller may learn that an interrupt does not exist. `authorize` is never asked for `answer` without one. */
export const knowsThread = async (caller: Caller, thread: OwnedThread): Promise<boolean> =>
  (await caller.may('read', thread)) || caller.may('send', thread)
