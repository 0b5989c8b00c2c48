// Passwords stay out of stored drafts, and off the screen.
import type { Interrupt } from '../../index.ts'
import { jsonEqual } from '../../json/values.ts'
import { isGroup, membersOf } from './draft.ts'
import { mapMembers, toSaved } from './saved-draft.ts'
import { shapeOf, type Shape } from './shape.ts'

const SECRET_NAME = /pass_?(word|code|phrase)|secret(?!ar)/i
/** In JSON, a name is followed by a colon, and the text of a description is not. */
const SECRET = new RegExp(`(${SECRET_NAME.source})[^"]*":|"format":"password"|"writeOnly":true`, 'i')

/** Whether a schema asks for a password, or a value has a member that is named like one. */
export const mentionsSecret = (json: unknown): boolean => SECRET.test(JSON.stringify(json ?? null))

const contains = (whole: unknown, part: unknown): boolean =>
  jsonEqual(toSaved(whole), toSaved(part)) ||
  ((Array.isArray(whole) || isGroup(whole)) && Object.values(whole).some((inner) => contains(inner, part)))

/**
 * A draft less its passwords. Text typed as JSON could hold one anywhere, so it goes whole.
 * What the agent `proposed` stays: the thread's log has it already, and an edit that lacked it would remove it.
 */
export function withoutSecrets(root: Shape, rootDraft: unknown, proposed: unknown): unknown {
  function strip(shape: Shape | undefined, draft: unknown, inSecret: boolean): unknown {
    const isSecret = inSecret || shape?.schema.format === 'password' || Boolean(shape?.schema.writeOnly)
    if (shape?.kind === 'list' && Array.isArray(draft))
      return draft.map((item) => strip(shape.item, item, isSecret))
    if (shape?.kind === 'object' && isGroup(draft)) {
      const members = [shape.members, ...(shape.variants ?? [])].flat()
      return mapMembers(draft, (member, name) => {
        const hides = isSecret || SECRET_NAME.test(name)
        return members.reduce(
          (kept, [listed, inner]) => (listed === name ? strip(inner, kept, hides) : kept),
          members.some(([listed]) => listed === name) ? member : strip(undefined, member, hides),
        )
      })
    }
    return (isSecret || shape?.kind === 'json') && !contains(proposed, draft) ? undefined : draft
  }
  return strip(root, rootDraft, false)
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
