import { ChatClient, httpTransport } from '@holdpoint/client'
import { indexedDbStorage } from '@holdpoint/client/storage'

declare const userId: string

const storage = indexedDbStorage({ namespace: userId })
const chat = new ChatClient({ threadId: 'support', storage, transport: httpTransport({ url: '/agent' }) })
await chat.connect()
