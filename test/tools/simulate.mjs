// Plays many schedules of the simulation, on seeds that no earlier run has used: `npm run simulate -- 20000`.
import { spawn } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'

const total = Number(process.argv[2] ?? 5000)
if (!Number.isInteger(total) || total < 1)
  throw new Error(`Give a number of schedules, not "${process.argv[2]}".`)
const firstSeed = Number(process.env.SEED ?? randomInt(2 ** 30))
/** Each share gets a process of its own, so that memory does not add up. */
const shareSize = 1000
const shares = Array.from({ length: Math.ceil(total / shareSize) }, (_, index) => index * shareSize)

async function playShares() {
  for (let offset; (offset = shares.shift()) !== undefined;) {
    const env = { ...process.env, SEED: firstSeed + offset, SCHEDULES: Math.min(shareSize, total - offset) }
    const vitest = ['node_modules/vitest/vitest.mjs', 'run', 'simulation', '--maxWorkers=1', '--reporter=dot']
    const [status] = await once(spawn(process.execPath, vitest, { env, stdio: 'inherit' }), 'exit')
    if (status !== 0) process.exitCode = 1
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, playShares))
console.log(`${total} schedules from seed ${firstSeed}: ${process.exitCode ? 'some failed' : 'all passed'}`)
