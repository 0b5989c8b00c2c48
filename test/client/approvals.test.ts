import { httpTransport } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  scriptedAgent,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  labels,
  newClient,
  openResponse,
  partsOf,
  paused,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

afterEach(() => vi.useRealTimers())

async function refunding(amounts, options = {}, approval = { canEdit: true }) {
  const agent = scriptedAgent(async (turn) => {
    await Promise.all(
      amounts.map((amount) => turn.callTool('refund', { amount }, { approval, execute: (input) => input })),
    )
    turn.say('Done.')
  })
  const chat = newClient({ transport: httpTransport({ url: '/agent', fetch: agent }), ...options })
  await chat.sendMessage('Refund me')
  return { chat, agent, keys: cardsOf(chat).map(({ key }) => key) }
}

const done = ({ runId }) => runEvents({ runId }, textEvents(`${runId}-reply`, 'Done.'))

async function asking(interrupts, replies = [done], options = {}) {
  const ask = ({ runId }) =>
    runEvents(
      { runId, interrupts },
      interrupts.flatMap(({ toolCallId: id }) => (id ? toolCallEvents(id, 'refund', { amount: 5 }) : [])),
    )
  const { chat, requests } = clientWithReplies([ask, ...replies], options)
  await chat.sendMessage('Go')
  return { chat, requests, keys: cardsOf(chat).map(({ key }) => key) }
}

describe('one approval', () => {
  test('waits, then runs once and keeps the decision on the call', async () => {
    const { chat, agent, keys } = await refunding([40])
    expect(chat.getSnapshot().status).toBe('waiting')
    expect(cardsOf(chat)).toMatchObject([
      {
        kind: 'approval',
        toolName: 'refund',
        input: { amount: 40 },
        canEdit: true,
        source: 'agent',
        status: 'pending',
      },
    ])
    expect(cardsOf(chat)[0].messageId).toBe(chat.getSnapshot().messages[1].id)
    expect(partsOf(chat, 'tool-call')[0].state).toBe('approval-requested')

    const sending = chat.interrupts.approve(keys[0])
    expect(cardsOf(chat)[0].status).toBe('submitting')
    expect(chat.getSnapshot().decisions).toEqual([])
    expect(await sending).toEqual({ ok: true })

    expect(agent.executions).toEqual([{ name: 'refund', input: { amount: 40 } }])
    expect(agent.requests[1].parentRunId).toBe(agent.requests[0].runId)
    expect(chat.getSnapshot()).toMatchObject({
      status: 'ready',
      interrupts: [],
      decisions: [{ status: 'resolved', settledBy: { rule: 'result' } }],
    })
    expect(partsOf(chat, 'tool-call')).toMatchObject([
      { state: 'output-available', output: { amount: 40 }, approval: { key: keys[0], approved: true } },
    ])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('a double click sends one resume', async () => {
    const { chat, agent, keys } = await refunding([40])
    const results = await Promise.all([chat.interrupts.approve(keys[0]), chat.interrupts.approve(keys[0])])
    expect(results).toMatchObject([{ ok: true }, { error: { code: 'already-answered' } }])
    expect(await chat.interrupts.reject(keys[0])).toMatchObject({ error: { code: 'already-answered' } })
    expect(agent.requests).toHaveLength(2)
    expect(chat.getSnapshot().error).toBeUndefined()
  })

  test('an edit keeps both versions, and later requests tell the model what ran', async () => {
    const { chat, agent, keys } = await refunding([100])
    await chat.interrupts.approve(keys[0], { editedArgs: { amount: 5 } })
    expect(agent.executions).toEqual([{ name: 'refund', input: { amount: 5 } }])
    expect(partsOf(chat, 'tool-call')[0]).toMatchObject({
      input: { amount: 100 },
      approval: { editedArgs: { amount: 5 } },
    })
    await chat.sendMessage('Again')
    const argumentsIn = ({ messages }) =>
      messages.find((message) => message.toolCalls).toolCalls[0].function.arguments
    expect(agent.requests.slice(1).map(argumentsIn)).toEqual(['{"amount":100}', '{"amount":5}'])
  })

  test('an edit is refused where the schema does not list it', async () => {
    const { chat, agent, keys } = await refunding([100], {}, true)
    expect(await chat.interrupts.approve(keys[0], { editedArgs: { amount: 5 } })).toMatchObject({
      error: { code: 'invalid-answer', issues: [{ path: ['editedArgs'] }] },
    })
    expect(agent.requests).toHaveLength(1)
  })

  const closed = (properties) => ({
    type: 'object',
    properties: { approved: { type: 'boolean' }, ...properties },
    additionalProperties: false,
  })
  test.each([
    ['no schema', undefined, { approved: false, reason: 'Too much' }],
    [
      'a schema with a reason',
      closed({ reason: { type: 'string' } }),
      { approved: false, reason: 'Too much' },
    ],
    [
      'a nested reason',
      { oneOf: [closed({ payload: { type: 'object' } })] },
      { approved: false, payload: { reason: 'Too much' } },
    ],
    ['no room for a reason', closed({}), { approved: false }],
  ])('a rejection with %s records its reason', async (_, responseSchema, payload) => {
    const { chat, requests, keys } = await asking([
      { id: 'a', reason: 'tool_call', toolCallId: 'c', responseSchema },
    ])
    await chat.interrupts.reject(keys[0], { reason: 'Too much' })
    expect(requests[1].resume).toEqual([{ interruptId: 'a', status: 'resolved', payload }])
    expect(partsOf(await reopened(chat), 'tool-call')).toMatchObject([
      { state: 'output-denied', approval: { approved: false, reason: 'Too much' } },
    ])
  })

  test('an id is no key', async () => {
    const { chat } = await asking([approvalInterrupt('c')])
    expect(await chat.interrupts.approve('c-approval')).toMatchObject({ error: { code: 'invalid-answer' } })
  })
})

test("a dismissed card's record shows an answer that someone else gave later, once that is accepted", async () => {
  const { chat, keys } = await asking([approvalInterrupt('c')])
  await chat.interrupts.dismiss(keys[0])
  const [start, end] = runEvents({
    runId: 'theirs',
    resume: [{ interruptId: 'c-approval', status: 'resolved', payload: { approved: true } }],
  })
  chat.receive(start)
  expect(labels(chat.getSnapshot().decisions)).toEqual(['c-approval superseded'])
  chat.receive(end)
  expect(labels(chat.getSnapshot().decisions)).toEqual(['c-approval resolved'])
  expect(partsOf(chat, 'tool-call')[0].approval.approved).toBe(true)
})

describe('a batch', () => {
  test('goes out once, when each has an answer', async () => {
    const { chat, agent, keys } = await refunding([1, 2, 3])
    expect(await chat.interrupts.approve(keys[0])).toEqual({ ok: true })
    await chat.interrupts.approve(keys[1])
    await chat.interrupts.undo(keys[1])
    expect(cardsOf(chat).map(({ status }) => status)).toEqual(['staged', 'pending', 'pending'])
    expect(partsOf(chat, 'tool-call').map(({ state }) => state)).toEqual([
      'approval-responded',
      'approval-requested',
      'approval-requested',
    ])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
    expect(await chat.interrupts.submit()).toMatchObject({ error: { code: 'invalid-answer' } })
    await chat.interrupts.reject(keys[1])
    expect(agent.requests).toHaveLength(1)
    await chat.interrupts.approveAll()
    expect(agent.requests).toHaveLength(2)
    expect(agent.executions.map(({ input }) => input.amount)).toEqual([1, 3])
  })

  test('waits for submit() without autoSubmit', async () => {
    const { chat, agent } = await refunding([1, 2], { autoSubmit: false })
    await chat.interrupts.rejectAll({ reason: 'No' })
    expect(cardsOf(chat).map(({ status }) => status)).toEqual(['staged', 'staged'])
    expect(agent.requests).toHaveLength(1)
    await chat.interrupts.submit()
    expect(chat.getSnapshot().decisions.map(({ answer }) => answer.reason)).toEqual(['No', 'No'])
    expect(agent.executions).toEqual([])
  })

  test('a dismissal sends nothing, even when it completes the batch', async () => {
    const { chat, requests, keys } = await asking([approvalInterrupt('c1'), approvalInterrupt('c2')])
    await chat.interrupts.approve(keys[0])
    await chat.interrupts.dismiss(keys[1])
    expect(requests).toHaveLength(1)
    await chat.interrupts.submit()
    expect(requests[1].resume.map(({ status }) => status)).toEqual(['resolved', 'cancelled'])
    expect(labels(chat.getSnapshot().decisions)).toEqual(['c2-approval superseded', 'c1-approval resolved'])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('an answer whose outcome is unknown never goes out because a sibling was answered', async () => {
    const cut = () => Promise.reject(new TypeError('Connection reset'))
    const { chat, requests, keys } = await asking(
      [approvalInterrupt('c1'), approvalInterrupt('c2')],
      [cut, done],
    )
    await chat.interrupts.approveAll()
    expect(cardsOf(chat).map(({ error }) => error.code)).toEqual(['outcome-unknown', 'outcome-unknown'])
    expect(cardsOf(chat)[0].error.message).toContain('Connection reset')
    await chat.interrupts.cancel(keys[0])
    expect(requests).toHaveLength(2)
    await chat.interrupts.submit()
    expect(requests[2].resume.map(({ status }) => status)).toEqual(['cancelled', 'resolved'])
  })

  test('a refused answer goes out again with the new answer of its sibling', async () => {
    const refuses = () => [{ type: 'RUN_ERROR', message: 'No' }]
    const { chat, requests, keys } = await asking(
      [approvalInterrupt('c1'), approvalInterrupt('c2')],
      [refuses, done],
    )
    await chat.interrupts.approveAll()
    await chat.interrupts.reject(keys[1])
    expect(requests[2].resume.map(({ payload }) => payload.approved)).toEqual([true, false])
  })

  test('leaves out a member that the agent has gone past', async () => {
    const { chat, requests, keys } = await asking([approvalInterrupt('c1'), approvalInterrupt('c2')])
    for (const event of runEvents({ runId: 'B' }, toolResultEvent('c1', 'ok'))) chat.receive(event)
    await chat.interrupts.approve(keys[1])
    expect(requests[1].resume.map(({ interruptId }) => interruptId)).toEqual(['c2-approval'])
  })

  test('does not send again what someone else is sending', async () => {
    const { chat, requests, keys } = await asking([approvalInterrupt('c1'), approvalInterrupt('c2')])
    const resume = [{ interruptId: 'c1-approval', status: 'resolved', payload: { approved: true } }]
    chat.receive(runEvents({ runId: 'B', resume })[0])
    await chat.interrupts.approve(keys[1])
    await chat.interrupts.submit()
    expect(requests).toHaveLength(1)
  })

  test('one id for two calls is reported, and one answer never covers both', async () => {
    const codes = []
    const twins = ['c1', 'c2'].map((call) => approvalInterrupt(call, { id: 'same' }))
    const { chat, requests, keys } = await asking(twins, [done], {
      onDiagnostic: ({ code }) => codes.push(code),
    })
    expect(codes).toEqual(['id-collision'])
    await chat.interrupts.approve(keys[0])
    expect(await chat.interrupts.cancel(keys[1])).toMatchObject({
      error: { code: 'invalid-answer', message: expect.stringContaining('need the same answer') },
    })
    expect(await chat.interrupts.reject(keys[1])).toMatchObject({ error: { code: 'invalid-answer' } })
    expect(requests).toHaveLength(1)
    await chat.interrupts.reject(keys[0])
    expect(requests[1].resume).toEqual([
      { interruptId: 'same', status: 'resolved', payload: { approved: false } },
    ])
    expect(labels(chat.getSnapshot().decisions)).toEqual(['same resolved', 'same resolved'])
  })
})

describe('kinds', () => {
  const form = { type: 'object', properties: { seats: { type: 'integer', minimum: 1 } }, required: ['seats'] }

  test.each([
    [{ reason: 'tool_call', toolCallId: 'c' }, 'approval'],
    [
      { reason: 'x', toolCallId: 'c', responseSchema: { anyOf: [{ properties: { approved: {} } }] } },
      'approval',
    ],
    [{ reason: 'tool_call', toolCallId: 'c', responseSchema: form }, 'input'],
    [{ reason: 'confirmation' }, 'confirmation'],
    [{ reason: 'never heard of' }, 'input'],
  ])('%j is %s', async (interrupt, kind) => {
    expect(cardsOf((await asking([{ id: 'a', ...interrupt }])).chat)[0].kind).toBe(kind)
  })

  test('an approval with no schema still needs a real yes or no', async () => {
    const { chat, keys } = await asking([{ id: 'a', reason: 'tool_call', toolCallId: 'c' }])
    expect(await chat.interrupts.respond(keys[0], { approved: 'false' })).toMatchObject({
      error: { issues: [{ path: ['approved'] }] },
    })
  })

  test('a confirmation takes a boolean', async () => {
    const { chat, requests, keys } = await asking([{ id: 'a', reason: 'confirmation' }])
    expect(await chat.interrupts.respond(keys[0], 'yes')).toMatchObject({ error: { code: 'invalid-answer' } })
    await chat.interrupts.approve(keys[0])
    expect(requests[1].resume[0].payload).toBe(true)
  })

  test('a form answer is checked first, and the error names the field', async () => {
    const { chat, requests, keys } = await asking([
      { id: 'a', reason: 'input_required', responseSchema: form },
    ])
    const { error } = await chat.interrupts.respond(keys[0], { seats: 0 })
    expect(error).toMatchObject({
      code: 'invalid-answer',
      issues: [{ path: ['seats'] }],
      message: expect.stringContaining('seats'),
    })
    for (const bad of [null, undefined, 1n])
      expect(await chat.interrupts.respond(keys[0], bad)).toMatchObject({ error: { code: 'invalid-answer' } })
    expect(await chat.interrupts.approve(keys[0])).toMatchObject({ error: { code: 'invalid-answer' } })
    await chat.interrupts.approveAll()
    expect(requests).toHaveLength(1)
    await chat.interrupts.respond(keys[0], { seats: 2 })
    expect(requests[1].resume).toEqual([{ interruptId: 'a', status: 'resolved', payload: { seats: 2 } }])
    expect(chat.getSnapshot().error).toBeUndefined()
  })
})

test('a card expires by itself, and can then only be cancelled', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  const expiresAt = new Date(Date.now() + 60_000).toISOString()
  const { chat, requests, keys } = await asking([
    approvalInterrupt('c1', { expiresAt }),
    approvalInterrupt('c2'),
  ])
  await chat.interrupts.approve(keys[0])
  const seen = []
  chat.subscribe(({ interrupts }) => seen.push(interrupts[0]?.status))
  await vi.advanceTimersByTimeAsync(59_999)
  expect(seen).toEqual([])
  await vi.advanceTimersByTimeAsync(1)
  expect(seen).toEqual(['expired'])
  expect(await chat.interrupts.approve(keys[0])).toMatchObject({ error: { code: 'expired' } })
  await chat.interrupts.approve(keys[1])
  expect(requests[1].resume.map(({ status }) => status)).toEqual(['cancelled', 'resolved'])
})

test('cards expire one after the other, and a lapsed answer leaves the call and is not sent', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  const expiring = (id, ms) => approvalInterrupt(id, { expiresAt: new Date(Date.now() + ms).toISOString() })
  const { chat, requests, keys } = await asking([expiring('c1', 1000), expiring('c2', 2000)])
  await chat.interrupts.approve(keys[0])
  const seen = []
  chat.subscribe(({ interrupts }) => seen.push(interrupts.map(({ status }) => status).join()))
  await vi.advanceTimersByTimeAsync(2000)
  expect(seen).toEqual(['expired,pending', 'expired,expired'])
  expect(partsOf(chat, 'tool-call')[0]).toMatchObject({ state: 'approval-requested' })
  expect(requests).toHaveLength(1)
})

test('an answered card leaves no timer behind', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] })
  const { chat } = await asking([
    approvalInterrupt('c', { expiresAt: new Date(Date.now() + 60_000).toISOString() }),
  ])
  chat.subscribe(() => {})
  await chat.interrupts.approveAll()
  expect(vi.getTimerCount()).toBe(0)
})

test('cancelling an expired card stages the cancellation', async () => {
  const { chat, keys } = await asking([
    approvalInterrupt('c1', { expiresAt: '2020-01-01T00:00:00Z' }),
    approvalInterrupt('c2'),
  ])
  await chat.interrupts.cancel(keys[0])
  expect(labels(cardsOf(chat))).toEqual(['c1-approval staged', 'c2-approval pending'])
})

describe('an answer that does not get through', () => {
  const refusal = () => [{ type: 'RUN_ERROR', message: 'Stale interrupt', code: 'stale' }]

  test("keeps the card, the answer and the server's words, and retry() takes a new run id", async () => {
    const { chat, requests, keys } = await asking([approvalInterrupt('c')], [refusal, done])
    expect(await chat.interrupts.approve(keys[0])).toMatchObject({
      error: { code: 'run-failed', agentCode: 'stale' },
    })
    expect(chat.getSnapshot()).toMatchObject({
      status: 'error',
      interrupts: [
        {
          status: 'failed',
          answer: { payload: { approved: true } },
          error: { code: 'run-failed', message: 'Stale interrupt' },
        },
      ],
    })
    expect(partsOf(chat, 'tool-call')[0].approval).toEqual({ key: keys[0] })
    expect(await chat.retry()).toEqual({ ok: true })
    expect(requests[2].resume).toEqual(requests[1].resume)
    expect(requests[2].runId).not.toBe(requests[1].runId)
  })

  test('stays unknown when a later attempt is refused', async () => {
    const { chat, requests, keys } = await asking(
      [approvalInterrupt('c')],
      [() => new Response('', { status: 502 }), () => new Response('', { status: 403 })],
    )
    await chat.interrupts.approve(keys[0])
    await chat.retry()
    expect(requests[2].runId).toBe(requests[1].runId)
    expect(cardsOf(chat)[0].error.code).toBe('outcome-unknown')
  })

  test('keeps its warning when it is answered again, but not a refusal', async () => {
    const { chat, keys } = await asking(
      [approvalInterrupt('c')],
      [refusal, () => new Response('', { status: 502 })],
      { autoSubmit: false },
    )
    for (const code of [undefined, 'outcome-unknown']) {
      await chat.interrupts.approve(keys[0])
      await chat.interrupts.submit()
      await chat.interrupts.reject(keys[0])
      expect(cardsOf(chat)[0].status).toBe('staged')
      expect(cardsOf(chat)[0].error?.code).toBe(code)
    }
  })

  test('is kept on the card even if it never arrived', async () => {
    const { chat, keys } = await asking(
      [approvalInterrupt('c')],
      [refusal, () => new Response('', { status: 403 })],
    )
    await chat.interrupts.approve(keys[0])
    await chat.interrupts.reject(keys[0])
    expect(cardsOf(chat)).toMatchObject([
      { status: 'failed', answer: { payload: { approved: false } }, error: { code: 'unauthorized' } },
    ])
  })

  test('is not the decision if it provably never arrived', async () => {
    const { chat, keys } = await asking([approvalInterrupt('c')], [() => new Response('', { status: 403 })])
    await chat.interrupts.approve(keys[0])
    expect(cardsOf(chat)[0].error.code).toBe('unauthorized')
    for (const event of runEvents({ runId: 'elsewhere' }, toolResultEvent('c', 'denied'))) chat.receive(event)
    expect(labels(chat.getSnapshot().decisions)).toEqual(['c-approval superseded'])
  })

  test('a local stop is no evidence', async () => {
    const stream = openResponse()
    const { chat, keys } = await asking(
      [approvalInterrupt('c')],
      [({ runId }) => (stream.send(started(runId)), stream.response)],
    )
    const sending = chat.interrupts.approve(keys[0])
    await vi.waitUntil(() => chat.getSnapshot().status === 'streaming')
    await chat.stop()
    expect(await sending).toMatchObject({ error: { code: 'outcome-unknown' } })
    expect(chat.getSnapshot()).toMatchObject({
      status: 'waiting',
      interrupts: [{ status: 'failed', error: { code: 'outcome-unknown' } }],
    })
  })
})

describe('a message while the agent waits', () => {
  test('is refused', async () => {
    const { chat, requests } = await asking([approvalInterrupt('c')])
    expect(await chat.sendMessage('Hello?')).toMatchObject({ error: { code: 'interrupts-open' } })
    expect(requests).toHaveLength(1)
    expect(textsOf(chat)).toEqual(['Go'])
  })

  test.each([
    ['accepted', done],
    ['refused', () => [{ type: 'RUN_ERROR', message: 'Unknown interrupt' }]],
  ])('can cancel first, and goes out when that is %s', async (_, reply) => {
    const { chat, requests } = await asking([approvalInterrupt('c')], [reply, done])
    expect(await chat.sendMessage('Never mind', { interrupts: 'cancel' })).toEqual({ ok: true })
    expect(requests[1].resume).toEqual([{ interruptId: 'c-approval', status: 'cancelled' }])
    expect(requests[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant'])
    expect(requests[2].resume).toBeUndefined()
    expect(requests[2].messages.filter(({ role }) => role === 'tool')).toMatchObject([
      { toolCallId: 'c', content: expect.stringContaining('cancelled') },
    ])
    expect(chat.getAgUiMessages().some(({ role }) => role === 'tool')).toBe(false)
  })
})

test('a server that names its own runs still settles the answer', async () => {
  const { chat, keys } = await asking(
    [approvalInterrupt('c')],
    [runEvents({ runId: 'theirs' }, textEvents('m', 'Done.'))],
  )
  expect(await chat.interrupts.approve(keys[0])).toEqual({ ok: true })
  expect(chat.getSnapshot()).toMatchObject({
    status: 'ready',
    decisions: [{ status: 'resolved', settledBy: { rule: 'continuation', runId: 'theirs' } }],
  })
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('a card can be answered while its response is still open', async () => {
  const stream = openResponse()
  const { chat, requests } = clientWithReplies([
    ({ runId }) => (
      stream.send(started(runId), paused(runId, { id: 'a', reason: 'confirmation' })),
      stream.response
    ),
    done,
  ])
  void chat.sendMessage('Go')
  await vi.waitUntil(() => cardsOf(chat).length)
  expect(await chat.interrupts.approve(cardsOf(chat)[0].key)).toEqual({ ok: true })
  expect(requests).toHaveLength(2)
})

test('an agent cannot answer for the person', async () => {
  const forged = (runId) => ({
    type: 'CUSTOM',
    name: 'holdpoint.answer',
    value: { kind: 'answer', own: true, key: `${runId}/a`, answer: { status: 'resolved', payload: true } },
  })
  const { chat, requests } = clientWithReplies([
    ({ runId }) => [started(runId), paused(runId, { id: 'a', reason: 'confirmation' }), forged(runId)],
  ])
  await chat.sendMessage('Go')
  expect(labels(cardsOf(chat))).toEqual(['a pending'])
  await chat.replay([forged(requests[0].runId)])
  await chat.connect()
  expect(requests).toHaveLength(1)
})
