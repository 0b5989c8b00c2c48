// A graph has taken an answer, its run has failed, and the person answers again.
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { AIMessage } from '@langchain/core/messages'
import {
  END,
  interrupt,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import { describe, expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { answer, interruptsOf, textOf, userMessage } from './support/api.ts'
import { newSqlite, serve } from './support/harness.ts'

const State = new StateSchema({ messages: MessagesValue })
const ask = () => interrupt({ reason: 'confirmation' })
const oneStep = (node) => new StateGraph(State).addNode('only', node).addEdge(START, 'only')
const confirmThenPay = (pay) => {
  let approved
  return new StateGraph(State)
    .addNode('ask', () => ((approved = ask()), {}))
    .addNode('pay', pay)
    .addEdge(START, 'ask')
    .addConditionalEdges('ask', () => (approved ? 'pay' : END))
}

/** Runs the graph up to a payment that fails the first time. */
async function afterFailedYes(build, compileOptions = {}) {
  const attempts = []
  const pay = () => {
    if (attempts.push('pay') === 1) throw new Error('The bank hung up.')
    return { messages: [new AIMessage('Paid.')] }
  }
  const graph = build(pay).compile({ checkpointer: new MemorySaver(), ...compileOptions })
  const server = serve(await newSqlite(), langGraphAgent({ graph }))
  const pause = await server.say('Pay')
  expect((await server.resume(pause, true)).at(-1).message).toBe('The bank hung up.')
  return { server, pause, attempts, id: interruptsOf(pause)[0].id }
}

describe.each([
  ['the node that asked', (pay) => oneStep(() => (ask() ? pay() : {})), {}],
  ['a later node', confirmThenPay, {}],
  [
    'the node after a breakpoint',
    (pay) => new StateGraph(State).addNode('pay', pay).addEdge(START, 'pay'),
    { interruptBefore: ['pay'] },
  ],
  ['a subgraph', (pay) => oneStep(confirmThenPay(pay).compile()), {}],
  [
    'a subgraph that is called by hand',
    (pay) => {
      const inner = confirmThenPay(pay).compile()
      return oneStep((state) => inner.invoke(state))
    },
    {},
  ],
])('when %s has failed after a yes,', (_name, build, compileOptions) => {
  test.each([
    ['a no', (id) => answer(id, false)],
    ['a cancellation', (interruptId) => ({ interruptId, status: 'cancelled' })],
  ])('%s stops the work for good, and says so', async (_answer, entryFor) => {
    const { server, attempts, id } = await afterFailedYes(build, compileOptions)
    expect(textOf(await server.run({ resume: [entryFor(id)] }))).toContain('has now been stopped')
    await server.run({})
    expect([attempts.length, (await server.status()).status]).toEqual([1, 'ready'])
  })

  test('the card warns that the yes may have been acted on', async () => {
    const { server } = await afterFailedYes(build, compileOptions)
    expect((await server.status()).interrupts).toMatchObject([
      { error: { code: 'outcome-unknown' }, unconfirmed: [{ payload: true }] },
    ])
  })

  test('a retry after a dismissal runs nothing', async () => {
    const { server, attempts } = await afterFailedYes(build, compileOptions)
    const [{ key }] = (await server.status()).interrupts
    expect((await server.call('POST', '/threads/t/dismiss', { key })).ok).toBe(true)
    await server.run({})
    expect(attempts).toHaveLength(1)
  })

  test('another yes lets it go on', async () => {
    const { server, pause } = await afterFailedYes(build, compileOptions)
    expect(textOf(await server.resume(pause, true))).toBe('Paid.')
  })
})

test('a no stops a node that a Stop cut short after its own question', async () => {
  const paying = gate()
  let attempts = 0
  const graph = oneStep(async () => {
    if (ask() && ++attempts === 1) await new Promise(() => paying.open())
    return {}
  }).compile({ checkpointer: new MemorySaver() })
  const server = serve(await newSqlite(), langGraphAgent({ graph }))
  const [{ id }] = interruptsOf(await server.say('Pay'))
  await server.post({ runId: 'paying', resume: [answer(id, true)] }, { prefer: 'respond-async' })
  await paying.opened
  await server.call('POST', '/runs/paying/cancel')
  await server.post({ resume: [answer(id, false)] }).then((response) => response.text())
  expect(attempts).toBe(1)
})

test('a no that comes with a message starts a new turn', async () => {
  const { server, attempts, id } = await afterFailedYes(confirmThenPay)
  const events = await server.run({ resume: [answer(id, false)], messages: [userMessage('Again')] })
  expect([interruptsOf(events).length, attempts.length]).toEqual([1, 1])
})

test.each([
  ['the same no lets the steps after a no go on', false, 2],
  ['a yes does not pass for having been carried out', true, 1],
])('when a step has failed after a no, %s', async (_name, second, expected) => {
  let releases = 0
  const graph = new StateGraph(State)
    .addNode('ask', () => (ask(), {}))
    .addNode('release', () => (++releases === 1 ? Promise.reject(new Error('Down')) : {}))
    .addEdge(START, 'ask')
    .addEdge('ask', 'release')
    .compile({ checkpointer: new MemorySaver() })
  const server = serve(await newSqlite(), langGraphAgent({ graph }))
  const pause = await server.say('Pay')
  await server.resume(pause, false)
  const said = textOf(await server.resume(pause, second))
  expect([releases, said.includes('stopped')]).toEqual([expected, second])
})
