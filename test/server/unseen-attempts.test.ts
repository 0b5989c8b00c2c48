// An approval may have run, and then comes another from someone who was never warned of that.
import { ChatClient, serverTransport } from '@holdpoint/client'
import { inboxOf } from '@holdpoint/client/internal'
import {
  runEvents,
  approvalInterrupt,
  sseResponse,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { remoteAgent } from '@holdpoint/server'
import { expect, onTestFinished, test } from 'vitest'
import { eventually } from './support/api.ts'
import { company, no, wireAgent, yes } from './support/company.ts'
import { newSqlite, started } from './support/harness.ts'

/** The agent pays on each resume, and its stream ends before it has said so. */
async function withSilentPayer(options?) {
  const asker = wireAgent()
  const payments = []
  async function* agent(input, context) {
    if (!input.resume) return yield* asker(input, context)
    yield started(input)
    if (input.resume[0].payload.approved) payments.push(input.runId)
  }
  const server = company(await newSqlite(), { agent, ...options })
  const [card] = await server.ask('500')
  const hasWarnings = (count) =>
    eventually(async () => {
      const { status, interrupts } = await server.as('mia').status()
      expect([status, interrupts[0].unconfirmed?.length]).toEqual(['error', count])
    })
  return { server, card, payments, hasWarnings }
}

async function inboxEntry(home) {
  const source = { home, listed: (await home.threads.inbox()).items, async refresh() {} }
  return inboxOf(home.threads).entries(source)[0].interrupt
}

test("the inbox's own repeat of an answer whose reply was lost does not pay twice", async () => {
  const { server, payments, hasWarnings } = await withSilentPayer()
  let posts = 0
  async function fetch(url, init) {
    const response = await server.fetch(new Request(url, init))
    if (init.method !== 'POST' || posts++ > 0) return response
    await hasWarnings(1)
    throw new TypeError('Failed to fetch')
  }
  const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'max' }, fetch })
  const home = new ChatClient({ threadId: 'other', transport })
  onTestFinished(() => home.dispose())
  await (await inboxEntry(home)).approve()
  expect([posts, payments.length]).toEqual([2, 1])
})

test('an inbox list from before the attempt cannot approve, and a new one can, once for each warning', async () => {
  const { server, card, payments, hasWarnings } = await withSilentPayer()
  const listed = () => inboxEntry(server.chat({ threadId: 'other' }, 'max'))
  const unwarned = await listed()
  await server.vote('mia', card)
  await hasWarnings(1)
  expect((await unwarned.approve()).error?.code).toBe('already-answered')
  expect(payments).toHaveLength(1)

  const [warned, alsoWarned] = [await listed(), await listed()]
  await warned.approve()
  await hasWarnings(2)
  await alsoWarned.approve()
  expect(payments).toHaveLength(2)
})

test('nor can such a list stage an approval', async () => {
  const { server, card, payments, hasWarnings } = await withSilentPayer()
  const home = server.chat({ threadId: 'other', autoSubmit: false }, 'max')
  const unwarned = await inboxEntry(home)
  await server.vote('mia', card)
  await hasWarnings(1)
  expect((await unwarned.approve()).error?.code).toBe('invalid-answer')
  const warned = await inboxEntry(home)
  expect([await warned.approve(), payments.length]).toEqual([{ ok: true }, 1])
})

test.each([
  ['a resume', {}],
  ['a single answer', { remember: true }],
])('%s from a chat that has not heard of the attempt is refused, and shows the warning', async (_, how) => {
  const { server, card, payments, hasWarnings } = await withSilentPayer({
    approvalRule: () => ({ canRemember: true }),
  })
  const max = server.chat({}, 'max')
  await max.connect()
  max.disconnect()
  await server.vote('mia', card)
  await hasWarnings(1)
  const { error } = await max.interrupts.approve(card.key, how)
  expect([payments.length, error.code]).toEqual([1, 'already-answered'])
  await eventually(() =>
    expect(max.getSnapshot().interrupts).toMatchObject([
      { status: 'failed', error: { code: 'outcome-unknown' } },
    ]),
  )
  await max.interrupts.approve(card.key, how)
  expect(payments).toHaveLength(2)
})

test('a no needs no warning, and a caller who does not say what was shown is taken at their word', async () => {
  const { server, card, payments, hasWarnings } = await withSilentPayer()
  await server.vote('mia', card)
  await hasWarnings(1)
  expect(await server.vote('mia', card, undefined, { unconfirmed: 0 })).toBe('already-answered')
  expect(await server.vote('mia', card, undefined, { unconfirmed: '1' })).toBe('bad-request')
  expect(await server.vote('mia', card)).toBe('ok')
  await hasWarnings(2)
  expect(await server.vote('mia', card, no, { unconfirmed: 0 })).toBe('ok')
  expect(payments).toHaveLength(2)
})

const paid = (runId, result) =>
  sseResponse(runEvents({ runId }, { ...toolResultEvent('c', 'ok'), ...result }))
const nested = (depth) => (depth > 0 ? { inner: nested(depth - 1) } : {})

test.each([
  ['a result that is too large', (runId) => paid(runId, { content: 'x'.repeat(17 * 2 ** 20) }), 'eventBytes'],
  ['a result that nests too deep', (runId) => paid(runId, { metadata: nested(300) }), 'depth'],
  ['a 500', () => new Response('KeyError: receipt', { status: 500 }), 'KeyError: receipt'],
])('an agent that pays and then sends %s leaves the outcome unknown', async (_what, reply, words) => {
  let payments = 0
  async function fetch(_url, { body = '{}' }) {
    const { runId, resume } = JSON.parse(body)
    if (resume && ++payments) return reply(runId)
    const interrupts = [approvalInterrupt('c')]
    return sseResponse(runEvents({ runId, interrupts }, toolCallEvents('c', 'wire', { amount: 500 })))
  }
  const agent = remoteAgent({ url: 'http://127.0.0.1/agent', fetch })
  const server = company(await newSqlite(), { agent, onError() {} })
  const [card] = await server.ask('500')
  await server.vote('mia', card)
  await eventually(async () =>
    expect(await server.cards()).toMatchObject([
      {
        error: { code: 'outcome-unknown', message: expect.stringContaining(words) },
        unconfirmed: [{ by: 'mia' }],
      },
    ]),
  )
  expect([await server.vote('max', card, yes, { unconfirmed: 0 }), payments]).toEqual(['already-answered', 1])
})
