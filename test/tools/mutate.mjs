// Tests the tests: puts one fault at a time into the rules that matter most, and lists those that no test
// notices. Stryker needs Node 22 and the compiler API that TypeScript 7 lacks, so the mutants are our own.
// Arguments narrow it to the files whose path contains them.
import { spawn } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { mutantsOf } from './mutants.mjs'

const root = fileURLToPath(new URL('../..', import.meta.url))
const clientTests = [
  'client/interrupt-cases',
  'client/lineage',
  'client/approvals',
  'client/events',
  'client/browser-tools',
  'client/races',
]
const targets = {
  'packages/client/src/thread/evidence.ts': clientTests,
  'packages/client/src/thread/interrupts.ts': clientTests,
  'packages/client/src/core/send/resume.ts': clientTests,
  'packages/server/src/admission.ts': ['server/admission'],
}
const hangMs = 60_000
const scratch = mkdtempSync(join(tmpdir(), 'holdpoint-mutants-'))

/** The source tree is never touched: vitest.config.ts swaps the file as it is loaded. */
function passes(file, code, worker) {
  const mutant = join(scratch, `${worker}.json`)
  writeFileSync(mutant, JSON.stringify({ file, code }))
  const vitest = join(root, 'test/node_modules/vitest/vitest.mjs')
  const flags = ['--bail=1', '--no-isolate', '--pool=threads', '--maxWorkers=1', '--testTimeout=5000']
  const options = {
    cwd: join(root, 'test'),
    env: { ...process.env, MUTANT: mutant },
    stdio: 'ignore',
    timeout: hangMs,
    killSignal: 'SIGKILL',
  }
  const child = spawn(process.execPath, [vitest, 'run', ...targets[file], ...flags], options)
  return new Promise((resolve) => child.on('exit', (status) => resolve(status === 0)))
}

const filters = process.argv.slice(2)
for (const file of Object.keys(targets).filter(
  (path) => !filters.length || filters.some((part) => path.includes(part)),
)) {
  const source = readFileSync(join(root, file), 'utf8')
  if (!(await passes(file, source, 0))) throw new Error(`The tests of ${file} fail with no fault in it.`)
  const mutants = mutantsOf(file, source)
  const waiting = [...mutants]
  let survivors = 0
  const work = async (_, worker) => {
    for (let mutant; (mutant = waiting.shift());) {
      if (!(await passes(file, mutant.code, worker))) continue
      survivors++
      console.log(`  survived ${file}:${mutant.label}`)
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work))
  console.log(`${file}: ${mutants.length - survivors} of ${mutants.length} mutants killed`)
}
rmSync(scratch, { recursive: true })
