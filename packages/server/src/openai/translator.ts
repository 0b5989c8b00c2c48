import { isObject, type ResultNote } from '@holdpoint/client/internal'
import type { RunItem, RunRawModelStreamEvent, RunStreamEvent, RunToolCallItem } from '@openai/agents'
import type { AgentEvent } from '../agent.ts'

type RawCall = RunToolCallItem['rawItem']

export const callIdOf = (call: { callId?: string; id?: string }): string => call.callId ?? call.id ?? ''

/** A shell, computer or patch call has an action in place of arguments. */
export function argumentsOf(call: RawCall): string {
  const { arguments: text, action, actions, operation } = call as Record<string, unknown>
  return typeof text === 'string' ? text : JSON.stringify(actions ?? action ?? operation ?? {})
}

/** Turns the events of one SDK run into AG-UI events. Each response of the model is one assistant message. */
export class Translator {
  readonly usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0 }
  readonly #runId: string
  readonly #deniedCallIds: string[]
  #responseCount = 0
  #resultCount = 0
  #hasStreamedText = false

  constructor(runId: string, deniedCallIds: string[]) {
    this.#runId = runId
    this.#deniedCallIds = deniedCallIds
  }

  get #messageId(): string {
    return `${this.#runId}:${this.#responseCount}`
  }

  read(event: RunStreamEvent): AgentEvent[] {
    if (event.type === 'raw_model_stream_event') return this.#readModel(event.data)
    return event.type === 'run_item_stream_event' ? this.#readItem(event.item) : []
  }

  #readModel(data: RunRawModelStreamEvent['data']): AgentEvent[] {
    switch (data.type) {
      case 'output_text_delta':
        this.#hasStreamedText = true
        return [{ type: 'TEXT_MESSAGE_CHUNK', messageId: this.#messageId, delta: data.delta }]
      case 'response_started':
        this.#responseCount++
        this.#hasStreamedText = false
        return []
      case 'response_done':
        for (const key of ['inputTokens', 'outputTokens', 'totalTokens'] as const)
          this.usage[key] += data.response.usage[key]
        return []
      case 'model': {
        // The SDK passes a summary of reasoning on only as the Responses API's own event.
        const { type, delta } = isObject(data.event) ? data.event : {}
        if (type !== 'response.reasoning_summary_text.delta' || typeof delta !== 'string') return []
        return [{ type: 'REASONING_MESSAGE_CHUNK', messageId: `${this.#messageId}:reasoning`, delta }]
      }
    }
  }

  #readItem(item: RunItem): AgentEvent[] {
    switch (item.type) {
      case 'message_output_item':
        return this.#hasStreamedText
          ? []
          : [{ type: 'TEXT_MESSAGE_CHUNK', messageId: this.#messageId, delta: item.content }]
      case 'tool_call_item':
      case 'handoff_call_item':
        return this.#call(item.rawItem)
      case 'tool_call_output_item':
        return [this.#result(callIdOf(item.rawItem), item.output)]
      case 'handoff_output_item':
        return [this.#result(item.rawItem.callId, { assistant: item.targetAgent.name })]
      default:
        return []
    }
  }

  #call(call: RawCall): AgentEvent[] {
    const toolCallId = callIdOf(call)
    const toolCallName = 'name' in call ? call.name : call.type
    const events: AgentEvent[] = [
      { type: 'TOOL_CALL_START', toolCallId, toolCallName, parentMessageId: this.#messageId },
      { type: 'TOOL_CALL_ARGS', toolCallId, delta: argumentsOf(call) },
      { type: 'TOOL_CALL_END', toolCallId },
    ]
    // OpenAI runs a hosted tool itself, and no item for its output follows.
    const isDone = call.type === 'hosted_tool_call' && call.status === 'completed'
    return isDone ? [...events, this.#result(toolCallId, call.output ?? '')] : events
  }

  #result(toolCallId: string, output: unknown): AgentEvent {
    const messageId = `${this.#runId}:result:${this.#resultCount++}`
    const content = typeof output === 'string' ? output : JSON.stringify(output ?? null)
    const result = { type: 'TOOL_CALL_RESULT', messageId, toolCallId, content } as const
    const note: ResultNote = { outcome: 'denied' }
    return this.#deniedCallIds.includes(toolCallId) ? { ...result, metadata: { holdpoint: note } } : result
  }
}
