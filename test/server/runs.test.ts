import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { eventually, listen, ofType, refusalOf, textOf, typesOf, userMessage } from './support/api.ts'
import { runStatement, storeAt } from './support/databases.ts'
import { agentSaying, finished, onBothStores, refundAgent, serve, started } from './support/harness.ts'

const delta = (text, messageId = 'm') => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta: text })
const async = { prefer: 'respond-async' }

/** Says "one ", waits for the test, and says "two". */
function slowAgent() {
  const { open, opened } = gate()
  async function* agent(input, { signal }) {
    agent.signals.push(signal)
    yield* [
      started(input),
      { type: 'TEXT_MESSAGE_START', messageId: input.runId },
      delta('one ', input.runId),
    ]
    await Promise.race([opened, new Promise((resolve) => signal.addEventListener('abort', resolve))])
    yield* [delta('two', input.runId), { type: 'TEXT_MESSAGE_END', messageId: input.runId }, finished(input)]
  }
  return Object.assign(agent, { open, signals: [] })
}

onBothStores('runs outlive connections', (newDb) => {
  test('a closed connection stops nothing, and Last-Event-ID gives exactly what was missed', async () => {
    const agent = slowAgent()
    const server = serve(await newDb(), agent)
    const first = listen(await server.post({}))
    await eventually(() => expect(textOf(first.events)).toBe('one '))
    await first.stop()
    agent.open()
    await eventually(async () => expect((await server.status()).status).toBe('ready'))
    // By now the two deltas are stored as one, and the cursor points into the middle of it.
    const rest = await server.follow('t', first.ids.at(-1))
    expect(typesOf(rest.events)).toEqual(['TEXT_MESSAGE_CONTENT', 'TEXT_MESSAGE_END', 'RUN_FINISHED'])
    expect(textOf(rest.events)).toBe('two')
  })

  test('cancel stops the run from another server, and closes what it left open', async () => {
    const db = await newDb()
    const agent = slowAgent()
    const [server, other] = [serve(db, agent), serve(db, agent)]
    const stream = listen(await server.post({ runId: 'r' }))
    await eventually(() => expect(textOf(stream.events)).toBe('one '))
    expect((await other.call('POST', '/runs/r/cancel')).status).toBe(202)
    const events = await stream.done
    expect(events.slice(-2)).toMatchObject([{ type: 'TEXT_MESSAGE_END' }, { outcome: { type: 'cancelled' } }])
    expect([textOf(events), agent.signals[0].aborted]).toEqual(['one ', true])
    expect((await other.call('POST', '/runs/r/cancel', { threadId: 't' })).status).toBe(202)
    expect(await server.history()).toEqual(events)
  })

  test('a cancel is answered only when the thread takes the next message, on any server', async () => {
    const db = await newDb()
    // This agent ignores its signal.
    const server = serve(db, async function* (input) {
      yield started(input)
      await new Promise(() => {})
    })
    const other = serve(db, agentSaying())
    await server.post({ runId: 'r' }, async)
    await other.call('POST', '/runs/r/cancel')
    expect((await other.post({})).status).toBe(200)
  })

  test('the agent gets the branch that a device has selected, and so does a second device', async () => {
    const server = serve(await newDb(), (input) =>
      agentSaying(textEvents(input.runId, `(${input.messages.map(({ content }) => content).join(' ')})`))(
        input,
      ),
    )
    const [chat, device] = [server.chat(), server.chat()]
    const shown = (client) => client.getSnapshot().messages.map(({ parts }) => parts[0].text)
    await device.connect()
    await chat.sendMessage('1')
    await chat.sendMessage({ text: '2', replaces: chat.getSnapshot().messages[0].id })
    await eventually(() => expect(shown(device)).toEqual(['2', '(2)']))
    await device.selectBranch(device.getSnapshot().messages[0].branches.runIds[0])
    await device.sendMessage('3')
    await device.regenerate()
    await chat.connect()
    for (const client of [chat, device]) expect(shown(client)).toEqual(['1', '(1)', '3', '(1 (1) 3)'])
  })

  test('a late cancel does not stop the next run', async () => {
    const agent = slowAgent()
    const server = serve(await newDb(), (input, context) =>
      (input.runId === 'old' ? agentSaying() : agent)(input, context),
    )
    await server.run({ runId: 'old' })
    const next = listen(await server.post({ runId: 'new' }))
    await server.call('POST', '/runs/old/cancel')
    agent.open()
    expect(textOf(await next.done)).toBe('one two')
  })

  test('a repeat of a request attaches to its run, during it and after it', async () => {
    const agent = slowAgent()
    const server = serve(await newDb(), agent)
    const input = { runId: 'r', messages: [userMessage('Hi')], forwardedProps: { a: 1, b: 2 } }
    const streams = await Promise.all(
      [input, { ...input, forwardedProps: { b: 2, a: 1 } }].map(async (body) =>
        listen(await server.post(body)),
      ),
    )
    expect(await (await server.post(input, async)).json()).toEqual({ threadId: 't', runId: 'r' })
    agent.open()
    const [events, twin] = await Promise.all(streams.map(({ done }) => done))
    await server.say('Later')
    expect([twin, await server.run(input)]).toEqual([events, events])
    expect(agent.signals).toHaveLength(2)
    expect(await refusalOf(server.post({ ...input, messages: [] }))).toMatchObject({
      status: 409,
      code: 'run-id-taken',
    })
  })

  test('a second message waits for the run in flight', async () => {
    const server = serve(await newDb(), slowAgent())
    expect((await server.post({}, async)).status).toBe(202)
    expect(await refusalOf(server.post({ messages: [userMessage('More')] }))).toMatchObject({
      status: 409,
      code: 'busy',
    })
    expect((await server.status()).status).toBe('streaming')
  })

  test('a run keeps renewing its lease, and one that ends by itself is not aborted', async () => {
    const db = await newDb()
    const agent = slowAgent()
    const stream = listen(await serve(db, agent).post({}))
    const database = await storeAt(db).open(() => {})
    const leaseUntil = async () =>
      (await database.query('SELECT lease_until FROM holdpoint_threads'))[0].lease_until
    const first = await leaseUntil()
    await eventually(async () => expect(await leaseUntil()).toBeGreaterThan(first))
    await database.close()
    agent.open()
    expect([(await stream.done).at(-1).type, agent.signals[0].aborted]).toEqual(['RUN_FINISHED', false])
  })

  test('closing the server ends its runs as outcome unknown, and their streams with them', async () => {
    const db = await newDb()
    const server = serve(db, slowAgent())
    const stream = listen(await server.post({}))
    const subscriber = await server.follow()
    await server.close()
    expect((await stream.done).at(-1).code).toBe('outcome-unknown')
    expect((await subscriber.done).at(-1).code).toBe('outcome-unknown')
    expect(await refusalOf(server.post({}))).toMatchObject({ status: 503, undelivered: true })
    expect((await serve(db, slowAgent()).status()).status).toBe('error')
    expect(server.errors).toEqual([])
  })

  test('a server that drains lets its runs finish, and takes no new one', async () => {
    const agent = slowAgent()
    const server = serve(await newDb(), agent)
    const stream = listen(await server.post({}))
    const closed = server.close({ drainMs: 60_000 })
    expect((await server.post({ threadId: 'other' })).status).toBe(503)
    agent.open()
    await closed
    expect(textOf(await stream.done)).toBe('one two')
  })

  test('a server whose lease has passed to another can write no more', async () => {
    const db = await newDb()
    const agent = slowAgent()
    const server = serve(db, agent)
    const stream = listen(await server.post({}))
    await eventually(() => expect(textOf(stream.events)).toBe('one '))
    await runStatement(
      db,
      "UPDATE holdpoint_threads SET lease = 'of a server that then died', lease_until = 0",
    )
    agent.open()
    const events = await stream.done
    expect([textOf(events), events.at(-1).code, server.errors]).toEqual(['one ', 'outcome-unknown', []])
    expect(await server.history()).toEqual(events)
  })

  test('a write that fails is sent to nobody, and the run is closed as outcome unknown', async () => {
    const store = storeAt(await newDb())
    async function open(onChange) {
      const database = await store.open(onChange)
      const failing = ({ query, announce }) => ({
        announce,
        query: (sql, values) =>
          String(values).includes('"two"') ? Promise.reject(new Error('Disk full')) : query(sql, values),
      })
      return {
        ...database,
        transaction: (work) => database.transaction((transaction) => work(failing(transaction))),
      }
    }
    const agent = slowAgent()
    const server = serve('', agent, { store: { open }, limits: { leaseMs: 200 } })
    const stream = listen(await server.post({}))
    await eventually(() => expect(textOf(stream.events)).toBe('one '))
    agent.open()
    const events = await stream.done
    expect([textOf(events), events.at(-1).code, server.errors.map(String)]).toEqual([
      'one ',
      'outcome-unknown',
      ['Error: Disk full'],
    ])
  })

  test('the client sends only new messages, and the agent gets the whole transcript', async () => {
    const db = await newDb()
    const agent = refundAgent()
    const first = serve(db, agent)
    await first.resume(await first.say('Refund'))
    await first.close()
    const chat = serve(db, agent).chat()
    await chat.connect()
    await chat.sendMessage('Again')
    expect(agent.inputs.at(-1).messages.map(({ role }) => role)).toEqual([
      'user',
      'assistant',
      'tool',
      'assistant',
      'user',
    ])
    expect(agent.contexts.at(-1).added).toMatchObject([{ content: 'Again' }])
  })

  test('a long run opens from a compacted log, and every cursor in it still gives the rest', async () => {
    const words = Array.from({ length: 3000 }, (_, index) => `${index}😀\u0000 `)
    const server = serve(await newDb(), agentSaying(words.map((word) => delta(word))))
    const live = listen(await server.post({}))
    expect(textOf(await live.done)).toBe(words.join(''))
    const history = await server.history()
    expect(history.length).toBeLessThan(15)
    expect(textOf(history)).toBe(words.join(''))
    for (const had of [1, 2, 3, 4, 499, 500, 501, 1777, 3002, 3004]) {
      const rest = await server.follow('t', live.ids[had - 1])
      expect(textOf(live.events.slice(0, had)) + textOf(rest.events)).toBe(words.join(''))
      await rest.stop()
    }
  })

  test('interleaved deltas are not joined across each other', async () => {
    const server = serve(
      await newDb(),
      agentSaying([delta('a1', 'a'), delta('b1', 'b'), delta('a2', 'a'), delta('a3', 'a'), delta('b2', 'b')]),
    )
    await server.say('Hi')
    expect(ofType(await server.history(), 'TEXT_MESSAGE_CONTENT').map(({ delta }) => delta)).toEqual([
      'a1',
      'b1',
      'a2a3',
      'b2',
    ])
  })

  test('a subscriber that reads late loses nothing, and one that never reads is dropped', async () => {
    const db = await newDb()
    const words = Array.from({ length: 2000 }, (_, index) => `${index} ${'x'.repeat(200)}`)
    const server = serve(db, agentSaying(words.map((word) => delta(word))))
    const late = await server.call('GET', '/threads/t/events')
    const reader = late.body!.getReader()
    await reader.read()
    reader.releaseLock()
    const events = await server.say('Hi')
    const stream = listen(late)
    await eventually(() => expect(stream.events.length).toBe(events.length))
    expect(stream.events).toEqual(events)

    const stalled = await serve(db, agentSaying(), { limits: { stallMs: 50 } }).call(
      'GET',
      '/threads/t/events',
    )
    await expect(stalled.body!.getReader().closed).rejects.toThrow('stopped reading')
  })

  test("a browser tool's result continues the turn", async () => {
    const inputs = []
    const server = serve(await newDb(), (input) => {
      inputs.push(input)
      return agentSaying(
        inputs.length === 1 ? toolCallEvents('c1', 'locate', {}) : textEvents('m', 'Oslo it is.'),
      )(input)
    })
    const chat = server.chat({ tools: { locate: { description: 'Where', execute: () => 'Oslo' } } })
    expect(await chat.sendMessage('Where am I?')).toEqual({ ok: true })
    expect(inputs).toHaveLength(2)
    expect(inputs[1].messages.at(-1)).toMatchObject({
      role: 'tool',
      toolCallId: 'c1',
      content: expect.stringContaining('Oslo'),
    })
  })
})
