import { HttpAgent, type AbstractAgent, type Message } from '@ag-ui/client'
import { threadId, type Line } from '../workloads/turns.ts'
import { url, type Driver } from './driver.ts'

/** `coalesce` merges the updates of events that arrive together. Only a subclass can set it. */
class CoalescingAgent extends HttpAgent {
  protected override apply(...[input, events, subscribers]: Parameters<AbstractAgent['apply']>) {
    return super.apply(input, events, subscribers, { coalesce: true })
  }
}

function linesOf(messages: Message[]): Line[] {
  const outputs = new Map(
    messages.flatMap((m) => (m.role === 'tool' ? [[m.toolCallId, m.content as string]] : [])),
  )
  return messages.flatMap((message): Line[] => {
    if (message.role === 'tool') return []
    const calls = (message.role === 'assistant' && message.toolCalls) || []
    return [
      [message.role, message.content as string],
      ...calls.map(({ id, function: call }): Line => [
        'tool',
        id,
        JSON.parse(call.arguments),
        JSON.parse(outputs.get(id)!),
      ]),
    ]
  })
}

const driverOf =
  (Agent: typeof HttpAgent): Driver =>
  ({ action, earlier, prompts }, { fetch, observe }) => {
    const initialMessages = earlier.map(({ id, role, text }) => ({ id, role, content: text }))
    const agent = new Agent({ url, fetch, threadId, initialMessages })
    agent.subscribe({
      onMessagesChanged: ({ messages, state }) => observe(messages.at(-1), state),
      onStateChanged: ({ messages, state }) => observe(messages.at(-1), state),
    })
    return {
      async run() {
        if (action === 'send') agent.addMessage({ id: 'prompt', role: 'user', content: prompts[0]! })
        await agent.runAgent()
      },
      result: () => ({ lines: linesOf(agent.messages), state: agent.state }),
    }
  }

export const open = driverOf(HttpAgent)
export const openCoalescing = driverOf(CoalescingAgent)
