import { EventSchema, RunAgentInputSchema } from '@ag-ui/core/schemas'
import { aiSdk, copilotKit, langGraph, mastra, tanStack } from '@holdpoint/client/dialects'
import { describe, expect, test } from 'vitest'
import { drive } from './drive.ts'
import { expected } from './expected.ts'
import { dialectsFor, historyOf, names, replayed, summaryOf, threadOf } from './recordings.ts'

test('every recording has an expected ending', () => {
  expect(new Set(Object.keys(expected))).toEqual(new Set(names))
})

/** TanStack AI sends a resumed call's result before its run starts, which a bare history can only report. */
const unexplained = (diagnostics) =>
  diagnostics.filter(
    ({ code, event }) => code !== 'misplaced-event' || !event.messageId?.startsWith('openai-compatible'),
  )

/** The export is plain AG-UI, which a client reads alike with no dialect, with its own, and with all. */
async function expectPlainExport(chat, dialects) {
  const events = JSON.parse(JSON.stringify(chat.exportHistory()))
  for (const event of events) expect(EventSchema.parse(event)).toMatchObject(event)
  for (const options of [
    {},
    { dialects },
    { dialects: [aiSdk(), copilotKit(), langGraph(), mastra(), tanStack()] },
  ]) {
    const { snapshot, diagnostics } = await replayed(events, options)
    expect(threadOf(snapshot)).toEqual(threadOf(chat.getSnapshot()))
    expect(unexplained(diagnostics)).toEqual([])
  }
}

describe.each(names)('%s', (name) => {
  test('as a history', async () => {
    const dialects = dialectsFor(name)
    const { chat, snapshot, diagnostics } = await replayed(historyOf(name), { dialects })
    expect(summaryOf(snapshot)).toEqual(expected[name].history)
    expect(unexplained(diagnostics)).toEqual([])
    await expectPlainExport(chat, dialects)

    await chat.replay(historyOf(name))
    expect(threadOf(chat.getSnapshot())).toEqual(threadOf(snapshot))
  })

  test('live, and strictly', async () => {
    const dialects = dialectsFor(name)
    const { chat, sent, diagnostics } = await drive(name, dialects, { strict: true })
    expect(summaryOf(chat.getSnapshot())).toEqual(expected[name].live)
    // A static breakpoint sends no signal, and only leaves its call open.
    const stalls = name.includes('static-breakpoint') ? ['unanswered-call'] : []
    expect(diagnostics.map(({ code }) => code)).toEqual(stalls)
    await expectPlainExport(chat, dialects)

    if (name.startsWith('ai-sdk')) return
    for (const request of sent) expect(RunAgentInputSchema.parse(request)).toEqual(request)
  })
})

describe('how a call ended shows in a history, with no answer on record', () => {
  const failed = { state: 'output-error', errorText: expect.stringContaining('mail server unavailable') }
  test.for([
    ['tanstack-ai/approve', { state: 'output-available', output: { sent: true, to: 'ada@example.com' } }],
    ['tanstack-ai/reject', { state: 'output-denied' }],
    ['tanstack-ai/cancel', { state: 'output-denied' }],
    ['tanstack-ai/tool-error', { ...failed, errorText: 'mail server unavailable' }],
    ['langgraph/tool-error', failed],
    ['ai-sdk/automatic-approval', { state: 'output-available' }],
    ['ai-sdk/automatic-denial', { state: 'output-denied' }],
    ['ai-sdk/tool-error', { state: 'output-error' }],
  ])('%s', async ([name, part]) => {
    const { snapshot } = await replayed(historyOf(name), { dialects: dialectsFor(name) })
    expect(
      snapshot.messages.flatMap(({ parts }) => parts).filter(({ type }) => type === 'tool-call'),
    ).toMatchObject([part])
  })
})
