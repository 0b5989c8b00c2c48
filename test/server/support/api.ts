import { EventSchema } from '@ag-ui/core/schemas'
import { createDecoder, defaultLimits } from '@holdpoint/client/internal'
import { expect, vi } from 'vitest'

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 20 })
export const typesOf = (events) => events.map(({ type }) => type)
export const ofType = (events, type) => events.filter((event) => event.type === type)
export const textOf = (events) =>
  ofType(events, 'TEXT_MESSAGE_CONTENT')
    .map(({ delta }) => delta)
    .join('')
export const interruptsOf = (events) => events.at(-1).outcome.interrupts
export const userMessage = (content: string, id = crypto.randomUUID()) => ({ id, role: 'user', content })
export const answer = (interruptId: string, payload: unknown = { approved: true }) => ({
  interruptId,
  status: 'resolved',
  payload,
})

/** Reads a stream of the server. Every event must pass the reference schemas unchanged, and the sequence rules. */
export function listen(response: Response, { fromStart = true } = {}) {
  expect(response.status).toBe(200)
  expect(response.headers.get('content-type')).toBe('text/event-stream')
  const context = { threadId: '' } as never
  const checkSequence = createDecoder({
    dialects: [],
    context,
    strict: fromStart,
    limits: defaultLimits,
    report() {},
  })
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader()
  const stream = {
    events: [],
    ids: [],
    heartbeats: 0,
    caughtUpAt: undefined,
    ended: false,
    stop: () => reader.cancel(),
  }

  function take(frame: string) {
    if (frame.startsWith(':')) return stream.heartbeats++
    if (frame === 'event: caught-up\ndata: {}') return (stream.caughtUpAt = stream.events.length)
    const [, id, data] = /^id: (\d+)\ndata: (.*)$/s.exec(frame)!
    const event = JSON.parse(data)
    expect(EventSchema.parse(event)).toEqual(event)
    checkSequence(event)
    expect(Number(id)).toBeGreaterThan(stream.ids.at(-1) ?? 0)
    stream.ids.push(Number(id))
    stream.events.push(event)
  }

  async function read() {
    let rest = ''
    // A connection that is cut ends the stream like any other; the tests judge what came before.
    const next = () => reader.read().catch(() => ({ done: true }))
    for (let chunk = await next(); !chunk.done; chunk = await next()) {
      const frames = (rest + chunk.value).split('\n\n')
      rest = frames.pop()
      frames.forEach(take)
    }
    stream.ended = true
    return stream.events
  }
  return Object.assign(stream, { done: read() })
}

/** The routes, as one user. The test servers take the user's name from the `x-user` header. */
export function apiOf(
  fetch: (request: Request) => Promise<Response>,
  base = 'http://127.0.0.1',
  user = 'ann',
) {
  const call = (method: string, path: string, body?: unknown, headers = {}) =>
    fetch(
      new Request(base + path, {
        method,
        headers: { 'content-type': 'application/json', 'x-user': user, ...headers },
        body: body === undefined ? undefined : JSON.stringify(body),
      }),
    )
  const post = (input, headers?) =>
    call('POST', '/runs', { threadId: 't', runId: crypto.randomUUID(), messages: [], ...input }, headers)
  const run = async (input) => listen(await post(input)).done
  const get = async (path: string) => (await call('GET', path)).json()
  return {
    call,
    get,
    post,
    run,
    as: (other: string) => apiOf(fetch, base, other),
    say: (text: string, input = {}) => run({ messages: [userMessage(text)], ...input }),
    /** Answers every interrupt of the pause with which `events` end. */
    resume: (events, payload?: unknown) =>
      run({
        threadId: events.at(-1).threadId,
        parentRunId: events.at(-1).runId,
        resume: interruptsOf(events).map(({ id }) => answer(id, payload)),
      }),
    status: (threadId = 't') => get(`/threads/${threadId}/status`),
    history: async (threadId = 't') =>
      listen(await call('GET', `/threads/${threadId}/events?follow=false`)).done,
    async follow(threadId = 't', lastEventId?: number) {
      const headers = lastEventId ? { 'last-event-id': String(lastEventId) } : {}
      const stream = listen(await call('GET', `/threads/${threadId}/events`, undefined, headers), {
        fromStart: !lastEventId,
      })
      await eventually(() => expect(stream.caughtUpAt).toBeDefined())
      return stream
    },
  }
}

export const refusalOf = async (response: Response | Promise<Response>) => {
  const settled = await response
  return { status: settled.status, ...(await settled.json()).error }
}
