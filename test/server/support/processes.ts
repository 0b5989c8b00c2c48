import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { openLedger } from '../../../apps/demo/src/server/ledger.ts'
import { apiOf } from './api.ts'
import { tempFolder } from './harness.ts'

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

/** Bundles a program once for a test file, because a bundle starts several times sooner than its sources. */
export function useBundle(entry: string, format: 'cjs' | 'esm') {
  // Inside node_modules, so that the native packages resolve.
  const cache = here('../../node_modules/.cache')
  mkdirSync(cache, { recursive: true })
  const folder = mkdtempSync(join(cache, 'holdpoint-'))
  const outfile = join(folder, format === 'cjs' ? 'main.cjs' : 'main.mjs')
  beforeAll(async () => {
    await build({
      entryPoints: [here(entry)],
      outfile,
      format,
      bundle: true,
      platform: 'node',
      tsconfig: here('../../../tsconfig.json'),
      external: ['libsql', 'pg'],
      alias: { 'better-sqlite3': 'libsql' },
      logLevel: 'error',
    })
  })
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return outfile
}

/** Server processes that share one database and one ledger. */
export function deployment(
  program: string,
  settings: { db: string; graph: string; leaseMs?: number },
  folder = tempFolder(),
) {
  const attempts = join(folder, 'attempts')
  return {
    async start(more = {}) {
      const child = fork(program, [JSON.stringify({ leaseMs: 100, ...settings, folder, ...more })], {
        execArgv: [],
      })
      const exited = once(child, 'exit')
      const kill = async () => {
        child.kill('SIGKILL')
        await exited
      }
      onTestFinished(kill)
      const [port] = await Promise.race([
        once(child, 'message'),
        exited.then(() => Promise.reject(new Error('The server did not start.'))),
      ])
      return { ...apiOf(fetch, `http://127.0.0.1:${port}`), kill, exited }
    },
    attempts: () => (existsSync(attempts) ? readFileSync(attempts, 'utf8').trim().split('\n') : []),
    ledger() {
      const ledger = openLedger(join(folder, 'ledger.db'))
      const entries = ledger.entries().reverse()
      ledger.close()
      return entries
    },
  }
}
