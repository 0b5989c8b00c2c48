import { runEvents, textEvents } from '@holdpoint/client/testing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import {
  caughtUpMark,
  connectionOf,
  frames,
  greeting,
  greets,
  httpClient,
  pause,
  pausedRun,
  pays,
  replies,
  routed,
  stream,
  texts,
  track,
  until,
} from './fixtures.ts'

const events = greeting('run', 'One two three four')
const offline = () => Promise.reject(new TypeError('Failed to fetch'))
const live =
  (text = '') =>
  () =>
    stream(text + caughtUpMark, 'stay')

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

describe('a dropped subscription', () => {
  const half = caughtUpMark + frames(events.slice(0, 4), 1)

  test.each([
    ['only what was missed', frames(events.slice(4), 5)],
    ['everything again', frames(events, 1)],
  ])('asks from its last id, and takes %s', async (_name, rest) => {
    const get = replies(() => stream(half, 'break'), live(rest))
    const chat = httpClient(routed({ get }))
    await chat.connect()
    await until(() => expect(chat.getSnapshot().runs).toMatchObject([{ status: 'succeeded' }]))
    expect(get.calls.map(({ headers }) => headers.get('last-event-id'))).toEqual([null, '4'])
    expect(texts(chat)).toEqual(['One two three four'])
    expect(chat.getSnapshot().error).toBeUndefined()
  })

  test('with no ids, a run that comes again replaces its own partial text', async () => {
    const earlier = greeting('earlier', 'Untouched')
    const get = replies(
      () => stream(frames(earlier) + caughtUpMark + frames(events.slice(0, 4)), 'break'),
      live(frames([...earlier, ...events])),
    )
    const chat = httpClient(routed({ get }))
    await chat.connect()
    await until(() => expect(texts(chat)).toEqual(['Untouched', 'One two three four']))
  })

  test('cut at any byte, it ends as an unbroken one does', async () => {
    // Some servers write the id after the data, where a cut can part the two.
    const idLast = (from) =>
      events
        .slice(from)
        .map((event, index) => `data: ${JSON.stringify(event)}\nid: ${from + index + 8}\n\n`)
        .join('')
    const whole = idLast(0)
    const cuts = Array.from(whole, async (_, at) => {
      const get = replies(
        () => stream(caughtUpMark + whole.slice(0, at)),
        ({ headers }) => live(idLast(Math.max(0, Number(headers.get('last-event-id')) - 7)))(),
      )
      const chat = httpClient(routed({ get }))
      await chat.connect()
      await until(() => expect(get.calls).toHaveLength(2))
      await until(() => expect(chat.getSnapshot().runs).toMatchObject([{ status: 'succeeded' }]))
      expect(texts(chat), `cut at ${at}`).toEqual(['One two three four'])
    })
    await Promise.all(cuts)
  })

  test('an id outside Latin-1 travels as UTF-8', async () => {
    const get = replies(
      () => stream(`${caughtUpMark}id: 步1\n${frames(events.slice(0, 1))}`, 'break'),
      live(),
    )
    await httpClient(routed({ get })).connect()
    await until(() => expect(get.calls).toHaveLength(2))
    expect(Buffer.from(get.calls[1].headers.get('last-event-id'), 'latin1').toString()).toBe('步1')
  })

  test('neither clears nor fails a card, even when the server stays away', async () => {
    const first = live(frames(pausedRun, 1))()
    const chat = httpClient(routed({ get: replies(() => first, offline) }))
    await chat.connect()
    const cards = track(chat, ({ interrupts }) => interrupts.map(({ status }) => status).join())
    const states = track(chat, ({ connection }) => connection.state)
    first.cut()
    await until(() => expect(states).toEqual(['connected', 'reconnecting', 'unavailable']))
    expect(cards).toEqual(['pending'])
    expect(chat.getSnapshot()).toMatchObject({
      status: 'waiting',
      error: { code: 'unavailable', reason: 'network' },
    })
  })
})

describe('timing', () => {
  async function gapsBetweenAttempts(reply, reconnect) {
    vi.useFakeTimers()
    const times = []
    const get = (...call) => (times.push(Date.now()), reply(...call))
    const chat = httpClient(routed({ get }), { reconnect })
    const reported = chat.connect().then(({ error }) => ({ code: error.code, attempts: times.length }))
    await vi.advanceTimersByTimeAsync(200_000)
    chat.dispose()
    expect(await reported).toEqual({ code: 'unavailable', attempts: reconnect.attempts })
    return times.slice(1).map((time, index) => time - times[index])
  }

  test('attempts back off, with jitter, up to a ceiling, and go on after the failure is reported', async () => {
    const reconnect = { attempts: 8, minDelayMs: 1000, maxDelayMs: 16_000 }
    const gaps = await gapsBetweenAttempts(offline, reconnect)
    expect(gaps.length).toBeGreaterThan(8)
    expect(gaps[0]).toBeLessThanOrEqual(2000)
    expect(gaps[4]).toBeGreaterThanOrEqual(8000)
    expect(Math.max(...gaps)).toBeLessThanOrEqual(16_000)
    expect(await gapsBetweenAttempts(offline, reconnect)).not.toEqual(gaps)
  })

  test.each([
    ['seconds', () => '20'],
    ['a date', () => new Date(Date.now() + 21_000).toUTCString()],
  ])('Retry-After in %s is obeyed', async (_name, value) => {
    const reply = () => new Response(null, { status: 429, headers: { 'retry-after': value() } })
    const [gap] = await gapsBetweenAttempts(reply, { attempts: 2, minDelayMs: 1 })
    expect(gap).toBeGreaterThanOrEqual(20_000)
    expect(gap).toBeLessThan(30_000)
  })

  test('heartbeats hold a line open, and silence leads to a new one', async () => {
    vi.useFakeTimers()
    const first = live()()
    const get = replies(() => first, live())
    void httpClient({ ...routed({ get }), idleTimeoutMs: 45_000 }).connect()
    for (let beat = 0; beat < 20; beat++) {
      await vi.advanceTimersByTimeAsync(44_000)
      first.write(': beat\n\n')
    }
    expect(get.calls).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(60_000)
    expect(first.released).toBe(true)
    expect(get.calls).toHaveLength(2)
  })

  test('disconnect() lets go of the stream and leaves no timer', async () => {
    vi.useFakeTimers()
    const response = live()()
    const chat = httpClient(routed({ get: () => response }))
    void chat.connect()
    await vi.advanceTimersByTimeAsync(100)
    chat.disconnect()
    await vi.advanceTimersByTimeAsync(100)
    expect(response.released).toBe(true)
    expect(vi.getTimerCount()).toBe(0)
    expect(connectionOf(chat)).toBe('idle')
  })
})

describe.each(['online', 'visibilitychange'])('the %s event', (type) => {
  function inPage() {
    const page = Object.assign(new EventTarget(), { visibilityState: 'visible', hidden: false })
    vi.stubGlobal('document', page)
    vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
    vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page))
    return () => page.dispatchEvent(new Event(type))
  }

  test('cuts a back-off short', async () => {
    const wake = inPage()
    const get = replies(offline, live())
    const chat = httpClient(routed({ get }), { reconnect: { minDelayMs: 600_000, maxDelayMs: 600_000 } })
    const connected = chat.connect()
    await until(() => expect(connectionOf(chat)).toBe('reconnecting'))
    wake()
    expect(await connected).toEqual({ ok: true })
  })

  test('starts again after the failure was reported', async () => {
    const wake = inPage()
    let reply = offline
    const reconnect = { attempts: 1, minDelayMs: 600_000, maxDelayMs: 600_000 }
    const chat = httpClient(routed({ get: () => reply() }), { reconnect })
    expect((await chat.connect()).error.code).toBe('unavailable')
    reply = live(frames(events))
    wake()
    await until(() => expect(connectionOf(chat)).toBe('connected'))
    expect(texts(chat)).toEqual(['One two three four'])
    expect(chat.getSnapshot().error).toBeUndefined()
  })
})

test('a stream adds no more text to a run that another delivery has told differently', async () => {
  const first = live(frames(events.slice(0, 4)))()
  const chat = httpClient(routed({ get: () => first }))
  await chat.connect()
  for (const event of greeting('run', 'Five six').slice(0, 4)) chat.receive(event)
  first.write(frames(events.slice(4)))
  await until(() => expect(chat.getSnapshot().runs).toMatchObject([{ status: 'succeeded' }]))
  expect(texts(chat)).toEqual(['Five six'])
})

test('a missed run that arrives around our own goes before it, and our message stays sent', async () => {
  const history = stream(caughtUpMark, 'stay')
  const reply = stream([], 'stay')
  const post = replies(() => reply)
  const chat = httpClient(routed({ get: () => history, post }))
  await chat.connect()
  const sent = chat.sendMessage('Mine')
  await until(() => expect(post.calls).toHaveLength(1))
  const [missed, own] = [greeting('missed', 'Earlier'), greeting(post.calls[0].input.runId, 'Reply')]
  reply.write(frames(own.slice(0, 1)))
  await until(() => expect(chat.getSnapshot().runs).toHaveLength(1))
  history.write(frames(missed.slice(0, 3)))
  await until(() => expect(texts(chat)).toContain('Earlier'))
  reply.write(frames(own.slice(1)))
  await sent
  history.write(frames([...missed.slice(3), ...own]))
  await until(() => expect(texts(chat)).toEqual(['Earlier', 'Mine', 'Reply']))
  expect([chat.getSnapshot().queue, post.calls.length]).toEqual([[], 1])
})

test('a denied subscription is not tried again', async () => {
  const get = replies(() => new Response(null, { status: 403 }))
  const chat = httpClient(routed({ get }))
  expect((await chat.connect()).error.code).toBe('unauthorized')
  expect(connectionOf(chat)).toBe('unauthorized')
  expect(get.calls).toHaveLength(1)
})

describe('a run outlives its connection', () => {
  test.each(['end', 'break', 'stay'])(
    'a reply whose stream goes on to %s is rejoined through the history',
    async (then) => {
      let run = []
      const post = replies(({ input }) => {
        run = runEvents({ runId: input.runId }, textEvents('reply', 'One two three four'))
        return stream(frames(run.slice(0, 4)), then)
      })
      const chat = httpClient({ ...routed({ post, get: () => stream(frames(run)) }), idleTimeoutMs: 100 })
      expect(await chat.sendMessage('Hi')).toEqual({ ok: true })
      expect(texts(chat)).toEqual(['Hi', 'One two three four'])
      expect(post.calls).toHaveLength(1)
    },
  )

  test('a request that was refused is not looked for in the history', async () => {
    const post = replies(() => new Response('No.', { status: 400 }))
    const lookedAfter = []
    const get = () => (lookedAfter.push(post.calls.length), stream(caughtUpMark))
    const chat = httpClient(routed({ post, get }))
    expect((await chat.sendMessage('Hi')).ok).toBe(false)
    expect(lookedAfter).not.toContain(1)
  })

  test('stop() hangs up on a server that cannot cancel', async () => {
    let response
    const chat = httpClient({
      fetch: replies(({ input }) => (response = stream(frames(greeting(input.runId).slice(0, 3)), 'stay'))),
    })
    const sent = chat.sendMessage('Hi')
    await until(() => expect(texts(chat)).toEqual(['Hi', 'Hello ']))
    await chat.stop()
    await sent
    await until(() => expect(response.released).toBe(true))
    expect(chat.getSnapshot().status).toBe('ready')
  })
})

describe('a resume whose fate is unknown', () => {
  const faults = [
    ['a network fault', offline],
    ['a 500', () => new Response(null, { status: 500 })],
    ['a 429', () => new Response(null, { status: 429 })],
  ]

  test.each([...faults, ['a broken stream', () => stream([], 'break')]])(
    'is never sent again after %s',
    async (_name, fault) => {
      const fetch = replies(fault, pays)
      const chat = httpClient({ fetch })
      expect((await chat.interrupts.approve(await pause(chat))).ok).toBe(false)
      expect(fetch.calls).toHaveLength(1)
    },
  )

  test.each(faults)('goes again, unchanged, after %s if the server drops repeats', async (_name, fault) => {
    const fetch = replies(fault, pays)
    const chat = httpClient({ fetch, dropsRepeats: true })
    expect(await chat.interrupts.approve(await pause(chat))).toEqual({ ok: true })
    expect(fetch.calls).toHaveLength(2)
    expect(fetch.calls[1].body).toBe(fetch.calls[0].body)
  })
})

test('a message goes again by itself if the server drops repeats', async () => {
  const fetch = replies(offline, greets)
  const chat = httpClient({ fetch, dropsRepeats: true })
  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })
  expect(fetch.calls[1].body).toBe(fetch.calls[0].body)
})
