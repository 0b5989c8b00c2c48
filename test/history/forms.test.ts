import { Readable } from 'node:stream'
import { ChatClient } from '@holdpoint/client'
import { beforeAll, describe, expect, test } from 'vitest'
import { httpClient, routed } from '../transport/fixtures.ts'
import { chunked, encode, events, formats, lines, replayed } from './fixtures.ts'

let clean
beforeAll(async () => {
  clean = await replayed(events)
})

test('the events themselves give the thread that the other forms must equal', () => {
  expect(clean).toMatchObject({
    result: { ok: true },
    diagnostics: [],
    thread: { interrupts: [{ toolName: 'mail', status: 'pending' }], decisions: [{ toolName: 'pay' }] },
  })
  expect(clean.thread.messages[0].parts).toEqual([{ type: 'text', text: 'Zahl 5 € 🙂' }])
})

const utf16 = (text) => Buffer.from(text, 'utf16le')
const headers =
  'HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200 \r\ncontent-type: text/plain\r\ndate: today\r\nreport-to: {"a":[1]}\r\n\r\n'
const savings = {
  'as it is': encode,
  'with a BOM': (text) => encode(`\uFEFF${text}`),
  'in UTF-16LE': (text) => utf16(`\uFEFF${text}`),
  'in UTF-16BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'in UTF-16LE with no BOM': utf16,
  'in UTF-16BE with no BOM': (text) => utf16(text).swap16(),
  'with CRLF': (text) => encode(text.replaceAll('\n', '\r\n')),
  'with CR': (text) => encode(text.replaceAll('\n', '\r')),
  'with blank lines': (text) =>
    encode(`\n \n${text.replaceAll('\n\n', '\n\n\n').replaceAll('}\n{', '}\n\n{')}\n\n`),
  'with no last line break': (text) => encode(text.trimEnd()),
  'under HTTP headers': (text) => encode(headers + text),
  'ending in [DONE]': (text) => encode(`${text}\n${text.includes('\ndata:') ? 'data: ' : ''}[DONE]\n`),
}

describe.each(Object.entries(formats))('%s', (_format, text) => {
  test.each(Object.entries(savings))('%s, whole or byte by byte', async (_saving, save) => {
    const bytes = new Uint8Array(save(text))
    expect(await replayed(bytes)).toEqual(clean)
    expect(await replayed(chunked(bytes, 1))).toEqual(clean)
  })
})

test.each([
  ['JSON Lines', ''],
  ['SSE', 'data: '],
  ['SSE without its blank lines', 'data: '],
])('%s may be cut anywhere in its last line, and says so', async (format, prefix) => {
  const line = formats[format].split('\n').length
  const cut = {
    ...clean,
    diagnostics: [{ code: 'cut-history', message: expect.stringContaining(`line ${line}.`) }],
  }
  const last = encode(`${prefix}${lines[0]}`)
  for (let length = 1; length < last.length; length++) {
    const bytes = Buffer.concat([encode(formats[format]), last.subarray(0, length)])
    expect(await replayed(bytes), `cut at ${length}`).toEqual(cut)
  }
  expect(await replayed(`${formats[format]}${prefix}{"type":"RUN_ST\n`)).toEqual(cut)
})

test.each(['id: 4', 'id: 40\n', 'event: message\n', 'id: 40\nda'])(
  'SSE whose last frame is only %j says that it is cut',
  async (rest) => {
    expect(await replayed(formats.SSE + rest)).toMatchObject({
      ...clean,
      diagnostics: [{ code: 'cut-history' }],
    })
  },
)

test.each(['JSON Lines', 'SSE'])('%s from a server says whether it is cut', async (format) => {
  async function codesOf(body) {
    const codes = []
    const headers = { 'content-type': format === 'SSE' ? 'text/event-stream' : 'application/jsonl' }
    const chat = httpClient(routed({ get: () => new Response(body, { headers }) }), {
      onDiagnostic: ({ code }) => codes.push(code),
    })
    expect(await chat.connect()).toEqual({ ok: true })
    return codes
  }
  expect(await codesOf(formats[format].trimEnd())).toEqual([])
  expect(await codesOf(formats[format] + formats[format].slice(0, 3))).toEqual(['cut-history'])
  expect(await codesOf(formats[format] + formats[format].slice(0, 30))).toEqual(['cut-history'])
})

const text = formats.SSE
test.each(
  Object.entries({
    'a string': () => text,
    'a string with a BOM': () => `\uFEFF${text}`,
    'an ArrayBuffer': () => encode(text).buffer,
    'a view into a larger buffer': () => encode(`junk${text}junk{`).subarray(4, -5),
    'a File': () => new File([text], 'thread.sse'),
    'a Response': () => new Response(text),
    'a byte stream': () => new Blob([text]).stream(),
    'a text stream': () => new Blob([text]).stream().pipeThrough(new TextDecoderStream()),
    'a Node stream': () => Readable.from(chunked(Buffer.from(text), 7)),
    'an array of lines': () => lines,
    '{ events }': () => ({ events }),
    'an iterator of events': () => events.values(),
    'an async iterable of events': () => Readable.from(events),
    'a stream of events': () => ReadableStream.from(events),
    'two files joined, each with its BOM': () =>
      `\uFEFF${JSON.stringify(events.slice(0, 4))}\n\uFEFF${JSON.stringify({ events: events.slice(4) })}`,
  }),
)('replay takes %s', async (_name, source) => {
  expect(await replayed(source())).toEqual(clean)
})

test.each([
  [[]],
  ['[]'],
  ['{ "events": [] }'],
  ['event: caught-up\ndata: {}\n\n'],
  [new Response(null, { status: 204 })],
])('%j is an empty thread', async (source) => {
  expect(await replayed(source)).toMatchObject({ result: { ok: true }, thread: { messages: [] } })
})

test.each([{ delta: 'no type' }, { type: 'TEXT_MESSAGE_CONTENT', delta: 'no id' }, null, 7, [1]])(
  'a lone %j among good events is a diagnostic',
  async (odd) => {
    const mixed = events.toSpliced(3, 0, odd)
    for (const source of [
      mixed,
      JSON.stringify(mixed),
      mixed.map((item) => `data: ${JSON.stringify(item)}\n\n`).join(''),
    ]) {
      expect(await replayed(source)).toMatchObject({ ...clean, diagnostics: [{ code: 'malformed-event' }] })
    }
  },
)

test('a history that is cut short is also an error that the page can show', async () => {
  const chat = new ChatClient({ onDiagnostic() {} })
  expect(await chat.replay(`${formats['JSON Lines']}{"type":"RUN_ST`)).toEqual({ ok: true })
  expect(chat.getSnapshot()).toMatchObject({
    interrupts: [{ status: 'pending' }],
    error: { code: 'invalid-history', message: expect.stringContaining('cut short') },
  })
})
