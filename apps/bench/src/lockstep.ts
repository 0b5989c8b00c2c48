// A shared machine changes speed from one second to the next, by more than the margins that we measure.
// Processes whose times will be divided therefore take turns, sample by sample, and meet the same speeds.
import { fork } from 'node:child_process'
import { text } from 'node:stream/consumers'

/** For a script that `runInLockstep` started. `progress` runs from 0 to 1, and whoever has least goes next. */
export const awaitTurn = (progress: number): Promise<unknown> =>
  new Promise((resolve) => {
    process.once('message', resolve)
    process.send!(progress)
  })

const ended = Infinity

function start(file: string, input: unknown) {
  const child = fork(file, [JSON.stringify(input)], {
    execArgv: ['--expose-gc', '--max-old-space-size=4096'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  const nextPause = () =>
    new Promise<number>((resolve, reject) => {
      child.removeAllListeners('exit')
      child.once('message', resolve).once('exit', (code, signal) => {
        if (code === 0) resolve(ended)
        else reject(new Error(`A measuring process ended with ${signal ?? `code ${code}`}.`))
      })
    })
  return { child, nextPause, output: text(child.stdout!) }
}

/** Runs a script once for each input, each in a process of its own, and parses what they print. */
export async function runInLockstep(file: string, inputs: unknown[]): Promise<unknown[]> {
  const runners = inputs.map((input) => start(file, input))
  try {
    const progress = await Promise.all(runners.map(({ nextPause }) => nextPause()))
    for (let least; (least = Math.min(...progress)) !== ended;) {
      const index = progress.indexOf(least)
      const { child, nextPause } = runners[index]!
      child.send('go')
      progress[index] = await nextPause()
    }
    return await Promise.all(runners.map(async ({ output }) => JSON.parse(await output) as unknown))
  } finally {
    for (const { child } of runners) child.kill()
  }
}
