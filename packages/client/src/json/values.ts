export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Sets an own property, so that a key such as `__proto__` is only data. */
export function setOwn(target: Record<string, unknown>, key: string, value: unknown): void {
  if (key === '__proto__') {
    Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true })
  } else target[key] = value
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => jsonEqual(item, b[i]))
  }
  if (!isObject(a) || !isObject(b)) return false
  let unmatched = 0
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !jsonEqual(a[key], b[key])) return false
    unmatched++
  }
  return unmatched === Object.keys(b).length
}

export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (depth === 0) return true
  if (Array.isArray(value)) {
    for (const item of value) if (nestsDeeperThan(item, depth - 1)) return true
    return false
  }
  for (const key in value)
    if (nestsDeeperThan((value as Record<string, unknown>)[key], depth - 1)) return true
  return false
}

/** The value that `text` spells, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A copy without the fields that are `undefined`, so that it survives JSON unchanged. */
export function defined<T extends object>(fields: T): T {
  const copy = {} as T
  for (const key in fields) if (fields[key] !== undefined) copy[key] = fields[key]
  return copy
}
