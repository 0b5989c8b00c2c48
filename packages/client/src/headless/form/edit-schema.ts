import type { Interrupt, JsonSchema } from '../../index.ts'
import { isObject } from '../../json/values.ts'
import { memberOf } from './draft.ts'
import { alternativesOf } from './shape.ts'

/** The schema that edited arguments must meet: the `editedArgs` of the response schema. */
export function editSchemaOf({ responseSchema: root = {} }: Interrupt): JsonSchema {
  const listed = [root, ...alternativesOf(root)]
    .map((schema) => memberOf(schema.properties, 'editedArgs'))
    .find(isObject)
  // Its references lead to the root's definitions.
  const definitions = Object.entries(root).filter(([name]) => name === '$defs' || name === 'definitions')
  return { ...Object.fromEntries(definitions), ...listed }
}

/** A schema that `value` meets, to give fields to arguments that the agent described only as an object. */
export function schemaLike(value: unknown): JsonSchema {
  if (isObject(value)) {
    const members = Object.entries(value).map(([name, member]) => [name, schemaLike(member)])
    return { type: 'object', properties: Object.fromEntries(members), required: Object.keys(value) }
  }
  if (!Array.isArray(value)) return value === null ? {} : { type: typeof value }
  const types = new Set(value.map((item) => typeof item))
  return types.size === 1 && !types.has('object') ? { type: 'array', items: schemaLike(value[0]) } : {}
}
