import type { ThreadDirectory } from './directory.ts'
import type { HistorySource } from './history/read.ts'
import { isObject } from './json/values.ts'
import type { AgUiEvent } from './protocol/events.ts'
import type { AgUiMessage } from './protocol/messages.ts'
import type { ChatSnapshot } from './snapshot.ts'
import { exportEvents } from './features/export/export-events.ts'
import type { Ledger } from './log/ledger.ts'
import { createInterruptManager, type InterruptManager } from './client/interrupt-manager.ts'
import { regenerate, retry, selectBranch, sendMessage } from './client/message-commands.ts'
import type { ChatOptions, MessageDraft, Result, SendOptions } from './options.ts'
import { uuid } from './core/platform.ts'
import { replay, type ReplayOptions } from './client/replay.ts'
import { Session } from './client/session.ts'

/** The log keeps what it is given, and the caller may change its object later. What cannot be copied fails the checks. */
function copyOf(event: unknown): unknown {
  if (isObject(event) && typeof event.delta === 'string') return { ...event }
  try {
    return structuredClone(event)
  } catch {
    return event
  }
}

/** One thread with one agent. Making one does no I/O, and no command ever rejects. */
export class ChatClient {
  readonly interrupts: InterruptManager
  readonly #session: Session

  constructor(options: ChatOptions = {}) {
    this.#session = new Session(options)
    this.interrupts = createInterruptManager(this.#session)
  }

  get threadId(): string {
    return this.#session.threadId
  }

  /** For the other Holdpoint packages. @internal */
  get options(): Readonly<ChatOptions> {
    return this.#session.options
  }

  /** The user's threads: on the server if the transport lists them, or else in storage. */
  get threads(): ThreadDirectory | undefined {
    const { transport, storage } = this.#session.options
    return transport?.threads
      ? (storage?.alongside(transport.threads) ?? transport.threads)
      : storage?.threads
  }

  /** The same object until something changes. */
  readonly getSnapshot = (): ChatSnapshot => this.#session.publisher.snapshot()

  /** Returns the function that unsubscribes. */
  readonly subscribe = (listener: (snapshot: ChatSnapshot) => void): (() => void) =>
    this.#session.publisher.subscribe(listener)

  /** Restores the thread, loads its history and follows it. Resolves when caught up. */
  connect(): Promise<Result> {
    return this.#session.command(() => this.#session.connection.connect())
  }

  /** Stops following. A request in flight is still read to its end, and no run is cancelled. */
  disconnect(): void {
    this.#session.connection.disconnect()
    this.#session.persistence.closeWhenIdle?.()
  }

  /** Lets go of everything, for good. No run is cancelled. */
  dispose(): void {
    const session = this.#session
    session.disposed = true
    session.connection.disconnect()
    session.scheduler.release()
    session.persistence.close?.()
    session.publisher.dispose()
  }

  /** During a run, the message waits in `queue`. */
  sendMessage(message: string | MessageDraft, options: SendOptions = {}): Promise<Result> {
    return this.#session.command(() => sendMessage(this.#session, message, options))
  }

  cancelQueued(messageId: string): Promise<Result> {
    return this.#session.command(() =>
      this.#session.persistence.dispatch({ fact: { kind: 'unqueue', messageId }, id: uuid() }),
    )
  }

  /** Stops the run here, and on the server if the transport can. */
  stop(): Promise<Result> {
    const { persistence, scheduler } = this.#session
    return this.#session.command(() =>
      persistence.leading ? scheduler.stop() : persistence.dispatch({ stop: true }),
    )
  }

  /** Takes up whatever broke off: the connection, a failed answer, a message or a run. */
  retry(): Promise<Result> {
    return retry(this.#session)
  }

  /** Answers the last user message again, or the one that led to `messageId`, on a new branch. */
  regenerate(messageId?: string): Promise<Result> {
    return this.#session.command(() => regenerate(this.#session, messageId))
  }

  selectBranch(runId: string): Promise<Result> {
    return this.#session.command(() => selectBranch(this.#session, runId))
  }

  clearError(): void {
    this.#session.publisher.error = undefined
  }

  /** Takes one live event, for transports that push. With storage, it shows once the leading tab has it. */
  receive(event: unknown): void {
    if (!this.#session.disposed) this.#session.persistence.dispatch({ pushed: copyOf(event) })
  }

  /** Adds a saved history to the thread: all of it, or nothing. It sends nothing and runs nothing. */
  replay(history: HistorySource, options: ReplayOptions = {}): Promise<Result> {
    return this.#session.command(() => replay(this.#session, history, options))
  }

  /** AG-UI events that replay to the same thread, answers included. */
  exportHistory(): AgUiEvent[] {
    return structuredClone(exportEvents(this.#ledger(), this.threadId))
  }

  /** The thread as that run left it. Looking changes nothing. */
  viewAt(runId: string): ChatSnapshot | undefined {
    const view = this.#ledger().viewAt(runId, Date.now())
    return view && { ...view, threadId: this.threadId, connection: { state: 'idle' } }
  }

  getAgUiMessages(): AgUiMessage[] {
    return structuredClone(this.#ledger().thread.agUiMessages())
  }

  /** With nothing else to load, what the server rendered is the thread. */
  #ledger(): Ledger {
    const { persistence, connection, history, ledger } = this.#session
    if (persistence.leading && !connection.catchingUp) history.adoptInitialSnapshot()
    return ledger
  }

  /** A new client with the same options, for another thread. */
  forThread(threadId: string): ChatClient {
    return new ChatClient({
      ...this.#session.options,
      threadId,
      initialMessages: undefined,
      initialSnapshot: undefined,
    })
  }
}
