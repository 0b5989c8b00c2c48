// RFC 6902. The libraries that we tried accept missing paths, or copy the document for every patch.
import { childOf, isPointer, pointerKeys, valueAt, type Key } from './pointer.ts'
import { jsonEqual, setOwn } from './values.ts'

export type PatchOperation =
  | { op: 'add' | 'replace' | 'test'; path: string; value: unknown }
  | { op: 'remove'; path: string }
  | { op: 'move' | 'copy'; path: string; from: string }

type Container = Record<string, unknown>

/** A patch under way. Every draft is reachable by one path only, and that path leads through drafts. */
interface Edit {
  root: unknown
  drafts: Set<object>
  undo: (() => unknown)[]
}

/**
 * Applies all of a patch, or throws and leaves the document as it was.
 *
 * Only containers in `drafts` are changed in place. Any other is copied first, and the copy joins `drafts`,
 * so a series of patches pays for each container once. Clear `drafts` before anyone else sees the result.
 */
export function applyPatch(document: unknown, patch: PatchOperation[], drafts: Set<object>): unknown {
  const edit: Edit = { root: document, drafts, undo: [] }
  for (const operation of patch) {
    if (perform(edit, operation)) continue
    for (const step of edit.undo.reverse()) step()
    throw new Error(
      `Operation ${patch.indexOf(operation)} (${operation.op} "${operation.path}") does not apply.`,
    )
  }
  return edit.root
}

function perform(edit: Edit, operation: PatchOperation): boolean {
  const { op, path } = operation
  if (!isPointer(path)) return false
  if (op === 'remove') return write(edit, op, path)
  if (op === 'add' || op === 'replace' || op === 'test') {
    const { value } = operation
    if (value === undefined) return false
    return op === 'test' ? jsonEqual(valueAt(edit.root, path), value) : write(edit, op, path, value)
  }
  const { from } = operation as { from?: unknown }
  if (!isPointer(from)) return false
  const value = valueAt(edit.root, from)
  if (value === undefined) return false
  if (op === 'copy') {
    share(edit, value)
    return write(edit, 'add', path, value)
  }
  if (op !== 'move' || path.startsWith(`${from}/`)) return false
  return from === path || (write(edit, 'remove', from) && write(edit, 'add', path, value))
}

/** A value that is about to have two parents may no longer change in place. */
function share(edit: Edit, value: unknown): void {
  if (!edit.drafts.delete(value as object)) return
  edit.undo.push(() => edit.drafts.add(value as object))
  for (const child of Object.values(value as object)) share(edit, child)
}

function draftOf({ drafts }: Edit, value: unknown): Container | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  if (drafts.has(value)) return value as Container
  const copy = Array.isArray(value) ? value.slice() : { ...value }
  drafts.add(copy)
  return copy as Container
}

function write(edit: Edit, op: 'add' | 'replace' | 'remove', path: string, value?: unknown): boolean {
  const keys = pointerKeys(path)
  const last = keys.pop()
  if (last === undefined) {
    edit.root = value
    return op !== 'remove'
  }
  let parent = draftOf(edit, edit.root)
  edit.root = parent
  for (const key of keys) {
    const child = childOf(parent, key)
    const draft = draftOf(edit, child)
    // An equal copy takes its place, so there is nothing to undo.
    if (draft && draft !== child) setMember(parent!, key, draft)
    parent = draft
  }
  const before = childOf(parent, last)
  if (!parent || (op !== 'add' && before === undefined)) return false
  if (op !== 'replace' && Array.isArray(parent)) return splice(edit, parent, last, value)
  setMember(parent, last, value)
  edit.undo.push(() => setMember(parent, last, before))
  return true
}

/** Sets a member, or deletes it if `value` is `undefined`. */
function setMember(parent: Container, key: Key, value: unknown): void {
  if (value === undefined) delete parent[key]
  else if (typeof key === 'number') parent[key] = value
  else setOwn(parent, key, value)
}

/** Inserts an element, or removes one if `value` is `undefined`. */
function splice(edit: Edit, list: unknown[], key: Key, value: unknown): boolean {
  const index = key === '-' ? list.length : key
  if (typeof index !== 'number' || index > list.length) return false
  const removed = value === undefined ? list.splice(index, 1) : list.splice(index, 0, value)
  edit.undo.push(() => list.splice(index, 1 - removed.length, ...removed))
  return true
}
