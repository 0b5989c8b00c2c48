import { ChatClient, httpTransport } from '@holdpoint/client'
import { scriptedAgent } from '@holdpoint/client/testing'

const agent = scriptedAgent(async (turn) => {
  turn.say('I can refund that.')
  const { status } = await turn.callTool('refund', { amount: 40 }, { approval: true })
  turn.say(status === 'done' ? 'Refunded.' : 'Left as it was.')
})
const chat = new ChatClient({ transport: httpTransport({ url: '/agent', fetch: agent }) })

await chat.sendMessage('The kettle arrived broken.')
const [card] = chat.getSnapshot().interrupts
await chat.interrupts.approve(card!.key)

console.log(agent.executions) // [{ name: 'refund', input: { amount: 40 } }]
