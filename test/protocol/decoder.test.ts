import { describe, expect, test } from 'vitest'
import { checkMessages, checkRunInput } from '../../packages/client/src/protocol/decoder.ts'
import { breach, decode, failed, finished, started } from './support.ts'

const strict = { strict: true }
const text = { type: 'TEXT_MESSAGE_START', messageId: 'm' }
const userSays = (...content) => ({
  type: 'MESSAGES_SNAPSHOT',
  messages: [{ id: 'u', role: 'user', content }],
})
const pausedOn = (interrupts) => ({ ...finished, outcome: { type: 'interrupt', interrupts } })
const remove = { op: 'remove', path: '/a' }
const hello = { type: 'text', text: 'hello' }

describe('unknown material is stripped with a diagnostic, even if strict', () => {
  test.each([
    ['/type', { type: 'constructor' }, undefined],
    ['/later', { ...text, later: 1 }, text],
    ['/__proto__', { ...text, ...JSON.parse('{"__proto__":{"role":"user"}}') }, text],
    ['/role', { ...text, role: 'narrator' }, text],
    ['/outcome/type', { ...finished, outcome: { type: 'paused' } }, finished],
    ['/subagentRunId', { ...failed, subagentRunId: 's' }, failed],
    [
      '/subtype',
      { type: 'REASONING_ENCRYPTED_VALUE', subtype: 'x', entityId: 'm', encryptedValue: 'e' },
      undefined,
    ],
    [
      '/delta/0/op',
      { type: 'STATE_DELTA', delta: [{ op: 'x' }, remove] },
      { type: 'STATE_DELTA', delta: [remove] },
    ],
    [
      '/messages/0/content/0/source/type',
      userSays({ type: 'image', source: { type: 'x' } }, hello),
      userSays(hello),
    ],
    ['/messages/0/content/0/type', userSays({ type: 'binary', mimeType: 'image/png', id: 'f' }), userSays()],
  ])('%s', (path, event, expected) => {
    const { events, diagnostics } = decode([started, event], strict)
    expect(events[1]).toStrictEqual(expected)
    const code = path === '/type' ? 'unknown-event' : 'unknown-field'
    expect(diagnostics).toEqual([`${code}: ${event.type}: ${path} is unknown.`])
  })
})

describe('a malformed event keeps what can be kept, and fails a strict stream', () => {
  const result = { type: 'TOOL_CALL_RESULT', messageId: 'c-result', toolCallId: 'c', content: '{"ok":true}' }
  const resume = [{ interruptId: 'i', status: 'cancelled' }]
  const approval = { id: 'i', reason: 'tool_call' }
  const echoing = (input) => ({ ...started, input })
  test.each([
    ['an object with a type', 'not JSON', undefined],
    ['an object with a type', null, undefined],
    ['an object with a type', { type: 1 }, undefined],
    ['/messageId is invalid', { ...text, messageId: 1 }, undefined],
    ['/timestamp is invalid', { ...text, timestamp: 1.5 }, text],
    ['/threadId is missing', { type: 'RUN_STARTED', runId: 'r' }, { ...started, threadId: 'own-thread' }],
    ['/runId is missing', { type: 'RUN_FINISHED', threadId: 't' }, finished],
    [
      '/message is missing',
      { type: 'RUN_ERROR' },
      { ...failed, message: 'The agent failed and gave no reason.' },
    ],
    [
      '/delta/1/value is missing',
      { type: 'STATE_DELTA', delta: [remove, { op: 'add', path: '' }] },
      undefined,
    ],
    ['/content is invalid', { ...result, content: { ok: true } }, result],
    ['/messageId is missing', { ...result, messageId: undefined }, result],
    [
      '/input/threadId is missing',
      echoing({ resume }),
      echoing({ threadId: 't', runId: 'r', messages: [], resume }),
    ],
    [
      '/1/id is invalid',
      pausedOn([approval, { id: 7 }]),
      pausedOn([approval, { id: '7', reason: 'unknown' }]),
    ],
    ['/0/expiresAt is invalid', pausedOn([{ ...approval, expiresAt: 1 }]), pausedOn([approval])],
    ['/interrupts is invalid', pausedOn(approval), pausedOn([approval])],
    ['/outcome/type is missing', { ...finished, outcome: { interrupts: [approval] } }, pausedOn([approval])],
    ['/outcome is invalid', { ...finished, outcome: 'interrupt', interrupt: approval }, pausedOn([approval])],
    [
      '/outcome is invalid',
      { ...finished, outcome: 'cancelled' },
      { ...finished, outcome: { type: 'cancelled' } },
    ],
  ])('%s in %j', (fault, event, expected) => {
    const { events, diagnostics } = decode([started, event])
    expect(events[1]).toEqual(expected)
    expect(diagnostics).toContainEqual(expect.stringMatching(`^malformed-event: .*${fault}`))
    expect(() => decode([started, event], strict)).toThrow(breach(fault))
  })
})

describe('null in an optional field', () => {
  test('reads as absent', () => {
    expect(decode([{ ...failed, code: null, metadata: null }])).toStrictEqual({
      events: [failed],
      diagnostics: [],
    })
  })

  test('fails a strict stream, unless the reference client forgives it', () => {
    expect(() => decode([{ ...failed, code: null }], strict)).toThrow(breach('/code is null'))
    expect(decode([{ ...started, parentRunId: null }], strict)).toStrictEqual({
      events: [started],
      diagnostics: ['malformed-event: RUN_STARTED: /parentRunId is null.'],
    })
  })
})

test.each([
  ['1.0', 0],
  ['0.9', 0],
  ['1.1', 1],
  ['1.10', 1],
  ['10.0', 1],
  ['draft', 1],
])('protocol version %s gives %i warnings', (protocolVersion, count) => {
  const { events, diagnostics } = decode([{ ...started, protocolVersion }], strict)
  expect(events).toHaveLength(1)
  expect(diagnostics).toEqual(
    Array(count).fill(expect.stringMatching(`^protocol-version: .*${protocolVersion}`)),
  )
})

test('hints about an ending move into metadata', () => {
  const metadata = { own: 1, holdpoint: { wakesAt: 'x' } }
  const stream = [
    { ...finished, finishReason: 'tool_calls', metadata },
    { ...finished, finishReason: 'stop' },
    { ...failed, runId: 'r', metadata },
  ]
  expect(decode(stream)).toStrictEqual({
    events: [
      { ...finished, metadata: { ...metadata, finishReason: 'tool_calls' } },
      finished,
      { ...failed, metadata: { own: 1, holdpoint: { wakesAt: 'x', runId: 'r' } } },
    ],
    diagnostics: [],
  })
})

describe('retired shapes', () => {
  const thought = [
    { type: 'THINKING_START', title: 'Working' },
    { type: 'THINKING_TEXT_MESSAGE_START' },
    { type: 'THINKING_TEXT_MESSAGE_CONTENT', delta: 'Hm.' },
    { type: 'THINKING_TEXT_MESSAGE_END' },
    { type: 'THINKING_END' },
  ]

  test('thinking becomes reasoning, with ids that differ in a run and repeat when the run does', () => {
    const run = [started, ...thought, ...thought, finished]
    const { events, diagnostics } = decode([...run, ...run], strict)
    expect(events.slice(1, 6).map(({ type }) => type)).toEqual(
      ['START', 'MESSAGE_START', 'MESSAGE_CONTENT', 'MESSAGE_END', 'END'].map((name) => `REASONING_${name}`),
    )
    expect(events[3].messageId).not.toBe(events[8].messageId)
    expect(events.slice(run.length)).toEqual(events.slice(0, run.length))
    expect(diagnostics).toEqual(Array(2).fill(expect.stringContaining('THINKING_START is retired')))
  })

  test('a binary part becomes the media part of its type', () => {
    const { events } = decode([
      userSays(
        { type: 'binary', mimeType: 'audio/wav', url: 'https://example.com/a' },
        { type: 'binary', mimeType: 'text/csv', data: 'AA==', filename: 'a.csv' },
      ),
    ])
    expect(events[0].messages[0].content).toStrictEqual([
      { type: 'audio', source: { type: 'url', value: 'https://example.com/a', mimeType: 'audio/wav' } },
      {
        type: 'document',
        source: { type: 'data', value: 'AA==', mimeType: 'text/csv' },
        metadata: { filename: 'a.csv' },
      },
    ])
  })
})

describe('dialects', () => {
  const dialect = (read) => ({ name: 'own', read: () => read })

  test('run in order, before the check', () => {
    const dialects = [
      dialect((event) => [event, event]),
      { name: 'request only' },
      dialect(({ id }) => [{ ...text, messageId: id, extra: 1 }]),
    ]
    expect(decode([{ type: 'begin', id: 'm' }], { dialects }).events).toEqual([text, text])
  })

  test('one that throws or returns nonsense is a diagnostic, and the event still counts', () => {
    const throwing = dialect(() => {
      throw new Error('Oops.')
    })
    expect(decode([text], { dialects: [throwing, dialect((event) => [null, event])] })).toEqual({
      events: [text],
      diagnostics: [
        'callback-failed: The own dialect threw: Oops.',
        expect.stringContaining('malformed-event'),
      ],
    })
  })

  test('see the closing [DONE], which is otherwise dropped without a word', () => {
    expect(decode(['[DONE]'], strict)).toEqual({ events: [], diagnostics: [] })
    const closing = dialect((event) => (event.type === '[DONE]' ? [finished, event] : [event]))
    expect(decode(['[DONE]'], { dialects: [closing] })).toEqual({ events: [finished], diagnostics: [] })
  })
})

test('nesting past the limit throws, whether it came from the wire or from a dialect', () => {
  const nested = (depth) => ({
    type: 'STATE_SNAPSHOT',
    snapshot: JSON.parse('['.repeat(depth) + ']'.repeat(depth)),
  })
  const tooDeep = expect.objectContaining({ code: 'limit-exceeded' })
  expect(decode([nested(255)]).events).toHaveLength(1)
  expect(() => decode([nested(256)])).toThrow(tooDeep)
  expect(() => decode([text], { dialects: [{ name: 'deep', read: () => () => [nested(256)] }] })).toThrow(
    tooDeep,
  )
})

test('checkRunInput strips what it does not know, and names what is wrong', () => {
  const input = { threadId: 't', runId: 'r', messages: [] }
  expect(checkRunInput({ ...input, state: null, later: 1 })).toStrictEqual(input)
  expect(() => checkRunInput([])).toThrow(breach('The request is invalid'))
  expect(() => checkRunInput({ ...input, messages: undefined })).toThrow(breach('/messages is missing'))
  expect(() => checkRunInput({ ...input, resume: [{ interruptId: 'i', status: 'approved' }] })).toThrow(
    breach('/resume/0/status is invalid'),
  )
})

test('checkMessages keeps the good ones', () => {
  const reported = []
  const report = (_code, message) => reported.push(message)
  const good = { id: 'a', role: 'assistant' }
  expect(
    checkMessages(
      [
        { role: 'user', content: 'x' },
        { ...good, content: null },
      ],
      report,
    ),
  ).toStrictEqual([good])
  expect(checkMessages('none', report)).toEqual([])
  expect(reported).toEqual(['The message list: /0/id is missing.', 'The message list is invalid.'])
})
