/** The keys that an RFC 6901 pointer spells. */
export function pointerKeys(pointer: string): string[] {
  const keys: string[] = []
  // In V8, `split` would nearly double the cost of a patch.
  for (let start = 1, end = 0; start <= pointer.length; start = end + 1) {
    end = pointer.indexOf('/', start)
    if (end < 0) end = pointer.length
    keys.push(pointer.slice(start, end))
  }
  return pointer.includes('~') ? keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) : keys
}

export const isPointer = (text: unknown): text is string =>
  typeof text === 'string' && !/^[^/]|~(?![01])/.test(text)

/** The member or element at `key`, or `undefined`. Inherited properties and an array's `length` are not data. */
export function childOf(parent: unknown, key: string): unknown {
  if (typeof parent !== 'object' || parent === null || !Object.hasOwn(parent, key)) return undefined
  return Array.isArray(parent) && key === 'length' ? undefined : (parent as Record<string, unknown>)[key]
}

export const valueAt = (document: unknown, pointer: string): unknown =>
  pointerKeys(pointer).reduce(childOf, document)
