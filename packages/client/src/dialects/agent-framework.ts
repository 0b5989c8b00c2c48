import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import type { ResumeEntry, RunInput } from '../protocol/messages.ts'
import { answersOf, fieldsOf, isApproval, listOf, metadataOf, withCards, withNote } from './common.ts'
import { actsUnlessRefused, type Backend, markingUnknownOutcomes } from './unknown-outcome.ts'

const backend: Backend = {
  raised: (interrupt) => 'agent_framework' in fieldsOf(fieldsOf(interrupt).metadata),
  mayHaveActed: actsUnlessRefused(/^(APPROVAL|WORKFLOW_RESUME)_/),
}

/** For Microsoft Agent Framework in Python, behind `agent-framework-ag-ui`. */
export function agentFramework(): Dialect {
  return { name: 'agentFramework', read: markingUnknownOutcomes(backend, read), request }
}

/**
 * Each request for approval is followed by a `confirm_changes` call, for clients that know no interrupts.
 * It is left out, as nothing answers it and it would show as a second call that waits for ever.
 */
function read(): (event: RawEvent) => RawEvent[] {
  const helperIds = new Set<unknown>()
  let followsRequest = false

  function withoutHelpers(message: unknown): unknown[] {
    const fields = fieldsOf(message)
    if (helperIds.has(fields.toolCallId)) return []
    if (!Array.isArray(fields.toolCalls)) return [message]
    return [{ ...fields, toolCalls: fields.toolCalls.filter((call) => !helperIds.has(fieldsOf(call).id)) }]
  }

  return (event) => {
    if (followsRequest && event.toolCallName === 'confirm_changes') helperIds.add(event.toolCallId)
    followsRequest = event.type === 'CUSTOM' && event.name === 'function_approval_request'
    if (helperIds.has(event.toolCallId)) return []
    if (event.type === 'MESSAGES_SNAPSHOT' && helperIds.size > 0)
      return [{ ...event, messages: listOf(event.messages).flatMap(withoutHelpers) }]
    return [withCards(event, (card) => (card.metadata?.agent_framework ? withNote(card, {}) : card))]
  }
}

function request(input: RunInput, context: DialectContext): RunInput {
  const entries = answersOf(input, context)
    .filter(({ interrupt }) => metadataOf(interrupt, 'agent_framework').type === 'function_approval_request')
    .map(({ entry }) => entry)
  // The agent runs a batch only when it has an answer to each call, and the adapter keeps every no from it. After
  // a yes and a no nothing runs, the refused call is asked about again, and the thread takes no more messages.
  if (entries.some(isYes) && !entries.every(isYes)) {
    throw new ChatError(
      'invalid-answer',
      'This agent cannot run some of these calls and not the others. Approve them all, or reject them all and ' +
        'ask again for those that you want.',
    )
  }
  if (entries.every(({ status }) => status === 'cancelled')) return input
  // Beside a rejection, a cancelled call would reach the model with no result, which providers refuse.
  const resume = input.resume?.map((entry): ResumeEntry =>
    entries.includes(entry) && entry.status === 'cancelled'
      ? { ...entry, status: 'resolved', payload: { approved: false } }
      : entry,
  )
  return { ...input, resume }
}

/** The schema also lists `accepted`, the older name of `approved`. */
const isYes = (entry: ResumeEntry): boolean => isApproval(entry) || fieldsOf(entry.payload).accepted === true
