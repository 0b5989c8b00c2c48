import type { StorageHost, StoredThread } from './host.ts'
import type { LogRecord } from '../log/log.ts'
import { randomName } from './browser-tabs.ts'
import { LogReader } from './log-reader.ts'
import { LogWriter } from './log-writer.ts'
import type { Link, Position } from './position.ts'
import type { LogStore } from './store.ts'
import { UnconfirmedMessages } from './unconfirmed-messages.ts'
import type { Channel, Envelope, TabMessage, Tabs } from './tabs.ts'

const slowStoreMs = 1000

interface Signal {
  promise: Promise<void>
  fire: () => void
}

function signal(): Signal {
  let fire!: () => void
  return { promise: new Promise((resolve) => (fire = resolve)), fire }
}

/** One spell as the leader. */
interface Term {
  name: string
  writer: LogWriter
  /** There is a reason to give up the lead. */
  over: Signal
  /** The thread was deleted, so what the client holds is void. */
  deleted: boolean
}

/**
 * One tab's hold on one thread. Every tab stands in the queue for the thread's lock. A tab that wants
 * the lead says so, whereupon those that do not want it go to the back, and the leader lets go.
 */
export class TabThread implements StoredThread {
  readonly ready: Promise<void>
  readonly #tabs: Tabs
  readonly #channel: Channel
  readonly #link: Link
  readonly #position: Position
  readonly #reader: LogReader
  readonly #unconfirmed: UnconfirmedMessages
  readonly #closing = new AbortController()
  readonly #closed = signal()
  /** It is known who leads: this tab, or another. */
  readonly #placed = signal()
  #place: AbortController | undefined
  #term: Term | undefined
  /** Of the latest term. Its last write outlasts the term, and `flush` must wait for that too. */
  #writer: LogWriter | undefined
  /** Present while the client waits for the lead. */
  #wanted: Signal | undefined
  /** Present while the page is frozen or in the back/forward cache, where it could not answer. */
  #waking: Signal | undefined

  constructor(threadId: string, host: StorageHost, position: Position, store: LogStore, tabs: Tabs) {
    const closed = this.#closing.signal
    this.#tabs = tabs
    this.#position = position
    this.#channel = tabs.join((envelope) => this.#receive(envelope))
    this.#link = {
      threadId,
      host,
      store,
      closed,
      post: (message) => this.#channel.post({ ...message, threadId }),
      drain: () => Promise.race([this.#channel.drain(), this.#closed.promise]),
    }
    this.#reader = new LogReader(this.#link, this.#position)
    this.#unconfirmed = new UnconfirmedMessages(this.#link)
    tabs.watchPage?.((asleep) => (asleep ? this.#sleep() : this.#wake()), closed)
    this.ready = this.#catchUp().then(() => this.#placed.promise)
    void this.#standBy()
  }

  takeLead(): Promise<void> {
    if (this.#term || this.#link.closed.aborted) return Promise.resolve()
    if (!this.#wanted) void this.ready.then(() => this.#askForLead())
    return (this.#wanted ??= signal()).promise
  }

  append(record: LogRecord): void {
    this.#term?.writer.append(record)
  }

  async flush(): Promise<void> {
    await this.#writer?.flush()
  }

  tell(message: unknown): void {
    if (!this.#link.closed.aborted) this.#unconfirmed.tell(message)
  }

  close(): void {
    void this.#term?.writer.finish()
    this.#closing.abort()
    this.#place?.abort()
    for (const waiter of [this.#closed, this.#placed, this.#wanted, this.#waking]) waiter?.fire()
    this.#term?.over.fire()
  }

  /** Reads the store, then asks the leader for what the store lacks or could not give. */
  async #catchUp(): Promise<void> {
    if (this.#term) return
    await this.#reader.level()
    this.#say({ type: 'ask', whole: this.#position.saved === undefined })
  }

  #askForLead(): void {
    if (this.#wanted) this.#say({ type: 'want' })
  }

  #say(message: TabMessage): void {
    if (!this.#link.closed.aborted) this.#link.post(message)
  }

  async #standBy(): Promise<void> {
    const { closed, threadId } = this.#link
    while (!closed.aborted) {
      this.#place = new AbortController()
      const release = await this.#tabs.lock(threadId, {
        signal: this.#place.signal,
        onWait: this.#placed.fire,
      })
      try {
        if (release) await this.#lead()
      } finally {
        release?.()
      }
      if (this.#waking) await this.#waking.promise
    }
    this.#channel.close()
  }

  async #lead(): Promise<void> {
    const { closed, host } = this.#link
    // The lock can overtake the last leader's final batch, which a failing store does not have either.
    await this.#link.drain()
    await this.#reader.level()
    // It may have stepped back for another tab just as the lock came.
    if (this.#place?.signal.aborted) return

    const writer = (this.#writer = new LogWriter(this.#link, this.#position, () => this.#abandon()))
    const term = (this.#term = { name: randomName(), writer, over: signal(), deleted: false })
    this.#announce(term, false)
    host.lead()
    this.#unconfirmed.runOwn()
    this.#placed.fire()
    this.#wanted?.fire()
    this.#wanted = undefined

    // Whoever asked for the lead gets a task in which to start its command.
    await this.#link.drain()
    void this.#awaitSlowStore(term)
    await term.over.promise
    if (!closed.aborted) await Promise.race([host.yieldLead(), this.#closed.promise])
    this.#term = undefined
    await writer.finish()
    if (term.deleted) await this.#reader.revert()
  }

  /** If a store that was too slow answers before the chat has begun, a new term loads the thread after all. */
  async #awaitSlowStore(term: Term): Promise<void> {
    const { store, threadId } = this.#link
    const position = this.#position
    const unread = () =>
      this.#term === term && position.timedOut && position.saved === undefined && !position.ahead
    while (unread()) {
      await new Promise((resolve) => setTimeout(resolve, slowStoreMs))
      const answered = await store.head(threadId).then(
        () => true,
        () => false,
      )
      if (answered && unread()) term.over.fire()
    }
  }

  #receive(envelope: Envelope): void {
    const { threadId, closed } = this.#link
    if (closed.aborted || (envelope.threadId ?? threadId) !== threadId) return
    if (this.#term) this.#receiveAsLeader(envelope, this.#term)
    else this.#receiveAsFollower(envelope)
  }

  #receiveAsLeader(message: Envelope, term: Term): void {
    if (message.type === 'ask') this.#announce(term, message.whole)
    else if (message.type === 'want') term.over.fire()
    else if (message.type === 'deleted') this.#abandon()
    else if (message.type === 'tell' && message.term === term.name) {
      this.#link.post({ type: 'heard', id: message.id })
      this.#link.host.hear(message.message)
    }
  }

  #announce(term: Term, whole: boolean): void {
    term.writer.announce(whole)
    this.#link.post({ type: 'leading', term: term.name })
  }

  #receiveAsFollower(message: Envelope): void {
    if (message.type === 'log') this.#reader.follow(message)
    else if (message.type === 'want') this.#stepBack()
    else if (message.type === 'leading') this.#greetLeader(message.term)
    else if (message.type === 'heard') this.#unconfirmed.confirm(message.id)
    else if (message.type === 'deleted') void this.#reader.revert()
  }

  /** What this tab said while the lead was changing hands went unheard. */
  #greetLeader(term: string): void {
    this.#unconfirmed.redirect(term)
    void this.ready.then(() => this.#askForLead())
  }

  /** A tab that holds what the store lacks keeps its place, so that no newcomer leads without that. */
  #stepBack(): void {
    if (!this.#wanted && !this.#position.ahead) this.#place?.abort()
  }

  #abandon(): void {
    if (!this.#term) return
    this.#term.deleted = true
    this.#term.writer.discard()
    this.#term.over.fire()
  }

  #sleep(): void {
    this.#waking ??= signal()
    void this.flush()
    this.#place?.abort()
    this.#term?.over.fire()
  }

  #wake(): void {
    if (!this.#waking) return
    this.#waking.fire()
    this.#waking = undefined
    void this.#catchUp().then(() => this.#askForLead())
  }
}
