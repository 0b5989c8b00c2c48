// The server's transcript and a graph's `messages` channel share their ids, and so can be lined up.
import type { AgUiMessage } from '@holdpoint/client'
import { isObject, parseJson } from '@holdpoint/client/internal'
import {
  AIMessage,
  BaseMessage,
  type ContentBlock,
  HumanMessage,
  RemoveMessage,
  SystemMessage,
  type ToolCall,
  ToolMessage,
} from '@langchain/core/messages'
import { REMOVE_ALL_MESSAGES } from '@langchain/langgraph'

type Content = Extract<AgUiMessage, { role: 'user' }>['content']

export const messagesIn = (values: unknown): BaseMessage[] =>
  isObject(values) && Array.isArray(values.messages)
    ? values.messages.filter((message) => BaseMessage.isInstance(message))
    : []

function contentOf(content: Content): { content: string } | { contentBlocks: ContentBlock.Standard[] } {
  if (typeof content === 'string') return { content }
  const contentBlocks = content.map((part) => {
    if (part.type === 'text') return { type: 'text', text: part.text }
    const { type, value, mimeType } = part.source
    return {
      type: part.type === 'document' ? 'file' : part.type,
      [type === 'file' ? 'fileId' : type]: value,
      mimeType,
      metadata: part.metadata,
    }
  })
  return { contentBlocks: contentBlocks as ContentBlock.Standard[] }
}

function toLangChain(message: AgUiMessage): BaseMessage[] {
  const { id } = message
  switch (message.role) {
    case 'user':
      return [new HumanMessage({ id, ...contentOf(message.content) })]
    case 'system':
    case 'developer':
      return [new SystemMessage({ id, content: message.content })]
    case 'tool':
      return [
        new ToolMessage({
          id,
          tool_call_id: message.toolCallId,
          status: message.error ? 'error' : 'success',
          ...contentOf(message.content),
        }),
      ]
    case 'assistant': {
      const calls = (message.toolCalls ?? []).map((call) => {
        const args = parseJson(call.function.arguments)
        return { id: call.id, name: call.function.name, args: isObject(args) ? args : {} }
      })
      return [new AIMessage({ id, content: message.content ?? '', tool_calls: calls })]
    }
    default:
      return []
  }
}

/** The update that makes the graph's messages those of another branch. */
export const replacement = (transcript: AgUiMessage[]): BaseMessage[] => [
  new RemoveMessage({ id: REMOVE_ALL_MESSAGES }),
  ...transcript.flatMap(toLangChain),
]

/** What clients have added since the last message that the graph holds. A graph may have trimmed older ones. */
export function missingFrom(held: BaseMessage[], transcript: AgUiMessage[]): BaseMessage[] {
  if (held.length === 0) return transcript.flatMap(toLangChain)
  const ids = new Set(held.map(({ id }) => id))
  const open = new Set(unansweredCalls(held).map(({ id }) => id))
  return transcript
    .slice(transcript.findLastIndex(({ id }) => ids.has(id)) + 1)
    .filter((message) =>
      message.role === 'tool' ? open.delete(message.toolCallId) : message.role !== 'assistant',
    )
    .flatMap(toLangChain)
}

/** Results for the calls that a new turn leaves behind, without which no model provider takes the transcript. */
export const abandonedResults = (
  messages: BaseMessage[],
  mayHaveRun: (callId: string) => boolean,
): BaseMessage[] =>
  unansweredCalls(messages).map(
    ({ id }) =>
      new ToolMessage({
        id: crypto.randomUUID(),
        tool_call_id: id,
        status: 'error',
        content: mayHaveRun(id)
          ? 'This call was cut short. It may or may not have taken effect.'
          : 'This call was cancelled.',
      }),
  )

/** An id may come again in a later message, so each result closes only the call before it. */
export function unansweredCalls(messages: BaseMessage[]): (ToolCall & { id: string })[] {
  const open = new Map<string, ToolCall>()
  for (const message of messages) {
    if (ToolMessage.isInstance(message)) open.delete(message.tool_call_id)
    else if (AIMessage.isInstance(message))
      for (const call of message.tool_calls ?? []) if (call.id) open.set(call.id, call)
  }
  return Array.from(open, ([id, call]) => ({ ...call, id }))
}
