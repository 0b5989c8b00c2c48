// Numbers keep the agent's own digits on their way through the thread server.
import { inboxOf, shownArguments, writeJson } from '@holdpoint/client/internal'
import { approvalInterrupt, runEvents, sseResponse, textEvents } from '@holdpoint/client/testing'
import { remoteAgent } from '@holdpoint/server'
import { expect, test } from 'vitest'
import { newSqlite, serve } from './support/harness.ts'

const payment = '{"account":1790000000000000123,"fee":1.50,"amount":25}'
const edited = payment.replace(':25}', ':20}')
const cardOf = (chat) => chat.getSnapshot().interrupts[0]
const lower = (card) => ({ editedArgs: { ...card.input, amount: 20 } })

const pause = (runId) =>
  runEvents(
    { runId, interrupts: [approvalInterrupt('c', { canEdit: true })] },
    { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'pay', delta: payment },
  )

async function asked(options?) {
  const bodies: string[] = []
  async function fetch(_url, { body }) {
    const { runId } = JSON.parse(body)
    return sseResponse(bodies.push(body) > 1 ? runEvents({ runId }, textEvents('m', 'Done.')) : pause(runId))
  }
  const server = serve(await newSqlite(), remoteAgent({ url: 'http://127.0.0.1/agent', fetch }), options)
  const chat = server.chat()
  await chat.sendMessage('Pay')
  return { server, chat, card: cardOf(chat), bodies }
}

test('an edit reaches a remote agent with them', async () => {
  const { chat, card, bodies } = await asked()
  expect(await chat.interrupts.approve(card.key, lower(card))).toEqual({ ok: true })
  expect(bodies[1]).toContain(`"editedArgs":${edited}`)
  expect(writeJson(shownArguments(chat.getSnapshot().decisions[0]))).toBe(edited)
})

test('so does an edit from the inbox', async () => {
  const { server, bodies } = await asked()
  const home = server.chat({ threadId: 'other' })
  const source = { home, listed: (await home.threads.inbox()).items, async refresh() {} }
  const [{ interrupt }] = inboxOf(home.threads).entries(source)
  expect(await interrupt.approve(lower(interrupt))).toEqual({ ok: true })
  expect(bodies[1]).toContain(`"editedArgs":${edited}`)
})

test('the rule, and the second person who must approve an edit, see them too', async () => {
  const ruled = []
  const approvalRule = ({ interrupt }) => (ruled.push(interrupt.inputText), { required: 2 })
  const { server, chat, card, bodies } = await asked({ authorize: () => true, approvalRule })
  expect(await chat.interrupts.approve(card.key, lower(card))).toEqual({ ok: true })
  const max = server.chat({}, 'max')
  await max.connect()
  expect([ruled, writeJson(shownArguments(cardOf(max)))]).toEqual([[payment, edited], edited])
  expect(await max.interrupts.approve(card.key)).toEqual({ ok: true })
  expect(bodies[1]).toContain(`"editedArgs":${edited}`)
})

test.each([
  ['as it was proposed', 25, payment],
  ['with another change', 20, edited],
])(
  'a number that one edit drops and the next puts back %s is shown and sent with them',
  async (_how, amount, text) => {
    const { server, chat, card, bodies } = await asked({
      authorize: () => true,
      approvalRule: () => ({ required: 2 }),
    })
    await chat.interrupts.approve(card.key, { editedArgs: { account: 5, fee: 2, amount: 25 } })
    const max = server.chat({}, 'max')
    await max.connect()
    expect(cardOf(max).proposedInputText).toBe(payment)
    await max.interrupts.approve(card.key, { editedArgs: { ...card.input, amount } })
    await chat.connect()
    expect([cardOf(chat).inputText, writeJson(shownArguments(cardOf(chat)))]).toEqual([text, text])
    expect(await chat.interrupts.approve(card.key)).toEqual({ ok: true })
    expect(bodies[1].match(/"editedArgs":({.*?})/)?.[1] ?? payment).toBe(text)
  },
)

test('the record of a card that was deleted during a vote on an edit has them', async () => {
  const { server, chat, card } = await asked({
    retainDecisions: true,
    authorize: () => true,
    approvalRule: () => ({ required: 2 }),
  })
  await chat.interrupts.approve(card.key, lower(card))
  await chat.threads.delete('t')
  expect((await server.decisions()).items).toMatchObject([{ interrupt: { inputText: payment } }])
})

test('an agent in the same process would get a rounded number, so the edit is refused', async () => {
  const server = serve(await newSqlite(), async function* ({ runId }) {
    yield* pause(runId)
  })
  const chat = server.chat()
  await chat.sendMessage('Pay')
  const { key, input } = cardOf(chat)
  const answer = { status: 'resolved', payload: { approved: true, ...lower({ input }) } }
  const results = [
    await chat.interrupts.approve(key, lower({ input })),
    await server.answer({ threadId: 't', key, user: { userId: 'ann' }, answer }),
  ]
  for (const { error } of results) expect(error.message).toContain('editedArgs.account has too many digits')
})
