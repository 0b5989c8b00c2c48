import type { DeltaEvent } from './deltas.ts'

/** Whether `next` only adds text to `first`. `isSecond` is true until one has, so that `first` is checked once. */
export type Continues<Item> = (first: Item, next: Item, isSecond: boolean) => boolean

/** Collects events, and makes one of each row of deltas that belong together. It changes no event. */
export class DeltaJoiner<Item> {
  readonly #continues: Continues<Item>
  #items: Item[] = []
  /** The text of the deltas that followed the last of `#items`. */
  #texts: string[] = []

  constructor(continues: Continues<Item>) {
    this.#continues = continues
  }

  get size(): number {
    return this.#items.length
  }

  push(item: Item): void {
    const last = this.#items[this.#items.length - 1]
    if (last && this.#continues(last, item, !this.#texts.length)) this.#texts.push((item as DeltaEvent).delta)
    else {
      this.#endRow()
      this.#items.push(item)
    }
  }

  drain(): Item[] {
    this.#endRow()
    const items = this.#items
    this.#items = []
    return items
  }

  #endRow(): void {
    if (!this.#texts.length) return
    const first = this.#items.pop() as DeltaEvent
    this.#texts.unshift(first.delta)
    this.#items.push({ ...first, delta: this.#texts.join('') } as Item)
    this.#texts = []
  }
}
