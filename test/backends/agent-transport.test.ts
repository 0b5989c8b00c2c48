import { HttpAgent } from '@ag-ui/client'
import { agentTransport, langGraph, mastra } from '@holdpoint/client/dialects'
import { describe, expect, test, vi } from 'vitest'
import { langGraphAgent } from './servers/langgraph.ts'
import { mastraAgent } from './servers/mastra.ts'
import { origin } from './servers/tanstack.ts'
import { ada, done } from './support/approvals.ts'
import { expectDone, ok, openChat } from './support/chat.ts'
import { listen } from './support/listen.ts'
import { world } from './support/world.ts'

const chatThrough = (agent, dialects = []) => openChat({ transport: agentTransport(agent), dialects })

test.for([
  [
    'HttpAgent, on a stream that its own runAgent() refuses',
    () => chatThrough(new HttpAgent({ url: origin })),
  ],
  ['LangGraphAgent', () => chatThrough(langGraphAgent('approval'), [langGraph()])],
  ['MastraAgent', () => chatThrough(mastraAgent('approval'), [mastra()])],
])('approves through %s', async ([, open]) => {
  const chat = open()
  expect(await chat.sendMessage('Do ada')).toEqual(ok)
  expect(await chat.interrupts.approveAll()).toEqual(ok)
  expect(world.outbox).toEqual([ada])
  await expectDone(chat, 'Do ada', done)
})

test("the agent's middleware runs, in its order", async () => {
  const agent = new HttpAgent({ url: origin })
  const appending = (word) => (input, next) =>
    next.run({
      ...input,
      messages: input.messages.map((message) => ({ ...message, content: message.content + word })),
    })
  agent.use(appending(' one'), appending(' two'))
  await chatThrough(agent).sendMessage('Hello')
  expect(world.prompts).toMatchObject([[{ content: 'Hello one two' }]])
})

test('a stop closes the connection, and the next run works', async () => {
  const signals = []
  const url = await listen(async (request) => {
    if (signals.push(request.signal) === 1) return new Response(new ReadableStream())
    return fetch(origin, { method: 'POST', body: await request.text() })
  })
  const chat = chatThrough(new HttpAgent({ url }))
  void chat.sendMessage('First')
  await vi.waitFor(() => expect(signals).toHaveLength(1), 10_000)
  await chat.stop()
  await vi.waitFor(() => expect(signals[0].aborted).toBe(true), 10_000)
  expect(await chat.sendMessage('Second')).toEqual(ok)
  await expectDone(chat, 'First', 'Second', done)
})

describe('failures keep their kind', () => {
  test.for([
    [403, 'unauthorized'],
    [422, 'rejected'],
    [500, 'unavailable'],
  ])('%i is %s', async ([status, code]) => {
    const url = await listen(() => Response.json({ message: 'Not today' }, { status }))
    const { error } = await chatThrough(new HttpAgent({ url })).sendMessage('Hello')
    expect(error).toMatchObject({ code, status, message: expect.stringContaining('Not today') })
  })

  test('a RUN_ERROR is the failure, although Mastra fails its stream after it', async () => {
    world.modelIsDown = true
    const { error } = await chatThrough(mastraAgent('approval')).sendMessage('Hello')
    expect(error).toMatchObject({
      code: 'run-failed',
      message: expect.stringContaining('scripted model failure'),
    })
  })
})
