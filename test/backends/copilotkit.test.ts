import { copilotKit, langGraph, mastra } from '@holdpoint/client/dialects'
import { describe, expect, test, vi } from 'vitest'
import { behindCopilotKit, builtInAgent } from './servers/copilotkit.ts'
import { langGraphAgent } from './servers/langgraph.ts'
import { mastraAgent } from './servers/mastra.ts'
import { ada, bob, done, testApprovals, testBrowserTool } from './support/approvals.ts'
import { cards, expectDone, ok, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

/** An interrupt tool has no executor, so this counts the calls whose result told the model "approved". */
function approvedForModel() {
  const prompt = world.prompts.at(-1)
  const proposed = prompt.flatMap(({ tool_calls }) => tool_calls ?? [])
  return prompt
    .filter(({ role, content }) => role === 'tool' && content.includes('"approved":true'))
    .map(
      ({ tool_call_id }) => JSON.parse(proposed.find(({ id }) => id === tool_call_id).function.arguments).to,
    )
}

function testHistory(options, sent = () => world.outbox) {
  async function reload({ threadId }) {
    const chat = openChat({ ...options, threadId })
    expect(await chat.connect()).toEqual(ok)
    return chat
  }

  test('each reload shows the card that is open, and none that was answered', async () => {
    const first = openChat(options)
    await first.sendMessage('Do ada then bob')

    const second = await reload(first)
    expect(cards(second)).toEqual(cards(first))
    expect(await second.interrupts.approveAll()).toEqual(ok)

    const third = await reload(first)
    expect(cards(third)).toMatchObject([{ status: 'pending', input: { to: bob } }])
    expect(await third.interrupts.rejectAll()).toEqual(ok)

    const fourth = await reload(first)
    expect(fourth.getSnapshot().decisions).toMatchObject([
      { status: 'resolved', answer: { payload: { approved: true } } },
      { status: 'resolved', answer: { payload: { approved: false } } },
    ])
    expect(await fourth.sendMessage('Thanks')).toEqual(ok)
    expect(sent()).toEqual([ada])
    await expectDone(fourth, 'Do ada then bob', done, 'Thanks', done)

    expect(await first.connect()).toEqual(ok)
    await expectDone(first, 'Do ada then bob', done, 'Thanks', done)
  })
}

const builtIn = { url: await behindCopilotKit(builtInAgent()), dialects: [copilotKit()] }
const overMastra = {
  url: await behindCopilotKit(mastraAgent('approval')),
  dialects: [copilotKit(), mastra()],
}
const overGraph = async (graph) => ({
  url: await behindCopilotKit(langGraphAgent(graph)),
  dialects: [copilotKit(), langGraph()],
})
const overInterrupt = await overGraph('approval')
const overMiddleware = await overGraph('middleware')

describe('the built-in agent', () => {
  testApprovals(builtIn, { edit: false, reason: true, batch: true, executes: false }, approvedForModel)
  testBrowserTool(builtIn)
  testHistory(builtIn, approvedForModel)

  test('a stop frees the thread for the next message', async () => {
    const chat = openChat(builtIn)
    world.modelHangs = true
    void chat.sendMessage('First')
    await vi.waitFor(() => expect(world.prompts).toHaveLength(1), 10_000)
    world.modelHangs = false
    expect(await chat.stop()).toEqual(ok)
    expect(await chat.sendMessage('Second')).toEqual(ok)
    await expectDone(chat, 'First', 'Second', done)
  })

  test('a thread that the runtime has never seen is empty', async () => {
    const chat = openChat(builtIn)
    expect(await chat.connect()).toEqual(ok)
    expect(chat.sent).toMatchObject([{ threadId: chat.threadId }])
    await expectDone(chat)
  })
})

describe('in front of Mastra', () => {
  testApprovals(overMastra, { edit: false, reason: false, batch: false })
  testHistory(overMastra)
})

describe('in front of LangGraph', () => {
  testApprovals(overInterrupt, { edit: true, reason: true, batch: true })
  testHistory(overInterrupt)

  test('after a model failure and a reload, the graph still has one result for the call', async () => {
    const before = openChat(overInterrupt)
    await before.sendMessage('Do ada')
    world.modelIsDown = true
    await before.interrupts.approveAll()
    world.modelIsDown = false

    const chat = openChat({ ...overInterrupt, threadId: before.threadId })
    await chat.connect()
    expect(await chat.sendMessage('Go on')).toEqual(ok)
    expect(world.outbox).toEqual([ada])
  })

  describe('with its middleware', () => testHistory(overMiddleware))
})
