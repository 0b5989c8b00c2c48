import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import {
  answer,
  eventually,
  gate,
  listen,
  ofType,
  refusalOf,
  textOf,
  typesOf,
  userMessage,
} from './support/api.ts'
import { storeAt } from './support/databases.ts'
import {
  agentSaying,
  finished,
  newSqlite,
  onBothStores,
  refundAgent,
  serve,
  started,
} from './support/harness.ts'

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

onBothStores('one start for each cycle', (newDb) => {
  test('a subscription that stays open over many pauses reads what the requests read', async () => {
    const server = serve(await newDb(), refundAgent())
    const subscriber = await server.follow()
    const inline = []
    for (let cycle = 0; cycle < 3; cycle++) {
      const pause = await server.say('Refund')
      const continuation = await server.resume(pause)
      expect(ofType(continuation, 'RUN_STARTED')).toEqual([continuation[0]])
      expect(continuation[0]).toMatchObject({
        parentRunId: pause[0].runId,
        input: { resume: [answer('c1')] },
        metadata: {
          holdpoint: {
            answers: [{ interruptId: 'c1', by: 'ann', at: expect.stringMatching(/^\d{4}-.*Z$/) }],
          },
        },
      })
      inline.push(...pause, ...continuation)
    }
    await eventually(() => expect(subscriber.events).toEqual(inline))
    expect(subscriber.ids).toEqual(inline.map((_, index) => index + 1))
  })

  test('a refused resume and a heartbeat log nothing', async () => {
    const server = serve(await newDb(), refundAgent(), { limits: { heartbeatMs: 20 } })
    const pause = await server.say('Refund')
    const subscriber = await server.follow()
    expect((await server.post({ resume: [answer('c1', { approved: 'yes' })] })).status).toBe(422)
    await eventually(() => expect(subscriber.heartbeats).toBeGreaterThan(2))
    expect(typesOf(subscriber.events)).toEqual(typesOf(pause))
    expect(await server.history()).toEqual(subscriber.events)
  })

  test('a wake-up with nothing to do logs nothing, and is not tried again', async () => {
    let wakes = 0
    const server = serve(await newDb(), async function* (input, { waking }) {
      if (waking) return wakes++
      yield { ...finished(input), metadata: { holdpoint: { wakesAt: new Date().toISOString() } } }
    })
    const slept = await server.say('Sleep')
    await eventually(async () => expect([wakes, (await server.status()).status]).toEqual([1, 'waiting']))
    expect(await server.history()).toEqual(slept)
    expect((await server.post({ messages: [userMessage('Again')] })).status).toBe(200)
  })
})

describe('whatever the agent sends', () => {
  const cases = {
    'no start': (input) => [...textEvents('m', 'Hi'), finished(input)],
    'a start that comes late': (input) => [...textEvents('m', 'Hi'), started(input), finished(input)],
    'two starts, and ids of its own': (input) => [
      started(input),
      started({ threadId: 'x', runId: 'y' }),
      ...textEvents('m', 'Hi'),
      finished({ threadId: 'x', runId: 'z' }),
    ],
    'a hand-off in the middle': (input) => [
      started(input),
      { ...finished(input), finishReason: 'tool_calls' },
      ...textEvents('m', 'Hi'),
      finished(input),
    ],
    chunks: (input) => [
      started(input),
      { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Hi' },
      finished(input),
    ],
    'a message that is neither opened nor closed': (input) => [
      started(input),
      delta('Hi'),
      { type: 'TOOL_CALL_END', toolCallId: 'none' },
      finished(input),
    ],
    'junk between its events': (input) => [
      started(input),
      'junk',
      null,
      { type: 'NEW_KIND' },
      ...textEvents('m', 'Hi'),
      finished(input),
    ],
    'facts and notes in our name': (input) => [
      { ...started(input), metadata: { holdpoint: { answers: [{ interruptId: 'x', by: 'boss' }] } } },
      { type: 'CUSTOM', name: 'holdpoint.dismiss', value: { key: 'a/b' } },
      ...textEvents('m', 'Hi'),
      { ...finished(input), metadata: { holdpoint: { wakesAt: 'never' } } },
    ],
  }

  test.each(Object.entries(cases))('%s, it is one plain run', async (_name, eventsFor) => {
    const server = serve(await newSqlite(), async function* (input) {
      yield* eventsFor(input)
    })
    const events = await server.say('Hello', { runId: 'r' })
    expect(typesOf(events)).toEqual([
      'RUN_STARTED',
      'TEXT_MESSAGE_START',
      'TEXT_MESSAGE_CONTENT',
      'TEXT_MESSAGE_END',
      'RUN_FINISHED',
    ])
    expect(events[0].metadata).toBeUndefined()
    expect(events.at(-1)).toEqual({ type: 'RUN_FINISHED', threadId: 't', runId: 'r' })
  })

  test('earlier runs told again are left out', async () => {
    const told = []
    const server = serve(await newSqlite(), async function* (input) {
      told.push(started(input), ...textEvents(input.runId, `${input.runId}.`), finished(input))
      yield* told
    })
    await server.say('One', { runId: 'first' })
    await server.say('Two', { runId: 'second' })
    expect(textOf(await server.history())).toBe('first.second.')
  })

  test('a last hand-off ends the run, and leaves its call to the client', async () => {
    const server = serve(await newSqlite(), async function* (input) {
      yield* toolCallEvents('c1', 'locate', {})
      yield { ...finished(input), metadata: { tanstack: { finishReason: 'tool_calls' } } }
    })
    await server.say('Where am I?')
    expect((await server.status()).status).toBe('ready')
  })

  test('a stream that stays open after its finish is ended', async () => {
    const server = serve(await newSqlite(), async function* (input, { signal }) {
      yield* [started(input), finished(input)]
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
    })
    expect(typesOf(await server.say('Hello'))).toEqual(['RUN_STARTED', 'RUN_FINISHED'])
  })

  test('an error after a finish makes the run a failure', async () => {
    const server = serve(await newSqlite(), async function* (input) {
      yield* [started(input), finished(input), { type: 'RUN_ERROR', message: 'Could not save', code: 'E1' }]
    })
    expect((await server.say('Hello')).slice(1)).toEqual([
      { type: 'RUN_ERROR', message: 'Could not save', code: 'E1' },
    ])
  })

  test('the end of its stream is never success, and the partial text is kept', async () => {
    const server = serve(await newSqlite(), async function* () {
      yield delta('Half')
    })
    const events = await server.say('Hello')
    expect([textOf(events), events.at(-1).code]).toEqual(['Half', 'outcome-unknown'])
  })

  test('one id for two interrupts fails the run, so that no answer can count for both', async () => {
    const server = serve(await newSqlite(), refundAgent({ calls: ['c1', 'c2'], interrupt: { id: 'same' } }))
    expect((await server.say('Refund')).at(-1)).toMatchObject({ type: 'RUN_ERROR', code: 'protocol' })
    expect((await server.status()).answerable).toEqual([])
  })

  test('an event that is too large for clients fails the run instead of the thread', async () => {
    const server = serve(await newSqlite(), agentSaying(delta('Kept'), delta('x'.repeat(17 * 2 ** 20))))
    const events = await server.say('Hello')
    expect([textOf(events), events.at(-1).code]).toEqual(['Kept', 'limit-exceeded'])
    expect(await server.chat().connect()).toEqual({ ok: true })
  })

  test('an event that is not JSON fails the run, and leaves no gap in the log', async () => {
    const server = serve(
      await newSqlite(),
      agentSaying(delta('Kept'), { type: 'CUSTOM', name: 'big', value: 1n }),
    )
    const stream = listen(await server.post({}))
    expect((await stream.done).at(-1).type).toBe('RUN_ERROR')
    expect(stream.ids).toEqual([1, 2, 3, 4])
  })
})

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

  test('a run keeps its lease for longer than one term', async () => {
    const db = await newDb()
    const agent = slowAgent()
    const server = serve(db, agent, { limits: { leaseMs: 1500, heartbeatMs: 500 } })
    serve(db, agent, { limits: { leaseMs: 100 } })
    const stream = listen(await server.post({}))
    await eventually(() => expect(stream.heartbeats).toBeGreaterThan(3))
    agent.open()
    expect((await stream.done).at(-1).type).toBe('RUN_FINISHED')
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
    const database = await storeAt(db).open(() => {})
    await database.query("UPDATE holdpoint_threads SET lease = 'of a server that then died', lease_until = 0")
    await database.close()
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
