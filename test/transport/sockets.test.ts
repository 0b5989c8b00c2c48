import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { caughtUpMark, frames, greeting, httpClient, texts, until } from './fixtures.ts'

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

const sse = { 'content-type': 'text/event-stream; charset=utf-8' }

test('a socket that dies inside an event is taken up from the last whole one', async () => {
  const events = greeting('run', 'One two three four')
  const responses = []
  const url = await listen(({ headers }, response) => {
    const from = Number(headers['last-event-id'] ?? 0)
    responses.push(response.writeHead(200, sse))
    response.write(
      caughtUpMark +
        (from ? frames(events.slice(from), from + 1) : frames(events.slice(0, 5), 1).slice(0, -9)),
    )
  })
  const chat = httpClient({ url, history: () => url })
  await chat.connect()
  await until(() => expect(texts(chat)).toEqual(['One two ']))

  responses[0].destroy()

  await until(() => expect(texts(chat)).toEqual(['One two three four']))
  const closed = once(responses[1], 'close')
  chat.disconnect()
  await closed
  expect(responses).toHaveLength(2)
})

test('a redirect to a sign-in page says so', async () => {
  const url = await listen((request, response) => {
    if (request.url === '/') response.writeHead(302, { location: '/login' }).end()
    else response.writeHead(200, { 'content-type': 'text/html' }).end('<div id="app"></div>')
  })
  const chat = httpClient({ url, history: () => url })
  for (const { error } of [await chat.connect(), await chat.sendMessage('Hi')]) {
    expect(error).toMatchObject({ code: 'unauthorized', message: expect.stringContaining('login page') })
  }
})

test('a socket that dies before the answer proves nothing, so the request is not repeated', async () => {
  let requests = 0
  const url = await listen((request) => {
    requests++
    request.socket.destroy()
  })
  const { error } = await httpClient({ url }).sendMessage('Hi')
  expect(error).toMatchObject({ code: 'unavailable', reason: 'network', undelivered: false })
  expect(requests).toBe(1)
})
