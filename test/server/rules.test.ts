import { ChatError } from '@holdpoint/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { eventually, refusalOf, userMessage } from './support/api.ts'
import { authorize, cancel, company, edit, no, wireAgent, yes } from './support/company.ts'
import { newSqlite, onBothStores } from './support/harness.ts'

// The server looks for what is due four times in a lease.
const limits = { leaseMs: 400 }

onBothStores('approval rules', (newDb) => {
  test('an answer by rule shows no card, and is on record as such', async () => {
    const asked = []
    const approvalRule = async ({ interrupt: { input } }) =>
      input.amount < 10
        ? { answer: yes }
        : input.amount > 1000
          ? { answer: { ...no, reason: 'Too much' } }
          : undefined
    const server = company(await newDb(), {
      approvalRule,
      onInterrupt: ({ interrupt }) => asked.push(interrupt.input),
    })
    const cards = await server.ask('5 5000 50')
    expect([cards.map(({ input }) => input), asked]).toEqual([[{ amount: 50 }], [{ amount: 50 }]])
    expect(await server.vote('mia', cards[0], edit(2000))).toBe('invalid-answer')
    await server.vote('ann', cards[0])
    expect((await server.trail(3)).map(({ answer: { via, by, reason } }) => [via ?? by, reason])).toEqual([
      ['rule', undefined],
      ['rule', 'Too much'],
      ['ann', undefined],
    ])
    await server.say('7')
    await server.trail(4)
    expect([server.agent.wired, asked.length]).toEqual([[5, 50, 7], 1])
  })

  test.each(['rule', 'remembered'])(
    'onInterrupt hears once of a card whose answer by %s has failed',
    async (via) => {
      const asked = []
      let failures = 0
      const before = async ({ resume }) => {
        if (parseInt(resume[0].interruptId) === 5) throw new Error(`Failure ${++failures}`)
      }
      const server = company(await newDb(), {
        agent: wireAgent({ before }),
        approvalRule: ({ interrupt: { input } }) =>
          via === 'rule' && input.amount === 5 ? { answer: yes } : { canRemember: true },
        onInterrupt: ({ interrupt }) => asked.push(interrupt),
      })
      const [{ key }] = await server.ask('10')
      await server.call('POST', '/threads/t/answers', { key, answer: yes, remember: true })
      await server.trail(1)
      await server.say('5')
      await eventually(() => expect(asked).toMatchObject([{ key }, { status: 'failed', answer: { via } }]))

      await server.vote('ann', asked[1], { ...yes, via })
      await eventually(async () =>
        expect(await server.cards()).toMatchObject([{ status: 'failed', answer: { by: 'ann' } }]),
      )
      expect([failures, asked.length]).toEqual([2, 2])
    },
  )

  test('nobody sees the pause before the rule has answered', async () => {
    const [called, answered] = [gate(), gate()]
    const approvalRule = () => (called.open(), answered.opened.then(() => ({ required: 2 })))
    const server = company(await newDb(), { approvalRule })
    await server.post({ messages: [userMessage('50')] }, { prefer: 'respond-async' })
    await called.opened
    expect(await server.cards()).toEqual([])
    answered.open()
    await eventually(async () => expect(await server.cards()).toMatchObject([{ required: 2, votes: [] }]))
  })

  test('while the rule throws nothing is admitted, and its answer then holds', async () => {
    let broken = true
    const asked = []
    const approvalRule = () => (broken ? Promise.reject(new Error('No directory')) : { required: 2 })
    const server = company(await newDb(), { approvalRule, onInterrupt: (item) => asked.push(item) })
    const [card] = await server.ask('50')
    expect([await server.vote('mia', card), await server.vote('ann', card, cancel)]).toEqual([
      'unavailable',
      'unavailable',
    ])
    expect(await refusalOf(server.post({ resume: [{ interruptId: card.id, ...yes }] }))).toMatchObject({
      status: 503,
      undelivered: true,
    })
    expect([server.errors[0].message, asked]).toEqual(['No directory', []])
    broken = false
    expect(await server.vote('mia', card)).toBe('ok')
    expect([await server.cards(), asked.length, server.agent.resumes]).toMatchObject([
      [{ required: 2 }],
      1,
      [],
    ])
  })

  test('a pause from before the rule is held to it', async () => {
    const db = await newDb()
    const [card] = await company(db, { approvalRule: undefined }).ask('20000')
    const server = company(db)
    const resume = [{ interruptId: card.id, ...yes }]
    expect((await refusalOf(server.as('max').post({ resume }))).code).toBe('approvals-needed')
  })

  test('a deadline acts once, after a restart, among several servers, with no page open', async () => {
    const db = await newDb()
    const agent = wireAgent()
    const approvalRule = ({ interrupt }) => ({
      expiresInMs: 700,
      onExpiry: interrupt.input.amount === 1 ? 'reject' : 'cancel',
    })
    const first = company(db, { agent, approvalRule })
    const [card] = await first.ask('1 2')
    await first.close()
    const [server] = [1, 2, 3].map(() => company(db, { agent, approvalRule, limits }))
    expect(await server.trail(2)).toMatchObject([
      { answer: { ...no, via: 'expiry', at: card.expiresAt } },
      { answer: { ...cancel, via: 'expiry' } },
    ])
    expect([await server.vote('mia', card), agent.resumes.length]).toEqual(['expired', 1])
  })

  test.each([
    ['reject', no],
    ['cancel', cancel],
  ])('onExpiry %s acts after a failed approval, which stays on the record', async (onExpiry, answer) => {
    const before = async ({ resume }) => {
      if (resume[0].payload?.approved) throw new ChatError('outcome-unknown', 'The bank hung up')
    }
    const approvalRule = () => ({ expiresInMs: 1500, onExpiry })
    const server = company(await newDb(), { agent: wireAgent({ before }), approvalRule, limits })
    expect(await server.vote('ann', (await server.ask('50'))[0])).toBe('ok')
    expect(await server.trail()).toMatchObject([
      { answer: { ...answer, via: 'expiry' }, unconfirmed: [{ ...yes, by: 'ann' }] },
    ])
  })

  test("a deadline's own answer is not sent again when it fails", async () => {
    const sent = []
    const before = async ({ resume }) => {
      sent.push(resume[0].payload.approved)
      throw new Error('The bank is closed')
    }
    const approvalRule = () => ({ expiresInMs: 1500, onExpiry: 'reject' })
    const server = company(await newDb(), { agent: wireAgent({ before }), approvalRule, limits })
    await server.vote('ann', (await server.ask('50'))[0])
    await eventually(async () =>
      expect([sent, await server.cards()]).toMatchObject([[true, false], [{ status: 'expired' }]]),
    )
    // This passes through the step that does what is due.
    await server.call('POST', '/threads/t/forget', { toolName: 'wire' })
    expect(sent).toEqual([true, false])
  })

  test('the earlier deadline counts, and without onExpiry the card only expires', async () => {
    const expiresAt = new Date(Date.now() + 3_600_000).toISOString()
    const approvalRule = ({ interrupt }) => ({ expiresInMs: interrupt.input.amount })
    const server = company(await newDb(), { agent: wireAgent({ interrupt: { expiresAt } }), approvalRule })
    const [late, open] = await server.ask('0 9000000')
    expect([late.status, open.expiresAt]).toEqual(['expired', expiresAt])
    expect([await server.vote('mia', late), server.agent.resumes]).toEqual(['expired', []])
    await server.vote('mia', open)
    expect(await server.trail(2)).toMatchObject([{ answer: { ...cancel, via: 'expiry' } }, { answer: yes }])
  })
})

test.each([
  [{ required: 0 }, '`required`'],
  [{ required: '2' }, '`required`'],
  [{ requires: 2 }, '"requires"'],
  [{ expiresInMs: NaN }, '`expiresInMs`'],
  [{ onExpiry: 'approve' }, '`onExpiry`'],
  [{ answer: { approved: true } }, '`answer`'],
  [{ answer: { status: 'resolved', payload: { approved: 'yes' } } }, 'does not fit'],
  [false, 'an object'],
])('the rule %j is reported, and admits nothing', async (rule, words) => {
  const server = company(await newSqlite(), { approvalRule: () => rule })
  const [card] = await server.ask('50')
  expect([await server.vote('mia', card), server.errors[0].message]).toEqual([
    'unavailable',
    expect.stringContaining(words),
  ])
})

test.each([
  ['Too much', 'These arguments are not allowed. Too much'],
  [undefined, 'These arguments are not allowed.'],
])('an edit that the rule rejects with the reason %s is refused in plain words', async (reason, message) => {
  const approvalRule = ({ interrupt }) => (interrupt.input.amount > 1000 ? { answer: { ...no, reason } } : {})
  const server = company(await newSqlite(), { approvalRule })
  const [{ key }] = await server.ask('50')
  const { error } = await server.answer({ threadId: 't', key, user: { userId: 'mia' }, answer: edit(2000) })
  expect(error).toMatchObject({ code: 'invalid-answer', message })
})

test('a rule that never answers is reported as late', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const called = gate()
  const approvalRule = () => (called.open(), new Promise(() => {}))
  const server = company(await newSqlite(), { approvalRule })
  const asked = server.say('50')
  await called.opened
  await vi.advanceTimersByTimeAsync(10_000)
  await asked
  expect(server.errors[0].message).toBe('approvalRule did not answer within 10000 ms.')
})

test('onExpiry reject cancels a form, which would take a rejection for its values', async () => {
  const responseSchema = { type: 'object', properties: { amount: { type: 'number' } } }
  const server = company(await newSqlite(), {
    agent: wireAgent({ interrupt: { reason: 'input_required', toolCallId: undefined, responseSchema } }),
    approvalRule: () => ({ expiresInMs: 0, onExpiry: 'reject' }),
    authorize: () => true,
  })
  await server.say('50')
  expect(await server.trail()).toMatchObject([{ kind: 'input', answer: { ...cancel, via: 'expiry' } }])
})

onBothStores('always allow', (newDb) => {
  const approvalRule = ({ interrupt }) => ({
    canRemember: true,
    required: interrupt.input.amount > 10_000 ? 2 : 1,
  })
  const remember = (server, user, { key }, answer = yes) =>
    server.as(user).call('POST', '/threads/t/answers', { key, answer, remember: true })
  const forget = (server, user) => server.as(user).call('POST', '/threads/t/forget', { toolName: 'wire' })

  test('answers later calls within its limits, until it is taken back', async () => {
    const server = company(await newDb(), { approvalRule })
    const [first] = await server.ask('10')
    expect([first.canRemember, (await remember(server, 'ann', first, no)).status]).toEqual([true, 422])
    await remember(server, 'ann', first)
    await server.trail(1)
    expect(await server.ask('20')).toEqual([])
    expect((await server.trail(2))[1].answer).toMatchObject({ by: 'ann', via: 'remembered' })

    const [beyondHerLimit, needsTwo] = await server.ask('30 500 20000')
    expect([beyondHerLimit.input, needsTwo.canRemember]).toEqual([{ amount: 500 }, undefined])
    expect([(await remember(server, 'mia', needsTwo)).status, (await forget(server, 'eve')).status]).toEqual([
      422, 403,
    ])
    expect(await (await forget(server, 'ann')).json()).toEqual({ threadId: 't', remembered: [] })
    expect(await server.cards()).toMatchObject([{ input: { amount: 30 }, status: 'pending' }, {}, {}])
    expect(server.agent.wired).toEqual([10, 20])
  })

  test('ends when its giver may no longer answer, and stays ended', async () => {
    let demoted = false
    const check = (request) => !(demoted && request.user.userId === 'max') && authorize(request)
    const server = company(await newDb(), { approvalRule, authorize: check })
    await remember(server, 'max', (await server.ask('500'))[0])
    await server.trail(1)
    await server.say('600')
    await server.trail(2)
    demoted = true
    const [card] = await server.ask('700')
    demoted = false
    await server.vote('mia', card, no)
    await server.trail(3)
    expect([(await server.ask('800')).length, server.agent.wired]).toEqual([1, [500, 600]])
  })

  test('can be taken back while a run is in flight, and goes with its thread', async () => {
    const hold = gate()
    const inner = wireAgent()
    async function* agent(input, context) {
      for await (const event of inner(input, context)) {
        yield event
        if (input.messages.at(-1).content === '20') await hold.opened
      }
    }
    const server = company(await newDb(), { agent, approvalRule })
    await remember(server, 'ann', (await server.ask('10'))[0])
    await server.trail(1)
    await server.post({ messages: [userMessage('20')] }, { prefer: 'respond-async' })
    expect((await forget(server, 'ann')).status).toBe(200)
    hold.open()
    await eventually(async () => expect(await server.cards()).toMatchObject([{ status: 'pending' }]))
    await remember(server, 'ann', (await server.cards())[0])
    await server.trail(2)
    await server.call('DELETE', '/threads/t')
    expect(await server.ask('30')).toHaveLength(1)
  })
})
