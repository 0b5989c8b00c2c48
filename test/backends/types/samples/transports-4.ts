import { ChatClient } from '@holdpoint/client'

export const chat = new ChatClient({ reconnect: { attempts: 5, minDelayMs: 500, maxDelayMs: 30_000 } })
