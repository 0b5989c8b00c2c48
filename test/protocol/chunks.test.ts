import { describe, expect, test } from 'vitest'
import { breach, decode, failed, finished, started } from './support.ts'

const text = (fields) => ({ type: 'TEXT_MESSAGE_CHUNK', ...fields })
const tool = (fields) => ({ type: 'TOOL_CALL_CHUNK', ...fields })
const a = text({ messageId: 'a' })
const inS = { subagentRunId: 's' }
const inT = { subagentRunId: 't' }

/** Each event after RUN_STARTED as its last word, id, delta and owner. */
function expand(stream, strict = true) {
  const { events } = decode([started, ...stream], { strict })
  return events
    .slice(1)
    .map((e) =>
      [e.type.split('_').at(-1), e.messageId ?? e.toolCallId, e.delta, e.subagentRunId]
        .filter(Boolean)
        .join(' '),
    )
}

test('each kind gets a start with its fields, content and an end', () => {
  const stream = [
    text({ messageId: 'a', name: 'n', delta: 'x', timestamp: 1 }),
    { type: 'REASONING_MESSAGE_CHUNK', messageId: 'a' },
    tool({ toolCallId: 'c', toolCallName: 'f', parentMessageId: 'a' }),
    tool({ metadata: { k: 1 } }),
  ]
  expect(decode([started, ...stream, finished], { strict: true }).events.slice(1, -1)).toStrictEqual([
    { type: 'TEXT_MESSAGE_START', messageId: 'a', role: 'assistant', name: 'n', timestamp: 1 },
    { type: 'TEXT_MESSAGE_CONTENT', messageId: 'a', delta: 'x', timestamp: 1 },
    { type: 'TEXT_MESSAGE_END', messageId: 'a' },
    { type: 'REASONING_MESSAGE_START', messageId: 'a', role: 'reasoning' },
    { type: 'REASONING_MESSAGE_END', messageId: 'a' },
    { type: 'TOOL_CALL_START', toolCallId: 'c', toolCallName: 'f', parentMessageId: 'a' },
    { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta: '', metadata: { k: 1 } },
    { type: 'TOOL_CALL_END', toolCallId: 'c' },
  ])
})

test('owners have lanes of their own, and an untagged chunk prefers the main agent', () => {
  expect(
    expand([
      text({ messageId: 'b', ...inS }),
      text({ delta: '1' }),
      a,
      text({ delta: '2' }),
      text({ delta: '3', ...inS }),
      text({ messageId: 'b', delta: '4' }),
      finished,
    ]),
  ).toEqual([
    'START b s',
    'CONTENT b 1 s',
    'START a',
    'CONTENT a 2',
    'CONTENT b 3 s',
    'CONTENT b 4 s',
    'END b s',
    'END a',
    'FINISHED',
  ])
})

describe('what closes a lane', () => {
  const closedBy = (event) =>
    expand([a, text({ messageId: 'b', ...inS }), event], false).filter((line) => line.startsWith('END'))

  test.each([started, finished, failed, { type: 'MESSAGES_SNAPSHOT', messages: [] }])(
    '$type: all',
    (event) => {
      expect(closedBy(event)).toEqual(['END a', 'END b s'])
    },
  )

  test.each([
    { type: 'TEXT_MESSAGE_CONTENT', messageId: 'x', delta: 'x' },
    { type: 'STEP_STARTED', stepName: 'x' },
    { type: 'STATE_SNAPSHOT', snapshot: 1 },
    { type: 'CUSTOM', name: 'x', value: 1 },
    { type: 'REASONING_START', messageId: 'x' },
    { type: 'TOOL_CALL_RESULT', messageId: 'x', toolCallId: 'x', content: '' },
  ])("$type: its owner's", (event) => {
    expect(closedBy(event)).toEqual(['END a'])
    expect(closedBy({ ...event, ...inS })).toEqual(['END b s'])
  })

  test.each([
    { type: 'RAW', event: 1 },
    { type: 'ACTIVITY_DELTA', messageId: 'x', activityType: 'x', patch: [] },
    { type: 'REASONING_ENCRYPTED_VALUE', subtype: 'message', entityId: 'a', encryptedValue: 'e' },
    { type: 'SUBAGENT_STARTED', name: 'x', ...inS },
    { type: 'CUSTOM', name: 'holdpoint.staged', value: 1 },
    { type: 'FUTURE_EVENT' },
  ])('$type: none', (event) => {
    expect(closedBy(event)).toEqual([])
  })
})

describe('a breach fails a strict stream, and otherwise loses as little as it can', () => {
  const call = (id) => tool({ toolCallId: id, toolCallName: 'f' })
  test.each([
    ['changes the role', [a, text({ role: 'user', delta: 'x' })], ['START a', 'CONTENT a x']],
    ['changes the name', [a, text({ name: 'n', delta: 'x' })], ['START a', 'CONTENT a x']],
    [
      'changes the parentMessageId',
      [call('c'), tool({ parentMessageId: 'm', delta: 'x' })],
      ['START c', 'ARGS c x'],
    ],
    ['has no messageId', [text({ delta: 'x' })], []],
    [
      'has no messageId',
      [text({ messageId: 'a', ...inS }), text({ messageId: 'b', ...inT }), text({ delta: 'x' })],
      ['START a s', 'START b t'],
    ],
    [
      'has no messageId',
      [a, { type: 'CUSTOM', name: 'x', value: 1 }, text({ delta: 'x' })],
      ['START a', 'END a', 'CUSTOM', 'START a', 'CONTENT a x'],
    ],
    [
      'has no toolCallName',
      [call('c'), call('d'), tool({ toolCallId: 'c', delta: 'x' })],
      ['START c', 'END c', 'START d', 'END d', 'START c', 'ARGS c x'],
    ],
    [
      'has no toolCallName',
      [{ ...call('c'), type: 'TOOL_CALL_START' }, tool({ toolCallId: 'c', delta: 'x' })],
      ['START c', 'ARGS c x'],
    ],
    ['was not open', [a, { type: 'TEXT_MESSAGE_END', messageId: 'a' }], ['START a', 'END a', 'END a']],
  ])('%s (%#)', (fault, stream, kept) => {
    expect(() => expand(stream)).toThrow(breach(fault))
    expect(expand(stream, false)).toEqual(kept)
  })
})
