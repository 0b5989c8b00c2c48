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

/** The time from when this tab gets the lock until it releases it. */
interface Term {
  name: string
  writer: LogWriter
  /** Fires when this tab should give up the lead: another wants it, the page sleeps, or the thread is closed. */
  over: Signal
  /** The thread was deleted, so what the client holds is void. */
  deleted: boolean
}

/**
 * One tab's access to one stored thread. Every tab queues for the thread's lock, and the holder leads. A tab that
 * wants the lead posts `want`. The other waiting tabs then queue again behind it, and the leader releases the lock.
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
  /** Fires once it is known whether this tab leads or another does. */
  readonly #leaderKnown = signal()
  #lockRequest: AbortController | undefined
  #term: Term | undefined
  /** The writer of the latest term. Its last write outlasts the term, and `flush` must wait for that too. */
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
    this.ready = this.#catchUp().then(() => this.#leaderKnown.promise)
    void this.#queueForLock()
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
    this.#lockRequest?.abort()
    for (const waiter of [this.#closed, this.#leaderKnown, this.#wanted, this.#waking]) waiter?.fire()
    this.#term?.over.fire()
  }

  /** Reads the store, then asks the leader for what the store lacks or could not give. */
  async #catchUp(): Promise<void> {
    if (this.#term) return
    await this.#reader.readStore()
    this.#postIfOpen({ type: 'ask', whole: this.#position.saved === undefined })
  }

  #askForLead(): void {
    if (this.#wanted) this.#postIfOpen({ type: 'want' })
  }

  #postIfOpen(message: TabMessage): void {
    if (!this.#link.closed.aborted) this.#link.post(message)
  }

  async #queueForLock(): Promise<void> {
    const { closed, threadId } = this.#link
    while (!closed.aborted) {
      this.#lockRequest = new AbortController()
      const release = await this.#tabs.lock(threadId, {
        signal: this.#lockRequest.signal,
        onWait: this.#leaderKnown.fire,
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
    // The last leader's final batch may arrive after its lock does. If the store is failing, that is the only copy.
    await this.#link.drain()
    await this.#reader.readStore()
    // This tab may have left the queue for another tab just as it got the lock.
    if (this.#lockRequest?.signal.aborted) return

    const writer = (this.#writer = new LogWriter(this.#link, this.#position, () => this.#onDeleted()))
    const term = (this.#term = { name: randomName(), writer, over: signal(), deleted: false })
    this.#announce(term, false)
    host.lead()
    this.#unconfirmed.runOwn()
    this.#leaderKnown.fire()
    this.#wanted?.fire()
    this.#wanted = undefined

    // Waiting for one task lets the command that asked for the lead begin before the lead can go again.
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
    else if (message.type === 'deleted') this.#onDeleted()
    else if (message.type === 'tell' && message.term === term.name) {
      this.#link.post({ type: 'heard', id: message.id })
      this.#link.host.hear(message.message)
    }
  }

  #announce(term: Term, whole: boolean): void {
    term.writer.announce(whole)
    this.#link.post({ type: 'leading', term: term.name, followsServer: this.#link.host.followsServer() })
  }

  #receiveAsFollower(message: Envelope): void {
    if (message.type === 'log') this.#reader.follow(message)
    else if (message.type === 'want') this.#requeueAtEnd()
    else if (message.type === 'leading') this.#onNewLeader(message.term, message.followsServer)
    else if (message.type === 'heard') this.#unconfirmed.confirm(message.id)
    else if (message.type === 'deleted') void this.#reader.revert()
  }

  /** No leader received what this tab posted between two terms, so it is posted again. */
  #onNewLeader(term: string, followsServer = true): void {
    this.#unconfirmed.redirect(term)
    void this.ready.then(() => this.#askForLead())
    // A client may lead for a command without being connected. This one would then hear nothing from the server.
    if (!followsServer && this.#link.host.followsServer()) void this.takeLead()
  }

  /** A tab with records that the store lacks keeps its place in the queue, so that no tab without them leads first. */
  #requeueAtEnd(): void {
    if (!this.#wanted && !this.#position.ahead) this.#lockRequest?.abort()
  }

  #onDeleted(): void {
    if (!this.#term) return
    this.#term.deleted = true
    this.#term.writer.discard()
    this.#term.over.fire()
  }

  #sleep(): void {
    this.#waking ??= signal()
    void this.flush()
    this.#lockRequest?.abort()
    this.#term?.over.fire()
  }

  #wake(): void {
    if (!this.#waking) return
    this.#waking.fire()
    this.#waking = undefined
    void this.#catchUp().then(() => this.#askForLead())
  }
}
