import { ChatClient, httpTransport } from '@holdpoint/client'
import { scriptedAgent } from '@holdpoint/client/testing'

const agent = scriptedAgent(async (turn) => {
  const { status } = await turn.callTool('refund', { amount: 40 }, { approval: true, execute: () => 'ok' })
  turn.say(status === 'done' ? 'Refunded.' : 'No refund was made.')
})
const chat = new ChatClient({ transport: httpTransport({ url: '/api/agent', fetch: agent }) })
