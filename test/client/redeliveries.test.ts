// Convergence where the deliveries of one run disagree, and where the reader looks at random moments.
import { ChatClient } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import { clientWithReplies, threadOf } from './helpers.ts'

/** One delivery of a continuation. It is cut unless it ends in an error. */
const delivery = fc.record({
  shows: fc.constantFrom('nothing', 'text', 'reasoning', 'result', 'call'),
  fails: fc.boolean(),
})

const turns = fc.array(
  fc.record({ deliveries: fc.array(delivery, { minLength: 1, maxLength: 4 }), finishes: fc.boolean() }),
  { minLength: 1, maxLength: 4 },
)

/** Which readers run after each event, by bits. The list repeats. */
const reads = fc.array(fc.nat(31), { minLength: 1, maxLength: 12 })

function read(chat, bits) {
  if (bits & 1) chat.getSnapshot()
  if (bits & 2) chat.exportHistory()
  if (bits & 4) chat.getAgUiMessages()
  if (bits & 8) chat.viewAt('A0')
  if (bits & 16) chat.subscribe(() => {})()
}

function output(shows, k, n) {
  const messageId = `m${k}.${n}`
  return {
    nothing: [],
    text: textEvents(messageId, 'Paid it.').slice(0, -1),
    reasoning: [
      { type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' },
      { type: 'REASONING_MESSAGE_CONTENT', messageId, delta: 'Hm' },
    ],
    result: [toolResultEvent(`c${k}`, n)],
    call: toolCallEvents(`other${k}.${n}`, 'look'),
  }[shows]
}

function history(script) {
  const events = script.flatMap(({ deliveries, finishes }, k) => {
    const asked = approvalInterrupt(`c${k}`)
    const resume = [{ interruptId: asked.id, status: 'resolved', payload: { approved: true } }]
    const [start, finish] = runEvents({ runId: `B${k}`, parentRunId: `A${k}`, resume })
    return [
      ...runEvents({ runId: `A${k}`, interrupts: [asked] }, toolCallEvents(`c${k}`, 'pay')),
      ...deliveries.flatMap(({ shows, fails }, n) => [
        start,
        { type: 'STEP_STARTED', stepName: `attempt ${n}` },
        ...output(shows, k, n),
        ...(fails ? [{ type: 'RUN_ERROR', message: 'Down' }] : []),
      ]),
      ...(finishes ? [start, ...textEvents(`last${k}`, 'Done.'), finish] : []),
    ]
  })
  const progressed = ({ shows }) => ['text', 'reasoning', 'result'].includes(shows)
  const open = script.flatMap(({ deliveries, finishes }, k) =>
    finishes || deliveries.some(progressed) ? [] : `A${k}`,
  )
  return { events, open }
}

const openRuns = (chat) => chat.getSnapshot().interrupts.map(({ runId }) => runId)

test('diverging deliveries give the same thread live, replayed, exported and stored, whoever reads it', async () => {
  const property = fc.asyncProperty(turns, reads, async (script, bits) => {
    const { events, open } = history(script)
    const storage = memoryStorage()
    const options = { threadId: 'thread', storage }
    const [unread, watched, stored] = [new ChatClient(), new ChatClient(), new ChatClient(options)]
    await stored.connect()
    events.forEach((event, index) => {
      for (const chat of [unread, watched, stored]) chat.receive(event)
      read(watched, bits[index % bits.length])
    })
    expect(openRuns(unread)).toEqual(open)
    expect(threadOf(watched)).toEqual(threadOf(unread))

    // A history says that nothing more is coming, which a live stream cannot know. So these compare with a replay.
    const replayed = new ChatClient({ onEvent: () => read(replayed, bits[0]) })
    await replayed.replay(events)
    expect(openRuns(replayed)).toEqual(open)
    expect(threadOf(replayed).decisions).toEqual(threadOf(unread).decisions)
    const exported = new ChatClient()
    await exported.replay(JSON.stringify(watched.exportHistory()))
    expect(threadOf(exported)).toEqual(threadOf(replayed))
    await stored.connect()
    stored.dispose()
    const reloaded = new ChatClient(options)
    await reloaded.connect()
    await vi.waitFor(() => expect(threadOf(reloaded)).toEqual(threadOf(replayed)), { interval: 1 })
    reloaded.dispose()
  })
  await fc.assert(property, { seed, numRuns: 150 })
})

test("each request has its turn's overrides, wherever the page is reloaded or read", async () => {
  const turn = fc.record({
    override: fc.constantFrom('none', 'value', 'function'),
    reloads: fc.array(fc.boolean(), { maxLength: 3 }),
  })
  const property = fc.asyncProperty(
    fc.array(turn, { minLength: 1, maxLength: 3 }),
    reads,
    async (script, bits) => {
      const storage = memoryStorage()
      const sent = []
      let pausesLeft = 0
      const reply = ({ runId, forwardedProps }) => {
        sent.push(forwardedProps)
        read(chat, bits[sent.length % bits.length])
        return runEvents({
          runId,
          interrupts: pausesLeft-- > 0 ? [{ id: runId, reason: 'confirmation' }] : [],
        })
      }
      const open = () =>
        clientWithReplies(Array(20).fill(reply), { storage, forwardedProps: { turn: 'default' } }).chat
      let chat = open()
      const expected = []
      for (const [index, { override, reloads }] of script.entries()) {
        const props = { turn: override === 'none' ? 'default' : index }
        const forwardedProps = { none: undefined, value: props, function: () => props }[override]
        pausesLeft = reloads.length
        expected.push(props, ...reloads.map(() => props))
        await chat.sendMessage('Go', { forwardedProps })
        for (const reload of reloads) {
          if (reload) {
            chat.dispose()
            chat = open()
          }
          await chat.connect()
          await chat.interrupts.approveAll()
        }
      }
      chat.dispose()
      expect(sent).toEqual(expected)
    },
  )
  await fc.assert(property, { seed, numRuns: 25 })
})
