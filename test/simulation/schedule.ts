import { vi } from 'vitest'
import { answerInInbox } from './inbox.ts'
import type { Random } from './random.ts'
import type { Tab, World } from './world.ts'

const answerable = (tab: Tab) =>
  tab.chat.getSnapshot().interrupts.filter(({ status }) => status === 'pending' || status === 'failed')

function step(world: World, random: Random): void {
  const index = random.below(world.tabs.length)
  const tab = world.tabs[index]!
  const cards = answerable(tab)
  const shown = tab.chat.getSnapshot().interrupts
  const answered = shown.filter(({ answer, status }) => answer && status !== 'submitting')
  const verdict = () => random.pick(['approve', 'approve', 'edit', 'reject', 'cancel'] as const)
  const reopen = (abruptly: boolean) => () => {
    world.close(tab, abruptly)
    world.tabs[index] = world.open(index)
  }
  const answerInBoth = () => {
    const { key } = random.pick(cards)
    for (const each of world.tabs) {
      const card = answerable(each).find((other) => other.key === key)
      if (card) world.answer(each, card, verdict())
    }
  }
  const remount = () => {
    tab.chat.disconnect()
    setTimeout(() => world.command(tab, 'remounts', tab.chat.connect()), random.pick([0, 20]))
  }
  const replayOldHistory = () => {
    world.exports.push(tab.chat.exportHistory())
    world.command(tab, 'replays an export', tab.chat.replay(random.pick(world.exports)))
  }
  // What a failing store lacks lives only in open tabs. One of them must stay, and none can be killed.
  const stays = world.storeFails && index === 0
  const actions: [weight: number, act: () => void][] = [
    [cards.length ? 1 : 6, () => world.send(tab)],
    [cards.length ? 1 : 0, () => world.send(tab, true)],
    [cards.length ? 6 : 0, () => world.answer(tab, random.pick(cards), verdict())],
    [cards.length ? 3 : 0, answerInBoth],
    [cards.length ? 2 : 0, () => cards.forEach((card) => world.answer(tab, card, 'approve'))],
    [answered.length ? 3 : 0, () => world.answer(tab, random.pick(answered), verdict())],
    [cards.length ? 8 : 0, () => void answerInInbox(world, tab, random, verdict())],
    [shown.length ? 1 : 0, () => world.answer(tab, random.pick(shown), verdict())],
    [shown.length ? 1 : 0, () => world.takeBack(tab, random.pick(shown), random.pick(['undo', 'dismiss']))],
    [tab.loaded ? 1 : 0, () => world.submit(tab)],
    [tab.loaded ? 1 : 0, () => world.retry(tab)],
    [stays ? 0 : 1, remount],
    [1, replayOldHistory],
    [1, () => world.command(tab, 'stops', tab.chat.stop())],
    [stays ? 0 : 1, reopen(false)],
    [world.storeFails ? 0 : 2, reopen(true)],
  ]
  random.pick(actions.flatMap(([weight, act]) => Array.from({ length: weight }, () => act)))()
}

export async function playAtRandom(world: World, random: Random): Promise<void> {
  world.tabs.push(world.open(0), world.open(1))
  for (let steps = 5 + random.below(20); steps > 0; steps--) {
    step(world, random)
    await vi.advanceTimersByTimeAsync(random.pick([0, 2, 10, 30, 100, 400]))
  }
  await world.settle()
}

/** On a sound network, the person sees the conversation through. */
export async function finishUp(world: World, random: Random): Promise<void> {
  world.weather.trouble = 0
  world.weather.note('the network is sound again')
  for (const tab of world.tabs) world.command(tab, 'connects', tab.chat.connect())
  await world.settle()
  for (let round = 0; round < 60; round++) {
    const waiting = world.tabs.filter(({ chat }) => chat.getSnapshot().interrupts.length > 0)
    if (waiting.length === 0) return
    const tab = random.pick(waiting)
    const [card] = answerable(tab)
    if (card) world.answer(tab, card, 'approve')
    else world.submit(tab)
    await world.settle()
  }
}
