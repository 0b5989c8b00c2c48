// The rules of a card that hold in any UI.
import type { ChatError, Interrupt, Result } from '../index.ts'
import { withDigits } from '../json/digits.ts'
import { approval, checkAnswer, verdictOf } from '../thread/answers.ts'
import type { InterruptHandle } from './handles.ts'

export const isSettled = ({ status }: Interrupt): boolean =>
  status === 'resolved' || status === 'cancelled' || status === 'superseded'

/** The edit that an interrupt's answer carries, also when that answer failed. */
export const editedArgsOf = ({ kind, answer }: Pick<Interrupt, 'kind' | 'answer'>): unknown =>
  kind === 'input' ? undefined : verdictOf(answer).editedArgs

/** The arguments that a card shows as those that run, with `Digits` where plain numbers would not be exact. */
export const shownArguments = (interrupt: Interrupt): unknown =>
  withDigits(editedArgsOf(interrupt) ?? interrupt.input, interrupt)

/** Approves the arguments that `shownArguments` gives. */
export const approveShown = (handle: InterruptHandle, remember?: boolean): Promise<Result> =>
  handle.approve({ editedArgs: editedArgsOf(handle), remember })

/** "Always allow" answers later cards with a plain yes, so it could never count where that does not fit. */
export const offersRemember = (interrupt: Interrupt): boolean =>
  Boolean(interrupt.canRemember) && !checkAnswer(interrupt, approval(interrupt))

/** The thread server holds this staged answer for the rest of its pause, so no device can undo it. */
export const isKeptByServer = ({ status, answer }: Interrupt): boolean =>
  status === 'staged' && (answer?.via === 'expiry' || (answer?.by ?? 'policy') !== 'policy')

/** Whether `input` holds a number that is, or may be, not the one that the agent wrote. */
export function hasRoundedNumbers(interrupt: Interrupt): boolean {
  let found = false
  withDigits(interrupt.input, interrupt, () => (found = true))
  return found
}

/** The command changed nothing, so the person can correct it where they are. */
export const isRefusal = ({ code }: ChatError): boolean =>
  code === 'invalid-answer' || code === 'invalid-command'

/**
 * Cancelling tells the agent, and some agents take no other input until they are told. So dismissing is the
 * way out only when telling it has failed, or this client cannot send at all.
 */
export const offersDismiss = ({ status, error }: Interrupt, refusal?: ChatError): boolean =>
  status === 'failed' || (status === 'expired' && Boolean(error)) || refusal?.code === 'invalid-command'
