import type { Interrupt } from '@holdpoint/client'
import { isObject, shownArguments, writeJson } from '@holdpoint/client/internal'

const SHOWN_MEMBERS = 3
const MEMBER_LENGTH = 64

function membersOf(interrupt: Interrupt): string[] {
  const members = isObject(interrupt.input) ? Object.entries(shownArguments(interrupt) ?? {}) : []
  return members.map(([name, value]) => `${name}: ${typeof value === 'string' ? value : writeJson(value)}`)
}

const shorten = (text: string): string =>
  text.length > MEMBER_LENGTH ? `${text.slice(0, MEMBER_LENGTH).replace(/\p{Cs}$/u, '')}…` : text

/**
 * For each interrupt of one pause, a line of its arguments as they would run, such as `order: A-1, amount: 40`.
 * The arguments that the fewest calls share come first, since only a few fit.
 */
export function argumentSummaries(pause: Interrupt[]): string[] {
  const calls = pause.map(membersOf)
  const uses = new Map<string, number>()
  for (const member of calls.flat()) uses.set(member, (uses.get(member) ?? 0) + 1)
  return calls.map((members) => {
    const shown = members.toSorted((a, b) => uses.get(a)! - uses.get(b)!).slice(0, SHOWN_MEMBERS)
    return [...shown.map(shorten), ...(members.length > SHOWN_MEMBERS ? ['…'] : [])].join(', ')
  })
}
