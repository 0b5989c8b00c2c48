// From what a graph passed to `interrupt()` to the cards that a person sees.
import type { RawEvent } from '../dialect.ts'
import { asEditedArgs } from '../json/schema-ref.ts'
import { defined, isObject, jsonEqual, parseJson } from '../json/values.ts'
import type { AgUiInterrupt } from '../protocol/messages.ts'
import {
  approvalSchema,
  type Fields,
  fieldsOf,
  listOf,
  metadataOf,
  textOf,
  withMetadata,
  withNote,
} from './common.ts'

export type Card = AgUiInterrupt

/** How a card's answer gets back to the graph. It is kept at `metadata.langgraph.route`. */
export interface Route {
  /** Which `interrupt()` call of the pause this card belongs to. The middleware's has a card for each tool call. */
  task: number
  /** LangGraph's id for that call, if it told us one that is the call's alone. */
  id?: string
  /** Set where the middleware asks, which takes a decision and not the answer as it is. */
  review?: { mode: 'batched' | 'per-call'; allowed: unknown[]; editField: string }
}

export const routeOf = (card: unknown): Route | undefined =>
  metadataOf(card, 'langgraph').route as Route | undefined

interface Call {
  id: string | undefined
  name: unknown
  input: unknown
}

/** The calls of the transcript's last message with calls, less those that have a result. */
export function unansweredCalls(transcript: unknown[]): Call[] {
  const at = transcript.findLastIndex((message) => listOf(fieldsOf(message).toolCalls).length > 0)
  const answered = new Set(transcript.slice(at + 1).map((message) => fieldsOf(message).toolCallId))
  return listOf(fieldsOf(transcript[at]).toolCalls)
    .map(fieldsOf)
    .filter(({ id }) => !answered.has(id))
    .map((call) => {
      const { name, arguments: text } = fieldsOf(call.function)
      return { id: textOf(call.id), name, input: parseJson(textOf(text) ?? '') }
    })
}

/** The outcome and the `on_interrupt` events say the same thing, and a server may send either or both. */
export function cardsOf(pause: {
  runId: string
  outcome: Card[]
  announced: RawEvent[]
  calls: Call[]
}): Card[] {
  const tasks = pause.outcome.length > 0 ? pause.outcome : pause.announced.map(fromAnnouncement)
  const unclaimed = [...pause.calls]
  return tasks.flatMap((interrupt, task) => {
    const isRoutable = !!interrupt.id && tasks.filter(({ id }) => id === interrupt.id).length === 1
    const route: Route = isRoutable ? { task, id: interrupt.id } : { task }
    const card = { ...interrupt, id: route.id ?? `${pause.runId}:${task}` }
    const { raw } = metadataOf(card, 'langgraph')
    const value = fieldsOf(raw)
    if (listOf(value.actionRequests ?? value.action_requests).length > 0) {
      return batchedReviews(card, route, value, unclaimed)
    }
    if (value.type === 'tool_approval' && value.tool_call_id) {
      // The adapter does not pass on which decisions this mode allows, so edits are not offered.
      const review = { mode: 'per-call' as const, allowed: ['approve', 'reject'], editField: 'edited_action' }
      return reviewCard(card, { ...route, review }, value)
    }
    // With no call to show, the graph's value is what the person has to go on.
    const note = card.toolCallId === undefined && typeof raw !== 'string' ? { input: raw } : {}
    return withNote(withMetadata(card, 'langgraph', { route }), note)
  })
}

/** The interrupt as the adapter writes it when its outcome is on. */
function fromAnnouncement({ value, rawEvent }: RawEvent): Card {
  const parsed = typeof value === 'string' ? parseJson(value) : value
  const raw = fieldsOf(rawEvent).value ?? (typeof parsed === 'object' ? parsed : value)
  const fields = fieldsOf(raw)
  const schema = fields.responseSchema ?? fields.response_schema
  return defined({
    id: textOf(fieldsOf(rawEvent).id) ?? '',
    reason: textOf(fields.reason) ?? 'langgraph:interrupt',
    message: textOf(raw) ?? textOf(fields.message),
    toolCallId: textOf(fields.toolCallId ?? fields.tool_call_id),
    responseSchema: isObject(schema) ? schema : undefined,
    expiresAt: textOf(fields.expiresAt ?? fields.expires_at),
    metadata: { langgraph: { raw } },
  })
}

/** The middleware names no call ids, so each action claims the first call that matches it. Python spells in snake case. */
function batchedReviews(card: Card, route: Route, value: Fields, unclaimed: Call[]): Card[] {
  const configs = listOf(value.reviewConfigs ?? value.review_configs).map(fieldsOf)
  const editField = value.actionRequests ? 'editedAction' : 'edited_action'
  return listOf(value.actionRequests ?? value.action_requests)
    .map(fieldsOf)
    .map((action, index) => {
      const config = configs.find((entry) => (entry.actionName ?? entry.action_name) === action.name) ?? {}
      const allowed = listOf(config.allowedDecisions ?? config.allowed_decisions ?? ['approve', 'reject'])
      const at = unclaimed.findIndex(
        ({ name, input }) => name === action.name && jsonEqual(input, action.args),
      )
      const toolCallId = at < 0 ? undefined : unclaimed.splice(at, 1)[0]?.id
      return reviewCard(
        { ...card, id: `${card.id}:${index}`, toolCallId },
        { ...route, review: { mode: 'batched', allowed, editField } },
        action,
        config.argsSchema ?? config.args_schema,
      )
    })
}

function reviewCard(card: Card, route: Route, action: Fields, argsSchema?: unknown): Card {
  const canEdit = !!route.review?.allowed.includes('edit')
  const review = defined({
    ...card,
    // The default description ends with the name and arguments, which the card shows anyway.
    message: textOf(action.description)?.split(`\n\nTool: ${String(action.name)}\nArgs: `)[0],
    responseSchema: approvalSchema(
      canEdit ? { editedArgs: { type: 'object', ...asEditedArgs(fieldsOf(argsSchema)) } } : {},
    ),
  })
  const note = { toolName: textOf(action.name), input: action.args, kind: 'approval' as const, canEdit }
  return withNote(withMetadata(review, 'langgraph', { route }), note)
}
