// Stop, when the run that the person sees is not the one that the server has.
import { ChatClient, serverTransport } from '@holdpoint/client'
import { AgentUnavailableError } from '@holdpoint/server'
import { expect, onTestFinished, test } from 'vitest'
import { payingServer } from '../react/paying-server.ts'
import { gate } from '../support/gate.ts'
import { eventually, refusalOf, userMessage } from './support/api.ts'
import {
  agentSaying,
  finished,
  newSqlite,
  onBothStores,
  refundAgent,
  serve,
  started,
} from './support/harness.ts'

const sleeping = (input, ms) => ({
  ...finished(input),
  metadata: { holdpoint: { wakesAt: new Date(Date.now() + ms).toISOString() } },
})

onBothStores('a cancel', (newDb) => {
  test.each(['runs', 'sleeps'])(
    'follows a run through its wake-ups to the one that %s now',
    async (state) => {
      let runs = 0
      const server = serve(
        await newDb(),
        async function* (input, { signal }) {
          yield started(input)
          if (++runs < 3) yield sleeping(input, 0)
          else if (state === 'sleeps') yield sleeping(input, 3_600_000)
          else await new Promise((resolve) => signal.addEventListener('abort', resolve))
        },
        { limits: { leaseMs: 400 } },
      )
      await server.say('Pay', { runId: 'first' })
      await eventually(async () =>
        expect([runs, (await server.status()).status === 'waiting']).toEqual([3, state === 'sleeps']),
      )
      expect((await server.call('POST', '/runs/first/cancel')).status).toBe(202)
      expect((await server.history()).at(-1).outcome).toEqual({ type: 'cancelled' })
      const { status, wakesAt } = await server.status()
      expect([status, wakesAt, runs]).toEqual(['ready', undefined, 3])
    },
  )

  test('ends the sleep of a run that fell asleep as the cancel came', async () => {
    const asleep = gate()
    const server = serve(await newDb(), async function* (input, { signal }) {
      yield sleeping(input, 3_600_000)
      asleep.open()
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
    })
    await server.post({ runId: 'r' }, { prefer: 'respond-async' })
    await asleep.opened
    await server.call('POST', '/runs/r/cancel')
    expect((await server.status()).status).toBe('ready')
  })

  test('that overtakes its request shows no error, and the request never runs', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const onTheWay = []
    const fetch = (url, { signal, ...init }) => {
      if (!url.endsWith('/runs') || onTheWay.length > 0)
        return server.fetch(new Request(url, { ...init, signal }))
      onTheWay.push(new Request(url, init))
      return new Promise(() => {})
    }
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'ann' }, fetch })
    const chat = new ChatClient({ threadId: 't', transport })
    onTestFinished(() => chat.dispose())
    void chat.sendMessage('Refund')
    await eventually(() => expect(onTheWay).toHaveLength(1))

    expect(await chat.stop()).toEqual({ ok: true })
    expect(await refusalOf(server.fetch(onTheWay[0]))).toMatchObject({
      status: 409,
      message: expect.stringContaining('cancelled'),
    })
    expect([agent.inputs, (await server.get('/threads')).items]).toEqual([[], []])
    expect(await chat.sendMessage('Refund after all')).toEqual({ ok: true })
  })
})

test("a cancel of a request in transit cannot take a run's id in someone else's thread", async () => {
  const server = serve(await newSqlite(), agentSaying())
  await server.say('Mine')
  const early = await server.as('bob').call('POST', '/runs/next/cancel', { threadId: 't', inTransit: true })
  expect(early.status).toBe(403)
  expect((await server.post({ runId: 'next', messages: [userMessage('Again')] })).status).toBe(200)
})

test('a transport has nothing to stop in a run that the server does not have', async () => {
  const server = serve(await newSqlite(), agentSaying())
  const fetch = (url, init) => server.fetch(new Request(url, init))
  const cancelAt = (baseUrl, own) =>
    serverTransport({ baseUrl, headers: { 'x-user': 'ann' }, fetch: own }).cancel({
      threadId: 't',
      runId: 'r',
    })
  await expect(cancelAt('http://127.0.0.1', fetch)).resolves.toBeUndefined()
  await expect(cancelAt('/wrong', () => new Response('', { status: 404 }))).rejects.toMatchObject({
    status: 404,
  })
})

test('an answer that is stopped before the agent has accepted it is not recorded as accepted', async () => {
  const called = gate()
  const asker = refundAgent()
  const server = serve(await newSqlite(), async function* (input, context) {
    if (!input.resume) return yield* asker(input, context)
    called.open()
    await new Promise((resolve) => context.signal.addEventListener('abort', resolve))
  })
  const chat = server.chat()
  await chat.connect()
  await chat.sendMessage('Refund')
  void chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)
  await called.opened
  expect(await chat.stop()).toEqual({ ok: true })
  const warned = [{ status: 'failed', error: { code: 'outcome-unknown' } }]
  expect([(await server.status()).interrupts, (await server.decisions()).items]).toMatchObject([warned, []])
  await eventually(() =>
    expect(chat.getSnapshot()).toMatchObject({ interrupts: warned, runs: { length: 2 } }),
  )
})

test('a pause that a stopped run ends on is not approved by a rule, and waits for a person', async () => {
  const [asked, decided] = [gate(), gate()]
  async function approvalRule() {
    asked.open()
    await decided.opened
    return { answer: { status: 'resolved', payload: { approved: true } } }
  }
  const agent = refundAgent()
  const server = serve(await newSqlite(), agent, { approvalRule })
  await server.post({ runId: 'r', messages: [userMessage('Refund')] }, { prefer: 'respond-async' })
  await asked.opened
  const stopped = server.call('POST', '/runs/r/cancel')
  await eventually(() => expect(agent.contexts[0].signal.aborted).toBe(true))
  decided.open()
  await stopped
  expect([agent.refunds, (await server.status()).interrupts]).toMatchObject([[], [{ status: 'pending' }]])
})

/** A rule has answered, and the person stops while the agent is out of reach. */
async function stoppedWithRuleAnswerUnsent(approved) {
  const approvalRule = () => ({ answer: { status: 'resolved', payload: { approved } } })
  const agent = refundAgent()
  let isDown = true
  async function* unreachable(input, context) {
    if (input.resume && isDown) throw new AgentUnavailableError('not-started')
    yield* agent(input, context)
  }
  const server = serve(await newSqlite(), unreachable, { approvalRule })
  await server.say('Refund', { runId: 'r' })
  await eventually(() => expect(server.errors).toHaveLength(1))
  const chat = server.chat()
  await chat.connect()
  expect(await chat.stop()).toEqual({ ok: true })
  isDown = false
  return { agent, chat }
}

test("a rule's approval that has not reached the agent goes to a person at a stop", async () => {
  const { agent, chat } = await stoppedWithRuleAnswerUnsent(true)
  await eventually(() => expect(chat.getSnapshot().interrupts).toMatchObject([{ status: 'pending' }]))
  expect(agent.refunds).toEqual([])
  await chat.interrupts.approveAll()
  await eventually(() => expect(agent.refunds).toEqual(['c1']))
})

test("the agent does not go on from a rule's no after a stop, and takes the next message", async () => {
  const { agent, chat } = await stoppedWithRuleAnswerUnsent(false)
  await eventually(() => expect(chat.getSnapshot().decisions).toMatchObject([{ dismissed: {} }]))
  expect([chat.getSnapshot().status, agent.contexts.length]).toEqual(['ready', 1])
  expect(await chat.sendMessage('Refund')).toEqual({ ok: true })
})

test("a stop also takes back a rule's approval that waits beside a person's card", async () => {
  const approvalRule = ({ interrupt }) =>
    interrupt.id === 'a' ? { answer: { status: 'resolved', payload: { approved: true } } } : undefined
  const { server } = payingServer({ approvalRule })
  const chat = server.chat()
  await chat.connect()
  await chat.sendMessage('a b')
  await chat.stop()
  await eventually(() =>
    expect(chat.getSnapshot().interrupts).toMatchObject([{ status: 'pending' }, { status: 'pending' }]),
  )
})
