import type { Interrupt } from '@holdpoint/client'
import { isObject, shownArguments, writeJson } from '@holdpoint/client/internal'

const SHOWN_MEMBERS = 3
const VALUE_LENGTH = 48

function membersOf(interrupt: Interrupt): Map<string, string> {
  const members = isObject(interrupt.input) ? Object.entries(shownArguments(interrupt) ?? {}) : []
  return new Map(members.map(([name, value]) => [name, typeof value === 'string' ? value : writeJson(value)]))
}

const shorten = (text: string): string =>
  text.length > VALUE_LENGTH ? `${text.slice(0, VALUE_LENGTH).replace(/\p{Cs}$/u, '')}…` : text

/**
 * For each interrupt of one pause, a line of its arguments as they would run, such as `order: A-1, amount: 40`.
 * The arguments in which the calls differ come first, since only a few fit.
 */
export function argumentSummaries(pause: Interrupt[]): string[] {
  const calls = pause.map(membersOf)
  return calls.map((members) => {
    const isShared = ([name, value]: [string, string]) => Number(calls.every((other) => other.get(name) === value))
    const shown = [...members].toSorted((a, b) => isShared(a) - isShared(b)).slice(0, SHOWN_MEMBERS)
    const line = shown.map(([name, value]) => `${name}: ${shorten(value)}`).join(', ')
    return members.size > SHOWN_MEMBERS ? `${line}, …` : line
  })
}
