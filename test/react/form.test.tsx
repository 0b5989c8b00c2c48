// @vitest-environment jsdom
import { useInterruptForm } from '@holdpoint/react'
import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { press, said, show, type } from './dom.tsx'
import { askRefund, clientOf, shippingSchema } from './states.ts'

const formOf = (responseSchema) => renderHook(() => useInterruptForm({ key: 'k', responseSchema })).result

const setText = (field, text) => void act(() => field.setText(text))

async function showScript(script) {
  const { client, agent } = clientOf(script)
  await client.sendMessage('go')
  show(client)
  const answer = async () => {
    await waitFor(() => expect(agent.requests).toHaveLength(2))
    return agent.requests[1].resume[0].payload
  }
  return { agent, answer }
}

const showForm = (responseSchema) => showScript((turn) => turn.ask({ message: 'Tell me', responseSchema }))

describe('fields from a schema', () => {
  test.each([
    ['text', { type: 'string' }],
    ['text', { type: ['string', 'null'] }],
    ['number', { anyOf: [{ type: 'integer' }, { type: 'null' }] }],
    ['boolean', { allOf: [{ $ref: '#/$defs/flag' }], $defs: { flag: { type: 'boolean' } } }],
    ['enum', { oneOf: [{ const: 1, title: 'One' }, { const: 2 }] }],
    ['date', z.toJSONSchema(z.iso.date())],
    ['date-time', { type: 'string', format: 'date-time' }],
    ['list', z.toJSONSchema(z.array(z.number()))],
    ['json', z.toJSONSchema(z.union([z.string(), z.number()]))],
    ['json', z.toJSONSchema(z.tuple([z.string()]))],
    ['json', z.toJSONSchema(z.record(z.string(), z.number()))],
    ['json', { $ref: '#' }],
    ['json', { $ref: 'https://example.com/schema' }],
    ['json', { type: 'object', properties: 7 }],
  ])('%s for %j', (kind, schema) => expect(formOf(schema).current.field.kind).toBe(kind))

  test('a schema that refers to itself many times over stays small', () => {
    const properties = Object.fromEntries(
      Array.from({ length: 20 }, (_, index) => [`p${index}`, { $ref: '#' }]),
    )
    const count = (field) => 1 + (field.fields ?? []).reduce((sum, inner) => sum + count(inner), 0)
    expect(count(formOf({ type: 'object', properties }).current.field)).toBeLessThan(10_000)
  })

  test('a field named __proto__ is only data', () => {
    const form = formOf(
      JSON.parse('{"properties":{"__proto__":{"type":"string"},"constructor":{"type":"string"}}}'),
    )
    expect(form.current.field.fields.map(({ text }) => text)).toEqual(['', ''])
    setText(form.current.field.fields[0], 'x')
    expect(JSON.stringify(form.current.value)).toBe('{"__proto__":"x"}')
  })

  test('left alone, required fields are false, empty or null, and optional ones are absent', () => {
    const fields = { on: z.boolean(), list: z.array(z.string()), note: z.string().nullable() }
    const schema = z.toJSONSchema(z.object({ ...fields, extra: z.object(fields).optional() }))
    expect(formOf(schema).current).toMatchObject({ issues: [] })
    expect(formOf(schema).current.value).toEqual({ on: false, list: [], note: null })
  })

  test('an optional group that was filled in and cleared is absent again', () => {
    const inner = z.object({ on: z.boolean(), name: z.string() })
    const form = formOf(z.toJSONSchema(z.object({ extra: inner.optional() })))
    setText(form.current.field.fields[0].fields[1], 'x')
    expect(form.current.value).toEqual({ extra: { on: false, name: 'x' } })
    setText(form.current.field.fields[0].fields[1], '')
    expect(form.current.value).toEqual({})
  })

  test.each(['0x10', '1e999', 'ten'])('%s is no number', (text) => {
    const form = formOf({ type: 'number' })
    setText(form.current.field, text)
    expect(form.current.issues[0]).toEqual({ path: [], message: 'must be a number' })
  })

  test('a draft never carries over to another interrupt', () => {
    const { result, rerender } = renderHook((key) => useInterruptForm({ key }), { initialProps: 'a' })
    setText(result.current.field, 'for a')
    rerender('b')
    expect(result.current.value).toBeUndefined()
  })
})

describe('the default form', () => {
  test('shows each error at its field and sends nothing, then sends typed values', async () => {
    const { agent, answer } = await showForm(shippingSchema)
    type('Parcels', '9')
    type(/^Postcode/, 'N1')
    await press('Submit')
    const errorOf = (label) =>
      document.getElementById(screen.getByLabelText(label).getAttribute('aria-describedby')).textContent
    await waitFor(() => expect(document.activeElement).toBe(screen.getByLabelText('Recipient')))
    expect(['Recipient', 'Parcels', 'City'].map(errorOf)).toEqual([
      'Recipient is required.',
      'Up to five.Parcels must be at most 5.',
      'City is required.',
    ])
    expect(agent.requests).toHaveLength(1)

    type('Recipient', 'Ada')
    type('Method', '1')
    type('Date', '2027-01-04')
    type(/^Remind at/, '2027-01-03T09:30')
    type('Parcels', '2')
    type('City', 'London')
    fireEvent.click(screen.getByLabelText('Fragile'))
    await press('Add')
    type('Item 2', 'glass')
    await press('Remove Item 1')
    await press('Submit')
    expect(await answer()).toEqual({
      name: 'Ada',
      method: 'drop-off',
      date: '2027-01-04',
      remindAt: new Date('2027-01-03T09:30').toISOString(),
      parcels: 2,
      fragile: true,
      address: { city: 'London', postcode: 'N1' },
      tags: ['glass'],
    })
  })

  test('falls back to a JSON editor that is checked', async () => {
    const { answer } = await showForm({ type: 'object', additionalProperties: { type: 'number' } })
    type('Answer', '{"a":')
    await press('Submit')
    await screen.findByText('Answer must be valid JSON.')
    type('Answer', '{"a":"1"}')
    await screen.findByText('Answer at a must be a number.')
    type('Answer', '{"a":1}')
    await press('Submit')
    expect(await answer()).toEqual({ a: 1 })
  })

  test('an approval whose schema wants more than a yes opens that form', async () => {
    const responseSchema = z.toJSONSchema(z.object({ approved: z.boolean(), ticket: z.string() }))
    const { answer } = await showScript(askRefund({ responseSchema }))
    await press('Approve')
    await screen.findByLabelText('Ticket')
    type('Ticket', 'T-7')
    await press('Submit')
    expect(await answer()).toEqual({ approved: true, ticket: 'T-7' })
  })
})

describe('editing arguments', () => {
  test('changes what was typed and nothing else', async () => {
    const input = {
      amount: 100,
      empty: '',
      none: null,
      nested: { deep: [{ a: 1 }], blank: {} },
      text: 'a\r\nb',
      list: [],
    }
    const { agent } = await showScript(askRefund({}, input))
    await press('Edit')
    await screen.findByText('Nothing has been changed yet.')
    type(/^Amount/, '5')
    expect([...screen.getByRole('table').tBodies[0].rows].map((row) => row.textContent)).toEqual([
      'amount1005',
    ])
    await press('Approve with changes')
    await said('Refunded.')
    expect(agent.executions[0].input).toEqual({ ...input, amount: 5 })
  })

  test('follows the schema of editedArgs, fills in nothing by itself, and keeps what it does not list', async () => {
    const editedArgs = { $ref: '#/$defs/args' }
    const $defs = {
      args: {
        type: 'object',
        properties: { amount: { type: 'number', maximum: 50 }, rush: { type: 'boolean', default: true } },
      },
    }
    const responseSchema = {
      $defs,
      oneOf: [
        { type: 'boolean' },
        { type: 'object', properties: { approved: { type: 'boolean' }, editedArgs } },
      ],
    }
    const { agent } = await showScript(askRefund({ responseSchema }, { amount: 40, unlisted: 1 }))
    await press('Edit')
    type(/^Amount/, '60')
    await press('Approve with changes')
    await screen.findByText('Amount must be at most 50.')
    type(/^Amount/, '30')
    await press('Edit as JSON')
    expect(JSON.parse(screen.getByLabelText('Arguments', { selector: 'textarea' }).value)).toEqual({
      amount: 30,
      unlisted: 1,
    })
    await press('Approve with changes')
    await said('Refunded.')
    expect(agent.executions[0].input).toEqual({ amount: 30, unlisted: 1 })
  })

  test('text that cannot be read never approves the original', async () => {
    const { agent } = await showScript(askRefund({}, { filter: null }))
    await press('Edit')
    type(/^Filter/, '{oops')
    await press(/^Approve/)
    await screen.findByText('Filter must be valid JSON.')
    expect(agent.requests).toHaveLength(1)
  })
})

test('Enter breaks the line in free text, but not in text that has a pattern', async () => {
  await showForm({
    type: 'object',
    properties: { notes: { type: 'string' }, ticket: { type: 'string', pattern: '^OPS-\\d+$' } },
  })
  const breaksLine = (label) => fireEvent.keyDown(screen.getByLabelText(label), { key: 'Enter' })
  expect([breaksLine(/Notes/), breaksLine(/Ticket/)]).toEqual([true, false])
})
