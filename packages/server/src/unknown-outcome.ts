// An SDK runs an approved tool before it streams anything of it, so its failure does not show that the tool has not run.
import { ChatError, type RunInput } from '@holdpoint/client'
import { messageOf } from '@holdpoint/client/internal'
import { occurrencesNamed } from './admission.ts'
import type { AgentContext } from './agent.ts'
import { isNo } from './approvals/pause.ts'
import { AgentUnavailableError, Refusal } from './errors.ts'

/** Whether this run carries a yes whose card is still open, or whose call has no result. */
export function hasUnconfirmedYes(input: RunInput, { thread }: AgentContext): boolean {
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

/** What to throw for an error that came after the SDK was given this run's answers. */
export function failureAfterAnswers(error: unknown, input: RunInput, context: AgentContext): unknown {
  // These say for themselves whether the request arrived.
  if (error instanceof Refusal || error instanceof AgentUnavailableError) return error
  return hasUnconfirmedYes(input, context)
    ? new ChatError('outcome-unknown', messageOf(error), { cause: error })
    : error
}
