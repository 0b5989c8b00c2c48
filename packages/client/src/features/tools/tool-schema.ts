import { messageOf, type Report, type SchemaIssue } from '../../errors.ts'
import { validate } from '../../json/schema.ts'
import type { JsonSchema } from '../../protocol/messages.ts'
import type { StandardSchema, Tool } from '../../tool.ts'

type Schema = Tool['inputSchema']

const standardOf = (schema: Schema): StandardSchema['~standard'] | undefined =>
  (schema as Partial<StandardSchema> | undefined)?.['~standard']

const anyObject = { type: 'object' }

export function jsonSchemaOf(schema: Schema, report: Report = () => {}): JsonSchema {
  const standard = standardOf(schema)
  if (!standard) return (schema as JsonSchema | undefined) ?? anyObject
  try {
    // Zod then writes `{}` for a field that JSON Schema cannot express, such as a date, and keeps the others.
    const options = { target: 'draft-07', libraryOptions: { unrepresentable: 'any' } } as const
    return standard.jsonSchema?.input(options) ?? anyObject
  } catch (thrown) {
    report(
      'unchecked-schema',
      `A tool's schema has no JSON form, so the agent gets none: ${messageOf(thrown)}`,
    )
    return anyObject
  }
}

/**
 * The JSON form of a Standard Schema loses a pattern's flags, `trim` and `coerce`. If it faults a proposal that
 * the schema takes, the fields at fault are left to the schema.
 */
export async function editSchemaOf(schema: Schema, proposed: unknown): Promise<JsonSchema> {
  const json = jsonSchemaOf(schema)
  const faults = validate(json, proposed)
  if (!faults.length || !(await parseWith(schema, proposed).catch(() => {}))) return json
  const unchecked = Object.fromEntries(faults.map(({ path }) => [String(path[0]), {}]))
  return { ...json, properties: { ...(json.properties as object), ...unchecked } }
}

/** The value as the schema gives it back. Throws if it does not fit. */
export async function parseWith(
  schema: Schema,
  input: unknown,
  subject = 'The arguments are',
): Promise<unknown> {
  if (input === undefined) throw new Error('The arguments are not JSON.')
  const checked = await standardOf(schema)?.validate(input)
  const issues: readonly { message: string; path?: readonly unknown[] | SchemaIssue['path'] }[] = checked
    ? (checked.issues ?? [])
    : validate(jsonSchemaOf(schema), input)
  if (!issues.length) return checked && 'value' in checked ? checked.value : input
  const faults = issues.map(
    ({ path = [], message }) =>
      `${path.map((step) => String((step as { key?: string }).key ?? step)).join('.')} ${message}`,
  )
  throw new Error(`${subject} not valid: ${faults.join('; ')}`)
}
