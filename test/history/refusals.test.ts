import { Readable } from 'node:stream'
import { ChatClient } from '@holdpoint/client'
import { runEvents, textEvents } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import { encode, events, formats, lines, replayed } from './fixtures.ts'

/** Replays onto a thread that has something to lose, and checks that it lost nothing. */
async function refusal(source, limits?, replayOptions?) {
  const chat = new ChatClient({ limits })
  await chat.replay(runEvents({ runId: 'earlier' }, textEvents('kept', 'Kept')))
  const before = chat.getSnapshot()
  const { error } = await chat.replay(source, replayOptions)
  expect({ ...chat.getSnapshot(), error: undefined }).toEqual({ ...before, error: undefined })
  return error
}

const messages = [{ id: '1', role: 'user', content: 'Hi' }]
const [otherThread] = runEvents({ runId: 'c', threadId: 'other' })
const asSse = (list) => list.map((line) => `data: ${line}\n\n`).join('')

test.each([
  ['a list of messages', messages, /item 1: .*initialMessages/],
  ['a file of messages', JSON.stringify(messages, null, 2), /line 2: .*initialMessages/],
  ['{ messages }', JSON.stringify({ messages }), /line 1: .*initialMessages/],
  ['LangChain messages', '[{"type":"human","content":"Hi"}]', /initialMessages/],
  ['two threads as events', events.toSpliced(2, 0, otherThread), /item 3: .*"thread" and "other"/],
  [
    'two threads in JSON Lines',
    lines.toSpliced(2, 0, JSON.stringify(otherThread)).join('\r\n'),
    /line 3: .*"thread" and "other"/,
  ],
  [
    'two threads in SSE',
    `HTTP/2 200\n\n${asSse(lines.toSpliced(2, 0, JSON.stringify(otherThread)))}`,
    /line 7: .*"thread" and "other"/,
  ],
  ['a bad line in JSON Lines', lines.with(3, '{"type": oops}').join('\n'), /line 4: it is not JSON/],
  [
    'a line cut in the middle of JSON Lines',
    lines.with(3, '{"type":"TEXT').join('\n'),
    /line 4: it is not JSON/,
  ],
  ['an object left open in JSON Lines', lines.with(3, '{"type":"A",').join('\n'), /line 4: it is not JSON/],
  ['a log line in JSON Lines', lines.with(3, 'WARN disk is low').join('\n'), /line 4: it is not JSON/],
  ['a bad frame in SSE', asSse(lines.with(3, '{"type":"TEXT')), /line 7: it is not JSON/],
  ['an SSE line with no field name', `${asSse(lines.slice(0, 2))}${lines[2]}\n\n`, /line 5: .*"data:"/],
  ['an array that is cut short', formats['a JSON array'].slice(0, -1), /line 1: the JSON is cut short/],
  ['{ events } that is cut short', formats['{ events }'].slice(0, -1), /line 1: the JSON is cut short/],
  ['nothing but a cut line', '{"type":"RUN_STA', /line 1: it holds no events/],
  ['some other JSON', '{"name":"holdpoint"}', /line 1: it holds no events/],
  ['a list of numbers', '\n[1, 2]', /line 2: it holds no events/],
  [
    'a web page',
    '\n<!doctype html>\n<p>Sign in</p>',
    /line 2: "<!doctype html>" is not JSON, JSON Lines or SSE/,
  ],
  ['YAML', 'name: thread\nsize: 3\n', /holds no events/],
  ['a gzip file', Uint8Array.of(0x1f, 0x8b, 8, 0), /line 1: it is not UTF-8/],
  [
    'Latin-1 text',
    Buffer.from(`${lines[1]}\n{"type":"CUSTOM","name":"é","value":1}\n`, 'latin1'),
    /line 2: it is not UTF-8/,
  ],
  ['a failed response', new Response('[]', { status: 500 }), /the server answered 500/],
  ['an empty file, as a failed export leaves', new File([], 'thread.json'), /holds no events/],
  ['an empty download', new Response(''), /it is empty/],
  ['the stream of an empty file', new Blob([]).stream(), /holds no events/],
  ['a Node stream of an empty file', Readable.from([], { objectMode: false }), /holds no events/],
  [
    "an application's log",
    '{"type":"info","msg":"a"}\n{"type":"ERROR"}\n',
    /line 1: it holds no events of AG-UI/,
  ],
  ["another protocol's stream", asSse(['{"type":"message_start"}']), /line 1: it holds no events of AG-UI/],
  ['a list of other typed objects', [{ type: 'Feature' }], /item 1: it holds no events of AG-UI/],
  ['a blank string', ' \n', /holds no events/],
  ['nothing', undefined, /holds no events/],
])('%s is invalid-history, with the place and the cause', async (_name, source, message) => {
  expect(await refusal(source)).toMatchObject({
    code: 'invalid-history',
    message: expect.stringMatching(message),
  })
})

test('a source that breaks keeps its cause', async () => {
  const cause = new Error('The disk went away')
  async function* breaking() {
    yield encode(formats.SSE)
    throw cause
  }
  for (const source of [breaking(), ReadableStream.from(breaking())]) {
    const error = await refusal(source)
    expect(error).toMatchObject({
      code: 'invalid-history',
      message: expect.stringContaining('The disk went away'),
    })
    expect(error.cause).toBe(cause)
  }
})

test('an abort ends the replay of a source that has stalled', async () => {
  const controller = new AbortController()
  async function* stalling() {
    yield* events
    controller.abort()
    await new Promise(() => {})
  }
  expect(await refusal(stalling(), undefined, { signal: controller.signal })).toBeDefined()
})

describe('limits', () => {
  const large = JSON.stringify({ type: 'CUSTOM', name: 'pad', value: '€'.repeat(400) })

  test.each([
    ['JSON Lines', `${lines[1]}\n${large}\n`, 2],
    ['an array', `[\n${lines[1]},\n${large}]`, 3],
    ['SSE', asSse([lines[1], large]), 3],
  ])('an event of too many bytes in %s names its line', async (_name, text, line) => {
    expect(await refusal(text, { eventBytes: 1000 })).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringMatching(`line ${line} .*limits.eventBytes`),
    })
  })

  test('a history may be as large as its limit, and no larger', async () => {
    const bytes = encode(formats.SSE)
    const sources = () => [bytes, new Blob([bytes]), new Response(bytes)]
    for (const source of sources())
      expect((await replayed(source, { limits: { historyBytes: bytes.length } })).result).toEqual({
        ok: true,
      })
    for (const source of sources())
      expect((await refusal(source, { historyBytes: bytes.length - 1 })).code).toBe('limit-exceeded')
  })

  test.each([
    ['an event', '{"type":"', 'x', 'eventBytes'],
    ['a frame', 'data: ', 'x', 'eventBytes'],
    ['a history', '', '\n', 'historyBytes'],
  ])('%s that never ends is stopped, and its stream let go', async (_name, start, filler, limit) => {
    let released = false
    const endless = new ReadableStream({
      start: (controller) => controller.enqueue(encode(start)),
      pull: (controller) => controller.enqueue(encode(filler.repeat(1000))),
      cancel: () => void (released = true),
    })
    expect((await refusal(endless, { [limit]: 100_000 })).message).toContain(`limits.${limit}`)
    expect(released).toBe(true)
  })

  test('the default limits are 16 MiB an event and 256 levels', async () => {
    const nested = (depth) =>
      `{"type":"CUSTOM","name":"deep","value":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`
    expect((await replayed(nested(256))).result).toEqual({ ok: true })
    for (const text of [nested(257), nested(200_000), `data: "${'x'.repeat(16 * 2 ** 20)}"\n\n`]) {
      expect((await refusal(text)).code).toBe('limit-exceeded')
    }
  })
})

test.each([
  ['one string of JSON', (list) => JSON.stringify(list)],
  ['one buffer of SSE', (list) => encode(asSse(list.map((event) => JSON.stringify(event))))],
  ['one array', (list) => list],
])('%s is read in slices, with progress between them', async (_name, save) => {
  const long = runEvents({ runId: 'long' }, textEvents('m', 'word '.repeat(10_000)))
  const source = save(long)
  const reports = []
  await new ChatClient().replay(source, { onProgress: (progress) => reports.push({ ...progress }) })
  const steps = reports.map(({ events: count }, index) => count - (reports[index - 1]?.events ?? 0))
  expect(Math.max(...steps)).toBeLessThan(1500)
  expect(reports.at(-1)).toEqual({ events: long.length, bytes: source === long ? 0 : source.length })
})
