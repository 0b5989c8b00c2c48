import type { Dialect, RawEvent } from '../dialect.ts'
import { fieldsOf, listOf, withCards, withNote } from './common.ts'

/** For Microsoft Agent Framework in Python, behind `agent-framework-ag-ui`. */
export function agentFramework(): Dialect {
  return { name: 'agentFramework', read }
}

/**
 * Each request for approval is followed by a `confirm_changes` call, for clients that know no interrupts.
 * It is left out: nothing answers it, and sent back unanswered it makes the agent ignore the resume.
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
