import { readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, platform, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { pathTo } from './bundle.ts'
import { peers } from './clients/catalogue.ts'
import { browser } from './parts/browser.ts'
import { growth } from './parts/growth.ts'
import { isolation } from './parts/isolation.ts'
import { markdown } from './parts/markdown.ts'
import { memory } from './parts/memory.ts'
import { pages } from './parts/pages.ts'
import type { Findings, Part, Target } from './parts/part.ts'
import { real } from './parts/real.ts'
import { server } from './parts/server.ts'
import { size } from './parts/size.ts'
import { speed } from './parts/speed.ts'
import { number } from './report/markdown.ts'
import { withBlocks } from './report/pages.ts'

const parts: Record<string, Part> = {
  size,
  real,
  speed,
  growth,
  memory,
  browser,
  markdown,
  server,
  isolation,
  pages,
}

const USAGE = `Usage: npm run bench -- [part...] [options]

Parts: ${Object.keys(parts).join(', ')}. Default: all of them.

  --no-peers       measure Holdpoint alone
  --filter <text>  in real, speed and growth, only the workloads whose name holds this text
  --samples <n>    at most this many samples for each figure (default: 51)
  --write          put the results into docs/performance.md and README.md`

function refuse(reason: string): never {
  console.error(`${reason}\n\n${USAGE}`)
  process.exit(2)
}

function readArguments() {
  const flag = { type: 'boolean', default: false } as const
  const options = {
    'no-peers': flag,
    write: flag,
    help: flag,
    filter: { type: 'string', default: '' },
    samples: { type: 'string', default: '51' },
  } as const
  try {
    return parseArgs({ options, allowPositionals: true })
  } catch (error) {
    return refuse((error as Error).message)
  }
}

function describeMachine(): string {
  const versions = ['@tanstack/ai-client', '@ag-ui/client', 'ai'].map((name) => {
    const manifest = readFileSync(pathTo(`../node_modules/${name}/package.json`), 'utf8')
    return `\`${name}\` ${(JSON.parse(manifest) as { version: string }).version}`
  })
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${number(totalmem() / 2 ** 30)} GiB`
  const load = `Load average while measuring: ${number(loadavg()[0]!, 1)}.`
  return `Machine: ${hardware}, ${platform()}, Node ${process.versions.node}. ${load} Peers: ${versions.join(', ')}.`
}

function describeMiss({ name, value, limit }: Target): string {
  const show = (figure: number) => figure.toLocaleString('en-US', { maximumFractionDigits: 2 })
  return `**Missed:** ${name}: ${show(value)}, where the limit is ${show(limit)}.`
}

function write(blocks: Findings['blocks'], chart?: string): void {
  const paths = ['docs/performance.md', 'README.md'].map((path) => pathTo(`../../../${path}`))
  const before = paths.map((path) => readFileSync(path, 'utf8'))
  const after = withBlocks(before, { ...blocks, machine: describeMachine() })
  for (const [index, path] of paths.entries()) writeFileSync(path, after[index]!)
  if (chart) writeFileSync(pathTo('../../../docs/performance.svg'), chart)
}

const { values, positionals } = readArguments()
if (values.help) {
  console.log(USAGE)
  process.exit()
}
const stranger = positionals.find((name) => !Object.hasOwn(parts, name))
if (stranger) refuse(`There is no part named "${stranger}".`)
if (!/^[1-9]\d*$/.test(values.samples)) refuse('--samples takes a whole number above 0.')
const chosen = positionals.length > 0 ? positionals : Object.keys(parts)
if (values.write && (values.filter || values['no-peers']))
  refuse('--write needs whole tables: no --filter or --no-peers.')

const settings = {
  peers: values['no-peers'] ? [] : peers,
  filter: values.filter,
  maxSamples: Number(values.samples),
}
console.log(describeMachine())
const missed = []
for (const name of chosen) {
  console.log(`\n## ${name}\n`)
  const startedAt = performance.now()
  const findings = await parts[name]!(settings)
  const misses = findings.targets.filter(({ value, limit }) => !(value <= limit)).map(describeMiss)
  // A part's misses stand under its first table, so that the page cannot leave one out.
  const blocks = { ...findings.blocks, [name]: [findings.blocks[name], ...misses].join('\n\n') }
  console.log(Object.values(blocks).join('\n\n'))
  console.log(`\nThis part took ${number((performance.now() - startedAt) / 1000)} s.`)
  missed.push(...misses)
  if (values.write) write(blocks, findings.chart)
}

console.log(`\n## Result\n\n${missed.join('\n') || 'No target was missed.'}`)
process.exitCode = missed.length === 0 ? 0 : 1
