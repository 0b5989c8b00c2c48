import { ChatClient } from '@holdpoint/client'
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import type { BackendKind } from './backends.ts'
import { deleteWithQueue } from './deletion.ts'
import {
  allClientsAgree,
  devicesAgree,
  everyPressHasAFate,
  nothingHappensTwice,
  nothingIsLost,
  nothingIsStuck,
  overridesReachTheirTurn,
  shownIsWhatRan,
} from './promises.ts'
import { seededRandom } from './random.ts'
import { finishUp, playAtRandom } from './schedule.ts'
import { World } from './world.ts'

// The thread server's waits must be on the fake clock too, or a seed would not repeat its schedule.
vi.mock('node:timers/promises', () => ({
  setImmediate: () => new Promise((resolve) => setTimeout(resolve)),
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}))

const maxFailures = 8
const schedules = Number(process.env.SCHEDULES ?? 400)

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
  everyPressHasAFate(world)
  if (!world.storeFails) overridesReachTheirTurn(world)
  await allClientsAgree(world)
}

async function play(scheduleSeed: number, { kinds, devices }: Setting): Promise<World> {
  const random = seededRandom(scheduleSeed)
  vi.useFakeTimers({ now: 0 })
  vi.spyOn(Math, 'random').mockImplementation(random.fraction)
  const world = new World(random, random.pick(kinds), devices)
  const withStory = (error) =>
    Object.assign(error, {
      message: `SEED=${scheduleSeed} SCHEDULES=1 ${error.message}\n${world.story.join('\n')}`,
    })
  try {
    await playAtRandom(world, random)
    if (devices === 1) await checkTabs(world)
    await finishUp(world, random)
    nothingHappensTwice(world)
    shownIsWhatRan(world)
    nothingIsStuck(world)
    if (devices === 1) await checkTabs(world)
    else devicesAgree(world)
    if (!world.storeFails && random.chance(0.6)) await deleteWithQueue(world, random)
    return world
  } catch (error) {
    throw withStory(error)
  } finally {
    for (const tab of world.tabs) world.close(tab, false)
    void world.backend.close?.()
    await world.settle().catch((error) => Promise.reject(withStory(error)))
    vi.useRealTimers()
  }
}

async function playAll(count: number, setting: Setting) {
  const totals = { answers: 0, executions: 0, cuts: 0, kills: 0, edits: 0, inbox: 0, deletions: 0 }
  const failures: Error[] = []
  for (let schedule = 0; schedule < count; schedule++) {
    const world = await play(seed + schedule, setting).catch((error) => void failures.push(error))
    if (failures.length >= maxFailures) break
    if (!world) continue
    const { agent, executions, story } = world
    totals.answers += [...agent.answers.values()].flat().length
    totals.executions += executions.size
    totals.cuts += story.filter((line) => line.includes('cut after')).length
    totals.edits += story.filter((line) => / edits .*ok$/.test(line)).length
    totals.inbox += story.filter((line) => /in the inbox.*ok$/.test(line)).length
    totals.deletions += story.filter((line) => line.includes('deletes the thread')).length
    totals.kills += story.filter((line) => line.includes('is killed')).length
  }
  if (failures.length) throw new AggregateError(failures, `${failures.length} schedules failed.`)
  console.log(`${count} schedules`, totals)
  // The promises would also hold for a client that did nothing.
  // Each kind must be common enough in the schedules that 25 of them do not miss it by chance.
  for (const [kind, total] of Object.entries(totals))
    expect(total, `${kind} in ${count} schedules`).toBeGreaterThanOrEqual(Math.floor(count / 20))
}

describe('no answer is lost or sent twice, and no tool runs twice', { timeout: 3_600_000 }, () => {
  const fewer = Math.ceil(schedules / 40)
  test('in two tabs, on plain endpoints', () =>
    playAll(schedules, { kinds: ['bare', 'history', 'cursor', 'repeating-ids'], devices: 1 }))
  test('in two tabs, on the thread server', () => playAll(fewer, { kinds: ['server'], devices: 1 }))
  test('on two devices, with the thread server', () => playAll(fewer, { kinds: ['server'], devices: 2 }))
})
