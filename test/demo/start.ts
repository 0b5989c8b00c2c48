import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const demoFolder = fileURLToPath(new URL('../../apps/demo/', import.meta.url))

/** Runs what `npm start` runs, on a free port and with data of its own. */
export async function startDemo(env = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'holdpoint-demo-'))
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/main.ts'], {
    cwd: demoFolder,
    env: { PATH: process.env.PATH, PORT: '0', DATA_DIR: dataDir, LANGSMITH_TRACING: 'false', ...env },
  })
  const closed = once(child, 'close').then(() => rm(dataDir, { recursive: true, force: true }))
  let output = ''
  child.stderr.on('data', (chunk) => (output += chunk))
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const [printed] = /http:\S+/.exec(chunk) ?? []
      if (printed) resolve(printed)
    })
    void closed.then(() => reject(new Error(output)))
  })
  return {
    url,
    stop() {
      child.kill()
      return closed
    },
  }
}
