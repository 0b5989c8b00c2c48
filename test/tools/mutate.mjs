// Tests the tests: puts one fault at a time into the rules that matter most, and lists those that no test
// notices. Stryker needs Node 22 and the compiler API that TypeScript 7 lacks, so the mutants are our own.
// Arguments name groups, or parts of a file's path. `--sample N` takes N mutants of each file, chosen by `--seed`.
import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { mutantsOf } from './mutants.mjs'
import { groups } from './mutation-targets.mjs'

const root = fileURLToPath(new URL('../..', import.meta.url))
const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'string' },
    seed: { type: 'string', default: '1' },
    workers: { type: 'string' },
  },
})

function countOption(name, otherwise) {
  if (values[name] === undefined) return otherwise
  if (/^[1-9]\d*$/.test(values[name])) return Number(values[name])
  throw new Error(`--${name} needs a whole number from 1.`)
}

const sampleSize = countOption('sample', Infinity)
const workers = countOption('workers', availableParallelism())
const targets = Object.entries(groups).flatMap(([group, { folder, files, tests }]) =>
  files
    .map((name) => ({ group, tests, file: `${folder}/${name}.ts` }))
    .filter(
      ({ file }) =>
        !filters.length || filters.some((part) => (part in groups ? part === group : file.includes(part))),
    ),
)
if (targets.length === 0)
  throw new Error(`No target matches. The groups are ${Object.keys(groups).join(', ')}.`)
const scratch = mkdtempSync(join(tmpdir(), 'holdpoint-mutants-'))
process.on('exit', () => rmSync(scratch, { recursive: true }))

/** The source tree is never touched: vitest.config.ts swaps the file as it is loaded. */
async function runTests({ file, tests, code }, worker, timeout) {
  const [mutant, report] = ['mutant', 'report'].map((name) => join(scratch, `${name}-${worker}.json`))
  writeFileSync(mutant, JSON.stringify({ file, code }))
  rmSync(report, { force: true })
  const flags = [
    '--bail=1',
    '--no-isolate',
    '--pool=threads',
    '--maxWorkers=1',
    '--reporter=json',
    `--outputFile=${report}`,
  ]
  // No target depends on the store, so one kind is enough.
  const sqliteOnly = '--testNamePattern=^(?!.*on PostgreSQL)'
  const child = spawn(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...tests, ...flags, sqliteOnly],
    {
      cwd: join(root, 'test'),
      env: { ...process.env, MUTANT: mutant },
      stdio: 'ignore',
      timeout,
      killSignal: 'SIGKILL',
    },
  )
  const [status, signal] = await once(child, 'exit')
  if (signal) return { outcome: 'timed out' }
  if (status === 0) return { outcome: 'survived' }
  const results = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).testResults : []
  const failed = results
    .flatMap(({ assertionResults }) => assertionResults)
    .find((test) => test.status === 'failed')
  return { outcome: 'killed', by: failed?.title ?? 'an error outside any test' }
}

/** By group. A mutant that takes far longer than the unchanged code is taken to hang. */
const timeouts = new Map()

async function timeoutOf({ tests, file }, worker) {
  const start = Date.now()
  const { outcome, by } = await runTests(
    { file, tests, code: readFileSync(join(root, file), 'utf8') },
    worker,
  )
  if (outcome !== 'survived') throw new Error(`The tests of ${file} fail with no fault in it: ${by}`)
  return 60_000 + 3 * (Date.now() - start)
}

const rankOf = ({ label }) => createHash('sha256').update(`${values.seed} ${label}`).digest('hex')

function sampleOf(target) {
  const all = mutantsOf(target.file, readFileSync(join(root, target.file), 'utf8'))
  const shuffled = all.toSorted((a, b) => rankOf(a).localeCompare(rankOf(b)))
  return shuffled
    .slice(0, sampleSize)
    .map((mutant, round) => ({ ...target, ...mutant, round, total: all.length }))
}

// One mutant of each file in turn, so that a run which is stopped early is still a fair sample.
const mutants = targets.flatMap(sampleOf).sort((a, b) => a.round - b.round)
const waiting = [...mutants]
console.log(`seed ${values.seed}, ${mutants.length} mutants`)

async function work(_, worker) {
  for (let mutant; (mutant = waiting.shift());) {
    if (!timeouts.has(mutant.group)) timeouts.set(mutant.group, timeoutOf(mutant, worker))
    const { outcome, by } = await runTests(mutant, worker, await timeouts.get(mutant.group))
    mutant.outcome = outcome
    console.log(`${outcome} ${mutant.file}:${mutant.label}${by ? `\n    by ${by}` : ''}`)
  }
}

await Promise.all(Array.from({ length: workers }, work))
for (const { file } of targets) {
  const tried = mutants.filter((mutant) => mutant.file === file)
  const counts = ['killed', 'timed out', 'survived'].map(
    (name) => `${tried.filter(({ outcome }) => outcome === name).length} ${name}`,
  )
  console.log(`${file}: ${counts.join(', ')}, of ${tried.length} tried out of ${tried[0].total}`)
}
