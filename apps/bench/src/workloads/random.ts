const ASCII_WORDS =
  'the of and to in is that for with client stream event approval thread message state'.split(' ')
const WORDS = [...ASCII_WORDS, 'café', 'naïve', '日本語', '🙂', '"quoted"', 'result', 'value']

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index))

/** Seeded text and numbers, from the Mulberry32 generator. */
export class Random {
  #state: number

  constructor(seed: number) {
    this.#state = seed
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0
    let bits = this.#state
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit)
  }

  /** What a model streams: a word and a space each, not all of them ASCII. */
  tokens(count: number): string[] {
    return times(count, () => `${WORDS[this.below(WORDS.length)]} `)
  }

  phrase(words: number): string {
    return times(words, () => ASCII_WORDS[this.below(ASCII_WORDS.length)]).join(' ')
  }
}
