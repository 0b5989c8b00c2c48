// The transcript as input for the OpenAI Agents SDK. The items have no ids, so OpenAI asks for no reasoning item.
import type { AgUiMessage } from '@holdpoint/client'
import type { AgentInputItem, UserMessageItem } from '@openai/agents'
import { Refusal } from '../errors.ts'

type UserContent = Extract<AgUiMessage, { role: 'user' }>['content']
type UserPart = Exclude<UserMessageItem['content'], string>[number]

const noResult = 'No result: this call was not approved, or its outcome is unknown.'

export function itemsOf(messages: AgUiMessage[]): AgentInputItem[] {
  return messages.flatMap((message, index): AgentInputItem[] => {
    if (message.role === 'user') return [{ role: 'user', content: userContentOf(message.content) }]
    if (message.role === 'system' || message.role === 'developer')
      return [{ role: 'system', content: message.content }]
    if (message.role !== 'assistant') return []

    const { content: text, toolCalls = [] } = message
    // A transcript lists the results of a message's calls right after it.
    const results = messages
      .slice(index + 1, index + 1 + toolCalls.length)
      .filter((next) => next.role === 'tool')
    const said: AgentInputItem[] = text
      ? [{ role: 'assistant', status: 'completed', content: [{ type: 'output_text', text }] }]
      : []
    return said.concat(
      toolCalls.map(({ id: callId, function: call }) => ({ type: 'function_call', callId, ...call })),
      toolCalls.map(({ id: callId, function: { name } }) => {
        const content = results.find(({ toolCallId }) => toolCallId === callId)?.content ?? noResult
        const output = typeof content === 'string' ? content : JSON.stringify(content)
        return { type: 'function_call_result', callId, name, status: 'completed', output }
      }),
    )
  })
}

function userContentOf(content: UserContent): UserMessageItem['content'] {
  if (typeof content === 'string') return content
  return content.map((part): UserPart => {
    if (part.type === 'text') return { type: 'input_text', text: part.text }
    if (part.type === 'audio' || part.type === 'video')
      throw new Refusal('agent-refused', `This agent takes images and documents, but no ${part.type}.`)
    const { type, value, mimeType } = part.source
    const data = { data: `data:${mimeType};base64,${value}`, url: value, file: { id: value } }[type]
    if (part.type === 'image') return { type: 'input_image', image: data }
    const filename = part.metadata?.filename
    return { type: 'input_file', file: data, filename: typeof filename === 'string' ? filename : undefined }
  })
}
