import type { Answer, ChatSnapshot, InboxItem, Interrupt, ToolCallPart } from '../../index.ts'
import { isSettled } from '../card.ts'
import { hasCaughtUp, inboxIdOf, type Known } from './entries.ts'
import { judge, type Fate, type Press } from './fate.ts'

/** What became of an answer that was given in the inbox. `interrupt` is as its thread now has it. */
export interface InboxOutcome extends InboxItem {
  fate: Fate
  /** What this person chose, which is not the interrupt's `answer` if they were overruled. */
  answer?: Answer
  /** The call that it concerns, with its result if it has one. */
  call?: ToolCallPart
  /** Why the run failed. */
  error?: Press['error']
  /** Takes it off the list, once the person has seen it. */
  acknowledge: () => void
}

type Card = Omit<InboxItem, 'threadTitle'>

/** The one writer of the inbox's state: each card's latest press, and what clients know of their threads. */
export class Presses {
  version = 0
  readonly #presses = new Map<string, Press>()
  /** The fate that the person has seen. An accepted answer whose tool fails later is shown again. */
  readonly #seen = new Map<string, Fate>()
  /** The `version` at which each press was made. */
  readonly #madeAt = new Map<string, number>()
  readonly #known = new Map<string, Known>()
  readonly #listeners = new Set<() => void>()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  find(card: Card): Press | undefined {
    return this.#presses.get(inboxIdOf(card))
  }

  madeSince(version: number, card: Card): Press | undefined {
    return this.#madeAt.get(inboxIdOf(card))! >= version ? this.find(card) : undefined
  }

  /**
   * What a client knows of a thread and the list does not. A client hears nothing between presses, so its
   * card is forgotten once the list has caught up: any later difference is the list's news.
   */
  aheadOf(threadId: string, listed: Interrupt[]): Known | undefined {
    const known = this.#known.get(threadId)
    const isAhead = (card: Interrupt) => !listed.some((one) => hasCaughtUp(one, card))
    if (known && !known.interrupts.every(isAhead)) known.interrupts = known.interrupts.filter(isAhead)
    return known
  }

  /** Whether an earlier press on this card is still on its way. One that a client has staged can be changed. */
  isLocked(card: Card): boolean {
    const press = this.find(card)
    if (!press || press.fate || press.delivery === 'staged-here' || press.delivery === 'undelivered')
      return false
    return [press.interrupt.status, 'submitting'].includes(card.interrupt.status)
  }

  /** Whether the card has given way to its outcome. A settled one stays away, however old the list is. */
  hides(card: Card): boolean {
    const press = this.find(card)
    return Boolean(
      press?.fate && (isSettled(press.interrupt) || this.#seen.get(inboxIdOf(card)) !== press.fate),
    )
  }

  /** The cards that are not among `listed`, and whose presses have yet to come to anything. */
  withoutFate(listed: InboxItem[]): InboxItem[] {
    const ids = new Set(listed.map(inboxIdOf))
    return [...this.#presses].flatMap(([id, { threadId, threadTitle, interrupt, fate, delivery }]) =>
      fate || delivery === 'staged-here' || ids.has(id) ? [] : [{ threadId, threadTitle, interrupt }],
    )
  }

  outcomes(): InboxOutcome[] {
    return [...this.#presses].flatMap(
      ([id, { fate, delivery: _delivery, remember: _remember, listedAs: _listedAs, ...press }]) =>
        fate && this.#seen.get(id) !== fate
          ? [{ ...press, fate, acknowledge: () => this.#acknowledge(id, fate) }]
          : [],
    )
  }

  add(press: Press): void {
    this.#presses.set(inboxIdOf(press), press)
    this.#madeAt.set(inboxIdOf(press), this.version)
    this.#seen.delete(inboxIdOf(press))
    this.#notify()
  }

  update(card: Card, change: Partial<Press>): void {
    const press = this.find(card)
    if (press) this.#presses.set(inboxIdOf(card), { ...press, ...change })
    this.#notify()
  }

  drop(card: Card): void {
    this.#presses.delete(inboxIdOf(card))
    this.#notify()
  }

  /** Judges every press of a thread, as the last answer of a batch decides the fate of the others too. */
  judgeBy(thread: ChatSnapshot): void {
    let changed = false
    for (const [id, press] of this.#presses) {
      if (press.threadId !== thread.threadId) continue
      const next = judge(press, thread)
      if (next.fate === press.fate && next.interrupt === press.interrupt && next.call === press.call) continue
      this.#presses.set(id, next)
      changed = true
    }
    if (changed) this.#notify()
  }

  setKnown(threadId: string, thread: ChatSnapshot | undefined): void {
    if (thread) this.judgeBy(thread)
    const known = this.#known.get(threadId)
    if (known?.interrupts === thread?.interrupts && known?.decisions === thread?.decisions) return
    if (thread) this.#known.set(threadId, { interrupts: thread.interrupts, decisions: thread.decisions })
    else this.#known.delete(threadId)
    this.#notify()
  }

  #acknowledge(id: string, fate: Fate): void {
    this.#seen.set(id, fate)
    this.#notify()
  }

  #notify(): void {
    this.version++
    for (const listener of this.#listeners) listener()
  }
}
