import { serverTransport } from '@holdpoint/client'
import { runEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import {
  caughtUpMark,
  clientWith,
  frames,
  greeting,
  greets,
  pause,
  pays,
  replies,
  stream,
  texts,
  until,
} from './fixtures.ts'

const transportOn = (fetch) => serverTransport({ baseUrl: 'http://127.0.0.1/api/', fetch })
const requestLines = (fetch) =>
  fetch.calls.map(({ method = 'GET', url }) => `${method} ${url.replace('http://127.0.0.1', '')}`)

test("a run carries only new messages, and its note beside the app's own properties", async () => {
  const fetch = replies(greets, greets, pays)
  const chat = clientWith({ transport: transportOn(fetch), forwardedProps: { plan: 'pro' } })
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  await chat.interrupts.reject(await pause(chat), { reason: 'Too much' })

  expect(requestLines(fetch)).toEqual(Array(3).fill('POST /api/runs'))
  expect(fetch.calls[0].headers.has('prefer')).toBe(false)
  expect(fetch.calls[1].input.messages).toMatchObject([{ content: 'Two' }])
  expect(fetch.calls[2].input.forwardedProps).toMatchObject({
    plan: 'pro',
    holdpoint: { answers: [{ reason: 'Too much' }] },
  })
})

test('a client that follows the thread gets its run that way', async () => {
  const following = stream(caughtUpMark, 'stay')
  const fetch = replies(
    () => following,
    ({ input }) => {
      following.write(frames(greeting(input.runId), 1))
      return Response.json({ runId: input.runId }, { status: 202 })
    },
  )
  const chat = clientWith({ transport: transportOn(fetch) })
  await chat.connect()

  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })

  expect(requestLines(fetch)).toEqual(['GET /api/threads/thread/events', 'POST /api/runs'])
  expect(fetch.calls[1].headers.get('prefer')).toBe('respond-async')
  expect(texts(chat)).toEqual(['Hi', 'Hello there'])
})

test('stop() cancels a run that another client started, and disconnect() does not', async () => {
  const [started] = runEvents({ runId: 'theirs' })
  const following = stream(frames([started], 1) + caughtUpMark, 'stay')
  const bystanderFetch = replies(() => stream(frames([started], 1) + caughtUpMark, 'stay'))
  const fetch = replies(
    () => following,
    () => {
      following.write(
        frames(
          [{ type: 'RUN_FINISHED', threadId: 'thread', runId: 'theirs', outcome: { type: 'cancelled' } }],
          2,
        ),
      )
      return new Response(null, { status: 204 })
    },
  )
  const [bystander, chat] = [bystanderFetch, fetch].map((own) => clientWith({ transport: transportOn(own) }))
  await bystander.connect()
  bystander.disconnect()
  await chat.connect()

  expect(await chat.stop()).toEqual({ ok: true })

  await until(() => expect(chat.getSnapshot().runs).toMatchObject([{ status: 'cancelled' }]))
  expect(requestLines(fetch)[1]).toBe('POST /api/runs/theirs/cancel')
  expect(fetch.calls[1].input).toEqual({ threadId: 'thread' })
  expect(bystanderFetch.calls).toHaveLength(1)
})

test('the directory keeps ids and cursors as data', async () => {
  const page = { items: [{ id: 'a' }], next: 'more' }
  const fetch = replies(() => Response.json(page))
  const { threads } = clientWith({ transport: transportOn(fetch) })

  expect(await threads.list()).toEqual(page)
  await threads.inbox({ cursor: 'a&limit=9', limit: 2 })
  await threads.rename('a/b?c', 'Trip')
  await threads.delete('../runs')

  expect(requestLines(fetch)).toEqual([
    'GET /api/threads',
    'GET /api/interrupts?cursor=a%26limit%3D9&limit=2',
    'PATCH /api/threads/a%2Fb%3Fc',
    'DELETE /api/threads/..%2Fruns',
  ])
  expect(fetch.calls[2].input).toEqual({ title: 'Trip' })
  for (const id of ['', '.', '..'])
    await expect(threads.delete(id)).rejects.toMatchObject({ code: 'invalid-command' })
  expect(fetch.calls).toHaveLength(4)
})

test('answerable() gives the keys, and never reads a server that is starting as having none', async () => {
  const transport = transportOn(
    replies(
      () => Response.json({ status: 'waiting', answerable: ['key'] }),
      () => Response.json({ status: 'initializing', answerable: [] }),
    ),
  )
  expect(await transport.answerable('thread')).toEqual(['key'])
  await expect(transport.answerable('thread')).rejects.toMatchObject({
    code: 'unavailable',
    reason: 'not-ready',
  })
})

test.each([
  ['JSON of another kind', () => Response.json({ hello: 'world' })],
  ['a 404', () => new Response(null, { status: 404 })],
])('a wrong baseUrl that gives %s is not read as an empty thread', async (_name, reply) => {
  const chat = clientWith({ transport: transportOn(reply) })
  expect((await chat.connect()).error.code).toBe('rejected')
  await expect(chat.threads.list()).rejects.toMatchObject({ code: 'rejected' })
})
