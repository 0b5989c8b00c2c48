import type { JsonSchema, SchemaIssue } from '../../index.ts'
import { writeJson } from '../../json/digits.ts'
import { chosenIn, defaultsOf, isGroup, memberOf, membersOf, Typed, type Path } from './draft.ts'
import type { Shape } from './shape.ts'

/** One field of a form: what to show, and how to change it. */
export type Field = {
  /** From the root of the value to this field. */
  path: (string | number)[]
  /** The schema's title, else the property's name in words. Empty for a root or an item with no title. */
  label: string
  description?: string
  required: boolean
  /** Worded to follow the label: "must be at most 5". Set once the person has tried to submit. */
  error?: string
  schema: JsonSchema
} & (
  | {
      /** `date-time` is local time, as `<input type="datetime-local">` has it. `json` takes any schema. */
      kind: 'text' | 'number' | 'date' | 'date-time' | 'json'
      text: string
      setText: (text: string) => void
    }
  | { kind: 'boolean'; checked: boolean; setChecked: (checked: boolean) => void }
  | {
      kind: 'enum'
      options: string[]
      /** An index into `options`, or -1. */
      selected: number
      select: (index: number) => void
    }
  | { kind: 'list'; items: Field[]; add: () => void; remove: (index: number) => void }
  | { kind: 'object'; fields: Field[] }
)

export interface FieldHost {
  issues: SchemaIssue[]
  update: (path: Path, change: (old: unknown) => unknown) => void
}

function inWords(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])(?![A-Z])/g, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`)
    .replace(/[_-]+/g, ' ')
    .trim()
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : name
}

function localTime(iso: string): string {
  const time = new Date(iso)
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
  return (shifted.toJSON() ?? '').slice(0, 16)
}

function textOf(kind: Shape['kind'], draft: unknown): string {
  if (draft instanceof Typed) return draft.text
  if (kind === 'json') return draft === undefined ? '' : writeJson(draft, 2)
  if (typeof draft === 'string') return kind === 'date-time' ? localTime(draft) : draft
  return draft === null || draft === undefined ? '' : writeJson(draft)
}

/** Whether an issue below `shape` has a field of its own to be shown at. */
function hasFieldFor(shape: Shape, draft: unknown, step: Path[number] | undefined): boolean {
  if (shape.kind === 'list') return typeof step === 'number'
  return shape.kind === 'object' && membersOf(shape, draft).some(([name]) => name === step)
}

function errorAt(shape: Shape, draft: unknown, path: Path, issues: SchemaIssue[]): string | undefined {
  const issue = issues.find(
    (candidate) =>
      path.every((step, index) => candidate.path[index] === step) &&
      !hasFieldFor(shape, draft, candidate.path[path.length]),
  )
  const below = issue?.path.slice(path.length).join('.')
  return below ? `at ${below} ${issue?.message}` : issue?.message
}

/** Choosing another variant of a union keeps what was typed for it, and fills in the rest with its defaults. */
function tagHost(union: Extract<Shape, { kind: 'object' }>, path: Path, host: FieldHost): FieldHost {
  function withDefaults(draft: unknown): unknown {
    const members = membersOf(union, draft).map(([name, member]) => [
      name,
      memberOf(draft, name) ?? defaultsOf(member),
    ])
    return { ...(isGroup(draft) && draft), ...Object.fromEntries(members) }
  }
  return {
    issues: host.issues,
    update(tagPath, change) {
      host.update(tagPath, change)
      host.update(path, withDefaults)
    },
  }
}

export function fieldOf(shape: Shape, draft: unknown, path: Path, host: FieldHost): Field {
  const { schema, required } = shape
  const name = path.at(-1)
  const base = {
    path,
    schema,
    required,
    label: typeof schema.title === 'string' ? schema.title : typeof name === 'string' ? inWords(name) : '',
    description: typeof schema.description === 'string' ? schema.description : undefined,
    error: errorAt(shape, draft, path, host.issues),
  }
  const set = (value: unknown): void => host.update(path, () => value)
  const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

  switch (shape.kind) {
    case 'boolean':
      return { ...base, kind: 'boolean', checked: draft === true, setChecked: set }
    case 'enum':
      return {
        ...base,
        kind: 'enum',
        options: shape.choices.map(({ label }) => label),
        selected: chosenIn(shape, draft),
        select: (index) => set(shape.choices[index]?.value),
      }
    case 'list':
      return {
        ...base,
        kind: 'list',
        items: listOf(draft).map((item, index) => fieldOf(shape.item, item, [...path, index], host)),
        add: () => host.update(path, (old) => [...listOf(old), defaultsOf(shape.item)]),
        remove: (index) => host.update(path, (old) => listOf(old).filter((_, other) => other !== index)),
      }
    case 'object':
      return {
        ...base,
        kind: 'object',
        fields: membersOf(shape, draft).map(([key, member], index) =>
          fieldOf(
            member,
            memberOf(draft, key),
            [...path, key],
            shape.variants && index === 0 ? tagHost(shape, path, host) : host,
          ),
        ),
      }
    default:
      return {
        ...base,
        kind: shape.kind,
        text: textOf(shape.kind, draft),
        setText: (text) => set(new Typed(text)),
      }
  }
}
