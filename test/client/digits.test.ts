// Numbers keep the agent's own digits.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { shownArguments, writeJson } from '@holdpoint/client/internal'
import { approvalInterrupt, runEvents, sseResponse, textEvents } from '@holdpoint/client/testing'
import { describe, expect, test, vi } from 'vitest'
import { cardsOf, clientWithReplies, finished, started } from './helpers.ts'

async function asked(args: string, { keepsDigits = true, interrupt = {}, ...options } = {}) {
  const bodies: string[] = []
  async function fetch(_url, { body }) {
    const { runId } = JSON.parse(body)
    if (bodies.push(body) > 1) return sseResponse(runEvents({ runId }, textEvents(runId, 'Done.')))
    const interrupts = options.tools ? undefined : [approvalInterrupt('c', { canEdit: true, ...interrupt })]
    const call = { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'pay', delta: args }
    return sseResponse(runEvents({ runId, interrupts }, call))
  }
  const transport = { ...httpTransport({ url: 'http://127.0.0.1/agent', fetch }), keepsDigits }
  const chat = new ChatClient({ transport, ...options })
  await chat.sendMessage('go')
  const [card] = chat.getSnapshot().interrupts
  const edit = (change) => chat.interrupts.approve(card.key, { editedArgs: { ...card.input, ...change } })
  return { chat, card, bodies, edit }
}

const payment = '{"account":1790000000000000123,"fee":1.50,"rate":1.0,"note":"7.0 \\"8.0\\"","amount":25}'
const edited = payment.replace(':25}', ':20}')

test('the card has them, and `input` stays plain', async () => {
  const { card } = await asked(payment)
  expect([writeJson(shownArguments(card)), card.input]).toEqual([payment, JSON.parse(payment)])
  expect((await asked('{"amount":42.5,"id":"1.50"}')).card).not.toHaveProperty('inputText')
})

test('an edit sends them in the resume and in later transcripts, and its record shows them after a replay', async () => {
  const { chat, edit, bodies } = await asked(payment)
  expect(await edit({ amount: 20 })).toEqual({ ok: true })
  expect(bodies[1]).toContain(`"editedArgs":${edited}`)
  await chat.sendMessage('thanks')
  expect(bodies[2]).toContain(`"arguments":${JSON.stringify(edited)}`)
  const copy = new ChatClient()
  await copy.replay(JSON.stringify(chat.exportHistory()))
  expect(writeJson(shownArguments(copy.getSnapshot().decisions[0]))).toBe(edited)
})

test.each([
  [
    'follow a number that moves in a list',
    '{"to":[1790000000000000123,2790000000000000456]}',
    ({ to }) => ({ to: [to[1]] }),
    '{"to":[2790000000000000456]}',
  ],
  [
    'tell apart two that round alike',
    '{"from":1790000000000000123,"to":1790000000000000124,"n":1}',
    () => ({ n: 2 }),
    '{"from":1790000000000000123,"to":1790000000000000124,"n":2}',
  ],
  [
    'are not lent to a number that was typed',
    '{"rate":1.0,"count":2}',
    () => ({ count: 1 }),
    '{"rate":1.0,"count":1}',
  ],
  [
    'hold what JavaScript cannot',
    '{"big":1e999,"zero":-0.0,"n":1}',
    () => ({ n: 2 }),
    '{"big":1e999,"zero":-0.0,"n":2}',
  ],
])('they %s', async (_, args, change, expected) => {
  const { card, edit, bodies } = await asked(args)
  await edit(change(card.input))
  expect(bodies[1]).toContain(`"editedArgs":${expected}`)
})

describe('an edit is refused, with the field, and nothing is sent', () => {
  const rounded = { metadata: { holdpoint: { input: JSON.parse('{"account":2790000000000000456}') } } }
  test.each([
    ['where the way to the agent would round it', payment, { keepsDigits: false }, { amount: 20 }, 'account'],
    ['where the digits never came as text', '{}', { interrupt: rounded }, { amount: 20 }, 'account'],
    [
      'where two that round alike may have moved',
      '{"to":[1790000000000000123,1790000000000000124]}',
      {},
      { to: [179e16] },
      'to.0',
    ],
  ])('%s', async (_, args, options, change, field) => {
    const { edit, bodies } = await asked(args, options)
    expect((await edit(change)).error.message).toContain(`editedArgs.${field} has too many digits`)
    expect(bodies).toHaveLength(1)
  })

  test('but not for 1.50, whose value nothing changes', async () => {
    const { edit } = await asked('{"fee":1.50,"amount":25}', { keepsDigits: false })
    expect(await edit({ amount: 20 })).toEqual({ ok: true })
  })
})

test('a browser tool is not approved to run with another number than its card shows', async () => {
  const execute = vi.fn()
  const { chat, card } = await asked(payment, {
    tools: { pay: { description: 'Pay', needsApproval: true, execute } },
  })
  expect((await chat.interrupts.approve(card.key)).error.code).toBe('invalid-answer')
  expect(await chat.interrupts.reject(card.key)).toEqual({ ok: true })
  expect(execute).not.toHaveBeenCalled()
})

test('nor does it run so after the agent has asked for the approval itself', async () => {
  const execute = vi.fn()
  const call = { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'pay', delta: payment }
  const { chat, requests } = clientWithReplies(
    [
      ({ runId }) => runEvents({ runId, interrupts: [approvalInterrupt('c')] }, call),
      ({ runId }) => [
        started(runId),
        finished(runId, { outcome: { type: 'success', pendingToolCallIds: ['c'] } }),
      ],
      ({ runId }) => runEvents({ runId }, textEvents('m', 'Sorry.')),
    ],
    { tools: { pay: { description: 'Pay', execute } } },
  )
  await chat.sendMessage('go')
  await chat.interrupts.approve(cardsOf(chat)[0].key)
  expect(execute).not.toHaveBeenCalled()
  expect(requests[2].messages.at(-1).error).toContain('account has too many digits')
})

test('nor does a tool that needs no approval', async () => {
  const execute = vi.fn()
  const { bodies } = await asked(payment, { tools: { pay: { description: '', execute } } })
  expect(execute).not.toHaveBeenCalled()
  expect(bodies[1]).toContain('account has too many digits')
  await asked('{"latitude":37.774900000000002}', { tools: { pay: { description: '', execute } } })
  expect(execute.mock.calls).toMatchObject([[{ latitude: 37.7749 }, {}]])
})

test('a long decimal does not take the digits of one that was removed before it', async () => {
  const { card, edit } = await asked('{"legs":[{"eth":1.000000000000000001},{"eth":1.000000000000000099}]}')
  expect((await edit({ legs: card.input.legs.slice(1) })).error.issues).toMatchObject([
    { path: ['editedArgs', 'legs', 0, 'eth'] },
  ])
})

test("a schema's long default is not sent back rounded", async () => {
  const account = { type: 'integer', default: 2 ** 60 }
  const { chat, card } = await asked('{}', {
    interrupt: { responseSchema: { type: 'object', properties: { account } } },
  })
  const { error } = await chat.interrupts.respond(card.key, { account: account.default })
  expect(error.issues).toMatchObject([{ path: ['account'] }])
  expect(await chat.interrupts.respond(card.key, { account: 7 })).toEqual({ ok: true })
})

test('a long number in the state is reported when a request takes it back to the agent', async () => {
  const onDiagnostic = vi.fn()
  const state = { type: 'STATE_SNAPSHOT', snapshot: { payee: { account: 2 ** 60 } } }
  const reply = ({ runId }) => runEvents({ runId }, state)
  const { chat } = clientWithReplies([reply, reply], { onDiagnostic })
  await chat.sendMessage('one')
  await chat.sendMessage('two')
  expect(onDiagnostic.mock.calls).toEqual([
    [{ code: 'rounded-number', message: expect.stringContaining('payee.account') }],
  ])
})

test("a policy's edit keeps them as a person's does", async () => {
  const policy = ({ input }) => ({
    status: 'resolved',
    payload: { approved: true, editedArgs: { ...input, amount: 20 } },
  })
  const { bodies } = await asked(payment, { policy })
  expect(bodies[1]).toContain(`"editedArgs":${edited}`)
})
