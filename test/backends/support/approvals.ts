import { shownArguments, writeJson } from '@holdpoint/client/internal'
import { expect, test } from 'vitest'
import { calls, cards, expectDone, ok, openChat } from './chat.ts'
import { world } from './world.ts'

export const ada = 'ada@example.com'
export const bob = 'bob@example.com'
export const done = 'All done.'

const lastPrompt = () => world.prompts.at(-1)
const resultsShownToModel = () => lastPrompt().filter(({ role }) => role === 'tool')

/**
 * What every backend must do. `can` is its row in the table of docs/backends.md, and a "no" is tested too.
 * An agent that executes nothing passes `sent`, which says what it took to be approved.
 */
export function testApprovals(options, can, sent = () => world.outbox) {
  async function paused(script) {
    const chat = openChat(options)
    expect(await chat.sendMessage(script)).toEqual(ok)
    expect(chat.getSnapshot().status).toBe('waiting')
    return chat
  }

  /** Some backends ask about parallel calls one after the other. */
  async function answerEach(chat, answers) {
    expect(cards(chat)).toHaveLength(can.batch ? 2 : 1)
    for (const [to, verb] of Object.entries(answers)) {
      const card = cards(chat).find(({ input }) => input.to === to)
      expect(await chat.interrupts[verb](card.key)).toEqual(ok)
    }
  }

  test('approve runs the tool once, however often it is pressed', async () => {
    const chat = await paused('Do ada')
    expect(cards(chat)).toMatchObject([
      { kind: 'approval', status: 'pending', toolName: 'send_email', input: { to: ada }, canEdit: can.edit },
    ])
    expect(world.outbox).toEqual([])
    const [{ key }] = cards(chat)
    const [first] = await Promise.all([chat.interrupts.approve(key), chat.interrupts.approve(key)])
    await chat.interrupts.approve(key)
    expect(first).toEqual(ok)
    expect(sent()).toEqual([ada])
    expect(calls(chat)).toMatchObject([
      { input: { to: ada }, state: 'output-available', approval: { approved: true } },
    ])
    await expectDone(chat, 'Do ada', done)
  })

  test(`reject runs nothing, and the model ${can.reason ? 'reads' : 'does not get'} the reason`, async () => {
    const chat = await paused('Do ada')
    expect(await chat.interrupts.reject(cards(chat)[0].key, { reason: 'Wrong recipient' })).toEqual(ok)
    expect(sent()).toEqual([])
    expect(JSON.stringify(lastPrompt()).includes('Wrong recipient')).toBe(can.reason)
    expect(chat.getSnapshot().decisions).toMatchObject([
      { status: 'resolved', answer: { reason: 'Wrong recipient' } },
    ])
    for (const call of calls(chat)) expect(call.state).toBe('output-denied')

    expect(await chat.sendMessage('Thanks')).toEqual(ok)
    expect(sent()).toEqual([])
    await expectDone(chat, 'Do ada', done, 'Thanks', done)
  })

  test(
    can.edit ? 'an edit runs the edited arguments alone' : 'an edit is refused, and nothing runs',
    async () => {
      const chat = await paused('Do ada')
      const result = await chat.interrupts.approve(cards(chat)[0].key, { editedArgs: { to: bob } })
      if (can.edit) {
        expect(world.outbox).toEqual([bob])
        expect(calls(chat)).toMatchObject([
          { state: 'output-available', approval: { editedArgs: { to: bob } } },
        ])
        await expectDone(chat, 'Do ada', done)
      } else {
        expect(result.error.code).toBe('invalid-answer')
        expect(chat.sent).toHaveLength(1)
        expect(cards(chat)).toMatchObject([{ status: 'pending' }])
      }
    },
  )

  test('two in parallel, both approved, run once each', async () => {
    const chat = await paused('Do ada and bob')
    await answerEach(chat, { [ada]: 'approve', [bob]: 'approve' })
    expect(sent().toSorted()).toEqual([ada, bob])
    expect(calls(chat).map(({ state }) => state)).toEqual(['output-available', 'output-available'])
    await expectDone(chat, 'Do ada and bob', done)
  })

  // With no ids, LangGraph refuses these; langgraph.test.ts has that case.
  const testMixed = can.mixed === false ? () => {} : test
  testMixed('two in parallel each get their own answer', async () => {
    const chat = await paused('Do ada and bob')
    await answerEach(chat, { [ada]: 'reject', [bob]: 'approve' })
    expect(sent()).toEqual([bob])
    expect(Object.fromEntries(calls(chat).map(({ input, state }) => [input.to, state]))).toEqual({
      [ada]: 'output-denied',
      [bob]: 'output-available',
    })
    await expectDone(chat, 'Do ada and bob', done)
  })

  test('two in a row ask twice, and the chat goes on', async () => {
    const chat = await paused('Do ada then bob')
    const [first] = cards(chat)
    expect(await chat.interrupts.approve(first.key)).toEqual(ok)
    await chat.interrupts.approve(first.key)
    expect(cards(chat)).toMatchObject([{ status: 'pending', input: { to: bob } }])
    expect(sent()).toEqual([ada])
    expect(await chat.interrupts.approve(cards(chat)[0].key)).toEqual(ok)

    expect(await chat.sendMessage('Thanks')).toEqual(ok)
    expect(sent()).toEqual([ada, bob])
    expect(resultsShownToModel()).toHaveLength(2)
    expect(calls(chat)).toHaveLength(2)
    await expectDone(chat, 'Do ada then bob', done, 'Thanks', done)
  })

  test('a message that cancels the pause reaches the model, and nothing runs', async () => {
    const chat = await paused('Do ada')
    expect(await chat.sendMessage('Never mind', { interrupts: 'cancel' })).toEqual(ok)
    expect(sent()).toEqual([])
    expect(JSON.stringify(lastPrompt().at(-1))).toContain('Never mind')
    expect(chat.getSnapshot()).toMatchObject({
      status: 'ready',
      interrupts: [],
      decisions: [{ status: 'cancelled' }],
    })
  })

  test('a pause that was exported can be answered by a new client', async () => {
    const before = await paused('Do ada')
    const chat = openChat({ ...options, threadId: before.threadId })
    expect(await chat.replay(JSON.stringify(before.exportHistory()))).toEqual(ok)
    expect(cards(chat)).toEqual(cards(before))
    expect(await chat.interrupts.approve(cards(chat)[0].key)).toEqual(ok)
    expect(sent()).toEqual([ada])
    await expectDone(chat, 'Do ada', done)
  })

  if (can.executes === false) return
  test('a retry after the model has failed does not run the tool again', async () => {
    const chat = await paused('Do ada')
    world.modelIsDown = true
    expect((await chat.interrupts.approve(cards(chat)[0].key)).error.code).toBe('run-failed')
    expect(cards(chat)).toEqual([])
    world.modelIsDown = false
    expect(await chat.retry()).toEqual(ok)
    expect(world.outbox).toEqual([ada])
    await expectDone(chat, 'Do ada', done)
  })
}

/** A browser tool's result reaches the model, and the tool runs once. */
export function testBrowserTool(options) {
  test('a browser tool runs once, with no card', async () => {
    let executions = 0
    const execute = () => ({ zone: `UTC+${++executions}` })
    const chat = openChat({ ...options, tools: { get_zone: { description: 'The time zone', execute } } })
    expect(await chat.sendMessage('Do zone')).toEqual(ok)
    expect(executions).toBe(1)
    expect(resultsShownToModel()).toMatchObject([{ content: expect.stringContaining('UTC+1') }])
    expect(chat.getSnapshot().decisions).toEqual([])
    await expectDone(chat, 'Do zone', done)
  })
}

/** For a backend whose tool gets JavaScript numbers. `code` is that of the refusal. */
export function testRoundedNumber(options, code) {
  test('a call whose number would run rounded can be rejected, but not approved', async () => {
    const chat = openChat(options)
    await chat.sendMessage('Do long')
    const [{ key, inputText }] = cards(chat)
    expect(inputText).toContain('1790000000000000123')
    expect((await chat.interrupts.approve(key)).error).toMatchObject({
      code,
      message: expect.stringContaining('account would arrive rounded'),
    })
    expect(await chat.interrupts.reject(key)).toEqual(ok)
    expect(world.outbox).toEqual([])
  })
}

/** For a backend that has rounded a number by the time it asks. */
export function testRoundedBeforeAsking(options, diagnostics = []) {
  test('a number that the agent has rounded is shown as it runs', async () => {
    const chat = openChat(options)
    await chat.sendMessage('Do long')
    const [card] = cards(chat)
    expect(await chat.interrupts.approve(card.key)).toEqual(ok)
    expect(world.sentArguments).toEqual([writeJson(shownArguments(card))])
    expect(chat.heard.splice(0)).toEqual(diagnostics)
  })
}
