// A conversation as real servers spell it. The transcript that it gives stays the same.
import type { Backend, Workload } from './generators.ts'
import { times } from './random.ts'

type Event = { type: string } & Record<string, unknown>

/** TanStack AI puts the time and the provider's details on every event. */
function asTanStack(events: Event[]): Event[] {
  const source = { provider: 'openai-compatible', api: 'openai-completions', model: 'scripted' }
  const startedAt = Date.UTC(2026, 0, 1)
  return events.map((event, index) => ({
    ...event,
    timestamp: startedAt + 17 * index,
    metadata: { tanstack: { source } },
  }))
}

/** Mastra sends text as chunks that each name their role, with no start or end. */
function asMastra(events: Event[]): Event[] {
  let role: unknown
  return events.flatMap((event) => {
    const { type, messageId, delta } = event
    if (type === 'TEXT_MESSAGE_START') role = event.role
    if (type === 'TEXT_MESSAGE_CONTENT') return { type: 'TEXT_MESSAGE_CHUNK', role, messageId, delta }
    return type.startsWith('TEXT_MESSAGE') ? [] : event
  })
}

/** LangGraph attaches its own event, about 1 kB, to each token, and then sends that again as `RAW`. */
function asLangGraph(events: Event[]): Event[] {
  const metadata = Object.fromEntries(
    times(16, (index) => [`langgraph_field_${index}`, `7c1d52aa-90be-4f63-8d27-5be0c3a914${index + 10}`]),
  )
  return events.flatMap((event) => {
    if (event.type !== 'TEXT_MESSAGE_CONTENT') return event
    const chunk = { content: event.delta, id: event.messageId, tool_calls: [] }
    const rawEvent = {
      event: 'on_chat_model_stream',
      name: 'ChatOpenAI',
      tags: [],
      data: { chunk },
      metadata,
    }
    return [
      { ...event, rawEvent },
      { type: 'RAW', event: rawEvent },
    ]
  })
}

const spellings = { tanStack: asTanStack, mastra: asMastra, langGraph: asLangGraph }

/** Every client gets this backend's bytes, whichever format is its own. */
export const sentBy = (backend: Backend, workload: Workload): Workload => ({
  ...workload,
  backend,
  responses: () =>
    backend === 'aiSdk'
      ? workload.responses('ai-sdk')
      : workload.responses('ag-ui')?.map((events) => spellings[backend](events as Event[])),
})
