import type { DraftStorage } from '../../draft-storage.ts'
import type { Answer, ChatSnapshot, InboxItem, Interrupt, ToolCallPart } from '../../index.ts'
import { isSettled } from '../card.ts'
import { hasCaughtUp, inboxIdOf, type Known } from './entries.ts'
import { afterReload, isUnsent, judge, mayChange, type Fate, type Press } from './fate.ts'
import { deletePress, readPresses, storePress } from './stored-presses.ts'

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

const JUDGED = ['fate', 'interrupt', 'call', 'isRunning'] as const

type Card = Omit<InboxItem, 'threadTitle'>

/** The one writer of the inbox's state: each card's latest press, and what clients know of their threads. */
export class Presses {
  version = 0
  readonly #presses = new Map<string, Press>()
  /** The `version` at which each press was made. */
  readonly #madeAt = new Map<string, number>()
  readonly #known = new Map<string, Known>()
  readonly #listeners = new Set<() => void>()
  #storage: DraftStorage | undefined

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Keeps the presses in `storage` from now on. The first call adds those of earlier pages, and gives them. */
  async restore(storage: DraftStorage | undefined): Promise<Press[]> {
    if (!storage || this.#storage) return []
    this.#storage = storage
    storage.onRemove((threadId) => this.#forget(threadId))
    const stored = await readPresses(storage).catch(() => [])
    const restored = stored.filter((press) => !this.find(press)).map(afterReload)
    for (const press of restored) this.#presses.set(inboxIdOf(press), press)
    if (restored.length > 0) this.#notify()
    return restored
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
    // A card has room for one press, so the reply to the first would be taken for that to a second.
    if (press?.delivery === 'sending') return true
    if (!press || press.fate || isUnsent(press)) return false
    return [press.interrupt.status, 'submitting'].includes(card.interrupt.status)
  }

  /** Whether the card has given way to its outcome. A settled one stays away, however old the list is. */
  hides(card: Card): boolean {
    const press = this.find(card)
    return Boolean(press?.fate && (isSettled(press.interrupt) || press.seen !== press.fate))
  }

  /** The cards that are not among `listed`, and whose presses have yet to come to anything. */
  withoutFate(listed: InboxItem[]): InboxItem[] {
    const ids = new Set(listed.map(inboxIdOf))
    return [...this.#presses].flatMap(
      ([id, { threadId, threadTitle, interrupt, answer, fate, delivery }]) => {
        if (fate || ids.has(id)) return []
        const isStaged = delivery === 'staged-here'
        return {
          threadId,
          threadTitle,
          interrupt: isStaged ? { ...interrupt, status: 'staged', answer } : interrupt,
        }
      },
    )
  }

  outcomes(): InboxOutcome[] {
    return [...this.#presses.values()].flatMap(
      ({
        fate,
        seen,
        delivery: _delivery,
        remember: _remember,
        listedAs: _listedAs,
        isRunning: _isRunning,
        ...press
      }) =>
        fate && seen !== fate
          ? [{ ...press, fate, acknowledge: () => this.update(press, { seen: fate }) }]
          : [],
    )
  }

  add(press: Press): void {
    this.#put(press)
    this.#madeAt.set(inboxIdOf(press), this.version)
    this.#notify()
  }

  update(card: Card, change: Partial<Press>): void {
    const press = this.find(card)
    if (press) this.#put({ ...press, ...change })
    this.#notify()
  }

  drop(card: Card): void {
    const press = this.find(card)
    if (press && this.#storage) deletePress(this.#storage, press)
    this.#presses.delete(inboxIdOf(card))
    this.#notify()
  }

  /** Judges every press of a thread, as the last answer of a batch decides the fate of the others too. */
  judgeBy(thread: ChatSnapshot): void {
    let changed = false
    for (const press of this.#presses.values()) {
      if (press.threadId !== thread.threadId) continue
      const next = judge(press, thread)
      if (JUDGED.every((part) => next[part] === press[part])) continue
      this.#put(next)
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

  #put(press: Press): void {
    this.#presses.set(inboxIdOf(press), press)
    if (!this.#storage) return
    if (press.seen === press.fate && !mayChange(press)) deletePress(this.#storage, press)
    else storePress(this.#storage, press)
  }

  /** With no id, the storage was cleared, and the next person to look may be another user. */
  #forget(threadId: string | undefined): void {
    for (const [id, press] of this.#presses) {
      if (threadId === undefined || press.threadId === threadId) this.#presses.delete(id)
    }
    this.#notify()
  }

  #notify(): void {
    this.version++
    for (const listener of this.#listeners) listener()
  }
}
