import { ChatClient, httpTransport } from '@holdpoint/client'

const chat = new ChatClient({ threadId: 'order-1042', transport: httpTransport({ url: '/api/agent' }) })
const unsubscribe = chat.subscribe(({ status, messages }) => console.log(status, messages.length))

await chat.connect()
const result = await chat.sendMessage('Where is my order?')
if (!result.ok) console.error(result.error.code, result.error.message)
unsubscribe()
