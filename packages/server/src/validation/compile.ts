// Turns an agent's JSON Schema into an Ajv function whose patterns run in linear time.
import { isObject, validate } from '@holdpoint/client/internal'
import { Ajv, type ErrorObject, type Options } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { RE2JS } from 're2js'
import { canonicalJson } from '../canonical-json.ts'

export interface CompiledSchema {
  /** Empty for a value that fits. */
  errorsOf: (value: unknown) => ErrorObject[]
  /** The patterns that RE2 cannot run, such as those with a lookahead. They refuse nothing. */
  skippedPatterns: string[]
}

/** Formats are optional in JSON Schema. The server asks what the card's form asks, and no more. */
const formats = Object.fromEntries(
  ['email', 'uri', 'uuid', 'date', 'time', 'date-time'].map((format) => [
    format,
    (text: string) => validate({ format }, text).length === 0,
  ]),
)

/** With no `$schema`, a list under `items` makes the newest draft fail to compile, and draft 7 is tried. */
function draftsFor({ $schema }: Record<string, unknown>) {
  if (typeof $schema !== 'string') return [Ajv2020, Ajv]
  if ($schema.includes('2019-09')) return [Ajv2019]
  return /draft-0\d/.test($schema) ? [Ajv, Ajv2020] : [Ajv2020, Ajv]
}

/** Throws for a schema that is malformed, or that refers to another document. */
export function compileSchema(schema: unknown, allErrors: boolean): CompiledSchema {
  const skipped = new Set<string>()
  let skippedPatternsMatch = true
  const regExp = (pattern: string) => {
    const test = linearMatcher(pattern)
    if (!test) skipped.add(pattern)
    // Ajv shares patterns by their `toString`.
    return { test: test ?? (() => skippedPatternsMatch), toString: () => pattern }
  }
  const check = compileWithDraft(schema, {
    allErrors,
    formats,
    strict: false,
    logger: false,
    validateSchema: false,
    ownProperties: true,
    code: { regExp: Object.assign(regExp, { code: 're2js' }) },
  })
  const fits = (value: unknown, assumeMatch: boolean) => {
    skippedPatternsMatch = assumeMatch
    return check(value)
  }
  return {
    // Under `not` or `patternProperties` it is a match that refuses, so a skipped pattern is tried both ways.
    errorsOf: (value) => ((skipped.size > 0 && fits(value, false)) || fits(value, true) ? [] : check.errors!),
    skippedPatterns: [...skipped],
  }
}

function compileWithDraft(schema: unknown, options: Options) {
  // `$async` is Ajv's own keyword, and would make every check return a promise.
  const root = isObject(schema) ? { ...schema, $async: undefined } : { allOf: [schema] }
  let failure: unknown
  for (const Draft of draftsFor(root)) {
    try {
      return withOwnKeywords(new Draft(options)).compile(root)
    } catch (error) {
      failure ??= error
    }
  }
  throw failure
}

function withOwnKeywords(ajv: Ajv): Ajv {
  // Ajv throws on `id`, which Zod writes for a named schema.
  for (const keyword of ['id', 'multipleOf', 'uniqueItems']) ajv.removeKeyword(keyword)
  return ajv
    .addKeyword({
      keyword: 'multipleOf',
      type: 'number',
      schemaType: 'number',
      errors: false,
      error: { message: ({ schema }) => `must be a multiple of ${schema}` },
      // In floating point, 19.99 / 0.01 is not whole.
      validate: (step: number, value: number) =>
        Math.abs(value / step - Math.round(value / step)) <= Math.abs(value / step) * 1e-15,
    })
    .addKeyword({
      keyword: 'uniqueItems',
      type: 'array',
      schemaType: 'boolean',
      errors: false,
      error: { message: 'must not repeat an item' },
      // Ajv's own compares every pair of items.
      validate: (unique: boolean, items: unknown[]) =>
        !unique || new Set(items.map(canonicalJson)).size === items.length,
    })
}

function linearMatcher(pattern: string): ((text: string) => boolean) | undefined {
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(withUnicodeSpaces(pattern)))
    return (text) => compiled.test(text)
  } catch {
    return undefined
  }
}

/** In JSON Schema `\s` takes in every space of Unicode, and in RE2 only those of ASCII. */
function withUnicodeSpaces(pattern: string): string {
  const spaces = String.raw`\s\v\p{Z}\x{feff}`
  return pattern.replace(/\[(?:\\.|[^\]\\])*\]|\\./gs, (token) => {
    if (token.startsWith('[')) return token.replace(/\\./gs, (escape) => (escape === '\\s' ? spaces : escape))
    return token === '\\s' ? `[${spaces}]` : token === '\\S' ? `[^${spaces}]` : token
  })
}
