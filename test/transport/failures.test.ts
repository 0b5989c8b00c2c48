import { createServer } from 'node:http'
import { serverTransport } from '@holdpoint/client'
import { runEvents, sseResponse } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import {
  clientWith,
  connectionOf,
  frames,
  greeting,
  greets,
  httpClient,
  paidRun,
  pause,
  pays,
  replies,
  stream,
  texts,
  track,
} from './fixtures.ts'

const json = (status, body, headers?) => () => Response.json(body, { status, headers })
const page = (status, html) => () => new Response(html, { status, headers: { 'content-type': 'text/html' } })
const offline = () => Promise.reject(new TypeError('Failed to fetch'))
const serverClient = (fetch) =>
  clientWith({ transport: serverTransport({ baseUrl: 'http://127.0.0.1', fetch }) })

const faults = [
  { name: 'no network', reply: offline, code: 'unavailable', reason: 'network', words: 'Failed to fetch' },
  {
    name: '408',
    reply: json(408, { message: 'Too slow' }),
    code: 'unavailable',
    reason: 'timeout',
    words: 'Too slow',
  },
  {
    name: '429',
    reply: json(429, { error: 'Slow down' }),
    code: 'unavailable',
    reason: 'rate-limited',
    words: 'Slow down',
  },
  {
    name: '500',
    reply: json(500, { error: { message: 'Disk full' } }),
    code: 'unavailable',
    reason: 'server',
    words: 'Disk full',
  },
  {
    name: '502 from a proxy',
    reply: page(502, '<h1>Bad gateway</h1>'),
    code: 'unavailable',
    reason: 'server',
    words: '502.',
  },
  {
    name: '504',
    reply: () => new Response('Upstream timed out', { status: 504 }),
    code: 'unavailable',
    reason: 'timeout',
    words: 'Upstream timed out',
  },
  {
    name: '503 after a failed start',
    reply: json(503, {
      error: { message: 'Error while starting', reason: 'init-failed', undelivered: true },
    }),
    code: 'unavailable',
    reason: 'server',
    words: 'Error while starting',
    undelivered: true,
  },
  {
    name: '401',
    reply: json(401, { message: 'Token expired' }),
    code: 'unauthorized',
    words: 'Token expired',
    undelivered: true,
  },
  {
    name: '403',
    reply: json(403, { detail: 'Not your thread' }),
    code: 'unauthorized',
    words: 'Not your thread',
    undelivered: true,
  },
  {
    name: 'a login page',
    reply: page(200, '<form><input type="password"></form>'),
    code: 'unauthorized',
    words: 'login page',
    undelivered: true,
  },
  {
    name: '400',
    reply: json(400, { message: 'No such model' }),
    code: 'rejected',
    words: 'No such model',
    undelivered: true,
  },
  {
    name: '404',
    reply: () => new Response('No route', { status: 404 }),
    // A browser may have sent the resume twice, and this may be the answer to the second copy.
    resumeUndelivered: false,
    code: 'rejected',
    words: 'No route',
    undelivered: true,
  },
  {
    name: 'some other web page',
    reply: page(200, '<div id="root"></div>'),
    code: 'rejected',
    words: 'a web page',
  },
  {
    name: 'a stream labelled as HTML',
    reply: page(200, frames(greeting('run', 'Your password is reset'))),
    code: 'rejected',
    words: 'content type',
  },
  { name: 'a 200 that is JSON', reply: json(200, { message: 'Queued' }), code: 'rejected', words: 'Queued' },
]

describe.each(faults)(
  '$name',
  ({ reply, code, reason, words, undelivered = false, resumeUndelivered = undelivered }) => {
    test(`is ${code}, fails no run, and keeps the message for retry()`, async () => {
      let healthy = false
      const fetch = replies((call) => (healthy ? greets(call) : reply()))
      const chat = httpClient({ fetch })

      const { error } = await chat.sendMessage('Hi')

      expect(error).toMatchObject({ code, message: expect.stringContaining(words) })
      expect(error.reason).toBe(reason)
      expect(Boolean(error.undelivered)).toBe(undelivered)
      const snapshot = chat.getSnapshot()
      expect(snapshot.error).toBe(error)
      expect(snapshot.status).toBe('ready')
      expect(snapshot.runs.map((run) => run.status)).not.toContain('failed')
      expect(snapshot.connection.state).toBe(code === 'rejected' ? 'idle' : code)
      if (code !== 'unavailable') expect(fetch.calls).toHaveLength(1)

      healthy = true
      expect(await chat.retry()).toEqual({ ok: true })
      expect(texts(chat)).toEqual(['Hi', 'Hello there'])
      expect(chat.getSnapshot().error).toBeUndefined()
    })

    test(`keeps the card and its answer, ${resumeUndelivered ? 'known not to have arrived' : 'outcome unknown'}`, async () => {
      let healthy = false
      const fetch = replies((call) => (healthy ? pays(call) : reply()))
      const chat = httpClient({ fetch })

      const { error } = await chat.interrupts.approve(await pause(chat))

      expect(error.code).toBe(code)
      expect(chat.getSnapshot().interrupts).toMatchObject([
        {
          status: 'failed',
          answer: { payload: { approved: true } },
          error: { code: resumeUndelivered ? code : 'outcome-unknown' },
        },
      ])
      if (!undelivered) expect(fetch.calls).toHaveLength(1)

      healthy = true
      expect(await chat.retry()).toEqual({ ok: true })
      expect(chat.getSnapshot()).toMatchObject({ interrupts: [], decisions: [{ status: 'resolved' }] })
    })
  },
)

test('an error keeps its cause, or its status and body', async () => {
  const fetch = replies(offline)
  expect((await httpClient({ fetch }).sendMessage('Hi')).error.cause).toEqual(
    new TypeError('Failed to fetch'),
  )
  const { error } = await httpClient({ fetch: json(500, { trace: 'abc' }) }).sendMessage('Hi')
  expect(error).toMatchObject({ status: 500, details: { trace: 'abc' } })
})

test('RUN_ERROR is the one failure of the run itself', async () => {
  const error = { message: 'The model refused.', code: 'refusal' }
  const chat = httpClient({
    fetch: replies(({ input }) => sseResponse(runEvents({ runId: input.runId, error }))),
  })

  const result = await chat.sendMessage('Hi')

  expect(result.error).toMatchObject({
    code: 'run-failed',
    message: 'The model refused.',
    agentCode: 'refusal',
  })
  expect(chat.getSnapshot()).toMatchObject({ status: 'error', runs: [{ status: 'failed' }] })
  expect(['idle', 'connected']).toContain(connectionOf(chat))
})

test('a server that is still starting is waited for, with no error', async () => {
  const starting = json(503, {
    error: { code: 'unavailable', reason: 'not-ready', message: 'Wait', undelivered: true },
  })
  const chat = httpClient({ fetch: replies(starting, greets) }, { reconnect: { minDelayMs: 30 } })
  const states = track(chat, ({ connection }) => connection.state)
  const errors = track(chat, ({ error }) => error)

  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })

  expect(states).toContain('initializing')
  expect(errors).toEqual([undefined])
})

test('a refused connection proves that nothing was delivered', async () => {
  const server = createServer()
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}`
  await new Promise((resolve) => server.close(resolve))

  const { error } = await httpClient({ url }).sendMessage('Hi')

  expect(error).toMatchObject({ code: 'unavailable', reason: 'network', undelivered: true })
})

test('a server that never answers times out, even through a fetch that ignores its signal', async () => {
  const fetch = replies(() => new Promise(() => {}))
  const { error } = await httpClient({ fetch, idleTimeoutMs: 20 }).sendMessage('Hi')
  expect(error).toMatchObject({ code: 'unavailable', reason: 'timeout' })
  expect(error.undelivered).toBeFalsy()
  expect(fetch.calls[0].signal.aborted).toBe(true)
})

test('an endless error body does not hide its status', async () => {
  const endless = () =>
    new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536).fill(120)) })
  const { error } = await httpClient({ fetch: () => new Response(endless(), { status: 400 }) }).sendMessage(
    'Hi',
  )
  expect(error).toMatchObject({ code: 'rejected', status: 400 })
  expect(error.message.length).toBeLessThan(600)
})

test('a request that JSON cannot hold is refused before it is sent', async () => {
  const fetch = replies(greets)
  const { error } = await httpClient({ fetch }, { forwardedProps: { big: 1n } }).sendMessage('Hi')
  expect(error).toMatchObject({ code: 'invalid-command', message: expect.stringContaining('BigInt') })
  expect(fetch.calls).toEqual([])
})

describe('the end of a stream is never success', () => {
  const halfReply = (then) => replies(({ input }) => stream(frames(greeting(input.runId).slice(0, 3)), then))

  test('a body that closes early is truncated, and its text is kept', async () => {
    const chat = httpClient({ fetch: halfReply('end') })
    expect((await chat.sendMessage('Hi')).error.code).toBe('truncated')
    expect(chat.getSnapshot()).toMatchObject({
      status: 'ready',
      connection: { state: 'idle' },
      runs: [{ status: 'incomplete' }],
    })
    expect(texts(chat)).toEqual(['Hi', 'Hello '])
  })

  test.each(['break', 'stay'])(
    'a stream that goes on to %s leaves the run incomplete, and is not sent again',
    async (then) => {
      const fetch = halfReply(then)
      const chat = httpClient({ fetch, idleTimeoutMs: 40 })
      expect(['truncated', 'unavailable']).toContain((await chat.sendMessage('Hi')).error.code)
      expect(chat.getSnapshot()).toMatchObject({ status: 'ready', runs: [{ status: 'incomplete' }] })
      expect(texts(chat)).toEqual(['Hi', 'Hello '])
      expect(fetch.calls).toHaveLength(1)
    },
  )

  test('nor is an empty body', async () => {
    expect((await httpClient({ fetch: () => stream([]) }).sendMessage('Hi')).error.code).toBe('truncated')
  })

  test('an answer in flight fails with its outcome unknown', async () => {
    const fetch = replies(({ input }) => stream(frames(paidRun(input.runId).slice(0, 1))))
    const chat = httpClient({ fetch })
    expect((await chat.interrupts.approve(await pause(chat))).error.code).toBe('truncated')
    expect(chat.getSnapshot().interrupts).toMatchObject([
      { status: 'failed', error: { code: 'outcome-unknown' } },
    ])
    expect(fetch.calls).toHaveLength(1)
  })
})

describe('refusals of a thread server', () => {
  const refusing = (status, error) => (_url, init) =>
    init.method === 'POST'
      ? Response.json({ error }, { status })
      : Response.json({ status: 'waiting', answerable: [] })

  test('when someone else answered first, the card shows their answer', async () => {
    const resume = [{ interruptId: 'pay-approval', status: 'resolved', payload: { approved: false } }]
    const details = {
      runId: 'theirs',
      parentRunId: 'asks',
      resume,
      answers: [{ interruptId: 'pay-approval', by: 'manager' }],
    }
    const chat = serverClient(
      refusing(409, { code: 'already-answered', message: 'It has an answer.', details }),
    )

    const { error } = await chat.interrupts.approve(await pause(chat))

    expect(error).toMatchObject({ code: 'already-answered', details })
    expect(chat.getSnapshot().interrupts).toMatchObject([
      { status: 'submitting', answer: { payload: { approved: false }, by: 'manager' } },
    ])
  })

  test.each([
    [422, 'invalid-answer', 'invalid-answer'],
    [422, 'expired', 'expired'],
    [409, 'interrupts-open', 'interrupts-open'],
    [409, 'run-id-reused', 'rejected'],
  ])('%i %s reaches the user as %s', async (status, sent, code) => {
    const issues = [{ path: ['approved'], message: 'must be a boolean' }]
    const chat = serverClient(refusing(status, { code: sent, message: 'Not so.', details: { issues } }))
    const { error } = await chat.interrupts.approve(await pause(chat))
    expect(error).toMatchObject({
      code,
      status,
      undelivered: true,
      message: expect.stringContaining('Not so.'),
    })
    if (code === 'invalid-answer') expect(error.issues).toEqual(issues)
    expect(chat.getSnapshot().interrupts).toHaveLength(1)
  })
})

test('a bad answer, a late answer and a message while waiting send nothing', async () => {
  const fetch = replies(pays)
  const chat = httpClient({ fetch })
  const interrupts = [
    { id: 'age', reason: 'input_required', responseSchema: { type: 'integer' } },
    { id: 'late', reason: 'confirmation', expiresAt: '2001-01-01T00:00:00Z' },
  ]
  await chat.replay(runEvents({ runId: 'asks', interrupts }))
  const [age, late] = chat.getSnapshot().interrupts

  expect((await chat.interrupts.respond(age.key, 'old')).error.code).toBe('invalid-answer')
  expect((await chat.interrupts.respond(late.key, true)).error.code).toBe('expired')
  expect((await chat.sendMessage('Hi')).error.code).toBe('interrupts-open')
  expect(fetch.calls).toEqual([])
  expect(connectionOf(chat)).toBe('idle')
})
