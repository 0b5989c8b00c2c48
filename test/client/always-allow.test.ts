// "Always allow" with no thread server.
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { cardsOf, clientWithReplies, paused, started } from './helpers.ts'

/** The message is a tool's name and an amount. */
function agent({ runId, resume, messages }) {
  if (resume) return runEvents({ runId }, textEvents(`${runId}-reply`, 'Done.'))
  const [toolName, amount] = messages.at(-1).content.split(' ')
  return [
    started(runId),
    ...toolCallEvents(runId, toolName, { amount: Number(amount) }),
    paused(runId, approvalInterrupt(runId)),
  ]
}
const client = (options = {}) =>
  clientWithReplies(Array(20).fill(agent), { canRemember: ({ input }) => input.amount < 100, ...options })

async function allowed(options = {}) {
  const made = client(options)
  await made.chat.sendMessage('pay 1')
  expect(await made.chat.interrupts.approve(cardsOf(made.chat)[0].key, { remember: true })).toEqual({
    ok: true,
  })
  return made
}

test('an allowed tool runs with no question and is on record as such, until it is taken back', async () => {
  const { chat } = await allowed()
  const cardsSeen = []
  chat.subscribe(({ interrupts }) => cardsSeen.push(...interrupts.filter(({ answer }) => !answer)))
  expect(await chat.sendMessage('pay 2')).toEqual({ ok: true })
  expect([cardsSeen, chat.getSnapshot().remembered]).toEqual([[], ['pay']])
  expect(chat.getSnapshot().decisions.map(({ answer }) => answer.via)).toEqual([undefined, 'remembered'])
  expect(await chat.interrupts.forget('pay')).toEqual({ ok: true })
  await chat.sendMessage('pay 3')
  expect(chat.getSnapshot()).toMatchObject({
    remembered: [],
    interrupts: [{ status: 'pending', canRemember: true }],
  })
})

test.each(['pay 100', 'refund 1'])('it does not cover "%s"', async (text) => {
  const { chat } = await allowed()
  await chat.sendMessage(text)
  expect(cardsOf(chat)).toMatchObject([{ status: 'pending' }])
})

test.each([undefined, () => false])(
  'where canRemember is %s, it is refused and nothing is sent',
  async (canRemember) => {
    const { chat, requests } = client({ canRemember })
    await chat.sendMessage('pay 1')
    expect((await chat.interrupts.approve(cardsOf(chat)[0].key, { remember: true })).error.code).toBe(
      'invalid-answer',
    )
    expect([requests.length, chat.getSnapshot().remembered]).toEqual([1, []])
  },
)

test("the app's policy goes first", async () => {
  const { chat, requests } = await allowed({
    policy: ({ input }) => (input.amount === 13 ? { status: 'cancelled' } : undefined),
  })
  await chat.sendMessage('pay 13')
  expect(requests.at(-1).resume).toMatchObject([{ status: 'cancelled' }])
})

test('with autoSubmit off, its answer is shown until it is submitted', async () => {
  const { chat } = await allowed({ autoSubmit: false })
  await chat.interrupts.submit()
  await chat.sendMessage('pay 2')
  expect(chat.getSnapshot()).toMatchObject({ status: 'waiting', interrupts: [{ status: 'staged' }] })
})

test('it survives a reload with storage, in its own thread only', async () => {
  const storage = memoryStorage()
  ;(await allowed({ storage })).chat.dispose()
  const [same, other] = [client({ storage }), client({ storage, threadId: 'other' })]
  for (const { chat } of [same, other]) await chat.sendMessage('pay 2')
  expect([same.requests.length, other.requests.length]).toEqual([2, 1])
})

test('no file grants it: neither an export nor one that claims to be this device', async () => {
  const exported = (await allowed()).chat.exportHistory()
  expect(exported.filter(({ name }) => name === 'holdpoint.remembered')).toEqual([])
  const claim = {
    type: 'CUSTOM',
    name: 'holdpoint.remembered',
    value: { kind: 'remembered', toolNames: ['pay'], own: true },
  }
  const { chat } = client()
  expect(await chat.replay([...exported, claim])).toEqual({ ok: true })
  await chat.sendMessage('refund 1')
  await chat.interrupts.approve(cardsOf(chat)[0].key, { remember: true })
  await chat.sendMessage('pay 2')
  expect(chat.getSnapshot()).toMatchObject({ remembered: ['refund'], interrupts: [{ status: 'pending' }] })
})
