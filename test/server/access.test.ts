import { createThreadServer } from '@holdpoint/server'
import { describe, expect, test } from 'vitest'
import { answer, eventually, listen, refusalOf, userMessage } from './support/api.ts'
import { storeAt } from './support/databases.ts'
import { agentSaying, newSqlite, onBothStores, onPort, refundAgent, serve } from './support/harness.ts'

const threadRoutes = [
  ['POST', '/runs', { threadId: 't', runId: 'new', messages: [] }],
  ['POST', '/runs', { threadId: 't', runId: 'new', messages: [], resume: [answer('c1')] }],
  ['POST', '/runs/r/resume', { resume: [answer('c1')] }],
  ['POST', '/runs/r/resume', { resume: [answer('c1')], threadId: 't' }],
  ['POST', '/runs/r/cancel'],
  ['GET', '/threads/t/events'],
  ['GET', '/threads/t/status'],
  ['PATCH', '/threads/t', { title: 'Mine' }],
  ['DELETE', '/threads/t'],
]
const everyRoute = [...threadRoutes, ['GET', '/threads'], ['GET', '/interrupts']]
const statusesOf = (api, routes) =>
  Promise.all(routes.map(async (route) => (await api.call(...route)).status))

onBothStores('only the owner gets in', (newDb) => {
  test('a stranger gets 401 and another user 403, on every route, and nothing changes', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    await server.say('Refund', { runId: 'r' })
    const before = [await server.history(), await server.get('/threads')]
    expect(await statusesOf(server.as(''), everyRoute)).toEqual(everyRoute.map(() => 401))
    expect(await statusesOf(server.as('bob'), threadRoutes)).toEqual(threadRoutes.map(() => 403))
    expect([await server.as('bob').get('/threads'), await server.as('bob').get('/interrupts')]).toEqual([
      { items: [] },
      { items: [] },
    ])
    expect([await server.history(), await server.get('/threads')]).toEqual(before)
    expect(agent.inputs).toHaveLength(1)
  })

  test('authorize is asked for the action of each route', async () => {
    const asked = []
    const authorize = ({ user, thread, action }) =>
      user.userId === 'ann' || void asked.push(`${action} ${thread.id} of ${thread.ownerId}`)
    const server = serve(await newDb(), refundAgent(), { authorize })
    await server.say('Refund', { runId: 'r' })
    for (const route of threadRoutes) expect((await server.as('bob').call(...route)).status).toBe(403)
    expect(asked).toEqual(
      ['send', 'answer', 'answer', 'answer', 'cancel', 'read', 'read', 'rename', 'delete'].map(
        (action) => `${action} t of ann`,
      ),
    )
  })

  test('authorize can keep the owner from approving their own request', async () => {
    const agent = refundAgent()
    const authorize = ({ user, thread, action }) => (user.userId === thread.ownerId) !== (action === 'answer')
    const server = serve(await newDb(), agent, { authorize })
    await server.say('Refund')
    expect((await server.post({ resume: [answer('c1')] })).status).toBe(403)
    await server.as('bob').run({ resume: [answer('c1')] })
    expect(agent.refunds).toEqual(['c1'])
  })

  test('following a thread before it exists shows nothing of its eventual owner', async () => {
    const server = serve(await newDb(), refundAgent())
    const [owner, other] = [await server.follow(), await server.as('bob').follow()]
    const events = await server.say('Secret')
    expect(await other.done).toEqual([])
    await eventually(() => expect(owner.events).toEqual(events))
  })

  test('of two users who start one thread at once, one owns it', async () => {
    const server = serve(await newDb(), agentSaying())
    const responses = await Promise.all(['ann', 'bob'].map((user) => server.as(user).post({})))
    expect(responses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 403])
  })

  test("a run id is no way into another user's thread, and is asked about where it is not unique", async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    await server.say('Refund', { runId: 'r' })
    await server.as('bob').say('Refund', { threadId: 'u', runId: 'r' })
    const body = { resume: [answer('c1')] }
    expect((await (await server.as('bob').call('POST', '/runs/r/resume', body)).json()).threadId).toBe('u')
    await server.say('Refund', { threadId: 'v', runId: 'r' })
    expect((await refusalOf(server.call('POST', '/runs/r/resume', body))).message).toContain('threadId')
    expect((await server.call('POST', '/runs/r/resume', { ...body, threadId: 'v' })).status).toBe(202)
    expect((await server.call('POST', '/runs/none/resume', body)).status).toBe(404)
    expect((await server.status()).answerable).toHaveLength(1)
  })

  test.each(['authenticate', 'authorize'])('if %s throws, that is 503 and not 401', async (name) => {
    const server = serve(await newDb(), refundAgent(), {
      [name]: () => Promise.reject(new Error('secret: the directory is down')),
    })
    const refusal = await refusalOf(server.post({}))
    expect(refusal).toMatchObject({ status: 503, code: 'unavailable', undelivered: true })
    expect(JSON.stringify(refusal)).not.toContain('secret')
    expect(server.errors[0].cause.message).toContain('the directory is down')
  })

  test('ids and titles are only data', async () => {
    const server = serve(await newDb(), agentSaying())
    const ids = ['__proto__', "'; DROP TABLE holdpoint_threads; --", 'a/b?c#d%2F $1 ?', '😀'.repeat(256)]
    for (const id of ids) {
      const events = await server.say(`Title\u0000\u001b${id}`, { threadId: id, runId: id })
      expect(await server.history(encodeURIComponent(id))).toEqual(events)
    }
    expect((await server.get('/threads')).items.map(({ id }) => id).toSorted()).toEqual(ids.toSorted())
    for (const threadId of ['', '..', 'a\u0000', '\ud800', 'x'.repeat(257)])
      expect((await server.post({ threadId })).status).toBe(400)
    expect(server.errors).toEqual([])
  })
})

describe('requests', () => {
  const request = (init, path = '/runs') =>
    new Request(`http://127.0.0.1${path}`, {
      method: 'POST',
      duplex: 'half',
      ...init,
      headers: { 'x-user': 'ann', 'content-type': 'application/json', ...init.headers },
    })

  test('a server cannot be made without authenticate', async () => {
    expect(() => createThreadServer({ agent: agentSaying(), store: storeAt(':memory:') })).toThrow(
      'needs `authenticate`',
    )
  })

  test('a body may have 16 MiB, whether or not it says how long it is', async () => {
    const server = serve(await newSqlite(), agentSaying())
    const url = await onPort(server.fetch)
    const bodyOf = (bytes) =>
      JSON.stringify({ threadId: 't', runId: `r${bytes}`, messages: [] }).padEnd(bytes)
    expect((await server.fetch(request({ body: bodyOf(2 ** 24) }))).status).toBe(200)
    expect((await server.fetch(request({ body: bodyOf(2 ** 24 + 1) }))).status).toBe(413)
    const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 20)) })
    expect((await server.fetch(request({ body: endless }))).status).toBe(413)
    const small = serve(await newSqlite(), agentSaying(), { limits: { bodyBytes: 100 } })
    expect(
      (
        await fetch(await onPort(small.fetch).then((base) => `${base}/runs`), {
          method: 'POST',
          headers: { 'x-user': 'ann' },
          body: bodyOf(101),
        })
      ).status,
    ).toBe(413)
    expect((await fetch(`${url}/threads`, { headers: { 'x-user': 'ann' } })).status).toBe(200)
  })

  test('a message that would make an event too large for clients is refused', async () => {
    const server = serve(await newSqlite(), agentSaying(), { limits: { bodyBytes: 2 ** 25 } })
    expect((await server.post({ messages: [userMessage('x'.repeat(2 ** 24))] })).status).toBe(413)
    expect(await server.history()).toEqual([])
  })

  test.each([
    ['not JSON', '{', 'JSON object'],
    ['a list', '[]', 'JSON object'],
    ['without a run id', '{"threadId":"t","messages":[]}', 'runId'],
    [
      'with a broken message',
      '{"threadId":"t","runId":"r","messages":[{"id":"m","role":"user","content":5}]}',
      'messages',
    ],
    [
      'nested without end',
      `{"threadId":"t","runId":"r","messages":[],"state":${'['.repeat(9999)}${']'.repeat(9999)}}`,
      'nests',
    ],
  ])('a body that is %s gets 400 and the cause', async (_name, body, cause) => {
    const server = serve(await newSqlite(), agentSaying())
    expect(await refusalOf(server.fetch(request({ body })))).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    })
  })

  test('a bad cursor, limit or Last-Event-ID gets 400, and a wrong path 404', async () => {
    const server = serve(await newSqlite(), agentSaying())
    const calls = [
      ['GET', '/threads?cursor=x'],
      ['GET', '/interrupts?limit=0'],
      ['GET', '/threads/t/events', undefined, { 'last-event-id': 'x' }],
      ['GET', '/nothing'],
    ]
    expect(await statusesOf(server, calls)).toEqual([400, 400, 400, 404])
  })

  test('a post from another site is refused, in every way that a browser can send one', async () => {
    const agent = refundAgent()
    const server = serve(await newSqlite(), agent)
    const statusWith = async (headers) =>
      (await server.post({ threadId: crypto.randomUUID() }, headers)).status
    expect(await statusWith({ origin: 'https://other.example' })).toBe(403)
    expect(await statusWith({ origin: 'null' })).toBe(403)
    expect(await statusWith({ 'sec-fetch-site': 'cross-site' })).toBe(403)
    expect(await statusWith({ origin: 'http://127.0.0.1:81', 'sec-fetch-site': 'same-site' })).toBe(403)
    expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415)
    expect(agent.inputs).toEqual([])
    expect(await statusWith({ origin: 'http://127.0.0.1' })).toBe(200)
    expect(await statusWith({ origin: 'https://public.example', 'sec-fetch-site': 'same-origin' })).toBe(200)
  })

  test('CORS is off until origins are listed, and then covers streams and refusals', async () => {
    const origin = 'https://app.example'
    const allowed = (response) => response.headers.get('access-control-allow-origin')
    const preflight = (server, from) =>
      server.as('').call('OPTIONS', '/runs', undefined, {
        origin: from,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'prefer,last-event-id',
      })
    expect(allowed(await preflight(serve(await newSqlite(), agentSaying()), origin))).toBeNull()

    const server = serve(await newSqlite(), agentSaying(), { cors: { origins: [origin] } })
    expect(Object.fromEntries((await preflight(server, origin)).headers)).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-allow-credentials': 'true',
      'access-control-allow-headers': 'prefer,last-event-id',
    })
    expect(allowed(await preflight(server, 'https://other.example'))).toBeNull()
    const stream = await server.post(
      { messages: [userMessage('Hi')] },
      { origin, 'sec-fetch-site': 'cross-site' },
    )
    expect([allowed(stream), (await listen(stream).done).length]).toEqual([origin, 2])
    expect(allowed(await server.as('').post({}, { origin }))).toBe(origin)
  })
})

test('`authenticate` may read a copy of the body, and is told so if it reads the body itself', async () => {
  const reading = (copy) => ({
    authenticate: async (request) => (await copy(request).text(), { userId: 'hook' }),
  })
  const careful = serve(
    await newSqlite(),
    refundAgent(),
    reading((request) => request.clone()),
  )
  expect((await careful.post({})).status).toBe(200)
  const careless = serve(
    await newSqlite(),
    refundAgent(),
    reading((request) => request),
  )
  expect(await refusalOf(careless.post({}))).toMatchObject({ status: 503, undelivered: true })
  expect(careless.errors[0].cause.message).toContain('request.clone()')
})

test.each(['agent', 'store'])('a server with no `%s` is refused at once', (name) => {
  expect(() => serve(':memory:', refundAgent(), { [name]: undefined })).toThrow(`needs \`${name}\``)
})
