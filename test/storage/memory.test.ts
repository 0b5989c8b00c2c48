import { ChatClient, type ChatOptions, httpTransport } from '@holdpoint/client'
import { indexedDbStorage, memoryStorage } from '@holdpoint/client/storage'
import { scriptedAgent } from '@holdpoint/client/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { refundAgent, resumesOf, statusesOf, textsOf, threadOf } from './support/agents.ts'

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 5 })
const echoAgent = () => scriptedAgent((turn) => turn.say(`You said ${turn.text}`))

function device(agent = refundAgent(), storage = memoryStorage()) {
  async function open(options: ChatOptions = {}) {
    const transport = httpTransport({ url: '/agent', fetch: agent })
    const chat = new ChatClient({ threadId: 'thread', storage, transport, ...options })
    onTestFinished(() => chat.dispose())
    await chat.connect()
    return chat
  }
  const reload = (chat: ChatClient) => (chat.dispose(), open())
  return { agent, storage, open, reload }
}

const keyOf = (chat: ChatClient, index = 0) => chat.getSnapshot().interrupts[index]!.key

describe('a reload', () => {
  test('keeps a half-answered batch, which then goes out once', async () => {
    const { agent, open, reload } = device(refundAgent(2))
    const before = await open()
    await before.sendMessage('Refund both.')
    await before.interrupts.reject(keyOf(before), { reason: 'Too late' })
    const expected = threadOf(before.getSnapshot())

    const after = await reload(before)
    expect(threadOf(after.getSnapshot())).toEqual(expected)
    expect(statusesOf(after.getSnapshot())).toEqual(['staged', 'pending'])
    await after.interrupts.approve(keyOf(after, 1))
    expect(resumesOf(agent)).toMatchObject([
      [{ payload: { approved: false, reason: 'Too late' } }, { payload: { approved: true } }],
    ])
  })

  test('keeps a message that waits in the queue', async () => {
    const { open, reload } = device(
      scriptedAgent((turn) => turn.callTool('wait', {}, { execute: () => gate().opened })),
    )
    const before = await open()
    void before.sendMessage('First')
    await eventually(() => expect(before.getSnapshot().status).toBe('streaming'))
    void before.sendMessage('Second')
    await eventually(() => expect(before.getSnapshot().queue).toHaveLength(1))

    const { messages, queue } = (await reload(before)).getSnapshot()
    expect([...messages, ...queue].filter(({ role }) => role === 'user')).toMatchObject([
      { parts: [{ text: 'First' }] },
      { parts: [{ text: 'Second' }] },
    ])
  })

  test('gives back a long thread that was compacted on the way', async () => {
    const agent = scriptedAgent((turn) => {
      turn.emit({ type: 'STATE_SNAPSHOT', snapshot: { count: 0 } })
      for (let value = 1; value <= 1000; value++)
        turn.emit({ type: 'STATE_DELTA', delta: [{ op: 'replace', path: '/count', value }] })
      turn.say('word '.repeat(1000))
    })
    const { open, reload } = device(agent)
    const [writer, watcher] = [await open(), await open()]
    for (let turn = 0; turn < 6; turn++) await writer.sendMessage(`Turn ${turn}`)
    const history = writer.exportHistory()
    await eventually(() => expect(watcher.exportHistory()).toEqual(history))
    expect((await reload(writer)).exportHistory()).toEqual(history)
  })

  test('asks the server only for what came after the saved cursor', async () => {
    const cursors: (string | null)[] = []
    const fetch = (_url: string, init: RequestInit) => {
      const cursor = new Headers(init.headers).get('last-event-id')
      cursors.push(cursor)
      const events = cursor ? [] : [{ type: 'RUN_STARTED' }, { type: 'RUN_FINISHED' }]
      const frames = events.map(
        (event, i) =>
          `id: ${i + 1}\ndata: ${JSON.stringify({ ...event, threadId: 'thread', runId: 'a' })}\n\n`,
      )
      return new Response(frames.join(''), { headers: { 'content-type': 'text/event-stream' } })
    }
    const transport = httpTransport({ url: '/agent', history: () => '/history', fetch })
    const { open } = device()
    ;(await open({ transport })).dispose()
    const after = await open({ transport })
    await eventually(() => expect(cursors).toEqual([null, '2']))
    expect(after.getSnapshot().runs).toMatchObject([{ id: 'a', status: 'succeeded' }])
  })
})

describe('looking back', () => {
  async function halfAnswered() {
    const { open, reload, storage, agent } = device(refundAgent(2))
    const chat = await open()
    await chat.sendMessage('Refund these.')
    const early = chat.exportHistory()
    await chat.interrupts.approveAll()
    await chat.sendMessage('And these.')
    await chat.interrupts.approve(keyOf(chat))
    const progress = async (client: ChatClient) => ({
      thread: threadOf(client.getSnapshot()),
      history: client.exportHistory(),
      list: await storage.threads.list(),
      inbox: await storage.threads.inbox(),
      requests: agent.requests.length,
    })
    return { chat, early, saved: await progress(chat), progress, open, reload }
  }

  test('with viewAt leaves the saved progress as it was', async () => {
    const { chat, saved, progress, reload } = await halfAnswered()
    expect(statusesOf(chat.viewAt(chat.getSnapshot().runs[0]!.id)!)).toEqual(['pending', 'pending'])
    expect(await progress(await reload(chat))).toEqual(saved)
  })

  test.each(['leading', 'following'])('by replaying old history in the %s tab does too', async (role) => {
    const { chat, early, saved, progress, open, reload } = await halfAnswered()
    const tab = role === 'leading' ? chat : await open()
    expect(await tab.replay(early)).toEqual({ ok: true })
    tab.dispose()
    expect(await progress(await reload(chat))).toEqual(saved)
  })
})

describe('two tabs', () => {
  test('that approve at once send one resume', async () => {
    const { agent, open } = device()
    const tabs = [await open(), await open()]
    await tabs[1].sendMessage('Refund it.')
    await eventually(() => expect(statusesOf(tabs[0].getSnapshot())).toEqual(['pending']))
    await Promise.all(tabs.map((tab) => tab.interrupts.approve(keyOf(tab))))
    expect(resumesOf(agent)).toHaveLength(1)
    await eventually(() => expect(threadOf(tabs[0].getSnapshot())).toEqual(threadOf(tabs[1].getSnapshot())))
  })

  test('can each answer a part of one batch', async () => {
    const { agent, open } = device(refundAgent(2))
    const first = await open()
    await first.sendMessage('Refund both.')
    const second = await open()
    await Promise.all([second.interrupts.reject(keyOf(second)), first.interrupts.approve(keyOf(first, 1))])
    expect(resumesOf(agent)).toMatchObject([
      [{ payload: { approved: false } }, { payload: { approved: true } }],
    ])
  })

  test('run a browser tool where the person sent the message', async () => {
    const { open } = device(scriptedAgent((turn) => turn.callBrowserTool('locate')))
    const ranIn: string[] = []
    const tab = (name: string) =>
      open({ tools: { locate: { description: '', execute: () => ranIn.push(name) } } })
    const [, second] = [await tab('first'), await tab('second')]
    await second.sendMessage('Where am I?')
    expect(ranIn).toEqual(['second'])
  })
})

describe('the threads of a storage', () => {
  async function threeThreads() {
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const world = device(refundAgent(2))
    const chats: ChatClient[] = []
    for (const [day, threadId] of ['old', '__proto__', 'new'].entries()) {
      vi.setSystemTime(Date.UTC(2026, 0, day + 1))
      chats.push(await world.open({ threadId }))
      await chats[day]!.sendMessage(`  About\n${threadId}`)
    }
    await chats[2]!.interrupts.approveAll()
    return { ...world, chats, threads: world.storage.threads }
  }

  test('are listed newest first, a page at a time', async () => {
    const { threads } = await threeThreads()
    const first = await threads.list({ limit: 2 })
    expect(first.items).toEqual([
      { id: 'new', title: 'About new', updatedAt: '2026-01-03T00:00:00.000Z', waiting: 0 },
      { id: '__proto__', title: 'About __proto__', updatedAt: '2026-01-02T00:00:00.000Z', waiting: 2 },
    ])
    await threads.delete('new')
    expect(await threads.list({ cursor: first.next })).toEqual({
      items: [expect.objectContaining({ id: 'old' })],
    })
  })

  test('have one inbox', async () => {
    const { threads, chats } = await threeThreads()
    const first = await threads.inbox({ limit: 3 })
    const rest = await threads.inbox({ cursor: first.next })
    expect([...first.items, ...rest.items]).toEqual(
      [chats[1]!, chats[0]!].flatMap((chat) =>
        chat.getSnapshot().interrupts.map((interrupt) => ({
          threadId: chat.threadId,
          threadTitle: `About ${chat.threadId}`,
          interrupt,
        })),
      ),
    )
  })

  test('show a card as expired once its time has passed', async () => {
    const expiresAt = new Date(Date.now() + 3_600_000).toISOString()
    const { open, storage } = device(scriptedAgent((turn) => turn.ask({ expiresAt })))
    await (await open()).sendMessage('Ask me.')
    vi.setSystemTime(expiresAt)
    onTestFinished(() => void vi.useRealTimers())
    expect((await storage.threads.inbox()).items).toMatchObject([{ interrupt: { status: 'expired' } }])
  })

  test.for([-3_600_000, 3_600_000])(
    "expire a card by the server's clock, which is %i ms off",
    async (offsetMs) => {
      const expiresAt = new Date(Date.now() + offsetMs + 900_000).toISOString()
      const agent = scriptedAgent((turn) => turn.ask({ expiresAt }))
      async function fetch(url, init) {
        const response = await agent(url, init)
        response.headers.set('date', new Date(Date.now() + offsetMs).toUTCString())
        return response
      }
      const { open, storage } = device()
      await (await open({ transport: httpTransport({ url: '/agent', fetch }) })).sendMessage('Ask me.')
      expect((await storage.threads.inbox()).items).toMatchObject([{ interrupt: { status: 'pending' } }])
      vi.setSystemTime(Date.now() + 960_000)
      onTestFinished(() => void vi.useRealTimers())
      expect((await storage.threads.inbox()).items).toMatchObject([{ interrupt: { status: 'expired' } }])
    },
  )

  test('keep a new name, and their log, as they go on', async () => {
    const { threads, chats, open } = await threeThreads()
    await threads.rename('old', 'Refunds')
    await chats[0]!.interrupts.approveAll()
    expect((await threads.list()).items).toContainEqual(
      expect.objectContaining({ id: 'old', title: 'Refunds' }),
    )
    expect(threadOf((await open({ threadId: 'old' })).getSnapshot())).toEqual(
      threadOf(chats[0]!.getSnapshot()),
    )
  })

  test('refuse bad arguments', async () => {
    const { threads } = await threeThreads()
    const attempts = [
      () => threads.list({ cursor: 'nonsense' }),
      () => threads.inbox({ limit: 0 }),
      () => threads.rename('unknown', 'Name'),
      () => threads.delete(undefined as never),
    ]
    for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'invalid-command' })
    expect((await threads.list()).items).toHaveLength(3)
  })

  test('all go with clear, from open tabs too', async () => {
    const { storage, chats } = await threeThreads()
    await storage.clear()
    await eventually(() => expect(chats.flatMap((chat) => chat.getSnapshot().messages)).toEqual([]))
    expect(await storage.threads.list()).toEqual({ items: [] })
  })

  test('start afresh when a message follows their deletion at once', async () => {
    const { storage, open, reload } = device(echoAgent())
    const chat = await open()
    await chat.sendMessage('one')
    await storage.threads.delete('thread')
    await chat.sendMessage('two')
    expect(textsOf((await reload(chat)).getSnapshot())).toEqual(['two', 'You said two'])
  })

  test('stay deleted though a run was still writing', async () => {
    const paying = gate()
    const { agent, storage, open } = device(refundAgent(1, paying.opened))
    const chat = await open()
    await chat.sendMessage('Refund it.')
    const approved = chat.interrupts.approveAll()
    await eventually(() => expect(agent.executions).toHaveLength(1))
    await storage.threads.delete('thread')
    paying.open()
    await approved
    await eventually(() => expect(chat.getSnapshot().messages).toEqual([]))
    expect(await storage.threads.list()).toEqual({ items: [] })
  })
})

describe('indexedDbStorage', () => {
  test('needs a namespace', () => {
    expect(() => indexedDbStorage({ namespace: '' })).toThrow(/namespace/)
  })

  test('can be made on a server, where the chat goes on without it', async () => {
    const { open, storage } = device(echoAgent(), indexedDbStorage({ namespace: 'ada' }))
    const chat = await open()
    expect(chat.getSnapshot().error).toMatchObject({ code: 'storage' })
    expect(await chat.sendMessage('hello')).toEqual({ ok: true })
    expect(textsOf(chat.getSnapshot())).toEqual(['hello', 'You said hello'])
    await expect(storage.threads.list()).rejects.toMatchObject({ code: 'storage' })
  })
})
