import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { onTestFinished, vi } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))

// What npm and vitest put in the environment is about this checkout, and a stranger has none of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_(ENV|PATH)$|VITEST)/.test(name),
  ),
)

export async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error })
  }
}

/** The code of the page's sample that contains these words. */
export function sampleIn(page, words) {
  const samples = [...readFileSync(join(root, page), 'utf8').matchAll(/^```\w[^\n]*\n([\s\S]*?)^```/gm)]
  return samples.find(([, code]) => code.includes(words))[1]
}

export const readmeSample = (words) => sampleIn('README.md', words)

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return String(port)
}

/** An empty npm project outside the checkout. `rename` adapts the package names in each file. */
export function newProject(rename = (code) => code) {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-app-'))
  const project = {
    folder,
    write(files) {
      for (const [name, code] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true })
        writeFileSync(join(folder, name), rename(typeof code === 'string' ? code : JSON.stringify(code)))
      }
    },
    run: (...command) => run(folder, ...command),
    install: (...specs) =>
      project.run(
        'npm',
        'install',
        '--no-audit',
        '--no-fund',
        '--prefer-offline',
        '--foreground-scripts',
        ...specs,
      ),
    /** Starts an installed command on a free port, until the test ends. */
    async serve(command, ...args) {
      const port = await freePort()
      const child = spawn(join(folder, 'node_modules/.bin', command), [...args, '--port', port], {
        cwd: folder,
        env,
        stdio: ['ignore', 'ignore', 'inherit'],
      })
      onTestFinished(() => void child.kill())
      const url = `http://127.0.0.1:${port}`
      await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 })
      return url
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  }
  project.write({ 'package.json': { name: 'app', private: true, type: 'module' } })
  return project
}
