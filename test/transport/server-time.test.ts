import { httpTransport, serverTransport } from '@holdpoint/client'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { caughtUpMark } from './fixtures.ts'

const noon = Date.parse('2030-01-01T12:00:00Z')
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: noon + 400 }))
afterEach(() => void vi.useRealTimers())

describe.each([
  ['httpTransport', (fetch) => httpTransport({ url: '/agent', history: () => '/history', fetch })],
  ['serverTransport', (fetch) => serverTransport({ baseUrl: '/api', fetch })],
])('%s', (_name, transportOn) => {
  /** What a run and a subscription each report, as milliseconds after noon. */
  async function timesFrom(headers, status = 200) {
    const times = []
    const transport = transportOn(
      () =>
        new Response(caughtUpMark, { status, headers: { 'content-type': 'text/event-stream', ...headers } }),
    )
    const sink = {
      signal: new AbortController().signal,
      limits: { eventBytes: 1000 },
      opened() {},
      event() {},
      serverTime: (time) => times.push(time - noon),
    }
    await Promise.allSettled([
      transport.run({ input: { threadId: 't', runId: 'r' }, body: {} }, sink),
      transport.follow({ threadId: 't', dialects: [], caughtUp() {} }, sink),
    ])
    return times
  }
  const dated = (seconds) => ({ date: new Date(noon + seconds * 1000).toUTCString() })

  test.each([
    ['the same second as the device', dated(0), 400],
    ['a minute ahead', dated(60), 60_000],
    ['a minute behind', dated(-60), -59_001],
    ['an hour in a cache', { ...dated(-3600), age: '3600' }, 400],
  ])('reports the time of a response that is %s', async (_case, headers, expected) => {
    expect(await timesFrom(headers)).toEqual([expected, expected])
  })

  test('reports the time of a refusal', async () => {
    expect(await timesFrom(dated(60), 410)).toEqual([60_000, 60_000])
  })

  test.each([{}, { date: 'today' }])('reports no time for the headers %j', async (headers) => {
    expect(await timesFrom(headers)).toEqual([])
  })
})
