// Whatever does not count is said: of messages, calls, answers and frames.
import { httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  sseResponse,
  textEvents,
  toolCallEvents,
} from '@holdpoint/client/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  cardsOf,
  clientWithReplies,
  finished,
  newClient,
  openResponse,
  partsOf,
  received,
  reopened,
  started,
  textsOf,
  threadOf,
} from './helpers.ts'

const says = ({ runId }) => runEvents({ runId }, textEvents(`m-${runId}`, 'Done.'))
const asks = ({ runId }, extra = {}) =>
  runEvents({ runId, interrupts: [approvalInterrupt('c', extra)] }, toolCallEvents('c', 'pay'))
const fails = ({ runId }) => runEvents({ runId, error: { message: 'An interrupt is pending.' } })
const status = (code) => () => new Response('No.', { status: code })
const marks = (chat) => chat.getSnapshot().messages.map((message) => message.status)
const prompts = ({ messages }) => messages.filter(({ role }) => role === 'user').map(({ content }) => content)

describe('a message that was marked as not sent', () => {
  const echoes = (input) => [{ ...started('other'), input: { ...input, runId: 'other' } }, finished('other')]
  const lists = ({ messages }) => runEvents({ runId: 'other' }, [{ type: 'MESSAGES_SNAPSHOT', messages }])

  test.each([
    ['echoes it', echoes],
    ['lists it in a snapshot', lists],
  ])('loses the mark when a run of another id %s', async (_, shows) => {
    const { chat, requests } = clientWithReplies([status(503)], { reconnect: false })
    await chat.sendMessage('Pay')
    expect(marks(chat)).toEqual(['not-sent'])
    await chat.replay(shows(requests[0]))
    expect(marks(chat)).toEqual([undefined])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })
})

describe('a message that the server refused', () => {
  async function refused() {
    const made = clientWithReplies([status(413), says, says])
    await made.chat.sendMessage('Big', { forwardedProps: { agent: 'files' } })
    return { ...made, id: made.chat.getSnapshot().messages[0].id }
  }

  test('is marked, also in an export, and left out of later requests', async () => {
    const { chat, requests } = await refused()
    await chat.sendMessage('Small')
    expect(prompts(requests[1])).toEqual(['Small'])
    expect(marks(chat)).toEqual(['not-sent', undefined, undefined])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test.each([false, true])('can be retried with its overrides (after another: %s)', async (later) => {
    const { chat, requests, id } = await refused()
    if (later) await chat.sendMessage('Small')
    expect(await chat.retry(id)).toEqual({ ok: true })
    expect(prompts(requests.at(-1))).toEqual(later ? ['Small', 'Big'] : ['Big'])
    expect(requests.at(-1).forwardedProps).toEqual({ agent: 'files' })
    expect(marks(chat)).not.toContain('not-sent')
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('lends its overrides to no answer of the turn before it', async () => {
    const cut = (input) => asks(input).slice(0, -1)
    const { chat, requests } = clientWithReplies([cut, status(409), says])
    await chat.sendMessage('Pay', { forwardedProps: { agent: 'payments' } })
    await chat.sendMessage('Big', { forwardedProps: { agent: 'files' } })
    await chat.replay(asks(requests[0]))
    await chat.interrupts.approveAll()
    expect(requests[2].forwardedProps).toEqual({ agent: 'payments' })
  })

  test("lends its overrides to no browser tool's result", async () => {
    const calls = ({ runId }) => runEvents({ runId }, toolCallEvents('c', 'print'))
    const tools = { print: { description: 'Prints.', needsApproval: true, execute: () => 'done' } }
    const cut = (input) => calls(input).slice(0, 1)
    const { chat, requests } = clientWithReplies([cut, status(409), says], { tools })
    await chat.sendMessage('Print', { forwardedProps: { agent: 'printer' } })
    await chat.sendMessage('Big', { forwardedProps: { agent: 'files' } })
    await chat.replay(calls(requests[0]))
    await chat.retry()
    await chat.interrupts.approveAll()
    await vi.waitFor(() => expect(requests).toHaveLength(3))
    expect(prompts(requests[2])).toEqual(['Print'])
    expect(requests[2].forwardedProps).toEqual({ agent: 'printer' })
  })

  describe.each([
    ['keeps', () => []],
    [
      'renames',
      () => [{ type: 'MESSAGES_SNAPSHOT', messages: [{ id: 'own', role: 'user', content: 'Pay' }] }],
    ],
  ])('where the agent %s message ids', (_, renaming) => {
    test.each([false, true])('lends its overrides to no regenerated reply (removed: %s)', async (removed) => {
      const replies = ({ runId }) => runEvents({ runId }, [...renaming(), ...textEvents('reply', 'Done.')])
      const { chat, requests } = clientWithReplies([replies, status(413), says])
      await chat.sendMessage('Pay', { forwardedProps: { agent: 'payments' } })
      await chat.sendMessage('Big', { forwardedProps: { agent: 'files' } })
      if (removed) await chat.cancelQueued(chat.getSnapshot().messages.at(-1).id)
      await chat.regenerate('reply')
      expect(prompts(requests[2])).toEqual(['Pay'])
      expect(requests[2].forwardedProps).toEqual({ agent: 'payments' })
    })
  })

  test('can be edited, with no branch, or removed', async () => {
    const edited = await refused()
    await edited.chat.sendMessage({ text: 'Smaller', replaces: edited.id })
    expect(textsOf(edited.chat)).toEqual(['Smaller', 'Done.'])
    expect(edited.chat.getSnapshot().messages[0].branches).toBeUndefined()
    const removed = await refused()
    await removed.chat.cancelQueued(removed.id)
    expect(textsOf(removed.chat)).toEqual([])
  })

  test('gives back the earlier version when it was an edit and is removed', async () => {
    const { chat } = clientWithReplies([says, status(413)])
    await chat.sendMessage('First')
    await chat.sendMessage({ text: 'Big', replaces: chat.getSnapshot().messages[0].id })
    await chat.cancelQueued(chat.getSnapshot().messages[0].id)
    expect(textsOf(chat)).toEqual(['First', 'Done.'])
  })

  test('is the only kind, beside a queued one, that retry takes by id', async () => {
    const { chat } = clientWithReplies([says])
    await chat.sendMessage('Fine')
    const [{ id }] = chat.getSnapshot().messages
    expect(await chat.retry(id)).toMatchObject({ error: { code: 'invalid-command' } })
    await chat.cancelQueued(id)
    expect(textsOf(chat)).toEqual(['Fine', 'Done.'])
  })
})

describe('output that came to no proper end', () => {
  const text = textEvents('m', 'Half').slice(0, 2)
  const halfCall = [
    toolCallEvents('c', 'pay')[0],
    { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta: '{"a":' },
  ]

  async function ended(events, how) {
    const stream = openResponse()
    const { chat, requests } = clientWithReplies([stream.response])
    const sent = chat.sendMessage('Go')
    await vi.waitFor(() => expect(requests).toHaveLength(1))
    stream.send(started(requests[0].runId), events)
    await vi.waitFor(() => expect(chat.getSnapshot().messages).toHaveLength(2))
    if (how === 'stop') await chat.stop()
    else {
      if (how === 'error') stream.send({ type: 'RUN_ERROR', message: 'Down' })
      if (how === 'cancel') stream.send(finished(requests[0].runId, { outcome: { type: 'cancelled' } }))
      stream.end()
    }
    await sent
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
    return chat
  }

  test.each([
    ['stop', 'stopped', 'not-run'],
    ['cancel', 'stopped', 'not-run'],
    ['error', 'cut', 'not-run'],
    ['cut', 'cut', 'unknown'],
  ])('after a %s, text is %s and half a call is %s', async (how, mark, outcome) => {
    expect(marks(await ended(text, how))).toEqual([undefined, mark])
    const [half] = partsOf(await ended(halfCall, how), 'tool-call')
    expect(half.outcome).toBe(outcome)
    expect(half.state).not.toBe('input-streaming')
    expect(partsOf(await ended(toolCallEvents('c', 'pay'), how), 'tool-call')[0].outcome).toBe('unknown')
  })

  test('text that was whole before the error is not marked', async () => {
    expect(marks(await ended(textEvents('m', 'Whole'), 'error'))).toEqual([undefined, undefined])
  })

  test('a regenerated reply that never came leaves a way back', async () => {
    const { chat } = clientWithReplies([says, fails])
    await chat.sendMessage('Go')
    await chat.regenerate()
    const [{ branches }] = chat.getSnapshot().messages
    expect(branches.index).toBe(1)
    await chat.selectBranch(branches.runIds[0])
    expect(textsOf(chat)).toEqual(['Go', 'Done.'])
    expect(chat.getSnapshot().messages[0].branches).toBeUndefined()
  })
})

describe('an answer whose outcome is unknown', () => {
  test.each([
    ['a cut stream', ({ runId }) => [started(runId)]],
    ...[404, 409, 410, 502].map((code) => [`a ${code}`, status(code)]),
  ])('after %s stays on the record of a later rejection', async (_, reply) => {
    const { chat, requests } = clientWithReplies([asks, reply, says, says])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    const unconfirmed = [{ payload: { approved: true } }]
    expect(cardsOf(chat)).toMatchObject([{ error: { code: 'outcome-unknown' }, unconfirmed }])
    await chat.interrupts.rejectAll()
    expect(chat.getSnapshot().decisions).toMatchObject([
      { answer: { payload: { approved: false } }, unconfirmed },
    ])
    expect(partsOf(chat, 'tool-call')).toMatchObject([{ state: 'output-denied', outcome: 'unknown' }])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
    await chat.sendMessage('Was it paid?')
    expect(requests[3].messages.find(({ role }) => role === 'tool').content).toContain('may have run')
  })

  test('stays when the same answer goes again to an agent that does not drop repeats', async () => {
    const { chat } = clientWithReplies([asks, status(502), says])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    await chat.retry()
    expect(chat.getSnapshot().decisions[0].unconfirmed).toHaveLength(1)
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('is not one that the server plainly refused', async () => {
    const { chat } = clientWithReplies([asks, status(400), says])
    await chat.sendMessage('Go')
    await chat.interrupts.approveAll()
    await chat.interrupts.rejectAll()
    expect(chat.getSnapshot().decisions[0].unconfirmed).toBeUndefined()
  })
})

test('a staged answer that something else overtook is on the record as overruled', async () => {
  const { chat } = clientWithReplies([asks], { autoSubmit: false })
  await chat.sendMessage('Go')
  const [{ runId, id }] = cardsOf(chat)
  await chat.interrupts.rejectAll()
  const resume = [{ interruptId: id, status: 'resolved', payload: { approved: true } }]
  for (const event of runEvents({ runId: 'B', parentRunId: runId, resume })) chat.receive(event)
  expect(chat.getSnapshot().decisions).toMatchObject([
    { answer: { payload: { approved: true } }, overruled: { payload: { approved: false } } },
  ])
})

test('a second answer that the agent went on from is on the record, beside the one that decided', () => {
  const answers = (runId, approved) => {
    const resume = [{ interruptId: approvalInterrupt('c').id, status: 'resolved', payload: { approved } }]
    return runEvents({ runId, parentRunId: 'A', resume }, textEvents(`m-${runId}`, 'Done.'))
  }
  const chat = received([...asks({ runId: 'A' }), ...answers('B', false), ...answers('C', true)])
  expect(chat.getSnapshot().decisions).toMatchObject([
    { answer: { payload: { approved: false } }, unconfirmed: [{ payload: { approved: true } }] },
  ])
})

test('a card shows its latest failure, even if an earlier attempt named another parent', () => {
  const resume = [{ interruptId: approvalInterrupt('c').id, status: 'resolved', payload: { approved: true } }]
  const chat = received([
    ...says({ runId: 'earlier' }),
    ...asks({ runId: 'A' }),
    ...runEvents({ runId: 'B', parentRunId: 'earlier', resume, error: { message: 'First' } }),
    ...runEvents({ runId: 'C', parentRunId: 'A', resume, error: { message: 'Second' } }),
  ])
  expect(cardsOf(chat)).toMatchObject([{ status: 'failed', error: { message: 'Second' } }])
})

describe('`approveAll`, before storage has opened,', () => {
  /** Storage holds a second card, and the snapshot is from the time of the first. */
  async function askedTwice() {
    const storage = memoryStorage()
    const asksAgain = ({ runId }) =>
      runEvents({ runId, interrupts: [approvalInterrupt('d')] }, toolCallEvents('d', 'pay'))
    const { chat } = clientWithReplies([asks, asksAgain], { storage })
    await chat.sendMessage('Go')
    const initialSnapshot = chat.getSnapshot()
    await chat.interrupts.approveAll()
    await chat.connect()
    chat.dispose()
    return { storage, initialSnapshot }
  }

  test('is refused if the page showed another card than storage has', async () => {
    const { chat, requests } = clientWithReplies([says], await askedTwice())
    expect(cardsOf(chat)).toMatchObject([{ toolCallId: 'c' }])
    expect([(await chat.interrupts.approveAll()).error?.code, requests]).toEqual(['already-answered', []])
    expect(cardsOf(chat)).toMatchObject([{ toolCallId: 'd', status: 'pending' }])
  })

  test('answers what storage has if the page showed no card', async () => {
    const { chat, requests } = clientWithReplies([says], { storage: (await askedTwice()).storage })
    expect(await chat.interrupts.approveAll()).toEqual({ ok: true })
    expect(requests).toMatchObject([{ resume: [{ interruptId: approvalInterrupt('d').id }] }])
  })
})

test("somebody else's answer that never ran is not on the record as this side's", async () => {
  const refusal = ({ parentRunId, resume: [entry] }) => {
    const details = {
      runId: 'theirs',
      parentRunId,
      resume: [{ ...entry, payload: { approved: false } }],
      answers: [],
    }
    return Response.json(
      { error: { code: 'already-answered', message: 'Too late.', details } },
      { status: 409 },
    )
  }
  const replies = [(input) => sseResponse(asks(input)), refusal, (input) => sseResponse(says(input))]
  const fetch = async (_url, { body }) => replies.shift()(JSON.parse(body))
  const answerable = async () => cardsOf(chat).map(({ key }) => key)
  const chat = newClient({
    transport: { ...httpTransport({ url: '/agent', fetch }), answerable },
    reconnect: { minDelayMs: 1, maxDelayMs: 1 },
  })
  await chat.sendMessage('Go')
  expect((await chat.interrupts.approveAll()).error.code).toBe('already-answered')
  await vi.waitFor(() => expect(cardsOf(chat)).toMatchObject([{ status: 'pending' }]), 15_000)
  await chat.interrupts.approveAll()
  const [{ answer, overruled }] = chat.getSnapshot().decisions
  expect(answer.payload).toEqual({ approved: true })
  expect(overruled?.payload).not.toEqual({ approved: false })
})

test('staging a new answer clears the error of the one that was refused', async () => {
  const { chat } = clientWithReplies([asks, status(400)], { autoSubmit: false })
  await chat.sendMessage('Go')
  await chat.interrupts.approveAll()
  await chat.interrupts.submit()
  expect(chat.getSnapshot().error).toBeDefined()
  await chat.interrupts.rejectAll()
  expect([cardsOf(chat)[0].status, chat.getSnapshot().error]).toEqual(['staged', undefined])
})

describe('after a dismissal', () => {
  async function dismissed(replies) {
    const made = clientWithReplies([asks, ...replies])
    await made.chat.sendMessage('Pay')
    await made.chat.interrupts.dismiss(cardsOf(made.chat)[0].key)
    return made
  }

  test.each([fails, status(409)])(
    'an agent that insists on a resume gets a cancellation, then the message',
    async (refusal) => {
      const { chat, requests } = await dismissed([refusal, says, says])
      expect(await chat.sendMessage('Hello')).toEqual({ ok: true })
      expect(requests.slice(1).map((input) => [input.resume?.[0].status, prompts(input).at(-1)])).toEqual([
        [undefined, 'Hello'],
        ['cancelled', 'Pay'],
        [undefined, 'Hello'],
      ])
      expect(textsOf(chat)).toEqual(['Pay', 'Done.', 'Hello', 'Done.'])
      expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
    },
  )

  test.each([({ runId }) => [started(runId)], status(500)])(
    'an agent that throws gets the cancellation on Retry',
    async (thrown) => {
      const { chat, requests } = await dismissed([thrown, says, says])
      expect((await chat.sendMessage('Hello')).ok).toBe(false)
      expect(requests).toHaveLength(2)
      expect(await chat.retry()).toEqual({ ok: true })
      expect(requests.slice(2).map(({ resume }) => resume?.[0].status)).toEqual(['cancelled', undefined])
      expect(textsOf(chat)).toEqual(['Pay', 'Done.', 'Hello', 'Done.'])
    },
  )

  test('a message goes twice at most, and not again once the agent has moved on', async () => {
    const stubborn = await dismissed([fails, fails, fails])
    expect((await stubborn.chat.sendMessage('Hello')).ok).toBe(false)
    expect(stubborn.requests).toHaveLength(4)
    const easy = await dismissed([says, fails])
    await easy.chat.sendMessage('Hello')
    expect((await easy.chat.sendMessage('Again')).ok).toBe(false)
    expect(easy.requests).toHaveLength(3)
  })
})

describe('SSE ids', () => {
  const tokens = (...deltas) =>
    deltas.map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta }))
  const sse = (frames) =>
    new Response(frames.map(([id, event]) => `id: ${id}\ndata: ${JSON.stringify(event)}\n\n`).join(''), {
      headers: { 'content-type': 'text/event-stream' },
    })
  const run = (runId) => [
    started(runId),
    textEvents('m', 'x')[0],
    ...tokens('2', '5', '0', '0'),
    finished(runId),
  ]

  test.each([
    ['the type and the millisecond', ({ type }) => `${type}_1790000000123`],
    ['one number', () => 7],
    ['numbers that fall', (_, index) => 9 - index],
  ])('of %s drop nothing on one connection', async (_, idOf) => {
    const { chat } = clientWithReplies([
      ({ runId }) => sse(run(runId).map((event, index) => [idOf(event, index), event])),
    ])
    await chat.sendMessage('How much?')
    expect(textsOf(chat).at(-1)).toBe('2500')
  })

  test.each([0, 2, 3, 4])(
    'that repeat give each frame once when a reconnection starts at frame %d',
    async (from) => {
      let frames
      const fetch = async (_url, { body }) => {
        frames ??= run(JSON.parse(body).runId).map((event) => [`${event.type}_1`, event])
        return sse(body ? frames.slice(0, 4) : frames.slice(from))
      }
      const chat = newClient({
        transport: httpTransport({ url: '/agent', history: () => '/history', fetch }),
      })
      expect(await chat.sendMessage('How much?')).toEqual({ ok: true })
      expect(textsOf(chat).at(-1)).toBe('2500')
    },
  )
})

test('a request that is cancelled after its deadline is on the record as expired', async () => {
  const record = async (inMs) => {
    const expiresAt = new Date(Date.now() + inMs).toISOString()
    const { chat } = clientWithReplies([(input) => asks(input, { expiresAt }), says])
    await chat.sendMessage('Go')
    await chat.interrupts.cancel(cardsOf(chat)[0].key)
    return (await reopened(chat)).getSnapshot().decisions[0].expired
  }
  expect([await record(-1000), await record(600_000)]).toEqual([true, undefined])
})

test('a diagnostic that can cost a card reaches the development console once, with no set-up', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  const broken = finished('A', { outcome: { type: 'interrupt', interrupts: 'none' } })
  received([started('A', { extra: 1 }), broken, broken])
  expect(warn.mock.calls).toEqual([[expect.stringContaining('interrupts')]])
  received([started('A'), broken], { onDiagnostic() {} })
  expect(warn).toHaveBeenCalledOnce()
})

test.each([
  ['/outcome/type', finished('A', { outcome: { type: 'interrupted' } })],
  ['/interrupts', finished('A', { interrupts: [] })],
  ['TOOL_CALL_ARGS', { type: 'TOOL_CALL_ARGS', toolCallId: 'unstarted', delta: '{}' }],
])('so does an unknown or misplaced %s', (name, event) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  received([started('A'), { type: 'TEXT_MESSAGE_END', messageId: 'unstarted' }, event])
  expect(warn.mock.calls).toEqual([[expect.stringContaining(name)]])
})

test('a line of JSON that lacks `data:` is reported', async () => {
  const onDiagnostic = vi.fn()
  const reply = async (input) =>
    new Response(`noise\n{"type":"RAW"}\n\n${await sseResponse(says(input)).text()}`)
  const { chat } = clientWithReplies([reply], { onDiagnostic })
  expect(await chat.sendMessage('Hello')).toEqual({ ok: true })
  expect(onDiagnostic.mock.calls).toEqual([
    [{ code: 'malformed-event', message: expect.stringContaining('data:') }],
  ])
})

describe('a message that did not arrive, and then went along with a later one, keeps its own overrides', () => {
  async function carried(secondReply) {
    const made = clientWithReplies([status(503), secondReply, says])
    await made.chat.sendMessage('Pay', { forwardedProps: { agent: 'payments' } })
    await made.chat.sendMessage('Upload', { forwardedProps: { agent: 'files' } })
    expect(prompts(made.requests[1])).toEqual(['Pay', 'Upload'])
    return { ...made, id: made.chat.getSnapshot().messages[0].id }
  }

  test('for a retry', async () => {
    const { chat, requests, id } = await carried(status(503))
    await chat.retry(id)
    expect(requests[2].forwardedProps).toEqual({ agent: 'payments' })
  })

  test('for a regenerated reply', async () => {
    const { chat, requests, id } = await carried(says)
    await chat.regenerate(id)
    expect(requests[2].forwardedProps).toEqual({ agent: 'payments' })
  })
})

test('a message that has gone out cannot be taken back, and the command says so', async () => {
  const { chat } = clientWithReplies([says])
  await chat.sendMessage('Pay')
  expect((await chat.cancelQueued(chat.getSnapshot().messages[0].id)).error.code).toBe('invalid-command')
})

test('an approval whose request expires before it goes out says so, and stays on the record', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 })
  onTestFinished(() => vi.useRealTimers())
  const context = async () => {
    await Promise.resolve()
    if (cardsOf(chat).length) vi.setSystemTime(2000)
    return []
  }
  const expiresAt = new Date(1000).toISOString()
  const { chat, requests } = clientWithReplies([(input) => asks(input, { expiresAt }), says], { context })
  await chat.sendMessage('Pay')
  expect((await chat.interrupts.approve(cardsOf(chat)[0].key)).error.code).toBe('expired')
  expect(requests[1].resume[0].status).toBe('cancelled')
  expect(chat.getSnapshot().decisions).toMatchObject([
    { expired: true, overruled: { payload: { approved: true } } },
  ])
})

test('a deadline with no time zone is the same on every device, and is reported', () => {
  const onDiagnostic = vi.fn()
  const chat = received(asks({ runId: 'A' }, { expiresAt: '2030-01-02T03:04:05.678901' }), { onDiagnostic })
  expect(cardsOf(chat)[0].expiresAt).toBe('2030-01-02T03:04:05.678901Z')
  expect(onDiagnostic.mock.calls).toMatchObject([[{ message: expect.stringContaining('UTC') }]])
})

test('with keepRawEvents off, raw material reaches onEvent and not the log', () => {
  const onEvent = vi.fn()
  const events = [started('A', { rawEvent: 'bulk' }), { type: 'RAW', event: 'bulk' }, finished('A')]
  const chat = received(events, { keepRawEvents: false, onEvent })
  expect(onEvent.mock.calls.map(([event]) => event)).toEqual(events)
  expect(JSON.stringify(chat.exportHistory())).not.toContain('bulk')
  expect(JSON.stringify(received(events).exportHistory())).toContain('bulk')
})

describe('an approved call whose result does not come', () => {
  const asksTwice = ({ runId }) =>
    runEvents({ runId, interrupts: [approvalInterrupt('a'), approvalInterrupt('b')] }, [
      ...toolCallEvents('a', 'pay'),
      ...toolCallEvents('b', 'pay'),
    ])
  const paid = { type: 'TOOL_CALL_RESULT', messageId: 'r', toolCallId: 'a', content: 'Paid.' }
  const outcomes = (chat) => partsOf(chat, 'tool-call').map(({ outcome }) => outcome)

  test.for([
    ['is cut', () => [], 'unknown'],
    ['fails', () => [{ type: 'RUN_ERROR', message: 'It broke.' }], 'unknown'],
    ['is cancelled', (runId) => [finished(runId, { outcome: { type: 'cancelled' } })], 'unknown'],
    ['succeeds', (runId) => [finished(runId)], undefined],
  ])('is marked as it should be when the run %s', async ([, endOf, outcome]) => {
    const stream = openResponse()
    const { chat, requests } = clientWithReplies([asksTwice, stream.response])
    await chat.sendMessage('Pay both')
    const answering = chat.interrupts.approveAll()
    await vi.waitFor(() => expect(requests).toHaveLength(2))
    stream.send(started(requests[1].runId), paid)
    await vi.waitFor(() => expect(cardsOf(chat)).toEqual([]))
    expect(outcomes(chat)).toEqual([undefined, undefined])

    stream.send(endOf(requests[1].runId))
    stream.end()
    await answering
    expect(outcomes(chat)).toEqual([undefined, outcome])
    expect(threadOf(await reopened(chat))).toEqual(threadOf(chat))
  })

  test('is not confused with a rejected one', async () => {
    const { chat } = clientWithReplies([asksTwice, ({ runId }) => [started(runId), paid]])
    await chat.sendMessage('Pay both')
    const [first, second] = cardsOf(chat)
    await chat.interrupts.approve(first.key)
    await chat.interrupts.reject(second.key)
    expect(outcomes(chat)).toEqual([undefined, undefined])
  })
})
