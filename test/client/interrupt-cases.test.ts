import { describe, expect, test } from 'vitest'
import cases from './fixtures/interrupts.json'
import { cardsOf, labels, newClient, reopened, textsOf } from './helpers.ts'

// The expected values in the fixture are model-labelled.
function expectEnd(chat, expected, open) {
  const { interrupts, decisions } = chat.getSnapshot()
  expect(labels(interrupts)).toEqual(open)
  if (expected.openRuns) expect(interrupts.map(({ runId }) => runId)).toEqual(expected.openRuns)
  if (expected.settled) expect(labels(decisions).toSorted()).toEqual(expected.settled.toSorted())
  if (expected.texts) expect(textsOf(chat)).toEqual(expected.texts)
}

describe.each(cases)('$name', (expected) => {
  const afterReplay = expected.openAfterReplay ?? expected.open

  test('live', async () => {
    const chat = newClient()
    const counts = expected.events.map((event) => {
      chat.receive(event)
      return cardsOf(chat).length
    })
    if (expected.countAfterEachEvent) expect(counts).toEqual(expected.countAfterEachEvent)
    expectEnd(chat, expected, expected.open)
    expectEnd(await reopened(chat), expected, afterReplay)
  })

  test('replayed, and replayed again', async () => {
    const announced = []
    const seen = new Set()
    const chat = newClient({ onInterrupt: ({ key }) => announced.push(key) })
    chat.subscribe(({ interrupts }) => interrupts.forEach(({ key }) => seen.add(key)))
    for (const _ of [1, 2]) {
      expect(await chat.replay(expected.events)).toEqual({ ok: true })
      expectEnd(chat, expected, afterReplay)
    }
    const open = cardsOf(chat).map(({ key }) => key)
    expect([...seen]).toEqual(open)
    expect(announced).toEqual(open)
  })
})
