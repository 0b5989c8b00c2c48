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
  paused,
  received,
  reopened,
  started,
  threadOf,
} from './helpers.ts'

const ask = (id) => ({ id, reason: 'confirmation' })
const pause = (runId, ...ids) => [started(runId), paused(runId, ...ids.map(ask))]
const child = (runId, parentRunId) => started(runId, { parentRunId })
const yes = (interruptId, payload = true) => ({ interruptId, status: 'resolved', payload })
const resuming = (runId, resume, extra = {}) =>
  started(runId, { input: { threadId: 'thread', runId, messages: [], resume }, ...extra })
const error = (code?) => ({ type: 'RUN_ERROR', message: 'No', code })
const callPause = runEvents(
  { runId: 'A', interrupts: [approvalInterrupt('c', { id: 'a' })] },
  toolCallEvents('c', 'pay'),
)

const describeCard = ({ key, status, settledBy, error: fault }) =>
  [key, status, settledBy?.rule, settledBy?.runId, fault?.code].filter(Boolean).join(' ')

const cases = {
  'a result': [[callPause, started('B'), toolResultEvent('c', 1)], ['A/a superseded result B']],
  'a result from the paused run itself': [
    [started('A'), toolCallEvents('c', 'pay'), toolResultEvent('c', 1), callPause.at(-1)],
    ['A/a pending'],
  ],
  'a result that came before the pause did': [
    [callPause.slice(0, -1), started('B'), toolResultEvent('c', 1), callPause.at(-1)],
    ['A/a superseded result B'],
  ],
  'a result in an echoed input': [
    [
      callPause,
      runEvents({ runId: 'B', messages: [{ id: 't', role: 'tool', toolCallId: 'c', content: 'yes' }] }),
    ],
    ['A/a pending'],
  ],
  'reasoning in a child': [
    [pause('A', 'a'), child('B', 'A'), { type: 'REASONING_MESSAGE_CHUNK', messageId: 'r', delta: 'Hm' }],
    ['A/a superseded lineage B'],
  ],
  "the user's own words in a child": [
    [
      pause('A', 'a'),
      child('B', 'A'),
      { type: 'TEXT_MESSAGE_CHUNK', messageId: 'u', role: 'user', delta: 'Yes' },
    ],
    ['A/a submitting'],
  ],
  'a grandchild, while the child has shown nothing': [
    [pause('A', 'a'), child('B', 'A'), child('C', 'B'), finished('C')],
    ['A/a superseded lineage C'],
  ],
  'a grandchild that failed': [
    [pause('A', 'a'), child('B', 'A'), child('C', 'B'), error()],
    ['A/a superseded lineage C'],
  ],
  'a failure whose link comes late': [
    [pause('A', 'a'), started('B'), error(), child('B', 'A')],
    ['A/a superseded lineage B'],
  ],
  'a chain whose links all come late': [
    [pause('A', 'a'), finished('C'), child('C', 'B'), child('B', 'A')],
    ['A/a superseded lineage C'],
  ],
  'a refusal, then a child of the refused run': [
    [pause('A', 'a'), resuming('B', [yes('a')]), error(), child('C', 'B'), finished('C')],
    ['A/a resolved continuation C'],
  ],
  'a refusal, then an answer that is not on record': [
    [pause('A', 'a'), resuming('B', [yes('a')]), error(), child('C', 'A'), finished('C')],
    ['A/a superseded lineage C'],
  ],
  'a refusal, then a failure with no answer': [
    [pause('A', 'a'), resuming('B', [yes('a')]), error(), child('C', 'A'), error()],
    ['A/a failed run-failed'],
  ],
  'a refusal, while another answer is under way': [
    [pause('A', 'a'), resuming('B', [yes('a')]), resuming('C', [yes('a')]), error()],
    ['A/a submitting'],
  ],
  'a crash, then a refusal': [
    [
      pause('A', 'a'),
      resuming('B', [yes('a')]),
      error('outcome-unknown'),
      resuming('C', [yes('a')]),
      error(),
    ],
    ['A/a failed outcome-unknown'],
  ],
  'a cancellation that is under way': [
    [pause('A', 'a'), resuming('B', [{ interruptId: 'a', status: 'cancelled' }])],
    ['A/a submitting'],
  ],
  'a refused answer, then a refused cancellation': [
    [
      pause('A', 'a'),
      resuming('B', [yes('a')]),
      error(),
      resuming('C', [{ interruptId: 'a', status: 'cancelled' }]),
      error(),
    ],
    ['A/a cancelled continuation C'],
  ],
  'a child whose resume leaves one out': [
    [pause('A', 'a', 'b'), resuming('B', [yes('a')], { parentRunId: 'A' }), finished('B')],
    ['A/a resolved continuation B', 'A/b superseded lineage B'],
  ],
  'a resume, for the latest of two occurrences': [
    [pause('A', 'a'), pause('B', 'a'), resuming('C', [yes('a')]), finished('C')],
    ['A/a superseded raised-again B', 'B/a resolved continuation C'],
  ],
  'a resume whose parent is the older of two occurrences': [
    [pause('A', 'a'), pause('B', 'a'), resuming('C', [yes('a')], { parentRunId: 'A' }), finished('C')],
    ['A/a superseded raised-again B', 'B/a resolved continuation C'],
  ],
  'a resume whose parent asked about another call than the latest occurrence': [
    [
      callPause,
      runEvents(
        { runId: 'B', interrupts: [approvalInterrupt('d', { id: 'a' })] },
        toolCallEvents('d', 'pay'),
      ),
      resuming('C', [yes('a')], { parentRunId: 'A' }),
      finished('C'),
    ],
    ['B/a pending', 'A/a superseded raised-again B'],
  ],
  'a resume and its link, before a parent that an older link had named': [
    [finished('B'), resuming('B', [yes('a')], { parentRunId: 'A' }), pause('A', 'a')],
    ['A/a resolved continuation B'],
  ],
  'two resumes before the pause that they answer': [
    [resuming('B', [yes('a')]), finished('B'), resuming('C', [yes('a')]), error(), paused('A', ask('a'))],
    ['A/a resolved continuation B'],
  ],
  'a late start whose resume names what its own run raised': [
    [paused('B', ask('a')), resuming('B', [yes('a')])],
    ['B/a pending'],
  ],
  'the same id from a run that was over before it was heard of': [
    [pause('X', 'a'), child('B', 'A'), finished('B'), paused('A', ask('a'))],
    ['X/a pending', 'A/a superseded lineage B'],
  ],
  'a result, then the late start of its run with the answer': [
    [callPause, started('B'), toolResultEvent('c', 1), resuming('B', [yes('a')]), finished('B')],
    ['A/a resolved result B'],
  ],
  'an answer after the fact': [
    [callPause, started('B'), toolResultEvent('c', 1), finished('B'), resuming('C', [yes('a')]), error()],
    ['A/a superseded result B'],
  ],
  'a resume whose parent did not raise that id': [
    [pause('A', 'a'), pause('X', 'x'), resuming('C', [yes('a')], { parentRunId: 'X' }), finished('C')],
    ['A/a resolved continuation C', 'X/x superseded lineage C'],
  ],
  'a resume before the end of the run that it answers': [
    [started('A'), resuming('B', [yes('a')]), finished('B'), paused('A', ask('a'))],
    ['A/a resolved continuation B'],
  ],
  'a resume before anything of the run that it answers': [
    [resuming('B', [yes('a')]), finished('B'), paused('A', ask('a'))],
    ['A/a resolved continuation B'],
  ],
  'a resume and its link, before the whole run that it answers': [
    [resuming('B', [yes('a')], { parentRunId: 'A' }), finished('B'), pause('A', 'a')],
    ['A/a resolved continuation B'],
  ],
  'a resume of an id that only a later run raises': [
    [resuming('B', [yes('a')]), finished('B'), pause('C', 'a')],
    ['C/a pending'],
  ],
  'a resume of an id that only its own run raises': [
    [resuming('B', [yes('a')]), paused('B', ask('a'))],
    ['B/a pending'],
  ],
  'an early resume, which answers one occurrence only': [
    [resuming('B', [yes('a')]), finished('B'), paused('A', ask('a')), paused('C', ask('a'))],
    ['C/a pending', 'A/a resolved continuation B'],
  ],
  'a link that a repeated start brings': [
    [pause('A', 'a'), started('B'), textEvents('m', 'Done'), child('B', 'A'), finished('B')],
    ['A/a superseded lineage B'],
  ],
  'the same id from an earlier run that ends later': [
    [started('A'), started('B'), paused('B', ask('a')), paused('A', ask('a')), resuming('C', [yes('a')])],
    ['B/a submitting', 'A/a superseded raised-again B'],
  ],
  'the same id from a parent that is heard of later': [
    [paused('B', ask('a')), child('B', 'A'), paused('A', ask('a'))],
    ['B/a pending', 'A/a superseded lineage B'],
  ],
  'one of two ids raised again': [
    [pause('A', 'a', 'b'), pause('B', 'a')],
    ['A/b pending', 'B/a pending', 'A/a superseded raised-again B'],
  ],
  'a cycle, in which the other run has shown nothing': [
    [child('A', 'B'), child('B', 'A'), paused('A', ask('a'))],
    ['A/a submitting'],
  ],
  'a cycle, in which the other run succeeds': [
    [child('A', 'B'), child('B', 'A'), paused('A', ask('a')), finished('B')],
    ['A/a superseded lineage B'],
  ],
  'run and interrupt ids that spell the same key': [
    [pause('A/b', 'c'), pause('A', 'b/c')],
    ['A\\/b/c pending', 'A/b/c pending'],
  ],
}

describe.each(Object.entries(cases))('%s', (_, [events, expected]) => {
  const cards = ({ interrupts, decisions }) => [...interrupts, ...decisions].map(describeCard)

  test('read after each event', () => {
    const chat = newClient()
    for (const event of events.flat()) {
      chat.receive(event)
      chat.getSnapshot()
    }
    expect(cards(chat.getSnapshot())).toEqual(expected)
  })

  test('read at the end, and exported', async () => {
    const chat = received(events.flat())
    expect(cards(chat.getSnapshot())).toEqual(expected)
    expect((await reopened(chat)).getSnapshot().decisions).toEqual(chat.getSnapshot().decisions)
  })
})

test('the decision is the answer of the run that went on, not the last one tried', () => {
  const chat = received([
    ...pause('A', 'a'),
    resuming('B', [yes('a', true)]),
    resuming('C', [yes('a', false)]),
    error(),
    finished('B'),
  ])
  expect(chat.getSnapshot().decisions[0].answer).toEqual({ status: 'resolved', payload: true })
  expect(chat.getSnapshot().runs.map(({ parentId }) => parentId)).toEqual([undefined, 'A', 'A'])
})

test('an interrupt with no call is shown after the message that came before it', () => {
  const chat = received([started('A'), ...textEvents('m', 'Sure?'), paused('A', ask('a'))])
  expect(cardsOf(chat)[0].messageId).toBe('m')
})

test('a card keeps its identity when a sibling changes, and when the log is folded again', () => {
  const chat = received([...pause('A', 'a', 'b'), started('X'), ...textEvents('m', 'One')])
  const [, card] = cardsOf(chat)
  chat.receive(started('X'))
  chat.receive(textEvents('other', 'Two')[0])
  expect(cardsOf(chat)[1]).toBe(card)
  chat.receive(resuming('B', [yes('a')], { parentRunId: 'Z' }))
  expect(cardsOf(chat)[1]).toBe(card)
})

test('a reason that is not text is not shown as one', () => {
  const chat = received([
    ...pause('A', 'a'),
    resuming('B', [yes('a', { approved: false, reason: { code: 1 } })]),
    finished('B'),
  ])
  expect(chat.getSnapshot().decisions[0].answer.reason).toBeUndefined()
})

test('a failure with no answer of its own leaves the refused answer on the card', () => {
  const chat = received([...pause('A', 'a'), resuming('B', [yes('a')]), error(), child('C', 'A'), error()])
  expect(cardsOf(chat)[0].answer).toEqual({ status: 'resolved', payload: true })
})

test("a server's echo says who answered, when and why", async () => {
  const note = { interruptId: 'b', by: 'user-7', at: '2026-01-01T00:00:00Z', reason: 'Too much' }
  const resume = [
    yes('a', { approved: false, reason: 'Sent along' }),
    yes('b', { approved: false }),
    yes('c', { approved: true, reason: 'Not a denial' }),
  ]
  const chat = received([
    ...pause('A', 'a', 'b', 'c'),
    resuming('B', resume, { metadata: { holdpoint: { answers: [note] } } }),
    finished('B'),
  ])
  expect(chat.getSnapshot().decisions.map(({ answer: { reason, by, at } }) => [reason, by, at])).toEqual([
    ['Sent along', undefined, undefined],
    ['Too much', 'user-7', note.at],
    [undefined, undefined, undefined],
  ])
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test.each(['slice', 'toReversed'])(
  'a chain of 20,000 links that arrive last overflows nothing (%s)',
  (ordered) => {
    const links = Array.from({ length: 20_000 }, (_, n) => child(`R${n + 1}`, `R${n}`))
    const chat = received([...pause('R0', 'a'), finished('R20000'), ...links[ordered]()])
    expect(cardsOf(chat)).toEqual([])
    expect(labels(chat.getSnapshot().decisions)).toEqual(['a superseded'])
  },
)
