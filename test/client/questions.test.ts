import { defineTool } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { cardsOf, clientWithReplies, partsOf } from './helpers.ts'

const pickSeat = defineTool({
  description: 'Asks for a seat',
  inputSchema: z.object({ flight: z.string() }),
  outputSchema: z.object({
    row: z
      .number()
      .min(1)
      .refine((row) => row !== 13, 'does not exist'),
  }),
})
const asks =
  (input: unknown = { flight: 'SK42' }) =>
  ({ runId }) =>
    runEvents({ runId }, toolCallEvents('c', 'pickSeat', input))
const done = ({ runId }) => runEvents({ runId }, textEvents(`${runId}-reply`, 'Done.'))
const resultIn = ({ messages }) => messages.find(({ role }) => role === 'tool')

async function asked(options = {}, first = asks()) {
  const client = clientWithReplies([first, done], { tools: { pickSeat }, ...options })
  await client.chat.sendMessage('Book it')
  return { ...client, key: cardsOf(client.chat)[0]?.key }
}

test('a tool with no execute asks, refuses an answer that does not fit, and gives the answer as its result', async () => {
  const { chat, requests, key } = await asked()
  expect(chat.getSnapshot()).toMatchObject({
    status: 'waiting',
    interrupts: [
      {
        kind: 'input',
        source: 'local',
        toolName: 'pickSeat',
        input: { flight: 'SK42' },
        responseSchema: { required: ['row'] },
      },
    ],
  })
  expect((await chat.interrupts.respond(key, { row: 0 })).error.code).toBe('invalid-answer')
  expect(await chat.interrupts.respond(key, { row: 7 })).toEqual({ ok: true })
  expect([requests[1].resume, resultIn(requests[1]).content]).toEqual([undefined, '{"row":7}'])
  expect(partsOf(chat, 'tool-call')).toMatchObject([{ state: 'output-available', output: { row: 7 } }])
})

test.each([false, { approved: false }])('%j is an answer like any other', async (value) => {
  const outputSchema = value ? { properties: { approved: { type: 'boolean' } } } : { type: 'boolean' }
  const { chat, requests, key } = await asked({ tools: { pickSeat: { description: '', outputSchema } } })
  expect(cardsOf(chat)[0].kind).toBe('input')
  await chat.interrupts.respond(key, value)
  expect(resultIn(requests[1]).content).toBe(JSON.stringify(value))
  expect(partsOf(chat, 'tool-call')).toMatchObject([{ state: 'output-available' }])
})

test('the agent hears of a cancellation, of its own bad arguments, and of a check that only the schema can make', async () => {
  const cancelled = await asked()
  await cancelled.chat.interrupts.cancel(cancelled.key)
  expect(resultIn(cancelled.requests[1]).content).toBe('The user declined this call.')

  const bad = await asked({}, asks({ flight: 42 }))
  expect([bad.key, resultIn(bad.requests[1]).error]).toEqual([
    undefined,
    expect.stringContaining('The arguments are not valid: flight'),
  ])

  const refined = await asked()
  await refined.chat.interrupts.respond(refined.key, { row: 13 })
  expect(resultIn(refined.requests[1]).error).toBe('The answer is not valid: row does not exist')
})

test('with storage, a question counts as waiting and survives a reload', async () => {
  const storage = memoryStorage()
  const before = await asked({ storage })
  before.chat.dispose()
  const { chat, requests } = clientWithReplies([done], { tools: { pickSeat }, storage })
  await chat.connect()
  expect((await chat.threads.list()).items).toMatchObject([{ waiting: 1 }])
  expect(await chat.interrupts.respond(before.key, { row: 7 })).toEqual({ ok: true })
  expect(requests.map((request) => resultIn(request).content)).toEqual(['{"row":7}'])
  await expect.poll(async () => (await chat.threads.list()).items).toMatchObject([{ waiting: 0 }])
})
