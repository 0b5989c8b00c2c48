import { expect, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { eventually, refusalOf } from './support/api.ts'
import { company, edit, no, yes } from './support/company.ts'
import { newSqlite, onBothStores } from './support/harness.ts'

const amountsOf = ({ items }) => items.map(({ interrupt }) => interrupt.input.amount)

onBothStores('the audit trail', (newDb) => {
  test('is paged oldest first, by time, and onDecision hears of each record once', async () => {
    const onDecision = vi.fn()
    const server = company(await newDb(), { onDecision })
    for (const [index, amount] of [1, 2, 3].entries()) {
      await server.vote('ann', (await server.ask(String(amount)))[0], [yes, no, edit(4)][index])
      await server.trail(index + 1)
    }
    const all = await server.decisions()
    expect([amountsOf(all), all.next, all.items[0]]).toMatchObject([
      [1, 2, 3],
      undefined,
      { threadId: 't', ownerId: 'ann' },
    ])
    await eventually(() => expect(onDecision.mock.calls.flat()).toEqual(all.items))
    const first = await server.decisions({ limit: 2 })
    expect([amountsOf(first), amountsOf(await server.decisions({ cursor: first.next }))]).toEqual([
      [1, 2],
      [3],
    ])
    const [, from, to] = all.items.map(({ interrupt }) => interrupt.answer.at)
    expect(amountsOf(await server.decisions({ from, to: new Date(to) }))).toEqual([2])
  })

  test('shows a caller only the threads that they may read', async () => {
    const server = company(await newDb())
    await server.vote('ann', (await server.ask('1'))[0])
    await server.trail()
    expect([await server.as('max').get('/decisions'), await server.as('eve').get('/decisions')]).toEqual([
      await server.decisions(),
      { items: [] },
    ])
  })

  test.each([false, true])(
    'with retainDecisions %s, after its thread is deleted',
    async (retainDecisions) => {
      const server = company(await newDb(), { retainDecisions })
      await server.vote('ann', (await server.ask('1'))[0])
      await server.trail()
      await server.vote('max', (await server.ask('20000'))[0])
      await server.call('DELETE', '/threads/t')
      const kept = [{ status: 'resolved' }, { status: 'superseded', votes: [{ by: 'max' }] }]
      expect(await server.trail(retainDecisions ? 2 : 0)).toMatchObject(retainDecisions ? kept : [])
    },
  )

  test('onDecision hears of what a deletion records, where an approval that never went out is a vote', async () => {
    const onDecision = vi.fn()
    const server = company(await newDb(), { retainDecisions: true, onDecision })
    await server.vote('ann', (await server.ask('1'))[0])
    await server.trail()
    const [approved, rejected] = await server.ask('2 3 4')
    await server.vote('max', approved)
    await server.vote('mia', rejected, no)
    await server.call('DELETE', '/threads/t')
    const records = (await server.trail(4)).toSorted((a, b) => a.input.amount - b.input.amount)
    expect(records.slice(1).map(({ status, answer, votes }) => [status, answer, votes])).toEqual([
      ['superseded', undefined, [{ by: 'max', at: expect.any(String) }]],
      ['superseded', expect.objectContaining({ ...no, by: 'mia' }), undefined],
      ['superseded', undefined, undefined],
    ])
    await eventually(() => expect(onDecision.mock.calls.map(([{ interrupt }]) => interrupt)).toEqual(records))
  })

  test('a slow callback is not called again while its server lives, nor one that threw', async () => {
    const db = await newDb()
    const slow = gate()
    const onInterrupt = vi.fn(({ interrupt }) =>
      interrupt.input.amount === 1 ? slow.opened : Promise.reject(new Error('No mail')),
    )
    // A deadline over two leases away is the clock: by then, a lapsed notice would have been taken over.
    const options = {
      onInterrupt,
      limits: { leaseMs: 1000 },
      approvalRule: () => ({ expiresInMs: 2500, onExpiry: 'cancel' }),
    }
    const [server] = [company(db, options), company(db, options)]
    await server.ask('1 2')
    await server.trail(2)
    slow.open()
    expect([onInterrupt.mock.calls.length, server.errors]).toEqual([2, [new Error('No mail')]])
  })
})

test.each(['from=yesterday', 'to=2027-02-30', 'from=2027-01-31T09:00', 'limit=0', 'cursor=x'])(
  'the query %s is refused by name',
  async (query) => {
    const server = company(await newSqlite())
    expect(await refusalOf(server.call('GET', `/decisions?${query}`))).toMatchObject({
      status: 400,
      message: expect.stringContaining(query.split('=')[0]),
    })
  },
)
