// Checks a value against a schema, bounded in time and in what it reports.
import { createContext, Script } from 'node:vm'
import type { Diagnostic, SchemaIssue } from '@holdpoint/client'
import { isObject, messageOf, validate } from '@holdpoint/client/internal'
import type { ErrorObject } from 'ajv'
import { type CompiledSchema, compileSchema } from './compile.ts'

export type ReportDiagnostic = (diagnostic: Diagnostic) => void

interface Checker {
  first: CompiledSchema | undefined
  /** Compiled when a value first fails. */
  all?: CompiledSchema
}

const maxIssues = 20
const maxIssueBytes = 400
const maxCachedSchemas = 200
const checkMs = 1000
const listMs = 100
/** A longer value gets only its first fault, because Ajv builds every fault before any can be dropped. */
const maxListedLength = 2 ** 16

const checkers = new Map<string, Checker>()
const tooComplex = [{ path: [], message: 'is too complex to check' }]

/** The ways in which `value` fails `schema`: at most 20, of at most 400 bytes each. */
export function schemaIssues(schema: unknown, value: unknown, report?: ReportDiagnostic): SchemaIssue[] {
  const checker = checkerFor(schema, report)
  const { first } = checker
  if (!first)
    return (withTimeLimit(checkMs, () => validate(schema, value)) ?? tooComplex)
      .slice(0, maxIssues)
      .map(shortened)
  let errors = withTimeLimit(checkMs, () => first.errorsOf(value))
  if (!errors) return tooComplex
  if (errors.length > 0 && JSON.stringify(value).length <= maxListedLength) {
    const all = (checker.all ??= compileSchema(schema, true))
    errors = withTimeLimit(listMs, () => all.errorsOf(value)) ?? errors
  }
  return errors.slice(0, maxIssues).map((error) => shortened(issueOf(error, value)))
}

function checkerFor(schema: unknown, report?: ReportDiagnostic): Checker {
  const text = JSON.stringify(schema)
  let checker = checkers.get(text)
  if (checker) checkers.delete(text)
  else checker = { first: tryCompiling(schema, report) }
  // Only a schema that is checked in full is kept, so that each answer to any other is reported.
  if (checker.first?.skippedPatterns.length === 0) checkers.set(text, checker)
  if (checkers.size > maxCachedSchemas) checkers.delete(checkers.keys().next().value!)
  return checker
}

function tryCompiling(schema: unknown, report?: ReportDiagnostic): CompiledSchema | undefined {
  const unchecked = (message: string) => report?.({ code: 'unchecked-schema', message })
  try {
    const compiled = compileSchema(schema, false)
    for (const pattern of compiled.skippedPatterns)
      unchecked(`The server cannot run the pattern ${pattern} in linear time. The agent must check it.`)
    return compiled
  } catch (error) {
    unchecked(
      `The server can check only part of a responseSchema (${messageOf(error)}). The agent must check the rest.`,
    )
    return undefined
  }
}

const timed = { script: new Script('work()'), context: createContext({ work: undefined }) }

/**
 * Gives nothing if `work` ran out of time or stack. A few references can describe an exponential amount of work,
 * and a script's time-out is the only way to stop a function that does not return.
 */
function withTimeLimit<Result>(ms: number, work: () => Result): Result | undefined {
  timed.context.work = work
  try {
    return timed.script.runInContext(timed.context, { timeout: ms }) as Result
  } catch {
    return undefined
  } finally {
    timed.context.work = undefined
  }
}

function issueOf(
  { instancePath, params, message = 'is not valid' }: ErrorObject,
  root: unknown,
): SchemaIssue {
  let value = root
  const path = instancePath
    .split('/')
    .slice(1)
    .map((escaped) => {
      const name = escaped.replaceAll('~1', '/').replaceAll('~0', '~')
      const step = Array.isArray(value) ? Number(name) : name
      value = Array.isArray(value) || isObject(value) ? Reflect.get(value, step) : undefined
      return step
    })
  const extra = params.additionalProperty ?? params.unevaluatedProperty
  if (extra !== undefined) return { path: [...path, extra], message: 'is not allowed' }
  if (params.missingProperty !== undefined)
    return { path: [...path, params.missingProperty], message: 'is required' }
  return { path, message }
}

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value))

/** Keys come from the caller and messages from the schema, so either can be of any length. */
function shortened({ path, message }: SchemaIssue): SchemaIssue {
  const issue = { path: path.slice(), message }
  while (bytesOf(issue.message) > maxIssueBytes / 2)
    issue.message = `${issue.message.slice(0, Math.min(issue.message.length / 2, 150))}…`
  const tooLong = issue.path.findIndex((step) => String(step).length > maxIssueBytes)
  if (tooLong >= 0) issue.path.length = tooLong
  while (bytesOf(issue) > maxIssueBytes) issue.path.pop()
  return issue
}
