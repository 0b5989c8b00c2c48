import { ChatClient, httpTransport } from '@holdpoint/client'

const chat = new ChatClient({
  threadId: 'order-1042',
  transport: httpTransport({
    url: '/api/agent',
    history: (threadId) => `/api/threads/${encodeURIComponent(threadId)}/events`,
  }),
})
await chat.connect()
