// The run with which the server wakes a sleeping agent has no caller.
import { runEvents, sseResponse, toolCallEvents } from '@holdpoint/client/testing'
import { remoteAgent } from '@holdpoint/server'
import { expect, test, vi } from 'vitest'
import { eventually } from './support/api.ts'
import { finished, newSqlite, serve, started } from './support/harness.ts'

const asleep = (input) => ({
  ...finished(input),
  metadata: { holdpoint: { wakesAt: new Date().toISOString() } },
})

test('a wake-up that the agent refuses is a failed run, and the thread takes messages again', async () => {
  const replies = [
    (input) => sseResponse([started(input), asleep(input)]),
    () => new Response('No such workflow', { status: 422 }),
    ({ runId }) => sseResponse(runEvents({ runId })),
  ]
  const fetch = async (_url, { body }) => replies.shift()(JSON.parse(body))
  const onError = vi.fn()
  const server = serve(await newSqlite(), remoteAgent({ url: 'http://127.0.0.1/agent', fetch }), { onError })
  const chat = server.chat()
  await chat.connect()
  await chat.sendMessage('Sleep')
  await eventually(() => expect(chat.getSnapshot().error?.message).toContain('No such workflow'))
  expect(onError).toHaveBeenCalledOnce()
  expect(await chat.sendMessage('Again')).toEqual({ ok: true })
})

test('a browser tool that is called after a sleep runs on the device that sent the message, and on no other', async () => {
  const results = []
  const server = serve(await newSqlite(), async function* (input, { waking }) {
    const last = input.messages.at(-1)
    yield started(input)
    if (waking) yield* toolCallEvents('c', 'locate', {})
    else if (last.role === 'user') return yield asleep(input)
    else results.push(last.content)
    yield finished(input)
  })
  const [laptop, phone] = ['laptop', 'phone'].map((device) =>
    server.chat({ tools: { locate: { description: 'Where the person is', execute: () => device } } }),
  )
  await Promise.all([laptop.connect(), phone.connect()])
  await laptop.sendMessage('Find me later')
  await eventually(() => expect([results, phone.getSnapshot().runs.length]).toEqual([['laptop'], 3]))
})
