import { PassThrough } from 'node:stream'
import { expect, test, vi } from 'vitest'
import { ChatClient } from '@holdpoint/client'

vi.mock('../../packages/client/src/features/files/file-parts.ts', () => Promise.reject(new Error('Offline')))
vi.mock('../../packages/client/src/features/history-files/readers/index.ts', () =>
  Promise.reject(new Error('Offline')),
)

function clientThatRecords() {
  const sent = []
  const run = async ({ input: { threadId, runId, messages } }, sink) => {
    sent.push(messages.map(({ content }) => content))
    sink.opened()
    for (const type of ['RUN_STARTED', 'RUN_FINISHED']) sink.event({ type, threadId, runId })
  }
  return { sent, chat: new ChatClient({ transport: { run } }) }
}

test('if the code for files does not load, that message is refused whole, and the next one goes', async () => {
  const { chat, sent } = clientThatRecords()
  const [withFile, plain] = await Promise.all([
    chat.sendMessage({ text: 'see', files: [new File(['a'], 'a.txt')] }),
    chat.sendMessage('hello'),
  ])
  expect(withFile.error).toMatchObject({ code: 'unavailable', undelivered: true })
  expect(withFile.error.message).toContain('The code that reads attached files did not load')
  expect([plain.ok, sent]).toEqual([true, [['hello']]])
})

test('if the readers of history files do not load, replay says so and the thread stays as it was', async () => {
  const { chat } = clientThatRecords()
  await chat.sendMessage('hello')
  const { messages } = chat.getSnapshot()
  const { error } = await chat.replay('[]')
  expect(error.message).toContain('The code that reads history files did not load')
  expect(chat.getSnapshot().messages).toEqual(messages)
})

test('a Node stream that fails before the readers have loaded throws nothing at the process', async () => {
  const stream = new PassThrough()
  const replayed = new ChatClient().replay(stream)
  expect(() => stream.emit('error', new Error('No such file.'))).not.toThrow()
  expect((await replayed).ok).toBe(false)
})
