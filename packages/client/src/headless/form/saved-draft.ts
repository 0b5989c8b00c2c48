// A draft as plain data, which storage can keep. This is a stored format.
import { Digits } from '../../json/digits.ts'
import { isObject } from '../../json/values.ts'
import { Typed } from './draft.ts'

export const mapMembers = (object: object, change: (member: unknown, name: string) => unknown): object =>
  Object.fromEntries(Object.entries(object).map(([name, member]) => [name, change(member, name)]))

/** An object is wrapped too, so that no argument of an agent's can pass for typed text. */
export function toSaved(draft: unknown): unknown {
  if (draft instanceof Typed) return { typed: draft.text }
  if (draft instanceof Digits) return { digits: draft.text }
  if (Array.isArray(draft)) return draft.map(toSaved)
  return isObject(draft) ? { members: mapMembers(draft, toSaved) } : draft
}

export function fromSaved(saved: unknown): unknown {
  if (Array.isArray(saved)) return saved.map(fromSaved)
  if (!isObject(saved)) return saved
  if (typeof saved.typed === 'string') return new Typed(saved.typed)
  if (typeof saved.digits === 'string') return new Digits(saved.digits)
  return isObject(saved.members) ? mapMembers(saved.members, fromSaved) : undefined
}
