import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { scriptedAgent } from '@holdpoint/client/testing'
import { remoteAgent } from '@holdpoint/server'
import { expect, onTestFinished, test } from 'vitest'
import { newSqlite, serve } from './support/harness.ts'

const endpoint = () => ({ url: 'http://127.0.0.1/agent', fetch: scriptedAgent((turn) => turn.say('Hi')) })
const titlesOf = async (chat) => (await chat.threads.list()).items.map(({ title }) => title)

test.each([
  ['lines and control characters', '\n Refund\r\n\r\norder\u0000\u001b7 ', 'Refund order 7'],
  ['emoji, which count as one character each', '🙂'.repeat(100), '🙂'.repeat(80)],
  ['a long run of spaces', `Refund${' '.repeat(400)}it`, 'Refund it'],
])('storage and the server make the same title of %s', async (_, text, title) => {
  const stored = new ChatClient({ transport: httpTransport(endpoint()), storage: memoryStorage() })
  onTestFinished(() => stored.dispose())
  for (const chat of [stored, serve(await newSqlite(), remoteAgent(endpoint())).chat()]) {
    await chat.connect()
    await chat.sendMessage(text)
    await expect.poll(() => titlesOf(chat), { timeout: 10_000 }).toEqual([title])
  }
})

test('a name may have 200 characters, of any kind', async () => {
  const chat = serve(await newSqlite(), remoteAgent(endpoint())).chat()
  await chat.sendMessage('Hello')
  await chat.threads.rename('t', '🙂'.repeat(200))
  await expect(chat.threads.rename('t', 'a'.repeat(201))).rejects.toThrow('200 characters')
  expect(await titlesOf(chat)).toEqual(['🙂'.repeat(200)])
})
