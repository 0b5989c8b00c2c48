// The client's side of votes, rules and dismissals, against a real server.
import { ChatClient } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { describe, expect, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { eventually, textOf } from './support/api.ts'
import { company, no, wireAgent, yes } from './support/company.ts'
import { finished, newSqlite, started } from './support/harness.ts'

const cards = (chat) => chat.getSnapshot().interrupts

async function connected(server, ...users) {
  const chats = users.map((user) => server.chat({ strict: true }, user))
  await Promise.all(chats.map((chat) => chat.connect()))
  return chats
}

async function asked(text, options?) {
  const server = company(await newSqlite(), options)
  const [ann, max, mia] = await connected(server, 'ann', 'max', 'mia')
  await ann.sendMessage(text)
  await eventually(() => expect(cards(max).length * cards(mia).length).toBeGreaterThan(0))
  return { server, ann, max, mia, key: cards(ann)[0].key }
}

test('a requester is never shown a card that she could approve, is refused without a sign-in, and withdraws', async () => {
  const server = company(await newSqlite())
  const [ann] = await connected(server, 'ann')
  const shown = new Set()
  ann.subscribe(({ interrupts }) => interrupts.forEach(({ canAnswer }) => shown.add(canAnswer)))
  await ann.sendMessage('5000')
  const [{ key, canWithdraw }] = cards(ann)
  expect([[...shown], canWithdraw]).toEqual([[false], true])
  expect((await ann.interrupts.approve(key)).error.code).toBe('forbidden')
  expect(ann.getSnapshot()).toMatchObject({
    connection: { state: 'connected' },
    interrupts: [{ status: 'pending' }],
  })
  expect(JSON.stringify(ann.exportHistory())).not.toContain('canAnswer')
  expect(await ann.interrupts.cancel(key)).toEqual({ ok: true })
  expect(ann.getSnapshot().decisions).toMatchObject([{ status: 'cancelled', answer: { by: 'ann' } }])
})

test('a message from someone who may only read is refused, and the connection stays', async () => {
  const [max] = await connected(
    company(await newSqlite(), { authorize: ({ action }) => action === 'read' }),
    'max',
  )
  expect((await max.sendMessage('Hello')).error.code).toBe('forbidden')
  expect(max.getSnapshot().connection.state).toBe('connected')
})

test('votes and edits show on every device, and what the last card showed is what runs', async () => {
  const { server, ann, max, mia, key } = await asked('20000')
  expect(await max.interrupts.approve(key)).toEqual({ ok: true })
  expect(cards(max)).toMatchObject([
    { status: 'pending', required: 2, votes: [{ by: 'max' }], hasVoted: true },
  ])
  expect((await max.interrupts.approve(key)).error.code).toBe('already-answered')
  await mia.interrupts.approve(key, { editedArgs: { amount: 15_000 } })
  for (const chat of [ann, max])
    await eventually(() =>
      expect(cards(chat)).toMatchObject([{ input: { amount: 15_000 }, votes: [{ by: 'mia' }] }]),
    )
  expect(await max.interrupts.approve(key)).toEqual({ ok: true })
  expect([server.agent.wired, max.getSnapshot().status]).toEqual([[15_000], 'ready'])
  const trail = await server.trail()
  for (const chat of [ann, max, mia])
    await eventually(() => expect(chat.getSnapshot().decisions).toEqual(trail))
})

test('a device that missed an edit is refused, and then shows the edit', async () => {
  const { server, max, mia, key } = await asked('20000')
  max.disconnect()
  await mia.interrupts.approve(key, { editedArgs: { amount: 45_000 } })
  expect((await max.interrupts.approve(key)).error).toMatchObject({
    code: 'invalid-answer',
    message: expect.stringContaining('edited'),
  })
  expect([cards(max)[0].input, server.agent.wired, max.getSnapshot().connection.state]).toEqual([
    { amount: 45_000 },
    [],
    'idle',
  ])
})

test('each person answers their own card of one pause', async () => {
  const { server, ann, mia, key } = await asked('50 60000')
  expect(await ann.interrupts.approve(key)).toEqual({ ok: true })
  await eventually(() => expect(cards(mia)[0]).toMatchObject({ status: 'staged', answer: { by: 'ann' } }))
  expect((await mia.interrupts.undo(key)).error.code).toBe('already-answered')
  expect((await mia.interrupts.reject(key)).error.code).toBe('already-answered')
  expect(await mia.interrupts.reject(cards(mia)[1].key)).toEqual({ ok: true })
  expect([server.agent.wired, server.agent.resumes.length]).toEqual([[50], 1])
})

test('a message that cancels the cards also withdraws an approval that has not gone out', async () => {
  const { server, ann, key } = await asked('50 60000')
  await ann.interrupts.approve(key)
  expect(await ann.sendMessage('Never mind', { interrupts: 'cancel' })).toEqual({ ok: true })
  expect([server.agent.wired, cards(ann)]).toEqual([[], []])
})

test('with autoSubmit off, a vote waits for submit', async () => {
  const { server, key } = await asked('20000')
  const max = server.chat({ autoSubmit: false }, 'max')
  await max.connect()
  await max.interrupts.approve(key)
  expect((await server.cards())[0].votes).toEqual([])
  expect(await max.interrupts.submit()).toEqual({ ok: true })
  expect(cards(max)).toMatchObject([{ status: 'pending', votes: [{ by: 'max' }] }])
})

test('the last voter hears that the run failed', async () => {
  const agent = wireAgent({ before: () => Promise.reject(new Error('The bank is closed')) })
  const { max, mia, key } = await asked('20000', { agent })
  await max.interrupts.approve(key)
  expect((await mia.interrupts.approve(key)).error).toMatchObject({
    code: 'run-failed',
    message: 'The bank is closed',
  })
  expect(cards(mia)).toMatchObject([{ status: 'failed' }])
})

describe.each([true, false])('a client that is connected: %s', (connects) => {
  async function client(approvalRule, options?) {
    const server = company(await newSqlite(), { approvalRule })
    const chat = server.chat(options)
    if (connects) await chat.connect()
    return { server, chat }
  }

  test('sees no card for an answer by rule, and its message waits for the run that follows', async () => {
    const [onInterrupt, policy] = [vi.fn(), vi.fn()]
    const { chat } = await client(() => ({ answer: yes }), { onInterrupt, policy })
    const seen = new Set()
    chat.subscribe(({ interrupts, status }) => seen.add(interrupts.length).add(status))
    expect(await chat.sendMessage('50')).toEqual({ ok: true })
    expect(chat.getSnapshot()).toMatchObject({ status: 'ready', decisions: [{ answer: { via: 'rule' } }] })
    expect([seen.has(1), seen.has('waiting'), onInterrupt.mock.calls, policy.mock.calls]).toEqual([
      false,
      false,
      [],
      [],
    ])
  })

  test('allows a tool for good, and takes that back', async () => {
    const { server, chat } = await client(() => ({ canRemember: true }))
    await chat.sendMessage('10')
    expect(chat.getSnapshot().remembered).toEqual([])
    expect(await chat.interrupts.approve(cards(chat)[0].key, { remember: true })).toEqual({ ok: true })
    await chat.sendMessage('20')
    expect([chat.getSnapshot().remembered, server.agent.wired]).toEqual([['wire'], [10, 20]])
    expect(await chat.interrupts.forget('wire')).toEqual({ ok: true })
    expect(chat.getSnapshot().remembered).toEqual([])
    await chat.sendMessage('30')
    expect(cards(chat)).toHaveLength(1)
  })
})

test("a policy's answer is on record as a policy's, and is no vote", async () => {
  const server = company(await newSqlite(), { authorize: undefined })
  const chat = server.chat({ policy: () => yes })
  await chat.sendMessage('50')
  expect(await server.trail()).toMatchObject([{ answer: { by: 'ann', via: 'policy' } }])
  await chat.sendMessage('20000')
  expect(cards(chat)).toMatchObject([{ status: 'pending', votes: [] }])
})

test('a dismissal reaches every device, and one who may not end the pause keeps the card', async () => {
  const { ann, max, mia, key } = await asked('60000')
  expect([(await max.interrupts.dismiss(key)).error.code, cards(max).length]).toEqual(['forbidden', 1])
  expect(await ann.interrupts.dismiss(key)).toEqual({ ok: true })
  await eventually(() =>
    expect(mia.getSnapshot()).toMatchObject({ interrupts: [], decisions: [{ dismissed: { by: 'ann' } }] }),
  )
})

test('after a dismissal, an agent that insists on a resume takes the next message', async () => {
  const inner = wireAgent()
  let waits = false
  async function* agent(input, context) {
    if (waits && !input.resume) return yield { type: 'RUN_ERROR', message: 'An interrupt is pending.' }
    if (input.messages.at(-1).content === 'Hello') return yield* [...textEvents('m', 'Hi.'), finished(input)]
    waits = !input.resume
    yield* inner(input, context)
  }
  const { server, ann, key } = await asked('50', { agent })
  await ann.interrupts.dismiss(key)
  expect(await ann.sendMessage('Hello')).toEqual({ ok: true })
  expect(inner.resumes).toMatchObject([{ resume: [{ status: 'cancelled' }] }])
  expect(textOf(await server.history())).toBe('Done.Hi.')
})

test.each(['a manager', 'a link', 'a file'])(
  "a browser tool waits for the requester's device, after an approval from %s",
  async (approver) => {
    async function* agent(input) {
      yield started(input)
      if (input.resume)
        return yield { ...finished(input), outcome: { type: 'success', pendingToolCallIds: ['c'] } }
      if (input.messages.at(-1).role === 'tool')
        return yield* [...textEvents('m', input.messages.at(-1).content), finished(input)]
      yield* [...toolCallEvents('c', 'wire', { amount: 500 }), finished(input, [approvalInterrupt('c')])]
    }
    const server = company(await newSqlite(), { agent })
    const ran = []
    const [ann, max, annElsewhere] = ['ann', 'max', 'ann'].map((user, device) =>
      server.chat(
        { tools: { wire: { description: '', execute: () => (ran.push(device), 'Wired.') } } },
        user,
      ),
    )
    await ann.sendMessage('Wire')
    await Promise.all([max.connect(), annElsewhere.connect()])
    if (approver === 'a link') await server.vote('max', cards(max)[0])
    else expect(await max.interrupts.approve(cards(max)[0].key)).toEqual({ ok: true })
    await server.trail()
    expect(ran).toEqual([])
    if (approver === 'a file') {
      expect([await ann.replay(await server.history()), await ann.connect(), ran]).toEqual([
        { ok: true },
        { ok: true },
        [],
      ])
      return
    }
    await ann.connect()
    await eventually(async () => expect(textOf(await server.history())).toBe('Wired.'))
    expect(ran).toEqual([0])
  },
)

describe('a staged vote that is on its way', () => {
  async function submitting(options = {}) {
    const [arrived, released] = [gate(), gate()]
    const server = company(await newSqlite(), {
      async authenticate({ url, headers }) {
        if (url.endsWith('/answers')) {
          arrived.open()
          await released.opened
        }
        return { userId: headers.get('x-user') }
      },
    })
    const [{ key }] = await server.ask('20000')
    const openTab = () => server.chat({ autoSubmit: false, ...options }, 'max')
    const max = openTab()
    await max.connect()
    await max.interrupts.approve(key)
    const submitted = max.interrupts.submit()
    await arrived.opened
    const arrive = () => (released.open(), submitted)
    return { server, max, key, openTab, arrive }
  }

  test('cannot be undone or changed', async () => {
    const { server, max, key, arrive } = await submitting()
    const results = [await max.interrupts.undo(key), await max.interrupts.reject(key)]
    expect(await arrive()).toEqual({ ok: true })
    expect(await server.cards()).toMatchObject([{ votes: [{ by: 'max' }] }])
    expect(results.map(({ error }) => error?.code)).toEqual(['already-answered', 'already-answered'])
  })

  test('is no longer staged in a tab that has taken the lead meanwhile', async () => {
    const { openTab, arrive } = await submitting({ storage: memoryStorage() })
    const second = openTab()
    await second.connect()
    await arrive()
    await vi.waitFor(() => expect(cards(second)).toMatchObject([{ status: 'pending', hasVoted: true }]), 5000)
  })
})

test('an answer that waits on this device goes to the server with the edit that makes its pause a shared one', async () => {
  const { server, max, mia, key } = await asked('500 600')
  await max.interrupts.approve(key)
  const second = cards(max)[1].key
  expect(await max.interrupts.approve(second, { editedArgs: { amount: 20_000 } })).toEqual({ ok: true })
  max.dispose()
  await eventually(() => expect(cards(mia)).toMatchObject([{ answer: { by: 'max' } }, { required: 2 }]))
  expect(await mia.interrupts.approve(second)).toEqual({ ok: true })
  expect(server.agent.wired).toEqual([500, 20_000])
})

test("one that waits while somebody else's edit does so goes out once the others have voted", async () => {
  const { server, ann, max, mia, key } = await asked('50 600')
  ann.dispose()
  await max.interrupts.approve(key)
  const second = cards(max)[1].key
  await mia.interrupts.approve(second, { editedArgs: { amount: 20_000 } })
  await eventually(() => expect(cards(max)[1].required).toBe(2))
  expect(await max.interrupts.approve(second)).toEqual({ ok: true })
  await eventually(() => expect(server.agent.wired).toEqual([50, 20_000]))
})

test('a cancellation of a card whose rejection the server keeps is recorded as what the agent got', async () => {
  const { server, ann, key } = await asked('50 60')
  await server.vote('ann', { key }, no)
  await eventually(() => expect(cards(ann)[0].status).toBe('staged'))
  await ann.sendMessage('Never mind', { interrupts: 'cancel' })
  expect(server.agent.resumes[0].resume[0]).toMatchObject(no)
  const replayed = new ChatClient()
  await replayed.replay(ann.exportHistory())
  for (const chat of [ann, replayed]) expect(chat.getSnapshot().decisions[0].answer).toMatchObject(no)
})
