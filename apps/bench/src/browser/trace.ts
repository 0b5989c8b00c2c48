import type { Page } from 'playwright-core'

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** Microseconds. */
  ts: number
  dur?: number
  /** The part of `dur` in which the thread was running. */
  tdur?: number
}

interface PlaywrightInternals {
  _connection: {
    toImpl(page: Page): {
      delegate: { _mainFrameSession: { _client: { send(method: string): Promise<unknown> } } }
    }
  }
}

/**
 * Playwright has DevTools keep every response, which copies the body in one long task on the page's thread.
 * A user's page has no such task, and no public call switches it off.
 */
export async function stopCapturingResponses(page: Page): Promise<void> {
  const { delegate } = (page as unknown as PlaywrightInternals)._connection.toImpl(page)
  await delegate._mainFrameSession._client.send('Network.disable')
}

export const run = (page: Page) => page.evaluate(() => window.bench.run())

/** Runs the prepared scenario under Chromium's tracing, and finds the main thread's longest task. */
export async function runTraced(page: Page) {
  const browser = page.context().browser()!
  await browser.startTracing(page, { categories: ['-*', 'toplevel', 'blink.user_timing'] })
  const result = await run(page)
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[]
  }
  const [start, end] = ['start', 'end'].map((mark) => traceEvents.find(({ name }) => name === mark)!)
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => name.endsWith('RunTask') && pid === start!.pid && tid === start!.tid)
    .filter(({ ts, dur = 0 }) => ts + dur >= start!.ts && ts <= end!.ts)
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.')
  const longest = (clock: 'dur' | 'tdur') =>
    tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000
  return { ...result, longestTaskMs: longest('dur'), longestCpuMs: longest('tdur') }
}

/** Runs the prepared scenario, and takes the CPU time of the page's main thread. */
export async function runMetered(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const threadMs = async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return metrics.find(({ name }) => name === 'ThreadTime')!.value * 1000
  }
  const before = await threadMs()
  const result = await run(page)
  return { ...result, cpuMs: (await threadMs()) - before }
}
