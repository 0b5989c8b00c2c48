// Installs each Python framework in an environment of its own, as their requirements conflict, and builds the
// Go server. What this machine has no language for is left out, and its suites report themselves skipped.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { cache, here, programOf } from './support/paths.mjs'

const uvVersion = '0.13.15'
const has = (program, ...args) => spawnSync(program, args).status === 0
const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' })

if (has('python3', '--version')) {
  const uvHome = join(cache, `uv-${uvVersion}`)
  const uv = join(uvHome, 'bin/uv')
  if (!existsSync(uv)) {
    run('python3', '-m', 'venv', uvHome)
    run(join(uvHome, 'bin/pip'), 'install', '--quiet', `uv==${uvVersion}`)
  }
  const folder = join(here, 'python/requirements')
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.txt'))) {
    const name = file.slice(0, -'.txt'.length)
    run(uv, 'venv', '--quiet', '--allow-existing', '--python', '3.11', join(cache, name))
    run(uv, 'pip', 'sync', '--quiet', '--python', programOf(name), join(folder, file))
  }
}
if (has('go', 'version')) run('go', 'build', '-C', join(here, 'go'), '-o', programOf('go'), '.')
