import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PartialJson } from '../../packages/client/src/json/partial.ts'
import { seed } from '../support/seed.ts'
import { deepFreeze } from './freeze.ts'

function read(text, maxDepth = 256) {
  const parser = new PartialJson(maxDepth)
  parser.push(text)
  return parser.value()
}

test.each([
  ['', undefined],
  ['{', {}],
  ['{"pa', {}],
  ['{"path":', {}],
  ['{"path":"', { path: '' }],
  ['{"path":"sr', { path: 'sr' }],
  ['{"a":[1,{"b":"x\\n', { a: [1, { b: 'x\n' }] }],
  ['{"a":"x\\', { a: 'x' }],
  ['{"a":"x\\u00e', { a: 'x' }],
  ['{"a":"x\\ud83d', { a: 'x' }],
  ['{"a":"x\\ud83d\\ude42', { a: 'x🙂' }],
  ['{"amount":12', {}],
  ['{"amount":1200,', { amount: 1200 }],
  ['[true,nul', [true]],
  ['{"a":1,"b":oops,"c":2}', { a: 1 }],
  ['{"a":"x\\q","c":2}', { a: '' }],
  ['{"a":1}{"a":2}', { a: 1 }],
  ['{1:2}', {}],
  [']]', undefined],
])('%s reads as %j', (text, expected) => {
  expect(read(text)).toEqual(expected)
})

test('stops at the depth limit', () => {
  expect(read('['.repeat(100_000), 3)).toEqual([[[]]])
})

test('__proto__ is only data', () => {
  for (const text of ['{"__proto__":{"a":"b', '{"__proto__":{"a":"b"}', '{"__proto__":{"a":"b"}}']) {
    expect(JSON.stringify(read(text))).toBe('{"__proto__":{"a":"b"}}')
    expect(read(text).a).toBeUndefined()
  }
})

test('finished parts keep their identity', () => {
  const parser = new PartialJson(256)
  parser.push('{"edits":[{"line":1},{"li')
  const early = parser.value()
  parser.push('ne":2}]}')
  expect(parser.value().edits[0]).toBe(early.edits[0])
  expect(parser.value()).toBe(parser.value())
  expect(early).toEqual({ edits: [{ line: 1 }, {}] })
})

function isPrefix(part, whole) {
  if (typeof part === 'string') return whole.startsWith(part)
  if (typeof part !== 'object' || part === null) return part === undefined || Object.is(part, whole)
  return Object.keys(part).every((key) => isPrefix(part[key], whole[key]))
}

const escapeAll = (text) =>
  text.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

test('however the text is cut, each value is a part of the last, and the last is what JSON.parse gives', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 })
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.boolean(), sizes, (value, escaped, cuts) => {
      const text = escaped ? escapeAll(JSON.stringify({ value }, null, 1)) : JSON.stringify({ value })
      const whole = JSON.parse(text)
      const parser = new PartialJson(256)
      for (let at = 0, i = 0; at < text.length; i++) {
        parser.push(text.slice(at, (at += cuts[i % cuts.length])))
        const part = deepFreeze(parser.value())
        expect(isPrefix(part, whole)).toBe(true)
        expect(part).toEqual(read(text.slice(0, at)))
      }
      expect(JSON.stringify(parser.value())).toBe(JSON.stringify(whole))
    }),
    { seed, numRuns: 300 },
  )
})

test('no text makes it throw', () => {
  const pieces = fc.array(fc.constantFrom(...'{}[]":,\\ u0e-1'.split(''), 'true', '"a"', '\ud83d'), {
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(pieces, (list) => {
      const parser = new PartialJson(4)
      for (const piece of list) parser.push(piece)
      expect(() => deepFreeze(parser.value())).not.toThrow()
    }),
    { seed, numRuns: 2000 },
  )
})
