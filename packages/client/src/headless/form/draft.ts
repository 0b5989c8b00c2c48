// A draft is a JSON value in which anything a person typed is kept as they typed it.
import type { SchemaIssue } from '../../index.ts'
import { Digits } from '../../json/digits.ts'
import { isObject, jsonEqual } from '../../json/values.ts'
import type { Members, Shape } from './shape.ts'

export type Path = SchemaIssue['path']

/** The text of an input. It is read only when the value is needed, so "1." and "{" can stand meanwhile. */
export class Typed {
  readonly text: string
  constructor(text: string) {
    this.text = text
  }
}

/** Whether a draft, or a value with `Digits`, is a JSON object. */
export const isGroup = (draft: unknown): draft is Record<string, unknown> =>
  isObject(draft) && !(draft instanceof Typed || draft instanceof Digits)

export const memberOf = (draft: unknown, name: string): unknown =>
  isGroup(draft) && Object.hasOwn(draft, name) ? draft[name] : undefined

/** The index of the choice that a draft holds, or -1. */
export const chosenIn = (shape: Shape, draft: unknown): number =>
  shape.kind === 'enum'
    ? shape.choices.findIndex(({ value }) =>
        jsonEqual(value, draft instanceof Digits ? draft.toJSON() : draft),
      )
    : -1

/** The members that an object shows now. Those of a union depend on the choice of its tag. */
export function membersOf(
  { members, variants }: Extract<Shape, { kind: 'object' }>,
  draft: unknown,
): Members {
  if (!variants) return members
  const [name, tag] = members[0]!
  return [...members, ...(variants[chosenIn(tag, memberOf(draft, name))] ?? [])]
}

/** The schema's defaults, as a first draft. */
export function defaultsOf(shape: Shape): unknown {
  if (shape.schema.default !== undefined && shape.schema.default !== null) return shape.schema.default
  if (shape.kind === 'enum' && shape.required && shape.choices.length === 1) return shape.choices[0]?.value
  if (shape.kind !== 'object') return undefined
  return objectOf(shape.members.map(([name, member]) => [name, defaultsOf(member)] as const))
}

/** An object of the members that have a value, or nothing if none has. */
export function objectOf(members: (readonly [string, unknown])[]): Record<string, unknown> | undefined {
  const present = members.filter(([, value]) => value !== undefined)
  return present.length > 0 ? Object.fromEntries(present) : undefined
}

/** A copy of `draft` in which `change` has been applied at `path`. */
export function updateAt(draft: unknown, [step, ...rest]: Path, change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(draft)
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(draft) ? draft : []
    return items.map((item, index) => (index === step ? updateAt(item, rest, change) : item))
  }
  return { ...(isGroup(draft) ? draft : {}), [step]: updateAt(memberOf(draft, step), rest, change) }
}
