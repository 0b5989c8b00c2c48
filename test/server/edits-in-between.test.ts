// Somebody edits a request between the moment that a person sees it and the moment that their approval is sent.
import { handlesOf, inboxOf } from '@holdpoint/client/internal'
import { expect, test } from 'vitest'
import { eventually } from './support/api.ts'
import { company, edit } from './support/company.ts'
import { newSqlite } from './support/harness.ts'

const cards = (chat) => chat.getSnapshot().interrupts

/** Max has been shown 20,000. */
async function shownToMax(options?) {
  const server = company(await newSqlite())
  const [card] = await server.ask('20000')
  const max = server.chat(options, 'max')
  await max.connect()
  const raise = () => server.vote('mia', card, edit(45_000))
  const showsEdit = () => eventually(() => expect(cards(max)).toMatchObject([{ input: { amount: 45_000 } }]))
  async function expectNoVoteByMax() {
    expect([await server.cards(), server.agent.wired]).toMatchObject([
      [{ status: 'pending', votes: [{ by: 'mia' }] }],
      [],
    ])
  }
  return { server, max, key: card.key, raise, showsEdit, expectNoVoteByMax }
}

test.each([
  ['approve', (max, key) => max.interrupts.approve(key)],
  ['approveAll', (max) => max.interrupts.approveAll()],
])('%s, while the history that has the edit is loading, is refused', async (_, approve) => {
  const { server, max, key, raise, expectNoVoteByMax } = await shownToMax()
  max.disconnect()
  await raise()
  void max.connect()
  expect(cards(max)).toMatchObject([{ input: { amount: 20_000 } }])
  const { error } = await approve(max, key)
  await expectNoVoteByMax()
  expect(error).toMatchObject({ code: 'invalid-answer', message: expect.stringContaining('edited') })
  expect(await approve(max, key)).toEqual({ ok: true })
  expect(server.agent.wired).toEqual([45_000])
})

test('an edit of another card, in a history that is loading, does not hold up an approval', async () => {
  const server = company(await newSqlite())
  const [own, other] = await server.ask('20000 30000')
  const max = server.chat({}, 'max')
  await max.connect()
  max.disconnect()
  await server.vote('mia', other, edit(45_000))
  void max.connect()
  expect(await max.interrupts.approve(own.key)).toEqual({ ok: true })
  expect(await server.cards()).toMatchObject([{ votes: [{ by: 'max' }] }, { votes: [{ by: 'mia' }] }])
})

test('a button that was drawn before the edit does not approve it, and can still reject', async () => {
  const { max, raise, showsEdit, expectNoVoteByMax } = await shownToMax()
  const [drawn] = handlesOf(max, cards(max))
  await raise()
  await showsEdit()
  const results = [await drawn.approve(), await drawn.respond({ approved: true })]
  await expectNoVoteByMax()
  expect(results.map(({ error }) => error.code)).toEqual(['invalid-answer', 'invalid-answer'])
  expect(await drawn.reject()).toEqual({ ok: true })
})

test('a staged approval is cleared by the edit, as a vote is', async () => {
  const { max, key, raise, showsEdit, expectNoVoteByMax } = await shownToMax({ autoSubmit: false })
  await max.interrupts.approve(key)
  await raise()
  await showsEdit()
  const { error } = await max.interrupts.submit()
  await expectNoVoteByMax()
  expect([error.code, cards(max)[0].status]).toEqual(['invalid-answer', 'pending'])
})

test("a staged answer outlasts somebody else's vote, and a staged rejection their edit", async () => {
  const { server, max, key, raise, showsEdit } = await shownToMax({ autoSubmit: false })
  await max.interrupts.approve(key)
  await server.vote('mia', { key })
  await eventually(() => expect(cards(max)).toMatchObject([{ status: 'staged', votes: [{ by: 'mia' }] }]))
  await max.interrupts.reject(key)
  await raise()
  await showsEdit()
  expect(cards(max)[0].status).toBe('staged')
})

test('an inbox that stages its answers does not approve an edit that its list lacks', async () => {
  const { max, raise } = await shownToMax({ autoSubmit: false })
  const home = max.forThread('other')
  const source = { home, listed: (await home.threads.inbox()).items, async refresh() {} }
  const [{ interrupt }] = inboxOf(home.threads).entries(source)
  await raise()
  expect((await interrupt.approve()).error?.code).toBe('invalid-answer')
})

test('`approveAll` does not approve a card that came while the history was loading', async () => {
  const server = company(await newSqlite())
  const [card] = await server.ask('500')
  const max = server.chat({}, 'max')
  await max.connect()
  max.disconnect()
  await server.vote('mia', card)
  await server.trail()
  await server.ask('9000')
  void max.connect()
  expect(cards(max)).toMatchObject([{ input: { amount: 500 } }])
  const { error } = await max.interrupts.approveAll()
  expect([server.agent.wired, error?.code]).toEqual([[500], 'already-answered'])
})
