// One run of 1,800,000 tokens, as fast as the server takes them, beside 100 slow runs and a user who lists threads.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'

export interface LongRunFigures {
  seconds: number
  longRunFinished: boolean
  othersFinished: number
  listP99Ms: number
  listMaxMs: number
}

export const longRunTokens = 1_800_000
export const otherRuns = 100
const listEveryMs = 50

/** `db` is the path of a SQLite file, or the URL of a PostgreSQL database. */
export async function measureLongRun(db: string): Promise<LongRunFigures> {
  const host = fork(new URL('server-long-run-host.ts', import.meta.url), [
    JSON.stringify({ db, tokens: longRunTokens }),
  ])
  try {
    const [port] = await once(host, 'message', { signal: AbortSignal.timeout(60_000) })
    return await measure(`http://127.0.0.1:${port as number}`)
  } finally {
    if (host.kill()) await once(host, 'exit')
  }
}

async function measure(base: string): Promise<LongRunFigures> {
  const start = (threadId: string, headers = {}) =>
    fetch(`${base}/runs`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ threadId, runId: 'r', messages: [] }),
    })
  const hasFinished = async (response: Response) => (await response.text()).includes('"type":"RUN_FINISHED"')
  async function timeList(): Promise<number> {
    const sent = performance.now()
    const response = await fetch(`${base}/threads`)
    await response.text()
    return response.ok ? performance.now() - sent : Infinity
  }

  const others = await Promise.all(Array.from({ length: otherRuns }, (_, index) => start(`other${index}`)))
  let ended = false
  const endings = Promise.all(others.map(hasFinished)).finally(() => (ended = true))
  const began = performance.now()
  await start('long', { prefer: 'respond-async' })
  // Requests go out on time whether or not the last has been answered, so a stall counts for as long as it lasts.
  const lists: Promise<number>[] = []
  for (; !ended; await delay(listEveryMs)) lists.push(timeList())
  const seconds = (performance.now() - began) / 1000
  const times = (await Promise.all(lists)).sort((a, b) => a - b)
  return {
    seconds,
    longRunFinished: await hasFinished(await fetch(`${base}/threads/long/events?follow=false`)),
    othersFinished: (await endings).filter(Boolean).length,
    listP99Ms: times[Math.ceil(times.length * 0.99) - 1]!,
    listMaxMs: times.at(-1)!,
  }
}
