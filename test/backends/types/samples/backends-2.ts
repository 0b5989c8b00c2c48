import { ChatClient, httpTransport } from '@holdpoint/client'
import { langGraph } from '@holdpoint/client/dialects'

const chat = new ChatClient({ transport: httpTransport({ url: '/api/agent' }), dialects: [langGraph()] })
