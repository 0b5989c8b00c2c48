// What became of an answer that was given in the inbox.
import type { Answer, ChatError, ChatSnapshot, InboxItem, Interrupt, ToolCallPart } from '../../index.ts'
import { jsonEqual } from '../../json/values.ts'
import { isKeptByServer, isSettled } from '../card.ts'

/**
 * - `accepted`: the agent went on with this answer.
 * - `failed`: it went on, and then the tool or the run failed.
 * - `overruled`: another answer came first.
 * - `closed`: the request was over, or its thread deleted, with no answer on record.
 * - `kept`: the server holds it until the rest of the pause is answered.
 * - `sent`: it went to the server, and the thread cannot be read to learn more.
 */
export type Fate = 'accepted' | 'failed' | 'overruled' | 'closed' | 'kept' | 'sent'

/** This is a stored format. */
export interface Press extends InboxItem {
  /** The card as it was shown at the click or, once there is a fate, as its thread has it. */
  interrupt: Interrupt
  /** What the person chose. A dismissal has none. */
  answer?: Answer
  /** They chose "Always allow", which is no part of the answer. */
  remember?: boolean
  /** The list's status for a card that showed as `failed` only because an earlier press was undelivered. */
  listedAs?: Interrupt['status']
  /** `unsure`: a repeat of ours was refused, perhaps because the first try had arrived. */
  delivery: 'sending' | 'staged-here' | 'delivered' | 'unsure' | 'too-late' | 'undelivered'
  fate?: Fate
  /** The fate that the person has seen. An accepted answer whose tool fails later is shown again. */
  seen?: Fate
  /** The run that took the answer has not ended, and may yet fail. */
  isRunning?: boolean
  call?: ToolCallPart
  error?: Pick<ChatError, 'code' | 'message'>
}

export const sameAnswer = (a?: Answer, b?: Answer): boolean =>
  a?.status === b?.status && jsonEqual(a?.payload, b?.payload)

export const isUnsent = ({ delivery }: Press): boolean =>
  delivery === 'undelivered' || delivery === 'staged-here'

export const mayChange = ({ fate, isRunning }: Press): boolean =>
  !fate || fate === 'kept' || Boolean(isRunning)

/** A press of an earlier page. One that was on its way may or may not have arrived, and is never sent unasked. */
export function afterReload(press: Press): Press {
  if (press.delivery !== 'sending') return press
  const message = 'The page was closed while this answer was on its way.'
  return { ...press, delivery: 'undelivered', error: { code: 'outcome-unknown', message } }
}

/** Whether the thread's own card says all that a press with no fate could. */
export function isToldByCard(press: Press, thread: ChatSnapshot): boolean {
  const card = thread.interrupts.find(({ key }) => key === press.interrupt.key)
  if (press.delivery === 'staged-here') return !sameAnswer(press.answer, card?.answer)
  return !press.answer || Boolean(card?.hasVoted && !press.interrupt.hasVoted)
}

function callOf({ messages }: ChatSnapshot, { key, messageId }: Interrupt): ToolCallPart | undefined {
  const parts = messages.findLast(({ id }) => id === messageId)?.parts ?? []
  return parts.find((part): part is ToolCallPart => part.type === 'tool-call' && part.approval?.key === key)
}

/** The thread was deleted, or the card is in a page that is not loaded. Neither undoes an answer that has arrived. */
function withoutRecord(press: Press): Press {
  if (isSettled(press.interrupt)) return { ...press, isRunning: false }
  const mayHaveCounted = press.delivery === 'delivered' || press.error?.code === 'outcome-unknown'
  return { ...press, fate: mayHaveCounted ? 'sent' : 'closed' }
}

/** The press, as far as this snapshot of its thread tells its fate. */
export function judge(press: Press, thread: ChatSnapshot): Press {
  const { answer, delivery } = press
  const hasKey = ({ key }: Interrupt): boolean => key === press.interrupt.key
  const decision = thread.decisions.findLast(hasKey)
  const interrupt = decision ?? thread.interrupts.find(hasKey)
  if (!interrupt) return delivery === 'sending' ? press : withoutRecord(press)

  // A server may record a dismissal as a cancellation.
  const matches = answer ? sameAnswer(answer, interrupt.answer) : interrupt.answer?.status !== 'resolved'
  const isOurs = matches && delivery !== 'too-late'
  const isOnServer = delivery === 'delivered' || delivery === 'unsure'
  // The person has since changed their staged answer in the thread itself.
  if (delivery === 'staged-here' && !isOurs && !decision?.overruled && !decision?.expired) return press
  if (!decision) {
    const isTaken = interrupt.status === 'staged' || interrupt.status === 'submitting'
    if (delivery === 'sending' || (delivery === 'undelivered' && !isKeptByServer(interrupt))) return press
    // What is only staged on this device has not beaten an answer that the server has.
    const isUnsentHere = interrupt.status === 'staged' && !isKeptByServer(interrupt)
    if (isOnServer && isUnsentHere) return press
    if (isTaken && !isOurs) return { ...press, interrupt, fate: 'overruled' }
    if (interrupt.status === 'staged' && delivery !== 'staged-here')
      return { ...press, interrupt, fate: 'kept' }
    return press.fate ? { ...press, interrupt, fate: undefined } : press
  }
  // The thread may name another answer of this device as overruled, such as an earlier one that was staged there.
  if (!isOurs || (!isOnServer && decision.overruled && sameAnswer(answer, decision.overruled)))
    return { ...press, interrupt, fate: decision.answer && !decision.expired ? 'overruled' : 'closed' }
  const call = callOf(thread, decision)
  const run = thread.runs.find(({ id }) => id === decision.settledBy?.runId)
  const error = run?.error && { code: 'run-failed' as const, message: run.error.message }
  return {
    ...press,
    interrupt,
    call,
    error,
    isRunning: run?.status === 'running',
    fate: error || call?.state === 'output-error' ? 'failed' : 'accepted',
  }
}
