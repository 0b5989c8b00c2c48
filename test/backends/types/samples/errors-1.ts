import type { ChatClient } from '@holdpoint/client'

declare const chat: ChatClient
declare function signIn(): Promise<void>

const result = await chat.sendMessage('Where is my order?')
if (!result.ok && result.error.code === 'unauthorized') {
  await signIn()
  await chat.retry()
}
