import type { Dialect, DialectContext } from '../dialect.ts'
import type { AgUiInterrupt, AgUiMessage, ResumeEntry, RunInput } from '../protocol/messages.ts'
import { answersOf, fieldsOf, isApproval, refuseRounding, withCards, withNote } from './common.ts'
import { type Backend, isNo, markingUnknownOutcomes } from './unknown-outcome.ts'

const backend: Backend = {
  raised: (interrupt) => fieldsOf(interrupt).reason === 'tool_call',
  // The SDK refuses nothing with an event, so an error is the host's report of an exception, at any point.
  mayHaveActed: (answer) => !isNo(answer),
}

/** For the AG-UI .NET SDK, `AGUI.Server`: tools wrapped in `ApprovalRequiredAIFunction`. */
export function dotnet(): Dialect {
  return {
    name: 'dotnet',
    read: markingUnknownOutcomes(backend, () => (event) => [
      withCards(event, (card) => (isToolApproval(card) ? withNote(card, {}) : card)),
    ]),
    request,
  }
}

const isToolApproval = (card?: Pick<AgUiInterrupt, 'reason' | 'toolCallId'>): boolean =>
  card?.reason === 'tool_call' && card.toolCallId !== undefined

/**
 * The server keeps nothing, and rebuilds each call from its answer. So a cancellation goes as a no, and the
 * call leaves the transcript: left there, it is doubled, or approved unasked beside a browser tool's result.
 */
function request(input: RunInput, context: DialectContext): RunInput {
  const answeredIds = new Set<unknown>()
  const resume = answersOf(input, context).map(({ entry, interrupt: card }): ResumeEntry => {
    if (!card || !isToolApproval(card)) return entry
    answeredIds.add(card.toolCallId)
    refuseRounding(entry, card)
    const toolCall = { callId: card.toolCallId, name: card.toolName, arguments: card.input }
    return { ...entry, status: 'resolved', payload: { approved: isApproval(entry), toolCall } }
  })
  if (answeredIds.size === 0) return input
  return { ...input, resume, messages: input.messages.flatMap((message) => without(answeredIds, message)) }
}

function without(callIds: Set<unknown>, message: AgUiMessage): AgUiMessage[] {
  if (message.role === 'tool') return callIds.has(message.toolCallId) ? [] : [message]
  if (message.role !== 'assistant' || !message.toolCalls) return [message]
  const { toolCalls, ...text } = message
  const kept = toolCalls.filter(({ id }) => !callIds.has(id))
  if (kept.length > 0) return [{ ...text, toolCalls: kept }]
  return text.content ? [text] : []
}
