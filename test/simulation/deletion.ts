import { expect } from 'vitest'
import type { Random } from './random.ts'
import type { World } from './world.ts'

/** Deletes the thread while a message waits behind a card. Neither may come back, in any tab of that device. */
export async function deleteWithQueue(world: World, random: Random): Promise<void> {
  const tab = random.pick(world.tabs)
  world.send(tab)
  world.send(tab)
  await world.settle()
  if (!tab.chat.getSnapshot().queue.length || !tab.chat.getSnapshot().interrupts.length) return

  const requests = world.agent.turns.length
  world.weather.note(`${tab.name} deletes the thread`)
  const deleted = tab.chat.threads!.delete('thread')
  await world.settle()
  await deleted
  world.tabs.push(world.open(world.tabs.indexOf(tab)))
  await world.settle()
  expect(world.agent.turns, 'requests after the deletion').toHaveLength(requests)
  // Another device keeps its own copy, and has sent nothing from it.
  for (const { chat, name } of world.tabs.filter(({ deviceIndex }) => deviceIndex === tab.deviceIndex))
    expect(chat.getSnapshot().queue, `the queue of ${name}`).toEqual([])
}
