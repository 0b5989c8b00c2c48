/** An array index is a number, since V8 takes a slow path to find an element by a string. */
export type Key = string | number

/** The index that `pointer` spells from `start` to `end`, or NaN. A leading zero makes it a name. */
function indexIn(pointer: string, start: number, end: number): number {
  if (end === start || end - start > 9 || (pointer[start] === '0' && end - start > 1)) return NaN
  let index = 0
  for (let at = start; at < end; at++) {
    const digit = pointer.charCodeAt(at) - 48
    if (digit < 0 || digit > 9) return NaN
    index = index * 10 + digit
  }
  return index
}

/** The keys that an RFC 6901 pointer spells. */
export function pointerKeys(pointer: string): Key[] {
  const keys: Key[] = []
  const escaped = pointer.includes('~')
  // In V8, `split` would nearly double the cost of a patch.
  for (let start = 1, end = 0; start <= pointer.length; start = end + 1) {
    end = pointer.indexOf('/', start)
    if (end < 0) end = pointer.length
    const index = indexIn(pointer, start, end)
    if (index >= 0) keys.push(index)
    else if (escaped) keys.push(pointer.slice(start, end).replaceAll('~1', '/').replaceAll('~0', '~'))
    else keys.push(pointer.slice(start, end))
  }
  return keys
}

export const isPointer = (text: unknown): text is string =>
  typeof text === 'string' &&
  (text === '' || text[0] === '/') &&
  !(text.includes('~') && /~(?![01])/.test(text))

/** The member or element at `key`, or `undefined`. Inherited properties and an array's `length` are not data. */
export function childOf(parent: unknown, key: Key): unknown {
  if (Array.isArray(parent)) return typeof key === 'number' ? parent[key] : undefined
  if (typeof parent !== 'object' || parent === null || !Object.hasOwn(parent, key)) return undefined
  return (parent as Record<Key, unknown>)[key]
}

export const valueAt = (document: unknown, pointer: string): unknown =>
  pointerKeys(pointer).reduce(childOf, document)
