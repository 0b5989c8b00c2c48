import { scriptedAgent } from '@holdpoint/client/testing'
import { http, HttpResponse } from 'msw'
import { setupServer } from 'msw/node'
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { connectionOf, httpClient, texts } from './fixtures.ts'

const url = 'http://127.0.0.1/agent'
const server = setupServer()
let agent
let validToken
let received

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }))
afterAll(() => server.close())
beforeEach(() => {
  validToken = 'new'
  received = []
  agent = scriptedAgent(async (turn) => {
    if (turn.text === 'Pay') await turn.callTool('pay', {}, { approval: true })
    turn.say('Done')
  })
  server.resetHandlers(
    http.all(url, async ({ request }) => {
      const { headers, credentials } = request
      received.push({ headers, credentials, body: await request.clone().text() })
      if (headers.get('authorization') === validToken) return agent(request)
      return HttpResponse.json({ message: 'Token expired' }, { status: 401 })
    }),
  )
})

function session(token = 'old') {
  return {
    headers: async () => ({ authorization: token }),
    onUnauthorized: vi.fn(async () => void (token = validToken)),
  }
}

test('headers are resolved for each request', async () => {
  const chat = httpClient({ headers: () => ({ authorization: validToken }) })
  await chat.sendMessage('One')
  validToken = 'newer'
  await chat.sendMessage('Two')
  expect(received.map(({ headers }) => headers.get('authorization'))).toEqual(['new', 'newer'])
})

test('a request names what it accepts, and carries fixed headers and credentials', async () => {
  await httpClient({ headers: new Headers({ authorization: 'new' }), credentials: 'include' }).sendMessage(
    'Hi',
  )
  expect(Object.fromEntries(received[0].headers)).toMatchObject({
    accept: 'text/event-stream',
    'content-type': 'application/json',
  })
  expect(received[0].credentials).toBe('include')
})

test('a 401 gets one refresh, and the same body with the same runId', async () => {
  const credentials = session()
  const chat = httpClient(credentials)
  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })
  expect(credentials.onUnauthorized).toHaveBeenCalledTimes(1)
  expect(received.map(({ headers }) => headers.get('authorization'))).toEqual(['old', 'new'])
  expect(received[1].body).toBe(received[0].body)
})

test('a token that expires while a card waits still pays once', async () => {
  const chat = httpClient(session('new'))
  await chat.sendMessage('Pay')
  validToken = 'newer'
  expect(await chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)).toEqual({ ok: true })
  expect(agent.executions).toHaveLength(1)
})

test('history is refreshed for in the same way', async () => {
  await httpClient(session('new')).sendMessage('Hi')
  const chat = httpClient({ ...session(), history: (threadId) => `${url}?threadId=${threadId}` })
  expect(await chat.connect()).toEqual({ ok: true })
  expect(texts(chat)).toEqual(['Hi', 'Done'])
})

test.each([
  ['does not help', () => {}, 2],
  ['declines', () => false, 1],
  ['throws', () => Promise.reject(new Error('Session ended')), 1],
])('a refresh that %s is a denial, with no loop', async (_name, refresh, requests) => {
  const onUnauthorized = vi.fn(refresh)
  const chat = httpClient({ onUnauthorized })
  expect((await chat.sendMessage('Hi')).error).toMatchObject({ code: 'unauthorized', undelivered: true })
  expect(connectionOf(chat)).toBe('unauthorized')
  expect(onUnauthorized).toHaveBeenCalledTimes(1)
  expect(received).toHaveLength(requests)
})

test('a 403 is not refreshed', async () => {
  server.resetHandlers(http.all(url, () => new HttpResponse(null, { status: 403 })))
  const credentials = session()
  expect((await httpClient(credentials).sendMessage('Hi')).error.code).toBe('unauthorized')
  expect(credentials.onUnauthorized).not.toHaveBeenCalled()
})

test.each([
  [new Error('Login required'), 'unauthorized'],
  [new TypeError('Failed to fetch'), 'unavailable'],
])('headers that throw %s are %s, and nothing is sent', async (cause, code) => {
  const { error } = await httpClient({ headers: () => Promise.reject(cause) }).sendMessage('Hi')
  expect(error).toMatchObject({ code, cause, undelivered: true })
  expect(received).toEqual([])
})
