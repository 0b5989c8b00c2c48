// An agent may act on a yes before it streams anything of it. So only its own RUN_ERROR refuses an answer, and any
// other failure leaves the outcome unknown.
import type { DialectContext, RunInput } from '@holdpoint/client'
import { occurrencesNamed } from './admission.ts'
import { isNo } from './approvals/pause.ts'
import { Refusal } from './errors.ts'

/** Kept apart from the errors, which reach the app as they were thrown. */
const thrownBeforeActing = new WeakSet<Error>()

/** For our adapters, which know whether they have handed the answers to their SDK. Gives the same error. */
export function beforeActing(error: unknown): unknown {
  if (error instanceof Error) thrownBeforeActing.add(error)
  return error
}

export const provesNothingRan = (error: unknown): boolean =>
  error instanceof Refusal || (error instanceof Error && thrownBeforeActing.has(error))

/** Whether this run carries a yes whose card is still open, or whose call has no result. */
export function hasUnconfirmedYes(
  input: Pick<RunInput, 'resume' | 'parentRunId'>,
  thread: DialectContext,
): boolean {
  const snapshot = thread.snapshot()
  const parts = snapshot.messages.flatMap((message) => message.parts)
  const lacksResult = (id?: string) =>
    parts.some(
      (part) => part.type === 'tool-call' && part.toolCallId === id && part.state === 'approval-responded',
    )
  return occurrencesNamed(snapshot, input).some(
    (card, index) =>
      card &&
      !isNo(card, input.resume![index]!) &&
      (snapshot.interrupts.includes(card) || lacksResult(card.toolCallId)),
  )
}
