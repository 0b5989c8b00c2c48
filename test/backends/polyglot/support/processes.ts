import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll } from 'vitest'
import { describeWith } from '../../../support/requirements.ts'
import { worldUrl } from '../../support/world.ts'
import { cache, here, programOf } from './paths.mjs'

const folder = mkdtempSync(join(tmpdir(), 'holdpoint-polyglot-'))
const children = []

afterAll(async () => {
  const running = children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null)
  await Promise.all(running.map((child) => child.kill('SIGKILL') && once(child, 'exit')))
  rmSync(folder, { recursive: true, force: true })
})

/** No framework reports home, looks for updates or downloads a price list. */
const offline = {
  AGNO_TELEMETRY: 'false',
  AGENT_FRAMEWORK_USER_AGENT_DISABLED: 'true',
  ANONYMIZED_TELEMETRY: 'false',
  CREWAI_DISABLE_TELEMETRY: 'true',
  CREWAI_DISABLE_TRACKING: 'true',
  CREWAI_DISABLE_VERSION_CHECK: 'true',
  CREWAI_TRACING_ENABLED: 'false',
  DO_NOT_TRACK: '1',
  LANGSMITH_TRACING: 'false',
  LITELLM_LOCAL_MODEL_COST_MAP: 'true',
  OTEL_SDK_DISABLED: 'true',
}

/** Starts a server that lives until the test file ends, and gives the origin that it prints. */
function start(program: string, args: string[]): Promise<string> {
  const model = { SCRIPTED_WORLD_URL: worldUrl, OPENAI_BASE_URL: worldUrl, OPENAI_API_KEY: 'unused' }
  const env = { ...offline, ...model, HOME: folder, PYTHONPYCACHEPREFIX: join(cache, 'bytecode') }
  const child = spawn(program, args, { cwd: folder, env })
  children.push(child)
  let log = ''
  child.stderr.on('data', (text) => {
    log += text
    console.error(String(text))
  })
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? []
      if (origin) resolve(origin)
    })
    child.on('error', reject).on('close', () => reject(new Error(`${program} did not start.\n${log}`)))
  })
}

export const describeIfInstalled = (name: string) =>
  describeWith(name === 'go' ? 'Go' : 'Python', existsSync(programOf(name)))

const origins = {}

export const startBackend = (name: string): Promise<string> =>
  (origins[name] ??= start(programOf(name), name === 'go' ? [] : [join(here, `python/${name}_server.py`)]))

/** The built `holdpoint serve`, in front of an agent. */
export function startHoldpoint(url: string, dialects) {
  const bin = join(here, '../../../packages/server/dist/bin.js')
  const options = ['--port', '0', '--agent', url, '--db', join(folder, `${children.length}.db`)]
  const named = dialects.flatMap(({ name }) => ['--dialect', name])
  return start(process.execPath, [bin, 'serve', ...options, ...named])
}
