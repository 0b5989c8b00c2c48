import { tanStack } from '@holdpoint/client/dialects'
import { describe, expect, test, vi } from 'vitest'
import { drive } from './drive.ts'
import { expected } from './expected.ts'
import { eventsIn, historyOf, names, replayed, summaryOf } from './recordings.ts'

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})

const oddities = (diagnostics) => diagnostics.filter(({ code }) => code !== 'missing-dialect')

describe('a CopilotKit history with the standard outcome replays to the right cards', () => {
  test.each(names.filter((name) => name.startsWith('copilotkit/') && !name.includes('legacy')))(
    '%s',
    async (name) => {
      const { snapshot, diagnostics } = await replayed(historyOf(name))
      // Mastra's arguments are in its own metadata, which only its dialect reads.
      const withoutInputs = ({ open, over, ...rest }) => ({
        ...rest,
        open: open.map((card) => card.split(' ').at(-1)),
        over: over.length,
      })
      const view = name.includes('mastra') ? withoutInputs : (summary) => summary
      expect(view(summaryOf(snapshot))).toEqual(view(expected[name].history))
      expect(oddities(diagnostics)).toEqual([])
    },
  )
})

describe('what real servers send is read with no dialect', () => {
  test.for([
    ['a tool result before RUN_STARTED', 'tanstack-ai/approve', ['paused', 'succeeded']],
    ['several RUN_FINISHED in one run', 'tanstack-ai/tool-then-approval', ['paused', 'succeeded']],
    ['a call id used again after a hand-off', 'tanstack-ai/sequence-same-call-id', ['paused', 'succeeded']],
    [
      'a finish under another run id, and a call streamed again',
      'langgraph/sequence',
      ['paused', 'paused', 'succeeded'],
    ],
    ['a call streamed again with its edits', 'langgraph/approve-with-edits', ['paused', 'succeeded']],
    ['a lone RUN_ERROR', 'tanstack-ai/invalid-payload', ['paused', 'failed']],
  ])('%s', async ([, name, statuses]) => {
    const { chat, diagnostics } = await drive(name, [])
    expect(summaryOf(chat.getSnapshot())).toEqual(expected[name].live)
    expect(chat.getSnapshot().runs.map(({ status }) => status)).toEqual(statuses)
    expect(oddities(diagnostics)).toEqual([])
    expect(summaryOf((await replayed(historyOf(name))).snapshot)).toEqual(expected[name].history)
  })

  test('the usage of each model call is kept, as it is with the dialect', async () => {
    for (const dialects of [[], [tanStack()]]) {
      const { chat } = await drive('tanstack-ai/tool-then-approval', dialects)
      expect(chat.getSnapshot().runs[0].usage).toMatchObject([{ totalTokens: 15 }, { totalTokens: 15 }])
    }
  })

  test('null for an absent field', async () => {
    const absent = {
      RUN_STARTED: { parentRunId: null },
      RUN_FINISHED: { result: null, outcome: null },
      TEXT_MESSAGE_START: { name: null },
    }
    const events = eventsIn(historyOf('copilotkit/sequence')).map((event) => {
      for (const interrupt of event.outcome?.interrupts ?? [])
        Object.assign(interrupt, { expiresAt: null, metadata: null })
      return { rawEvent: null, timestamp: null, ...absent[event.type], ...event }
    })
    const { snapshot, diagnostics } = await replayed(events)
    expect(summaryOf(snapshot)).toEqual(expected['copilotkit/sequence'].history)
    expect(oddities(diagnostics)).toEqual([])
  })
})

describe('a stream that needs a dialect names it, once', () => {
  test.for([
    ['langgraph-legacy/sequence', 'langGraph'],
    ['langgraph/middleware-parallel', 'langGraph'],
    ['tanstack-ai/generic-interrupt', 'tanStack'],
    ['tanstack-ai/client-tool', 'tanStack'],
    ['mastra/parallel', 'mastra'],
    ['copilotkit/sequence', 'copilotKit'],
    ['ai-sdk/approve', 'aiSdk'],
  ])('%s', async ([name, dialect]) => {
    warn.mockClear()
    const { diagnostics } = await drive(name, [])
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`${dialect}()`)]])
    const hints = diagnostics.filter(({ code }) => code === 'missing-dialect')
    expect(hints).toMatchObject([{ message: expect.stringContaining(`${dialect}()`) }])
  })

  test('and one that needs none is silent', async () => {
    expect((await drive('tanstack-ai/parallel', [])).diagnostics).toEqual([])
  })
})
