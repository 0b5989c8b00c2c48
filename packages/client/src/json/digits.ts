// JavaScript reads 1790000000000000123 as 1790000000000000000, and writes 12.50 as 12.5. A person must see
// the agent's own digits, and an edit must send them back. `JSON.rawJSON` would do, but Node 20 lacks it.
import { childOf, type Key } from './pointer.ts'
import { isObject, jsonEqual, parseJson } from './values.ts'

/** A number as it was written. `writeJson` keeps its digits, and `JSON.stringify` gives the nearest value. */
export class Digits {
  readonly text: string
  constructor(text: string) {
    this.text = text
  }
  toJSON(): number {
    return Number(this.text)
  }
}

/** A JSON string, or a JSON number in group 1. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.e+-]*)/gi

const significant = (digits: string): string =>
  /[1-9](\d*[1-9])?/.exec(digits.replace(/e.*|\./gi, ''))?.[0] ?? ''

/** Whether reading these digits as a JavaScript number changes their value. */
export const isRounded = (digits: string): boolean =>
  significant(digits) !== significant(String(Number(digits)))

/** From this size on, a number whose digits are not known may have been rounded when it was read. */
export const isUnsafe = (value: number): boolean => Math.abs(value) >= 2 ** 53

/** The path of the first number in `value` that passes `test`. */
export function findNumber(value: unknown, test: (value: number) => boolean): Key[] | undefined {
  if (typeof value === 'number') return test(value) ? [] : undefined
  if (typeof value !== 'object') return undefined
  for (const key in value) {
    const path = findNumber(value[key as keyof object], test)
    if (path) return [Array.isArray(value) ? Number(key) : key, ...path]
  }
  return undefined
}

const isPlain = (digits: string): boolean => String(Number(digits)) === digits && !isUnsafe(Number(digits))

/** Whether a JSON text holds a number that its parsed value cannot stand in for. */
export const needsDigits = (text: string): boolean =>
  (text.match(TOKEN) ?? []).some((token) => token[0] !== '"' && !isPlain(token))

/** A card, or anything else that holds the agent's arguments. */
export interface Proposed {
  input?: unknown
  inputText?: string
  proposedInput?: unknown
  proposedInputText?: string
}

/**
 * `value`, which is the proposed arguments or an edit of them, with `Digits` for each number that was kept.
 * `onRounded` hears of each number whose plain value is not exact, and whether its digits are known.
 */
export function withDigits(
  value: unknown,
  card: Proposed,
  onRounded?: (path: Key[], known: boolean) => void,
): unknown {
  // An edit is made of JavaScript numbers, so digits come from the proposal, however many edits lie between.
  const input = card.proposedInput ?? card.input
  const inputText = card.proposedInputText ?? card.inputText
  const spellings = new Map<number, Set<string>>()
  const longNumbers = new Set<unknown>()
  // The proposal again, with each number as the string of its digits.
  const quoted = (inputText ?? JSON.stringify(input ?? null)).replace(TOKEN, (token, digits?: string) => {
    if (!digits) return token
    spellings.set(Number(digits), (spellings.get(Number(digits)) ?? new Set<string>()).add(digits))
    if (isUnsafe(Number(digits)) || isRounded(digits)) longNumbers.add(Number(digits))
    return `"${digits}"`
  })

  function restore(
    now: unknown,
    before: unknown,
    spelled: unknown,
    path: Key[],
    mayHaveMoved: boolean,
  ): unknown {
    const child = (member: unknown, key: Key) =>
      restore(member, childOf(before, key), childOf(spelled, key), [...path, key], mayHaveMoved)
    if (isObject(now))
      return Object.fromEntries(Object.entries(now).map(([key, one]) => [key, child(one, key)]))
    if (Array.isArray(now)) {
      mayHaveMoved ||= !jsonEqual(now, before)
      return now.map(child)
    }
    // Compared as JSON, in which -0 is 0 and 1e999 is null.
    const kept = typeof before === 'number' && JSON.stringify(now) === JSON.stringify(before)
    const [first, second] = spellings.get(now as number) ?? []
    const isLong = longNumbers.has(now)
    // Two long numbers can round to one value. Only their place tells them apart, and in a list that can change.
    const doubtful = isLong && (!inputText || (second && (mayHaveMoved || !kept)))
    const digits = kept ? (spelled as string) : isLong && first
    if (doubtful || (digits && isRounded(digits))) onRounded?.(path, !doubtful)
    return doubtful || !digits || isPlain(digits) ? now : new Digits(digits)
  }
  return restore(value, input, parseJson(quoted), [], false)
}

/** `JSON.stringify`, but each `Digits` is written as it is, and each key of `exact` as its value. */
export function writeJson(value: unknown, indent?: number, exact?: Map<unknown, unknown>): string {
  const mark = `digits${Math.random()}`
  function marked(this: Record<string, unknown>, key: string, member: unknown): unknown {
    return this[key] instanceof Digits ? mark + this[key].text : (exact?.get(member) ?? member)
  }
  return JSON.stringify(value, marked, indent)?.replace(new RegExp(`"${mark}(.*?)"`, 'g'), '$1')
}
