// Passwords stay out of stored drafts, and off the screen.
import type { Interrupt } from '../../index.ts'
import { isGroup, membersOf } from './draft.ts'
import { mapMembers } from './saved-draft.ts'
import { shapeOf, type Shape } from './shape.ts'

/** As JSON, this finds a property's name as well as `"format":"password"`. */
const SECRET = /pass_?(word|code|phrase)|secret|"writeOnly":true/i

export const mentionsSecret = (schema: unknown): boolean => SECRET.test(JSON.stringify(schema ?? null))

/** A draft less its passwords. Text typed as JSON could hold one anywhere, so it goes whole. */
export function withoutSecrets(shape: Shape, draft: unknown): unknown {
  if (shape.kind === 'list' && Array.isArray(draft))
    return draft.map((item) => withoutSecrets(shape.item, item))
  if (shape.kind === 'object' && isGroup(draft)) {
    const members = [shape.members, ...(shape.variants ?? [])].flat()
    return mapMembers(draft, (member, name) =>
      SECRET.test(name)
        ? undefined
        : members.reduce(
            (kept, [listed, inner]) => (listed === name ? withoutSecrets(inner, kept) : kept),
            member,
          ),
    )
  }
  return shape.kind === 'json' || shape.schema.format === 'password' || shape.schema.writeOnly
    ? undefined
    : draft
}

function masked(shape: Shape | undefined, value: unknown): unknown {
  if (shape?.kind === 'list' && Array.isArray(value)) return value.map((item) => masked(shape.item, item))
  if (shape?.kind !== 'object' || !isGroup(value))
    return shape?.schema.format === 'password' ? '••••••••' : value
  const members = new Map(membersOf(shape, value))
  return mapMembers(value, (member, name) => masked(members.get(name), member))
}

/** The value that an interrupt was answered with, as a card may show it. */
export const shownPayload = ({ responseSchema, answer }: Interrupt): unknown =>
  masked(shapeOf(responseSchema), answer?.payload)
