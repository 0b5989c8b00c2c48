// It stands among the backends because the programs in types/ import the AI SDK and the other frameworks.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

test.each([
  ["a typed client, and the first release's programs", 'tsconfig.json'],
  ['hooks and components with a Register', 'tsconfig.registered.json'],
])('%s: what is right compiles, and what is wrong does not', { timeout: 120_000 }, (_, project) => {
  const compiler = here('../../node_modules/typescript/bin/tsc')
  const { status, stdout } = spawnSync(process.execPath, [compiler, '-p', here(`types/${project}`)], {
    encoding: 'utf8',
  })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
