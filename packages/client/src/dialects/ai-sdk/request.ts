// The body that the AI SDK's own chat transport would post for this thread.
import type { DialectContext } from '../../dialect.ts'
import { defined } from '../../json/values.ts'
import type { AgUiMessage, ContentPart, RunInput } from '../../protocol/messages.ts'
import { type Fields, fieldsOf, textOf } from '../common.ts'
import { CallWriter } from './call-writer.ts'
import { markOf, startsTurn } from './marks.ts'
import { TurnWriter, type UiMessage } from './turn-writer.ts'

export function encodeChat(input: RunInput, context: DialectContext, version: 6 | 7): unknown {
  const { kept, replaced } = compare(input.messages, context.messages())
  const turns = new TurnWriter(context.snapshot().runs, new CallWriter(input, context, version))
  const groups = groupsOf(kept)
  const messages = groups.flatMap((group, index) =>
    startsTurn(group[0]!) ? promptOf(group[0]!) : (turns.write(group, index === groups.length - 1) ?? []),
  )

  const last = messages.at(-1)
  const [firstReplaced] = replaced
  let trigger = 'submit-message'
  let messageId: string | undefined
  if (last?.role === 'assistant') messageId = last.id
  else if (firstReplaced && startsTurn(firstReplaced)) messageId = firstReplaced.id
  else if (firstReplaced || context.regenerates) {
    trigger = 'regenerate-message'
    // With no id, a route takes it to mean the last reply.
    const [reply, later] = groupsOf(replaced)
    messageId = later && turns.write(reply!, false)?.id
  }
  return defined({ ...fieldsOf(input.forwardedProps), id: input.threadId, messages, trigger, messageId })
}

/** Activities and messages with no text are parts to the SDK, and a plain request leaves them out. */
const isLeftOut = (message: AgUiMessage): boolean =>
  message.role === 'activity' || (!message.content && Boolean(markOf(message).place))

/** `kept` is the request with what it left out of the thread. `replaced` is what an edit or a new reply drops. */
function compare(request: AgUiMessage[], thread: AgUiMessage[]): Record<'kept' | 'replaced', AgUiMessage[]> {
  const requested = new Set(request.map(({ id }) => id))
  const last = request.at(-1)
  const tail = thread.findLastIndex(({ id }) => requested.has(id)) + 1
  const asksAgain = last && startsTurn(last) && last.id === thread[tail - 1]?.id
  const editedAt = thread.findIndex((message, index) => index >= tail && startsTurn(message))
  const end = asksAgain ? tail : editedAt < 0 ? thread.length : editedAt

  const leftOutAfter = new Map<string | undefined, AgUiMessage[]>()
  let following: AgUiMessage[] = []
  leftOutAfter.set(undefined, following)
  for (const message of thread.slice(0, end)) {
    if (requested.has(message.id)) leftOutAfter.set(message.id, (following = []))
    else if (isLeftOut(message)) following.push(message)
  }
  const kept = request.flatMap((message) => [message, ...(leftOutAfter.get(message.id) ?? [])])
  return { kept: [...leftOutAfter.get(undefined)!, ...kept], replaced: thread.slice(end) }
}

/** The messages that make up each of the SDK's: one prompt, or a whole turn of the assistant. */
function groupsOf(messages: AgUiMessage[]): AgUiMessage[][] {
  const groups: AgUiMessage[][] = []
  for (const message of messages) {
    const group = groups.at(-1)
    if (group && !startsTurn(message) && !startsTurn(group[0]!)) group.push(message)
    else groups.push([message])
  }
  return groups
}

function promptOf({ id, role, content, metadata: all }: AgUiMessage): UiMessage {
  const parts = Array.isArray(content) ? content.map(partOf) : [{ type: 'text', text: content }]
  const { holdpoint: _note, ...own } = all ?? {}
  const metadata = Object.keys(own).length > 0 ? own : undefined
  return defined({ id, role: role === 'user' ? role : 'system', parts, metadata })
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
