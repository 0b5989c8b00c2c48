// JSON Schema, drafts 7 to 2020-12. The smallest library that needs no `eval` would take a quarter of the
// bundle. A keyword that is unknown or malformed is ignored, so a bad schema never blocks a good answer.
import { childOf, valueAt } from './pointer.ts'
import { complaintsAbout, matches, typeComplaint, type Schema } from './schema-keywords.ts'
import { isObject } from './values.ts'

type Path = (string | number)[]

/** One way in which a value fails its schema. `path` leads from the value's root to the field. */
export interface SchemaIssue {
  path: Path
  message: string
}

interface Finding extends SchemaIssue {
  /** The value is another thing altogether, which suggests that it was meant for another branch. */
  mismatch?: boolean
}

/** Where a check stands. */
interface Place {
  value: unknown
  path: Path
  /** The schemas being applied to this very value. To meet one of them again is a cycle. */
  entered: unknown[]
  run: { root: unknown; stepsLeft: number }
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : [])

/** Every way in which `value` fails `schema`, worded to stand after the field's name. */
export function validate(schema: unknown, value: unknown): SchemaIssue[] {
  try {
    const run = { root: schema, stepsLeft: 1e6 }
    return check(schema, { value, path: [], entered: [], run }).map(({ path, message }) => ({
      path,
      message,
    }))
  } catch {
    // Out of steps or out of stack: a few references can describe an exponential amount of work.
    return [{ path: [], message: 'is too complex to check' }]
  }
}

function check(schema: unknown, outer: Place): Finding[] {
  const { value, path, entered, run } = outer
  if (run.stepsLeft-- < 0) throw new RangeError()
  if (schema === false) return [{ path, message: 'is not allowed' }]
  if (!isObject(schema) || entered.includes(schema)) return []
  const mismatch = typeComplaint(schema, value)
  if (mismatch) return [{ path, message: mismatch, mismatch: true }]
  const place = { ...outer, entered: [...entered, schema] }
  return [
    ...complaintsAbout(schema, value).map((message) => ({ path, message })),
    ...(Array.isArray(value) ? checkItems(schema, value, place) : []),
    ...(isObject(value) ? checkMembers(schema, value, place) : []),
    ...checkCombinations(schema, place),
  ]
}

const checkChild = (schema: unknown, key: string | number, value: unknown, { path, run }: Place) =>
  check(schema, { value, path: [...path, key], entered: [], run })

function checkItems(schema: Schema, items: unknown[], place: Place): Finding[] {
  const [leading, rest] = Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [listOf(schema.prefixItems), schema.items]
  const findings = items.flatMap((item, i) => checkChild(leading[i] ?? rest, i, item, place))
  if (schema.contains === undefined) return findings
  const matching = items.filter((item, i) => checkChild(schema.contains, i, item, place).length === 0)
  const bounds = { minItems: schema.minContains ?? 1, maxItems: schema.maxContains }
  for (const complaint of complaintsAbout(bounds, matching)) {
    findings.push({ path: place.path, message: `${complaint} of the required kind` })
  }
  return findings
}

function checkMembers(schema: Schema, object: Record<string, unknown>, place: Place): Finding[] {
  const has = (key: string) => childOf(object, key) !== undefined
  // Each is either a list of keys that must be there too, or a schema.
  const dependents = [schema.dependencies, schema.dependentRequired, schema.dependentSchemas]
    .flatMap(entriesOf)
    .flatMap(([key, dependent]) => (has(key) ? [dependent] : []))
  const missing = [schema.required, ...dependents]
    .flatMap(listOf)
    .filter((key): key is string => typeof key === 'string' && !has(key))
    .map((key) => ({ path: [...place.path, key], message: 'is required' }))
  const invalid = Object.keys(object)
    .filter(has)
    .flatMap((key) => [
      ...schemasOfMember(schema, key).flatMap((member) => checkChild(member, key, object[key], place)),
      ...checkChild(checkChild(schema.propertyNames, key, key, place).length === 0, key, key, place),
    ])
  return [...missing, ...invalid, ...dependents.flatMap((dependent) => check(dependent, place))]
}

function schemasOfMember(schema: Schema, key: string): unknown[] {
  const schemas = entriesOf(schema.patternProperties).flatMap(([pattern, member]) =>
    matches(pattern, key) ? [member] : [],
  )
  const named = childOf(schema.properties, key)
  if (named !== undefined) schemas.push(named)
  return schemas.length > 0 ? schemas : [schema.additionalProperties]
}

function checkCombinations(schema: Schema, place: Place): Finding[] {
  const passes = (other: unknown) => check(other, place).length === 0
  const isSchema = (other: unknown) => isObject(other) || typeof other === 'boolean'
  const applied = [
    resolve(schema.$ref, place.run.root),
    ...listOf(schema.allOf),
    isSchema(schema.if) ? schema[passes(schema.if) ? 'then' : 'else'] : true,
    !(isSchema(schema.not) && passes(schema.not)),
  ]
  return [
    ...applied.flatMap((other) => check(other, place)),
    ...checkBranches(schema.anyOf, Infinity, place),
    ...checkBranches(schema.oneOf, 1, place),
  ]
}

function resolve(reference: unknown, root: unknown): unknown {
  if (typeof reference !== 'string' || !/^#($|\/)/.test(reference)) return true
  try {
    return valueAt(root, decodeURIComponent(reference.slice(1)))
  } catch {
    return true
  }
}

/** If no branch fits, gives the findings of the one that the value was most likely meant for. */
function checkBranches(branches: unknown, mostThatMayFit: number, place: Place): Finding[] {
  const { path } = place
  const results = listOf(branches).map((branch) => check(branch, place))
  const fitting = results.filter((findings) => findings.length === 0).length
  if (fitting > mostThatMayFit) return [{ path, message: 'must match only one of the choices' }]
  if (fitting > 0 || results.length === 0) return []
  const depthOf = (finding: Finding) => finding.path.length - path.length
  const candidates = results.filter((findings) => !findings.some((f) => f.mismatch && depthOf(f) === 0))
  if (candidates.length === 0) {
    const wanted = results.flat().flatMap((f) => (f.mismatch && depthOf(f) === 0 ? [f.message] : []))
    return [{ path, message: [...new Set(wanted)].join().replaceAll(',must be', ' or'), mismatch: true }]
  }
  // A mismatch in a direct member is most often the tag of a union.
  const distance = (findings: Finding[]) =>
    findings.reduce((sum, f) => sum + (f.mismatch && depthOf(f) === 1 ? 100 : 1), 0)
  return candidates.sort((a, b) => distance(a) - distance(b))[0]!
}
