// What the record says when an app's own agent fails on an answer.
import { ChatError } from '@holdpoint/client'
import { approvalInterrupt } from '@holdpoint/client/testing'
import { remoteAgent } from '@holdpoint/server'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { interrupt, MemorySaver, MessagesValue, START, StateGraph, StateSchema } from '@langchain/langgraph'
import { expect, test } from 'vitest'
import { eventually } from './support/api.ts'
import { finished, newSqlite, refundAgent, serve, started } from './support/harness.ts'

const broken = new Error('The ledger is down.')

async function errorAfter(verb, agent) {
  const server = serve(await newSqlite(), agent)
  const chat = server.chat()
  await chat.sendMessage('Refund')
  await chat.interrupts[verb](chat.getSnapshot().interrupts[0].key)
  await eventually(async () => expect(await server.status()).toMatchObject({ status: 'error' }))
  const elsewhere = server.chat()
  await elsewhere.connect()
  return { ...elsewhere.getSnapshot().interrupts[0].error, reported: server.errors }
}

function answeringWith(onAnswer) {
  const asks = refundAgent()
  return (input, context) => (input.resume ? onAnswer(input) : asks(input, context))
}

async function* throwsAfterStart(input) {
  yield started(input)
  throw broken
}

test.for([
  ['throws after a yes', 'approve', throwsAfterStart, 'outcome-unknown'],
  ['throws before its first event', 'approve', () => Promise.reject(broken), 'outcome-unknown'],
  ['throws after a no', 'reject', throwsAfterStart, 'run-failed'],
])('an agent that %s', async ([, verb, onAnswer, code]) => {
  expect(await errorAfter(verb, answeringWith(onAnswer))).toEqual({
    code,
    message: expect.stringContaining(broken.message),
    reported: [broken],
  })
})

test('an agent that sends RUN_ERROR refuses the answer', async () => {
  const refuses = (input) => [started(input), { type: 'RUN_ERROR', message: 'Too late.' }]
  expect(await errorAfter('approve', answeringWith(refuses))).toMatchObject({ code: 'run-failed' })
})

test('an agent that goes on to a pause that the server cannot take has not refused the answer', async () => {
  const twin = approvalInterrupt('c2')
  const asksTwice = (input) => [started(input), finished(input, [twin, twin])]
  expect(await errorAfter('approve', answeringWith(asksTwice))).toMatchObject({ code: 'outcome-unknown' })
})

test("a dialect that throws on a remote agent's reply leaves the outcome unknown", async () => {
  const fetch = async () =>
    new Response(`data: {"type":"PAID"}\n\n`, { headers: { 'content-type': 'text/event-stream' } })
  const read = () => () => {
    throw new ChatError('protocol', 'Unreadable.')
  }
  const remote = remoteAgent({ url: '/agent', fetch, dialects: [{ name: 'broken', read }] })
  const asks = refundAgent()
  const agent = (input, context) => (input.resume ? remote : asks)(input, context)
  expect(await errorAfter('approve', agent)).toMatchObject({ code: 'outcome-unknown' })
})

test('a graph whose config throws was never given the answer', async () => {
  const graph = new StateGraph(new StateSchema({ messages: MessagesValue }))
    .addNode('ask', () => (interrupt({ reason: 'confirmation' }), {}))
    .addEdge(START, 'ask')
    .compile({ checkpointer: new MemorySaver() })
  function config({ resume }) {
    if (resume) throw broken
    return {}
  }
  expect(await errorAfter('approve', langGraphAgent({ graph, config }))).toMatchObject({ code: 'run-failed' })
})

test('a yes that failed and was then dismissed does not go out with the rest of its pause', async () => {
  let isDown = true
  const agent = refundAgent({
    calls: ['c1', 'c2'],
    beforeRefund: async () => isDown && Promise.reject(broken),
  })
  const chat = serve(await newSqlite(), agent).chat()
  await chat.sendMessage('Refund')
  const [first, second] = chat.getSnapshot().interrupts
  await chat.interrupts.approveAll()
  isDown = false
  await chat.interrupts.dismiss(first.key)
  await chat.interrupts.approve(second.key)
  await eventually(() => expect(chat.getSnapshot().interrupts).toEqual([]))
  expect(agent.refunds).toEqual(['c2'])
})
