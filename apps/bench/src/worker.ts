// Measures one client on one workload. It is a process of its own, so that no client warms or litters another's.
import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { Driver } from './clients/driver.ts'
import { awaitTurn } from './lockstep.ts'
import { median } from './statistics.ts'
import { sseChunks, sseResponse } from './workloads/bytes.ts'
import { workloads, type WorkloadName } from './workloads/catalogue.ts'
import type { Format, Workload } from './workloads/generators.ts'

export interface Job {
  bundleUrl: string
  format: Format
  workload: WorkloadName
  maxSamples: number
  /** No further sample starts after this much CPU time, so the slowest clients get only one. */
  budgetMs: number
}

/** Medians. Times are milliseconds of CPU, on all of the process's threads. */
export interface Measurement {
  /** From `new` until the client holds its earlier messages and has its subscriber. */
  setupMs: number
  /** From the command until it calls `fetch`. */
  requestMs: number
  /** From that call until the command has resolved and the subscriber has had its last update. */
  streamMs: number
  /** The same for the first sample, in which much of the code is still being compiled. */
  firstStreamMs: number
  /** What the client keeps alive afterwards. */
  retainedBytes: number
  updates: number
  samples: number
  streamBytes: number
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

async function liveBytes(): Promise<number> {
  for (let pass = 0; pass < 2; pass++) {
    await setImmediate()
    gc!()
  }
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}

const digest = (value: unknown) =>
  createHash('sha256')
    .update(JSON.stringify(value) ?? '')
    .digest('hex')

/** Keeps only bytes and digests, so that the collector's work during a sample is the client's own. */
function prepare(
  { action, backend, earlier, prompts, eventPerChunk, expected, ...workload }: Workload,
  format: Format,
) {
  return {
    script: { action, backend, earlier, prompts },
    responses: workload.responses(format)!.map((events) => sseChunks(events, eventPerChunk)),
    lines: digest(expected.lines),
    state: expected.state === undefined ? undefined : digest(expected.state),
  }
}

async function sample(
  open: Driver,
  { script, responses, lines, state }: ReturnType<typeof prepare>,
  weigh?: boolean,
) {
  let requests = 0
  let updates = 0
  let fetchedAt = 0
  const fetch = () => {
    fetchedAt ||= cpuMs()
    return Promise.resolve(sseResponse(responses[requests++ % responses.length]!))
  }
  const bytesBefore = weigh ? await liveBytes() : 0
  const startedAt = cpuMs()
  const session = open(script, { fetch, observe: () => updates++ })
  const openedAt = cpuMs()
  await session.run()
  await setImmediate()
  const endedAt = cpuMs()
  const retainedBytes = weigh ? (await liveBytes()) - bytesBefore : NaN

  const result = session.result?.()
  if (result && digest(result.lines) !== lines) throw new Error('The final transcript is wrong.')
  if (result && state && digest(result.state) !== state) throw new Error('The final state is wrong.')
  return {
    setupMs: openedAt - startedAt,
    requestMs: fetchedAt - openedAt,
    streamMs: endedAt - fetchedAt,
    retainedBytes,
    updates,
  }
}

const job = JSON.parse(process.argv[2]!) as Job
const { open } = (await import(job.bundleUrl)) as { open: Driver }
const [measured, warmUp] = workloads[job.workload].map((make) => prepare(make(), job.format))
for (let round = 0; round < 3; round++) await sample(open, warmUp!)

const samples: Awaited<ReturnType<typeof sample>>[] = []
await awaitTurn(0)
const deadline = cpuMs() + job.budgetMs
// Only the first and the last are weighed. A forced collection makes V8 drop code that it has compiled, so
// with one before every sample, the samples would mostly measure the compiler.
samples.push(await sample(open, measured!, true))
while (samples.length < job.maxSamples && cpuMs() < deadline) {
  await awaitTurn(Math.max(samples.length / job.maxSamples, 1 - (deadline - cpuMs()) / job.budgetMs))
  const isLast = samples.length + 1 === job.maxSamples || cpuMs() + 2 * samples.at(-1)!.streamMs > deadline
  samples.push(await sample(open, measured!, isLast))
  if (isLast) break
}

const middle = (key: keyof (typeof samples)[number]) => median(samples.map((each) => each[key]))
const measurement: Measurement = {
  setupMs: middle('setupMs'),
  requestMs: middle('requestMs'),
  streamMs: middle('streamMs'),
  firstStreamMs: samples[0]!.streamMs,
  retainedBytes: samples.findLast((each) => !Number.isNaN(each.retainedBytes))!.retainedBytes,
  updates: middle('updates'),
  samples: samples.length,
  streamBytes: measured!.responses.flat().reduce((sum, chunk) => sum + chunk.length, 0),
}
// A client may have left a timer behind.
process.stdout.write(JSON.stringify(measurement), () => process.exit())
