import { describe, expect, test } from 'vitest'
import { expected } from './expected.ts'
import { dialectsFor, eventsIn, replayed, runsOf, summaryOf } from './recordings.ts'

describe('runs that are pushed after a history continue it', () => {
  test.each([
    'langgraph/middleware-reject',
    'langgraph-legacy/sequence',
    'ai-sdk/approve',
    'copilotkit/sequence',
  ])('%s', async (name) => {
    const [first, ...later] = runsOf(name)
    const { chat } = await replayed(first.body, { dialects: dialectsFor(name) })
    for (const event of later.flatMap(({ body }) => eventsIn(body))) chat.receive(event)
    expect(summaryOf(chat.getSnapshot())).toEqual(expected[name].history)
  })
})

test('an older run that comes again leaves the open LangGraph card alone', async () => {
  const name = 'langgraph-legacy/sequence'
  const [first, second] = runsOf(name)
  const { chat } = await replayed(first.body + second.body, { dialects: dialectsFor(name) })
  for (const event of eventsIn(first.body)) chat.receive(event)
  await chat.replay(first.body)
  expect(summaryOf(chat.getSnapshot())).toMatchObject({ open: ['bob pending'], over: ['ada'] })
})
