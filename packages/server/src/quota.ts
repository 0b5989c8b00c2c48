import { Refusal } from './errors.ts'

/** Counts what each user has under way on this server, such as runs, and refuses one more than the limit. */
export class Quota {
  readonly #counts = new Map<string, number>()
  readonly #limit: number
  readonly #message: string

  constructor(limit: number, message: string) {
    this.#limit = limit
    this.#message = message
  }

  /** Throws a `Refusal` at the limit. Returns the function that gives the place back; a second call does nothing. */
  take(userId: string): () => void {
    const count = this.#counts.get(userId) ?? 0
    if (count >= this.#limit) throw new Refusal('too-many', this.#message, { undelivered: true })
    this.#counts.set(userId, count + 1)
    let taken = true
    return () => {
      if (!taken) return
      taken = false
      const left = this.#counts.get(userId)! - 1
      if (left > 0) this.#counts.set(userId, left)
      else this.#counts.delete(userId)
    }
  }
}
