// The AG-UI Go SDK makes an SSE id of the event's type and the millisecond, so ids repeat, and not only side by side.
import { httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, toolCallEvents } from '@holdpoint/client/testing'
import { expect, test, vi } from 'vitest'
import { cardsOf, newClient, paused, started } from '../client/helpers.ts'

const [start, , end] = toolCallEvents('c', 'pay')
const args = (delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta })
const state = { type: 'STATE_SNAPSHOT', snapshot: {} }
const pays2500 = [
  started('A'),
  start,
  args('{"amount":25'),
  state,
  args('0'),
  args('0'),
  args('}'),
  end,
  paused('A', approvalInterrupt('c')),
]
const frame = (event, id) => `id: ${id}\ndata: ${JSON.stringify(event)}\n\n`
const goId = ({ type }) => `${type}_1790000000000`
const asGo = (events) => events.map((event) => frame(event, goId(event))).join('')
const inputs = (chat) => cardsOf(chat).map(({ input }) => input)

async function replayed(text) {
  const chat = newClient()
  expect(await chat.replay(text)).toEqual({ ok: true })
  return inputs(chat)
}

test('every frame of a saved stream counts', async () => {
  expect(await replayed(asGo(pays2500))).toEqual([{ amount: 2500 }])
  const twoCalls = [
    ...toolCallEvents('a', 'pay', { amount: 1 }),
    ...toolCallEvents('b', 'pay', { amount: 2 }),
  ]
  const pause = paused('A', approvalInterrupt('a'), approvalInterrupt('b'))
  expect(await replayed(asGo([started('A'), ...twoCalls, pause]))).toEqual([{ amount: 1 }, { amount: 2 }])
})

test('a frame that equals an earlier one counts, unless all that followed it comes again too', async () => {
  const ids = ['a', 'b', 'c', 'zero', 'state', 'zero', 'd', 'e', 'f']
  const events = pays2500.with(3, args('0')).with(4, state)
  expect(await replayed(events.map((event, index) => frame(event, ids[index])).join(''))).toEqual([
    { amount: 2500 },
  ])
})

test.each([1, 2, 3, 4])(
  'a saved stream that reconnected and went back to frame %i has each once',
  async (from) => {
    const frames = pays2500.map((event, index) => frame(event, `event-${index}`))
    expect(await replayed([...frames.slice(0, 6), ...frames.slice(from)].join(''))).toEqual([
      { amount: 2500 },
    ])
  },
)

test.each([
  [3, 4, 4, 5, 6, 7, 8],
  [2, 3, 2, 3, 4, 5, 6, 7, 8],
  [3, 4, 'ping', 5, 6, 7, 8],
])('so has one whose overlap is cut again, or holds a frame with no id: %j', async (...rest) => {
  const ping = 'data: {"type":"CUSTOM","name":"ping","value":0}\n\n'
  const frames = [0, 1, 2, 3, 4, 5, ...rest].map((at) =>
    at === 'ping' ? ping : frame(pays2500[at], `event-${at}`),
  )
  expect(await replayed(frames.join(''))).toEqual([{ amount: 2500 }])
})

/** A history that stays open, and whose first connection has only some frames. It resumes after an id's first frame. */
function cutAfter(count) {
  let connections = 0
  let controller
  const fetch = (_url, { headers }) => {
    const from = pays2500.findIndex((event) => goId(event) === headers.get('last-event-id')) + 1
    const text = asGo(connections++ ? pays2500.slice(from) : pays2500.slice(0, count))
    const body = new ReadableStream({
      start: (opened) => (controller = opened).enqueue(new TextEncoder().encode(text)),
    })
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
  }
  const transport = httpTransport({ url: '/agent', history: () => '/history', fetch, quietMs: 10 })
  return { transport, cut: () => controller.close() }
}

test.each([3, 4, 5, 6])('a reconnection after %i frames loses none', async (count) => {
  const { transport, cut } = cutAfter(count)
  const chat = newClient({ transport, reconnect: { minDelayMs: 1 } })
  await chat.connect()
  cut()
  await vi.waitFor(() => expect(inputs(chat)).toEqual([{ amount: 2500 }]))
})

test.each([3, 4, 5, 6])('a reload after %i frames loses none', async (count) => {
  const options = { transport: cutAfter(count).transport, storage: memoryStorage() }
  const before = newClient(options)
  await before.connect()
  before.dispose()
  const after = newClient(options)
  await after.connect()
  await vi.waitFor(() => expect(inputs(after)).toEqual([{ amount: 2500 }]))
})
