import { isDelta, joins, type DeltaEvent } from './deltas.ts'
import type { AgUiEvent } from './events.ts'

/** Collects events, and makes one of each row of deltas that belong together. It changes no event. */
export class DeltaJoiner<Item = AgUiEvent> {
  #items: Item[] = []
  /** The first delta of the row at the end of `#items`, and the text of those that followed it. */
  #row: DeltaEvent | undefined
  #texts: string[] = []

  get size(): number {
    return this.#items.length
  }

  /** An item that is not `joinable` stays as it is. Pass false for one that has not been checked. */
  push(item: Item, joinable: boolean = isDelta(item as AgUiEvent)): void {
    const delta = joinable ? (item as DeltaEvent) : undefined
    if (delta && this.#row && joins(this.#row, delta)) return void this.#texts.push(delta.delta)
    this.#endRow()
    this.#row = delta
    this.#items.push(item)
  }

  drain(): Item[] {
    this.#endRow()
    const items = this.#items
    this.#items = []
    return items
  }

  #endRow(): void {
    const row = this.#row
    this.#row = undefined
    if (!this.#texts.length) return
    this.#texts.unshift(row!.delta)
    this.#items[this.#items.length - 1] = { ...row, delta: this.#texts.join('') } as Item
    this.#texts = []
  }
}
