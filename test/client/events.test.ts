import { ChatClient } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import {
  cardsOf,
  finished,
  labels,
  newClient,
  partsOf,
  paused,
  received,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

const delta = (messageId, text) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta: text })
const args = (toolCallId, text) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta: text })
const call = (id, input, parentMessageId) =>
  toolCallEvents(id, 'pay', input).with(0, {
    type: 'TOOL_CALL_START',
    toolCallId: id,
    toolCallName: 'pay',
    parentMessageId,
  })
const snapshotOf = (...messages) => ({ type: 'MESSAGES_SNAPSHOT', messages })
const wireCall = (id) => ({ id, type: 'function', function: { name: 'pay', arguments: '{}' } })
const idsOf = (chat) => chat.getAgUiMessages().map(({ id }) => id)

describe('snapshots', () => {
  test('keep the identity of whatever did not change', () => {
    const chat = received([
      ...runEvents({ runId: 'A' }, textEvents('m1', 'Old')),
      started('B'),
      ...textEvents('m2', 'New').slice(0, 2),
      ...call('c', {}, 'm2'),
    ])
    const before = chat.getSnapshot()
    expect(chat.getSnapshot()).toBe(before)
    chat.receive(delta('m2', 'er'))
    const after = chat.getSnapshot()
    expect(before.messages[1].parts[0].text).toBe('New')
    expect(after.messages[1].parts[0].text).toBe('Newer')
    expect(after.messages[0]).toBe(before.messages[0])
    expect(after.messages[1].parts[1]).toBe(before.messages[1].parts[1])
    for (const key of ['runs', 'interrupts', 'decisions', 'state', 'connection', 'queue'])
      expect(after[key]).toBe(before[key])
  })

  test('reach subscribers once for many events, even if one of them throws', async () => {
    const chat = newClient()
    const seen = []
    chat.subscribe(() => JSON.parse('{'))
    chat.subscribe(({ messages }) => seen.push(messages[0].parts[0].text))
    for (const event of runEvents({ runId: 'A' }, textEvents('m', 'One two three'))) chat.receive(event)
    await Promise.resolve()
    expect(seen).toEqual(['One two three'])
  })
})

test('arguments are readable while they stream', () => {
  const chat = received([started('A'), call('c')[0], args('c', '{"to":"Ad')])
  const [early] = partsOf(chat, 'tool-call')
  chat.receive(args('c', 'a","cc":["B'))
  expect(partsOf(chat, 'tool-call')[0]).toMatchObject({
    state: 'input-streaming',
    input: { to: 'Ada', cc: ['B'] },
  })
  expect(early.input).toEqual({ to: 'Ad' })
  chat.receive(finished('A'))
  expect(partsOf(chat, 'tool-call')[0]).toMatchObject({
    state: 'input-available',
    input: '{"to":"Ada","cc":["B',
  })
})

test('steps, subagents, activities, usage and metadata are kept', async () => {
  const chat = received([
    started('A', { metadata: { a: 1 } }),
    { type: 'STEP_STARTED', stepName: 'plan' },
    { type: 'SUBAGENT_STARTED', subagentRunId: 's', name: 'Researcher' },
    {
      type: 'TEXT_MESSAGE_CHUNK',
      messageId: 'm',
      delta: 'Found',
      subagentRunId: 's',
      metadata: { source: 'web' },
    },
    { type: 'SUBAGENT_ERROR', subagentRunId: 's', message: 'Timed out' },
    { type: 'ACTIVITY_SNAPSHOT', messageId: 'p', activityType: 'progress', content: { done: 0 } },
    {
      type: 'ACTIVITY_DELTA',
      messageId: 'p',
      activityType: 'progress',
      patch: [{ op: 'replace', path: '/done', value: 1 }],
    },
    { type: 'STEP_FINISHED', stepName: 'plan' },
    finished('A', { result: 7, usage: [{ inputTokens: 3 }], metadata: { b: 2 } }),
  ])
  expect(chat.getSnapshot().runs).toEqual([
    {
      id: 'A',
      status: 'succeeded',
      result: 7,
      usage: [{ inputTokens: 3 }],
      metadata: { a: 1, b: 2 },
      steps: [{ name: 'plan', status: 'finished' }],
      subagents: [{ id: 's', name: 'Researcher', status: 'failed', error: 'Timed out' }],
    },
  ])
  expect(chat.getSnapshot().messages).toMatchObject([
    { subagentRunId: 's', metadata: { source: 'web' } },
    { parts: [{ type: 'activity', content: { done: 1 } }] },
  ])
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('bad events are diagnostics, and the rest still counts', () => {
  const codes = []
  const chat = received(
    [
      started('A'),
      'not json',
      { type: 'FUTURE' },
      args('nobody', '{'),
      delta('m', 'Kept'),
      { type: 'STATE_DELTA', delta: [{ op: 'remove', path: '/x' }] },
      finished('A'),
    ],
    { onDiagnostic: ({ code }) => codes.push(code) },
  )
  expect(codes).toEqual([
    'malformed-event',
    'unknown-event',
    'misplaced-event',
    'misplaced-event',
    'patch-failed',
  ])
  expect(chat.getSnapshot()).toMatchObject({ status: 'ready', messages: [{ parts: [{ text: 'Kept' }] }] })
})

test('a call that its run fails in the middle of stops streaming', () => {
  const chat = received([
    started('A'),
    call('c')[0],
    args('c', '{"to":"Ad'),
    { type: 'RUN_ERROR', message: 'Overloaded' },
  ])
  expect(partsOf(chat, 'tool-call')).toMatchObject([{ state: 'output-error', input: { to: 'Ad' } }])
})

test('changing an event that went in or came out changes nothing', () => {
  const event = { type: 'STATE_SNAPSHOT', snapshot: { n: 1 } }
  const chat = received(runEvents({ runId: 'A' }, event))
  event.snapshot.n = 2
  chat.exportHistory()[1].snapshot.n = 3
  expect(chat.viewAt('A').state).toEqual({ n: 1 })
})

test('a callback that rejects is a diagnostic', async () => {
  const codes = []
  received([paused('A', { id: 'a', reason: 'x' })], {
    onInterrupt: () => Promise.reject(new Error('No')),
    onDiagnostic: ({ code }) => codes.push(code),
  })
  await Promise.resolve()
  expect(codes).toEqual(['callback-failed'])
})

test('__proto__ is only data', () => {
  const id = '__proto__'
  const patch = { type: 'STATE_DELTA', delta: [{ op: 'add', path: `/${id}`, value: { polluted: true } }] }
  const chat = received(
    runEvents(
      { runId: id, interrupts: [approvalInterrupt(id, { id })] },
      textEvents(id, 'Hi'),
      call(id, {}, id),
      patch,
    ),
  )
  expect(labels(cardsOf(chat))).toEqual(['__proto__ pending'])
  expect(Object.keys(chat.getSnapshot().state)).toEqual([id])
  expect(chat.getSnapshot().state.polluted).toBeUndefined()
})

describe('a call id that comes again', () => {
  const pausedOn = (id) =>
    runEvents({ runId: 'A', interrupts: [approvalInterrupt(id)] }, call(id, { n: 1 }, 'm1'))

  test('with the same arguments is the same call', () => {
    const chat = received([
      ...pausedOn('c'),
      ...runEvents({ runId: 'B' }, call('c', { n: 1 }), toolResultEvent('c', 'ok')),
    ])
    expect(partsOf(chat, 'tool-call')).toMatchObject([{ input: { n: 1 }, output: 'ok' }])
    expect(cardsOf(chat)).toEqual([])
  })

  test('with other arguments is a new call, whose result settles nothing', () => {
    const chat = received([
      ...pausedOn('c'),
      ...runEvents({ runId: 'B' }, call('c', { n: 2 }, 'm2'), toolResultEvent('c', 'ok')),
    ])
    expect(partsOf(chat, 'tool-call').map(({ state }) => state)).toEqual([
      'approval-requested',
      'output-available',
    ])
    expect(cardsOf(chat)).toMatchObject([{ input: { n: 1 } }])
  })

  test('in the same message gives a new card the new arguments, and leaves the old record', () => {
    const again = runEvents({ runId: 'C', interrupts: [approvalInterrupt('c')] }, call('c', { n: 900 }, 'm1'))
    const chat = received([
      ...pausedOn('c'),
      ...runEvents({ runId: 'B' }, toolResultEvent('c', 'ok')),
      ...again,
    ])
    expect(chat.getSnapshot()).toMatchObject({
      interrupts: [{ input: { n: 900 } }],
      decisions: [{ input: { n: 1 } }],
    })
  })

  test('in alternating chunks loses nothing', () => {
    const chunk = (toolCallId, text) => ({
      type: 'TOOL_CALL_CHUNK',
      toolCallId,
      toolCallName: 'pay',
      delta: text,
    })
    const chat = received(
      runEvents({ runId: 'A' }, chunk('a', '{"n":'), chunk('b', '{"n":'), chunk('a', '1}'), chunk('b', '2}')),
    )
    expect(partsOf(chat, 'tool-call').map(({ input }) => input)).toEqual([{ n: 1 }, { n: 2 }])
  })
})

test('a call that is streamed only after its pause takes the decision', () => {
  const chat = received(
    runEvents({
      runId: 'A',
      interrupts: [approvalInterrupt('c', { metadata: { toolName: 'pay', input: { n: 1 } } })],
    }),
  )
  const [card] = cardsOf(chat)
  expect(card).toMatchObject({ toolName: 'pay', input: { n: 1 } })
  for (const event of runEvents({ runId: 'B' }, call('c', { n: 1 }, 'm'), toolResultEvent('c', 'ok')))
    chat.receive(event)
  expect(partsOf(chat, 'tool-call')).toMatchObject([{ approval: { key: card.key } }])
  expect(chat.getSnapshot().decisions).toMatchObject([
    { messageId: 'm', settledBy: { rule: 'result', runId: 'B' } },
  ])
})

test('a result before RUN_STARTED belongs to that run, however often it comes', async () => {
  const resume = [{ interruptId: 'c-approval', status: 'resolved', payload: { approved: true } }]
  const events = [
    ...runEvents({ runId: 'A', interrupts: [approvalInterrupt('c')] }, call('c', { n: 1 }, 'm1')),
    { ...toolResultEvent('c', 'ok'), messageId: 'm1' },
    ...runEvents({ runId: 'B', resume, interrupts: [approvalInterrupt('c')] }, call('c', { n: 2 }, 'm2')),
  ]
  const chat = received([...events, ...events])
  expect(chat.getSnapshot()).toMatchObject({
    interrupts: [{ runId: 'B' }],
    decisions: [{ status: 'resolved', settledBy: { rule: 'result', runId: 'B' } }],
  })
  expect(new Set(idsOf(chat)).size).toBe(3)
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

describe('MESSAGES_SNAPSHOT', () => {
  const user = { id: 'u', role: 'user', content: 'Hi' }
  const reply = { id: 'm2', role: 'assistant', content: 'Done' }

  test('decides order and content, with each id once', () => {
    const listed = [
      user,
      { id: 'm1', role: 'assistant', toolCalls: [wireCall('c')] },
      { id: 't2', role: 'tool', toolCallId: 'c', content: 'ok' },
      reply,
    ]
    const chat = received(
      runEvents(
        { runId: 'A' },
        call('c', {}, 'm1'),
        toolResultEvent('c', 'ok'),
        textEvents('m2', 'Draft'),
        textEvents('gone', 'Oops'),
        snapshotOf(...listed, reply),
      ),
    )
    expect(chat.getAgUiMessages()).toEqual(listed)
  })

  test('leaves reasoning and activities where they were', () => {
    const thought = { type: 'REASONING_MESSAGE_CHUNK', messageId: 'r', delta: 'Hm' }
    const activity = { type: 'ACTIVITY_SNAPSHOT', messageId: 'p', activityType: 'progress', content: {} }
    expect(
      idsOf(
        received(
          runEvents({ runId: 'A' }, thought, textEvents('m2', 'Done'), activity, snapshotOf(user, reply)),
        ),
      ),
    ).toEqual(['u', 'r', 'm2', 'p'])
    expect(
      idsOf(
        received(runEvents({ runId: 'A' }, thought, textEvents('draft', 'Done'), snapshotOf(user, reply))),
      ),
    ).toEqual(['u', 'r', 'm2'])
  })

  test('keeps the decision on a call whose message gets another id, and its result is evidence', () => {
    const listed = snapshotOf(
      { id: 'renamed', role: 'assistant', toolCalls: [wireCall('c')] },
      { id: 't', role: 'tool', toolCallId: 'c', content: 'ok' },
    )
    const chat = received([
      ...runEvents({ runId: 'A', interrupts: [approvalInterrupt('c')] }, call('c', {}, 'm1')),
      ...runEvents({ runId: 'B' }, listed),
    ])
    expect(partsOf(chat, 'tool-call')).toMatchObject([{ output: 'ok', approval: {} }])
    expect(labels(chat.getSnapshot().decisions)).toEqual(['c-approval superseded'])
  })
})

describe('a run that is delivered again', () => {
  const pause = runEvents(
    { runId: 'A', interrupts: [{ id: 'a', reason: 'confirmation' }] },
    textEvents('m0', 'Sure?'),
  )
  const push = (value) => ({ type: 'STATE_DELTA', delta: [{ op: 'add', path: '/-', value }] })

  test('with other output replaces it, and what was settled stays settled', async () => {
    const chat = received(
      [...pause, started('B', { parentRunId: 'A' }), push(1), ...textEvents('m1', 'First try').slice(0, 2)],
      { state: [] },
    )
    const [untouched] = chat.getSnapshot().messages
    chat.receive(started('B', { parentRunId: 'A' }))
    chat.receive(push(2))
    expect(chat.getSnapshot()).toMatchObject({ interrupts: [], state: [2] })
    expect(chat.getSnapshot().messages).toEqual([untouched])
    expect(chat.getSnapshot().messages[0]).toBe(untouched)
    expect(cardsOf(await reopened(chat))).toEqual([])
  })

  test('replaces a failure that was retried', () => {
    const failed = runEvents({ runId: 'A', error: { message: 'Overloaded' } }, textEvents('m1', 'Half an'))
    const chat = received([...failed, ...failed])
    expect(chat.getSnapshot()).toMatchObject({
      status: 'error',
      error: { code: 'run-failed', message: 'Overloaded' },
    })
    for (const event of [...runEvents({ runId: 'A' }, textEvents('m1', 'Half a loaf')), ...failed])
      chat.receive(event)
    expect(textsOf(chat)).toEqual(['Half a loaf'])
    expect(chat.getSnapshot()).toMatchObject({ status: 'ready', runs: [{ status: 'succeeded' }] })
    expect(chat.getSnapshot().error).toBeUndefined()
  })

  test('keeps its place before later runs, and so do runs that were missed', async () => {
    const [A, B, C] = ['A', 'B', 'C'].map((runId) =>
      runEvents({ runId }, textEvents(`${runId}1`, runId), textEvents(`${runId}2`, runId), push(runId)),
    )
    const chat = received([...A.slice(0, 4), ...C], { state: [] })
    await chat.replay([...A, ...B, ...C])
    expect(textsOf(chat).join('')).toBe('AABBCC')
    expect(chat.getSnapshot().state).toEqual(['A', 'B', 'C'])
  })

  test.each(['ok', 'changed'])('may open with its result under another message id: %s', (output) => {
    const opening = (messageId, content) => [started('B'), { ...toolResultEvent('c', content), messageId }]
    const chat = received([
      ...opening('t1', 'ok'),
      ...textEvents('m', 'Hello there').slice(0, 2),
      ...opening('t2', output),
      ...textEvents('m', 'Hello there'),
    ])
    expect(textsOf(chat)).toEqual(['Hello there'])
  })

  test('replaces the end of a message that was joined halfway', async () => {
    const events = runEvents({ runId: 'A' }, textEvents('m', 'Hello there'))
    const chat = received(events.slice(3))
    await chat.replay(events)
    expect(textsOf(chat)).toEqual(['Hello there'])
  })

  test('is not what a repeated start alone means', () => {
    const [start, first, second, end] = textEvents('m', 'One two')
    expect(textsOf(received([started('A'), start, first, started('A'), second, end, finished('A')]))).toEqual(
      ['One two'],
    )
  })
})

test('a replayed run with no end is incomplete until more of it arrives', async () => {
  const chat = newClient()
  await chat.replay([started('A'), ...textEvents('m', 'One').slice(0, 2)])
  expect(chat.getSnapshot()).toMatchObject({ status: 'ready', runs: [{ status: 'incomplete' }] })
  chat.receive(delta('m', ' two'))
  expect(chat.getSnapshot()).toMatchObject({ status: 'streaming', runs: [{ status: 'running' }] })
  chat.receive(paused('A', { id: 'a', reason: 'confirmation' }))
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('runs that interleave export as they happened', async () => {
  const helper = runEvents({ runId: 'H', parentRunId: 'A', messages: [] }, textEvents('h', 'Helping'))
  const chat = received([
    started('A'),
    ...textEvents('m1', 'Before'),
    ...helper,
    ...textEvents('m2', 'After'),
    paused('A', { id: 'a', reason: 'confirmation' }),
  ])
  const copy = await reopened(chat)
  await copy.replay(chat.exportHistory())
  expect(threadOf(copy)).toEqual(threadOf(chat))
  expect(labels(cardsOf(copy))).toEqual(['a pending'])
})

test('a client with no id adopts the first that it sees, and takes no other thread after it', async () => {
  const chat = new ChatClient()
  await chat.replay(runEvents({ runId: 'A', threadId: 'saved' }))
  expect(chat.getSnapshot().threadId).toBe('saved')
  expect(await chat.replay(runEvents({ runId: 'B', threadId: 'other' }))).toMatchObject({
    error: { code: 'invalid-history' },
  })
  expect(chat.getSnapshot().runs).toHaveLength(1)
})
