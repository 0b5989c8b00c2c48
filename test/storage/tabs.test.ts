import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { seededRandom } from '../simulation/random.ts'
import { seed } from '../support/seed.ts'
import { counterTab, faultyStorage, upTo } from './support/counter-tab.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const settle = () => vi.runAllTimersAsync()

async function openTabs(count: number) {
  const world = faultyStorage()
  const heard: unknown[] = []
  const tabs = Array.from({ length: count }, () => counterTab(world.storage, 't', heard))
  await settle()
  return { ...world, tabs, heard }
}

describe('the lead', () => {
  test('is with one tab, and the others follow it without reading the store again', async () => {
    const { tabs } = await openTabs(3)
    for (let batch = 0; batch < 3; batch++) {
      tabs[0].count(2)
      await settle()
    }
    expect(tabs.map((tab) => tab.leads)).toEqual([true, false, false])
    expect(tabs.map((tab) => tab.numbers)).toEqual([upTo(6), upTo(6), upTo(6)])
    expect(tabs.map((tab) => tab.loads)).toEqual([0, 1, 1])
  })

  test('goes to the tab that asks, past those that stand by', async () => {
    const { tabs } = await openTabs(4)
    void tabs[3].command()
    await settle()
    expect(tabs.map((tab) => tab.leads)).toEqual([false, false, false, true])
    expect(tabs.map((tab) => tab.terms)).toEqual([1, 0, 0, 1])
  })

  test('stays with a busy tab until it is idle, and moves with all that it wrote', async () => {
    const { tabs, stored } = await openTabs(2)
    let finish
    tabs[0].busy = new Promise((resolve) => (finish = resolve))
    void tabs[1].command()
    await settle()
    expect(tabs[1].leads).toBe(false)
    tabs[0].count(2)
    finish()
    await settle()
    expect(await stored()).toEqual(upTo(3))
  })

  test('comes to each of several tabs that ask at once', async () => {
    const { tabs, stored } = await openTabs(4)
    const commands = Promise.all(tabs.map((tab) => tab.command()))
    await settle()
    expect(await commands).toEqual([true, true, true, true])
    expect(await stored()).toEqual(upTo(4))
  })

  test('passes on when its tab closes, even a busy one', async () => {
    const { tabs } = await openTabs(2)
    tabs[0].busy = new Promise(() => {})
    void tabs[1].command()
    await settle()
    tabs[0].count(2)
    tabs[0].close()
    await settle()
    expect(tabs[1].numbers).toEqual(upTo(3))
  })

  test('is no longer awaited by a tab that closes', async () => {
    const { tabs } = await openTabs(2)
    tabs[0].busy = new Promise(() => {})
    const command = tabs[1].command()
    tabs[1].close()
    expect(await command).toBe(false)
  })

  test('is given up by a page that goes to sleep, which catches up when it wakes', async () => {
    const { storage, faults } = faultyStorage()
    const sleeper = counterTab(storage)
    const { asleep } = faults
    const other = counterTab(storage)
    await settle()
    sleeper.count()
    asleep(true)
    await settle()
    expect([sleeper.leads, other.leads]).toEqual([false, true])
    faults.deaf = true
    other.count()
    other.close()
    await settle()
    expect([sleeper.leads, sleeper.numbers]).toEqual([false, [1]])
    asleep(false)
    await settle()
    expect([sleeper.leads, sleeper.numbers]).toEqual([true, [1, 2]])
  })

  test('hears what a follower tells it, and only about its own thread', async () => {
    const { tabs, storage, heard } = await openTabs(3)
    const elsewhere = counterTab(storage, 'another')
    await settle()
    tabs[1].thread.tell('stop')
    await settle()
    expect([heard, elsewhere.heard]).toEqual([['stop'], []])
  })
})

describe('the log', () => {
  test('takes a burst in one write, and a flush at once and durably', async () => {
    const { tabs, writes, stored } = await openTabs(1)
    await tabs[0].command()
    tabs[0].count(1000)
    await settle()
    await tabs[0].command()
    expect(await stored()).toEqual(upTo(1002))
    expect(writes).toEqual([
      { whole: true, durable: true },
      { whole: false, durable: false },
      { whole: false, durable: true },
    ])
  })

  test('is stored when a flush resolves, though the lead has just moved on', async () => {
    const { tabs, faults, stored } = await openTabs(2)
    let finish
    faults.slow = new Promise((resolve) => (finish = resolve))
    tabs[0].count()
    void tabs[1].thread.takeLead()
    await vi.advanceTimersByTimeAsync(10)
    expect(tabs[0].leads).toBe(false)
    const afterFlush = tabs[0].thread.flush().then(() => stored())
    await settle()
    finish()
    expect(await afterFlush).toEqual([1])
  })

  test('is compacted as it grows, however often the thread is reopened', async () => {
    const { storage, store, stored } = faultyStorage()
    for (let visit = 0; visit < 30; visit++) {
      const tab = counterTab(storage)
      await settle()
      for (let write = 0; write < 100; write++) await tab.command()
      tab.close()
    }
    expect(await stored()).toEqual(upTo(3000))
    expect((await store.head('t')).pieces).toBeLessThan(1200)
  })

  test('fills a gap in what a follower heard from the store', async () => {
    const { tabs, faults } = await openTabs(2)
    for (const deaf of [false, true, false]) {
      faults.deaf = deaf
      tabs[0].count()
      await settle()
    }
    expect(tabs[1].numbers).toEqual(upTo(3))
  })
})

describe('a failing store', () => {
  test('is reported once, keeps what it had, and gets the whole log when it works again', async () => {
    const { tabs, faults, stored } = await openTabs(2)
    await tabs[0].command()
    faults.full = true
    await tabs[0].command()
    await tabs[0].command()
    await settle()
    expect(tabs[0].errors).toMatchObject([{ code: 'storage', message: expect.stringContaining('full') }])
    expect([await stored(), tabs[1].numbers]).toEqual([[1], upTo(3)])

    faults.full = false
    tabs[0].count()
    await settle()
    expect(await stored()).toEqual([1])
    await vi.advanceTimersByTimeAsync(5000)
    tabs[0].count()
    await settle()
    expect(await stored()).toEqual(upTo(5))
  })

  test('leaves no hole when a batch is on its way behind the one that fails', async () => {
    const { tabs, faults, stored } = await openTabs(1)
    await tabs[0].command()
    faults.failOnce = true
    await Promise.all([tabs[0].command(), tabs[0].command()])
    expect(await stored()).toEqual([1])
    await tabs[0].thread.flush()
    expect(await stored()).toEqual(upTo(3))
  })

  test.each(['full', 'unreadable'] as const)('%s: a new tab gets the log from the leader', async (fault) => {
    const { tabs, faults, storage, stored } = await openTabs(1)
    await tabs[0].command()
    faults[fault] = true
    await tabs[0].command()
    const late = counterTab(storage)
    void late.command()
    await settle()
    expect([tabs[0].numbers, late.numbers]).toEqual([upTo(3), upTo(3)])

    late.close()
    faults[fault] = false
    await settle()
    expect(await stored()).toEqual(upTo(3))
  })

  test('that was only slow gives its log once it answers', async () => {
    const { tabs, faults, storage } = await openTabs(1)
    await tabs[0].command(5)
    tabs[0].close()
    faults.unreadable = true
    const late = counterTab(storage)
    await vi.advanceTimersByTimeAsync(10_000)
    expect([late.numbers, late.leads, late.errors.length]).toEqual([[], true, 1])
    faults.unreadable = false
    await settle()
    expect([late.numbers, late.leads]).toEqual([upTo(5), true])
  })

  test('never has a log that could not be read written over', async () => {
    const { tabs, faults, storage, stored } = await openTabs(1)
    await tabs[0].command(5)
    tabs[0].close()
    faults.unreadable = true
    const blind = counterTab(storage)
    await vi.advanceTimersByTimeAsync(100)
    faults.unreadable = false
    await blind.command()
    await settle()
    expect([await stored(), blind.numbers, blind.errors.length]).toEqual([upTo(5), [1], 1])
  })
})

describe('a deleted thread', () => {
  test.each([false, true])('empties its tabs and starts afresh (message lost: %s)', async (deaf) => {
    const { tabs, faults, storage, stored } = await openTabs(2)
    await tabs[0].command(3)
    let finish
    tabs[0].busy = new Promise((resolve) => (finish = resolve))
    faults.deaf = deaf
    void storage.threads.delete('t')
    await settle()
    faults.deaf = false
    await tabs[0].command(2)
    await settle()
    expect(await stored()).toEqual([])

    finish()
    await settle()
    expect(tabs.map((tab) => tab.numbers)).toEqual([[], []])
    void tabs[0].command()
    await settle()
    expect([await stored(), tabs[1].numbers]).toEqual([[1], [1]])
  })
})

test('300 schedules of tabs that come, go and count, on a store that fills up, skip and repeat no number', async () => {
  for (let schedule = 0; schedule < 300; schedule++) {
    const random = seededRandom(seed + schedule)
    // The first tab stays, since what a full store lacks lives only in open tabs.
    const { tabs, faults, storage, stored, heard } = await openTabs(3)
    const commands: Promise<boolean>[] = []
    const told: number[] = []
    for (let step = 0; step < 30; step++) {
      const index = random.below(tabs.length)
      if (!tabs[0].leads) tabs[0].thread.tell(told.push(told.length + 1))
      if (random.chance(0.15)) faults.full = !faults.full
      if (index === 0 || random.chance(0.7)) commands.push(tabs[index].command())
      else {
        tabs[index].close()
        tabs[index] = counterTab(storage, 't', heard)
      }
      if (random.chance(0.7)) await vi.advanceTimersByTimeAsync(random.below(4))
      const log = await stored()
      expect(log, `SEED=${seed + schedule}`).toEqual(upTo(log.length))
      expect(tabs.filter((tab) => tab.leads).length).toBeLessThan(2)
    }
    await settle()
    faults.full = false
    commands.push(tabs[0].command())
    await settle()
    expect(heard, `SEED=${seed + schedule}`).toEqual(told)
    const all = upTo((await Promise.all(commands)).filter(Boolean).length)
    expect([await stored(), ...tabs.map((tab) => tab.numbers)], `SEED=${seed + schedule}`).toEqual([
      all,
      all,
      all,
      all,
    ])
  }
})
