import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core'
import type { Scenario } from '../browser/page.tsx'
import { serveSite } from '../browser/site.ts'
import { runMetered, runTraced, stopCapturingResponses } from '../browser/trace.ts'
import { ms, multiple, table } from '../report/markdown.ts'
import { median } from '../statistics.ts'
import type { Findings, Part } from './part.ts'

const ROUNDS = 5
const LONG_TASK_MS = 50
const HISTORY_MESSAGES = 2134

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((f) => join(f, name)),
  )
  const path = [process.env.CHROMIUM_PATH, ...onPath].find((each) => each && existsSync(each))
  if (!path) throw new Error('The browser part needs Chromium: put it on PATH, or set CHROMIUM_PATH.')
  return path
}

/** Every scenario once, each in a fresh page. They share a profile, so `reopen` finds what was stored. */
async function playRound(context: BrowserContext, url: string) {
  async function play<Result extends { messages: number }>(
    scenario: Scenario,
    run: (page: Page) => Promise<Result>,
    messages: number,
  ) {
    const page = await context.newPage()
    await page.goto(url)
    await stopCapturingResponses(page)
    await page.evaluate((name) => window.bench.prepare(name), scenario)
    const result = await run(page)
    await page.close()
    console.error(`  ${scenario}: ${JSON.stringify(result)}`)
    if (result.messages !== messages) throw new Error(`${scenario} ended with ${result.messages} messages.`)
    return result
  }
  return {
    replay: await play('replay', runTraced, HISTORY_MESSAGES),
    connect: await play('connect', runTraced, HISTORY_MESSAGES),
    connectAndStore: await play('connectAndStore', runTraced, HISTORY_MESSAGES),
    reopen: await play('reopen', runTraced, HISTORY_MESSAGES),
    chat: await play('chat', runTraced, 10_002),
    stream: await play('stream', runMetered, 12),
    streamAndStore: await play('streamAndStore', runMetered, 12),
  }
}

const traced = {
  replay: 'Open 100,000 events with `replay()`',
  connect: 'Open them with `connect()`',
  connectAndStore: 'The same, storing them',
  reopen: 'Reopen them from IndexedDB',
  chat: '`<Chat />`, 10,000 messages, 1,000 more tokens',
}

function summarise(rounds: Awaited<ReturnType<typeof playRound>>[], version: string): Findings {
  const wall = (scenario: keyof typeof traced) => median(rounds.map((round) => round[scenario].wallMs))
  const rows = [[`Chromium ${version}`, 'Elapsed', 'Longest task', 'Worst round', 'Most CPU in a task']]
  const targets = (Object.keys(traced) as (keyof typeof traced)[]).map((scenario) => {
    const longest = rounds.map((round) => round[scenario].longestTaskMs)
    const worst = Math.max(...longest)
    rows.push([
      traced[scenario],
      scenario === 'chat' ? 'paced' : ms(wall(scenario)),
      ms(median(longest)),
      ms(worst),
      ms(median(rounds.map((round) => round[scenario].longestCpuMs))),
    ])
    return { name: `${traced[scenario]}, longest task in ms`, value: worst, limit: LONG_TASK_MS }
  })
  const plain = median(rounds.map((round) => round.stream.cpuMs))
  const stored = median(rounds.map((round) => round.streamAndStore.cpuMs))
  const storage = table([
    ['Main thread CPU', 'No storage', 'IndexedDB', 'Ratio'],
    ['5,000 tokens, one a task', ms(plain), ms(stored), multiple(stored / plain)],
  ])
  targets.push(
    { name: 'Reopening, as a share of replaying', value: wall('reopen') / wall('replay'), limit: 1 },
    { name: 'Streaming with storage, times without', value: stored / plain, limit: 1.5 },
  )
  return { blocks: { browser: `${table(rows)}\n\n${storage}` }, targets }
}

export function launchChromium(): Promise<Browser> {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
  ]
  return chromium.launch({ executablePath: findChromium(), args })
}

export const browser: Part = async ({ maxSamples }) => {
  const instance = await launchChromium()
  const site = await serveSite()
  try {
    const rounds = []
    while (rounds.length < Math.min(ROUNDS, maxSamples)) {
      const context = await instance.newContext()
      rounds.push(await playRound(context, site.url))
      await context.close()
    }
    return summarise(rounds, instance.version().split('.')[0]!)
  } finally {
    site.close()
    await instance.close()
  }
}
