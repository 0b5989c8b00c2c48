// What the client concludes and does depends on the facts, and never on when it was read or reloaded.
import { serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  newClient,
  openResponse,
  received,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

const yes = () => ({ status: 'resolved', payload: { approved: true } })
const says = ({ runId }) => runEvents({ runId }, textEvents(`m-${runId}`, 'Done.'))
const asks = ({ runId }) =>
  runEvents({ runId, interrupts: [approvalInterrupt(`c${runId}`)] }, toolCallEvents(`c${runId}`, 'pay'))

describe('output that a later delivery replaces stays evidence', () => {
  test.each([
    ['text', (k) => textEvents(`m${k}`, 'Paid.').slice(0, 2)],
    ['a result', (k) => [toolResultEvent(`cA${k}`, 'paid')]],
    [
      'a snapshot',
      (k) => [
        {
          type: 'MESSAGES_SNAPSHOT',
          messages: [{ id: `t${k}`, role: 'tool', toolCallId: `cA${k}`, content: 'paid' }],
        },
      ],
    ],
  ])('%s', async (_, output) => {
    const events = [1, 2].flatMap((k) => {
      const resume = [{ interruptId: approvalInterrupt(`cA${k}`).id, ...yes() }]
      const [start] = runEvents({ runId: `B${k}`, parentRunId: `A${k}`, resume })
      const again = [
        start,
        { type: 'STEP_STARTED', stepName: 'retry' },
        { type: 'RUN_ERROR', message: 'Down' },
      ]
      return [...asks({ runId: `A${k}` }), start, ...output(k), ...again]
    })
    const live = received(events)
    const replayed = newClient()
    await replayed.replay(events)
    expect(cardsOf(live)).toEqual([])
    expect(threadOf(replayed)).toEqual(threadOf(live))
    expect(threadOf(await reopened(live))).toEqual(threadOf(live))
  })
})

describe('a card that was only rendered on the server', () => {
  const rendered = () => structuredClone(received(asks({ runId: 'A' })).getSnapshot())

  test('is never answered by the policy, though the next live one is', async () => {
    const policy = vi.fn()
    const { chat } = clientWithReplies([], { initialSnapshot: rendered(), policy })
    chat.receive({ type: 'CUSTOM', name: 'ping', value: 1 })
    for (const event of asks({ runId: 'B' })) chat.receive(event)
    expect(policy.mock.calls.map(([card]) => card.runId)).toEqual(['B'])
  })

  test('is read without being written to the log', async () => {
    const chat = newClient({ initialSnapshot: rendered() })
    expect(chat.getAgUiMessages()).toHaveLength(1)
    expect(chat.viewAt('A').interrupts).toHaveLength(1)
    expect(chat.exportHistory()).not.toEqual([])
    await chat.replay(says({ runId: 'Z' }))
    expect(chat.getSnapshot().runs.map(({ id }) => id)).toContain('Z')
  })
})

describe("a message's overrides", () => {
  const context = [{ description: 'Page', value: 'Billing' }]

  test.each([
    ['values', { context, forwardedProps: { agent: 'billing' }, state: { step: 1 } }],
    ['functions', { context: async () => context, forwardedProps: () => ({ agent: 'billing' }) }],
  ])('that are %s reach its resume after a reload, and no export or later turn', async (_, overrides) => {
    const storage = memoryStorage()
    const first = clientWithReplies([asks], { storage })
    await first.chat.sendMessage('Go', overrides)
    first.chat.dispose()
    const { chat, requests } = clientWithReplies([says, says], { storage })
    await chat.connect()
    await chat.interrupts.approveAll()
    await chat.sendMessage('Next')
    expect(requests[0]).toMatchObject({ context, forwardedProps: { agent: 'billing' } })
    expect([requests[1].context, requests[1].forwardedProps]).toEqual([[], {}])
    expect(JSON.stringify(chat.exportHistory())).not.toContain('illing')
  })

  test('reach the tab that leads', async () => {
    const storage = memoryStorage()
    const stream = openResponse()
    const leader = clientWithReplies([stream.response, says], { storage })
    const other = clientWithReplies([], { storage })
    await leader.chat.connect()
    await other.chat.connect()
    void leader.chat.sendMessage('One')
    await vi.waitFor(() => expect(other.chat.getSnapshot().status).toBe('submitted'))
    const sent = other.chat.sendMessage('Two', { context, forwardedProps: () => ({ from: 'other' }) })
    await vi.waitFor(() => expect(leader.chat.getSnapshot().queue).toHaveLength(1))
    stream.send(says(leader.requests[0]))
    stream.end()
    await sent
    expect(leader.requests[1]).toMatchObject({ context, forwardedProps: { from: 'other' } })
  })
})

test.each([true, false])(
  'a second failure with the same words shows after clearError (reading: %s)',
  (reads) => {
    const chat = newClient()
    const fail = (runId) =>
      runEvents({ runId, error: { message: 'Rate limited' } }).forEach((event) => chat.receive(event))
    fail('A')
    if (reads) chat.getSnapshot()
    chat.clearError()
    expect(chat.getSnapshot().error).toBeUndefined()
    fail('B')
    expect(chat.getSnapshot().error.message).toBe('Rate limited')
  },
)

test('no reader sees half a history', async () => {
  const seen = new Set()
  const watched = newClient({
    onEvent: () =>
      seen.add(JSON.stringify([watched.getAgUiMessages(), watched.exportHistory(), watched.viewAt('r0')])),
  })
  await watched.replay([0, 1, 2].flatMap((n) => says({ runId: `r${n}` })))
  expect([...seen]).toEqual(['[[],[],null]'])
  expect(watched.getAgUiMessages()).toHaveLength(3)
})

test('a response that breaks inside a repeat of an earlier run leaves the thread usable', async () => {
  let first
  const cut =
    (count) =>
    ({ runId }) =>
      [
        started((first ??= runId)),
        { type: 'TEXT_MESSAGE_START', messageId: 'm' },
        ...['a', 'b'].map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta })),
      ].slice(0, count)
  const { chat } = clientWithReplies([cut(3), cut(4)])
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  expect(chat.getSnapshot()).toMatchObject({ status: 'ready', runs: [{ status: 'incomplete' }] })
})

test('messages go out in the order of their commands, however slow a file is to read', async () => {
  const { chat, requests } = clientWithReplies([says, says, says])
  const [slow, broken] = [new File(['a'], 'a.pdf'), new File(['b'], 'b.pdf')]
  slow.arrayBuffer = () => new Promise((resolve) => setTimeout(resolve, 20, new ArrayBuffer(1)))
  broken.arrayBuffer = () => Promise.reject(new Error('The file is gone.'))
  const results = await Promise.all([
    chat.sendMessage({ text: 'first', files: [slow] }),
    chat.sendMessage({ text: 'never', files: [broken] }),
    chat.sendMessage('second'),
  ])
  expect(results.map(({ ok }) => ok)).toEqual([true, false, true])
  expect(requests).toHaveLength(2)
  expect(textsOf(chat)).toEqual(['first', 'Done.', 'second', 'Done.'])
})

describe('on the thread server', () => {
  function served(agent) {
    const server = createThreadServer({
      store: sqliteStore({ path: ':memory:' }),
      authenticate: () => ({ userId: 'ada' }),
      agent,
    })
    onTestFinished(() => server.close())
    const fetch = (url, init) => server.fetch(new Request(url, init))
    return async (options = {}) => {
      const chat = newClient({
        transport: serverTransport({ baseUrl: 'http://127.0.0.1', fetch }),
        ...options,
      })
      await chat.connect()
      return chat
    }
  }

  test("a browser tool's card goes when another device moves the thread on, and cannot run the tool", async () => {
    const device = served(async function* (input) {
      yield* input.messages.length > 1
        ? says(input)
        : runEvents({ runId: input.runId }, toolCallEvents('c', 'pay'))
    })
    const execute = vi.fn()
    const tools = { pay: { description: 'Pays', needsApproval: true, execute } }
    const [laptop, phone] = [await device({ tools }), await device({ tools })]
    await laptop.sendMessage('Pay')
    const [{ key }] = cardsOf(laptop)
    await vi.waitFor(() => expect(phone.getSnapshot().runs).toMatchObject([{ status: 'succeeded' }]))
    await phone.sendMessage('Never mind')
    await vi.waitFor(() => expect(cardsOf(laptop)).toEqual([]))
    expect(await laptop.interrupts.approve(key)).toMatchObject({ error: { code: 'already-answered' } })
    expect(execute).not.toHaveBeenCalled()
  })

  function endless() {
    const agent = vi.fn(async function* ({ runId }, { signal }) {
      yield started(runId)
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
    })
    return { agent, device: served(agent) }
  }

  async function queueBehindRun(chat) {
    const sent = [chat.sendMessage('One')]
    await vi.waitFor(() => expect(chat.getSnapshot().status).toBe('streaming'))
    sent.push(chat.sendMessage('Two'))
    await vi.waitFor(() => expect(chat.getSnapshot().queue).toHaveLength(1))
    return sent
  }

  test('a deleted thread does not come back through its queue', async () => {
    const { agent, device } = endless()
    const chat = await device()
    const sent = await queueBehindRun(chat)
    await chat.threads.delete('thread')
    await Promise.all(sent)
    expect(agent).toHaveBeenCalledOnce()
    expect((await chat.threads.list()).items).toEqual([])
  })

  test('a message that Stop held back stays held when the thread is opened again, until it is retried', async () => {
    const { agent, device } = endless()
    const storage = memoryStorage()
    const chat = await device({ storage })
    await queueBehindRun(chat)
    await chat.stop()
    await vi.waitFor(() =>
      expect(chat.exportHistory().some(({ type }) => type === 'RUN_FINISHED')).toBe(true),
    )
    chat.dispose()
    const again = await device({ storage })
    expect(again.getSnapshot()).toMatchObject({ status: 'ready', queue: [{ parts: [{ text: 'Two' }] }] })
    void again.retry(again.getSnapshot().queue[0].id)
    await vi.waitFor(() => expect(agent).toHaveBeenCalledTimes(2))
  })
})
