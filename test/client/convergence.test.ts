import { ChatClient } from '@holdpoint/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { observe, play, scripts } from './generated-threads.ts'
import { threadOf } from './helpers.ts'

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(Object.freeze(value)).forEach(freeze)
  return value
}

/** Freezes each event and each snapshot on the way, so that changing either one throws. */
function receive(chat, events) {
  for (const event of events) {
    chat.receive(freeze(event))
    freeze(chat.getSnapshot())
  }
}

async function replay(chat, events) {
  expect(await chat.replay(freeze(events))).toEqual({ ok: true })
}

const ways = {
  replayed: (chat, { events }) => replay(chat, events),
  'replayed twice': async (chat, { events, recut }) => {
    await replay(chat, events)
    const before = chat.getSnapshot()
    await replay(chat, recut)
    expect(chat.getSnapshot()).toBe(before)
  },
  'delivered twice': (chat, { events, recut }) => receive(chat, [...events, ...recut]),
  'cut and delivered again': (chat, { head, recut }) => receive(chat, [...head, ...recut]),
  'cut, then replayed': async (chat, { head, recut }) => {
    receive(chat, head)
    await replay(chat, recut)
  },
  'replayed in part, then whole': async (chat, { head, recut }) => {
    await replay(chat, head)
    await replay(chat, recut)
  },
  'replayed, then an older copy': async (chat, { head, recut }) => {
    await replay(chat, recut)
    await replay(chat, head)
  },
  'exported, then replayed': (chat, { live }) => replay(chat, live.exportHistory()),
  'exported in part, then replayed whole': async (chat, { head, recut }) => {
    const other = new ChatClient()
    receive(other, head)
    await replay(chat, other.exportHistory())
    await replay(chat, recut)
  },
}

test.each(Object.keys(ways))('a thread is the same live and %s', async (way) => {
  const sizes = fc.integer({ min: 1, max: 9 })
  const property = fc.asyncProperty(
    scripts,
    sizes,
    sizes,
    fc.nat(),
    async (script, size, otherSize, cutAt) => {
      const { events, expected } = play(script, size)
      const oddities = []
      const live = new ChatClient({ onDiagnostic: (diagnostic) => oddities.push(diagnostic) })
      receive(live, events)
      expect(observe(live.getSnapshot())).toEqual(expected)
      expect(oddities).toEqual([])

      const chat = new ChatClient()
      await ways[way](chat, {
        events,
        live,
        recut: play(script, otherSize).events,
        head: events.slice(0, cutAt % events.length),
      })
      expect(observe(chat.getSnapshot())).toEqual(expected)
      expect(threadOf(chat)).toEqual(threadOf(live))
    },
  )
  await fc.assert(property, { seed, numRuns: 100 })
})
