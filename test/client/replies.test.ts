// Which run of a response answers the request, when the server does not simply use the id that it was given.
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { describe, expect, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  finished,
  labels,
  openResponse,
  partsOf,
  paused,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

const asks = (runId, id, ...before) =>
  runEvents({ runId, interrupts: [approvalInterrupt(id, { id })] }, ...before, toolCallEvents(id, 'pay'))
const fails = (runId) => runEvents({ runId, error: { message: 'Overloaded' } })
const runsOf = (chat) => chat.getSnapshot().runs.map(({ id }) => id)

describe('old runs in front of the requested one', () => {
  const old = [...asks('A', 'x'), ...runEvents({ runId: 'B', parentRunId: 'A' }, toolResultEvent('x', 'ok'))]

  test('lose no card', async () => {
    const { chat, requests } = clientWithReplies([({ runId }) => [...old, ...asks(runId, 'y')]])
    await chat.sendMessage('Go')
    expect(labels(cardsOf(chat))).toEqual(['y pending'])
    expect(runsOf(chat)).toEqual(['A', 'B', requests[0].runId])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('lose no card when one of them answers an earlier request, whose own reply never came', async () => {
    const first = () => asks(requests[0].runId, 'x', textEvents('m', 'Hm'))
    const { chat, requests } = clientWithReplies([
      [],
      () => first().slice(0, 3),
      ({ runId }) => [...first(), ...asks(runId, 'y')],
    ])
    for (const text of ['One', 'Two', 'Three']) await chat.sendMessage(text)
    expect(cardsOf(chat).map(({ id, runId }) => [id, runId])).toContainEqual(['y', requests[2].runId])
    expect(cardsOf(chat).filter(({ id, runId }) => id === 'x' && runId !== requests[0].runId)).toEqual([])
  })

  test('do not make a cut read as success', async () => {
    const { chat } = clientWithReplies([({ runId }) => [...old, started(runId)]])
    expect(await chat.sendMessage('Go')).toMatchObject({ error: { code: 'truncated' } })
  })

  test('bring no card back, also where the server names its runs', async () => {
    const { chat } = clientWithReplies([asks('A', 'x'), old])
    await chat.sendMessage('Go')
    expect(await chat.interrupts.approveAll()).toEqual({ ok: true })
    expect(chat.getSnapshot()).toMatchObject({ interrupts: [], decisions: [{ status: 'resolved' }] })
    expect(runsOf(chat)).toEqual(['A', 'B'])
  })

  test('are no reply by themselves', async () => {
    const { chat } = clientWithReplies([asks('A', 'x'), asks('A', 'x')])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    expect(cardsOf(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
  })
})

describe('a server that uses one id for all', () => {
  const says = (text) => runEvents({ runId: 'R' }, textEvents('m', text))

  test('gets a run and a message for each reply', async () => {
    const { chat } = clientWithReplies([says('Reply one'), says('Reply two')])
    await chat.sendMessage('1')
    expect(await chat.sendMessage('2')).toEqual({ ok: true })
    expect(textsOf(chat)).toEqual(['1', 'Reply one', '2', 'Reply two'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('can fail twice in the same words, and then succeed', async () => {
    const { chat } = clientWithReplies([fails('R'), fails('R'), says('Hello')])
    await chat.sendMessage('Hi')
    expect(await chat.retry()).toMatchObject({ error: { code: 'run-failed' } })
    expect(await chat.retry()).toEqual({ ok: true })
    expect(textsOf(chat)).toEqual(['Hi', 'Hello'])
  })

  test('has the last answer on record, not the one that it refused', async () => {
    const { chat } = clientWithReplies([asks('A', 'x'), fails('R'), says('Declined')])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    await chat.interrupts.rejectAll()
    expect(chat.getSnapshot().decisions).toMatchObject([{ answer: { payload: { approved: false } } }])
  })

  test('in its finishes alone loses no pause', async () => {
    const pausing =
      (id, ...before) =>
      ({ runId }) =>
        asks(runId, id, ...before).with(-1, paused('R', approvalInterrupt(id, { id })))
    const { chat } = clientWithReplies([pausing('x'), pausing('y', toolResultEvent('x', 'ok'))])
    await chat.sendMessage('Go')
    expect(await chat.interrupts.approveAll()).toEqual({ ok: true })
    expect(labels(cardsOf(chat))).toEqual(['y pending'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })
})

describe('a result before the start', () => {
  test("leaves the run the server's name", async () => {
    const { chat } = clientWithReplies([
      asks('A', 'x'),
      [toolResultEvent('x', 'ok'), ...runEvents({ runId: 'B' })],
    ])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    expect(chat.getSnapshot().decisions).toMatchObject([
      { status: 'resolved', settledBy: { rule: 'result', runId: 'B' } },
    ])
  })

  test('settles the card without waiting for it', async () => {
    const stream = openResponse()
    const { chat } = clientWithReplies([
      asks('A', 'x'),
      () => (stream.send(toolResultEvent('x', 'ok')), stream.response),
    ])
    await chat.sendMessage('Go')
    const sending = chat.interrupts.approveAll()
    await vi.waitUntil(() => chat.getSnapshot().decisions.length)
    stream.send(started('B'), { type: 'RUN_ERROR', message: 'The model failed', runId: 'B' })
    stream.end()
    expect(await sending).toMatchObject({ error: { code: 'run-failed' } })
    expect(chat.getSnapshot().runs.map(({ status }) => status)).toEqual(['paused', 'failed'])
  })
})

test('a retry replaces a reply that broke off, and does not send its half', async () => {
  const cut = ({ runId }) => [started(runId), ...textEvents('m', 'Hello there').slice(0, 2)]
  const { chat, requests } = clientWithReplies([
    cut,
    ({ runId }) => runEvents({ runId }, textEvents('m', 'Hello there')),
  ])
  await chat.sendMessage('Hi')
  await chat.retry()
  expect(requests[1].messages).toMatchObject([{ role: 'user' }])
  expect(textsOf(chat)).toEqual(['Hi', 'Hello there'])
})

test('a call that was turned down stays so when the next turn reuses its id', async () => {
  const inMessage =
    (parentMessageId) =>
    ({ runId }) =>
      asks(runId, 'x').with(1, {
        type: 'TOOL_CALL_START',
        toolCallId: 'x',
        toolCallName: 'pay',
        parentMessageId,
      })
  const { chat } = clientWithReplies([
    inMessage('m1'),
    ({ runId }) => runEvents({ runId }),
    inMessage('m2'),
    ({ runId }) => runEvents({ runId }, toolResultEvent('x', 'ok')),
  ])
  await chat.sendMessage('Pay')
  await chat.interrupts.rejectAll()
  await chat.sendMessage('Pay after all')
  await chat.interrupts.approveAll()
  expect(partsOf(chat, 'tool-call').map(({ state }) => state)).toEqual(['output-denied', 'output-available'])
})

describe('a response that stays open after its run', () => {
  test('takes a retry at once, and is hung up on', async () => {
    const stream = openResponse()
    const { chat, requests } = clientWithReplies([
      ({ runId }) => (stream.send(fails(runId)), stream.response),
      ({ runId }) => runEvents({ runId }),
    ])
    void chat.sendMessage('Hi')
    await vi.waitUntil(() => chat.getSnapshot().status === 'error', { interval: 1 })
    expect(await chat.retry()).toEqual({ ok: true })
    expect(requests).toHaveLength(2)
    await vi.waitUntil(stream.wasCancelled, { timeout: 20_000 })
  })

  test('and then breaks off in another run leaves that one incomplete', async () => {
    const { chat } = clientWithReplies([({ runId }) => [started(runId), finished(runId), started('next')]])
    await chat.sendMessage('Hi')
    await vi.waitUntil(() => chat.getSnapshot().status === 'ready')
    expect(chat.getSnapshot().runs.map(({ status }) => status)).toEqual(['succeeded', 'incomplete'])
  })
})

test('an answer that may not have arrived is not recorded as taken when another run raises its id', async () => {
  const { chat } = clientWithReplies([
    ({ runId }) => asks(runId, 'x'),
    () => Promise.reject(new TypeError('Failed to fetch')),
  ])
  await chat.sendMessage('Go')
  await chat.interrupts.approveAll()
  const [{ id: runId }] = chat.getSnapshot().runs
  for (const event of runEvents(
    { runId: 'other', parentRunId: 'elsewhere', interrupts: [approvalInterrupt('c', { id: 'x' })] },
    toolCallEvents('c', 'pay'),
  ))
    chat.receive(event)
  expect(chat.getSnapshot().decisions).toMatchObject([
    {
      runId,
      status: 'superseded',
      settledBy: { rule: 'raised-again' },
      unconfirmed: [{ payload: { approved: true } }],
    },
  ])
})
