import { runEvents, sseResponse, textEvents } from '@holdpoint/client/testing'
import { AgentUnavailableError, remoteAgent } from '@holdpoint/server'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { MemorySaver, MessagesValue, START, StateGraph, StateSchema } from '@langchain/langgraph'
import { describe, expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { freePort } from '../support/postgres.ts'
import { answer, eventually, refusalOf, textOf, userMessage } from './support/api.ts'
import { storeAt } from './support/databases.ts'
import { agentSaying, newSqlite, onBothStores, onPort, refundAgent, serve } from './support/harness.ts'

/** Serves an in-process agent as an AG-UI endpoint. */
const endpointOf = (agent) => async (request: Request) => {
  if (request.method !== 'POST') return new Response(null, { status: 405 })
  const events = []
  for await (const event of agent(await request.json(), {})) events.push(event)
  return sseResponse(events)
}
const statusOf = async (server) => {
  const response = await server.call('GET', '/threads/t/status')
  return { http: response.status, ...(await response.json()) }
}
const emptyGraph = () =>
  new StateGraph(new StateSchema({ messages: MessagesValue })).addNode('a', () => ({})).addEdge(START, 'a')

onBothStores('an unreachable agent is not a failed run', (newDb) => {
  test('while it is down, nothing is logged and the pause stays open; then the same request goes through', async () => {
    const db = await newDb()
    const agent = refundAgent()
    const pause = await serve(db, agent).say('Refund')
    const port = await freePort()
    const server = serve(db, remoteAgent({ url: `http://127.0.0.1:${port}` }))
    const request = { runId: 'r', resume: [answer('c1')] }
    for (const headers of [{}, { prefer: 'respond-async' }]) {
      expect(await refusalOf(server.post(request, headers))).toMatchObject({
        status: 503,
        code: 'unavailable',
        reason: 'not-started',
        undelivered: true,
      })
    }
    await eventually(async () =>
      expect(await statusOf(server)).toMatchObject({
        http: 503,
        status: 'unavailable',
        reason: 'not-started',
        details: 'ECONNREFUSED',
      }),
    )
    expect((await server.history()).at(-1)).toEqual(pause.at(-1))

    await onPort(endpointOf(agent), port)
    await eventually(async () =>
      expect(await statusOf(server)).toMatchObject({
        http: 200,
        status: 'waiting',
        answerable: [`${pause[0].runId}/c1`],
      }),
    )
    await server.run(request)
    expect(agent.refunds).toEqual(['c1'])
  })

  test('a client keeps its answer through that, and shows no failed run', async () => {
    const agent = refundAgent()
    let down = false
    const server = serve(await newDb(), (input, context) => {
      if (down) throw new AgentUnavailableError('not-ready')
      return agent(input, context)
    })
    const chat = server.chat({ reconnect: { attempts: 1, minDelayMs: 1 } })
    await chat.sendMessage('Refund')
    down = true
    expect((await chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)).error).toMatchObject({
      code: 'unavailable',
      undelivered: true,
    })
    expect(chat.getSnapshot().status).toBe('waiting')
    down = false
    expect(await chat.retry()).toEqual({ ok: true })
    expect(agent.refunds).toEqual(['c1'])
  })

  test('a first message that was never delivered leaves no thread', async () => {
    const server = serve(await newDb(), remoteAgent({ url: `http://127.0.0.1:${await freePort()}` }))
    expect((await server.post({ messages: [userMessage('Hi')] })).status).toBe(503)
    expect([await server.get('/threads'), await server.history()]).toEqual([{ items: [] }, []])
  })

  test('a time-out may have been delivered: 503, outcome unknown, and a repeat does not run it again', async () => {
    let requests = 0
    const fetch = (_url, { signal }) =>
      new Promise((_, reject) => (requests++, signal.addEventListener('abort', () => reject(signal.reason))))
    const server = serve(await newDb(), remoteAgent({ url: 'http://127.0.0.1', fetch, startTimeoutMs: 20 }))
    const refusal = await refusalOf(server.post({ runId: 'r' }))
    expect([refusal.status, refusal.reason, refusal.undelivered]).toEqual([503, 'timeout', undefined])
    expect((await server.run({ runId: 'r' })).at(-1).code).toBe('outcome-unknown')
    expect(requests).toBe(1)
  })

  test('the status is initializing, then init-failed with the cause, then ready', async () => {
    const { open, opened } = gate()
    let broken = true
    const cause = new Error('No API key')
    const agent = langGraphAgent({
      async graph() {
        await opened
        if (broken) throw cause
        return emptyGraph().compile({ checkpointer: new MemorySaver() })
      },
    })
    const server = serve(await newDb(), agent)
    expect(await statusOf(server)).toMatchObject({ http: 200, status: 'initializing' })
    open()
    await eventually(async () =>
      expect(await statusOf(server)).toMatchObject({
        http: 503,
        reason: 'init-failed',
        details: 'No API key',
      }),
    )
    expect(await refusalOf(server.post({}))).toMatchObject({
      status: 503,
      reason: 'init-failed',
      undelivered: true,
    })
    await expect(agent.ready()).rejects.toMatchObject({
      name: 'AgentUnavailableError',
      reason: 'init-failed',
      cause,
    })
    broken = false
    await eventually(async () => expect(await statusOf(server)).toMatchObject({ http: 200, status: 'ready' }))
  })

  test('a failure that the agent reports keeps its own words', async () => {
    const url = await onPort(async (request) =>
      sseResponse([
        ...runEvents(await request.json()).slice(0, 1),
        { type: 'RUN_ERROR', message: 'Quota used up', code: 'quota' },
      ]),
    )
    const server = serve(await newDb(), remoteAgent({ url }))
    expect((await server.say('Hi')).at(-1)).toEqual({
      type: 'RUN_ERROR',
      message: 'Quota used up',
      code: 'quota',
    })
  })

  test('an agent that fails before its first event is never a 200, and is not called again unasked', async () => {
    const refunder = refundAgent()
    let calls = 0
    const server = serve(await newDb(), async function* (input, context) {
      if (input.resume && ++calls) throw new Error('No API key')
      yield* refunder(input, context)
    })
    await server.say('Refund')
    const { status, reason, details, undelivered } = await refusalOf(server.post({ resume: [answer('c1')] }))
    expect([status, reason, details, undelivered]).toEqual([503, 'init-failed', 'No API key', undefined])

    const chat = server.chat({ reconnect: { minDelayMs: 1 } })
    await chat.connect()
    const failure = { code: 'run-failed', message: 'No API key' }
    expect((await chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)).error).toMatchObject(failure)
    expect(chat.getSnapshot().interrupts).toMatchObject([{ status: 'failed' }])
    expect(calls).toBe(2)
  })

  test('an agent that says nothing is never a 200', async () => {
    const server = serve(await newDb(), async function* () {})
    expect(await refusalOf(server.post({}))).toMatchObject({ status: 503, reason: 'init-failed' })
    expect((await server.history()).at(-1).code).toBe('outcome-unknown')
  })

  test('a wake-up that finds the agent down logs nothing, and stays due', async () => {
    const db = await newDb()
    let wakes = 0
    const server = serve(db, async function* (input, { waking }) {
      if (waking && ++wakes) throw new AgentUnavailableError('not-started')
      yield { type: 'RUN_FINISHED', ...input, metadata: { holdpoint: { wakesAt: new Date().toISOString() } } }
    })
    const slept = await server.say('Sleep')
    await eventually(async () => expect([wakes, (await server.status()).status]).toEqual([1, 'waiting']))
    expect(await server.history()).toEqual(slept)
    expect(await refusalOf(server.post({}))).toMatchObject({ code: 'busy' })
  })
})

describe('a remote agent', () => {
  const json = (status, body) => () => Response.json(body, { status })

  test.each([
    [
      '503',
      json(503, { detail: 'Loading weights' }),
      { status: 503, reason: 'not-ready', details: 'Loading weights', undelivered: true },
    ],
    [
      '429',
      json(429, { error: 'Slow down' }),
      { status: 503, reason: 'not-ready', details: 'Slow down', undelivered: true },
    ],
    [
      '401',
      json(401, { error: { message: 'Bad key' } }),
      { status: 424, code: 'agent-refused', message: 'The agent answered 401: Bad key' },
    ],
    [
      'a redirect',
      () => new Response(null, { status: 307, headers: { location: '/other' } }),
      { status: 424, message: 'The agent answered 307' },
    ],
  ])('that answers %s never began', async (_name, handler, refusal) => {
    const server = serve(await newSqlite(), remoteAgent({ url: await onPort(handler) }))
    expect(await refusalOf(server.post({}))).toMatchObject(refusal)
    expect(await server.history()).toEqual([])
  })

  test.each([
    ['502', json(502, {})],
    ['504', json(504, {})],
    ['a web page', () => new Response('<p>Hello</p>')],
    ['by hanging up', (_request, { incoming }) => (incoming.socket.destroy(), new Response())],
  ])('that answers %s may have begun', async (_name, handler) => {
    const server = serve(await newSqlite(), remoteAgent({ url: await onPort(handler) }))
    const { status, undelivered } = await refusalOf(server.post({}))
    expect([status, undelivered, (await server.history()).at(-1).code]).toEqual([
      503,
      undefined,
      'outcome-unknown',
    ])
  })

  test('on a port that fetch refuses was never called', async () => {
    const fetch = () => Promise.reject(new TypeError('fetch failed', { cause: new Error('bad port') }))
    const server = serve(await newSqlite(), remoteAgent({ url: 'http://127.0.0.1', fetch }))
    expect(await refusalOf(server.post({}))).toMatchObject({
      status: 503,
      reason: 'not-started',
      details: 'bad port',
      undelivered: true,
    })
    expect(await server.history()).toEqual([])
  })

  test.each([
    ['/agent', 'http or https'],
    ['localhost:8000', 'http or https'],
    ['http://ann:secret@127.0.0.1', 'credentials'],
  ])('at %s is refused at once', (url, words) => {
    expect(() => remoteAgent({ url })).toThrow(words)
  })

  test('that answers 500 never began, and has failed in its own words', async () => {
    const server = serve(
      await newSqlite(),
      remoteAgent({ url: await onPort(json(500, { detail: 'KeyError: order' })) }),
    )
    expect(await refusalOf(server.post({}))).toMatchObject({ status: 503, details: 'KeyError: order' })
    expect((await server.history()).at(-1)).toEqual({ type: 'RUN_ERROR', message: 'KeyError: order' })
  })

  test('that is cut off keeps what it had said', async () => {
    let cut
    const url = await onPort((_request, { incoming }) => {
      cut = () => incoming.socket.destroy()
      const frame = 'data: {"type":"TEXT_MESSAGE_CHUNK","messageId":"m","delta":"Half"}\r\n\r\n'
      return new Response(
        new ReadableStream({ start: (controller) => controller.enqueue(Buffer.from(frame)) }),
        { headers: { 'content-type': 'text/event-stream' } },
      )
    })
    const server = serve(await newSqlite(), remoteAgent({ url }))
    const subscriber = await server.follow()
    const running = server.say('Hi')
    await eventually(() => expect(textOf(subscriber.events)).toBe('Half'))
    cut()
    expect((await running).at(-1).code).toBe('outcome-unknown')
  })

  test("gets fresh headers and an idempotency key, and none of the caller's credentials", async () => {
    const seen = []
    const url = await onPort(
      (request) => (
        seen.push(Object.fromEntries(request.headers)),
        endpointOf(agentSaying(textEvents('m', 'Hi')))(request)
      ),
    )
    const server = serve(
      await newSqlite(),
      remoteAgent({ url, headers: ({ user }) => ({ 'x-for': `${user.userId} ${seen.length}` }) }),
    )
    await server.say('One')
    await server.say('Two')
    expect(seen).toMatchObject([
      { 'x-for': 'ann 0', accept: 'text/event-stream', 'holdpoint-idempotency-key': expect.any(String) },
      { 'x-for': 'ann 1' },
    ])
    expect(seen[0]).not.toHaveProperty('x-user')
  })

  test('is told to stop in the way that its dialect knows, but only by a cancel', async () => {
    const requests = []
    const url = await onPort(async (request) => {
      requests.push(`${new URL(request.url).pathname} ${request.headers.get('x-key')}`)
      if (request.url.includes('stop')) return new Response()
      const input = await request.json()
      if (input.runId === 'quick') return sseResponse(runEvents(input))
      const body = new ReadableStream({
        start: (controller) => controller.enqueue(Buffer.from(': working\n\n')),
      })
      return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
    })
    const dialect = {
      name: 'own',
      cancel: (base, threadId) => new Request(`${base}/stop/${threadId}`, { method: 'POST' }),
    }
    const server = serve(
      await newSqlite(),
      remoteAgent({ url, dialects: [dialect], headers: { 'x-key': 'k' } }),
    )
    await server.run({ runId: 'quick' })
    await server.post({ runId: 'slow' }, { prefer: 'respond-async' })
    await server.call('POST', '/runs/slow/cancel')
    await eventually(() => expect(requests).toEqual(['/ k', '/ k', '/stop/t k']))
  })

  test('whose headers cannot be made was never called', async () => {
    const server = serve(
      await newSqlite(),
      remoteAgent({
        url: 'http://127.0.0.1',
        fetch: expect.unreachable,
        headers: () => Promise.reject(new Error('No token')),
      }),
    )
    expect(await refusalOf(server.post({}))).toMatchObject({ status: 503, undelivered: true })
  })
})

test('a graph that never loads is a time-out, and one without a checkpointer says so', async () => {
  const slow = serve(
    await newSqlite(),
    langGraphAgent({ graph: () => new Promise(() => {}), startTimeoutMs: 20 }),
  )
  expect(await refusalOf(slow.post({}))).toMatchObject({ status: 503, reason: 'timeout', undelivered: true })
  const bare = serve(await newSqlite(), langGraphAgent({ graph: emptyGraph().compile() }))
  expect((await refusalOf(bare.post({}))).details).toContain('checkpointer')
})

test('a store that is down at first is 503, and is opened when it comes up', async () => {
  const store = storeAt(await newSqlite())
  let down = true
  const server = serve('', agentSaying(), {
    store: { open: (onChange) => (down ? Promise.reject(new Error('No route')) : store.open(onChange)) },
  })
  expect(await statusOf(server)).toMatchObject({ http: 503, reason: 'init-failed', details: 'No route' })
  expect(await refusalOf(server.post({}))).toMatchObject({ status: 503, undelivered: true })
  down = false
  expect((await server.post({})).status).toBe(200)
})
