// What only one framework does, and what it does when its dialect is left out.
import { adk, agentFramework, agno, crewAi, strands } from '@holdpoint/client/dialects'
import { beforeAll, expect, test } from 'vitest'
import { ada, bob } from '../support/approvals.ts'
import { calls, cards, ok, openChat } from '../support/chat.ts'
import { world } from '../support/world.ts'
import { describeIfInstalled, startBackend } from './support/processes.ts'

/** `suite` gets a function that opens a chat on one of the server's paths, and sends it a script. */
function describeServer(name, suite) {
  describeIfInstalled(name)(name, () => {
    beforeAll(() => startBackend(name))
    suite(async (path, dialects, script = 'Do ada', options = {}) => {
      const chat = openChat({ url: (await startBackend(name)) + path, dialects, ...options })
      expect(await chat.sendMessage(script)).toEqual(ok)
      if (dialects.length === 0) expect(chat.heard.splice(0)).toMatchObject([{ code: 'missing-dialect' }])
      return chat
    })
  })
}

/** A dialect that moves the answers into the transcript must leave room for a browser tool's result. */
function testBothKindsOfTool(asked, path, dialect) {
  test('a browser tool beside a guarded one gets no card, and both run once', async () => {
    let executions = 0
    const tools = { get_zone: { description: 'The time zone', execute: () => `UTC+${++executions}` } }
    const chat = await asked(path, [dialect()], 'Do zone and ada', { tools })
    expect(cards(chat)).toMatchObject([{ toolName: 'send_email' }])
    expect(await chat.interrupts.approve(cards(chat)[0].key)).toEqual(ok)
    expect([executions, world.outbox]).toEqual([1, [ada]])
    expect(calls(chat)).toMatchObject([{ state: 'output-available' }, { state: 'output-available' }])
    expect(JSON.stringify(world.prompts.at(-1))).toContain('UTC+1')
  })
}

describeServer('crewai', (asked) => {
  test('with no dialect, a cancellation takes the first outcome', async () => {
    const chat = await asked('/triage', [])
    await chat.interrupts.cancel(cards(chat)[0].key)
    expect(world.outbox).toEqual([ada])
  })

  test('where no outcome means no, a cancellation is refused, and the card takes an outcome', async () => {
    const chat = await asked('/triage', [crewAi()])
    const [{ key, ...card }] = cards(chat)
    expect(card).toMatchObject({ kind: 'input', message: 'When?', input: 'Dear Ada' })
    expect((await chat.interrupts.cancel(key)).error.code).toBe('invalid-answer')
    expect(chat.sent).toHaveLength(1)
    expect(await chat.interrupts.respond(key, 'now')).toEqual(ok)
    expect(world.outbox).toEqual([ada])
  })

  test('an answer whose response was lost is not sent again, as it would approve the next call', async () => {
    async function losingFetch(url, init) {
      const response = await fetch(url, init)
      if (!JSON.parse(init.body).resume) return response
      await response.text()
      throw new TypeError('The connection was reset.')
    }
    const chat = await asked('/agent', [crewAi()], 'Do ada then bob', { fetch: losingFetch })
    const [{ key }] = cards(chat)
    await chat.interrupts.approve(key)
    expect(cards(chat)).toMatchObject([{ error: { code: 'outcome-unknown' } }])
    expect((await chat.retry()).error.code).toBe('outcome-unknown')
    expect((await chat.interrupts.approve(key)).error.code).toBe('outcome-unknown')
    expect(world.outbox).toEqual([ada])
  })
})

describeServer('agent_framework', (asked) => {
  test('mixed answers, if they are sent, run nothing and ask again', async () => {
    const { request: _refusal, ...readsOnly } = agentFramework()
    const chat = await asked('/agent', [readsOnly], 'Do ada and bob')
    const [first, second] = cards(chat)
    await chat.interrupts.approve(first.key)
    await chat.interrupts.reject(second.key)
    expect(world.outbox).toEqual([])
    expect(cards(chat)).toMatchObject([{ status: 'pending', input: { to: bob } }])
    chat.heard.length = 0
  })
})

describeServer('strands', (asked) => {
  test('with no dialect, a tool that tests for truth takes a rejection for a yes', async () => {
    const chat = await asked('/interrupt', [])
    await chat.interrupts.reject(cards(chat)[0].key)
    expect(world.outbox).toEqual([ada])
  })

  test.each([
    ['approve', [ada]],
    ['reject', []],
    ['cancel', []],
  ])("a tool's own interrupt() shows what it asks, and takes %s", async (verb, sent) => {
    const chat = await asked('/interrupt', [strands()])
    expect(cards(chat)).toMatchObject([{ input: { to: ada } }])
    expect(await chat.interrupts[verb](cards(chat)[0].key)).toEqual(ok)
    expect(world.outbox).toEqual(sent)
  })

  test("HumanInTheLoop's default check takes no answer for a yes", async () => {
    const chat = await asked('/default-check', [strands()])
    expect(cards(chat)).toMatchObject([{ message: 'Approve "send_email"?' }])
    expect(await chat.interrupts.approve(cards(chat)[0].key)).toEqual(ok)
    expect(world.outbox).toEqual([])
  })
})

describeServer('adk', (asked) => {
  testBothKindsOfTool(asked, '/agent', adk)

  test('a tool that requests a payload gets the one that the person gives', async () => {
    const chat = await asked('/payload', [adk()])
    expect(cards(chat)).toMatchObject([{ kind: 'input', message: 'Check the address.', input: { to: ada } }])
    expect(
      await chat.interrupts.respond(cards(chat)[0].key, { approved: true, payload: { to: bob } }),
    ).toEqual(ok)
    expect(world.outbox).toEqual([bob])
  })
})

describeServer('agno', (asked) => testBothKindsOfTool(asked, '/agui', agno))
