import { defined } from '../json/values.ts'
import { isDelta } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { Fact } from '../thread/facts.ts'
import { isStandIn } from '../thread/request-messages.ts'

/**
 * What a run's events prove about interrupts. When a later delivery replaces those events, this fact takes
 * their place: text that a continuation once streamed shows for good that the agent took the answer.
 */
export function evidenceIn(runId: string, events: AgUiEvent[]): Fact<'replaced'> | undefined {
  const userMessages = new Set<string>()
  const results = new Set<string>()
  let output: true | undefined
  let failed: true | undefined
  for (const event of events) {
    if (event.type === 'TEXT_MESSAGE_START' && event.role === 'user') userMessages.add(event.messageId)
    else if (event.type === 'RUN_ERROR') failed = true
    else if (event.type === 'TOOL_CALL_RESULT') {
      results.add(event.toolCallId)
      output = true
    } else if (event.type === 'MESSAGES_SNAPSHOT') {
      for (const message of event.messages) {
        // An id may be used again, and an earlier call's result says nothing of the later call.
        if (message.role === 'assistant') message.toolCalls?.forEach(({ id }) => results.delete(id))
        else if (message.role === 'tool' && !isStandIn(message)) results.add(message.toolCallId)
      }
    } else if (isDelta(event) && event.type !== 'TOOL_CALL_ARGS' && !userMessages.has(event.messageId))
      output = true
  }
  if (!output && !failed && !results.size) return undefined
  const evidence = defined({ runId, output, failed, results: [...results] })
  return { kind: 'replaced', id: JSON.stringify(evidence), ...evidence }
}
