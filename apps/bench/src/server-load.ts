// 1,000 subscribers on 100 live threads, over HTTP on loopback. It exits with 1 if any of them misses an event.
//   tsx server-load.ts [--db <postgres url>] [--seconds 30] [--rate 20] [--json]
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { get, type IncomingMessage } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createHistogram } from 'node:perf_hooks'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import type { HostSettings, HostUsage } from './server-load-host.ts'

const threadCount = 100
const subscribersPerThread = 10
const runSeconds = 5
/** A thread gives way to a new one after this many runs, so that the live set is the same size throughout. */
const runsPerThread = 2

const { values } = parseArgs({
  options: {
    db: { type: 'string' },
    seconds: { type: 'string', default: '30' },
    rate: { type: 'string', default: '20' },
    json: { type: 'boolean' },
  },
})
const rate = Number(values.rate)
const rounds = Math.max(Math.round(Number(values.seconds) / (runSeconds * runsPerThread)), 1)
if (!(Number.isInteger(rate) && rate > 0 && rounds > 0))
  throw new Error('--rate and --seconds need positive whole numbers.')
// Each run also has a start and an end, and so has its message.
const eventsPerRun = rate * runSeconds + 4

const folder = mkdtempSync(join(tmpdir(), 'holdpoint-load-'))
const settings: HostSettings = { db: values.db ?? join(folder, 'threads.db'), rate, runSeconds }
const host = fork(new URL('server-load-host.ts', import.meta.url), [JSON.stringify(settings)], {
  execArgv: [...process.execArgv, '--expose-gc'],
})
const fromHost = async <Message>() =>
  (await once(host, 'message', { signal: AbortSignal.timeout(60_000) }))[0] as Message
const usage = () => (host.send('usage'), fromHost<HostUsage>())
const base = `http://127.0.0.1:${await fromHost<number>()}`

const latency = createHistogram()
let delivered = 0

/** Counts an event only if it has the very next id, so a gap, a repeat or a wrong order all show as a loss. */
async function subscribe(threadId: string) {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(`${base}/threads/${threadId}/events`, { agent: false }, resolve).on('error', reject),
  )
  const subscriber = { count: 0, close: () => response.destroy() }
  let rest = ''
  response.setEncoding('utf8').on('data', (text: string) => {
    const now = Number(process.hrtime.bigint()) / 1e6
    const frames = (rest + text).split('\n\n')
    rest = frames.pop()!
    for (const frame of frames) {
      if (!frame.startsWith(`id: ${subscriber.count + 1}\n`)) continue
      subscriber.count++
      delivered++
      const due = /"delta":"(\d+) "/.exec(frame)?.[1]
      if (due) latency.record(Math.max(Math.round((now - Number(due)) * 1000), 1))
    }
  })
  await once(response, 'data')
  return subscriber
}

async function converse(threadId: string, subscribers: { count: number }[]): Promise<void> {
  // Threads do not speak in step.
  await delay((Math.random() * 1000) / rate)
  for (let run = 1; run <= runsPerThread; run++) {
    const body = JSON.stringify({
      threadId,
      runId: crypto.randomUUID(),
      messages: [{ id: `m${run}`, role: 'user', content: 'Go on' }],
    })
    const response = await fetch(`${base}/runs`, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json', prefer: 'respond-async' },
    })
    if (response.status !== 202) throw new Error(`A run got ${response.status}: ${await response.text()}`)
    const deadline = Date.now() + runSeconds * 1000 + 60_000
    while (subscribers.some(({ count }) => count < run * eventsPerRun) && Date.now() < deadline)
      await delay(50)
  }
}

/** Returns how long the threads were live, and the server's usage with every subscriber still attached. */
async function round(): Promise<{ seconds: number; usage: HostUsage }> {
  const threads = []
  for (let index = 0; index < threadCount; index++) {
    const id = crypto.randomUUID()
    threads.push({
      id,
      subscribers: await Promise.all(Array.from({ length: subscribersPerThread }, () => subscribe(id))),
    })
  }
  const start = performance.now()
  await Promise.all(threads.map(({ id, subscribers }) => converse(id, subscribers)))
  const result = { seconds: (performance.now() - start) / 1000, usage: await usage() }
  for (const { subscribers } of threads) for (const { close } of subscribers) close()
  return result
}

try {
  const idle = await usage()
  const results = []
  for (let index = 0; index < rounds; index++) results.push(await round())
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0)
  const stored = rounds * threadCount * runsPerThread * eventsPerRun
  const tenth = (value: number) => Math.round(value * 10) / 10
  const figures = {
    store: values.db ? 'PostgreSQL' : 'SQLite',
    subscribers: threadCount * subscribersPerThread,
    threads: threadCount,
    storedPerSecond: Math.round(stored / seconds),
    deliveredPerSecond: Math.round(delivered / seconds),
    delivered,
    lost: stored * subscribersPerThread - delivered,
    medianLatencyMs: tenth(latency.percentile(50) / 1000),
    p99LatencyMs: tenth(latency.percentile(99) / 1000),
    serverCpuSeconds: tenth(results.at(-1)!.usage.cpuSeconds - idle.cpuSeconds),
    heapMbByRound: results.map((result) => tenth(result.usage.heapMb)),
    rssMbByRound: results.map((result) => Math.round(result.usage.rssMb)),
  }
  if (values.json) console.log(JSON.stringify(figures))
  else
    for (const [name, value] of Object.entries(figures))
      console.log(`${name.padEnd(20)} ${[value].flat().join(' ')}`)
  process.exitCode = figures.lost === 0 ? 0 : 1
} finally {
  host.kill()
  rmSync(folder, { recursive: true, force: true })
}
