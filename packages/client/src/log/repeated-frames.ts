import { jsonEqual } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'

const isNumber = (id: string): boolean => /^\d{1,15}$/.test(id)

/**
 * Tells which frames a reconnection delivers again. An SSE id is a place to resume from and need not be unique
 * (the AG-UI Go SDK gives one id to every frame of a millisecond), so on one connection every frame counts.
 */
export class RepeatedFrames {
  /** Where the next connection resumes. */
  lastId: string | undefined
  /** The frames that came under `lastId`. Empty if the id was restored from storage. */
  #lastFrames: unknown[] = []
  /** The earlier ids that are not numbers. A number is earlier if it is smaller. */
  readonly #earlierIds = new Set<string>()
  /** Set from a reconnection until its first new frame: how many of `#lastFrames` it has passed. */
  #passed: number | undefined

  constructor(lastId?: string) {
    this.lastId = lastId
  }

  /** The frames that follow come on a new connection. */
  reconnected(): void {
    if (this.lastId !== undefined) this.#passed = 0
  }

  /** Whether an id lies before the last one. In a saved stream, that marks a reconnection. */
  goesBack(id: string): boolean {
    return id !== this.lastId && (isNumber(id) ? +id < +this.lastId! : this.#earlierIds.has(id))
  }

  /** Returns false for a frame that an earlier connection delivered. */
  admit(frame: unknown, id: string): boolean {
    if (this.#passed !== undefined && this.#isRepeat(frame, id)) return false
    this.#passed = undefined
    if (id === this.lastId) this.#lastFrames.push(frame)
    else {
      if (!isNumber(id)) this.#earlierIds.add(id)
      this.lastId = id
      this.#lastFrames = [frame]
    }
    return true
  }

  #isRepeat(frame: unknown, id: string): boolean {
    // A server may number each run afresh. If it only repeats the run, the log will tell.
    if (id !== this.lastId) return this.goesBack(id) && (frame as AgUiEvent | null)?.type !== 'RUN_STARTED'
    const frames = this.#lastFrames
    this.#passed = frames.findIndex((known, index) => index >= this.#passed! && jsonEqual(known, frame)) + 1
    return this.#passed > 0 || !frames.length
  }
}
