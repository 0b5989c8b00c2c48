import { ChatClient, httpTransport } from '@holdpoint/client'

export const chat = new ChatClient({
  transport: httpTransport({ url: '/api/agent' }),
  policy: ({ toolName }) =>
    toolName === 'look_up_order' ? { status: 'resolved', payload: { approved: true } } : undefined,
})
