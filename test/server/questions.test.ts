import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { expect, test, vi } from 'vitest'
import { eventually, textOf } from './support/api.ts'
import { finished, onBothStores, serve, started } from './support/harness.ts'

/** Calls each tool that the message names, and then says the first result. */
async function* agent(input) {
  const { role, content } = input.messages.at(-1)
  yield started(input)
  if (role === 'tool') yield* textEvents('reply', content)
  else for (const name of content.split(' ')) yield* toolCallEvents(name, name, {})
  yield finished(input)
}
const pickSeat = { description: '', outputSchema: { type: 'string' } }
const cards = (chat) => chat.getSnapshot().interrupts

onBothStores('a question from the browser', (newDb) => {
  test('counts as waiting, is asked on any device that opens the thread, and is answered once', async () => {
    const server = serve(await newDb(), agent)
    const [first, second] = [1, 2].map(() => server.chat({ tools: { pickSeat } }))
    const waiting = async () => (await first.threads.list()).items[0].waiting
    await first.connect()
    await first.sendMessage('pickSeat')
    expect(await waiting()).toBe(1)
    await second.connect()
    await eventually(() => expect(cards(second)).toEqual(cards(first)))
    expect(await second.interrupts.respond(cards(second)[0].key, '7A')).toEqual({ ok: true })
    await eventually(() => expect(cards(first)).toEqual([]))
    expect([await waiting(), textOf(await server.history())]).toEqual([0, '7A'])
  })

  test('brings no tool with an effect to a second device', async () => {
    const server = serve(await newDb(), agent)
    const execute = vi.fn()
    const [first, second] = [1, 2].map(() =>
      server.chat({ tools: { pickSeat, pay: { description: '', execute } } }),
    )
    await first.sendMessage('pickSeat pay')
    await second.connect()
    expect([execute.mock.calls.length, cards(first).length, cards(second).length]).toEqual([1, 1, 0])
  })
})
