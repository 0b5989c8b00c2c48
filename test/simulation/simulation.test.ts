import { ChatClient } from '@holdpoint/client'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import type { BackendKind } from './backends.ts'
import {
  allClientsAgree,
  devicesAgree,
  nothingHappensTwice,
  nothingIsLost,
  nothingIsStuck,
} from './promises.ts'
import { seededRandom } from './random.ts'
import { finishUp, playAtRandom } from './schedule.ts'
import { World } from './world.ts'

// The thread server's waits must be on the fake clock too, or a seed would not repeat its schedule.
vi.mock('node:timers/promises', () => ({
  setImmediate: () => new Promise((resolve) => setTimeout(resolve)),
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}))

const schedules = Number(process.env.SCHEDULES ?? 1000)

// The first replay loads a module, which the fake clock does not control.
beforeAll(() => new ChatClient().replay([]))

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

interface Setting {
  kinds: BackendKind[]
  devices: number
}

async function checkTabs(world: World): Promise<void> {
  nothingIsLost(world)
  await allClientsAgree(world)
}

async function play(scheduleSeed: number, { kinds, devices }: Setting): Promise<World> {
  const random = seededRandom(scheduleSeed)
  vi.useFakeTimers({ now: 0 })
  vi.spyOn(Math, 'random').mockImplementation(random.fraction)
  const world = new World(random, random.pick(kinds), devices)
  try {
    await playAtRandom(world, random)
    if (devices === 1) await checkTabs(world)
    await finishUp(world, random)
    nothingHappensTwice(world)
    nothingIsStuck(world)
    if (devices === 1) await checkTabs(world)
    else devicesAgree(world)
    return world
  } catch (error) {
    error.message = `SEED=${scheduleSeed} SCHEDULES=1 ${error.message}\n${world.story.join('\n')}`
    throw error
  } finally {
    for (const tab of world.tabs) world.close(tab, false)
    void world.backend.close?.()
    await world.settle()
    vi.useRealTimers()
  }
}

async function playAll(count: number, setting: Setting) {
  const totals = { answers: 0, executions: 0, cuts: 0, kills: 0 }
  for (let schedule = 0; schedule < count; schedule++) {
    const { agent, executions, story } = await play(seed + schedule, setting)
    totals.answers += [...agent.answers.values()].flat().length
    totals.executions += executions.size
    totals.cuts += story.filter((line) => line.includes('cut after')).length
    totals.kills += story.filter((line) => line.includes('is killed')).length
  }
  console.log(`${count} schedules`, totals)
  // The promises would also hold for a client that did nothing.
  for (const total of Object.values(totals)) expect(total).toBeGreaterThanOrEqual(Math.floor(count / 20))
}

describe('no answer is lost or sent twice, and no tool runs twice', { timeout: 600_000 }, () => {
  const fewer = Math.ceil(schedules / 40)
  test('in two tabs, on plain endpoints', () =>
    playAll(schedules, { kinds: ['bare', 'history', 'cursor'], devices: 1 }))
  test('in two tabs, on the thread server', () => playAll(fewer, { kinds: ['server'], devices: 1 }))
  test('on two devices, with the thread server', () => playAll(fewer, { kinds: ['server'], devices: 2 }))
})
