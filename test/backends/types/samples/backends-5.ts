import { ChatClient, httpTransport } from '@holdpoint/client'
import { aiSdk } from '@holdpoint/client/dialects'

const chat = new ChatClient({ transport: httpTransport({ url: '/api/chat' }), dialects: [aiSdk()] })
