import '@holdpoint/react/styles.css'
import './page.css'
import { ChatClient, serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { ChatProvider } from '@holdpoint/react'
import { ApprovalInbox } from '@holdpoint/react/ui'
import { createRoot } from 'react-dom/client'
import { askRefund, clientOf } from '../states.ts'

const { client, agent } = clientOf((turn) => askRefund({}, { orderId: turn.text })(turn), {
  storage: memoryStorage(),
})

async function inThread(threadId: string, act) {
  const other = client.forThread(threadId)
  await other.connect()
  await act(other)
  other.dispose()
}

Object.assign(window, {
  raise: (id) => inThread(id, (other) => other.sendMessage(id)),
  rejectElsewhere: (id) => inThread(id, (other) => other.interrupts.rejectAll()),
  paid: () => agent.executions.map(({ input }) => input.orderId),
})

const onServer = new ChatClient({
  transport: serverTransport({ baseUrl: '/api', headers: { 'x-user': 'ann' } }),
})

createRoot(document.getElementById('root')).render(
  <ChatProvider client={location.search === '?server' ? onServer : client}>
    <ApprovalInbox refreshMs={100} />
  </ChatProvider>,
)
