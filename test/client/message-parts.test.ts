// What a message is made of, in which order, and how it goes back to the agent.
import { describe, expect, test } from 'vitest'
import {
  clientWithReplies,
  finished,
  partsOf,
  paused,
  received,
  reopened,
  started,
  threadOf,
} from './helpers.ts'

const open = (messageId, extra = {}) => ({ type: 'TEXT_MESSAGE_START', messageId, ...extra })
const token = (messageId, delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })
const close = (messageId) => ({ type: 'TEXT_MESSAGE_END', messageId })
const say = (id, words, extra) => [open(id, extra), token(id, words), close(id)]
const call = (toolCallId, parentMessageId, extra = {}) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: toolCallId, parentMessageId, ...extra },
  { type: 'TOOL_CALL_ARGS', toolCallId, delta: '{}' },
  { type: 'TOOL_CALL_END', toolCallId },
]
const result = (toolCallId, messageId = `${toolCallId}-result`) => ({
  type: 'TOOL_CALL_RESULT',
  messageId,
  toolCallId,
  content: 'ok',
})
const listedCall = (id) => ({ id, type: 'function', function: { name: id, arguments: '{}' } })
const reply =
  (...events) =>
  ({ runId }) => [started(runId), ...events.flat(), finished(runId)]

const shown = (chat) =>
  chat
    .getSnapshot()
    .messages.map(({ parts }) => parts.map((part) => part.text ?? `<${part.toolName ?? part.activityType}>`))
const sent = ({ messages }) =>
  messages.flatMap(({ role, content, toolCalls = [], toolCallId }) =>
    role === 'tool' ? `=${toolCallId}` : [content || [], toolCalls.map(({ id }) => `<${String(id)}>`)].flat(),
  )

/** The client and the second request, after a first reply with these events. */
async function afterReply(...events) {
  const { chat, requests } = clientWithReplies([reply(...events), reply()])
  await chat.sendMessage('one')
  await chat.sendMessage('two')
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  return { chat, next: requests[1] }
}

describe('text that goes on after a call', () => {
  const alternating = [
    [open('m'), token('m', 'A'), ...call('x', 'm'), ...call('y', 'm'), result('x'), result('y')],
    [token('m', 'B'), ...call('z', 'm'), result('z'), token('m', 'C'), close('m')],
  ].flat()
  const parts = ['A', '<x>', '<y>', 'B', '<z>', 'C']

  test('shows after it, and goes back after its result', async () => {
    const { chat, next } = await afterReply(alternating)
    expect(shown(chat)).toEqual([['one'], parts, ['two']])
    expect(sent(next)).toEqual(['one', 'A', '<x>', '<y>', '=x', '=y', 'B', '<z>', '=z', 'C', 'two'])
    expect(new Set(next.messages.map(({ id }) => id)).size).toBe(next.messages.length)
  })

  test('follows a call that opened the message', async () => {
    const { chat, next } = await afterReply(call('x', 'm'), result('x'), say('m', 'A'))
    expect(shown(chat)[1]).toEqual(['<x>', 'A'])
    expect(sent(next)).toEqual(['one', '<x>', '=x', 'A', 'two'])
  })

  test.for([
    ['its input', (input) => [started(input.runId, { input })]],
    ['a snapshot', ({ runId, messages }) => [started(runId), { type: 'MESSAGES_SNAPSHOT', messages }]],
  ])('shows once when the agent echoes the request in %s', async ([, echo]) => {
    const { chat } = clientWithReplies([
      reply(alternating),
      (input) => [...echo(input), finished(input.runId)],
    ])
    await chat.sendMessage('one')
    await chat.sendMessage('two')
    expect(shown(chat).flat()).toEqual(['one', ...parts, 'two'])
  })

  test('keeps its place when a snapshot lists the message whole, and goes back as the agent holds it', async () => {
    const { chat, requests } = clientWithReplies([
      ({ runId, messages }) => {
        const whole = { id: 'm', role: 'assistant', content: 'AB', toolCalls: [listedCall('x')] }
        const answer = { id: 'r', role: 'tool', toolCallId: 'x', content: 'ok' }
        const snapshot = { type: 'MESSAGES_SNAPSHOT', messages: [...messages, whole, answer] }
        return reply(say('m', 'A'), call('x', 'm'), result('x'), say('m', 'B'), snapshot)({ runId })
      },
      reply(),
    ])
    await chat.sendMessage('one')
    await chat.sendMessage('two')
    expect(shown(chat)[1]).toEqual(['A', '<x>', 'B'])
    expect(sent(requests[1])).toEqual(['one', 'AB', '<x>', '=x', 'two'])
  })

  test('never stands between a paused call and the result that it is about to get', async () => {
    const ask = { id: 'ask', reason: 'tool_call', toolCallId: 'x' }
    const { chat, requests } = clientWithReplies([
      ({ runId }) => [
        started(runId),
        ...say('m', 'A.'),
        ...call('x', 'm'),
        ...say('m', 'B'),
        paused(runId, ask),
      ],
      reply(),
    ])
    await chat.sendMessage('one')
    expect(shown(chat)[1]).toEqual(['A.', '<x>', 'B'])
    await chat.interrupts.approveAll()
    expect(sent(requests[1])).toEqual(['one', 'A.B', '<x>'])
  })
})

describe('an empty id is no id', () => {
  const turn = (id) => reply(call(id, '', { subagentRunId: '' }), result(id, ''), say('', `Said ${id}`))

  test('calls, results and texts of later turns stay in their own turn', async () => {
    const { chat, requests } = clientWithReplies([turn('x'), turn('y'), reply()])
    for (const words of ['one', 'two', 'three']) await chat.sendMessage(words)
    expect(shown(chat).flat()).toEqual(['one', '<x>', 'Said x', 'two', '<y>', 'Said y', 'three'])
    const ids = requests[2].messages.map(({ id }) => id)
    expect(new Set(ids).size).toBe(9)
    expect(chat.getSnapshot().messages.filter((message) => 'subagentRunId' in message)).toEqual([])
  })

  test('a snapshot keeps each of its messages that have none', () => {
    const messages = ['A', 'B'].map((content) => ({ id: '', role: 'assistant', content }))
    const snapshot = { type: 'MESSAGES_SNAPSHOT', messages }
    expect(shown(received([started('r'), snapshot, snapshot]))).toEqual([['A'], ['B']])
  })

  test('a chunk with empty ids continues the one before it', () => {
    const chat = received([
      started('r', { parentRunId: '' }),
      { type: 'TOOL_CALL_CHUNK', toolCallId: 'x', toolCallName: 'x', delta: '{"a":' },
      { type: 'TOOL_CALL_CHUNK', toolCallId: '', toolCallName: '', parentMessageId: '', delta: '1}' },
      paused('r', { id: 'ask', reason: 'confirmation', toolCallId: '' }),
    ])
    expect(partsOf(chat, 'tool-call')).toMatchObject([{ input: { a: 1 } }])
    expect(chat.getSnapshot().runs).toEqual([{ id: 'r', status: 'paused' }])
    expect(chat.getSnapshot().interrupts[0].toolCallId).toBeUndefined()
  })
})

describe('an encrypted value goes back', () => {
  const secret = (entityId, subtype = 'message') => ({
    type: 'REASONING_ENCRYPTED_VALUE',
    subtype,
    entityId,
    encryptedValue: `on ${entityId}`,
  })
  const events = [
    [{ type: 'REASONING_START', messageId: 't' }, secret('t'), { type: 'REASONING_END', messageId: 't' }],
    [
      ...say('m', 'A'),
      secret('m'),
      ...call('x', 'm'),
      secret('x', 'tool-call'),
      result('x', 'r'),
      secret('r'),
    ],
  ].flat()
  const expected = [
    { role: 'reasoning', encryptedValue: 'on t' },
    { role: 'assistant', encryptedValue: 'on m', toolCalls: [{ encryptedValue: 'on x' }] },
    { role: 'tool', encryptedValue: 'on r' },
  ]

  test('on reasoning with no text, a message, a call and a result', async () => {
    const { next } = await afterReply(events)
    expect(next.messages.slice(1, -1)).toMatchObject(expected)
  })

  test('after a snapshot that leaves it out', async () => {
    const messages = [
      { id: 'm', role: 'assistant', content: 'A', toolCalls: [listedCall('x')] },
      { id: 'r', role: 'tool', toolCallId: 'x', content: 'ok' },
    ]
    const { next } = await afterReply(events, { type: 'MESSAGES_SNAPSHOT', messages })
    expect(next.messages.slice(0, -1)).toMatchObject(expected)
  })
})

test('an activity that names its message is a part of it', async () => {
  const source = (messageId, partOf) => ({
    type: 'ACTIVITY_SNAPSHOT',
    messageId,
    activityType: 'source-url',
    content: { url: `https://example.com/${messageId}` },
    metadata: { holdpoint: { partOf } },
  })
  const { chat, next } = await afterReply(
    say('m', 'A'),
    source('a', 'm'),
    source('b', 'm'),
    source('a', 'm'),
    source('c', 'unknown'),
  )
  expect(shown(chat).slice(1, -1)).toEqual([['A', '<source-url>', '<source-url>'], ['<source-url>']])
  expect(sent(next)).toEqual(['one', 'A', 'two'])

  const hydrated = clientWithReplies([], { initialSnapshot: chat.getSnapshot() }).chat
  await hydrated.connect()
  expect(hydrated.getSnapshot().messages).toEqual(chat.getSnapshot().messages)
})

test("a tool's partial output shows until its result, and is not one", () => {
  const partial = (output) => ({
    type: 'CUSTOM',
    name: 'partial-tool-output',
    value: { toolCallId: 'x', output },
  })
  const chat = received([started('r'), ...call('x', 'm'), partial({ done: 1 }), partial({ done: 2 })])
  const part = { type: 'tool-call', toolCallId: 'x', toolName: 'x', input: {} }
  expect(partsOf(chat, 'tool-call')).toEqual([
    { ...part, state: 'input-available', partialOutput: { done: 2 } },
  ])
  chat.receive(result('x'))
  expect(partsOf(chat, 'tool-call')).toEqual([{ ...part, state: 'output-available', output: 'ok' }])
})

test('a message has the time of its first event or else of its run, and none that is only a guess', async () => {
  const at = (second) => `2026-01-01T00:00:0${second}.000Z`
  const stamp = (second) => ({ timestamp: Date.parse(at(second)) })
  const { chat } = clientWithReplies([
    ({ runId }) => [
      started(runId, stamp(1)),
      ...say('a', 'A', stamp(2)),
      ...call('x', 'a', stamp(3)),
      ...call('y', 'b', stamp(4)),
      ...say('c', 'C'),
      finished(runId),
    ],
    reply(
      say('d', 'In seconds', { timestamp: 1_767_225_600 }),
      say('e', 'Past any date', { timestamp: 9e15 }),
    ),
  ])
  await chat.sendMessage('one')
  await chat.sendMessage('two')
  const times = chat.getSnapshot().messages.map(({ createdAt }) => createdAt)
  expect(times).toEqual([at(1), at(2), at(4), at(1), undefined, undefined, undefined])
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})
