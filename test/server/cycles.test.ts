import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import { answer, eventually, listen, ofType, textOf, typesOf, userMessage } from './support/api.ts'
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

  test('a continuation under the id of the paused run is kept, so its card is not offered again', async () => {
    const agent = refundAgent()
    const server = serve(await newSqlite(), (input, context) => agent({ ...input, runId: 'first' }, context))
    const pause = await server.say('Refund', { runId: 'first' })
    const events = await server.resume(pause)
    expect(typesOf(events).slice(0, 2)).toEqual(['RUN_STARTED', 'TOOL_CALL_RESULT'])
    expect([textOf(events), events.at(-1)]).toEqual(['Done.', finished(events[0])])
    expect((await server.status()).answerable).toEqual([])
  })

  test('the paused run told again, and nothing more, settles nothing', async () => {
    const first = { threadId: 't', runId: 'first' }
    const server = serve(await newSqlite(), async function* () {
      yield* [
        started(first),
        ...textEvents('m', 'Sure?'),
        finished(first, [{ id: 'i', reason: 'input_required' }]),
      ]
    })
    const events = await server.resume(await server.say('Refund', first))
    expect([textOf(events), events.at(-1).code]).toEqual(['', 'outcome-unknown'])
    expect((await server.status()).answerable).toEqual(['first/i'])
  })

  test.each([
    [
      'a plain generator',
      function* (input) {
        yield finished(input)
      },
    ],
    ['a promise of events', async (input) => agentSaying()(input)],
  ])('%s serves as well', async (_name, agent) => {
    expect(typesOf(await serve(await newSqlite(), agent).say('Hello'))).toEqual([
      'RUN_STARTED',
      'RUN_FINISHED',
    ])
  })

  test('an ending that cannot be logged fails the run, and frees the thread', async () => {
    const server = serve(await newSqlite(), async function* (input) {
      yield { ...finished(input), result: 1n }
    })
    expect((await server.say('Hello')).at(-1).message).toContain('BigInt')
    expect((await server.status()).status).toBe('error')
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
