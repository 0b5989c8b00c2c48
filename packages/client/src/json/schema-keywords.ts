// The JSON Schema keywords that judge a value by itself, with no subschema.
import { childOf } from './pointer.ts'
import { defined, isObject, jsonEqual } from './values.ts'

export type Schema = Record<string, unknown>

const TYPES: Record<string, [name: string, test: (value: unknown) => boolean]> = {
  string: ['text', (value) => typeof value === 'string'],
  number: ['a number', Number.isFinite],
  integer: ['a whole number', Number.isInteger],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  null: ['null', (value) => value === null],
  array: ['a list', Array.isArray],
  object: ['an object', isObject],
}

// Date.parse rolls 30 February over into March, so a date must also read back as it was written.
const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text)
const isTime = (text: string) =>
  /^([01]\d|2[0-3]):[0-5]\d(:([0-5]\d|60)(\.\d+)?)?(z|[+-]\d\d:?\d\d)?$/i.test(text)

/** As lenient as the most lenient common validator: Pydantic takes `09:30`, a UUID with no dashes and a URL with a space. */
const FORMATS: Record<string, [name: string, test: (text: string) => boolean]> = {
  email: ['an email address', (text) => /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*$/.test(text)],
  uri: ['a URL', (text) => /^[a-z][a-z\d+.-]*:/i.test(text)],
  uuid: ['a UUID', (text) => /^[\da-f]{8}(-?[\da-f]{4}){4}[\da-f]{8}$/i.test(text)],
  date: ['a date', isDate],
  time: ['a time', isTime],
  'date-time': [
    'a date and time',
    (text) => isDate(text.slice(0, 10)) && /[t ]/i.test(text.charAt(10)) && isTime(text.slice(11)),
  ],
}

const lookUp = <Entry>(table: Record<string, Entry>, name: unknown) =>
  (typeof name === 'string' ? childOf(table, name) : undefined) as Entry | undefined

/** The complaint of `type`, `const` or `enum`. After one of these, any other would be noise. */
export function typeComplaint(schema: Schema, value: unknown): string | undefined {
  const types = [schema.type].flat().map((name) => lookUp(TYPES, name))
  if (types.length > 0 && types.every((type) => type && !type[1](value))) {
    return `must be ${types.map((type) => type![0]).join(' or ')}`
  }
  for (const choices of [schema.const === undefined || [schema.const], schema.enum]) {
    if (Array.isArray(choices) && !choices.some((choice) => jsonEqual(choice, value))) {
      return `must be ${choices.map((choice) => JSON.stringify(choice)).join(' or ')}`
    }
  }
  return undefined
}

export function complaintsAbout(schema: Schema, value: unknown): string[] {
  const complaints: string[] = []
  const bound = (keyword: string, holds: (limit: number) => boolean, demand: string, unit?: string) => {
    const limit = schema[keyword]
    if (typeof limit !== 'number' || holds(limit)) return
    complaints.push(`must ${demand} ${limit}${unit ? ` ${unit}${limit === 1 ? '' : 's'}` : ''}`)
  }
  const count = (keyword: string, { length }: unknown[], unit: string) => {
    bound(`min${keyword}`, (limit) => length >= limit, 'have at least', unit)
    bound(`max${keyword}`, (limit) => length <= limit, 'have at most', unit)
  }

  if (typeof value === 'number') {
    bound('minimum', (limit) => value >= limit, 'be at least')
    bound('maximum', (limit) => value <= limit, 'be at most')
    bound('exclusiveMinimum', (limit) => value > limit, 'be more than')
    bound('exclusiveMaximum', (limit) => value < limit, 'be less than')
    bound('multipleOf', (step) => step <= 0 || isNearlyWhole(value / step), 'be a multiple of')
  } else if (typeof value === 'string') {
    count('Length', Array.from(value), 'character')
    const format = lookUp(FORMATS, schema.format)
    if (format && !format[1](value)) complaints.push(`must be ${format[0]}`)
  } else if (Array.isArray(value)) {
    count('Items', value, 'item')
    if (schema.uniqueItems === true && hasRepeats(value)) complaints.push('must not repeat an item')
  } else if (isObject(value)) count('Properties', Object.keys(defined(value)), 'field')
  return complaints
}

// In floating point, 19.99 / 0.01 is not whole.
const isNearlyWhole = (ratio: number) => Math.abs(ratio - Math.round(ratio)) <= Math.abs(ratio) * 1e-15

/** Compares canonical spellings, as comparing pairs would be quadratic. */
function hasRepeats(items: unknown[]): boolean {
  const sortKeys = (_key: string, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  return new Set(items.map((item) => JSON.stringify(item, sortKeys))).size < items.length
}
