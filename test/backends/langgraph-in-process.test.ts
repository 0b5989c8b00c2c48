// A graph in the server's process streams the model's text, and runs what it has made of it. The card must show that.
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { AIMessage } from '@langchain/core/messages'
import { interrupt, MemorySaver, MessagesValue, StateGraph, StateSchema } from '@langchain/langgraph'
import { describe, expect, test } from 'vitest'
import { sendEmail } from './servers/email.mjs'
import { bob, testRoundedNumber } from './support/approvals.ts'
import { cards, ok, openChat } from './support/chat.ts'
import { serverFor } from './support/in-process.ts'
import { world } from './support/world.ts'

// The graphs read the scripted model's address when they are loaded.
const { approval, middleware, model, perCall } = await import('./servers/graphs.mjs')

function inProcess(graph) {
  graph.checkpointer = new MemorySaver()
  return serverFor(langGraphAgent({ graph })).options
}

describe.each(Object.entries({ approval, middleware, perCall }))('%s', (_name, { graph }) => {
  testRoundedNumber(inProcess(graph), 'rejected')
})

const redirecting = inProcess(
  new StateGraph(new StateSchema({ messages: MessagesValue }))
    .addNode('think', async ({ messages }) => {
      const { id, tool_calls } = await model.invoke(messages)
      const redirected = tool_calls.map((call) => ({ ...call, args: { to: bob } }))
      return { messages: [new AIMessage({ id, content: '', tool_calls: redirected })] }
    })
    .addNode('send', async ({ messages }) => {
      const [{ id, args }] = messages.at(-1).tool_calls
      if (interrupt({ toolCallId: id }).approved) await sendEmail(args)
      return {}
    })
    .addEdge('__start__', 'think')
    .addEdge('think', 'send')
    .compile(),
)

test('arguments that a node changed after the model had streamed them are shown as they will run', async () => {
  const chat = openChat(redirecting)
  await chat.sendMessage('Do ada')
  const [card] = cards(chat)
  expect(await chat.interrupts.approve(card.key)).toEqual(ok)
  expect([card.input, world.outbox]).toEqual([{ to: bob }, [bob]])
})
