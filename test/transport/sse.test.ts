import { runEvents, textEvents } from '@holdpoint/client/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { frames, greeting, httpClient, replies, routed, stream, texts } from './fixtures.ts'

const events = runEvents({ runId: 'run' }, textEvents('reply', 'Grüße 🧑‍🚀 \u2028\uFEFF'))
const plain = frames(events)
const encode = (text) => new TextEncoder().encode(text)

/** What a client takes in from a run's stream. Its own request is left out. */
async function read(chunks, options?) {
  const seen = []
  const diagnostics = []
  const response = stream(chunks)
  const chat = httpClient(
    { fetch: () => response },
    {
      onEvent: (event) => seen.push(event),
      onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
      ...options,
    },
  )
  const result = await chat.sendMessage('Hi')
  return {
    result,
    diagnostics,
    response,
    chat,
    seen: seen.filter(({ type }) => type.startsWith('TEXT') || type === 'RUN_FINISHED'),
  }
}

const framings = {
  LF: plain,
  CRLF: plain.replaceAll('\n', '\r\n'),
  CR: plain.replaceAll('\n', '\r'),
  'a BOM, comments, ids and [DONE]': `\uFEFF: hello\nretry: 5\n\n${frames(events, 1)}: beat\n\ndata: [DONE]\n\n`,
  'data over several CRLF lines, with no space': plain
    .replaceAll('data: {', 'event: message\ndata:{\ndata:')
    .replaceAll('\n', '\r\n'),
  'no blank line at the end': plain.trimEnd(),
}

test.each(Object.entries(framings))('%s gives the same events at every byte split', async (_name, text) => {
  const bytes = encode(text)
  const splits = Array.from(bytes, (_, at) => [bytes.subarray(0, at), bytes.subarray(at)])
  for (const chunks of [...splits, Array.from(bytes, (byte) => Uint8Array.of(byte))]) {
    const { result, seen, diagnostics } = await read(chunks)
    expect({ result, seen, diagnostics }).toEqual({
      result: { ok: true },
      seen: events.slice(1),
      diagnostics: [],
    })
  }
})

test('a frame that ends in CRs counts while the stream stays open', async () => {
  const chat = httpClient({ fetch: () => stream(framings.CR, 'stay') })
  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })
})

test('a frame that is not JSON is a diagnostic, and the rest still counts', async () => {
  const { result, seen, diagnostics } = await read(
    `${frames(events.slice(0, 2))}data: {oops\n\n${frames(events.slice(2))}`,
  )
  expect(result).toEqual({ ok: true })
  expect(seen).toEqual(events.slice(1))
  expect(diagnostics).toMatchObject([{ code: 'malformed-event', event: '{oops' }])
})

test('a cut last frame is left out', async () => {
  const { result, diagnostics } = await read(plain.slice(0, -10))
  expect(result.error.code).toBe('truncated')
  expect(diagnostics).toEqual([])
})

test('an event does not inherit the id of the one before it', async () => {
  const [first, ...rest] = greeting('run')
  const chat = httpClient(routed({ get: () => stream(frames([first], 1) + frames(rest)) }))
  await chat.connect()
  expect(texts(chat)).toEqual(['Hello there'])
})

test('a stream with no content type is read as SSE', async () => {
  const chat = httpClient({
    fetch: replies(({ input }) => new Response(encode(frames(greeting(input.runId))))),
  })
  expect(await chat.sendMessage('Hi')).toEqual({ ok: true })
})

describe('limits.eventBytes', () => {
  const limits = { eventBytes: 200 }
  const sized = (bytes, letter = 'x') => {
    const event = { type: 'CUSTOM', name: 'pad', value: '' }
    const value = letter.repeat(Math.ceil((bytes - JSON.stringify(event).length) / encode(letter).length))
    return frames(runEvents({ runId: 'run' }, { ...event, value }))
  }

  test.each([
    ['in one chunk', (text) => text],
    ['byte by byte', (text) => Array.from(encode(text), (byte) => Uint8Array.of(byte))],
  ])('is exact %s, and counts bytes', async (_name, split) => {
    expect((await read(split(sized(200)), { limits })).result).toEqual({ ok: true })
    expect((await read(split(sized(201)), { limits })).result.error.code).toBe('limit-exceeded')
    expect((await read(split(sized(201, '€')), { limits })).result.error.code).toBe('limit-exceeded')
  })

  test('stops a line that never ends, and lets go of the stream', async () => {
    const { result, response } = await read(['data: ', ...Array(1000).fill('x'.repeat(50))], { limits })
    expect(result.error).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining('limits.eventBytes'),
    })
    expect(response.released).toBe(true)
  })
})

test('noise before a run never hides it or crashes the reader', async () => {
  const piece = fc.oneof(
    fc.constantFrom('data:', 'id:', 'event:', ':', '\n', '\r', '{', '}', '"', 'null', '[DONE]').map(encode),
    fc.uint8Array({ maxLength: 4 }),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (noise) => {
      const { result, seen } = await read([...noise, `\n\n\n${plain}`])
      expect({ result, seen }).toEqual({ result: { ok: true }, seen: events.slice(1) })
    }),
    { seed, numRuns: 300 },
  )
})
