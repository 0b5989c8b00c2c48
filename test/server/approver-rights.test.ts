// The right to answer a request gives no other right, and one person's no carries no yes.
import { textEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { eventually, refusalOf, userMessage } from './support/api.ts'
import { cancel, company, no, wireAgent, yes } from './support/company.ts'
import { finished, newSqlite, started } from './support/harness.ts'

const entry = ({ id }, answer = yes) => ({ interruptId: id, ...answer })

function recording(inner = wireAgent()) {
  const inputs = []
  return Object.assign((input, context) => (inputs.push(input), inner(input, context)), { inputs })
}

test("an approver who may not send goes on with the requester's turn, on every route", async () => {
  const agent = recording()
  const server = company(await newSqlite(), { agent })
  const turn = {
    forwardedProps: { dryRun: true },
    context: [{ description: 'Account', value: 'acme' }],
    state: { payee: 'acme' },
  }
  const own = { forwardedProps: { dryRun: false }, context: [], state: { payee: 'max' } }
  const routes = [
    (card) => server.vote('max', card),
    (card) => server.as('max').call('POST', `/runs/${card.runId}/resume`, { resume: [entry(card)] }),
    (card) => server.as('max').run({ resume: [entry(card)], ...own }),
  ]
  for (const [index, approve] of routes.entries()) {
    await server.say('500', turn)
    await approve((await server.cards())[0])
    await server.trail(index + 1)
    expect(agent.inputs.at(-1)).toMatchObject({ ...turn, resume: [yes] })
  }
})

const amountForm = { type: 'object', properties: { amount: { type: 'number' } }, required: ['amount'] }
const verdictForm = {
  type: 'object',
  properties: { approved: { type: 'boolean' }, comment: { type: 'string' } },
}

test.each([
  ['is a vote in a form that does not ask for it', amountForm, { amount: 90_000, approved: false }, 0],
  ['is a vote beside a value, where there is no schema', undefined, { amount: 90_000, approved: false }, 0],
  ['ends it where there is no schema', undefined, { approved: false, reason: 'No' }, 1],
  ['ends it in a form that asks for it', verdictForm, { approved: false, comment: 'No' }, 1],
])('with two people required, `approved: false` %s', async (_, responseSchema, payload, runs) => {
  const agent = recording(async function* (input) {
    yield started(input)
    if (input.resume) yield* textEvents('m', 'Done.')
    yield finished(
      input,
      input.resume ? undefined : [{ id: 'limit', reason: 'input_required', responseSchema }],
    )
  })
  const server = company(await newSqlite(), {
    agent,
    authorize: () => true,
    approvalRule: () => ({ required: 2 }),
  })
  const [card] = await server.ask('Raise the limit')
  expect(await server.vote('max', card, { status: 'resolved', payload })).toBe('ok')
  expect(agent.inputs.filter(({ resume }) => resume)).toHaveLength(runs)
})

test('a dismissal in a request ends a kept approval only as a withdrawal, which stays on record', async () => {
  const server = company(await newSqlite())
  const [kept, open] = await server.ask('500 600')
  await server.vote('mia', kept)
  const dismissing = (...cards) => ({
    forwardedProps: { holdpoint: { dismissed: cards.map(({ key }) => key) } },
  })
  const byMax = server.as('max').post({ resume: [entry(kept, cancel), entry(open, no)], ...dismissing(kept) })
  expect((await byMax).status).toBe(409)
  expect((await refusalOf(byMax)).code).toBe('already-answered')

  await server.run({ messages: [userMessage('Never mind')], ...dismissing(kept, open) })
  const trail = await server.trail(2)
  expect(trail.find(({ key }) => key === kept.key)).toMatchObject({
    dismissed: { by: 'ann' },
    votes: [{ by: 'mia' }],
  })
  const chat = server.chat()
  await chat.connect()
  await eventually(() => expect(chat.getSnapshot().decisions).toEqual(expect.arrayContaining(trail)))
  expect(server.agent.wired).toEqual([])
})

// LangGraph's Python adapter reads both as `command`, and its graph still waits after a dismissal.
test.each(['command', 'Command'])(
  'a requester cannot dismiss a card and then approve it in `%s`',
  async (name) => {
    const agent = recording()
    const server = company(await newSqlite(), { agent })
    const [{ key }] = await server.ask('20000')
    await server.call('POST', '/threads/t/dismiss', { key })
    const response = await server.post({ forwardedProps: { [name]: { resume: { approved: true } } } })
    expect([response.status, agent.inputs.length]).toEqual([400, 1])
  },
)

test('a message that was forbidden does not go along with the next one', async () => {
  let maySend = false
  const agent = recording()
  const chat = company(await newSqlite(), {
    agent,
    authorize: ({ action }) => action !== 'send' || maySend,
  }).chat()
  expect((await chat.sendMessage('Wire it all')).error.code).toBe('forbidden')
  maySend = true
  await chat.sendMessage('Hello')
  expect(agent.inputs[0].messages).toMatchObject([{ content: 'Hello' }])
})

test('an approver who may not send cannot start a branch, or move the run to another', async () => {
  const agent = recording()
  const server = company(await newSqlite(), { agent })
  const [{ runId: first }] = await server.say('Hello')
  await server.say('500', { forwardedProps: { holdpoint: { fork: {} } } })
  const [card] = await server.cards()
  const asMax = (answer, holdpoint) => ({ resume: [entry(card, answer)], forwardedProps: { holdpoint } })
  const forked = server.as('max').post(asMax(cancel, { dismissed: [card.key], fork: {} }))
  expect((await forked).status).toBe(403)
  await server.as('max').run(asMax(yes, { branch: first }))
  expect(agent.inputs.at(-1)).toMatchObject({ resume: [yes], messages: [{ content: '500' }, {}] })
})
