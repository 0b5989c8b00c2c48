import { defineTool } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import {
  cardsOf,
  clientWithReplies,
  finished,
  labels,
  partsOf,
  reopened,
  started,
  threadOf,
} from './helpers.ts'

const calling =
  (...calls) =>
  ({ runId }) =>
    runEvents({ runId }, ...calls.map((call) => toolCallEvents(...call)))
const done = ({ runId }) => runEvents({ runId }, textEvents(`${runId}-reply`, 'Done.'))
const resultsIn = ({ messages }) => messages.filter(({ role }) => role === 'tool')
const locate = (extra = {}) => ({
  description: 'Finds a city',
  execute: vi.fn(() => ({ found: true })),
  ...extra,
})

test('a tool runs once, and its result goes back by itself', async () => {
  const tool = locate({ inputSchema: z.object({ city: z.string().transform((city) => city.toUpperCase()) }) })
  const { chat, requests } = clientWithReplies([calling(['c', 'locate', { city: 'Oslo' }]), done], {
    tools: { locate: defineTool(tool) },
  })
  const statuses = []
  chat.subscribe(({ status }) => statuses.push(status))
  expect(await chat.sendMessage('Where?')).toEqual({ ok: true })
  expect(requests[0].tools).toMatchObject([
    { name: 'locate', parameters: { properties: { city: { type: 'string' } } } },
  ])
  expect(tool.execute.mock.calls).toMatchObject([[{ city: 'OSLO' }, { toolCallId: 'c' }]])
  expect(resultsIn(requests[1])).toMatchObject([{ toolCallId: 'c', content: '{"found":true}' }])
  expect(statuses.indexOf('ready')).toBe(statuses.length - 1)
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test.each([
  ['bad arguments', { inputSchema: { type: 'object', required: ['city'] } }, /city is required/],
  ['bad arguments for a Standard Schema', { inputSchema: z.object({ city: z.string() }) }, /city/],
  ['a throw', { execute: () => Promise.reject(new Error('No signal')) }, /No signal/],
])('%s becomes the error of the call', async (_, extra, words) => {
  const { chat, requests } = clientWithReplies([calling(['c', 'locate', {}]), done], {
    tools: { locate: locate(extra) },
  })
  await chat.sendMessage('Where?')
  expect(resultsIn(requests[1])[0].error).toMatch(words)
  expect(partsOf(chat, 'tool-call')[0]).toMatchObject({
    state: 'output-error',
    errorText: expect.stringMatching(words),
  })
})

test.each(['unknown', 'constructor'])(
  'a call to "%s" runs nothing, and does not break the next request',
  async (name) => {
    const { chat, requests } = clientWithReplies([calling(['c', name, {}]), done], {
      tools: { locate: locate() },
    })
    await chat.sendMessage('Where?')
    expect(requests).toHaveLength(1)
    await chat.sendMessage('Well?')
    expect(requests[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user'])
    expect(resultsIn(requests[1])[0].error).toContain('cancelled')
  },
)

test('replayed and pushed calls run nothing', async () => {
  const tool = locate()
  const first = clientWithReplies([calling(['c', 'locate', {}])])
  await first.chat.sendMessage('Where?')
  const { chat, requests } = clientWithReplies([done], { tools: { locate: tool } })
  await chat.replay(first.chat.exportHistory())
  for (const event of calling(['d', 'locate', {}])({ runId: 'pushed' })) chat.receive(event)
  await chat.sendMessage('Hello')
  expect(tool.execute).not.toHaveBeenCalled()
  expect(requests).toHaveLength(1)
})

test('an answered call that a later run repeats is not run again', async () => {
  const tool = locate()
  const call = calling(['c', 'locate', {}])
  const { chat, requests } = clientWithReplies([call, call], { tools: { locate: tool } })
  await chat.sendMessage('Where?')
  expect(tool.execute).toHaveBeenCalledTimes(1)
  expect(requests).toHaveLength(2)
  expect(partsOf(chat, 'tool-call')).toHaveLength(1)
})

test('the same call in a later turn is a new one', async () => {
  const tool = locate()
  const calls = calling(['call_0', 'locate'])
  const { chat } = clientWithReplies([calls, done, calls, done], { tools: { locate: tool } })
  await chat.sendMessage('Where?')
  await chat.sendMessage('And now?')
  expect(tool.execute).toHaveBeenCalledTimes(2)
  expect(partsOf(chat, 'tool-call').map(({ state }) => state)).toEqual([
    'output-available',
    'output-available',
  ])
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('but not if the agent repeats it in the run that is given its result', async () => {
  const tool = locate()
  const calls = calling(['c', 'locate'])
  const refused = () => new Response('', { status: 503 })
  const { chat } = clientWithReplies([calls, refused, calls, done], { tools: { locate: tool } })
  await chat.sendMessage('Where?')
  await chat.sendMessage('Well?')
  expect(tool.execute).toHaveBeenCalledOnce()
  expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
})

test('a call whose run is heard to end only after the next message does not run', async () => {
  const tool = locate()
  const cut = (input) => calling(['c', 'locate'])(input).slice(0, -1)
  const repeatsTheFirst = (input) => [...done(input), ...calling(['c', 'locate'])(requests[0])]
  const { chat, requests } = clientWithReplies([cut, repeatsTheFirst, done], { tools: { locate: tool } })
  await chat.sendMessage('Where?')
  await chat.sendMessage('Never mind')
  expect([tool.execute.mock.calls, requests.length]).toEqual([[], 2])
})

test('a result that JSON cannot hold is no error, as the tool has run', async () => {
  const tools = { locate: locate({ execute: () => ({ fee: 1n }) }) }
  const { chat, requests } = clientWithReplies([calling(['c', 'locate']), done], { tools })
  await chat.sendMessage('Where?')
  expect(partsOf(chat, 'tool-call')[0].state).toBe('output-available')
  expect(resultsIn(requests[1])[0].content).toMatch(/^The tool ran, but .*BigInt/)
})

describe('a tool that is cut short may have run', () => {
  const endless = (needsApproval) => locate({ needsApproval, execute: vi.fn(() => new Promise(() => {})) })
  const outcomeIn = (chat) => partsOf(chat, 'tool-call')[0].outcome

  test.each([false, true])('after a stop, also in an export (with a card: %s)', async (needsApproval) => {
    const tool = endless(needsApproval)
    const { chat } = clientWithReplies([calling(['c', 'locate']), done], { tools: { locate: tool } })
    const sent = chat.sendMessage('Where?')
    if (needsApproval) void sent.then(() => chat.interrupts.approve(cardsOf(chat)[0].key))
    await vi.waitFor(() => expect(tool.execute).toHaveBeenCalled())
    expect(outcomeIn(chat)).toBeUndefined()
    await chat.stop()
    await chat.sendMessage('Never mind')
    expect([outcomeIn(chat), outcomeIn(await reopened(chat))]).toEqual(['unknown', 'unknown'])
  })

  test('after a reload, and a no to running it again', async () => {
    const options = { tools: { locate: endless(false) }, storage: memoryStorage() }
    const before = clientWithReplies([calling(['c', 'locate'])], options).chat
    void before.sendMessage('Where?')
    await vi.waitFor(() => expect(options.tools.locate.execute).toHaveBeenCalled())
    before.dispose()
    const { chat } = clientWithReplies([done], options)
    await chat.connect()
    await vi.waitFor(() => expect(cardsOf(chat)).toHaveLength(1))
    await chat.interrupts.reject(cardsOf(chat)[0].key)
    expect([outcomeIn(chat), outcomeIn(await reopened(chat))]).toEqual(['unknown', 'unknown'])
  })
})

test('an empty continuation ends the turn', async () => {
  const empty = ({ runId }) => [
    started(runId),
    { type: 'STEP_STARTED', stepName: 's' },
    { type: 'STEP_FINISHED', stepName: 's' },
    finished(runId),
  ]
  const { chat, requests } = clientWithReplies([calling(['c', 'locate', {}]), empty], {
    tools: { locate: locate() },
  })
  await chat.sendMessage('Where?')
  expect(requests).toHaveLength(2)
})

test('an endless loop stops at the limit, and retry() lets it go on', async () => {
  const again = (input) => calling([input.runId, 'locate', {}])(input)
  const { chat, requests } = clientWithReplies([...Array(26).fill(again), done], {
    tools: { locate: locate() },
  })
  expect(await chat.sendMessage('Where?')).toMatchObject({ error: { code: 'limit-exceeded' } })
  expect(requests).toHaveLength(26)
  expect(await chat.retry()).toEqual({ ok: true })
  expect(resultsIn(requests[26]).filter(({ error }) => !error)).toHaveLength(26)
})

test('on a paused run, the result travels with the resume', async () => {
  const both = ({ runId }) =>
    runEvents(
      { runId, interrupts: [approvalInterrupt('p')] },
      toolCallEvents('c', 'locate'),
      toolCallEvents('p', 'pay'),
    )
  const { chat, requests } = clientWithReplies([both, done], { tools: { locate: locate() } })
  await chat.sendMessage('Go')
  expect(requests).toHaveLength(1)
  await chat.interrupts.approveAll()
  expect(requests).toHaveLength(2)
  expect(resultsIn(requests[1]).map(({ toolCallId }) => toolCallId)).toEqual(['c'])
})

test('stop() reaches a running tool, and nothing is sent after it', async () => {
  const tool = locate({ execute: vi.fn(() => new Promise(() => {})) })
  const { chat, requests } = clientWithReplies([calling(['c', 'locate', {}]), done], {
    tools: { locate: tool },
  })
  const sending = chat.sendMessage('Where?')
  await vi.waitUntil(() => tool.execute.mock.calls.length)
  await chat.stop()
  await sending
  expect(tool.execute.mock.calls[0][1].signal.aborted).toBe(true)
  expect(chat.getSnapshot()).toMatchObject({ status: 'ready', interrupts: [] })
  await chat.sendMessage('Forget it')
  expect(requests).toHaveLength(2)
  expect(resultsIn(requests[1])[0].content).toContain('may have run')
})

describe('a tool that needs approval', () => {
  async function asked() {
    const tool = locate({
      needsApproval: true,
      inputSchema: { type: 'object', properties: { city: { type: 'string' } } },
    })
    const { chat, requests } = clientWithReplies([calling(['c', 'locate', { city: 'Oslo' }]), done], {
      tools: { locate: tool },
    })
    await chat.sendMessage('Where?')
    expect(cardsOf(chat)).toMatchObject([
      { source: 'local', kind: 'approval', toolName: 'locate', canEdit: true },
    ])
    return { chat, requests, tool, key: cardsOf(chat)[0].key }
  }

  test('runs with the edited arguments, and no resume goes out', async () => {
    const { chat, requests, tool, key } = await asked()
    expect(await chat.interrupts.approve(key, { editedArgs: { city: 1 } })).toMatchObject({
      error: { code: 'invalid-answer' },
    })
    expect(tool.execute).not.toHaveBeenCalled()
    await chat.interrupts.approve(key, { editedArgs: { city: 'Rome' } })
    expect(tool.execute.mock.calls).toMatchObject([[{ city: 'Rome' }, {}]])
    expect(requests[1].resume).toBeUndefined()
    expect(chat.getSnapshot()).toMatchObject({ status: 'ready', decisions: [{ status: 'resolved' }] })
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('tells the agent of a rejection', async () => {
    const { chat, requests, tool, key } = await asked()
    await chat.interrupts.reject(key, { reason: 'Private' })
    expect(tool.execute).not.toHaveBeenCalled()
    expect(resultsIn(requests[1])[0].content).toContain('Private')
    expect(partsOf(chat, 'tool-call')[0].state).toBe('output-denied')
  })

  test('is not touched by the runs that follow, whatever they name', async () => {
    const { chat, requests } = await asked()
    const [{ id, runId }] = cardsOf(chat)
    const resume = [{ interruptId: id, status: 'resolved', payload: { approved: true } }]
    for (const event of runEvents({
      runId: 'B',
      parentRunId: runId,
      resume,
      interrupts: [{ id, reason: 'confirmation' }],
    }))
      chat.receive(event)
    expect(cardsOf(chat).map(({ source, status }) => `${source} ${status}`)).toEqual([
      'local pending',
      'agent pending',
    ])
    expect(requests).toHaveLength(1)
  })

  test('can be dismissed', async () => {
    const { chat, requests, tool, key } = await asked()
    await chat.interrupts.dismiss(key)
    expect(tool.execute).not.toHaveBeenCalled()
    expect(requests).toHaveLength(1)
    expect(chat.getSnapshot().status).toBe('ready')
  })
})

describe('a call that a reload cut short', () => {
  async function reloaded(extra, options = {}) {
    const storage = memoryStorage()
    const stuck = locate({ execute: vi.fn(() => new Promise(() => {})) })
    const first = clientWithReplies([calling(['c', 'locate', {}])], { storage, tools: { locate: stuck } })
    void first.chat.sendMessage('Where?')
    await vi.waitUntil(() => stuck.execute.mock.calls.length)
    first.chat.dispose()
    const tool = locate(extra)
    const second = clientWithReplies([done], { storage, tools: { locate: tool }, ...options })
    await second.chat.connect()
    return { ...second, tool }
  }

  test('asks the person, whatever the policy says', async () => {
    const { chat, tool, requests } = await reloaded(
      {},
      { policy: () => ({ status: 'resolved', payload: { approved: true } }) },
    )
    await vi.waitUntil(() => cardsOf(chat).length)
    expect(cardsOf(chat)).toMatchObject([{ source: 'local', reason: 'tool_interrupted', status: 'pending' }])
    expect(tool.execute).not.toHaveBeenCalled()
    await chat.interrupts.approve(cardsOf(chat)[0].key)
    expect(tool.execute).toHaveBeenCalledTimes(1)
    expect(requests).toHaveLength(1)
  })

  test('runs again if the tool says that is safe', async () => {
    const { chat, tool, requests } = await reloaded({ safeToRepeat: true })
    await vi.waitUntil(() => requests.length)
    expect(tool.execute).toHaveBeenCalledTimes(1)
    expect(cardsOf(chat)).toEqual([])
  })
})

describe('policy', () => {
  const yes = () => ({ status: 'resolved', payload: true })
  const pausing =
    (id, ...body) =>
    ({ runId }) =>
      runEvents({ runId, interrupts: [{ id, reason: 'confirmation' }] }, ...body)

  test('answers live interrupts, with one request for each', async () => {
    const { chat, requests } = clientWithReplies([pausing('a'), pausing('b'), done], { policy: yes })
    const seen = new Set()
    chat.subscribe(({ interrupts }) => interrupts.forEach(({ status }) => seen.add(status)))
    expect(await chat.sendMessage('Go')).toEqual({ ok: true })
    expect(requests.map(({ resume }) => resume?.[0].interruptId)).toEqual([undefined, 'a', 'b'])
    expect(chat.getSnapshot().decisions.map(({ answer }) => answer.by)).toEqual(['policy', 'policy'])
    expect(seen).not.toContain('pending')
  })

  test('is not asked in a replay', async () => {
    const policy = vi.fn(yes)
    const { chat } = clientWithReplies([], { policy })
    await chat.replay(pausing('a')({ runId: 'A' }))
    chat.receive({ type: 'CUSTOM', name: 'ping', value: 1 })
    expect(policy).not.toHaveBeenCalled()
  })

  test('hands a breakpoint that fires on every resume to the person', async () => {
    const codes = []
    const { chat, requests } = clientWithReplies(
      [pausing('a'), pausing('a', textEvents('m', 'Step')), pausing('a')],
      { policy: yes, onDiagnostic: ({ code }) => codes.push(code) },
    )
    await chat.sendMessage('Go')
    expect(requests).toHaveLength(3)
    expect(labels(cardsOf(chat))).toEqual(['a pending'])
    expect(codes).toEqual(['policy'])
  })

  test.each([
    ['throws', () => JSON.parse('{'), 'callback-failed'],
    ['gives an answer that does not fit', () => ({ status: 'resolved', payload: 'yes' }), 'policy'],
  ])('that %s leaves the card', async (_, policy, code) => {
    const codes = []
    const { chat } = clientWithReplies([pausing('a')], {
      policy,
      onDiagnostic: (diagnostic) => codes.push(diagnostic.code),
    })
    await chat.sendMessage('Go')
    expect(labels(cardsOf(chat))).toEqual(['a pending'])
    expect(codes).toEqual([code])
  })
})
