import { scriptedAgent } from '@holdpoint/client/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  caughtUpMark,
  connectionOf,
  frames,
  greeting,
  httpClient,
  paidRun,
  pausedRun,
  replies,
  routed,
  stream,
  texts,
  track,
  until,
} from './fixtures.ts'

const events = greeting('run')
const cardCounts = (chat) => track(chat, ({ interrupts }) => interrupts.length)

test.each([
  ['SSE', () => stream(frames(events))],
  ['a JSON array', () => Response.json(events)],
  ['{ events }', () => Response.json({ threadId: 'thread', events })],
  ['JSON Lines', () => new Response(events.map((event) => JSON.stringify(event)).join('\n'))],
  ['unlabelled SSE', () => new Response(frames(events))],
])('connect() loads %s, once', async (_name, reply) => {
  const get = replies(reply)
  const chat = httpClient(routed({ get }))
  expect(await chat.connect()).toEqual({ ok: true })
  expect(texts(chat)).toEqual(['Hello there'])
  expect(get.calls).toMatchObject([{ url: 'http://127.0.0.1/history/thread' }])
  expect(get.calls[0].headers.get('accept')).toContain('text/event-stream')
})

test.each([404, 204, 200])('a %i with no body is an empty thread', async (status) => {
  const chat = httpClient(routed({ get: () => new Response(null, { status }) }))
  expect(await chat.connect()).toEqual({ ok: true })
  expect(chat.getSnapshot()).toMatchObject({ messages: [], status: 'ready' })
})

test('with no history to ask for, connect() makes no request', async () => {
  const fetch = replies(() => stream([]))
  const chat = httpClient({ fetch })
  expect(await chat.connect()).toEqual({ ok: true })
  expect(fetch.calls).toEqual([])
  expect(connectionOf(chat)).toBe('idle')
})

test('a dialect says where the history is, unless the transport does', async () => {
  const history = (url, threadId) =>
    new Request(`${url}/connect`, {
      method: 'POST',
      headers: { 'x-kind': 'replay' },
      body: JSON.stringify({ threadId }),
    })
  const dialects = [{ name: 'other' }, { name: 'connects', history }]
  const fetch = replies(() => stream(frames(events)))

  await httpClient({ fetch, headers: { authorization: 'token' } }, { dialects }).connect()
  await httpClient({ fetch, history: () => new URL('http://127.0.0.1/own') }, { dialects }).connect()

  expect(fetch.calls).toMatchObject([
    { url: 'http://127.0.0.1/agent/connect', method: 'POST', input: { threadId: 'thread' } },
    { url: 'http://127.0.0.1/own' },
  ])
  expect(Object.fromEntries(fetch.calls[0].headers)).toMatchObject({
    'x-kind': 'replay',
    authorization: 'token',
  })
})

test('a history of messages is refused, and not asked for again', async () => {
  const get = replies(() => Response.json([{ id: 'm', role: 'user', content: 'Hi' }]))
  const { error } = await httpClient(routed({ get })).connect()
  expect(error).toMatchObject({
    code: 'invalid-history',
    message: expect.stringContaining('initialMessages'),
  })
  expect(get.calls).toHaveLength(1)
})

test('an answered card never shows while the history comes in, and live events follow the mark', async () => {
  const response = stream(frames(pausedRun), 'stay')
  const chat = httpClient({ ...routed({ get: () => response }), quietMs: 60_000 })
  const cards = cardCounts(chat)

  const connected = chat.connect()
  await until(() => expect(response.body.locked).toBe(true))
  expect(chat.getSnapshot().interrupts).toEqual([])
  response.write(frames(paidRun('pays')) + caughtUpMark)
  expect(await connected).toEqual({ ok: true })
  response.write(frames(events))

  await until(() => expect(texts(chat)).toEqual(['Hello there']))
  expect(cards).toEqual([0])
  expect(connectionOf(chat)).toBe('connected')
})

test('a stream with no mark has caught up after a quiet spell, whatever its heartbeats', async () => {
  const response = stream(frames(pausedRun), 'stay')
  const heartbeat = setInterval(() => response.write(': beat\n\n'), 2)
  const chat = httpClient({ ...routed({ get: () => response }), quietMs: 40 })
  expect(await chat.connect().finally(() => clearInterval(heartbeat))).toEqual({ ok: true })
  expect(chat.getSnapshot()).toMatchObject({
    interrupts: [{ status: 'pending' }],
    connection: { state: 'connected' },
  })
})

test('a stall inside an event is no quiet spell', async () => {
  const rest = frames(paidRun('pays'))
  const get = replies(
    () => stream(frames(pausedRun) + rest.slice(0, 20), 'stay'),
    () => stream(frames(pausedRun) + rest),
  )
  const chat = httpClient({ ...routed({ get }), quietMs: 8, idleTimeoutMs: 150 })
  const cards = cardCounts(chat)
  expect(await chat.connect()).toEqual({ ok: true })
  expect(get.calls).toHaveLength(2)
  expect(cards).toEqual([0])
})

test.each([
  ['all', ['One', 'Yes', 'Two']],
  ['new', ['Two']],
])('messages: %s decides what a request carries', async (messages, sent) => {
  const agent = scriptedAgent((turn) => turn.say('Yes'))
  const chat = httpClient({ fetch: agent, messages })
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  expect(agent.requests[1].messages.map(({ content }) => content)).toEqual(sent)
  expect(texts(chat)).toEqual(['One', 'Yes', 'Two', 'Yes'])
})

test('a server that is slow to begin its history gets more than one quiet spell', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const response = stream([], 'stay')
  const chat = httpClient(routed({ get: () => response }))
  void chat.connect()
  await vi.advanceTimersByTimeAsync(1000)
  expect(connectionOf(chat)).toBe('connecting')
  await vi.advanceTimersByTimeAsync(1000)
  expect(connectionOf(chat)).toBe('connected')
})
