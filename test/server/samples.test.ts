// samples/ holds dumps of a database of each version. They never change: every later release must open them.
import { readFileSync } from 'node:fs'
import Database from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { queryPostgres } from '../support/postgres.ts'
import { answer, eventually, refusalOf, textOf, userMessage } from './support/api.ts'
import { company, wireAgent, yes } from './support/company.ts'
import { isPostgres } from './support/databases.ts'
import { agentSaying, onBothStores, refundAgent, serve } from './support/harness.ts'

async function execute(db: string, sql: string) {
  if (isPostgres(db)) return queryPostgres(db, sql)
  const database = new Database(db)
  database.exec(sql)
  database.close()
}

async function restore(db: string, version = 1) {
  await execute(
    db,
    readFileSync(
      new URL(`samples/${isPostgres(db) ? 'postgres' : 'sqlite'}-v${version}.sql`, import.meta.url),
      'utf8',
    ),
  )
  // Whatever this machine's clock says, the server that held the lease is gone.
  await execute(db, 'UPDATE holdpoint_threads SET lease_until = 0 WHERE lease IS NOT NULL')
  return db
}

onBothStores('a version 1 database', (newDb) => {
  test('opens with its histories, answers, pauses, sleeps and crashed runs', async () => {
    const agent = refundAgent()
    const server = serve(await restore(await newDb()), agent)
    expect((await server.get('/threads')).items.map(({ title }) => title).toSorted()).toEqual([
      'Count',
      'Go',
      'Lamp',
      'Refund',
      'Wait',
    ])
    expect(textOf((await server.follow('words', 3)).events)).toBe('two three.')
    // A repeat of a stored request is still known for one.
    expect(
      textOf(await server.run({ threadId: 'words', runId: 'r1', messages: [userMessage('Count', 'u1')] })),
    ).toBe('One two three.')
    expect(await refusalOf(server.post({ threadId: 'settled', resume: [answer('c1')] }))).toMatchObject({
      code: 'already-answered',
      details: { answers: [{ by: 'ann' }] },
    })
    expect(await server.status('sleeping')).toMatchObject({
      status: 'waiting',
      wakesAt: '2100-01-01T00:00:00.000Z',
    })
    expect((await server.as('bob').post({ threadId: 'deleted' })).status).toBe(403)
    await eventually(async () =>
      expect((await server.history('crashed')).slice(-2)).toMatchObject([
        { delta: 'Half' },
        { code: 'outcome-unknown' },
      ]),
    )

    expect(
      (await server.call('POST', '/runs/r1/resume', { threadId: 'paused', resume: [answer('c1')] })).status,
    ).toBe(202)
    await eventually(() => expect(agent.refunds).toEqual(['c1']))
    expect(agent.inputs).toMatchObject([{ forwardedProps: { tenant: 'acme' } }])
  })

  test('has its decisions in the audit trail, with no notification of what is past', async () => {
    const db = await restore(await newDb())
    const onDecision = vi.fn()
    const [first, second] = [1, 2].map(() => serve(db, refundAgent(), { onDecision }))
    const chat = first.chat({ threadId: 'settled' })
    await chat.connect()
    const [interrupt] = chat.getSnapshot().decisions
    expect(interrupt).toMatchObject({ input: { amount: 5 }, answer: { by: 'ann' } })
    for (const server of [first, second])
      expect(await server.decisions()).toEqual({
        items: [{ threadId: 'settled', ownerId: 'ann', interrupt }],
      })
    expect(onDecision).not.toHaveBeenCalled()
  })

  test('that a later release has migrated is left alone', async () => {
    const db = await restore(await newDb())
    await execute(db, 'INSERT INTO holdpoint_migrations (version) VALUES (999)')
    const agent = vi.fn(agentSaying())
    expect(await refusalOf(serve(db, agent).post({}))).toMatchObject({
      status: 503,
      details: expect.stringContaining('version 999'),
    })
    expect(agent).not.toHaveBeenCalled()
  })
})

onBothStores('a version 2 database', (newDb) => {
  test('opens with its votes, kept answers, grants, deadlines, notifications and audit trail', async () => {
    const db = await restore(await newDb(), 2)
    await execute(db, 'UPDATE holdpoint_notices SET held_until = 0')
    // Whatever this machine's clock says, the sample's deadline has passed.
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2100-01-01'), shouldAdvanceTime: true })
    onTestFinished(() => void vi.useRealTimers())
    const inner = wireAgent()
    const seen = {}
    async function* agent(input, context) {
      seen[input.threadId] = { tools: input.tools, state: await context.privateState.get() }
      yield* inner(input, context)
    }
    const onInterrupt = vi.fn()
    const server = company(db, { agent, onInterrupt, approvalRule: () => ({ canRemember: true }) })
    expect(await server.trail(4)).toMatchObject([
      { input: { amount: 5 }, answer: { by: 'ann' } },
      { input: { amount: 10 }, answer: { by: 'ann' } },
      { input: { amount: 15 }, dismissed: { by: 'ann' } },
      { input: { amount: 40 }, answer: { via: 'expiry', payload: { approved: false } } },
    ])
    await eventually(() =>
      expect(onInterrupt.mock.calls.flat()).toMatchObject([{ threadId: 'kept' }, { threadId: 'kept' }]),
    )

    const [voted] = (await server.status('votes')).interrupts
    expect(voted).toMatchObject({
      required: 2,
      votes: [{ by: 'mia' }],
      edits: [{ clearedVotes: [{ by: 'max' }] }],
    })
    await server.vote('max', voted, yes, { threadId: 'votes', input: voted.input })
    await server.vote('max', (await server.status('kept')).interrupts[1], yes, { threadId: 'kept' })
    await server.say('50', { threadId: 'remembered' })
    await server.trail(8)
    expect(inner.wired.toSorted((a, b) => a - b)).toEqual([20, 30, 50, 15_000])
    expect(seen.votes).toMatchObject({ tools: [{ name: 'locate' }], state: { step: 1 } })
  })
})

onBothStores('a version 3 database', (newDb) => {
  test('opens with its pause, though another release stored its fold', async () => {
    const agent = refundAgent()
    const server = serve(await restore(await newDb(), 3), agent)
    expect(textOf(await server.run({ resume: [answer('c1')] }))).toBe('Done.')
    expect(agent.inputs).toMatchObject([{ messages: [{ content: 'Refund' }, { toolCalls: [{ id: 'c1' }] }] }])
  })
})
