// The one reader of `$ref`, shared by an interrupt's kind, its form and the check of its answer.
import { childOf, valueAt } from './pointer.ts'
import { isObject } from './values.ts'

/** The schema that a local reference such as `#/$defs/Refund` names, or `undefined`. */
export function resolveRef(reference: unknown, root: unknown): unknown {
  if (typeof reference !== 'string' || !/^#($|\/)/.test(reference)) return undefined
  try {
    return valueAt(root, decodeURIComponent(reference.slice(1)))
  } catch {
    return undefined
  }
}

/** The properties that `root` lists, with their schemas: itself, behind a reference or in one of its alternatives. */
export function listedProperties(root: unknown): [name: string, schema: unknown][] {
  // A set visits what is added during the loop, and each schema once, which ends a cycle.
  const schemas = new Set([root])
  for (const schema of schemas) {
    if (!isObject(schema)) continue
    const parts = [resolveRef(schema.$ref, root), schema.oneOf, schema.anyOf, schema.allOf]
    for (const part of parts.flat()) schemas.add(part)
  }
  return [...schemas].flatMap((schema) => Object.entries(childOf(schema, 'properties') ?? {}))
}

export const propertySchema = (root: unknown, name: string): unknown =>
  listedProperties(root).find(([listed]) => listed === name)?.[1]

/** A tool's own schema, for use as `properties.editedArgs` of another. Its references move with it. */
export const asEditedArgs = <Schema extends object>(schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema).replace(/"\$ref":"#(?=[/"])/g, '$&/properties/editedArgs')) as Schema
