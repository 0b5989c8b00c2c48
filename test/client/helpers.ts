import { ChatClient, httpTransport } from '@holdpoint/client'
import { sseResponse } from '@holdpoint/client/testing'
import { onTestFinished } from 'vitest'

export function newClient(options = {}) {
  const chat = new ChatClient({ threadId: 'thread', ...options })
  onTestFinished(() => chat.dispose())
  return chat
}

export function received(events, options = {}) {
  const chat = newClient(options)
  for (const event of events) chat.receive(event)
  return chat
}

/** A client whose nth request gets the nth reply: events, a Response, or a function of the request. */
export function clientWithReplies(replies, options = {}) {
  const requests = []
  const fetch = async (_url, init) => {
    const input = JSON.parse(init.body)
    const next = replies[requests.push(input) - 1]
    const reply = typeof next === 'function' ? await next(input) : next
    return reply instanceof Response ? reply : sseResponse(reply)
  }
  return { chat: newClient({ transport: httpTransport({ url: '/agent', fetch }), ...options }), requests }
}

/** A response that the test writes to as it goes. */
export function openResponse() {
  let controller
  let cancelled = false
  const body = new ReadableStream({
    start: (opened) => void (controller = opened),
    cancel: () => void (cancelled = true),
  })
  return {
    response: new Response(body, { headers: { 'content-type': 'text/event-stream' } }),
    send: (...events) =>
      controller.enqueue(
        new TextEncoder().encode(
          events
            .flat()
            .map((event) => `data: ${JSON.stringify(event)}\n\n`)
            .join(''),
        ),
      ),
    wasCancelled: () => cancelled,
    end: () => controller.close(),
  }
}

export const started = (runId, extra = {}) => ({ type: 'RUN_STARTED', threadId: 'thread', runId, ...extra })
export const finished = (runId, extra = {}) => ({ type: 'RUN_FINISHED', threadId: 'thread', runId, ...extra })
export const paused = (runId, ...interrupts) =>
  finished(runId, { outcome: { type: 'interrupt', interrupts } })

export const labels = (interrupts) => interrupts.map(({ id, status }) => `${id} ${status}`)
export const partsOf = (chat, type) =>
  chat.getSnapshot().messages.flatMap(({ parts }) => parts.filter((part) => part.type === type))
export const textsOf = (chat) => partsOf(chat, 'text').map(({ text }) => text)
export const cardsOf = (chat) => chat.getSnapshot().interrupts

export function threadOf(chat) {
  const { messages, interrupts, decisions, runs, state } = chat.getSnapshot()
  return { messages, interrupts, decisions, runs, state }
}

/** The thread that a new client makes of this one's export, by way of JSON. */
export async function reopened(chat) {
  const copy = newClient()
  const result = await copy.replay(JSON.stringify(chat.exportHistory()))
  if (!result.ok) throw result.error
  return copy
}
