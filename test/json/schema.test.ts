import { Validator } from '@cfworker/json-schema'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { validate } from '../../packages/client/src/json/schema.ts'
import { seed } from '../support/seed.ts'
import { deepFreeze } from './freeze.ts'

const say = (schema, value) =>
  validate(deepFreeze(schema), value).map(({ path, message }) => `${path.join('.')} ${message}`.trim())

describe('messages', () => {
  test.each([
    [{ required: ['name'] }, {}, 'name is required'],
    [{ required: ['name'] }, { name: undefined }, 'name is required'],
    [{ required: ['constructor'] }, {}, 'constructor is required'],
    [{ dependentRequired: { card: ['cvc'] } }, { card: 1 }, 'cvc is required'],
    [{ properties: { a: { items: { minimum: 1 } } } }, { a: [1, 0] }, 'a.1 must be at least 1'],
    [{ additionalProperties: false }, JSON.parse('{"__proto__":1}'), '__proto__ is not allowed'],
    [{ type: ['integer', 'null'], minimum: 2 }, 1.5, 'must be a whole number or null'],
    [{ type: 'number' }, NaN, 'must be a number'],
    [{ type: 'object' }, undefined, 'must be an object'],
    [{ enum: ['a', 'b'] }, 'c', 'must be "a" or "b"'],
    [{ minLength: 1 }, '', 'must have at least 1 character'],
    [{ minLength: 2 }, '🙂', 'must have at least 2 characters'],
    [{ multipleOf: 0.01 }, 19.995, 'must be a multiple of 0.01'],
    [{ pattern: '^\\-\\d$' }, '1', 'must match ^\\-\\d$'],
    [
      { uniqueItems: true },
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
      'must not repeat an item',
    ],
    [{ contains: { const: 1 } }, [2], 'must have at least 1 item of the required kind'],
    [{ items: [{ const: 1 }], additionalItems: false }, [1, 2], '1 is not allowed'],
    [{ oneOf: [{}, {}] }, 1, 'must match only one of the choices'],
    [{ oneOf: [{ const: 'a' }, { const: 'b' }] }, 'c', 'must be "a" or "b"'],
    [{ anyOf: [{ type: 'null' }, { type: 'string', maxLength: 1 }] }, 'ab', 'must have at most 1 character'],
    [{ $defs: { 'a b': { type: 'string' } }, $ref: '#/$defs/a%20b' }, 1, 'must be text'],
    [{ required: ['n'], properties: { next: { $ref: '#' } } }, { n: 1, next: {} }, 'next.n is required'],
  ])('%j about %j: %s', (schema, value, expected) => {
    expect(say(schema, value)).toEqual([expected])
  })

  test('a union gives the issues of the branch that its tag picks', () => {
    const oneOf = [
      { properties: { approved: { const: false } } },
      { properties: { approved: { const: true } }, required: ['amount', 'account'] },
    ]
    expect(say({ oneOf }, { approved: true })).toEqual(['amount is required', 'account is required'])
  })
})

test.each([
  ['email', 'a.b+c@example.com', 'a@b..com'],
  ['uri', 'https://example.com/?a=b', 'example.com'],
  ['uuid', '123e4567-e89b-12d3-a456-426614174000', '123e4567-e89b-12d3-a456'],
  ['date', '2028-02-29', '2026-02-29'],
  ['date', '2026-12-31', '2026-13-01'],
  ['time', '23:59:60.5+01:00', '24:00:00Z'],
  ['date-time', '2026-01-01T10:00:00Z', '2026-01-01'],
])('the format %s takes %s and refuses %s', (format, good, bad) => {
  expect(say({ format }, good)).toEqual([])
  expect(say({ format }, bad)).toHaveLength(1)
})

test('every amount in cents is a multiple of 0.01', () => {
  fc.assert(
    fc.property(fc.integer(), (cents) => validate({ multipleOf: 0.01 }, cents / 100).length === 0),
    { seed, numRuns: 2000 },
  )
})

describe('a bad schema', () => {
  test.each([
    null,
    'text',
    { $ref: '#' },
    { $ref: '#/absent' },
    { $ref: '#/%' },
    { $ref: 'https://example.com/schema' },
    { allOf: [{ $ref: '#' }, { $ref: '#' }] },
    { type: 'constructor', format: '__proto__', pattern: '(', minLength: '9', not: 1, oneOf: [], enum: 1 },
  ])('%j blocks nothing', (schema) => {
    expect(say(schema, 'answer')).toEqual([])
  })

  test('that describes exponential work is checked in linear time', () => {
    const next = (i) => ({ $ref: `#/$defs/${i + 1}` })
    const $defs = Array.from({ length: 40 }, (_, i) => ({ allOf: [next(i), next(i)] }))
    const schema = { $defs: [...$defs, { type: 'number' }], $ref: '#/$defs/0' }
    expect(say(schema, 1)).toEqual([])
    expect(new Set(say(schema, 'one'))).toEqual(new Set(['must be a number']))
  })

  test('of any shape is handled without an exception', () => {
    const keyword = fc.constantFrom(
      ...'type enum const properties required additionalProperties patternProperties propertyNames dependencies items prefixItems contains minContains pattern format multipleOf allOf oneOf not if then $ref'.split(
        ' ',
      ),
    )
    fc.assert(
      fc.property(
        fc.dictionary(keyword, fc.jsonValue({ maxDepth: 2 })),
        fc.jsonValue({ maxDepth: 2 }),
        (schema, value) => {
          // An exception would lose the issue that the second branch is sure to raise.
          expect(say({ allOf: [schema, false] }, value)).not.toEqual([])
        },
      ),
      { seed, numRuns: 1000 },
    )
  })
})

describe('only what the agent would surely refuse is refused', () => {
  const foreign = { pattern: '^\\w+$' }
  test.each([
    [foreign, 'José'],
    [{ not: foreign }, 'José'],
    [{ oneOf: [foreign, { type: 'string' }] }, 'José'],
    [{ if: foreign, else: false }, 'José'],
    [{ patternProperties: { '^\\w+$': true }, additionalProperties: false }, { José: 1 }],
    [{ pattern: '\\A[a-z]+\\Z' }, 'abc'],
    [{ pattern: '^[[:alpha:]]+$' }, 'abc'],
    [{ not: { $ref: 'https://example.com/schema' } }, 1],
    [{ format: 'time' }, '09:30'],
    [{ format: 'date-time' }, '2026-01-01T10:00'],
  ])('%j takes %j', (schema, value) => expect(say(schema, value)).toEqual([]))

  test('the same pattern still refuses what every language would', () => {
    expect(say(foreign, 'two words')).toEqual(['must match ^\\w+$'])
  })
})

describe('a check is bounded', () => {
  test.each([
    ['^(\\w+\\s?)*$', `${'International Business Machines '.repeat(4)}!`],
    ['^a*a*a*a*a*a*a*a*$', `${'a'.repeat(500)}!`],
    [`^${'a?'.repeat(50)}${'a'.repeat(50)}$`, `${'a'.repeat(50)}!`],
  ])('%s, which could run for hours, is left to the agent', (pattern, text) => {
    expect(say({ pattern }, text)).toEqual([])
  })

  test('a deep value of a recursive union passes, and a fault in it is found', () => {
    const node = (op) => ({ properties: { op: { const: op }, args: { items: { $ref: '#' } } } })
    const schema = { oneOf: ['and', 'or', 'not', 'leaf'].map(node) }
    const tree = (depth, op) => (depth ? { op: 'and', args: [tree(depth - 1, op)] } : { op })
    expect(say(schema, tree(60, 'leaf'))).toEqual([])
    expect(validate(schema, tree(60, 'xor'))[0].path).toHaveLength(121)
  })

  test('a long wrong answer gets few issues, and short ones', () => {
    const choices = Array.from({ length: 500 }, (_, index) => `choice ${index}`)
    const issues = say({ items: { enum: choices } }, Array(1000).fill('other'))
    expect(issues).toHaveLength(20)
    expect(issues.join().length).toBeLessThan(8000)
  })
})

test('agrees with @cfworker/json-schema', () => {
  const key = fc.constantFrom('a', 'b', 'ab')
  const keys = fc.uniqueArray(key)
  const small = fc.nat(3)
  const scalar = fc.constantFrom(null, true, false, 0, 1, 2, 2.5, -3, '', 'a', 'ab', '🙂')
  const type = fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'array', 'object')
  const { value, schema } = fc.letrec((tie) => {
    const sub = tie('sub')
    const subs = fc.array(sub, { minLength: 1, maxLength: 3 })
    const keywords = [
      { type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1 })) },
      { const: scalar },
      { enum: fc.array(scalar, { minLength: 1 }) },
      ...'minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength minItems maxItems minProperties maxProperties'
        .split(' ')
        .map((name) => ({ [name]: small })),
      { multipleOf: fc.constantFrom(0.5, 1, 2) },
      { pattern: fc.constantFrom('^a', 'b$', '^.$') },
      { uniqueItems: fc.boolean() },
      { required: keys },
      { dependentRequired: fc.dictionary(key, keys) },
      { dependentSchemas: fc.dictionary(key, sub) },
      { properties: fc.dictionary(key, sub) },
      { patternProperties: fc.dictionary(fc.constantFrom('^a', 'b$'), sub) },
      ...['additionalProperties', 'propertyNames', 'items', 'contains', 'not'].map((name) => ({
        [name]: sub,
      })),
      { contains: sub, minContains: small, maxContains: small },
      ...['prefixItems', 'allOf', 'anyOf', 'oneOf'].map((name) => ({ [name]: subs })),
      // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
      { if: sub, then: sub, else: sub },
      { $ref: fc.constant('#/$defs/short') },
    ]
    return {
      // The oracle takes [] and {} for equal, so no list holds an empty object.
      value: fc.oneof(
        { maxDepth: 2 },
        scalar,
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { minKeys: 1, noNullPrototype: true }),
      ),
      sub: fc.oneof({ maxDepth: 2 }, fc.boolean(), { arbitrary: tie('schema'), weight: 5 }),
      schema: fc
        .array(fc.oneof(...keywords.map((fields) => fc.record(fields))), { minLength: 1, maxLength: 3 })
        .map((parts) => Object.assign({}, ...parts)),
    }
  })
  const verdicts = { true: 0, false: 0 }
  fc.assert(
    fc.property(schema, fc.array(value, { minLength: 8 }), (body, values) => {
      const root = { ...body, $defs: { short: { maxLength: 1, maxItems: 1, maximum: 1 } } }
      const oracle = new Validator(structuredClone(root), '2020-12', false)
      for (const each of values) {
        const { valid } = oracle.validate(each)
        expect(validate(root, each).length === 0).toBe(valid)
        verdicts[valid]++
      }
    }),
    { seed, numRuns: 2000 },
  )
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(3000)
})
