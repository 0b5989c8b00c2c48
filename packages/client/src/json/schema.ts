// JSON Schema, drafts 7 to 2020-12. The smallest library that needs no `eval` would take a quarter of the
// bundle. This check is a convenience, and refuses only what the agent surely would: a keyword that is
// unknown or malformed is ignored, and so is one that cannot be decided here.
import { childOf } from './pointer.ts'
import { complaintsAbout, typeComplaint, type Schema } from './schema-keywords.ts'
import { matches } from './schema-pattern.ts'
import { resolveRef } from './schema-ref.ts'
import { isObject } from './values.ts'

/** One way in which a value fails its schema. `path` leads from the value's root to the field. */
export interface SchemaIssue {
  path: (string | number)[]
  message: string
}

interface Finding extends SchemaIssue {
  /** The value is another thing altogether, which suggests that it was meant for another branch. */
  mismatch?: boolean
}

/** What one call of `validate` shares. */
interface Run {
  root: unknown
  steps: number
  matchSteps: number
  /** By referenced schema, then by value. Without it, a recursive union takes exponential time. */
  known: Map<unknown, Map<unknown, Finding[]>>
}

export const MAX_ISSUES = 20
const MAX_MESSAGE_LENGTH = 300

/** Neither a pass nor a failure, so that `not`, `if` and `oneOf` conclude nothing from it. */
const UNDECIDED: Finding = { path: [], message: '' }

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : [])
const finding = (message: string): Finding => ({ path: [], message })
const failures = (findings: Finding[]) => findings.filter(({ message }) => message).slice(0, MAX_ISSUES)
const fails = (findings: Finding[]) => failures(findings).length > 0

/** The first ways in which `value` fails `schema`, worded to stand after the field's name. */
export function validate(schema: unknown, value: unknown, root: unknown = schema): SchemaIssue[] {
  try {
    const findings = check(schema, value, { root, steps: 2e5, matchSteps: 1e8, known: new Map() })
    return failures(findings).map(({ path, message }) => ({
      path,
      message: message.slice(0, MAX_MESSAGE_LENGTH),
    }))
  } catch {
    // Out of steps or out of stack, which says nothing against the value.
    return []
  }
}

/** The paths of the findings start at `value`. */
function check(schema: unknown, value: unknown, run: Run): Finding[] {
  if (schema === false) return [finding('is not allowed')]
  if (!isObject(schema)) return []
  if (run.steps-- < 0) throw new RangeError()
  const mismatch = typeComplaint(schema, value)
  if (mismatch) return [{ ...finding(mismatch), mismatch: true }]
  const { pattern } = schema
  const matched = typeof pattern !== 'string' || typeof value !== 'string' || matches(pattern, value, run)
  const findings = [
    ...complaintsAbout(schema, value).map(finding),
    ...(matched ? [] : [matched === false ? finding(`must match ${pattern as string}`) : UNDECIDED]),
    ...(Array.isArray(value) ? checkItems(schema, value, run) : []),
    ...(isObject(value) ? checkMembers(schema, value, run) : []),
    ...checkCombinations(schema, value, run),
  ]
  return fails(findings) ? failures(findings) : findings.slice(0, 1)
}

const checkChild = (schema: unknown, key: string | number, value: unknown, run: Run) =>
  check(schema, value, run).map((found) => ({ ...found, path: [key, ...found.path] }))

function checkItems(schema: Schema, items: unknown[], run: Run): Finding[] {
  const [leading, rest] = Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [listOf(schema.prefixItems), schema.items]
  const findings = items.flatMap((item, i) => checkChild(leading[i] ?? rest, i, item, run))
  if (schema.contains === undefined) return findings
  const possible = items.map((item) => check(schema.contains, item, run)).filter((found) => !fails(found))
  if (possible.flat().length > 0) return [...findings, UNDECIDED]
  const bounds = { minItems: schema.minContains ?? 1, maxItems: schema.maxContains }
  return [
    ...findings,
    ...complaintsAbout(bounds, possible).map((text) => finding(`${text} of the required kind`)),
  ]
}

function checkMembers(schema: Schema, object: Record<string, unknown>, run: Run): Finding[] {
  const has = (key: string) => childOf(object, key) !== undefined
  // Each is either a list of keys that must be there too, or a schema.
  const dependents = [schema.dependencies, schema.dependentRequired, schema.dependentSchemas]
    .flatMap(entriesOf)
    .flatMap(([key, dependent]) => (has(key) ? [dependent] : []))
  const missing = [schema.required, ...dependents]
    .flatMap(listOf)
    .filter((key): key is string => typeof key === 'string' && !has(key))
    .map((key) => ({ path: [key], message: 'is required' }))
  const invalid = Object.keys(object)
    .filter(has)
    .flatMap((key) => [
      ...checkMember(schema, key, object[key], run),
      ...check(schema.propertyNames, key, run)
        .slice(0, 1)
        .map(({ message }) => ({ path: [key], message: message && 'is not allowed' })),
    ])
  return [...missing, ...invalid, ...dependents.flatMap((dependent) => check(dependent, object, run))]
}

function checkMember(schema: Schema, key: string, value: unknown, run: Run): Finding[] {
  const named = childOf(schema.properties, key)
  const schemas: unknown[] = named === undefined ? [] : [named]
  for (const [pattern, member] of entriesOf(schema.patternProperties)) {
    const matched = matches(pattern, key, run)
    if (matched === undefined) return [UNDECIDED]
    if (matched) schemas.push(member)
  }
  if (schemas.length === 0) schemas.push(schema.additionalProperties)
  return schemas.flatMap((member) => checkChild(member, key, value, run))
}

function checkCombinations(schema: Schema, value: unknown, run: Run): Finding[] {
  function choose(condition: unknown, ifItPasses: unknown, ifItFails: unknown): Finding[] {
    if (!isObject(condition) && typeof condition !== 'boolean') return []
    const findings = check(condition, value, run)
    if (findings.length === 0) return check(ifItPasses, value, run)
    return fails(findings) ? check(ifItFails, value, run) : findings
  }
  return [
    ...(schema.$ref ? checkReferenced(resolveRef(schema.$ref, run.root), value, run) : []),
    ...listOf(schema.allOf).flatMap((part) => check(part, value, run)),
    ...choose(schema.if, schema.then, schema.else),
    ...choose(schema.not, false, true),
    ...checkBranches(schema.anyOf, Infinity, value, run),
    ...checkBranches(schema.oneOf, 1, value, run),
  ]
}

function checkReferenced(schema: unknown, value: unknown, run: Run): Finding[] {
  if (schema === undefined) return [UNDECIDED]
  const byValue = run.known.get(schema) ?? new Map<unknown, Finding[]>()
  run.known.set(schema, byValue)
  if (!byValue.has(value)) {
    // What a cycle of references finds when it comes back here.
    byValue.set(value, [UNDECIDED])
    byValue.set(value, check(schema, value, run))
  }
  return byValue.get(value)!
}

/** If no branch fits, gives the findings of the one that the value was most likely meant for. */
function checkBranches(branches: unknown, mostThatMayFit: number, value: unknown, run: Run): Finding[] {
  const results = listOf(branches).map((branch) => check(branch, value, run))
  const fitting = results.filter((findings) => findings.length === 0).length
  if (fitting > mostThatMayFit) return [finding('must match only one of the choices')]
  const possible = results.filter((findings) => !fails(findings))
  if (possible.length > 0 || results.length === 0) return possible.flat()
  const isMismatchAt = (depth: number) => (found: Finding) => found.mismatch && found.path.length === depth
  const candidates = results.filter((findings) => !findings.some(isMismatchAt(0)))
  if (candidates.length === 0) {
    const wanted = new Set(
      results
        .flat()
        .filter(isMismatchAt(0))
        .map(({ message }) => message),
    )
    return [
      {
        ...finding([...wanted].join().replaceAll(',must be', ' or').slice(0, MAX_MESSAGE_LENGTH)),
        mismatch: true,
      },
    ]
  }
  // A mismatch in a direct member is most often the tag of a union.
  const distance = (findings: Finding[]) => findings.length + 100 * findings.filter(isMismatchAt(1)).length
  return candidates.sort((a, b) => distance(a) - distance(b))[0]!
}
