import { expect, test } from 'vitest'
import { z } from 'zod'
import { schemaIssues } from '../../packages/server/src/validation/schema-issues.ts'
import { answer, refusalOf } from './support/api.ts'
import { finished, newSqlite, onBothStores, serve, started } from './support/harness.ts'

const asking = (responseSchema) =>
  async function* (input) {
    yield started(input)
    yield finished(input, input.resume ? undefined : [{ id: 'i', reason: 'input_required', responseSchema }])
  }
const node = (op) => ({
  type: 'object',
  properties: { op: { const: op }, args: { type: 'array', items: { $ref: '#' } } },
  required: ['op'],
})
const tree = (depth, leaf = 'leaf') => (depth ? { op: 'and', args: [tree(depth - 1, leaf)] } : { op: leaf })

onBothStores("the server's validator", (newDb) => {
  async function paused(schema, options?) {
    const server = serve(await newDb(), asking(schema), options)
    await server.say('Go')
    return (payload) => server.post({ resume: [answer('i', payload)] })
  }

  test('refuses in at most 20 issues and 16 kB, however much is wrong', async () => {
    const countries = Array.from({ length: 250 }, (_, index) => `Country ${index}`)
    const send = await paused({ items: { enum: countries }, additionalProperties: false })
    const longKeys = Object.fromEntries(countries.map((name) => ['語'.repeat(80) + name, 0]))
    for (const payload of [Array(100_000).fill(0), Array(5000).fill(0), longKeys, { ['k'.repeat(1e6)]: 0 }]) {
      const response = await send(payload)
      const text = await response.text()
      expect(response.status).toBe(422)
      expect(Buffer.byteLength(text)).toBeLessThan(16_000)
      expect(JSON.parse(text).error.details.issues.length).toBeLessThanOrEqual(20)
    }
    expect((await send(['Country 7'])).status).toBe(200)
  })

  test('judges a pattern on which a backtracking engine would never finish', async () => {
    const send = await paused({ type: 'string', pattern: '^([A-Za-z]+ ?)*$' })
    const name = 'International Business Machines Corporation of Armonk'
    expect((await refusalOf(send(`${name}.`))).message).toContain('must match pattern')
    expect((await send(name)).status).toBe(200)
  })

  test('leaves a pattern with a lookahead to the agent, says so, and checks the rest', async () => {
    const diagnostics = []
    const onDiagnostic = (diagnostic) => diagnostics.push(diagnostic)
    const send = await paused({ type: 'string', maxLength: 5, pattern: '^(?=a)' }, { onDiagnostic })
    expect([(await send('bbbbbb')).status, (await send('b')).status]).toEqual([422, 200])
    expect(diagnostics[0]).toEqual({ code: 'unchecked-schema', message: expect.stringContaining('^(?=a)') })
  })

  test('takes a deep recursive union', async () => {
    const send = await paused({ oneOf: ['and', 'or', 'not', 'leaf'].map(node) })
    expect([(await send(tree(40, 'xor'))).status, (await send(tree(40))).status]).toEqual([422, 200])
  })
})

const draft7 = 'http://json-schema.org/draft-07/schema#'
test.each([
  [
    'unevaluatedProperties',
    { allOf: [{ properties: { a: true } }], unevaluatedProperties: false },
    { a: 1 },
    { b: 1 },
  ],
  ['an anchor', { $ref: '#n', $defs: { n: { $anchor: 'n', type: 'number' } } }, 1, 'one'],
  [
    'a tuple of draft 7',
    { $schema: draft7, items: [{ type: 'number' }], additionalItems: false },
    [1],
    [1, 2],
  ],
  ['a tuple of no stated draft', { items: [{ type: 'number' }] }, [1], ['one']],
  ['cents', { multipleOf: 0.01 }, 19.99, 19.991],
  [
    'unique objects',
    { uniqueItems: true },
    [{ a: 1 }, { a: 2 }],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
  ],
  ['an inherited name', { required: ['toString'] }, { toString: 1 }, {}],
  ['a no-break space', { pattern: '^[a\\s]\\s\\S$' }, '\u00a0\u00a0b', 'a \u00a0'],
  ['a date', { format: 'date' }, '2027-02-28', '2027-02-30'],
  ['$async', { $async: true, type: 'number' }, 1, 'one'],
  ['a skipped pattern under not', { type: 'string', not: { pattern: '(?=a)' } }, 'b', 1],
  ['a malformed keyword', { type: 'number', minimum: 0, exclusiveMinimum: true }, 1, 'one'],
  ['a reference to elsewhere', { required: ['a'], properties: { a: { $ref: 'a.json' } } }, { a: 1 }, {}],
  [
    'Zod',
    z.toJSONSchema(z.object({ to: z.email(), n: z.int() }).meta({ id: 'Mail' })),
    { to: 'a@example.com', n: 1 },
    { to: 'a', n: 1 },
  ],
])('the validator reads %s', (_, schema, good, bad) => {
  expect(schemaIssues(schema, good)).toEqual([])
  expect(schemaIssues(schema, bad)).not.toEqual([])
})

test('an issue names its field', () => {
  const row = { required: ['id'], properties: { 'a/b': { type: 'string' } }, additionalProperties: false }
  expect(schemaIssues({ items: row }, [{ 'a/b': 1, extra: 1 }])).toEqual([
    { path: [0, 'id'], message: 'is required' },
    { path: [0, 'extra'], message: 'is not allowed' },
    { path: [0, 'a/b'], message: 'must be string' },
  ])
})

test('a check that would take exponential time is stopped', () => {
  const twice = { items: { allOf: [{ $ref: '#' }, { $ref: '#' }] } }
  const nested = JSON.parse('['.repeat(60) + ']'.repeat(60))
  expect(schemaIssues(twice, nested)).toEqual([{ path: [], message: 'is too complex to check' }])
})

test("every response gives the server's time, and lets a page of another origin read it", async () => {
  const origin = 'http://127.0.0.1:5173'
  const server = serve(await newSqlite(), asking({}), { cors: { origins: [origin] } })
  const before = Date.now() - 1000
  for (const response of [
    await server.post({}, { origin }),
    await server.call('GET', '/nowhere', undefined, { origin }),
    await server.as('').call('GET', '/threads', undefined, { origin }),
  ]) {
    expect(Date.parse(response.headers.get('date'))).toBeGreaterThanOrEqual(before)
    expect(response.headers.get('access-control-expose-headers')).toContain('date')
  }
})
