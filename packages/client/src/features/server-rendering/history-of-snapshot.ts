import { defined } from '../../json/values.ts'
import type { AgUiEvent } from '../../protocol/events.ts'
import { withNote } from '../../protocol/extensions.ts'
import type { AgUiInterrupt, AgUiMessage } from '../../protocol/messages.ts'
import type { ChatSnapshot, Interrupt, Message } from '../../snapshot.ts'
import { eventOf, type MessageLayout } from '../../thread/facts.ts'

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? {}))

function toMessages(
  { id, name, metadata, subagentRunId, parts, role: shownRole }: Message,
  cards: Map<unknown, Interrupt>,
): AgUiMessage[] {
  const message = defined({ id, name, metadata, subagentRunId })
  const [first] = parts
  const activities = parts
    .filter((part) => part.type === 'activity')
    .map(({ activityType, content }, index) => ({
      id: `${id}:${index}`,
      role: 'activity' as const,
      activityType,
      content,
      metadata: { holdpoint: { partOf: id } },
    }))
  if (first?.type === 'activity' && parts.length === 1)
    return [defined({ ...activities[0]!, ...message, metadata })]
  const calls = parts.filter((part) => part.type === 'tool-call')
  const text = parts.map((part) => ('text' in part ? part.text : '')).join('')
  const content = parts.some((part) => part.type === 'file')
    ? parts.map((part) =>
        part.type === 'file'
          ? { type: part.kind, source: part.source, metadata: defined({ filename: part.filename }) }
          : part,
      )
    : text
  const toolCalls = calls.map(({ toolCallId: id, toolName: name, input, approval }) => ({
    id,
    type: 'function',
    function: { name, arguments: cards.get(approval?.key)?.inputText ?? textOf(input) },
  }))
  const results = calls
    .filter((call) => 'output' in call)
    .map(({ toolCallId, output, errorText: error }) =>
      defined({
        id: `${message.id}:${toolCallId}`,
        role: 'tool',
        toolCallId,
        content: textOf(output),
        error,
      }),
    )
  const role = first?.type === 'reasoning' ? first.type : shownRole
  return [
    defined({ ...message, role, content, toolCalls: calls.length ? toolCalls : undefined }),
    ...results,
    ...activities,
  ] as AgUiMessage[]
}

function toLayout({ id, createdAt, parts }: Message): MessageLayout {
  let length = 0
  const textBefore = parts.flatMap((part) => {
    if ('text' in part) length += part.text.length
    return part.type === 'tool-call' ? length : []
  })
  return defined({ id, createdAt, textBefore })
}

/** Each answer that may have run becomes what it was: a request whose end was never heard. */
function lostRequests({
  id: interruptId,
  key,
  runId: parentRunId,
  unconfirmed = [],
}: Interrupt): AgUiEvent[] {
  return unconfirmed.flatMap(({ status, payload, ...signature }, index) => {
    const runId = `${key}:unconfirmed:${index}`
    const resume = [defined({ interruptId, status, payload })]
    const note = { answers: [{ interruptId, ...signature }] }
    return [
      eventOf({ kind: 'request', runId, parentRunId, messages: [], resume, note }),
      eventOf({ kind: 'lost', runId }),
    ]
  })
}

function toInterrupt(card: Interrupt): AgUiInterrupt {
  const { id, reason, message, toolCallId, responseSchema, expiresAt, toolName, input, kind, canEdit } = card
  const metadata = { ...card.metadata, holdpoint: defined({ toolName, input, kind, canEdit }) }
  return defined({ id, reason, message, toolCallId, responseSchema, expiresAt, metadata })
}

/** A history that folds to a server-rendered snapshot, for a client that has no other to go on from. */
export function historyOf({
  threadId,
  messages,
  state,
  runs,
  interrupts,
  decisions,
  hasOlder,
}: ChatSnapshot): AgUiEvent[] {
  const allCards = [...decisions, ...interrupts]
  const cardsByKey = new Map(allCards.map((card) => [card.key, card]))
  const seed = { messages: messages.flatMap((message) => toMessages(message, cardsByKey)), state }
  const events = hasOlder ? [] : [eventOf({ kind: 'seed', ...seed, layouts: messages.map(toLayout) })]
  for (const { id: runId, parentId: parentRunId, status, error, metadata } of runs) {
    const start = defined({ type: 'RUN_STARTED' as const, threadId, runId, parentRunId, metadata })
    // A seed stays first in the log, where older pages must go. So a page's messages come with its first run.
    events.push(
      events.length ? start : withNote({ ...start, input: { threadId, runId, ...seed } }, { checkpoint: {} }),
    )
    // A continuation that left its cards open shows no ending, since that would settle them.
    if (
      status === 'running' ||
      status === 'incomplete' ||
      interrupts.some((card) => card.runId === parentRunId)
    )
      continue
    const cards = allCards.filter((card) => card.runId === runId && card.source === 'agent')
    const outcome = cards.length
      ? { type: 'interrupt' as const, interrupts: cards.map(toInterrupt) }
      : { type: status === 'cancelled' ? status : ('success' as const) }
    events.push(
      error && !cards.length
        ? { type: 'RUN_ERROR', ...error }
        : { type: 'RUN_FINISHED', threadId, runId, outcome },
    )
    events.push(...cards.flatMap(lostRequests))
    for (const { key, settledBy: by, answer } of cards.filter((card) => decisions.includes(card))) {
      events.push(eventOf(defined({ kind: 'settled', key, by, answer })))
    }
  }
  return events
}
