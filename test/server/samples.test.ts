// samples/ holds dumps of version 1 databases. They never change: every later release must open them.
import { readFileSync } from 'node:fs'
import Database from 'libsql'
import { expect, test, vi } from 'vitest'
import { queryPostgres } from '../support/postgres.ts'
import { answer, eventually, refusalOf, textOf, userMessage } from './support/api.ts'
import { isPostgres } from './support/databases.ts'
import { agentSaying, onBothStores, refundAgent, serve } from './support/harness.ts'

async function execute(db: string, sql: string) {
  if (isPostgres(db)) return queryPostgres(db, sql)
  const database = new Database(db)
  database.exec(sql)
  database.close()
}

async function restore(db: string) {
  await execute(
    db,
    readFileSync(
      new URL(`samples/${isPostgres(db) ? 'postgres' : 'sqlite'}-v1.sql`, import.meta.url),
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
