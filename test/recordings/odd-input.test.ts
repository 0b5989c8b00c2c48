// What the recordings do not show: other shapes of a LangGraph pause, and damaged events.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { langGraph } from '@holdpoint/client/dialects'
import { sseResponse } from '@holdpoint/client/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { dialectsFor, eventsIn, historyOf, names, replayed } from './recordings.ts'

const id = (digit) => digit.repeat(32)
const announce = (value, rawId) => ({
  type: 'CUSTOM',
  name: 'on_interrupt',
  value: JSON.stringify(value),
  rawEvent: rawId && { id: rawId, value },
})
const run = (runId, ...events) => [
  { type: 'RUN_STARTED', threadId: 't', runId },
  ...events,
  { type: 'RUN_FINISHED', threadId: 't', runId },
]

async function pausedOn(...announcements) {
  const commands = []
  async function fetch(_url, init) {
    const { runId, forwardedProps } = JSON.parse(init.body)
    commands.push(forwardedProps.command)
    return sseResponse(run(runId))
  }
  const chat = new ChatClient({
    transport: httpTransport({ url: '/run', fetch }),
    dialects: [langGraph()],
    forwardedProps: { command: { update: { seen: true } } },
  })
  await chat.replay(run('a', ...announcements))
  return { chat, commands, keys: chat.getSnapshot().interrupts.map(({ key }) => key) }
}

const review = (allowed, count = 1) => ({
  action_requests: Array.from({ length: count }, (_, n) => ({ name: 'pay', args: { n } })),
  review_configs: [{ action_name: 'pay', allowed_decisions: allowed }],
})

describe('langGraph()', () => {
  test("reads the middleware's snake case, and keeps the rest of the app's command", async () => {
    const { chat, commands, keys } = await pausedOn(announce(review(['approve', 'edit']), id('a')))
    await chat.interrupts.approve(keys[0], { editedArgs: { n: 5 } })
    const decisions = [{ type: 'edit', edited_action: { name: 'pay', args: { n: 5 } } }]
    expect(commands).toEqual([{ update: { seen: true }, resume: { [id('a')]: { decisions } } }])
  })

  test('keeps twelve decisions in the order of their calls, whatever the order of the answers', async () => {
    const { chat, commands, keys } = await pausedOn(announce(review(['approve', 'reject'], 12), id('a')))
    await chat.interrupts.dismiss(keys[2])
    await chat.interrupts.approve(keys[10])
    await chat.interrupts.rejectAll()
    const types = commands[0].resume[id('a')].decisions.map(({ type }) => type)
    expect(types).toEqual(keys.map((_, n) => (n === 10 ? 'approve' : 'reject')))
  })

  test('never sends a decision that the middleware does not allow', async () => {
    const { chat, commands, keys } = await pausedOn(announce(review(['approve'])))
    expect((await chat.interrupts.reject(keys[0])).error).toMatchObject({
      code: 'invalid-answer',
      message: expect.stringContaining('approve'),
    })
    expect(commands).toEqual([])
  })

  test('never spreads one answer over two questions that share an id', async () => {
    const { chat, commands, keys } = await pausedOn(announce('First?', id('a')), announce('Second?', id('a')))
    await chat.interrupts.respond(keys[0], true)
    expect((await chat.interrupts.respond(keys[1], false)).error.code).toBe('invalid-answer')
    expect(commands).toEqual([])
  })

  test('refuses to answer any pause but the latest', async () => {
    const { chat, commands, keys } = await pausedOn(announce('First?'))
    await chat.replay(run('b', announce('Second?')))
    expect((await chat.interrupts.respond(keys[0], true)).error.code).toBe('invalid-command')
    expect(commands).toEqual([])
  })

  test('shows a value that has no message', async () => {
    const { chat } = await pausedOn(announce({ steps: ['book', 'pay'] }))
    expect(chat.getSnapshot().interrupts).toMatchObject([
      { kind: 'input', input: { steps: ['book', 'pay'] } },
    ])
  })
})

function leavesOf(value) {
  if (typeof value !== 'object' || value === null) return []
  return Object.keys(value).flatMap((key) => [[value, key], ...leavesOf(value[key])])
}

test('no dialect throws on a recording with one damaged field', async () => {
  const small = names.filter((name) => !/raw|by-id|empty/.test(name))
  const junk = fc.constantFrom(null, undefined, 7, '', '__proto__', [], [null], {}, true)
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...small), fc.nat(), junk, async (name, at, value) => {
      const events = eventsIn(historyOf(name)).filter(({ type }) => !/^(STATE|STEP)_/.test(type))
      // A history of two threads is refused before any dialect sees it.
      const places = events.flatMap(leavesOf).filter(([, key]) => key !== 'threadId')
      const [holder, key] = places[at % places.length]
      holder[key] = value
      const { diagnostics } = await replayed(events, { dialects: dialectsFor(name) })
      expect(diagnostics.filter(({ code }) => code === 'callback-failed')).toEqual([])
    }),
    { numRuns: 1000, seed },
  )
})
