import { spawnSync } from 'node:child_process'
import { pathTo } from '../bundle.ts'
import { ms, number, table } from '../report/markdown.ts'
import type { Part } from './part.ts'

/** What server-load.ts prints. */
interface Figures {
  store: string
  storedPerSecond: number
  deliveredPerSecond: number
  delivered: number
  lost: number
  medianLatencyMs: number
  p99LatencyMs: number
  serverCpuSeconds: number
  heapMbByRound: number[]
}

export const server: Part = () => {
  const { stdout } = spawnSync(process.execPath, [...process.execArgv, pathTo('server-load.ts'), '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  })
  if (!stdout) throw new Error('The load test ended without a result.')
  const figures = JSON.parse(stdout) as Figures
  const rows = [
    ['1,000 subscribers on 100 threads', figures.store],
    ['Events stored each second', number(figures.storedPerSecond)],
    ['Events delivered each second', number(figures.deliveredPerSecond)],
    ['Events lost', `${number(figures.lost)} of ${number(figures.delivered + figures.lost)}`],
    ['Latency, median', ms(figures.medianLatencyMs)],
    ['Latency, 99th percentile', ms(figures.p99LatencyMs)],
    ["The server's CPU time", `${number(figures.serverCpuSeconds, 1)} s`],
    ["The server's heap after each round", `${figures.heapMbByRound.join(', ')} MB`],
  ]
  const targets = [{ name: 'Events that a subscriber missed', value: figures.lost, limit: 0 }]
  return Promise.resolve({ blocks: { server: table(rows) }, targets })
}
