// Writes objects that point at each other as pieces of JSON, and reads them back. A fold's records form cycles, and
// chains as long as their thread, so neither `JSON.stringify` nor `v8.serialize` can. Pieces keep each step short.
//
// Objects are numbered in the order in which they are met, beginning with the roots, and are filled in that order.

/** The keys of a plain object. */
type Shape = string[]

/**
 * A string, a boolean or `null` is itself. A number from 0 up names an object, -1 is `undefined`, and one below that
 * is a whole number. Any other number is its text in a list, since JSON has no `-0` and no `Infinity`.
 */
type Slot = string | boolean | null | number | [string]

interface Piece {
  /** The shapes that this piece is the first to use. */
  shapes: Shape[]
  /** For each object that this piece is the first to name: the number of its shape, or its kind of collection. */
  kinds: number[]
  /** The contents of the next objects. Those of a collection begin with their count. */
  slots: Slot[]
}

type Fields = Record<string, unknown>

const [arrayKind, mapKind, setKind] = [-1, -2, -3]
const undefinedSlot = -1
const firstWholeSlot = -2
const pieceLength = 2 ** 17
/** About what a slot takes besides its text. */
const slotLength = 5

const isCollection = (object: object) =>
  Array.isArray(object) || object instanceof Map || object instanceof Set

/** A root may be an instance of a class. Its functions are wiring, which the reader's own root has too. */
const shapeOfRoot = (root: object): Shape =>
  isCollection(root) ? [] : Object.keys(root).filter((key) => typeof (root as Fields)[key] !== 'function')

/** Nothing that `roots` lead to may change until the last piece has been taken. */
export function* writeGraph(roots: object[]): Generator<string, void> {
  const objects = [...roots]
  const numbers = new Map(roots.map((root, number) => [root, number]))
  const shapeNumbers = new Map<string, number>()
  let piece: Piece = { shapes: [], kinds: [], slots: [] }
  let length = 0

  function kindOf(object: object): number {
    if (Array.isArray(object)) return arrayKind
    if (object instanceof Map) return mapKind
    if (object instanceof Set) return setKind
    if (Object.getPrototypeOf(object) !== Object.prototype)
      throw new TypeError(`${object.constructor?.name} is not plain data, and cannot be stored.`)
    const shape = Object.keys(object)
    const name = JSON.stringify(shape)
    if (!shapeNumbers.has(name)) {
      shapeNumbers.set(name, shapeNumbers.size)
      piece.shapes.push(shape)
      length += name.length
    }
    return shapeNumbers.get(name)!
  }

  function slotOf(value: unknown): Slot {
    if (typeof value === 'string') length += value.length
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
    if (value === undefined) return undefinedSlot
    if (typeof value === 'number') {
      if (Object.is(value, -0)) return ['-0']
      return value >>> 0 === value ? firstWholeSlot - value : [String(value)]
    }
    let number = numbers.get(value)
    if (number === undefined) {
      piece.kinds.push(kindOf(value))
      numbers.set(value, (number = objects.push(value) - 1))
    }
    return number
  }

  function write(value: unknown): void {
    length += slotLength
    piece.slots.push(slotOf(value))
  }

  for (let number = 0; number < objects.length; number++) {
    const object = objects[number]!
    if (object instanceof Map) {
      piece.slots.push(object.size)
      for (const [key, value] of object) {
        write(key)
        write(value)
      }
    } else if (Array.isArray(object) || object instanceof Set) {
      piece.slots.push(Array.isArray(object) ? object.length : object.size)
      for (const item of object) write(item)
    } else if (number < roots.length) {
      // A root may have gained fields that the reader's lacks.
      const shape = shapeOfRoot(object)
      piece.slots.push(shape.length)
      for (const key of shape) {
        write(key)
        write((object as Fields)[key])
      }
    } else for (const value of Object.values(object)) write(value)
    if (length < pieceLength && number < objects.length - 1) continue
    yield JSON.stringify(piece)
    piece = { shapes: [], kinds: [], slots: [] }
    length = 0
  }
}

/** Tells roots that a graph can be read into from those of another structure. Call it before they are used. */
export const outlineOf = (roots: object[]): string =>
  JSON.stringify(roots.map((root) => [root instanceof Map, root instanceof Set, shapeOfRoot(root)]))

/** Fills `roots`, whose collections must be empty, from the pieces that `writeGraph` gave, in their order. */
export class GraphReader {
  readonly #objects: object[]
  /** The shape of each object that is plain and no root. */
  readonly #shapeOf: (Shape | undefined)[]
  readonly #shapes: { shape: Shape; blank: Fields }[] = []
  #filled = 0

  constructor(roots: object[]) {
    this.#objects = [...roots]
    this.#shapeOf = roots.map(() => undefined)
  }

  add(json: string): void {
    const { shapes, kinds, slots } = JSON.parse(json) as Piece
    // A copy of a blank has all its keys at once, which is quick, and makes one such as `__proto__` only data.
    for (const shape of shapes)
      this.#shapes.push({
        shape,
        blank: JSON.parse(JSON.stringify(Object.fromEntries(shape.map((key) => [key, null])))),
      })
    for (const kind of kinds) {
      const plain = kind < 0 ? undefined : this.#shapes[kind]!
      this.#objects.push(
        plain ? { ...plain.blank } : kind === arrayKind ? [] : kind === mapKind ? new Map() : new Set(),
      )
      this.#shapeOf.push(plain?.shape)
    }
    for (let at = 0; at < slots.length; this.#filled++) at = this.#fill(slots, at)
  }

  /** Fills the next object from the slots at `at`, and returns where the one after it begins. */
  #fill(slots: Slot[], at: number): number {
    const object = this.#objects[this.#filled]!
    const shape = this.#shapeOf[this.#filled]
    if (shape) {
      for (const key of shape) (object as Fields)[key] = this.#valueOf(slots[at++]!)
      return at
    }
    const count = slots[at++] as number
    if (Array.isArray(object)) object.length = count
    for (let index = 0; index < count; index++) {
      const value = this.#valueOf(slots[at++]!)
      if (Array.isArray(object)) object[index] = value
      else if (object instanceof Set) object.add(value)
      else if (object instanceof Map) object.set(value, this.#valueOf(slots[at++]!))
      else (object as Fields)[value as string] = this.#valueOf(slots[at++]!)
    }
    return at
  }

  #valueOf(slot: Slot): unknown {
    if (typeof slot !== 'number') return Array.isArray(slot) ? Number(slot[0]) : slot
    return slot >= 0 ? this.#objects[slot] : slot === undefinedSlot ? undefined : firstWholeSlot - slot
  }
}
