// The body that the AI SDK's own chat transport would post for this thread.
import type { DialectContext } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import { defined, parseJson } from '../json/values.ts'
import type { AgUiMessage, AgUiToolCall, ContentPart, RunInput, ToolMessage } from '../protocol/messages.ts'
import { answersOf, type Fields, fieldsOf, isApproval, metadataOf, textOf } from './common.ts'

interface UiMessage {
  id: string
  role: 'system' | 'user' | 'assistant'
  parts: Fields[]
}

export function encodeChat(input: RunInput, context: DialectContext): unknown {
  const messages: UiMessage[] = []
  /** The part of each call that has no result yet. */
  const openCalls = new Map<string | undefined, Fields>()
  let previous: AgUiMessage | undefined

  for (const message of input.messages) {
    if (message.role === 'activity') continue
    if (message.role === 'tool') {
      Object.assign(openCalls.get(message.toolCallId) ?? {}, outputOf(message))
      openCalls.delete(message.toolCallId)
    } else if (message.role === 'assistant' || message.role === 'reasoning') {
      // A whole turn is one message there, with a mark before each call of the model.
      let turn = messages.at(-1)
      if (turn?.role !== 'assistant') messages.push((turn = { id: message.id, role: 'assistant', parts: [] }))
      if (turn.parts.length === 0 || previous?.role === 'tool') turn.parts.push({ type: 'step-start' })
      turn.parts.push(...textPartsOf(message))
      for (const call of message.role === 'assistant' ? (message.toolCalls ?? []) : []) {
        const part = callPartOf(call)
        openCalls.set(call.id, part)
        turn.parts.push(part)
      }
    } else {
      const role = message.role === 'user' ? 'user' : 'system'
      const content = message.content
      const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : content.map(partOf)
      messages.push({ id: message.id, role, parts })
    }
    previous = message
  }

  for (const { entry, interrupt } of answersOf(input, context)) {
    const { editedArgs, reason } = fieldsOf(entry.payload)
    if (editedArgs !== undefined) {
      throw new ChatError(
        'invalid-answer',
        'The AI SDK takes no edits. Reject the call and say what to change.',
      )
    }
    const approved = isApproval(entry)
    const approval = defined({ ...metadataOf(interrupt, 'aiSdk'), id: entry.interruptId, approved, reason })
    Object.assign(openCalls.get(interrupt?.toolCallId) ?? {}, { state: 'approval-responded', approval })
  }

  const last = messages.at(-1)
  const messageId = last?.role === 'assistant' ? last.id : undefined
  return defined({
    ...fieldsOf(input.forwardedProps),
    id: input.threadId,
    messages,
    trigger: 'submit-message',
    messageId,
  })
}

function textPartsOf(message: AgUiMessage): Fields[] {
  const { providerMetadata } = metadataOf(message, 'aiSdk')
  const text = textOf(message.content) ?? ''
  // Reasoning with no text still carries what the provider needs to go on from it.
  if (message.role === 'reasoning') return [defined({ type: 'reasoning', text, providerMetadata })]
  return text ? [defined({ type: 'text', text, providerMetadata })] : []
}

function callPartOf(call: AgUiToolCall): Fields {
  const { name, arguments: text } = call.function
  const { input, dynamic, providerExecuted, providerMetadata } = metadataOf(call, 'aiSdk')
  return defined({
    ...(dynamic ? { type: 'dynamic-tool', toolName: name } : { type: `tool-${name}` }),
    toolCallId: call.id,
    state: 'input-available',
    input: input ?? parseJson(text) ?? {},
    providerExecuted,
    callProviderMetadata: providerMetadata,
  })
}

/** A past denial goes as an error: the model reads the two alike, and this needs no approval to verify. */
function outputOf(message: ToolMessage): Fields {
  const { content, error } = message
  const text = textOf(content)
  if (error !== undefined || metadataOf(message, 'holdpoint').outcome) {
    return { state: 'output-error', errorText: error ?? text ?? JSON.stringify(content) }
  }
  const output = parseJson(text ?? '')
  return { state: 'output-available', output: output === undefined ? content : output }
}

function partOf(part: ContentPart): Fields {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const { type, value, provider, mimeType: mediaType = 'application/octet-stream' } = part.source
  return defined({
    type: 'file',
    mediaType,
    filename: textOf(part.metadata?.filename),
    url: type === 'data' ? `data:${mediaType};base64,${value}` : value,
    providerReference: type === 'file' && provider ? { [provider]: value } : undefined,
  })
}
