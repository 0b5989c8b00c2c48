// A run that failed may have given its answer to the graph first. So what a later answer can still decide depends
// on the earlier ones.
import type { Answer, Interrupt, RunInput } from '@holdpoint/client'
import { jsonEqual, verdictOf } from '@holdpoint/client/internal'
import type { AgentContext } from '../agent.ts'
import { isDismissed } from '../approvals/pause.ts'
import { type Answered, resumeValues } from './cards.ts'
import type { GraphPosition } from './position.ts'

type Given = Pick<Answer, 'status' | 'payload'>

/** To a form, `false` is a value like any other. */
const isNo = ({ kind }: Interrupt, given: Given): boolean =>
  kind === 'input' ? given.status === 'cancelled' : verdictOf(given).approved === false

const meanTheSame = (card: Interrupt, one: Given, other: Given): boolean =>
  isNo(card, one) || isNo(card, other)
    ? isNo(card, one) === isNo(card, other)
    : jsonEqual(one.payload, other.payload)

const earlierAnswersTo = (card: Interrupt, { earlierAnswers = [] }: AgentContext): Given[] =>
  earlierAnswers.filter(({ interruptId }) => interruptId === card.id)

/** Whether the person has changed an answer that the graph has gone on with. To continue would carry out the old one. */
export function changedTooLate(
  { questions, maybeAnswered }: GraphPosition,
  answers: Answered[],
  input: RunInput,
  context: AgentContext,
): boolean {
  const changed = answers.filter(({ card, entry }) =>
    earlierAnswersTo(card, context).some((earlier) => !meanTheSame(card, earlier, entry)),
  )
  if (changed.length === 0) return false
  const isStillAsked = (id: string) =>
    questions.some((question) => question.id === id) && !maybeAnswered.includes(id)
  return (
    questions.length === 0 || ![...resumeValues(changed, input, context.thread).keys()].every(isStillAsked)
  )
}

/**
 * For a retry, which carries no answers: whether the turn's latest pause ended in a no that the graph never got. That
 * is a dismissal, or a no that followed a yes and whose own run failed.
 */
export function endedInUnheardNo({ thread }: AgentContext): boolean {
  const { decisions, messages, runs } = thread.snapshot()
  const latest = decisions.at(-1)
  const raisedAt = messages.findLastIndex(({ id }) => id === latest?.messageId)
  if (messages.findLastIndex(({ role }) => role === 'user') > raisedAt) return false
  return decisions.some((card) => {
    if (card.runId !== latest?.runId) return false
    if (isDismissed(card)) return true
    const runFailed = runs.find(({ id }) => id === card.settledBy?.runId)?.status === 'failed'
    return (
      runFailed &&
      card.answer &&
      isNo(card, card.answer) &&
      card.unconfirmed?.some((given) => !isNo(card, given))
    )
  })
}

/** Whether a person has approved this call at some time, so that a crash may have hidden its result. */
export function wasApproved(callId: string, context: AgentContext): boolean {
  const { interrupts, decisions } = context.thread.snapshot()
  return [...interrupts, ...decisions].some(
    (card) =>
      card.toolCallId === callId &&
      [
        ...earlierAnswersTo(card, context),
        ...(card.unconfirmed ?? []),
        ...(card.answer ? [card.answer] : []),
      ].some((given) => !isNo(card, given)),
  )
}
