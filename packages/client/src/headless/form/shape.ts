// Reads a JSON Schema as the form that would fill it in. Checking a value is the job of json/schema.ts.
import type { JsonSchema } from '../../index.ts'
import { resolveRef } from '../../json/schema-ref.ts'
import { isObject } from '../../json/values.ts'

export interface Choice {
  label: string
  value: unknown
}

interface Common {
  /** The schema, with its reference followed and `null` taken out of its alternatives. */
  schema: JsonSchema
  required: boolean
  nullable: boolean
}

export type Members = [name: string, shape: Shape][]

export type Shape = Common &
  (
    | { kind: 'text' | 'date' | 'date-time' | 'boolean' | 'json' }
    /** `asText` is the schema of a string that may stand for the number, as in Pydantic's `Decimal`. */
    | { kind: 'number'; asText?: JsonSchema }
    | { kind: 'enum'; choices: Choice[] }
    | { kind: 'list'; item: Shape }
    /** In a tagged union, the one member is the tag, and `variants` has the members that each of its choices adds. */
    | { kind: 'object'; members: Members; variants?: Members[] }
  )

const MAX_DEPTH = 6
/** References can multiply: a few lines of schema may describe millions of fields. */
const MAX_FIELDS = 300
const COMBINERS = ['oneOf', 'anyOf', 'allOf', 'prefixItems', '$ref']

function alternativesOf(schema: JsonSchema): JsonSchema[] {
  const alternatives = schema.oneOf ?? schema.anyOf
  return Array.isArray(alternatives) ? alternatives.filter(isObject) : []
}

const withoutNull = (schemas: JsonSchema[]): JsonSchema[] => schemas.filter(({ type }) => type !== 'null')

/** Undoes the wrappers that Zod and Pydantic put round a plain field. */
function unwrap(raw: unknown, root: unknown, hops = 0): { schema: JsonSchema; nullable: boolean } {
  const schema = isObject(raw) ? raw : {}
  const { $ref, allOf, oneOf: _oneOf, anyOf: _anyOf, ...own } = schema
  const alternatives = alternativesOf(schema)
  const notNull = withoutNull(alternatives)
  const nullable = notNull.length < alternatives.length || [schema.type].flat().includes('null')
  const only = (list: unknown): unknown => (Array.isArray(list) && list.length === 1 ? list[0] : undefined)
  const inner = resolveRef($ref, root) ?? only(allOf) ?? only(notNull)
  if (!isObject(inner) || hops === MAX_DEPTH) return { schema, nullable }
  const unwrapped = unwrap({ ...inner, ...own }, root, hops + 1)
  return { schema: unwrapped.schema, nullable: nullable || unwrapped.nullable }
}

const choiceOf = (value: unknown, name: unknown): Choice => ({
  value,
  label: [name, value].find((text) => typeof text === 'string') ?? JSON.stringify(value),
})

function choicesOf(schema: JsonSchema): Choice[] | undefined {
  const values = 'const' in schema ? [schema.const] : schema.enum
  // MCP names its choices with `enumNames` or, since 2025-11, with titled constants.
  const names: unknown[] = Array.isArray(schema.enumNames) ? schema.enumNames : []
  if (Array.isArray(values)) return values.map((value: unknown, index) => choiceOf(value, names[index]))
  const alternatives = withoutNull(alternativesOf(schema))
  if (alternatives.length === 0 || !alternatives.every((option) => 'const' in option)) return undefined
  return alternatives.map((option) => choiceOf(option.const, option.title))
}

function typeOf(schema: JsonSchema): unknown {
  if (COMBINERS.some((keyword) => keyword in schema)) return undefined
  const types = [schema.type ?? (schema.properties && 'object')].flat().filter((type) => type !== 'null')
  return types.length === 1 ? types[0] : undefined
}

/** An object that can hold nothing but its listed properties, or that lists some. MCP confirms with an empty one. */
const hasFields = (schema: JsonSchema): boolean =>
  typeOf(schema) === 'object' &&
  isObject(schema.properties) &&
  (Object.keys(schema.properties).length > 0 || !(schema.additionalProperties || schema.patternProperties))

/** The property that has a different constant in each branch, and those constants. */
function tagOf(branches: JsonSchema[], root: unknown): [name: string, choices: Choice[]] | undefined {
  if (branches.length < 2 || !branches.every(hasFields)) return undefined
  for (const name of Object.keys(branches[0]!.properties as JsonSchema)) {
    const constants = branches.flatMap(({ properties }) => {
      const choices = choicesOf(unwrap((properties as JsonSchema)[name], root).schema)
      return choices?.length === 1 ? choices : []
    })
    if (new Set(constants.map(({ value }) => value)).size === branches.length) return [name, constants]
  }
  return undefined
}

/** `root` is where the references of `top` lead. */
export function shapeOf(top: unknown, root: unknown = top): Shape {
  let fields = 0

  function membersOf({ properties, required }: JsonSchema, depth: number, except?: string): Members {
    return Object.entries(properties as JsonSchema)
      .filter(([name]) => name !== except)
      .map(([name, member]) => [
        name,
        read(member, Array.isArray(required) && required.includes(name), depth),
      ])
  }

  function read(raw: unknown, required: boolean, depth: number): Shape {
    const base = { ...unwrap(raw, root), required }
    const { schema } = base
    const choices = choicesOf(schema)
    if (choices) return { ...base, kind: 'enum', choices }
    const type = typeOf(schema)
    if (type === 'string') {
      return {
        ...base,
        kind: schema.format === 'date' || schema.format === 'date-time' ? schema.format : 'text',
      }
    }
    if (type === 'number' || type === 'integer') return { ...base, kind: 'number' }
    if (type === 'boolean') return { ...base, kind: 'boolean' }
    const branches = withoutNull(alternativesOf(schema)).map((branch) => unwrap(branch, root).schema)
    if (branches.map(typeOf).join() === 'number,string')
      return { ...base, kind: 'number', asText: branches[1] }
    if (depth === MAX_DEPTH || ++fields > MAX_FIELDS) return { ...base, kind: 'json' }
    if (type === 'array' && isObject(schema.items))
      return { ...base, kind: 'list', item: read(schema.items, true, depth + 1) }
    if (hasFields(schema)) return { ...base, kind: 'object', members: membersOf(schema, depth + 1) }
    const [tag, tags] = tagOf(branches, root) ?? []
    if (tag === undefined || !tags) return { ...base, kind: 'json' }
    return {
      ...base,
      kind: 'object',
      members: [[tag, { kind: 'enum', choices: tags, schema: {}, required: true, nullable: false }]],
      variants: branches.map((branch) => membersOf(branch, depth + 1, tag)),
    }
  }

  return read(top, true, 0)
}

/** A schema that `value` meets, to give fields to arguments that the agent described only as an object. */
export function schemaLike(value: unknown): JsonSchema {
  if (isObject(value)) {
    const members = Object.entries(value).map(([name, member]) => [name, schemaLike(member)])
    if (members.length === 0) return {}
    return { type: 'object', properties: Object.fromEntries(members), required: Object.keys(value) }
  }
  if (!Array.isArray(value)) return value === null ? {} : { type: typeof value }
  const types = new Set(value.map((item) => typeof item))
  return types.size === 1 && !types.has('object') ? { type: 'array', items: schemaLike(value[0]) } : {}
}
