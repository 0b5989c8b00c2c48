import { ChatClient, httpTransport } from '@holdpoint/client'

const chat = new ChatClient({ transport: httpTransport({ url: '/api/agent' }) })
await chat.sendMessage('Refund order 1042')

for (const { key, toolName, input } of chat.getSnapshot().interrupts) {
  if (confirm(`Run ${toolName} with ${JSON.stringify(input)}?`)) await chat.interrupts.approve(key)
  else await chat.interrupts.reject(key)
}
