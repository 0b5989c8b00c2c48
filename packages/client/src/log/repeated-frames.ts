import { jsonEqual } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'

export const isNumberedId = (id: string): boolean => /^\d{1,15}$/.test(id)

/** A server may put a new time on a frame that it sends again. */
export const isSameFrame = (one: unknown, other: unknown): boolean =>
  jsonEqual({ ...(one as object), timestamp: 0 }, { ...(other as object), timestamp: 0 })

/**
 * Tells which frames a reconnection delivers again. An SSE id is a place to resume from and need not be unique
 * (the AG-UI Go SDK gives one id to every frame of a millisecond), so on one connection every frame counts.
 */
export class RepeatedFrames {
  /** Where the next connection resumes. */
  lastId: string | undefined
  /** Whether each id so far was a number of its own, so that an id alone says which frames have come. */
  idsCount = true
  /** The frames that their ids may not tell apart: those of the last number, or of this run where ids are text. */
  #recent: [id: string, frame: unknown][] = []
  /** The ids that are not numbers, from before `#recent`. A number is earlier if it is smaller. */
  readonly #earlierIds = new Set<string>()
  /** Set from a reconnection until its first new frame: how many of `#recent` it has passed. */
  #passed: number | undefined

  constructor(lastId?: string) {
    this.lastId = lastId
  }

  /** The frames that follow come on a new connection. */
  reconnected(): void {
    if (this.lastId !== undefined) this.#passed = 0
  }

  /** Whether an id is a number below the last one. In a saved stream, that marks a reconnection. */
  goesBack(id: string): boolean {
    return isNumberedId(id) && +id < +this.lastId!
  }

  /** Returns false for a frame that an earlier connection delivered. */
  admit(frame: unknown, id: string): boolean {
    // A server may number each run afresh. If it only repeats the run, the log will tell.
    const startsRun = (frame as AgUiEvent | null)?.type === 'RUN_STARTED'
    if (this.#passed !== undefined && !startsRun && this.#isRepeat(frame, id)) return false
    this.#passed = undefined
    const isNewNumber = id !== this.lastId && isNumberedId(id)
    this.idsCount &&= isNewNumber
    if (isNewNumber) this.#recent = []
    else if (startsRun) for (const [earlier] of this.#recent.splice(0)) this.#earlierIds.add(earlier)
    this.#recent.push([id, frame])
    this.lastId = id
    return true
  }

  #isRepeat(frame: unknown, id: string): boolean {
    const recent = this.#recent
    for (let index = this.#passed!; index < recent.length; index++) {
      if (recent[index]![0] !== id || !isSameFrame(recent[index]![1], frame)) continue
      this.#passed = index + 1
      return true
    }
    // An id that was restored from storage has no frames to compare.
    return id === this.lastId ? !recent.length : this.goesBack(id) || this.#earlierIds.has(id)
  }
}
