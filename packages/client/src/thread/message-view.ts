import { PartialJson } from '../json/partial.ts'
import { defined, nestsDeeperThan, parseJson } from '../json/values.ts'
import { noteOf, type ResultNote } from '../protocol/extensions.ts'
import type { ContentPart } from '../protocol/messages.ts'
import type { Message, Part, ToolCallPart } from '../snapshot.ts'
import { verdictOf } from './answers.ts'
import type { Call, MessageRecord, WireMessage } from './records.ts'
import { stretchesOf } from './stretches.ts'
import { outcomeOf, statusOf } from './unfinished.ts'
import { reuse } from './view-list.ts'

/** JSON text as a value. Anything else, and JSON that nests past the limit, stays text. */
export function readJson(text: string, maxDepth: number): unknown {
  const value = parseJson(text)
  return value === undefined || (text.length > maxDepth && nestsDeeperThan(value, maxDepth)) ? text : value
}

function inputOf(call: Call, maxDepth: number): unknown {
  if (!call.streaming) return readJson(call.args || '{}', maxDepth)
  const parser = (call.parser ??= { json: new PartialJson(maxDepth), unread: call.args })
  parser.json.push(parser.unread)
  parser.unread = ''
  return parser.json.value()
}

function callPart(call: Call, maxDepth: number): ToolCallPart {
  const { result, occurrence } = call
  const asked = occurrence?.view
  const verdict = verdictOf(asked?.status === 'failed' ? undefined : asked?.answer)
  const unfinished = outcomeOf(call)
  const outcome = result && noteOf<ResultNote>(result).outcome
  const output = typeof result?.content === 'string' ? readJson(result.content, maxDepth) : result?.content

  let state: ToolCallPart['state'] = call.streaming ? 'input-streaming' : 'input-available'
  if (asked && !occurrence.settled) {
    state =
      asked.status === 'staged' || asked.status === 'submitting' ? 'approval-responded' : 'approval-requested'
  } else if (outcome === 'denied' || (verdict.approved === false && (asked!.kind !== 'input' || !result))) {
    state = 'output-denied'
  } else if (result)
    state = outcome === 'error' || result.error !== undefined ? 'output-error' : 'output-available'
  else if (asked?.answer) state = 'approval-responded'
  else if (call.streaming && unfinished) state = 'output-error'

  const part: ToolCallPart = {
    type: 'tool-call',
    toolCallId: call.id,
    toolName: call.name,
    input: inputOf(call, maxDepth),
    state,
  }
  if (result) part.output = output
  else if (call.partialOutput !== undefined) part.partialOutput = call.partialOutput
  if (state === 'output-error') {
    const told = typeof result?.content === 'string' ? result.content : JSON.stringify(output)
    part.errorText = result
      ? (result.error ?? told)
      : `The run ${call.run?.ending === 'failed' ? 'failed' : 'ended'} before this call was complete.`
  }
  if (unfinished) part.outcome = unfinished
  if (asked) part.approval = { key: asked.key, ...verdict }
  return part
}

function contentPart(part: ContentPart): Part {
  if (part.type === 'text') return { type: 'text', text: part.text }
  const { source } = part
  const filename = part.metadata?.filename
  return defined({
    type: 'file',
    kind: part.type,
    mediaType: source.mimeType,
    filename: typeof filename === 'string' ? filename : undefined,
    url: { url: source.value, data: `data:${source.mimeType};base64,${source.value}`, file: undefined }[
      source.type
    ],
    source,
  })
}

function contentParts(wire: WireMessage): Part[] {
  if (wire.role === 'activity')
    return [{ type: 'activity', activityType: wire.activityType, content: wire.content }]
  if (Array.isArray(wire.content)) return wire.content.map(contentPart)
  return wire.content ? [{ type: wire.role === 'reasoning' ? 'reasoning' : 'text', text: wire.content }] : []
}

export function messageView(
  record: MessageRecord,
  maxDepth: number,
  branches?: Message['branches'],
): Message {
  const { wire, view, attached, createdAt } = record
  let parts = record.calls.length
    ? stretchesOf(record).flatMap(({ wire, calls }) =>
        contentParts(wire).concat(calls.map((call) => (call.view ??= callPart(call, maxDepth)))),
      )
    : contentParts(wire)
  if (attached) parts = parts.concat([...attached.values()].flatMap(contentParts))
  if (view && parts.length > 1) parts = parts.map((part, index) => reuse(view.parts[index], part))
  const { id, role, name, metadata, subagentRunId } = wire
  const message: Message = {
    id,
    role: role === 'reasoning' || role === 'activity' ? 'assistant' : role,
    parts,
  }
  if (createdAt) message.createdAt = createdAt
  const status = statusOf(record)
  if (status) message.status = status
  return name || metadata || subagentRunId || branches
    ? { ...message, ...defined({ name, metadata, subagentRunId, branches }) }
    : message
}
