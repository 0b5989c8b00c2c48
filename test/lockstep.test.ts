import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundle } from '../apps/bench/src/bundle.ts'
import { runInLockstep } from '../apps/bench/src/lockstep.ts'

const folder = mkdtempSync(join(tmpdir(), 'holdpoint-lockstep-'))
const script = join(folder, 'script.mjs')

beforeAll(async () => {
  const source = `
    import { appendFileSync } from 'node:fs'
    import { awaitTurn } from './lockstep.ts'
    const { name, samples, diary, failsAt } = JSON.parse(process.argv[2])
    for (let taken = 0; taken < samples; taken++) {
      await awaitTurn(taken / samples)
      if (taken === failsAt) process.exit(3)
      appendFileSync(diary, name)
    }
    console.log(JSON.stringify({ name }))`
  writeFileSync(script, await bundle(source, { platform: 'node' }))
})
afterAll(() => rmSync(folder, { recursive: true }))

test("the benchmark spreads each process's samples evenly among the other's", async () => {
  const diary = join(folder, 'even')
  const results = await runInLockstep(script, [
    { name: 'a', samples: 12, diary },
    { name: 'B', samples: 4, diary },
  ])
  expect(results).toEqual([{ name: 'a' }, { name: 'B' }])
  expect(readFileSync(diary, 'utf8')).toBe('aBaaaBaaaBaaaBaa')
})

test('a process that fails makes the measurement fail', async () => {
  const diary = join(folder, 'failed')
  const measuring = runInLockstep(script, [
    { name: 'a', samples: 4, diary },
    { name: 'b', samples: 4, diary, failsAt: 2 },
  ])
  await expect(measuring).rejects.toThrow('ended with code 3')
})
