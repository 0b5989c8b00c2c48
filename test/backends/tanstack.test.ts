import { tanStack } from '@holdpoint/client/dialects'
import { describe, expect, test, vi } from 'vitest'
import { origin, reviews } from './servers/tanstack.ts'
import { ada, bob, done, testApprovals, testBrowserTool, testRoundedNumber } from './support/approvals.ts'
import { calls, cards, expectDone, ok, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

const can = { edit: true, reason: false, batch: true }
const options = { url: origin, dialects: [tanStack()] }
const toolOf = (execute) => ({ description: 'Runs in the browser', execute })

describe('with no dialect', () => {
  testApprovals({ url: origin }, can)

  test('a server tool hands off inside the run, which then pauses', async () => {
    const chat = openChat({ url: origin })
    await chat.sendMessage('Do lookup then ada')
    expect(chat.getSnapshot().runs).toMatchObject([{ status: 'paused' }])
    await chat.interrupts.approveAll()
    expect(world.outbox).toEqual([ada])
    await expectDone(chat, 'Do lookup then ada', done)
  })

  test('a generic interrupt names the dialect that it needs', async () => {
    const chat = openChat({ url: `${origin}/review` })
    await chat.sendMessage('Do lookup')
    expect(chat.heard.splice(0)).toEqual([
      { code: 'missing-dialect', message: expect.stringContaining('tanStack') },
    ])
  })
})

describe('with tanStack()', () => {
  testApprovals(options, can)
  testBrowserTool(options)

  test('a generic interrupt shows its payload, and its answer reaches the middleware', async () => {
    const chat = openChat({ ...options, url: `${origin}/review` })
    await chat.sendMessage('Do lookup')
    expect(cards(chat)).toMatchObject([{ kind: 'input', message: 'How much?', input: { title: 'Find Ada' } }])
    expect(await chat.interrupts.respond(cards(chat)[0].key, { budget: 40 })).toEqual(ok)
    expect(reviews).toEqual([{ budget: 40 }])
    await expectDone(chat, 'Do lookup', done)
  })

  test('a browser tool and an approval share one resume', async () => {
    const execute = vi.fn(() => ({ zone: 'UTC' }))
    const chat = openChat({ ...options, tools: { get_zone: toolOf(execute) } })
    await chat.sendMessage('Do zone and ada')
    expect(cards(chat)).toMatchObject([{ toolName: 'send_email' }])
    expect(await chat.interrupts.approveAll()).toEqual(ok)
    expect([execute.mock.calls.length, chat.sent.length, world.outbox]).toEqual([1, 2, [ada]])
    await expectDone(chat, 'Do zone and ada', done)
  })

  test.for(['Do zone and ada', 'Do zone'])(
    '%s: a retry after the model has failed runs nothing again',
    async (script) => {
      const execute = vi.fn(() => {
        world.modelIsDown = true
        return { zone: 'UTC' }
      })
      const chat = openChat({ ...options, tools: { get_zone: toolOf(execute) } })
      await chat.sendMessage(script)
      await chat.interrupts.approveAll()
      expect(chat.getSnapshot().status).toBe('error')
      world.modelIsDown = false
      expect(await chat.retry()).toEqual(ok)
      expect([execute.mock.calls.length, world.outbox]).toEqual([1, script.includes('ada') ? [ada] : []])
      await expectDone(chat, script, done)
    },
  )

  test('two browser tools in a row take three requests', async () => {
    const execute = vi.fn(() => ({ zone: 'UTC' }))
    const chat = openChat({ ...options, tools: { get_zone: toolOf(execute) } })
    await chat.sendMessage('Do zone then zone')
    expect([execute.mock.calls.length, chat.sent.length]).toEqual([2, 3])
    await chat.sendMessage('Thanks')
    expect(chat.sent[3].resume).toBeUndefined()
    await expectDone(chat, 'Do zone then zone', done, 'Thanks', done)
  })

  test.for([
    ['as proposed', undefined, ada],
    ['as edited', { editedArgs: { to: bob } }, bob],
  ])('a browser tool that the server guards runs after its approval, %s', async ([, edits, to]) => {
    const execute = vi.fn(() => ({ saved: true }))
    const chat = openChat({ ...options, tools: { save_draft: toolOf(execute) } })
    await chat.sendMessage('Do draft')
    expect(execute).not.toHaveBeenCalled()
    expect(await chat.interrupts.approve(cards(chat)[0].key, edits)).toEqual(ok)
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ to }])
    await expectDone(chat, 'Do draft', done)
  })

  test('a browser tool that the server guards never runs after a rejection', async () => {
    const execute = vi.fn()
    const chat = openChat({ ...options, tools: { save_draft: toolOf(execute) } })
    await chat.sendMessage('Do draft')
    await chat.interrupts.rejectAll()
    expect(execute).not.toHaveBeenCalled()
    await expectDone(chat, 'Do draft', done)
  })

  test('what a browser tool throws reaches the model, whatever the output schema says', async () => {
    const chat = openChat({
      ...options,
      tools: { get_zone: toolOf(() => Promise.reject(new Error('No clock'))) },
    })
    expect(await chat.sendMessage('Do zone')).toEqual(ok)
    expect(calls(chat)).toMatchObject([{ state: 'output-error' }])
    expect(world.prompts.at(-1).at(-1).content).toContain('No clock')
  })

  test('a browser tool that this client lacks becomes a form', async () => {
    const chat = openChat(options)
    await chat.sendMessage('Do zone')
    expect(cards(chat)).toMatchObject([{ kind: 'input', toolName: 'get_zone' }])
    expect(await chat.interrupts.respond(cards(chat)[0].key, { zone: 'CET' })).toEqual(ok)
    expect(await chat.sendMessage('Thanks')).toEqual(ok)
    expect(JSON.stringify(world.prompts.at(-1))).toContain('CET')
  })
})

test('a failure between an approved tool and its result leaves the outcome unknown', async () => {
  const chat = openChat({ ...options, url: `${origin}/audit` })
  await chat.sendMessage('Do ada')
  await chat.interrupts.approveAll()
  expect(world.outbox).toEqual([ada])
  expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
})

testRoundedNumber(options, 'invalid-answer')
