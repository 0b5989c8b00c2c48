import { langGraphAgent, sleep } from '@holdpoint/server/langgraph'
import { AIMessage, ToolMessage } from '@langchain/core/messages'
import {
  END,
  interrupt,
  MemorySaver,
  MessagesValue,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain'
import { describe, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import { batchGraph } from '../../apps/demo/src/server/batch.ts'
import { ScriptedModel } from '../../apps/demo/src/server/model.ts'
import { supportGraph } from '../../apps/demo/src/server/support.ts'
import { gate } from '../support/gate.ts'
import {
  answer,
  eventually,
  interruptsOf,
  listen,
  ofType,
  refusalOf,
  textOf,
  typesOf,
  userMessage,
} from './support/api.ts'
import { checkpointerAt } from './support/databases.ts'
import { newSqlite, onBothStores, serve } from './support/harness.ts'

const State = new StateSchema({ messages: MessagesValue, count: z.number().default(0) })
const say = (text) => ({ messages: [new AIMessage(text)] })
const cancel = ({ id }) => ({ interruptId: id, status: 'cancelled' })
const until = (server, status) => eventually(async () => expect((await server.status()).status).toBe(status))

/** a -> b, each noting that it ran. With `laps`, b leads back to a. */
function twoSteps(ran, { laps = 1, inB = async () => {} } = {}) {
  return new StateGraph(State)
    .addNode('a', () => (ran.push('a'), say('A.')))
    .addNode('b', async ({ count }) => (await inB(), ran.push('b'), { ...say('B.'), count: count + 1 }))
    .addEdge(START, 'a')
    .addEdge('a', 'b')
    .addConditionalEdges('b', ({ count }) => (count < laps ? 'a' : END))
}
const oneStep = (node) => new StateGraph(State).addNode('only', node).addEdge(START, 'only')

/** Each call is a fresh start: a new server and a new checkpointer, over what the last one stored. */
function restartable(db, builder, compileOptions = {}, serverOptions = {}) {
  let stop = async () => {}
  onTestFinished(() => stop())
  return async () => {
    await stop()
    const { checkpointer, close } = await checkpointerAt(db)
    const graph = builder.compile({ checkpointer, ...compileOptions })
    const server = serve(db, langGraphAgent({ graph }), { limits: { leaseMs: 200 }, ...serverOptions })
    stop = () => server.close().then(close)
    return {
      ...server,
      saved: async () => (await graph.getState({ configurable: { thread_id: 't' } })).values,
    }
  }
}

const inMemory = async (builder, compileOptions = {}, agentOptions = {}) =>
  serve(
    await newSqlite(),
    langGraphAgent({
      graph: builder.compile({ checkpointer: new MemorySaver(), ...compileOptions }),
      ...agentOptions,
    }),
  )

onBothStores('a breakpoint fires once', (newDb) => {
  const ways = [
    ['interruptBefore', { interruptBefore: ['b'] }, {}],
    ['interruptAfter', { interruptAfter: ['a'] }, {}],
    ['interrupt()', {}, { inB: () => interrupt({ reason: 'confirmation' }) }],
  ]

  test.each(ways)(
    '%s pauses at each visit of a loop, and each resume runs b once, across restarts',
    async (_way, compileOptions, steps) => {
      const [ran, notified] = [[], []]
      const restart = restartable(await newDb(), twoSteps(ran, { laps: 2, ...steps }), compileOptions, {
        onInterrupt: ({ interrupt }) => notified.push(interrupt),
      })
      const first = await (await restart()).say('Go')
      expect([ran, interruptsOf(first)]).toMatchObject([['a'], [{ reason: 'confirmation' }]])
      let server = await restart()
      const second = await server.resume(first, true)
      expect(ran).toEqual(['a', 'b', 'a'])
      expect((await server.post({ resume: [answer(interruptsOf(first)[0].id, true)] })).status).toBe(409)

      server = await restart()
      expect((await server.resume(second, true)).at(-1)).not.toHaveProperty('outcome')
      expect([ran.join(''), textOf(await server.history())]).toEqual(['abab', 'A.B.A.B.'])
      expect(notified.map(({ id }) => id)).toEqual([first, second].map((pause) => interruptsOf(pause)[0].id))
      expect(await server.status()).toMatchObject({ status: 'ready', interrupts: [] })
    },
  )

  test('a no ends the turn without b, and the next message starts from the top', async () => {
    const ran = []
    const server = await restartable(await newDb(), twoSteps(ran), { interruptBefore: ['b'] })()
    await server.resume(await server.say('Go'), false)
    await server.run({})
    expect([ran, (await server.status()).status]).toEqual([['a'], 'ready'])
    await server.resume(await server.say('Again'), true)
    expect(ran).toEqual(['a', 'a', 'b'])
  })

  test('one that was let past is not asked again when b fails and is retried', async () => {
    const ran = []
    let tries = 0
    const flaky = () => (++tries === 1 ? Promise.reject(new Error('Flaky')) : undefined)
    const restart = restartable(await newDb(), twoSteps(ran, { inB: flaky }), { interruptBefore: ['b'] })
    let server = await restart()
    const pause = await server.say('Go')
    expect((await server.resume(pause, true)).at(-1).message).toBe('Flaky')
    server = await restart()
    await server.resume(pause, true)
    expect([ran, (await server.status()).status]).toEqual([['a', 'b'], 'ready'])
  })

  test.each(ways)(
    '%s that was reached but never logged is announced, not skipped',
    async (_way, compileOptions, steps) => {
      const db = await newDb()
      const ran = []
      const { checkpointer, close } = await checkpointerAt(db)
      onTestFinished(close)
      const agent = langGraphAgent({
        graph: twoSteps(ran, steps).compile({ checkpointer, ...compileOptions }),
      })
      const forgetful = serve(db, async function* (input, context) {
        for await (const event of agent(input, context)) if (event.type === 'RUN_STARTED') yield event
      })
      expect((await forgetful.say('Go')).at(-1).code).toBe('outcome-unknown')
      const retried = await serve(db, agent).run({})
      expect([ran, textOf(retried), interruptsOf(retried).length]).toEqual([['a'], 'A.', 1])
    },
  )
})

onBothStores('replay never moves progress', (newDb) => {
  function batch(restMs) {
    const posted = []
    return {
      posted,
      builder: batchGraph(
        {
          post: async (_task, { reference, note }) => void posted.push(`${reference.split(' ')[0]} ${note}`),
        },
        restMs,
      ),
    }
  }

  test('a sleep shows no card, is woken by a stored timer after a restart, and redoes nothing', async () => {
    const { posted, builder } = batch(400)
    const restart = restartable(await newDb(), builder)
    let server = await restart()
    const slept = await server.resume(await server.say('Pay out 2 suppliers'), true)
    const { wakesAt } = slept.at(-1).metadata.holdpoint
    expect(slept.at(-1)).not.toHaveProperty('outcome')
    server = await restart()
    await until(server, 'ready')
    expect(posted).toEqual(['Alder Invoice', 'Alder Bank fee', 'Birch Invoice', 'Birch Bank fee'])
    const history = await server.history()
    const [, , woken, ...others] = ofType(history, 'RUN_STARTED')
    expect([woken.parentRunId, woken.input.resume, others]).toEqual([slept[0].runId, undefined, []])
    expect(woken.timestamp).toBeGreaterThanOrEqual(Date.parse(wakesAt))
    expect(ofType(history, 'RUN_FINISHED').filter(({ outcome }) => outcome)).toHaveLength(1)
  })

  test('a failed iteration is undone in reverse, and reading or replaying the history changes nothing', async () => {
    const { posted, builder } = batch(1)
    const server = await restartable(await newDb(), builder)()
    await server.resume(await server.say('Pay out 5 suppliers'), true)
    await until(server, 'ready')
    const chat = server.chat()
    await chat.connect()
    await chat.replay(await server.history())
    expect(posted.slice(6)).toEqual([
      'Dogwood Invoice',
      'Dogwood Bank fee',
      'Dogwood Undone: Bank fee',
      'Dogwood Undone: Invoice',
    ])
    const progress = { iteration: 3, paid: ['Alder Paper', 'Birch Freight', 'Cedar Print'], undo: [] }
    expect([await server.saved(), chat.getSnapshot().state]).toMatchObject([progress, progress])
  })

  test('a sleeping run holds messages back until it is cancelled', async () => {
    const { posted, builder } = batch(3_600_000)
    const server = await restartable(await newDb(), builder)()
    const chat = server.chat()
    await chat.connect()
    await server.resume(await server.say('Pay out 2 suppliers'), true)
    expect(await server.status()).toMatchObject({
      status: 'waiting',
      wakesAt: expect.any(String),
      interrupts: [],
    })
    expect(await refusalOf(server.post({ messages: [userMessage('Hurry')] }))).toMatchObject({ code: 'busy' })
    await eventually(() => expect(chat.getSnapshot().wakesAt).toBeDefined())
    expect(await chat.stop()).toEqual({ ok: true })
    await eventually(() => expect(chat.getSnapshot().status).toBe('ready'))
    expect(interruptsOf(await server.say('Pay out 1 supplier'))).toHaveLength(1)
    expect(posted).toHaveLength(2)
  })

  test('the log of a run that fails is compacted like any other', async () => {
    const model = new ScriptedModel(0)
    const builder = oneStep(async ({ messages }) => {
      await model.invoke(messages)
      throw new Error('Too late')
    })
    const server = await restartable(await newDb(), builder)()
    const live = await server.say('What is the refund policy?')
    const history = await server.history()
    expect([live.at(-1).message, textOf(history)]).toEqual(['Too late', textOf(live)])
    expect([live, history].map((events) => ofType(events, 'TEXT_MESSAGE_CONTENT').length > 1)).toEqual([
      true,
      false,
    ])
  })

  test('deleting the thread deletes its checkpoints', async () => {
    const server = await restartable(await newDb(), twoSteps([]))()
    await server.say('Go')
    await server.call('DELETE', '/threads/t')
    expect(await server.saved()).toEqual({})
  })
})

describe('a graph', () => {
  test('may ask twice in one node, with a zod schema, and each answer reaches its own question', async () => {
    const server = await inMemory(
      oneStep(() => say(`${interrupt('Name?')} ${interrupt('Age?', { responseSchema: z.number() })}`)),
    )
    const name = await server.say('Go')
    const age = await server.resume(name, 'Ann')
    expect([...interruptsOf(name), ...interruptsOf(age)]).toMatchObject([
      { message: 'Name?' },
      { message: 'Age?', responseSchema: { type: 'number' } },
    ])
    expect((await server.post({ resume: [answer(interruptsOf(age)[0].id, 'old')] })).status).toBe(422)
    expect(textOf(await server.resume(age, 0))).toBe('Ann 0')
  })

  test.each([
    ['confirmation', { reason: 'confirmation' }, [false]],
    ['approval', { toolCallId: 'c1' }, [{ approved: false }]],
    ['form', { message: 'Name?' }, []],
  ])('never reads a cancelled %s as a yes', async (_kind, value, expected) => {
    const got = []
    const server = await inMemory(oneStep(() => (got.push(interrupt(value)), {})))
    await server.run({ resume: interruptsOf(await server.say('Go')).map(cancel) })
    expect([got, (await server.status()).status]).toEqual([expected, 'ready'])
  })

  test('gives parallel tools distinct ids, and runs each by its own answer', async () => {
    const refunded: string[] = []
    const server = await inMemory(
      supportGraph(new ScriptedModel(0), {
        post: async (_task, { reference }) => void refunded.push(reference),
        find() {},
      }),
    )
    const cards = interruptsOf(await server.say('Refund A-1002, A-1003 and A-1004'))
    const approved = (card) => !card.message.includes('A-1003')
    expect(new Set(cards.map(({ id }) => id)).size).toBe(3)
    const events = await server.run({
      resume: cards.toReversed().map((card) => answer(card.id, { approved: approved(card) })),
    })
    expect([refunded.toSorted(), ofType(events, 'TOOL_CALL_RESULT').length]).toEqual([
      ['A-1002', 'A-1004'],
      3,
    ])
  })

  test('with a question and a sleep side by side asks first, and keeps the time of the sleep', async () => {
    const builder = new StateGraph(State)
      .addNode('ask', () => say(interrupt('Name?')))
      .addNode('nap', () => sleep(3_600_000).then(() => ({})))
      .addEdge(START, 'ask')
      .addEdge(START, 'nap')
    const server = await inMemory(builder)
    const pause = await server.say('Go')
    const pausedAt = Date.now()
    expect(interruptsOf(pause)).toHaveLength(1)
    const slept = await server.resume(pause, 'Ann')
    expect(textOf(slept)).toBe('Ann')
    expect(Date.parse(slept.at(-1).metadata.holdpoint.wakesAt)).toBeLessThanOrEqual(pausedAt + 3_600_000)
  })

  test('stops at each visit to a breakpoint inside a subgraph', async () => {
    const ran = []
    const server = await inMemory(oneStep(twoSteps(ran, { laps: 2 }).compile({ interruptBefore: ['b'] })))
    const first = await server.say('Go')
    const second = await server.resume(first, true)
    expect(interruptsOf(second)[0]).toMatchObject({
      message: 'Continue with b?',
      id: expect.not.stringContaining(interruptsOf(first)[0].id),
    })
    await server.resume(second, true)
    expect([ran.join(''), textOf(await server.history())]).toEqual(['abab', 'A.B.A.B.'])
  })

  test('stops at a breakpoint of a subgraph that a node calls by hand', async () => {
    const ran = []
    const inner = twoSteps(ran).compile({ interruptBefore: ['b'] })
    const server = await inMemory(oneStep((state) => inner.invoke(state)))
    await server.resume(await server.say('Go'), false)
    await server.resume(await server.say('Again'), true)
    expect([ran, (await server.status()).status]).toEqual([['a', 'a', 'b'], 'ready'])
  })

  test('needs no messages channel', async () => {
    const builder = new StateGraph(
      new StateSchema({ order: z.string(), shipped: z.boolean().default(false) }),
    )
      .addNode('ship', () => ({ shipped: true }))
      .addEdge(START, 'ship')
    const server = await inMemory(
      builder,
      { interruptBefore: ['ship'] },
      { input: ({ state }) => ({ order: state.order }) },
    )
    const pause = await server.run({ state: { order: 'A-1', shipped: true } })
    expect(ofType(pause, 'STATE_SNAPSHOT').at(-1).snapshot).toEqual({ order: 'A-1', shipped: false })
    expect(ofType(await server.resume(pause, true), 'STATE_SNAPSHOT').at(-1).snapshot).toEqual({
      order: 'A-1',
      shipped: true,
    })
  })

  test("takes no state from the client, shows only what `state` selects, and gets the caller's config", async () => {
    const seen = []
    const builder = oneStep(
      ({ count }, { configurable }) => (
        seen.push([count, configurable.userId, configurable.thread_id]),
        { count: 7 }
      ),
    )
    const config = (_input, { user }) => ({ configurable: { userId: user.userId, thread_id: 'other' } })
    const server = await inMemory(builder, {}, { config, state: ({ count }) => ({ big: count > 5 }) })
    const events = await server.say('Go', { state: { count: 99 } })
    expect([seen, ofType(events, 'STATE_SNAPSHOT').at(-1).snapshot]).toEqual([
      [[0, 'ann', 't']],
      { big: true },
    ])
  })

  test('follows the transcript through an edit and a regeneration', async () => {
    const server = await inMemory(
      oneStep(({ messages }) => say(`(${messages.map(({ text }) => text).join(' ')})`)),
    )
    const chat = server.chat()
    const last = () => chat.getSnapshot().messages.at(-1).parts[0].text
    await chat.sendMessage('1')
    await chat.sendMessage('2')
    expect(last()).toBe('(1 (1) 2)')
    await chat.sendMessage({ text: '3', replaces: chat.getSnapshot().messages[2].id })
    expect(last()).toBe('(1 (1) 3)')
    await chat.regenerate()
    expect([last(), chat.getSnapshot().messages.length]).toEqual(['(1 (1) 3)', 4])
    await chat.selectBranch(chat.getSnapshot().messages[2].branches.runIds[0])
    await chat.sendMessage('4')
    expect(last()).toBe('(1 (1) 2 (1 (1) 2) 4)')
  })

  test("gets a browser tool's result, a picture, and a result for each call that a new message abandons", async () => {
    const seen = []
    const builder = oneStep(({ messages }) => {
      seen.push(messages.at(-1), messages.at(-2))
      if (ToolMessage.isInstance(messages.at(-1))) return say('Thanks.')
      return {
        messages: [
          new AIMessage({ content: '', tool_calls: [{ id: crypto.randomUUID(), name: 'locate', args: {} }] }),
        ],
      }
    })
    const server = await inMemory(builder)
    await server
      .chat({ tools: { locate: { description: 'Where', execute: () => 'Oslo' } } })
      .sendMessage('Where?')
    expect(seen[2].text).toContain('Oslo')
    await server.say('And now?')
    await server.say([{ type: 'image', source: { type: 'data', value: 'AAAA', mimeType: 'image/png' } }])
    expect(seen.slice(-2)).toMatchObject([
      { contentBlocks: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }] },
      { type: 'tool', status: 'error' },
    ])
  })

  test('is stopped by a cancel', async () => {
    const entered = gate()
    let signal
    const server = await inMemory(
      oneStep((_state, config) => ((signal = config.signal), entered.open(), new Promise(() => {}))),
    )
    const stream = listen(await server.post({ runId: 'r', messages: [userMessage('Go')] }))
    await entered.opened
    await server.call('POST', '/runs/r/cancel')
    expect([(await stream.done).at(-1).outcome, signal.aborted]).toEqual([{ type: 'cancelled' }, true])
    expect(typesOf(stream.events)).not.toContain('RUN_ERROR')
  })

  test("made by LangChain's createAgent has a card for each call that its middleware holds", async () => {
    const looked: string[] = []
    const lookup = tool(
      ({ orderId }) => (looked.push(orderId), JSON.stringify({ orderId, refunded: false })),
      { name: 'lookup_order', description: 'Looks', schema: z.object({ orderId: z.string() }) },
    )
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { lookup_order: true } })]
    const { graph } = createAgent({
      model: new ScriptedModel(0),
      tools: [lookup],
      middleware,
      checkpointer: new MemorySaver(),
    })
    const chat = serve(await newSqlite(), langGraphAgent({ graph })).chat()
    await chat.sendMessage('Refund A-1001 and A-1002')
    const [first, second] = chat.getSnapshot().interrupts
    expect([first, second]).toMatchObject([
      { kind: 'approval', input: { orderId: 'A-1001' } },
      { input: { orderId: 'A-1002' } },
    ])
    await chat.interrupts.approve(first.key, { editedArgs: { orderId: 'A-1005' } })
    expect(await chat.interrupts.approve(second.key)).toEqual({ ok: true })
    expect([looked.toSorted(), chat.getSnapshot().status]).toEqual([['A-1002', 'A-1005'], 'ready'])
  })
})
