import { isPlainDelta } from '../protocol/decoder.ts'
import { sameTarget, type DeltaEvent } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'

/**
 * Events between a transport and the fold. Each SSE id gets in once, and a row of deltas becomes one,
 * which is why a token costs little more than parsing it.
 */
export class Backlog {
  lastId: string | undefined
  #events: unknown[] = []
  #row: DeltaEvent | undefined
  #pieces: string[] = []
  /** Ids that are not numbers. Those that are only ever grow, so the last one stands for them all. */
  readonly #seen = new Set<string>()
  readonly #joins: boolean

  constructor(joins: boolean) {
    this.#joins = joins
  }

  get size(): number {
    return this.#events.length
  }

  push(raw: unknown, id?: string): void {
    if (id && !this.#admit(id, raw)) return
    const bare = this.#joins && isPlainDelta(raw)
    if (bare && this.#row && sameTarget(this.#row, raw)) {
      this.#pieces.push(raw.delta)
      return
    }
    this.#endRow()
    if (bare) this.#row = raw
    this.#events.push(raw)
  }

  drain(): unknown[] {
    this.#endRow()
    const events = this.#events
    this.#events = []
    return events
  }

  #endRow(): void {
    const row = this.#row
    this.#row = undefined
    if (!this.#pieces.length) return
    this.#pieces.unshift(row!.delta)
    this.#events[this.#events.length - 1] = { ...row, delta: this.#pieces.join('') }
    this.#pieces = []
  }

  #admit(id: string, raw: unknown): boolean {
    if (id === this.lastId) return false
    if (/^\d{1,15}$/.test(id)) {
      // A server may number each run afresh. If it only repeats the run, the log will tell.
      if (+id < +this.lastId! && (raw as AgUiEvent | undefined)?.type !== 'RUN_STARTED') return false
    } else if (this.#seen.has(id)) return false
    else this.#seen.add(id)
    this.lastId = id
    return true
  }
}
