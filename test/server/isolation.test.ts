// A fault of the store, a large run or a greedy user harms nothing but itself.
import { once } from 'node:events'
import { connect } from 'node:net'
import Libsql from 'libsql'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Tables } from '../../packages/server/src/store/tables.ts'
import { gate } from '../support/gate.ts'
import { answer, eventually, listen, refusalOf, textOf, typesOf, userMessage } from './support/api.ts'
import { isPostgres, storeAt } from './support/databases.ts'
import {
  agentSaying,
  finished,
  newSqlite,
  onBothStores,
  onPort,
  refundAgent,
  serve,
  started,
} from './support/harness.ts'
import { watchedStore } from './support/watched-store.ts'

const async = { prefer: 'respond-async' }
const token = (delta: string) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta })
const never = new Promise(() => {})
const untilStatus = (server, status, threadId?) =>
  eventually(async () => expect((await server.status(threadId)).status).toBe(status))

function waitingAgent() {
  const { open, opened } = gate()
  async function* agent(input) {
    yield started(input)
    await opened
    yield* [token('Done'), finished(input)]
  }
  return Object.assign(agent, { open })
}

/** Takes the lock that a write to thread `t` needs, as another program would. Returns the way to release it. */
async function lockThread(db: string) {
  if (!isPostgres(db)) {
    const connection = new Libsql(db)
    await eventually(() => connection.exec('BEGIN IMMEDIATE'))
    return async () => void connection.exec('ROLLBACK')
  }
  const client = new pg.Client(db)
  await client.connect()
  await client.query("BEGIN; SELECT * FROM holdpoint_threads WHERE id = 't' FOR UPDATE")
  return () => client.end()
}

onBothStores('isolation', (newDb) => {
  describe('a fault of the store', () => {
    test('that outlasts the lease holds the agent back, and loses no result', async () => {
      const store = watchedStore(await newDb())
      let produced = 0
      const refunds = refundAgent({ beforeRefund: async () => void (store.isDown = true) })
      async function* agent(input, context) {
        for await (const event of refunds(input, context)) {
          yield event
          if (event.type !== 'TOOL_CALL_RESULT') continue
          for (; store.isDown; produced++)
            yield await new Promise((resolve) => setImmediate(resolve, token('.')))
        }
      }
      const server = serve('', agent, { store, limits: { leaseMs: 40 } })
      const resumed = server.resume(await server.say('Refund'))
      await eventually(() => expect(store.refused).toBeGreaterThan(10))
      const heldAt = produced
      await eventually(() => expect(store.refused).toBeGreaterThan(40))
      expect(produced).toBe(heldAt)
      store.isDown = false
      expect(typesOf(await resumed)).toEqual(expect.arrayContaining(['TOOL_CALL_RESULT', 'RUN_FINISHED']))
      expect([(await server.status()).interrupts, refunds.refunds]).toEqual([[], ['c1']])
      expect(server.errors.map(String)).toContain('Error: The store is down.')
    })

    test('that loses the reply to every commit of events stores each once, and announces the pause once', async () => {
      const store = watchedStore(await newDb())
      store.losesReplyTo = /INSERT INTO holdpoint_events/
      const onInterrupt = vi.fn()
      const server = serve('', refundAgent(), { store, onInterrupt })
      const events = await server.say('Refund')
      expect(typesOf(events)).toEqual([
        'RUN_STARTED',
        'TOOL_CALL_START',
        'TOOL_CALL_ARGS',
        'TOOL_CALL_END',
        'RUN_FINISHED',
      ])
      expect(await server.history()).toEqual(events)
      await eventually(() => expect(onInterrupt).toHaveBeenCalledOnce())
    })

    test('that loses the reply to an admission leaves the card open, with no unknown outcome', async () => {
      const store = watchedStore(await newDb())
      const agent = refundAgent()
      const server = serve('', agent, { store })
      const pause = await server.say('Refund')
      store.losesReplyTo = /INSERT INTO holdpoint_runs/
      expect((await server.post({ resume: [answer('c1')] })).status).toBe(503)
      store.losesReplyTo = undefined
      await untilStatus(server, 'waiting')
      expect(await server.history()).toEqual(pause)
      await server.resume(pause)
      expect(agent.refunds).toEqual(['c1'])
    })

    test('that never ends does not keep the server from closing', async () => {
      const store = watchedStore(await newDb())
      const server = serve('', waitingAgent(), { store, limits: { leaseMs: 100 } })
      await server.post({}, async)
      store.isDown = true
      await server.close()
      expect(server.errors.map(String)).toContain('Error: The store is down.')
    })

    test('a lock that someone else holds delays its run, while reads and other leases go on', async () => {
      const db = await newDb()
      const store = watchedStore(db)
      const agent = waitingAgent()
      const server = serve('', (input) => (input.threadId === 't' ? agent : waitingAgent())(input), { store })
      const stream = listen(await server.post({}))
      await server.post({ threadId: 'other' }, async)
      const unlock = await lockThread(db)
      const leaseOfOther = () => store.value("SELECT lease_until FROM holdpoint_threads WHERE id = 'other'")
      const before = await leaseOfOther()
      const transactions = store.transactions
      agent.open()
      await eventually(() => expect(store.transactions).toBeGreaterThan(transactions))
      // A SQLite file has one lock for all its rows.
      if (isPostgres(db)) await eventually(async () => expect(await leaseOfOther()).toBeGreaterThan(before))
      expect((await server.get('/threads')).items).toHaveLength(2)
      await unlock()
      expect([textOf(await stream.done), server.errors]).toEqual(['Done', []])
    })
  })

  describe('work in the background', () => {
    test('compaction takes no lock of the thread, and another server finishes it', async () => {
      const db = await newDb()
      const store = watchedStore(db)
      store.refuses = /DELETE FROM holdpoint_events/
      const words = Array.from({ length: 1200 }, (_, index) => `${index} `)
      const first = serve('', agentSaying(words.map(token)), { store })
      const live = listen(await first.post({}))
      await live.done
      await first.close()

      const next = watchedStore(db)
      const server = serve('', agentSaying(), { store: next, limits: { leaseMs: 100 } })
      await eventually(async () =>
        expect(await next.value('SELECT COUNT(*) FROM holdpoint_events')).toBeLessThan(10),
      )
      const steps = () => next.committed.filter((statements) => /DELETE/.test(statements.join()))
      await eventually(() => expect(steps()).toHaveLength(3))
      expect(steps().flat().join()).not.toContain('holdpoint_threads')
      const rest = await server.follow('t', live.ids[700])
      expect(textOf(live.events.slice(0, 701)) + textOf(rest.events)).toBe(words.join(''))
    })

    test('more leases than a statement has parameters are renewed at once', async () => {
      const db = await newDb()
      await serve(db, waitingAgent()).post({}, async)
      const database = await storeAt(db).open(() => {})
      onTestFinished(() => database.close())
      const tables = new Tables(database)
      const { lease } = await tables.thread('t')
      const others = Array.from({ length: 70_000 }, (_, index) => `lease ${index}`)
      expect(await tables.renewLeases([...others, lease], 10_000)).toMatchObject([{ lease }])
    })

    test("another server's events arrive without a heartbeat", async () => {
      const db = await newDb()
      const subscriber = await serve(db, agentSaying(), { limits: { heartbeatMs: 600_000 } }).follow()
      const events = await serve(db, agentSaying(token('Hi'))).say('Hello')
      await eventually(() => expect(subscriber.events).toEqual(events))
    })
  })

  describe('limits', () => {
    test('an endless run is stopped at runBytes, and an approval in it has an unknown outcome', async () => {
      const signals = []
      async function* agent(input, context) {
        if (!input.resume && input.threadId === 't') return yield* refundAgent()(input, context)
        signals.push(context.signal)
        for (;;) yield token('x'.repeat(1000))
      }
      const server = serve(await newDb(), agent, { limits: { runBytes: 20_000 } })
      const events = await server.say('Loop', { threadId: 'loop' })
      expect(events.at(-1)).toMatchObject({
        code: 'limit-exceeded',
        message: expect.stringContaining('runBytes'),
      })
      expect([textOf(events).length, signals[0].aborted]).toEqual([20_000, true])
      expect((await server.resume(await server.say('Refund'))).at(-1).code).toBe('outcome-unknown')
    })

    test('a full thread takes its last answer, and no message until it is deleted', async () => {
      const server = serve(await newDb(), refundAgent(), { limits: { threadBytes: 3000 } })
      await server.resume(await server.say('x'.repeat(3000)))
      expect(await refusalOf(server.post({ messages: [userMessage('More')] }))).toMatchObject({
        status: 413,
        message: expect.stringContaining('threadBytes'),
      })
      await server.call('DELETE', '/threads/t')
      expect((await server.post({})).status).toBe(200)
    })

    test('an agent that sends no first event is given up, and its thread is free again', async () => {
      const server = serve(
        await newDb(),
        (input) => (input.runId === 'mute' ? never : agentSaying()(input)),
        {
          limits: { firstEventMs: 50 },
        },
      )
      expect(await refusalOf(server.post({ runId: 'mute' }))).toMatchObject({
        status: 503,
        reason: 'timeout',
        details: expect.stringContaining('firstEventMs'),
      })
      expect((await server.history()).at(-1).code).toBe('outcome-unknown')
      expect((await server.post({})).status).toBe(200)
    })

    test("one user's runs and subscriptions are limited, and nobody else's", async () => {
      const agent = waitingAgent()
      const server = serve(await newDb(), agent, { limits: { runsPerUser: 2, subscriptionsPerUser: 1 } })
      const tooMany = (limit) => ({
        status: 429,
        code: 'too-many',
        undelivered: true,
        message: expect.stringContaining(limit),
      })
      await server.post({ runId: 'r' }, async)
      // A refused request gives its place back.
      expect((await server.post({}, async)).status).toBe(409)
      await server.post({ threadId: 'b' }, async)
      expect(await refusalOf(server.post({ threadId: 'c' }))).toMatchObject(tooMany('runsPerUser'))
      expect((await server.post({ runId: 'r' }, async)).status).toBe(202)
      expect((await server.as('bob').post({ threadId: 'd' }, async)).status).toBe(202)

      const subscriber = await server.follow()
      expect(await refusalOf(server.call('GET', '/threads/b/events'))).toMatchObject(
        tooMany('subscriptionsPerUser'),
      )
      await server.as('bob').follow('d')
      await subscriber.stop()
      agent.open()
      await eventually(async () => expect((await server.post({ threadId: 'c' }, async)).status).toBe(202))
      expect(await server.history('b')).not.toEqual([])
    })
  })

  describe('cost', () => {
    test('a repeat that waits for a silent agent ends when its caller hangs up', async () => {
      const db = await newDb()
      const stores = [watchedStore(db), watchedStore(db)]
      const { open, opened } = gate()
      const agent = vi.fn((input) => opened.then(() => agentSaying()(input)))
      const servers = stores.map((store) => serve('', agent, { store }))
      const body = JSON.stringify({ threadId: 't', runId: 'r', messages: [] })
      const headers = { 'content-type': 'application/json', 'x-user': 'ann' }
      const post = (server, signal?) =>
        server.fetch(new Request('http://127.0.0.1/runs', { method: 'POST', headers, body, signal }))
      const first = post(servers[0])
      await eventually(() => expect(agent).toHaveBeenCalled())
      await servers[1].status()
      for (const [index, server] of servers.entries()) {
        const [hangUp, before] = [new AbortController(), stores[index].transactions]
        const repeat = post(server, hangUp.signal)
        await eventually(() => expect(stores[index].transactions).toBe(before + 1))
        hangUp.abort()
        expect([(await repeat).status, stores[index].transactions, server.errors]).toEqual([
          503,
          before + 1,
          [],
        ])
      }
      const patient = post(servers[1])
      open()
      expect(await listen(await patient).done).toEqual(await listen(await first).done)
    })

    test('tools are stored once, still reach a resume, and go with their thread', async () => {
      const store = watchedStore(await newDb())
      const agent = refundAgent()
      const server = serve('', agent, { store })
      const tools = [{ name: 'locate', description: 'Finds the person', parameters: {} }]
      const copies = async () =>
        (await store.value('SELECT COUNT(*) FROM holdpoint_tools')) +
        (await store.value("SELECT COUNT(*) FROM holdpoint_runs WHERE extras LIKE '%Finds the person%'"))
      await server.say('Refund', { runId: 'r', tools })
      await server.call('POST', '/runs/r/resume', { resume: [answer('c1')] })
      await untilStatus(server, 'ready')
      expect([agent.inputs.map((input) => input.tools), await copies()]).toEqual([[tools, tools], 1])
      await server.call('DELETE', '/threads/t')
      expect(await copies()).toBe(0)
    })
  })
})

describe('isolation, whatever the store', () => {
  test('a large thread is not read again after a request to another', async () => {
    const store = watchedStore(':memory:')
    const server = serve('', agentSaying(), { store })
    for (let photo = 0; photo < 3; photo++)
      await server
        .post({ messages: [userMessage('A'.repeat(12e6))] }, async)
        .then(() => untilStatus(server, 'ready'))
    await server.say('Hi', { threadId: 'small' })
    store.statements.length = 0
    await server.status()
    expect(store.statements.filter((sql) => sql.includes('event AS json'))).toEqual([])
  })

  test('keepRawEvents: false stores neither RAW events nor rawEvent', async () => {
    const agent = agentSaying(
      { type: 'RAW', event: { big: 1 } },
      { type: 'CUSTOM', name: 'n', value: 1, rawEvent: { big: 2 } },
    )
    const stored = async (options) => {
      const server = serve(':memory:', agent, options)
      await server.say('Hi')
      return JSON.stringify(await server.history())
    }
    expect((await stored({})).match(/"big"/g)).toHaveLength(2)
    const lean = await stored({ keepRawEvents: false })
    expect([lean.includes('"big"'), lean.includes('"CUSTOM"')]).toEqual([false, true])
  })

  test('a subscriber that stops reading loses its connection, and nothing is printed', async () => {
    const printed = vi.spyOn(console, 'error')
    onTestFinished(() => printed.mockRestore())
    const agent = agentSaying(Array.from({ length: 16 }, () => token('x'.repeat(1e6))))
    const server = serve(await newSqlite(), agent, { limits: { stallMs: 200 } })
    await server.post({}, async)
    let closed!: Promise<unknown>
    const { port } = new URL(
      await onPort((request, env) => ((closed = once(env.outgoing, 'close')), server.fetch(request, env))),
    )
    const socket = connect(Number(port), '127.0.0.1')
      .on('error', () => {})
      .pause()
    onTestFinished(() => void socket.destroy())
    socket.write('GET /threads/t/events HTTP/1.1\r\nhost: 127.0.0.1\r\nx-user: ann\r\n\r\n')
    await eventually(() => expect(closed).toBeDefined())
    await closed
    await server.status()
    expect(printed).not.toHaveBeenCalled()
  })
})
