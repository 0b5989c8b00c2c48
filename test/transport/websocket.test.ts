import { once } from 'node:events'
import { scriptedAgent } from '@holdpoint/client/testing'
import { expect, onTestFinished, test } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { webSocketTransport } from '../../examples/websocket-transport.ts'
import { clientWith, connectionOf, texts, until } from './fixtures.ts'

/** Serves a scripted agent. An event's id is its place in the thread's log. */
async function startServer() {
  const agent = scriptedAgent(async (turn) => {
    const { status } = await turn.callTool('pay', { amount: 5 }, { approval: true })
    turn.say(`The payment is ${status}.`)
  })
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  const followers = new Set()
  const control = {
    agent,
    cursors: [],
    cutNextRun: false,
    cutAll: () => server.clients.forEach((socket) => socket.terminate()),
  }
  const sendFrom = (socket, from) =>
    agent
      .history('thread')
      .forEach(
        (event, index) => index >= from && socket.send(JSON.stringify({ event, id: String(index + 1) })),
      )

  async function serve(socket, { run, follow }) {
    if (follow) {
      control.cursors.push(follow.cursor)
      sendFrom(socket, Number(follow.cursor ?? 0))
      socket.send(JSON.stringify({ caughtUp: true }))
      return followers.add(socket)
    }
    const from = agent.history('thread').length
    await (await agent('/', { method: 'POST', body: JSON.stringify(run) })).text()
    if (control.cutNextRun) return socket.terminate()
    for (const listener of [socket, ...followers]) sendFrom(listener, from)
    socket.close(1000)
  }

  server.on('connection', (socket, request) => {
    if (request.url !== '/?ticket=good') return socket.close(4401, 'The ticket is not valid.')
    socket.on('close', () => followers.delete(socket))
    socket.once('message', (data) => void serve(socket, JSON.parse(data)))
  })
  await once(server, 'listening')
  onTestFinished(() => {
    control.cutAll()
    server.close()
  })
  const client = (ticket = 'good') =>
    clientWith({
      transport: webSocketTransport(
        () => new WebSocket(`ws://127.0.0.1:${server.address().port}/?ticket=${ticket}`),
      ),
    })
  return Object.assign(control, { client, followers })
}

const approve = (chat) => chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)

test('a card is raised and answered over sockets, and a second client sees both', async () => {
  const { client, agent } = await startServer()
  const [chat, watcher] = [client(), client()]
  await watcher.connect()

  await chat.sendMessage('Pay')
  await until(() => expect(watcher.getSnapshot().interrupts).toMatchObject([{ toolName: 'pay' }]))
  expect(await approve(chat)).toEqual({ ok: true })

  await until(() => expect(texts(watcher)).toEqual(['Pay', 'The payment is done.']))
  expect(watcher.getSnapshot().interrupts).toEqual([])
  expect(agent.executions).toHaveLength(1)
})

test('a cut subscription comes back from its cursor, and disconnect() closes it', async () => {
  const server = await startServer()
  await server.client().sendMessage('Pay')
  const chat = server.client()
  await chat.connect()

  server.cutAll()

  await until(() =>
    expect(server.cursors).toEqual([undefined, String(server.agent.history('thread').length)]),
  )
  await until(() => expect(connectionOf(chat)).toBe('connected'))
  expect(chat.getSnapshot().interrupts).toMatchObject([{ status: 'pending' }])
  chat.disconnect()
  await until(() => expect(server.followers.size).toBe(0))
})

test('a socket cut after the answer left does not send it twice', async () => {
  const server = await startServer()
  const chat = server.client()
  await chat.sendMessage('Pay')
  server.cutNextRun = true

  await approve(chat)
  await chat.connect()

  await until(() =>
    expect(chat.getSnapshot()).toMatchObject({ interrupts: [], decisions: [{ status: 'resolved' }] }),
  )
  expect(server.agent.requests).toHaveLength(2)
})

test('a denial is unauthorized', async () => {
  const chat = (await startServer()).client('bad')
  expect((await chat.sendMessage('Pay')).error).toMatchObject({
    code: 'unauthorized',
    message: 'The ticket is not valid.',
  })
})
