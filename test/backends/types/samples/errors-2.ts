import { ChatClient } from '@holdpoint/client'

export const chat = new ChatClient({ limits: { eventBytes: 64 * 2 ** 20 } })
