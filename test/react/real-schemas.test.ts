// Forms for schemas as Zod 4, Pydantic 2 and MCP write them, driven with no React.
import { formOf } from '@holdpoint/client/internal'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
// From Pydantic 2.13: Decision(approved, editedArgs: Pay | None), Pay(amount: Decimal, at: NaiveDatetime, ...).
import pydantic from './pydantic-decision.json'
import { askRefund, clientOf } from './states.ts'

function open(interrupt, options?) {
  const kept = { state: undefined, stored: undefined }
  const set = (state, stored) => Object.assign(kept, { state, stored })
  const now = () => formOf(interrupt, undefined, { state: kept.state, get: () => kept.state, set }, options)
  const field = (...path) =>
    path.reduce(
      (outer, step) => (outer.fields ?? outer.items).find((one) => one.path.at(-1) === step),
      now().field,
    )
  return { now, field, kept }
}

function typed(responseSchema, text) {
  const form = open({ responseSchema })
  form.field().setText(text)
  const { value, issues } = form.now()
  return issues.length > 0 ? { problem: issues[0].message } : value
}

const zod = (schema) => z.toJSONSchema(schema)
const separator = { problem: expect.stringContaining('thousands separator') }

describe('what people really type', () => {
  test.each([
    ['12,50', 12.5],
    [' +007.50 ', 7.5],
    ['.5', 0.5],
    ['1,250', separator],
    ['1.250,00', separator],
    ['1 250', separator],
    ['1790000000000000123', { problem: 'has too many digits to be sent exactly' }],
  ])('the number %j', (text, expected) => expect(typed({ type: 'number' }, text)).toEqual(expected))

  test.each([
    [zod(z.email()), 'ada@example.com ', 'ada@example.com'],
    [{ type: 'string', pattern: '^OPS-\\d+$' }, ' OPS-7', 'OPS-7'],
    [{ type: 'string', format: 'password' }, ' pass ', ' pass '],
    [{ type: 'string' }, 'free text ', 'free text '],
    [{ type: 'string' }, '', ''],
    [{ type: 'string', minLength: 1 }, '', { problem: 'is required' }],
  ])('for %j, %j', (schema, text, expected) => expect(typed(schema, text)).toEqual(expected))

  test.each([{}, { precision: 0 }, { precision: 3 }, { precision: 6 }, { precision: 0, offset: true }])(
    'a date and time for z.iso.datetime(%j)',
    (options) => {
      const schema = z.iso.datetime(options)
      expect(new Date(schema.parse(typed(zod(schema), '2027-01-03T09:30')))).toEqual(
        new Date('2027-01-03T09:30'),
      )
    },
  )
})

describe('MCP', () => {
  test('enumNames name the choices', () => {
    const form = open({ responseSchema: { type: 'string', enum: ['s', 'l'], enumNames: ['Small', 'Large'] } })
    form.field().select(1)
    expect([form.field().options, form.now().value]).toEqual([['Small', 'Large'], 'l'])
  })

  test('an empty schema has no fields, and answers with an empty object', () => {
    const { field, value, issues } = open({ responseSchema: { type: 'object', properties: {} } }).now()
    expect([field.fields, value, issues]).toEqual([[], {}, []])
  })
})

describe('Pydantic', () => {
  const input = { amount: '12.50', at: '2027-01-03T09:30:00', method: { kind: 'card', last4: '4242' } }
  const editing = () => open({ responseSchema: pydantic, input }, { edit: true })

  test('a Decimal is a number field, and keeps more digits than a float has', () => {
    const form = editing()
    expect([form.field('amount').kind, form.field('tip').kind, form.now().value]).toEqual([
      'number',
      'number',
      input,
    ])
    form.field('amount').setText('0.10000000000000000001')
    form.field('tip').setText('1,50')
    expect(form.now()).toMatchObject({ issues: [], value: { amount: '0.10000000000000000001', tip: 1.5 } })
  })

  test('a time that was proposed with no zone is sent with none', () => {
    const form = editing()
    form.field('at').setText('2027-02-01T10:00')
    expect(form.now().value.at).toBe('2027-02-01T10:00:00')
  })

  test("a discriminated union shows and sends the chosen variant's fields alone", () => {
    const form = editing()
    form.field('method', 'kind').select(1)
    expect(form.field('method').fields.map(({ label }) => label)).toEqual(['Kind', 'Iban', 'Instant'])
    expect(form.now().issues).toEqual([{ path: ['method', 'iban'], message: 'is required' }])
    form.field('method', 'iban').setText('DE02')
    expect(form.now().value.method).toEqual({ kind: 'bank', iban: 'DE02', instant: true })
    form.field('method', 'kind').select(0)
    expect(form.now().value.method).toEqual(input.method)
  })
})

test("Zod's discriminated union asks for its tag first", () => {
  const variants = [
    z.object({ by: z.literal('post'), street: z.string() }),
    z.object({ by: z.literal('hand') }),
  ]
  const form = open({ responseSchema: zod(z.discriminatedUnion('by', variants)) })
  expect(form.now().issues[0]).toEqual({ path: ['by'], message: 'is required' })
  form.field('by').select(1)
  expect(form.now()).toMatchObject({ issues: [], value: { by: 'hand' } })
})

test('behind a $ref, the kind, the form and the check read one schema', async () => {
  const editedArgs = z.object({ amount: z.number().max(50) }).meta({ id: 'Refund' })
  const responseSchema = zod(
    z.object({ approved: z.boolean(), editedArgs: editedArgs.optional() }).meta({ id: 'Verdict' }),
  )
  const { client } = clientOf(askRefund({ responseSchema }, { amount: 40 }))
  await client.sendMessage('go')
  const [card] = client.getSnapshot().interrupts
  expect(card).toMatchObject({ kind: 'approval', canEdit: true })
  expect(open(card, { edit: true }).field('amount').schema.maximum).toBe(50)
  expect((await client.interrupts.approve(card.key, { editedArgs: { amount: 60 } })).error.code).toBe(
    'invalid-answer',
  )
  expect(await client.interrupts.approve(card.key)).toEqual({ ok: true })
})

describe('Edit as JSON', () => {
  test.each([
    ['limit', '1,250', 'thousands separator', '1250'],
    ['splits', '{"a":', 'valid JSON', '{"a":2}'],
  ])('waits until %s can be read, and shows why', (name, text, error, corrected) => {
    const input = { to: 'x', limit: 100, splits: { a: 1 } }
    const properties = { to: { type: 'string' }, limit: { type: 'number' }, splits: { type: 'object' } }
    const form = open(
      { input, responseSchema: { properties: { editedArgs: { properties } } } },
      { edit: true },
    )
    const { editAsJson } = form.now()
    form.field(name).setText(text)
    editAsJson()
    expect(form.field().kind).toBe('object')
    expect(form.field(name)).toMatchObject({ text, error: expect.stringContaining(error) })
    form.field(name).setText(corrected)
    form.now().editAsJson()
    expect(JSON.parse(form.field().text)).toEqual({ ...input, [name]: JSON.parse(corrected) })
  })

  test('does not wait for a choice that is only missing', () => {
    const variants = [z.object({ by: z.literal('post') }), z.object({ by: z.literal('hand') })]
    const form = open({ responseSchema: zod(z.discriminatedUnion('by', variants)) })
    form.now().editAsJson()
    expect(form.field().kind).toBe('json')
  })
})

describe('what storage gets of a form', () => {
  const pin = { type: 'string', format: 'password' }
  const responseSchema = {
    $defs: { pin },
    properties: {
      user: { type: 'string' },
      pin: { $ref: '#/$defs/pin' },
      spare: { type: 'array', items: pin },
    },
  }

  test('has all but the passwords, also after a change to JSON', () => {
    const form = open({ responseSchema })
    form.field('user').setText('ada')
    form.field('pin').setText('hunter2')
    form.field('spare').add()
    form.field('spare', 0).setText('hunter3')
    expect(form.now().value).toEqual({ user: 'ada', pin: 'hunter2', spare: ['hunter3'] })
    expect(JSON.stringify(form.kept.stored)).toContain('ada')
    expect(JSON.stringify(form.kept.stored)).not.toContain('hunter')
    form.now().editAsJson()
    expect(form.field().text).toContain('hunter2')
    expect(JSON.stringify(form.kept.stored)).not.toContain('hunter')
  })

  const editing = (input, properties) =>
    open({ input, responseSchema: { properties: { editedArgs: { properties } } } }, { edit: true })
  const reload = ({ kept }) => void (kept.state = structuredClone(kept.stored))
  const amount = { type: 'number' }
  const splits = { type: 'object' }

  test.each([
    [
      'a JSON field beside a description',
      { splits: { a: 1 } },
      { splits: { ...splits, description: 'Ask the secretary' } },
    ],
    ['a JSON field beside a password', { splits: { a: 1 } }, { splits, pin }],
    ['a password that the agent proposed', { pin: '0000' }, { pin }],
    ['an argument that the schema does not list', { secretId: 7 }, { pin }],
  ])('keeps what an edit left alone: %s', (_, rest, properties) => {
    const form = editing({ amount: 5, ...rest }, { amount, ...properties })
    form.field('amount').setText('6')
    reload(form)
    expect(form.now().value).toEqual({ amount: 6, ...rest })
  })

  test('keeps each item of a list with its own proposed password', () => {
    const users = [
      { name: 'a', pin: '1111' },
      { name: 'b', pin: '2222' },
    ]
    const items = { properties: { name: { type: 'string' }, pin } }
    const form = editing({ users }, { users: { type: 'array', items } })
    form.field('users').remove(0)
    form.field('users', 0, 'name').setText('c')
    reload(form)
    expect(form.now().value).toEqual({ users: [{ name: 'c', pin: '2222' }] })
  })

  test('keeps typed text where only a description speaks of secrets', () => {
    const form = editing(
      {},
      { secretary: { type: 'string' }, splits: { ...splits, description: 'No secret or password' } },
    )
    form.field('secretary').setText('Ada')
    form.field('splits').setText('{"a":2}')
    reload(form)
    expect(form.now().value).toEqual({ secretary: 'Ada', splits: { a: 2 } })
  })

  test('is the proposal again, for JSON that names a password', () => {
    const form = editing({ amount: 5 }, { amount })
    form.now().editAsJson()
    form.field().setText('{"amount":6,"password":"hunter2"}')
    reload(form)
    expect(form.now().value).toEqual({ amount: 5 })
  })

  test('has nothing that was typed inside a writeOnly object or list', () => {
    const text = { type: 'string' }
    const form = editing(
      { card: { holder: 'Ada' }, codes: ['first'] },
      {
        card: { type: 'object', writeOnly: true, properties: { holder: text, cvc: text } },
        codes: { type: 'array', writeOnly: true, items: text },
      },
    )
    form.field('card', 'cvc').setText('737')
    form.field('codes').add()
    form.field('codes', 1).setText('738')
    expect(JSON.stringify(form.kept.stored)).not.toContain('73')
    reload(form)
    expect([form.field('card', 'holder').text, form.field('codes', 0).text]).toEqual(['Ada', 'first'])
  })

  test('opens as it was first stored', () => {
    const form = open({ responseSchema: { properties: { a: { type: 'number' }, b: { type: 'number' } } } })
    form.kept.state = { draft: { members: { a: { typed: '1.' }, b: { digits: '2.50' }, c: [true] } } }
    expect([form.field('a').text, form.field('b').text, form.now().value]).toEqual([
      '1.',
      '2.50',
      { a: 1, b: 2.5, c: [true] },
    ])
  })
})
