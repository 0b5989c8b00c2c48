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

/** The schema of a property that `root` lists: itself, behind a reference or in one of its alternatives. */
export function propertySchema(root: unknown, name: string): unknown {
  // A set visits what is added during the loop, and each schema once, which ends a cycle.
  const schemas = new Set([root])
  for (const schema of schemas) {
    if (!isObject(schema)) continue
    const listed = childOf(schema.properties, name)
    if (listed !== undefined) return listed
    const parts = [resolveRef(schema.$ref, root), schema.oneOf, schema.anyOf, schema.allOf]
    for (const part of parts.flat()) schemas.add(part)
  }
  return undefined
}

/** A tool's own schema, for use as `properties.editedArgs` of another. Its references move with it. */
export const asEditedArgs = <Schema extends object>(schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema).replace(/"\$ref":"#(?=[/"])/g, '$&/properties/editedArgs')) as Schema
