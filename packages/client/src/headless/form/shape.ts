// Reads a JSON Schema as the form that would fill it in. Checking a value is the client's job.
import type { JsonSchema } from '../../index.ts'
import { isObject } from '../../json/values.ts'

export interface Choice {
  label: string
  value: unknown
}

export type Shape = {
  /** The schema, with its reference followed and `null` taken out of its alternatives. */
  schema: JsonSchema
  required: boolean
  nullable: boolean
} & (
  | { kind: 'text' | 'number' | 'date' | 'date-time' | 'boolean' | 'json' }
  | { kind: 'enum'; choices: Choice[] }
  | { kind: 'list'; item: Shape }
  | { kind: 'object'; members: [name: string, shape: Shape][] }
)

const MAX_DEPTH = 6
/** References can multiply: a few lines of schema may describe millions of fields. */
const MAX_FIELDS = 300
const COMBINERS = ['oneOf', 'anyOf', 'allOf', 'prefixItems', '$ref']

export function alternativesOf(schema: JsonSchema): JsonSchema[] {
  const alternatives = schema.oneOf ?? schema.anyOf
  return Array.isArray(alternatives) ? alternatives.filter(isObject) : []
}

function follow(reference: string, root: JsonSchema): unknown {
  const [start, ...steps] = reference.split('/')
  let target: unknown = start === '#' ? root : undefined
  for (const step of steps) {
    const name = step.replaceAll('~1', '/').replaceAll('~0', '~')
    target = isObject(target) && Object.hasOwn(target, name) ? target[name] : undefined
  }
  return target
}

/** Undoes the wrappers that Zod and Pydantic put round a plain field. */
function unwrap(schema: JsonSchema, root: JsonSchema, hops = 0): { schema: JsonSchema; nullable: boolean } {
  const { $ref, allOf, oneOf: _oneOf, anyOf: _anyOf, ...own } = schema
  const alternatives = alternativesOf(schema)
  const notNull = alternatives.filter(({ type }) => type !== 'null')
  const nullable = notNull.length < alternatives.length || [schema.type].flat().includes('null')
  const only = (list: unknown): unknown => (Array.isArray(list) && list.length === 1 ? list[0] : undefined)
  const inner = typeof $ref === 'string' ? follow($ref, root) : (only(allOf) ?? only(notNull))
  if (!isObject(inner) || hops === MAX_DEPTH) return { schema, nullable }
  const unwrapped = unwrap({ ...inner, ...own }, root, hops + 1)
  return { schema: unwrapped.schema, nullable: nullable || unwrapped.nullable }
}

const labelOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

function choicesOf(schema: JsonSchema): Choice[] | undefined {
  const values = 'const' in schema ? [schema.const] : schema.enum
  if (Array.isArray(values)) return values.map((value: unknown) => ({ value, label: labelOf(value) }))
  const alternatives = alternativesOf(schema)
  if (alternatives.length === 0 || !alternatives.every((option) => 'const' in option)) return undefined
  return alternatives.map((option) => ({ value: option.const, label: labelOf(option.title ?? option.const) }))
}

function typeOf(schema: JsonSchema): unknown {
  if (COMBINERS.some((keyword) => keyword in schema)) return undefined
  const types = [schema.type ?? (schema.properties && 'object')].flat().filter((type) => type !== 'null')
  return types.length === 1 ? types[0] : undefined
}

export function shapeOf(root: JsonSchema): Shape {
  let fields = 0

  function membersOf(properties: JsonSchema, required: unknown, depth: number): [string, Shape][] {
    return Object.entries(properties).map(([name, member]) => [
      name,
      read(member, Array.isArray(required) && required.includes(name), depth),
    ])
  }

  function read(raw: unknown, required: boolean, depth: number): Shape {
    const base = { ...unwrap(isObject(raw) ? raw : {}, root), required }
    const { format, items, properties } = base.schema
    const choices = choicesOf(base.schema)
    if (choices) return { ...base, kind: 'enum', choices }
    const type = typeOf(base.schema)
    if (type === 'string') {
      return { ...base, kind: format === 'date' || format === 'date-time' ? format : 'text' }
    }
    if (type === 'number' || type === 'integer') return { ...base, kind: 'number' }
    if (type === 'boolean') return { ...base, kind: 'boolean' }
    if (depth === MAX_DEPTH || ++fields > MAX_FIELDS) return { ...base, kind: 'json' }
    if (type === 'array' && isObject(items))
      return { ...base, kind: 'list', item: read(items, true, depth + 1) }
    if (type === 'object' && isObject(properties) && Object.keys(properties).length > 0) {
      return { ...base, kind: 'object', members: membersOf(properties, base.schema.required, depth + 1) }
    }
    return { ...base, kind: 'json' }
  }

  return read(root, true, 0)
}
