import type { SchemaIssue } from '../../index.ts'
import { childOf } from '../../json/pointer.ts'
import { isGroup, membersOf, objectOf, Typed, type Path } from './draft.ts'
import { readText } from './read-text.ts'
import type { Shape } from './shape.ts'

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
  const members = isGroup(draft) ? Object.values(draft) : []
  return draft === undefined || (members.length > 0 && members.every(wasCleared))
}

/** The value that a draft spells, with `Digits` for its numbers, and the inputs whose text spells none. */
export function readDraft(
  root: Shape,
  rootDraft: unknown,
  proposed: unknown,
): { exact: unknown; issues: SchemaIssue[]; losesText: boolean } {
  const issues: SchemaIssue[] = []
  let losesText = false

  function read(shape: Shape, draft: unknown, path: Path): unknown {
    if (draft instanceof Typed) {
      const { value, problem } = readText(shape, draft.text, path.reduce(childOf, proposed))
      if (problem) {
        issues.push({ path, message: problem })
        losesText = true
      }
      return value === undefined ? blankOf(shape) : value
    }
    if (shape.kind === 'list' && Array.isArray(draft)) {
      return draft.map((item: unknown, index) => read(shape.item, item, [...path, index]) ?? null)
    }
    if (shape.kind === 'object' && (isGroup(draft) || (draft === undefined && shape.required))) {
      if (!shape.required && wasCleared(draft)) return undefined
      // Members that the schema does not list are kept: an edit replaces the whole value.
      const members = new Map(Object.entries(draft ?? {}))
      const shown = new Map(membersOf(shape, draft))
      for (const [name] of shape.variants?.flat() ?? []) if (!shown.has(name)) members.delete(name)
      for (const [name, member] of shown) members.set(name, read(member, members.get(name), [...path, name]))
      if (shape.variants && members.get(shape.members[0]![0]) === undefined) {
        if (shape.nullable) return null
        issues.push({ path: [...path, shape.members[0]![0]], message: 'is required' })
      }
      return objectOf([...members]) ?? {}
    }
    return draft === undefined ? blankOf(shape) : draft
  }

  return { exact: read(root, rootDraft, []), issues, losesText }
}
