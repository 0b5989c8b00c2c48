import { ChatClient, httpTransport } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { onTestFinished, vi } from 'vitest'

export const quickly = { attempts: 2, minDelayMs: 1, maxDelayMs: 4 }

export const until = (assertion) => vi.waitFor(assertion, { timeout: 15_000, interval: 5 })

export function clientWith(options) {
  const chat = new ChatClient({ threadId: 'thread', reconnect: quickly, ...options })
  onTestFinished(() => chat.dispose())
  return chat
}

export const httpClient = (transport, options?) =>
  clientWith({ transport: httpTransport({ url: 'http://127.0.0.1/agent', ...transport }), ...options })

/** A `fetch` that gives each reply in turn, and the last one ever after. A reply is a function of the call. */
export function replies(...script) {
  const calls = []
  const fetch = async (url, init) => {
    const call = {
      ...init,
      url,
      headers: new Headers(init.headers),
      input: init.body && JSON.parse(init.body),
    }
    calls.push(call)
    return script[Math.min(calls.length, script.length) - 1](call)
  }
  return Object.assign(fetch, { calls })
}

/** Sends reads and runs to different fakes. */
export const routed = ({ get, post }) => ({
  history: (threadId) => `http://127.0.0.1/history/${threadId}`,
  fetch: (url, init) => (init.method === 'POST' ? post : get)(url, init),
})

export const frames = (events, firstId?) =>
  events
    .map(
      (event, index) =>
        `${firstId === undefined ? '' : `id: ${firstId + index}\n`}data: ${JSON.stringify(event)}\n\n`,
    )
    .join('')

export const caughtUpMark = 'event: caught-up\ndata: {}\n\n'

/** An SSE response that gives `chunks`, then ends, breaks or stays open for `write`. */
export function stream(chunks, then: 'end' | 'break' | 'stay' = 'end') {
  const bytes = (chunk) => (typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk)
  const waiting = [chunks].flat()
  let outlet
  const body = new ReadableStream(
    {
      start: (controller) => void (outlet = controller),
      pull() {
        if (waiting.length > 0) outlet.enqueue(bytes(waiting.shift()))
        else if (then === 'end') outlet.close()
        else if (then === 'break') outlet.error(new TypeError('terminated'))
      },
      cancel: () => void (response.released = true),
    },
    { highWaterMark: 0 },
  )
  const response = Object.assign(new Response(body, { headers: { 'content-type': 'text/event-stream' } }), {
    released: false,
    write: (chunk) => outlet.enqueue(bytes(chunk)),
    cut: () => outlet.error(new TypeError('terminated')),
  })
  return response
}

export const greeting = (runId, text = 'Hello there') =>
  runEvents({ runId }, textEvents(`${runId}-reply`, text))

export const greets = ({ input }) => stream(frames(greeting(input.runId)))

export const pausedRun = runEvents(
  { runId: 'asks', interrupts: [approvalInterrupt('pay')] },
  toolCallEvents('pay', 'pay', { amount: 5 }),
)

export const paidRun = (runId) =>
  runEvents({ runId, parentRunId: 'asks' }, toolResultEvent('pay', { paid: true }))

export const pays = ({ input }) => stream(frames(paidRun(input.runId)))

/** Shows the card of `pausedRun`, and returns its key. */
export async function pause(chat) {
  await chat.replay(pausedRun)
  return chat.getSnapshot().interrupts[0].key
}

export const texts = (chat) =>
  chat
    .getSnapshot()
    .messages.flatMap(({ parts }) => parts.filter(({ type }) => type === 'text').map(({ text }) => text))

/** Each value that `select` takes, in order and without repeats. */
export function track(chat, select) {
  const seen = [select(chat.getSnapshot())]
  chat.subscribe(() => {
    const value = select(chat.getSnapshot())
    if (value !== seen.at(-1)) seen.push(value)
  })
  return seen
}

export const connectionOf = (chat) => chat.getSnapshot().connection.state
