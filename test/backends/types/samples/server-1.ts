import { ChatClient, serverTransport } from '@holdpoint/client'

const chat = new ChatClient({
  threadId: 'support',
  transport: serverTransport({ baseUrl: 'http://127.0.0.1:4180' }),
})
await chat.connect()
