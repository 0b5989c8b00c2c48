import { AgentUnavailableError } from '@holdpoint/server'
import { expect, test } from 'vitest'
import { eventually, refusalOf, userMessage } from './support/api.ts'
import { cancel, company, edit, no, wireAgent, yes } from './support/company.ts'
import { onBothStores } from './support/harness.ts'

const entry = ({ id }, answer = yes) => ({ interruptId: id, ...answer })

onBothStores('when somebody else approves', (newDb) => {
  test('each viewer is told what they may do, and the requester can withdraw', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('5000')
    expect(card.canAnswer).toBeUndefined()
    expect(await server.cards('ann')).toMatchObject([{ canAnswer: false, canWithdraw: true }])
    expect((await server.get('/interrupts')).items).toEqual([])
    expect((await server.as('max').get('/interrupts')).items).toMatchObject([
      { ownerId: 'ann', interrupt: card },
    ])
    expect([await server.vote('ann', card), await server.vote('ann', card, no)]).toEqual([
      'forbidden',
      'forbidden',
    ])
    expect((await server.post({ resume: [entry(card)] })).status).toBe(403)
    expect(await server.vote('eve', card, cancel)).toBe('forbidden')
    expect(await server.vote('ann', card, cancel)).toBe('ok')
    expect(await server.trail()).toMatchObject([{ status: 'cancelled', answer: { by: 'ann' } }])
    expect(server.agent.wired).toEqual([])
  })

  test('two people are two: bad votes are refused and change nothing', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('20000')
    expect(await server.vote('max', card)).toBe('ok')
    const history = await server.history()
    expect(await server.cards('max')).toMatchObject([
      { status: 'pending', required: 2, votes: [{ by: 'max' }], canAnswer: false, hasVoted: true },
    ])
    expect([
      await server.vote('max', card),
      await server.vote('ann', card),
      await server.vote('', card),
      await server.vote('mia', { key: 'nope' }),
      await server.vote('eve', { key: 'nope' }),
      await server.vote('mia', card, { status: 'approved' }),
      await server.vote('mia', card, { status: 'resolved', payload: { approved: 'yes' } }),
      await server.vote('mia', card, { status: 'resolved', payload: 1n }),
    ]).toEqual([
      'already-voted',
      'forbidden',
      'unauthenticated',
      'no-such-card',
      'forbidden',
      'bad-request',
      'invalid-answer',
      'bad-request',
    ])
    expect([await server.history(), server.agent.resumes]).toEqual([history, []])

    expect([await server.vote('mia', card), await server.vote('max', card, no)]).toEqual([
      'ok',
      'already-answered',
    ])
    const [record] = await server.trail()
    expect(record).toMatchObject({
      input: { amount: 20_000 },
      votes: [{ by: 'max' }, { by: 'mia' }],
      answer: { by: 'mia' },
    })
    expect(record.answer.via).toBeUndefined()
    expect(server.agent.resumes).toEqual([{ resume: [entry(card)], user: { userId: 'mia' }, ownerId: 'ann' }])
  })

  test('an edit clears the votes, and a vote for the old arguments is refused', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('20000')
    await server.vote('max', card)
    expect(await server.vote('mia', card, edit(15_000))).toBe('ok')
    const [edited] = await server.cards()
    expect(edited).toMatchObject({
      input: { amount: 15_000 },
      proposedInput: { amount: 20_000 },
      votes: [{ by: 'mia' }],
    })
    expect(await server.vote('max', card)).toBe('arguments-changed')
    expect(await server.vote('max', card, yes, { input: card.input })).toBe('arguments-changed')
    expect((await refusalOf(server.as('max').post({ resume: [entry(card)] }))).code).toBe('arguments-changed')
    expect(await server.vote('max', card, yes, { input: edited.input })).toBe('ok')
    expect(await server.trail()).toMatchObject([
      {
        input: { amount: 20_000 },
        edits: [{ by: 'mia', input: { amount: 15_000 }, clearedVotes: [{ by: 'max' }] }],
        votes: [{ by: 'mia' }, { by: 'max' }],
        answer: edit(15_000),
      },
    ])
    expect(server.agent.wired).toEqual([15_000])
  })

  test('an edit gets round neither a limit nor the rule', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('50')
    expect(await server.vote('ann', card, edit(101))).toBe('forbidden')
    const raised = server.as('max').post({ resume: [entry(card, edit(40_000))] })
    expect((await refusalOf(raised)).code).toBe('approvals-needed')
    expect(await server.cards()).toMatchObject([
      { required: 2, input: { amount: 40_000 }, votes: [{ by: 'max' }] },
    ])
    expect(server.agent.wired).toEqual([])
  })

  test('a plain resume on either route is one vote', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('20000')
    const byRunId = () =>
      server.as('max').call('POST', `/runs/${card.runId}/resume`, { resume: [entry(card)] })
    const first = await byRunId()
    expect([first.status, await first.json()]).toEqual([202, { threadId: 't' }])
    expect((await refusalOf(byRunId())).code).toBe('already-voted')
    const forged = {
      approvals: [{ key: card.key, card: { required: 1 } }],
      answers: [{ interruptId: card.id, by: 'mia' }],
    }
    const again = server.as('max').post({ resume: [entry(card)], forwardedProps: { holdpoint: forged } })
    expect([(await refusalOf(again)).code, server.agent.wired]).toEqual(['already-voted', []])
    await server.as('mia').run({ resume: [entry(card)] })
    expect(await server.trail()).toMatchObject([{ votes: [{ by: 'max' }, { by: 'mia' }] }])
    expect(server.agent.wired).toEqual([20_000])
  })

  test('one rejection ends it, even if the run that carries it fails', async () => {
    let fails = true
    const before = async () => (fails ? Promise.reject(new Error('The bank is closed')) : undefined)
    const server = company(await newDb(), { agent: wireAgent({ before }) })
    const [card] = await server.ask('20000')
    await server.vote('max', card)
    expect(await server.vote('mia', card, no)).toBe('ok')
    await eventually(async () => expect(await server.cards()).toMatchObject([{ status: 'failed' }]))
    fails = false
    expect([await server.vote('mia', card), await server.vote('max', card, no)]).toEqual([
      'already-answered',
      'ok',
    ])
    expect([await server.trail(), server.agent.wired]).toMatchObject([[{ answer: no }], []])
  })

  test('after a failed run the votes stand, and nothing is sent again unasked', async () => {
    let attempts = 0
    const before = async () =>
      ++attempts === 1 ? Promise.reject(new Error('The bank is closed')) : undefined
    const server = company(await newDb(), { agent: wireAgent({ before }) })
    const [card] = await server.ask('20000')
    for (const user of ['max', 'mia']) await server.vote(user, card)
    await eventually(async () => expect(await server.cards()).toMatchObject([{ status: 'failed' }]))
    // This passes through the step that resumes a complete pause.
    await server.call('POST', '/threads/t/forget', { toolName: 'wire' })
    expect(attempts).toBe(1)
    expect(await server.vote('max', card)).toBe('ok')
    await server.trail()
    expect(server.agent.wired).toEqual([20_000])
  })

  test('answers to single cards are kept across a restart, and go out once, together', async () => {
    const db = await newDb()
    const first = company(db)
    const [small, large, other] = await first.ask('50 60000 70')
    const response = await first.call('POST', '/threads/t/answers', { key: small.key, answer: yes })
    expect([response.status, await response.json()]).toEqual([200, { threadId: 't' }])
    expect(await first.vote('max', small, no)).toBe('already-answered')
    expect((await first.as('mia').get('/interrupts')).items).toHaveLength(2)
    expect((await first.get('/threads')).items).toMatchObject([{ waiting: 2 }])
    await first.close()

    const server = company(db)
    expect((await server.cards())[0]).toMatchObject({ status: 'staged', answer: { by: 'ann' } })
    await server.vote('max', other, { ...no, reason: 'Duplicate' })
    expect((await server.as('max').post({ resume: [entry(small), entry(large, no)] })).status).toBe(403)
    await server.as('mia').run({ resume: [entry(large, no)] })
    expect((await server.trail(3)).map(({ answer }) => [answer.by, answer.reason])).toEqual([
      ['ann', undefined],
      ['max', 'Duplicate'],
      ['mia', undefined],
    ])
    expect([server.agent.resumes.length, server.agent.wired]).toEqual([1, [50]])
  })

  test('an answer waits for an agent that is down, and can be withdrawn meanwhile', async () => {
    let down = true
    const before = async () => (down ? Promise.reject(new AgentUnavailableError('not-started')) : undefined)
    const server = company(await newDb(), { agent: wireAgent({ before }) })
    const [kept, withdrawn] = await server.ask('500 600')
    expect([await server.vote('max', kept), await server.vote('max', withdrawn)]).toEqual(['ok', 'ok'])
    await eventually(async () => expect(await server.vote('ann', withdrawn, cancel)).toBe('ok'))
    expect(server.errors[0].message).toBe('The agent is not running.')
    down = false
    expect((await server.trail(2))[1]).toMatchObject({ status: 'cancelled', votes: [{ by: 'max' }] })
    expect(server.agent.wired).toEqual([500])
  })

  test.each([
    ['rejection', no],
    ['cancellation', cancel],
  ])('an approver takes back their own kept approval with a %s', async (_, answer) => {
    const server = company(await newDb())
    const [single, shared, last] = await server.ask('500 20000 600')
    await server.vote('max', single)
    for (const user of ['max', 'mia']) await server.vote(user, shared)
    expect([
      await server.vote('mia', single, answer),
      await server.vote('max', single, edit(400)),
      await server.vote('max', single, answer),
      await server.vote('max', shared, answer),
      await server.vote('max', single),
      await server.vote('mia', shared, answer),
    ]).toEqual(['already-answered', 'already-answered', 'ok', 'ok', 'already-answered', 'already-answered'])
    await server.vote('max', last)
    expect(await server.trail(3)).toMatchObject([
      { answer: { ...answer, by: 'max' }, votes: [{ by: 'max' }] },
      { answer: { ...answer, by: 'max' }, votes: [{ by: 'max' }, { by: 'mia' }] },
      { answer: yes },
    ])
    expect(server.agent.wired).toEqual([600])
  })

  test('a resume may reject or dismiss what its own sender has approved', async () => {
    const server = company(await newDb())
    const [rejected, dismissed, last] = await server.ask('500 600 700')
    for (const card of [rejected, dismissed]) await server.vote('max', card)
    const forwardedProps = { holdpoint: { dismissed: [dismissed.key] } }
    const request = { resume: [entry(rejected, no), entry(last)], forwardedProps }
    expect((await refusalOf(server.as('mia').post(request))).code).toBe('already-answered')
    await server.as('max').run(request)
    await server.trail(3)
    expect(server.agent.wired).toEqual([700])
  })

  test('a dismissal is stored at once, by someone who may end the pause', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('60000')
    const dismiss = async (user) =>
      (await server.as(user).call('POST', '/threads/t/dismiss', { key: card.key })).status
    expect([await dismiss('max'), await dismiss('eve')]).toEqual([403, 403])
    const note = { holdpoint: { dismissed: [card.key] } }
    expect((await server.as('max').post({ forwardedProps: note })).status).toBe(403)
    expect([await dismiss('ann'), await dismiss('ann')]).toEqual([200, 200])
    expect([await server.cards(), (await server.as('mia').get('/interrupts')).items]).toEqual([[], []])
    expect(await server.vote('mia', card)).toBe('superseded')
    expect((await server.as('mia').post({ resume: [entry(card)] })).status).toBe(409)
    expect(await server.trail()).toMatchObject([{ status: 'superseded', dismissed: { by: 'ann' } }])
    expect((await server.post({ messages: [userMessage('Hello')] })).status).toBe(200)
    expect(server.agent.resumes).toEqual([])
  })

  test('a resume may cancel the only card, which it also dismisses', async () => {
    const server = company(await newDb())
    const [card] = await server.ask('20000')
    const forwardedProps = { holdpoint: { dismissed: [card.key] } }
    await server.run({ resume: [entry(card, cancel)], forwardedProps })
    expect(server.agent.resumes).toMatchObject([{ resume: [entry(card, cancel)] }])
    expect([await server.cards(), server.agent.wired]).toEqual([[], []])
  })

  test('an expired card is cancelled in the name of a sender who may answer it, and else by its deadline', async () => {
    const approvalRule = ({ interrupt }) => (interrupt.input.amount > 500 ? { expiresInMs: 0 } : undefined)
    const server = company(await newDb(), { approvalRule })
    const [open, his, beyondHisLimit] = await server.ask('500 600 60000')
    await server.as('max').run({ resume: [entry(open), entry(his, cancel), entry(beyondHisLimit, cancel)] })
    const givers = (await server.trail(3)).map(({ input, answer }) => [input.amount, answer.via ?? answer.by])
    expect(Object.fromEntries(givers)).toEqual({ 500: 'max', 600: 'max', 60_000: 'expiry' })
    expect(server.agent.wired).toEqual([500])
  })

  test('with no rule, an answer completes a pause whose other card has expired', async () => {
    const inner = wireAgent()
    async function* agent(input, context) {
      for await (const event of inner(input, context)) {
        if (event.outcome?.interrupts) event.outcome.interrupts[1].expiresAt = '2020-01-01T00:00:00Z'
        yield event
      }
    }
    const server = company(await newDb(), { agent, approvalRule: undefined })
    const [open, late] = await server.ask('10 20')
    expect([late.status, await server.vote('ann', open)]).toEqual(['expired', 'ok'])
    await server.trail(2)
    expect(inner.resumes).toMatchObject([{ resume: [entry(open), entry(late, cancel)] }])
  })

  test('a dismissal that completes a pause sends the kept answers', async () => {
    const server = company(await newDb())
    const [first, second] = await server.ask('10 20')
    await server.vote('ann', first)
    await server.call('POST', '/threads/t/dismiss', { key: second.key })
    await server.trail(2)
    expect(server.agent.resumes[0].resume).toEqual([entry(first), entry(second, cancel)])
  })
})
