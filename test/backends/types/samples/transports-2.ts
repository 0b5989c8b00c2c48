import { ChatClient, serverTransport } from '@holdpoint/client'

export const chat = new ChatClient({ transport: serverTransport({ baseUrl: '/api' }) })
