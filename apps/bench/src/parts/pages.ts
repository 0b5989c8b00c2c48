import { fork } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ChatClient, serverTransport } from '@holdpoint/client'
import { pathTo } from '../bundle.ts'
import { approvalOf, storeFold, threadId, userId, writeLongThread } from '../long-thread.ts'
import { ms, number, table } from '../report/markdown.ts'
import { median } from '../statistics.ts'
import type { Part } from './part.ts'

const lengths = [1000, 100_000]
const pageSize = 100
const resumedRuns = 10_000

interface Opening {
  ms: number
  bytes: number
}

async function withColdServer<Result>(
  path: string,
  work: (baseUrl: string) => Promise<Result>,
): Promise<Result> {
  const host = fork(pathTo('long-thread-host.ts'), [path, userId])
  try {
    const [port] = await once(host, 'message', { signal: AbortSignal.timeout(60_000) })
    const baseUrl = `http://127.0.0.1:${port as number}`
    // The store is open once this is answered. It reads no thread's log.
    await (await fetch(`${baseUrl}/threads`)).text()
    return await work(baseUrl)
  } finally {
    if (host.kill()) await once(host, 'exit')
  }
}

function openFromColdServer(path: string, pageSize?: number): Promise<Opening> {
  return withColdServer(path, async (baseUrl) => {
    let bytes = 0
    async function countingFetch(url: string, init: RequestInit): Promise<Response> {
      const response = await fetch(url, init)
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          bytes += chunk.length
          controller.enqueue(chunk)
        },
      })
      return new Response(response.body!.pipeThrough(counter), response)
    }
    const chat = new ChatClient({
      threadId,
      transport: serverTransport({ baseUrl, pageSize, fetch: countingFetch }),
    })
    const began = performance.now()
    await chat.connect()
    const { interrupts, messages } = chat.getSnapshot()
    const opening = { ms: performance.now() - began, bytes }
    chat.dispose()
    if (interrupts.length !== 1 || messages.length < (pageSize ?? 0))
      throw new Error('The thread did not open.')
    return opening
  })
}

async function run(baseUrl: string, input: object): Promise<void> {
  const response = await fetch(`${baseUrl}/runs`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ runId: 'measured', ...input }),
  })
  if (!(await response.text()).includes('"RUN_FINISHED"')) throw new Error('The run did not finish.')
}

/** The time from posting the answer to the thread's open card until the run that it starts has ended. */
async function resumeOnColdServer(path: string, runs: number): Promise<number> {
  const copy = `${path}.resumed`
  for (const suffix of ['', '-wal', '-shm']) rmSync(copy + suffix, { force: true })
  for (const suffix of ['', '-wal']) if (existsSync(path + suffix)) copyFileSync(path + suffix, copy + suffix)
  return withColdServer(copy, async (baseUrl) => {
    // The first write brings the whole copy to the disk, which is no cost of a resume.
    await run(baseUrl, { threadId: 'other', messages: [] })
    const began = performance.now()
    await run(baseUrl, { threadId, ...approvalOf(runs - 1) })
    return performance.now() - began
  })
}

/** A fold is stored only now and then, so the slowest resume is the one just before the next is due. */
async function measureResumes(folder: string, samples: number): Promise<string[][]> {
  // One is due when the thread has grown by a sixteenth.
  const runsSinceStored = Math.floor(resumedRuns / 17) - 2
  const threads = [
    { name: 'Its fold was just stored', storedRuns: resumedRuns },
    {
      name: `Its fold was stored ${number(runsSinceStored)} runs ago, and is nearly due again`,
      storedRuns: resumedRuns - runsSinceStored,
    },
    { name: 'Once, if no fold is stored', storedRuns: 0 },
  ].map((thread) => ({
    ...thread,
    path: join(folder, `stored-${thread.storedRuns}.db`),
    times: [] as number[],
  }))
  for (const { path, storedRuns } of threads) {
    await writeLongThread(path, resumedRuns * 2)
    if (storedRuns > 0) await storeFold(path, storedRuns)
  }
  for (let sample = 0; sample < samples; sample++)
    for (const { path, times } of threads) times.push(await resumeOnColdServer(path, resumedRuns))
  return [
    [`A resume after ${number(resumedRuns)} runs, on a cold server`, 'Time'],
    ...threads.map(({ name, times }) => [name, ms(median(times))]),
  ]
}

export const pages: Part = async ({ maxSamples }) => {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-pages-'))
  try {
    const threads = []
    for (const length of lengths) {
      const path = join(folder, `${length}.db`)
      await writeLongThread(path, length)
      const first = await openFromColdServer(path, pageSize)
      threads.push({ path, first, whole: await openFromColdServer(path), samples: [] as Opening[] })
    }
    // The lengths take turns, so that a busy moment of the machine falls on both.
    for (let sample = 0; sample < Math.min(maxSamples, 9); sample++)
      for (const { path, samples } of threads) samples.push(await openFromColdServer(path, pageSize))

    const times = threads.map(({ samples }) => median(samples.map((sample) => sample.ms)))
    const sizes = threads.map(({ samples }) => samples[0]!.bytes)
    const kB = (bytes: number) => `${number(bytes / 1000)} kB`
    const rows = [
      ['To the first card, from a cold server', ...lengths.map((length) => `${number(length)} messages`)],
      [`A page of ${pageSize}: time`, ...times.map(ms)],
      [`A page of ${pageSize}: bytes`, ...sizes.map(kB)],
      ['The whole thread: time', ...threads.map(({ whole }) => ms(whole.ms))],
      ['The whole thread: bytes', ...threads.map(({ whole }) => kB(whole.bytes))],
      ['Once, if the checkpoints must be made first', ...threads.map(({ first }) => ms(first.ms))],
    ]
    const targets = [
      {
        name: "A page's time, in the longer thread over the shorter",
        value: times[1]! / times[0]!,
        limit: 2,
      },
      {
        name: "A page's bytes, in the longer thread over the shorter",
        value: sizes[1]! / sizes[0]!,
        limit: 2,
      },
    ]
    const resumes = await measureResumes(folder, Math.min(maxSamples, 5))
    return { blocks: { pages: `${table(rows)}\n\n${table(resumes)}` }, targets }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
