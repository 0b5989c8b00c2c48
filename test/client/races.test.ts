import { httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  sseResponse,
  textEvents,
  toolCallEvents,
} from '@holdpoint/client/testing'
import { expect, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  finished,
  labels,
  newClient,
  openResponse,
  paused,
  started,
} from './helpers.ts'

const asks =
  (...ids) =>
  ({ runId }) =>
    runEvents(
      { runId, interrupts: ids.map((id) => approvalInterrupt(id, { id })) },
      ...ids.map((id) => toolCallEvents(id, 'pay')),
    )
const done = ({ runId }) => runEvents({ runId }, textEvents(runId, 'Done'))
const refuses = ({ runId }) => runEvents({ runId, error: { message: 'No' } })
const breaksOff = ({ runId }) => [started(runId)]

test.each([
  ['approve', true, refuses],
  ['submit', false, breaksOff],
])('a double %s sends one resume while a getter is awaited', async (command, autoSubmit, reply) => {
  const { chat, requests } = clientWithReplies([asks('x'), reply, done], {
    autoSubmit,
    context: async () => [],
  })
  await chat.sendMessage('Go')
  const [{ key }] = cardsOf(chat)
  if (!autoSubmit) await chat.interrupts.approve(key)
  const results = await Promise.all([chat.interrupts[command](key), chat.interrupts[command](key)])
  expect(requests).toHaveLength(2)
  expect(results.map(({ ok }) => ok)).toEqual([false, false])
})

test('an answer that is taken back while a getter is awaited is not sent', async () => {
  const context = vi.fn(async () => [])
  const { chat, requests } = clientWithReplies([asks('x'), done], { context })
  await chat.sendMessage('Go')
  const [{ key }] = cardsOf(chat)
  await Promise.all([chat.interrupts.approve(key), chat.interrupts.undo(key)])
  expect(requests).toHaveLength(1)
  expect(labels(cardsOf(chat))).toEqual(['x pending'])
})

test('an answer that is stopped before it leaves does not go out after a reload', async () => {
  const storage = memoryStorage()
  const context = vi
    .fn()
    .mockReturnValueOnce([])
    .mockReturnValue(new Promise(() => {}))
  const { chat } = clientWithReplies([asks('x')], { storage, context })
  await chat.sendMessage('Go')
  const sending = chat.interrupts.approveAll()
  await vi.waitUntil(() => context.mock.calls.length === 2)
  await chat.stop()
  expect(await sending).toMatchObject({ error: { undelivered: true } })
  chat.dispose()

  const reloaded = clientWithReplies([done], { storage })
  await reloaded.chat.connect()
  expect(labels(cardsOf(reloaded.chat))).toEqual(['x staged'])
  await reloaded.chat.interrupts.submit()
  expect(reloaded.requests).toHaveLength(1)
})

test('a retried batch still covers a member whose cancellation was refused', async () => {
  const { chat, requests } = clientWithReplies([asks('x', 'y'), refuses, done])
  await chat.sendMessage('Go')
  await chat.interrupts.cancel(cardsOf(chat)[1].key)
  await chat.interrupts.approveAll()
  expect(labels(cardsOf(chat))).toEqual(['x failed'])
  await chat.retry()
  expect(requests[2].resume).toEqual(requests[1].resume)
  expect(labels(chat.getSnapshot().decisions)).toEqual(['y cancelled', 'x resolved'])
})

test('a staged answer that the thread has moved past is not exported', async () => {
  const { chat } = clientWithReplies([asks('x', 'y')])
  await chat.sendMessage('Go')
  await chat.interrupts.approve(cardsOf(chat)[0].key)
  for (const event of runEvents({ runId: 'B', parentRunId: cardsOf(chat)[0].runId })) chat.receive(event)
  expect(labels(chat.getSnapshot().decisions)).toEqual(['x superseded', 'y superseded'])
  expect(chat.exportHistory().filter(({ type }) => type === 'CUSTOM')).toEqual([])
})

test('retry() does not submit a batch that is only staged', async () => {
  const { chat, requests } = clientWithReplies([asks('x')], { autoSubmit: false })
  await chat.sendMessage('Go')
  await chat.interrupts.approveAll()
  expect(await chat.retry()).toMatchObject({ error: { code: 'interrupts-open' } })
  expect(requests).toHaveLength(1)
})

test('stop() frees a card whose continuation a later run has left behind', async () => {
  const { chat } = clientWithReplies([])
  for (const event of [
    ...asks('x')({ runId: 'A' }),
    started('B', { parentRunId: 'A' }),
    ...done({ runId: 'Z' }),
  ])
    chat.receive(event)
  await chat.stop()
  expect(cardsOf(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
})

test('a queued message keeps its overrides behind a card', async () => {
  const { chat, requests } = clientWithReplies([asks('x'), done, done])
  await Promise.all([chat.sendMessage('1'), chat.sendMessage('2', { forwardedProps: { model: 'big' } })])
  await chat.interrupts.approveAll()
  await vi.waitUntil(() => requests.length === 3)
  expect(requests.map(({ forwardedProps }) => forwardedProps.model)).toEqual([undefined, undefined, 'big'])
})

test('a refused request no longer shows once the subscription brings news', async () => {
  const history = openResponse()
  history.send(asks('x')({ runId: 'A' }))
  const fetch = async (url) => (url === '/history' ? history.response : new Response('', { status: 403 }))
  const chat = newClient({
    transport: httpTransport({ url: '/agent', history: () => '/history', fetch, quietMs: 10 }),
  })
  await chat.connect()
  await chat.interrupts.approveAll()
  expect(chat.getSnapshot().connection.state).toBe('unauthorized')
  history.send(runEvents({ runId: 'B', parentRunId: 'A' }))
  await vi.waitUntil(() => !cardsOf(chat).length)
  expect(chat.getSnapshot().connection.state).toBe('connected')
  expect(chat.getSnapshot().error).toBeUndefined()
})

test('deleting a thread on the server deletes its stored copy too', async () => {
  const storage = memoryStorage()
  const threads = { delete: vi.fn(async () => {}) }
  const chat = newClient({ storage, transport: { run: async () => {}, threads } })
  await chat.replay(done({ runId: 'A' }))
  expect(chat.forThread('other').threads).toBe(chat.threads)
  await chat.threads.delete('thread')
  expect(threads.delete).toHaveBeenCalledWith('thread')
  expect((await storage.threads.list()).items).toEqual([])
})

test('another tab never shows the middle of a long history', async () => {
  const storage = memoryStorage()
  const [leader, other] = [newClient({ storage }), newClient({ storage })]
  await leader.connect()
  await other.connect()
  const counts = new Set()
  other.subscribe(({ runs, interrupts }) => counts.add(`${runs.length} runs, ${interrupts.length} cards`))
  const chain = Array.from({ length: 5000 }, (_, n) => [
    started(`R${n}`, n ? { parentRunId: `R${n - 1}` } : {}),
    paused(`R${n}`, { id: 'x', reason: 'confirmation' }),
  ])
  await leader.replay([...chain.flat(), ...runEvents({ runId: 'last', parentRunId: 'R4999' })])
  await vi.waitUntil(() => counts.size, { timeout: 20_000 })
  expect([...counts]).toEqual(['5001 runs, 0 cards'])
})

const tools = (extra = {}) => ({ locate: { description: 'Finds', execute: vi.fn(() => 'Oslo'), ...extra } })

test("a browser tool's approval counts after an unrelated run, and in a replayed thread", async () => {
  const first = tools({ needsApproval: true })
  const { chat } = clientWithReplies(
    [({ runId }) => runEvents({ runId }, toolCallEvents('c', 'locate')), done],
    { tools: first },
  )
  await chat.sendMessage('Where?')
  const second = tools({ needsApproval: true })
  const copy = clientWithReplies([done], { tools: second })
  await copy.chat.replay(chat.exportHistory())
  for (const event of done({ runId: 'Z' })) chat.receive(event)
  await Promise.all([chat.interrupts.approveAll(), copy.chat.interrupts.approveAll()])
  expect([first, second].map(({ locate }) => locate.execute.mock.calls.length)).toEqual([1, 1])
  expect(copy.requests).toHaveLength(1)
})

test("a dismissal does not send a browser tool's result either", async () => {
  const both = ({ runId }) => [
    started(runId),
    ...toolCallEvents('c', 'locate'),
    paused(runId, { id: 'x', reason: 'confirmation' }),
  ]
  const { chat, requests } = clientWithReplies([both, done], { tools: tools() })
  await chat.sendMessage('Go')
  await chat.interrupts.dismiss(cardsOf(chat)[0].key)
  expect(requests).toHaveLength(1)
  await chat.sendMessage('Next')
  expect(requests[1].messages.find(({ role }) => role === 'tool').content).toBe('Oslo')
})

test('a response that ends on a hand-off runs its browser tool', async () => {
  const handsOff = ({ runId }) => [
    started(runId),
    ...toolCallEvents('c', 'locate'),
    finished(runId, { finishReason: 'tool_calls' }),
  ]
  const { chat, requests } = clientWithReplies([handsOff, done], { tools: tools() })
  expect(await chat.sendMessage('Where?')).toEqual({ ok: true })
  expect(requests[1].messages.at(-1).content).toBe('Oslo')
})

/** A client whose history is out of reach, except that its next request gets `history.next`. */
function clientWithHistory(replies, options = {}) {
  const requests = []
  const history = { next: undefined }
  async function fetch(_url, { method, body }) {
    if (method === 'POST') {
      const reply = await replies[requests.push(JSON.parse(body)) - 1](requests.at(-1))
      return reply instanceof Response ? reply : sseResponse(reply)
    }
    const { next } = history
    history.next = undefined
    return Promise.resolve(next).then((response) => response ?? new Response(null, { status: 400 }))
  }
  const transport = httpTransport({ url: '/agent', history: () => '/history', fetch })
  return { chat: newClient({ transport, ...options }), requests, history }
}
const replyLost = () => Promise.reject(new TypeError('Failed to fetch'))

test('a second Retry that waits for the history does not repeat what the first has sent', async () => {
  let loseReply, failHistory
  const slow = () => new Promise((resolve) => (loseReply = resolve)).then(replyLost)
  const { chat, requests, history } = clientWithHistory([asks('x'), replyLost, slow, done])
  await chat.connect()
  await chat.sendMessage('Go')
  await chat.interrupts.approveAll()
  const first = chat.retry()
  await vi.waitFor(() => expect(requests).toHaveLength(3))
  history.next = new Promise((resolve) => (failHistory = resolve))
  const second = chat.retry()
  loseReply()
  await first
  failHistory()
  await second
  expect(requests).toHaveLength(3)
})

test('a changed answer that never left is on the record, once the history shows that the first one counted', async () => {
  const refused = () => new Response(null, { status: 400 })
  const { chat, requests, history } = clientWithHistory([asks('x'), replyLost, refused])
  await chat.sendMessage('Go')
  await chat.interrupts.rejectAll()
  await chat.interrupts.approveAll()
  history.next = sseResponse([...asks('x')(requests[0]), ...done(requests[1])])
  await chat.connect()
  expect(chat.getSnapshot().decisions).toMatchObject([
    { answer: { payload: { approved: false } }, overruled: { payload: { approved: true } } },
  ])
})

test("a message that waits behind a browser tool keeps its function's value for after a reload", async () => {
  const storage = memoryStorage()
  const tools = { locate: { description: 'Locates', execute: vi.fn(() => new Promise(() => {})) } }
  const { chat, requests, history } = clientWithHistory([replyLost], { storage, tools })
  await chat.sendMessage('Go')
  history.next = sseResponse(runEvents({ runId: requests[0].runId }, toolCallEvents('c', 'locate')))
  await chat.connect()
  void chat.sendMessage('Then', { forwardedProps: () => ({ dryRun: true }) })
  await vi.waitFor(() => expect(tools.locate.execute).toHaveBeenCalled())
  chat.dispose()
  const reloaded = clientWithReplies([done], { storage })
  await reloaded.chat.connect()
  await reloaded.chat.retry(reloaded.chat.getSnapshot().queue[0]?.id)
  expect(reloaded.requests.at(-1).forwardedProps).toEqual({ dryRun: true })
})
