import { langGraph } from '@holdpoint/client/dialects'
import { describe, expect, test } from 'vitest'
import { origin } from './servers/langgraph.ts'
import { ada, bob, done, testApprovals, testRoundedBeforeAsking } from './support/approvals.ts'
import { calls, cards, expectDone, ok, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

const at = (path) => ({ url: `${origin}/${path}`, dialects: [langGraph()] })
const can = { edit: true, reason: true, batch: true }

describe('interrupt()', () => testApprovals(at('approval'), can))
describe('interrupt(), with the outcome too', () => testApprovals(at('approval?outcome'), can))
describe('interrupt(), with no ids', () => testApprovals(at('approval?no-ids'), { ...can, mixed: false }))
// A graph's state holds its messages, so the resume takes the rounded number back.
testRoundedBeforeAsking(at('approval'), [
  { code: 'rounded-number', message: expect.stringContaining('tool_calls.0.args.account') },
])

test('with no ids, different answers in parallel are refused, and can be changed', async () => {
  const chat = openChat(at('approval?no-ids'))
  await chat.sendMessage('Do ada and bob')
  const [first, second] = cards(chat)
  await chat.interrupts.approve(first.key)
  const { error } = await chat.interrupts.reject(second.key)
  expect(error).toMatchObject({
    code: 'invalid-answer',
    message: expect.stringContaining('emitInterruptOutcome'),
  })
  expect(chat.sent).toHaveLength(1)
  expect(await chat.interrupts.approve(second.key)).toEqual(ok)
  expect(world.outbox.toSorted()).toEqual([ada, bob])
})

test.for([
  ['question', 'Lunch'],
  ['question', false],
  ['question?no-ids', '42'],
])('%s gets the answer %j as it was given', async ([path, answer]) => {
  const chat = openChat(at(path))
  await chat.sendMessage('Do ada')
  expect(cards(chat)).toMatchObject([{ kind: 'input', message: 'Which subject?' }])
  expect(await chat.interrupts.respond(cards(chat)[0].key, answer)).toEqual(ok)
  expect(calls(chat)).toMatchObject([{ output: { heard: answer } }])
  await expectDone(chat, 'Do ada', done)
})

test('with no dialect, the default pause names the one that it needs', async () => {
  const chat = openChat({ url: `${origin}/approval` })
  await chat.sendMessage('Do ada and bob')
  expect(chat.heard.splice(0)).toEqual([
    { code: 'missing-dialect', message: expect.stringContaining('langGraph') },
    { code: 'unanswered-call', message: expect.stringContaining('send_email') },
    { code: 'unanswered-call', message: expect.stringContaining('send_email') },
  ])
})

test('a node that fails after the approved one leaves the outcome unknown, whatever is answered later', async () => {
  const chat = openChat(at('failsLater'))
  await chat.sendMessage('Go')
  const [{ key }] = cards(chat)
  await chat.interrupts.approve(key)
  expect(world.outbox).toEqual([ada])
  expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
  await chat.interrupts.reject(key)
  const { interrupts, decisions } = chat.getSnapshot()
  expect([...interrupts, ...decisions]).toMatchObject([
    { unconfirmed: expect.arrayContaining([expect.objectContaining({ payload: true })]) },
  ])
})
