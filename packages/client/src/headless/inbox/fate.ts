// What became of an answer that was given in the inbox.
import type { Answer, ChatError, ChatSnapshot, InboxItem, Interrupt, ToolCallPart } from '../../index.ts'
import { jsonEqual } from '../../json/values.ts'

/**
 * - `accepted`: the agent went on with this answer.
 * - `failed`: it went on, and then the tool or the run failed.
 * - `overruled`: another answer came first.
 * - `closed`: the request was over, or its thread deleted, with no answer on record.
 * - `kept`: the server holds it until the rest of the pause is answered.
 * - `sent`: the server took it, and the thread cannot be read to learn more.
 */
export type Fate = 'accepted' | 'failed' | 'overruled' | 'closed' | 'kept' | 'sent'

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
  call?: ToolCallPart
  error?: Pick<ChatError, 'code' | 'message'>
}

export const sameAnswer = (a?: Answer, b?: Answer): boolean =>
  a?.status === b?.status && jsonEqual(a?.payload, b?.payload)

function callOf({ messages }: ChatSnapshot, { key, messageId }: Interrupt): ToolCallPart | undefined {
  const parts = messages.findLast(({ id }) => id === messageId)?.parts ?? []
  return parts.find((part): part is ToolCallPart => part.type === 'tool-call' && part.approval?.key === key)
}

/** The press, as far as this snapshot of its thread tells its fate. */
export function judge(press: Press, thread: ChatSnapshot): Press {
  const { answer, delivery } = press
  const hasKey = ({ key }: Interrupt): boolean => key === press.interrupt.key
  const decision = thread.decisions.findLast(hasKey)
  const interrupt = decision ?? thread.interrupts.find(hasKey)
  if (!interrupt) return delivery === 'sending' ? press : { ...press, fate: 'closed' }

  // A server may record a dismissal as a cancellation.
  const matches = answer ? sameAnswer(answer, interrupt.answer) : interrupt.answer?.status !== 'resolved'
  const isOurs = matches && delivery !== 'too-late'
  // The person has since changed their staged answer in the thread itself.
  if (delivery === 'staged-here' && !isOurs && !decision?.overruled && !decision?.expired) return press
  if (!decision) {
    const isTaken = interrupt.status === 'staged' || interrupt.status === 'submitting'
    if (delivery === 'sending' || delivery === 'undelivered') return press
    if (isTaken && !isOurs) return { ...press, interrupt, fate: 'overruled' }
    if (interrupt.status === 'staged' && delivery !== 'staged-here')
      return { ...press, interrupt, fate: 'kept' }
    return press.fate ? { ...press, interrupt, fate: undefined } : press
  }
  if (!isOurs || decision.overruled)
    return { ...press, interrupt, fate: decision.answer && !decision.expired ? 'overruled' : 'closed' }
  const call = callOf(thread, decision)
  const run = thread.runs.find(({ id }) => id === decision.settledBy?.runId)
  const error = run?.error && { code: 'run-failed' as const, message: run.error.message }
  return {
    ...press,
    interrupt,
    call,
    error,
    fate: error || call?.state === 'output-error' ? 'failed' : 'accepted',
  }
}
