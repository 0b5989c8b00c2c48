import { readFileSync } from 'node:fs'
import { EventSchema } from '@ag-ui/core/schemas'
import { expect, test } from 'vitest'
import { labels, newClient, partsOf, textsOf } from './helpers.ts'

// Users hold files like this one, so it never changes. A new format version gets a sample of its own.
const versionOne = readFileSync(new URL('samples/history-v1.json', import.meta.url), 'utf8')

test.each([false, true])('an export of version 1 opens whole (strict: %s)', async (strict) => {
  const diagnostics = []
  const chat = newClient({ strict, onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) })
  expect(await chat.replay(versionOne)).toEqual({ ok: true })
  expect(diagnostics).toEqual([])

  const { interrupts, decisions, state, messages } = chat.getSnapshot()
  expect(textsOf(chat)).toEqual([
    'Welcome.',
    'Draft a note',
    'First draft.',
    'Refund both',
    'One refund made.',
    'Where am I?',
    'Two more',
  ])
  expect(messages[2].branches).toMatchObject({ index: 0, runIds: { length: 2 } })
  expect(state).toEqual({ refunds: 1 })
  expect(labels(decisions)).toEqual([
    'c1-approval resolved',
    'c2-approval resolved',
    'tool:t1:0 resolved',
    'c3-approval superseded',
  ])
  expect(labels(interrupts)).toEqual(['c4-approval staged', 'c5-approval failed'])
  expect(interrupts[1].error.code).toBe('outcome-unknown')
  expect(partsOf(chat, 'tool-call').slice(0, 3)).toMatchObject([
    { input: { amount: 100 }, output: { ok: true }, approval: { editedArgs: { amount: 5 } } },
    { state: 'output-denied', approval: { reason: 'Already paid' } },
    { toolName: 'locate', output: 'Oslo' },
  ])
  for (const event of chat.exportHistory()) expect(EventSchema.parse(event)).toMatchObject(event)
})

test('an export of version 2 opens whole', async () => {
  const diagnostics = []
  const chat = newClient({ onDiagnostic: (diagnostic) => diagnostics.push(diagnostic) })
  expect(await chat.replay(readFileSync(new URL('samples/history-v2.json', import.meta.url)))).toEqual({
    ok: true,
  })
  expect(diagnostics).toEqual([])

  const { interrupts, decisions, messages, remembered } = chat.getSnapshot()
  expect(textsOf(chat)).toEqual(['Refund', 'Refunded.', 'Too large'])
  expect(messages.at(-1).status).toBe('not-sent')
  expect(decisions).toMatchObject([
    { toolCallId: 'c1', status: 'resolved', unconfirmed: [{ payload: { approved: true } }] },
    { toolCallId: 'c2', settledBy: { rule: 'lineage', runId: 'B' } },
  ])
  expect(interrupts).toMatchObject([{ toolCallId: 'c3', required: 2, votes: [{ by: 'manager-1' }] }])
  expect(remembered).toEqual(['lookup'])
})

test('an export of a later version is refused', async () => {
  const chat = newClient()
  const { error } = await chat.replay(versionOne.replace('"version":1', '"version":3'))
  expect(error).toMatchObject({ code: 'invalid-history', message: expect.stringContaining('version 3') })
  expect(chat.getSnapshot().messages).toEqual([])
})
