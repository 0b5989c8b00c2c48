import { RunAgentInputSchema } from '@ag-ui/core/schemas'
import { ChatClient } from '@holdpoint/client'
import { approvalInterrupt, runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { describe, expect, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  finished,
  newClient,
  openResponse,
  partsOf,
  paused,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

const saying =
  (text, ...more) =>
  ({ runId }) =>
    runEvents({ runId }, textEvents(`${runId}-reply`, text), ...more)
const queueOf = (chat) => chat.getSnapshot().queue.map(({ parts }) => parts[0].text)

async function streaming(replies, options) {
  const stream = openResponse()
  const made = clientWithReplies(
    [({ runId }) => (stream.send(started(runId), textEvents('m', 'Working')), stream.response), ...replies],
    options,
  )
  const first = made.chat.sendMessage('One')
  await vi.waitUntil(() => made.chat.getSnapshot().status === 'streaming')
  const end = (event = finished(made.requests[0].runId)) => (stream.send(event), stream.end())
  return { ...made, first, end }
}

test('a message shows at once, and the request is valid AG-UI', async () => {
  const { chat, requests } = clientWithReplies([saying('Hello')])
  const sending = chat.sendMessage('Hi')
  expect(chat.getSnapshot()).toMatchObject({
    status: 'submitted',
    queue: [],
    messages: [{ role: 'user', parts: [{ text: 'Hi' }] }],
  })
  expect(await sending).toEqual({ ok: true })
  expect(RunAgentInputSchema.parse(requests[0])).toEqual(requests[0])
  expect(chat.getSnapshot()).toMatchObject({
    status: 'ready',
    runs: [{ id: requests[0].runId, status: 'succeeded' }],
  })
  expect(chat.exportHistory().map(({ type }) => type)).toEqual([
    'RUN_STARTED',
    'TEXT_MESSAGE_START',
    'TEXT_MESSAGE_CONTENT',
    'TEXT_MESSAGE_END',
    'RUN_FINISHED',
  ])
})

test.each([
  ['an empty message', () => clientWithReplies([]).chat.sendMessage('  ')],
  ['no message at all', () => clientWithReplies([]).chat.sendMessage(undefined)],
  ['a viewer', () => newClient().sendMessage('Hi')],
  [
    'a disposed client',
    () => {
      const { chat } = clientWithReplies([])
      chat.dispose()
      return chat.sendMessage('Hi')
    },
  ],
])('%s is an invalid command', async (_, send) => {
  expect(await send()).toMatchObject({ error: { code: 'invalid-command' } })
})

test('context, forwarded properties and state come from values, getters or the message', async () => {
  const patch = { type: 'STATE_DELTA', delta: [{ op: 'replace', path: '/n', value: 2 }] }
  const { chat, requests } = clientWithReplies([saying('A', patch), saying('B'), saying('C')], {
    context: async () => [{ description: 'page', value: '/orders' }],
    forwardedProps: { plan: 'pro' },
    state: { n: 1 },
  })
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  await chat.sendMessage('Three', { forwardedProps: { plan: 'free' }, state: { n: 9 } })
  expect(requests.map(({ state, forwardedProps }) => [state.n, forwardedProps.plan])).toEqual([
    [1, 'pro'],
    [2, 'pro'],
    [9, 'free'],
  ])
  expect(requests[0].context).toEqual([{ description: 'page', value: '/orders' }])
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test("a message's context replaces the option's, for that turn alone", async () => {
  const [usual, own] = ['/orders', '/refunds'].map((value) => [{ description: 'page', value }])
  const { chat, requests } = clientWithReplies([saying('A'), saying('B')], { context: usual })
  await chat.sendMessage('One', { context: own })
  await chat.sendMessage('Two')
  expect(requests.map(({ context }) => context)).toEqual([own, usual])
})

test('a stop with nothing to stop succeeds, and leaves the thread as it is', async () => {
  const { chat } = clientWithReplies([saying('Hello')])
  await chat.sendMessage('Hi')
  const before = threadOf(chat)
  expect([await chat.stop(), threadOf(chat)]).toEqual([{ ok: true }, before])
})

test('a getter that throws loses no message', async () => {
  const context = vi.fn().mockRejectedValueOnce(new Error('Not signed in')).mockReturnValue([])
  const { chat } = clientWithReplies([saying('Hello')], { context })
  expect((await chat.sendMessage('Hi')).error.message).toBe('Not signed in')
  expect(queueOf(chat)).toEqual(['Hi'])
  await chat.retry()
  expect(textsOf(chat)).toEqual(['Hi', 'Hello'])
})

test('initial messages are shown, sent and exported', async () => {
  const initialMessages = [
    { id: 'u', role: 'user', content: 'Pay' },
    {
      id: 'a',
      role: 'assistant',
      toolCalls: [{ id: 'c', type: 'function', function: { name: 'pay', arguments: '{"n":1}' } }],
    },
    { id: 't', role: 'tool', toolCallId: 'c', content: '{"ok":true}' },
  ]
  const { chat, requests } = clientWithReplies([saying('Sure')], { initialMessages })
  expect(partsOf(chat, 'tool-call')).toMatchObject([
    { input: { n: 1 }, output: { ok: true }, state: 'output-available' },
  ])
  await chat.sendMessage('Thanks')
  expect(requests[0].messages.slice(0, 3)).toEqual(initialMessages)
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('files become content parts', async () => {
  const { chat, requests } = clientWithReplies([saying('Seen')])
  const files = [
    new File(['hi'], 'a.png', { type: 'image/png' }),
    { url: 'https://example.com/b.pdf', mediaType: 'application/pdf' },
  ]
  await chat.sendMessage({ text: 'Look', files })
  expect(RunAgentInputSchema.parse(requests[0])).toEqual(requests[0])
  expect(partsOf(chat, 'file')).toMatchObject([
    { kind: 'image', filename: 'a.png', url: 'data:image/png;base64,aGk=' },
    { kind: 'document', url: 'https://example.com/b.pdf' },
  ])
})

test('a call that was cut off mid-argument never breaks the next request', async () => {
  const cut = ({ runId }) => [
    started(runId),
    ...toolCallEvents('c', 'pay').slice(0, 1),
    { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta: '{"n":' },
  ]
  const { chat, requests } = clientWithReplies([cut, saying('Fine')])
  expect(await chat.sendMessage('Pay')).toMatchObject({ error: { code: 'truncated' } })
  await chat.sendMessage('Hello?')
  expect(requests[1].messages.slice(1, 3)).toMatchObject([
    { toolCalls: [{ function: { arguments: '{}' } }] },
    { role: 'tool', toolCallId: 'c' },
  ])
})

describe('the queue', () => {
  test('holds messages during a run, and each can be taken back', async () => {
    const { chat, requests, first, end } = await streaming([saying('Third')])
    const later = [chat.sendMessage('Two'), chat.sendMessage('Three')]
    expect(queueOf(chat)).toEqual(['Two', 'Three'])
    await chat.cancelQueued(chat.getSnapshot().queue[0].id)
    end()
    await Promise.all([first, ...later])
    expect(textsOf(chat)).toEqual(['One', 'Working', 'Three', 'Third'])
    expect(requests).toHaveLength(2)
  })

  test('waits behind a card, and follows its answer', async () => {
    const { chat, requests, end } = await streaming([saying('Paid'), saying('Second')])
    const queued = chat.sendMessage('Two')
    end(paused(requests[0].runId, approvalInterrupt('c')))
    await queued
    expect(queueOf(chat)).toEqual(['Two'])
    await chat.interrupts.approve(cardsOf(chat)[0].key)
    await vi.waitUntil(() => textsOf(chat).includes('Second'))
    expect(textsOf(chat)).toEqual(['One', 'Working', 'Paid', 'Two', 'Second'])
  })

  test('stays put after a stop, until the person goes on', async () => {
    const { chat, requests, first } = await streaming([saying('Second')])
    const queued = chat.sendMessage('Two')
    await chat.stop()
    await Promise.all([first, queued])
    expect(chat.getSnapshot()).toMatchObject({ status: 'ready', runs: [{ status: 'cancelled' }] })
    expect(requests).toHaveLength(1)
    await chat.retry()
    expect(textsOf(chat)).toEqual(['One', 'Working', 'Two', 'Second'])
  })

  test('lets a stop be followed at once by a message', async () => {
    const { chat } = await streaming([saying('Second')])
    void chat.stop()
    expect(await chat.sendMessage('Two')).toEqual({ ok: true })
    expect(textsOf(chat)).toEqual(['One', 'Working', 'Two', 'Second'])
  })

  test("waits for someone else's run", async () => {
    const { chat, requests } = clientWithReplies([saying('Hello')])
    chat.receive(started('theirs'))
    const sending = chat.sendMessage('Hi')
    await new Promise(setImmediate)
    expect(requests).toHaveLength(0)
    chat.receive(finished('theirs'))
    await sending
    expect(textsOf(chat)).toEqual(['Hi', 'Hello'])
  })
})

describe('branches', () => {
  const count = (value) => ({ type: 'STATE_SNAPSHOT', snapshot: { value } })

  test('regenerate starts again from the message, with the state as it was', async () => {
    const { chat, requests } = clientWithReplies(
      [saying('First', count(1)), saying('Second', count(2)), saying('More')],
      { state: { value: 0 } },
    )
    await chat.sendMessage('Hi')
    await chat.regenerate()
    expect(requests[1]).toMatchObject({ messages: [{ content: 'Hi' }], state: { value: 0 } })
    expect(requests[1].parentRunId).toBeUndefined()
    expect(textsOf(chat)).toEqual(['Hi', 'Second'])
    const { branches } = chat.getSnapshot().messages[1]
    expect(branches).toEqual({ runIds: requests.map(({ runId }) => runId), index: 1 })

    await chat.selectBranch(branches.runIds[0])
    expect(chat.getSnapshot()).toMatchObject({
      state: { value: 1 },
      messages: [{}, { branches: { index: 0 } }],
    })
    await chat.sendMessage('Go on')
    expect(textsOf(chat)).toEqual(['Hi', 'First', 'Go on', 'More'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('an edit replaces a message and all after it', async () => {
    const { chat, requests } = clientWithReplies([saying('A'), saying('B'), saying('C')])
    await chat.sendMessage('One')
    await chat.sendMessage('Two')
    await chat.sendMessage({ text: 'Uno', replaces: chat.getSnapshot().messages[0].id })
    expect(requests[2].messages).toMatchObject([{ content: 'Uno' }])
    expect(textsOf(chat)).toEqual(['Uno', 'C'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
    await chat.selectBranch(chat.getSnapshot().messages[0].branches.runIds[0])
    expect(textsOf(chat)).toEqual(['One', 'A', 'Two', 'B'])
  })

  test('an edit that did not get through is retried as the same edit', async () => {
    const { chat, requests } = clientWithReplies([
      saying('A'),
      () => new Response('', { status: 503 }),
      saying('B'),
    ])
    await chat.sendMessage('One')
    await chat.sendMessage({ text: 'Uno', replaces: chat.getSnapshot().messages[0].id })
    await chat.retry()
    expect(requests[2]).toEqual(requests[1])
    expect(chat.getSnapshot().messages[0].branches.runIds).toHaveLength(2)
    expect(textsOf(chat)).toEqual(['Uno', 'B'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('never hide or settle an open card, and never carry a resume', async () => {
    const asks = ({ runId }) =>
      runEvents({ runId, interrupts: [approvalInterrupt('c')] }, toolCallEvents('c', 'pay'))
    const { chat, requests } = clientWithReplies([asks, saying('Paid'), asks])
    await chat.sendMessage('Pay')
    const attempts = [
      chat.regenerate(),
      chat.selectBranch(requests[0].runId),
      chat.sendMessage({ text: 'No', replaces: chat.getSnapshot().messages[0].id }),
    ]
    for (const attempt of attempts)
      expect(await attempt).toMatchObject({ error: { code: 'interrupts-open' } })
    await chat.interrupts.approveAll()
    await chat.regenerate()
    expect(requests[2].resume).toBeUndefined()
    expect(requests[2].messages).toHaveLength(1)
    expect(chat.getSnapshot()).toMatchObject({
      interrupts: [{ status: 'pending' }],
      decisions: [{ status: 'resolved' }],
    })
  })

  test('viewAt shows the past and changes nothing', async () => {
    const asks = ({ runId }) =>
      runEvents({ runId, interrupts: [approvalInterrupt('c')] }, toolCallEvents('c', 'pay'), count(1))
    const { chat, requests } = clientWithReplies([asks, saying('Paid', count(2))])
    await chat.sendMessage('Pay')
    await chat.interrupts.approveAll()
    const now = chat.getSnapshot()
    expect(chat.viewAt(requests[0].runId)).toMatchObject({
      status: 'waiting',
      interrupts: [{ status: 'pending' }],
      state: { value: 1 },
      runs: [{ status: 'paused' }],
    })
    expect(chat.viewAt(requests[1].runId)).toEqual(now)
    expect(chat.viewAt('nowhere')).toBeUndefined()
    expect(chat.getSnapshot()).toBe(now)
  })
})

test('a server-rendered snapshot is shown as it is, and its card can be answered', async () => {
  const asks =
    (id) =>
    ({ runId }) =>
      runEvents(
        { runId, interrupts: [approvalInterrupt(id)] },
        textEvents(`m-${id}`, 'Sure'),
        toolCallEvents(id, 'pay', { id }),
      )
  const origin = clientWithReplies([asks('c1'), asks('c2')]).chat
  await origin.sendMessage('Pay')
  await origin.interrupts.rejectAll({ reason: 'No' })
  const initialSnapshot = JSON.parse(JSON.stringify(origin.getSnapshot()))
  expect(new ChatClient({ initialSnapshot }).getSnapshot()).toBe(initialSnapshot)

  const { chat, requests } = clientWithReplies([saying('Paid')], { initialSnapshot })
  await chat.connect()
  expect(chat.getSnapshot().messages).toEqual(initialSnapshot.messages)
  expect(await chat.interrupts.approve(initialSnapshot.interrupts[0].key)).toEqual({ ok: true })
  expect(requests[0]).toMatchObject({
    parentRunId: initialSnapshot.runs[1].id,
    resume: [{ interruptId: 'c2-approval' }],
  })
  expect(chat.getSnapshot().decisions).toMatchObject([{ answer: { reason: 'No' } }, { status: 'resolved' }])
})
