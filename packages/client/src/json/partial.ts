// The libraries that we tried either parse all the text again for each piece, or change their result in place.
import { parseJson, setOwn } from './values.ts'

type Container = unknown[] | Record<string, unknown>

/** An array or object that has not closed yet. It holds finished children only. */
interface Frame {
  container: Container
  /** In an object, the key that waits for its value. */
  key?: string
}

function attach(container: Container, key: string | undefined, value: unknown): void {
  if (Array.isArray(container)) container.push(value)
  else if (key !== undefined) setOwn(container, key, value)
}

/**
 * Reads JSON as it streams, for display. It is no validator: it does not mind where commas and colons stand,
 * and at anything else that it cannot read, it stops and keeps what it has.
 */
export class PartialJson {
  readonly #maxDepth: number
  /** The first frame is a list that receives the root value. */
  readonly #frames: Frame[] = [{ container: [] }]
  /** The string that is open, as far as it is decoded. */
  #string: string | undefined
  /** The start of an escape or of a surrogate pair, whose end is still to come. */
  #heldBack = ''
  /** The start of a number or literal. It stays hidden until it ends: 12 may yet become 1200. */
  #word = ''
  #stopped = false

  constructor(maxDepth: number) {
    this.#maxDepth = maxDepth
  }

  push(text: string): void {
    const source = this.#heldBack + text
    this.#heldBack = ''
    for (let at = 0; at < source.length && !this.#stopped; at++) {
      if (this.#string === undefined) this.#readCharacter(source[at]!)
      else at = this.#readString(source, at)
    }
  }

  /** The value so far. It never changes, and it shares its finished parts with every later one. */
  value(): unknown {
    const [root] = this.#frames.reduceRight<unknown>((open, { container, key }) => {
      const copy = Array.isArray(container) ? container.slice() : { ...container }
      if (open !== undefined) attach(copy, key, open)
      return copy
    }, this.#string) as unknown[]
    return root
  }

  #readCharacter(character: string): void {
    if (!'"{}[],: \n\r\t'.includes(character)) {
      this.#word += character
      return
    }
    if (this.#word) this.#finish(parseJson(this.#word))
    this.#word = ''
    if (this.#stopped) return
    const frames = this.#frames
    if (character === '"') this.#string = ''
    else if (character === '{' || character === '[') {
      if (frames.length > this.#maxDepth) this.#stopped = true
      else frames.push({ container: character === '[' ? [] : {} })
    } else if (character === '}' || character === ']') {
      this.#finish(frames.length > 1 ? frames.pop()!.container : undefined)
    }
  }

  /** Reads up to the closing quote or the end of the source, and returns that position. */
  #readString(source: string, from: number): number {
    let end = from
    let hasEscapes = false
    while (end < source.length && source[end] !== '"') {
      const size = source[end] !== '\\' ? 1 : source[end + 1] === 'u' ? 6 : 2
      if (end + size > source.length) break
      hasEscapes ||= size > 1
      end += size
    }
    const spelled = source.slice(from, end)
    const piece = hasEscapes ? parseJson(`"${spelled}"`) : spelled
    if (typeof piece !== 'string') this.#stopped = true
    else if (source[end] === '"') {
      this.#finish(this.#string + piece)
      this.#string = undefined
      return end
    } else {
      const endsInHalfPair = (piece.charCodeAt(piece.length - 1) & 0xfc00) === 0xd800
      const shown = piece.length - Number(endsInHalfPair)
      this.#string += piece.slice(0, shown)
      this.#heldBack = piece.slice(shown) + source.slice(end)
    }
    return source.length
  }

  /** Takes a finished key or value; `undefined` stands for one that could not be read. */
  #finish(value: unknown): void {
    const frame = this.#frames.at(-1)!
    const isKey = frame.key === undefined && !Array.isArray(frame.container)
    if (value === undefined || (isKey && typeof value !== 'string')) this.#stopped = true
    else if (isKey) frame.key = value as string
    else {
      attach(frame.container, frame.key, value)
      frame.key = undefined
      this.#stopped = this.#frames.length === 1
    }
  }
}
