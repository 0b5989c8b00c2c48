// What a person has begun on a card. It is kept with the thread's drafts, and so is a stored format.
import type { Interrupt } from '../index.ts'
import type { Drafts } from './drafts.ts'
import { memberOf } from './form/draft.ts'
import type { FormState } from './form/form.ts'
import { mentionsSecret } from './form/secrets.ts'

/** Which controls a card shows. `respond` is the schema's own form, for a yes or no that needs more. */
export type CardMode =
  | { name: 'choose' | 'rechoose' | 'reject' | 'edit' }
  /** `reason` is that of a no whose schema has no room for it. */
  | { name: 'respond'; initialValue: unknown; reason?: string }

interface Parts {
  /** A mode holds only while the card has the status in which it was chosen. */
  mode: CardMode & { status: Interrupt['status'] }
  reason: string
  edit: FormState
  respond: FormState
}

const PARTS = ['mode', 'reason', 'edit', 'respond'] as const
const CHOOSING: CardMode = { name: 'choose' }

/** The drafts of one thread's cards, by each card's key. */
export class CardDrafts {
  readonly #drafts: Drafts
  readonly #threadId: string

  constructor(drafts: Drafts, threadId: string) {
    this.#drafts = drafts
    this.#threadId = threadId
  }

  readonly subscribe = (listener: () => void): (() => void) =>
    this.#drafts.subscribe(this.#threadId, listener)

  get<Part extends keyof Parts>(key: string, part: Part): Parts[Part] | undefined {
    return this.#drafts.get(this.#threadId, `card-${part}:${key}`) as Parts[Part] | undefined
  }

  /** `stored` is what storage gets in place of `value`. */
  set<Part extends keyof Parts>(
    key: string,
    part: Part,
    value?: Parts[Part],
    stored: Parts[Part] | undefined = value,
  ): void {
    if (value !== this.get(key, part))
      this.#drafts.set(this.#threadId, `card-${part}:${key}`, value, { stored })
  }

  modeOf({ key, status }: Interrupt): CardMode {
    const mode = this.get(key, 'mode')
    return mode?.status === status ? mode : CHOOSING
  }

  isBeingChanged(card: Interrupt): boolean {
    return card.status === 'failed' && this.modeOf(card) !== CHOOSING
  }

  setMode({ key, status, responseSchema }: Interrupt, mode: CardMode): void {
    if (mode.name !== 'respond')
      return this.set(key, 'mode', mode.name === 'choose' ? undefined : { ...mode, status })
    // A form that was begun for a yes must not come back for a no.
    this.set(key, 'respond')
    // An edit that may hold a password goes back to its own form after a reload, as that is stored without it.
    const editedArgs = memberOf(mode.initialValue, 'editedArgs')
    const isSecret = editedArgs !== undefined && mentionsSecret([responseSchema, editedArgs])
    this.set(key, 'mode', { ...mode, status }, isSecret ? { name: 'edit', status } : undefined)
  }

  has(key: string): boolean {
    return PARTS.some((part) => this.get(key, part) !== undefined)
  }

  clear(key: string): void {
    for (const part of PARTS) this.set(key, part)
  }
}
