// A draft is a JSON value in which anything a person typed is kept as they typed it.
import type { SchemaIssue } from '../../index.ts'
import { isObject } from '../../json/values.ts'
import type { Shape } from './shape.ts'

export type Path = SchemaIssue['path']

/** The text of an input. It is read only when the value is needed, so "1." and "{" can stand meanwhile. */
export class Typed {
  readonly text: string
  constructor(text: string) {
    this.text = text
  }
}

export const memberOf = (draft: unknown, name: string): unknown =>
  isObject(draft) && Object.hasOwn(draft, name) ? draft[name] : undefined

/** The schema's defaults, as a first draft. */
export function defaultsOf(shape: Shape): unknown {
  if (shape.schema.default !== undefined && shape.schema.default !== null) return shape.schema.default
  if (shape.kind === 'enum' && shape.required && shape.choices.length === 1) return shape.choices[0]?.value
  if (shape.kind !== 'object') return undefined
  const members = shape.members.map(([name, member]) => [name, defaultsOf(member)] as const)
  return objectOf(members)
}

/** An object of the members that have a value, or nothing if none has. */
function objectOf(members: (readonly [string, unknown])[]): Record<string, unknown> | undefined {
  const present = members.filter(([, value]) => value !== undefined)
  return present.length > 0 ? Object.fromEntries(present) : undefined
}

/** What a required field stands for when it is left alone. */
function blankOf(shape: Shape): unknown {
  if (!shape.required) return undefined
  if (shape.kind === 'boolean') return false
  if (shape.kind === 'list') return []
  return shape.nullable ? null : undefined
}

/** Whether all that a group ever held has been taken out again. */
function wasCleared(draft: unknown): boolean {
  if (draft instanceof Typed) return draft.text === ''
  const members = isObject(draft) ? Object.values(draft) : []
  return draft === undefined || (members.length > 0 && members.every(wasCleared))
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

function parse(kind: Shape['kind'], text: string): { value?: unknown; problem?: string } {
  if (kind === 'text' || kind === 'date') return { value: text || undefined }
  if (text.trim() === '') return {}
  if (kind === 'date-time') return { value: new Date(text).toJSON() ?? text }
  if (kind === 'number') {
    const value = Number(text)
    return DECIMAL.test(text.trim()) && Number.isFinite(value) ? { value } : { problem: 'must be a number' }
  }
  try {
    return { value: JSON.parse(text) }
  } catch {
    return { problem: 'must be valid JSON' }
  }
}

/** The value that a draft spells, and the inputs whose text spells none. */
export function readDraft(root: Shape, rootDraft: unknown): { value: unknown; issues: SchemaIssue[] } {
  const issues: SchemaIssue[] = []

  function read(shape: Shape, draft: unknown, path: Path): unknown {
    if (draft instanceof Typed) {
      const { value, problem } = parse(shape.kind, draft.text)
      if (problem) issues.push({ path, message: problem })
      return value === undefined ? blankOf(shape) : value
    }
    if (shape.kind === 'list' && Array.isArray(draft)) {
      return draft.map((item: unknown, index) => read(shape.item, item, [...path, index]) ?? null)
    }
    if (shape.kind === 'object' && (isObject(draft) || (draft === undefined && shape.required))) {
      if (!shape.required && wasCleared(draft)) return undefined
      // Members that the schema does not list are kept: an edit replaces the whole value.
      const members = new Map(Object.entries(draft ?? {}))
      for (const [name, member] of shape.members) {
        members.set(name, read(member, members.get(name), [...path, name]))
      }
      return objectOf([...members]) ?? {}
    }
    return draft === undefined ? blankOf(shape) : draft
  }

  return { value: read(root, rootDraft, []), issues }
}

/** A copy of `draft` in which `change` has been applied at `path`. */
export function updateAt(draft: unknown, [step, ...rest]: Path, change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(draft)
  if (typeof step === 'number') {
    const items: unknown[] = Array.isArray(draft) ? draft : []
    return items.map((item, index) => (index === step ? updateAt(item, rest, change) : item))
  }
  return { ...(isObject(draft) ? draft : {}), [step]: updateAt(memberOf(draft, step), rest, change) }
}
