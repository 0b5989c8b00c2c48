import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { chunked, encode, formats, replayed } from './fixtures.ts'

const syntax = fc.constantFrom(
  '[',
  ']',
  '{',
  '}',
  '"',
  '\\',
  ',',
  ':',
  '\n',
  '\r',
  '"events":[',
  'data: ',
  '[DONE]',
  '\uFEFF',
  '🙂',
)
const awkwardText = fc.array(syntax).map((pieces) => pieces.join(''))
const chunkSize = fc.integer({ min: 1, max: 200 })

test('any JSON value comes through each format unchanged', async () => {
  const value = fc.oneof(
    fc.jsonValue(),
    awkwardText,
    fc.dictionary(fc.constantFrom('events', 'type', 'a'), fc.array(awkwardText)),
  )
  const save = fc.constantFrom(
    (list) => JSON.stringify(list),
    (list) => JSON.stringify({ before: list, events: list, after: list }, null, 1),
    (list) => list.map((event) => JSON.stringify(event)).join('\r\n'),
    (list) => list.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(value), save, chunkSize, async (values, write, size) => {
      const written = JSON.parse(
        JSON.stringify(values.map((item) => ({ type: 'CUSTOM', name: 'any', value: item }))),
      )
      const seen = []
      const { result } = await replayed(chunked(encode(write(written)), size), {
        onEvent: (event) => seen.push(event),
      })
      expect(result).toEqual({ ok: true })
      expect(JSON.stringify(seen)).toBe(JSON.stringify(written))
    }),
    { seed, numRuns: 400 },
  )
})

test('a damaged file is read or refused at a line, the same way however it is split', async () => {
  const damage = fc.record({
    at: fc.nat(),
    remove: fc.nat(12),
    insert: fc.oneof(syntax.map(encode), fc.uint8Array({ maxLength: 2 })),
  })
  const verdicts = new Set()
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.values(formats)),
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      chunkSize,
      async (text, damages, size) => {
        let bytes = encode(text)
        for (const { at, remove, insert } of damages) {
          const start = at % bytes.length
          bytes = new Uint8Array(
            Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]),
          )
        }
        const [whole, split] = [await replayed(bytes), await replayed(chunked(bytes, size))]
        verdicts.add(whole.result.ok)
        expect(split.result.ok).toBe(whole.result.ok)
        expect(split.thread).toEqual(whole.thread)
        if (whole.result.ok) return
        expect(whole.result.error).toMatchObject({
          code: 'invalid-history',
          message: expect.stringMatching(/at line \d+: /),
        })
        expect(whole.thread.messages).toEqual([])
      },
    ),
    { seed, numRuns: 1500 },
  )
  expect(verdicts).toEqual(new Set([true, false]))
})
