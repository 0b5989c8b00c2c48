import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { bundle } from './bundle.ts'
import { clients, type ClientName } from './clients/catalogue.ts'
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

/** Runs a script of this folder in a process of its own, and parses what it prints. */
export async function runScript(script: string, argument?: unknown): Promise<unknown> {
  const file = await bundleFile(script, `import './${script}'`, { platform: 'node', minify: false })
  const flags = ['--expose-gc', '--max-old-space-size=4096']
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...flags,
    file,
    JSON.stringify(argument ?? null),
  ])
  return JSON.parse(stdout)
}

export interface Trial {
  client: ClientName
  workload: WorkloadName
  maxSamples: number
  budgetMs?: number
}

/** Each trial is measured once for each `round`, however many tables show it. */
export const measure = (
  { client, workload, maxSamples, budgetMs = 10_000 }: Trial,
  round = 0,
): Promise<Measurement> =>
  once(measurements, `${client} ${workload} ${budgetMs} ${round}`, async () => {
    const { file, driver = 'open', format = 'ag-ui' } = clients[client]
    const path = await bundleFile(client, `export { ${driver} as open } from './clients/${file}'`)
    const job: Job = { bundleUrl: pathToFileURL(path).href, format, workload, maxSamples, budgetMs }
    const result = (await runScript('worker.ts', job)) as Measurement
    console.error(
      `  ${workload}, ${client}: ${result.streamMs.toFixed(1)} ms (first: ${result.firstStreamMs.toFixed(1)} ms, samples: ${result.samples}, updates: ${result.updates})`,
    )
    return result
  })

/** The middle of three rounds for each. They take turns, so that a noisy moment cannot decide their ratio. */
export async function measureInTurns(first: Trial, second: Trial): Promise<[Measurement, Measurement]> {
  const firsts = []
  const seconds = []
  for (let round = 0; round < 3; round++) {
    firsts.push(await measure(first, round))
    seconds.push(await measure(second, round))
  }
  const middle = (rounds: Measurement[]) => rounds.toSorted((a, b) => a.streamMs - b.streamMs)[1]!
  return [middle(firsts), middle(seconds)]
}
