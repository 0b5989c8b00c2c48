// An agent may run a call from the request's `messages`, from `editedArgs` or from a default. Each must be what the card showed.
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, runEvents, textEvents } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { cardsOf, clientWithReplies, partsOf } from './helpers.ts'

const says = ({ runId }) => runEvents({ runId }, textEvents(`m-${runId}`, 'Done.'))
const call = (delta) => [
  { type: 'TOOL_CALL_START', toolCallId: 'c', toolCallName: 'refund', parentMessageId: 'm' },
  { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta },
  { type: 'TOOL_CALL_END', toolCallId: 'c' },
]
const asks =
  (args, fields = {}) =>
  ({ runId }) =>
    runEvents({ runId, interrupts: [approvalInterrupt('c', { canEdit: true, ...fields })] }, call(args))
const argumentsIn = ({ messages }) =>
  messages.flatMap(({ toolCalls = [] }) => toolCalls.map((one) => one.function.arguments))

async function asked(replies, options = {}) {
  const made = clientWithReplies([...replies, says], { onDiagnostic() {}, ...options })
  await made.chat.sendMessage('Refund')
  return { ...made, ...cardsOf(made.chat)[0] }
}

describe('the resume repeats the arguments of the card', () => {
  test('when the agent asks again, under the same ids, for another amount', async () => {
    const { chat, requests, key } = await asked([asks('{"amount":2500}'), asks('{"amount":25}')])
    await chat.interrupts.reject(key)
    await chat.interrupts.approve(cardsOf(chat)[0].key)
    expect(argumentsIn(requests[2])).toEqual(['{"amount":25}'])
    expect(partsOf(chat, 'tool-call')).toMatchObject([
      { input: { amount: 25 }, approval: { approved: true } },
    ])
    expect(chat.getSnapshot().decisions.map(({ input }) => input.amount)).toEqual([2500, 25])
  })

  test('when a snapshot after the pause has others', async () => {
    const toolCalls = [
      { id: 'c', type: 'function', function: { name: 'refund', arguments: '{"amount":129}' } },
    ]
    const snapshot = { type: 'MESSAGES_SNAPSHOT', messages: [{ id: 'm', role: 'assistant', toolCalls }] }
    const { chat, requests, key, input } = await asked([(run) => [...asks('{"amount":20}')(run), snapshot]])
    await chat.interrupts.approve(key)
    expect([input, ...argumentsIn(requests[1])]).toEqual([{ amount: 20 }, '{"amount":20}'])
  })

  test("when only the agent's language can read them", async () => {
    const { chat, requests, key, input } = await asked([asks('{"cap": Infinity}')])
    await chat.interrupts.approve(key)
    expect([input, ...argumentsIn(requests[1])]).toEqual(['{"cap": Infinity}', '{"cap": Infinity}'])
  })
})

test('arguments that come as an object are on the card', async () => {
  expect((await asked([asks({ amount: 2500 })])).input).toEqual({ amount: 2500 })
  const chunk = { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'refund', delta: { amount: 25 } }
  const inOneChunk = ({ runId }) => runEvents({ runId, interrupts: [approvalInterrupt('c')] }, chunk)
  expect((await asked([inOneChunk])).input).toEqual({ amount: 25 })
})

test('a no to arguments that were cut goes out with whole ones, which a provider takes', async () => {
  const { chat, requests, key } = await asked([asks('{"amount":25')])
  await chat.interrupts.reject(key)
  expect(argumentsIn(requests[1])).toEqual(['{}'])
})

test('a call that is asked about again after its result, and then streamed again, has its arguments once', async () => {
  const result = (runId) => ({
    type: 'TOOL_CALL_RESULT',
    messageId: `t-${runId}`,
    toolCallId: 'c',
    content: 'Paid.',
  })
  const pays = ({ runId }) => runEvents({ runId }, call('{"amount":40}'), result(runId))
  const { chat } = await asked([pays, asks('{"amount":40}'), pays])
  await chat.sendMessage('Again')
  await chat.interrupts.approveAll()
  expect(partsOf(chat, 'tool-call').at(-1).input).toEqual({ amount: 40 })
})

test.each([NaN, Infinity])('an edit to %s is refused, and not sent as null', async (amount) => {
  const { chat, requests, key } = await asked([asks('{"amount":12.50}')])
  const { error } = await chat.interrupts.approve(key, { editedArgs: { legs: [{ amount }] } })
  expect(error.issues).toEqual([{ path: ['editedArgs', 'legs', 0, 'amount'], message: 'must be a number' }])
  expect(requests).toHaveLength(1)
})

test('an old export does not bring back an answer that was undone, even after a reload', async () => {
  const options = { autoSubmit: false, storage: memoryStorage() }
  const { chat, key } = await asked([asks('{}')], options)
  await chat.interrupts.approve(key)
  const old = chat.exportHistory()
  await chat.interrupts.undo(key)
  // A long event has the stored log compacted.
  for (const length of [2 ** 19, 1]) {
    chat.receive({ type: 'CUSTOM', name: 'bulk', value: 'x'.repeat(length) })
    await chat.interrupts.undo(key)
  }
  chat.dispose()
  const { chat: reloaded } = clientWithReplies([], options)
  await reloaded.replay(old)
  expect(cardsOf(reloaded)).toMatchObject([{ status: 'pending' }])
})

test("another device's export does not replace the answer that is staged here", async () => {
  const { chat, key } = await asked([asks('{}')], { autoSubmit: false })
  const { chat: other } = clientWithReplies([], { autoSubmit: false })
  await other.replay(chat.exportHistory())
  await other.interrupts.approve(key)
  await chat.interrupts.reject(key)
  await chat.replay(other.exportHistory())
  expect(cardsOf(chat)[0].answer.payload).toEqual({ approved: false })
})

describe('a confirmation', () => {
  const confirms = (responseSchema) => [
    ({ runId }) => runEvents({ runId, interrupts: [{ id: 'i', reason: 'confirmation', responseSchema }] }),
  ]
  // As Pydantic 2 writes `confirm: bool = True`. It would ignore `approved`, and take the default.
  const confirm = { type: 'boolean', default: true, title: 'Confirm' }

  test.each([
    { type: 'object', properties: { confirm } },
    { $ref: '#/$defs/Confirm', $defs: { Confirm: { type: 'object', properties: { confirm } } } },
    { enum: ['yes', 'no'] },
  ])('with a field of its own is a form, which Decline cannot skip: %j', async (schema) => {
    const { chat, requests, key, kind } = await asked(confirms(schema))
    expect(kind).toBe('input')
    expect((await chat.interrupts.reject(key)).error.code).toBe('invalid-answer')
    expect(requests).toHaveLength(1)
  })

  test.each([{ type: 'boolean' }, { type: 'object', properties: {} }])(
    'stays one with %j',
    async (schema) => {
      expect((await asked(confirms(schema))).kind).toBe('confirmation')
    },
  )
})

test.each(['approve', 'reject'])('%s sends no default that nobody has seen', async (verdict) => {
  const schema = z.object({ approved: z.boolean(), amount: z.number().default(500) })
  const { chat, key } = await asked([asks('{}', { responseSchema: z.toJSONSchema(schema) })])
  expect((await chat.interrupts[verdict](key)).error.issues).toMatchObject([{ path: ['amount'] }])
})

describe('the browser takes what Zod takes', () => {
  test.each([
    [z.string().regex(/^[a-z]{2}\d+$/i), 'DE89'],
    [z.string().trim().max(3), 'EUR '],
    [z.coerce.number(), '7'],
    [z.url(), 'https://example.com/invoice 7.pdf'],
  ])(
    "an edit of a browser tool's amount, beside a value that its JSON Schema faults: %#",
    async (field, to) => {
      const inputSchema = z.object({ to: field, amount: z.number() })
      const ran = []
      const refund = {
        description: '',
        inputSchema,
        needsApproval: true,
        execute: (input) => ran.push(input),
      }
      const proposes = ({ runId }) => runEvents({ runId }, call(JSON.stringify({ to, amount: 20 })))
      const { chat, key } = await asked([proposes], { tools: { refund } })
      expect((await chat.interrupts.approve(key, { editedArgs: { to, amount: 'all' } })).ok).toBe(false)
      expect(await chat.interrupts.approve(key, { editedArgs: { to, amount: 5 } })).toEqual({ ok: true })
      expect(ran).toEqual([inputSchema.parse({ to, amount: 5 })])
    },
  )
})
