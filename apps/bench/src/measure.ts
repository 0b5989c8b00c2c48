import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundle } from './bundle.ts'
import { clients, type ClientName } from './clients/catalogue.ts'
import { runInLockstep } from './lockstep.ts'
import type { Job, Measurement } from './worker.ts'
import type { WorkloadName } from './workloads/catalogue.ts'

const folder = mkdtempSync(join(tmpdir(), 'holdpoint-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true }))

function once<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make())
  return cache.get(key)!
}

const files = new Map<string, Promise<string>>()
const measurements = new Map<string, Promise<Measurement>>()

const bundleFile = (name: string, ...source: Parameters<typeof bundle>) =>
  once(files, name, async () => {
    const file = join(folder, `${name}.mjs`)
    writeFileSync(file, await bundle(...source))
    return file
  })

const scriptFile = (script: string) =>
  bundleFile(script, `import './${script}'`, { platform: 'node', minify: false })

/** Runs a script of this folder in a process of its own, and parses what it prints. */
export const runScript = async (script: string): Promise<unknown> =>
  (await runInLockstep(await scriptFile(script), [null]))[0]

export interface Trial {
  client: ClientName
  workload: WorkloadName
  maxSamples: number
  budgetMs?: number
}

async function jobOf({ client, workload, maxSamples, budgetMs = 5000 }: Trial): Promise<Job> {
  const { file, driver = 'open', format = 'ag-ui' } = clients[client]
  const path = await bundleFile(client, `export { ${driver} as open } from './clients/${file}'`)
  return { bundleUrl: pathToFileURL(path).href, format, workload, maxSamples, budgetMs }
}

async function measureTogether<Trials extends Trial[]>(...trials: Trials) {
  const jobs = await Promise.all(trials.map(jobOf))
  const results = (await runInLockstep(await scriptFile('worker.ts'), jobs)) as Measurement[]
  for (const [index, { streamMs, firstStreamMs, samples, updates }] of results.entries()) {
    const { workload, client } = trials[index]!
    console.error(
      `  ${workload}, ${client}: ${streamMs.toFixed(1)} ms (first: ${firstStreamMs.toFixed(1)} ms, samples: ${samples}, updates: ${updates})`,
    )
  }
  return results as { [Index in keyof Trials]: Measurement }
}

/** Each trial is measured once, however many tables show it. */
export const measure = (trial: Trial): Promise<Measurement> =>
  once(measurements, JSON.stringify(trial), async () => (await measureTogether(trial))[0])

/** Of three rounds in which the two take turns, the one with the middle ratio. */
export async function measureInTurns(first: Trial, second: Trial): Promise<[Measurement, Measurement]> {
  const rounds = []
  while (rounds.length < 3) rounds.push(await measureTogether(first, second))
  const ratio = ([a, b]: [Measurement, Measurement]) => b.streamMs / a.streamMs
  return rounds.toSorted((a, b) => ratio(a) - ratio(b))[1]!
}
