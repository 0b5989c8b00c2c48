import { randomName } from './browser-tabs.ts'
import type { Link } from './position.ts'

/**
 * What a tab has told the leading tab, kept until it is confirmed. Each message names the term that it is
 * for, so it is heard once and in order, even while the lead is changing hands.
 */
export class UnconfirmedMessages {
  readonly #link: Link
  readonly #name = randomName()
  readonly #unconfirmed = new Map<string, unknown>()
  #count = 0
  #term: string | undefined

  constructor(link: Link) {
    this.#link = link
  }

  tell(message: unknown): void {
    const id = `${this.#name}.${++this.#count}`
    this.#unconfirmed.set(id, message)
    if (this.#term) this.#link.post({ type: 'tell', term: this.#term, id, message })
  }

  confirm(id: string): void {
    this.#unconfirmed.delete(id)
  }

  /** Another tab leads, in this term. */
  redirect(term: string): void {
    if (term === this.#term) return
    this.#term = term
    for (const [id, message] of this.#unconfirmed) this.#link.post({ type: 'tell', term, id, message })
  }

  /** This tab leads. */
  runOwn(): void {
    const messages = [...this.#unconfirmed.values()]
    this.#unconfirmed.clear()
    for (const message of messages) this.#link.host.hear(message)
  }
}
