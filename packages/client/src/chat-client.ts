import type { ChatTypes } from './chat-types.ts'
import { createCore, type Core } from './core/core.ts'
import type { Feature } from './core/feature.ts'
import { invalidCommand } from './core/result.ts'
import type { ThreadDirectory } from './directory.ts'
import { announcements } from './features/announcements/announcements.ts'
import { createInterruptManager, type InterruptManager } from './features/answers/interrupt-manager.ts'
import type { KeptAnswers } from './features/answers/kept-answers.ts'
import { branchCommands, type BranchCommands } from './features/branches/branch-commands.ts'
import { exportEvents } from './features/export/export-events.ts'
import { messageOfDraft } from './features/files/message-of-draft.ts'
import { loadHistoryFiles } from './features/history-files/load.ts'
import type { HistoryFiles } from './features/history-files/readers/index.ts'
import type { HistorySource } from './features/history-files/readers/read.ts'
import type { ReplayOptions } from './features/history-files/readers/replay.ts'
import { messageCommands, type MessageCommands } from './features/messages/message-commands.ts'
import type { Pages } from './features/pages/pages.ts'
import { policy } from './features/policy/policy.ts'
import { retryCommands, type RetryCommands } from './features/retry/retry.ts'
import { serverRendering, type ServerRendering } from './features/server-rendering/server-rendering.ts'
import { browserTools } from './features/tools/browser-tools.ts'
import { isObject } from './json/values.ts'
import type { Ledger } from './log/ledger.ts'
import type { ClientOptions, MessageDraft, Result, SendOptions } from './options.ts'
import type { AgUiEvent } from './protocol/events.ts'
import type { AgUiMessage } from './protocol/messages.ts'
import type { ChatSnapshot } from './snapshot.ts'
import { factOf } from './thread/facts.ts'

/** Set by the first `replay()`, so that later ones start to read at once. */
let historyFiles: HistoryFiles | undefined

/** The log keeps what it is given, and the caller may change its object later. What cannot be copied fails the checks. */
function copyOf(event: unknown): unknown {
  if (isObject(event) && typeof event.delta === 'string') return { ...event }
  try {
    return structuredClone(event)
  } catch {
    return event
  }
}

/** What `Transport.serverFeature` is. */
type ServerFeature = (core: Core) => { answers: Feature & KeptAnswers; pages: Pages }

/** One thread with one agent. Making one does no I/O, and no command ever rejects. */
export class ChatClient<Types extends ChatTypes = ChatTypes> {
  readonly interrupts: Required<InterruptManager>
  readonly #core: Core
  readonly #branches: BranchCommands
  readonly #messages: MessageCommands
  readonly #pages: Pages | undefined
  readonly #retry: RetryCommands
  readonly #serverRendering: ServerRendering

  constructor(given: ClientOptions<Types> = {}) {
    // `Types` is the app's word for what its agent sends. Inside the client, that data has no type.
    const options = given as ClientOptions
    const core = (this.#core = createCore(options))
    // The app hears of a card before the policy answers it.
    core.addFeature(announcements(core))
    core.addFeature(policy(core))
    core.addFeature(browserTools(core))
    this.#serverRendering = core.addFeature(serverRendering(core))
    const server = (options.transport?.serverFeature as ServerFeature | undefined)?.(core)
    this.interrupts = createInterruptManager(core, server && core.addFeature(server.answers))
    this.#pages = server && core.addFeature(server.pages)
    this.#branches = branchCommands({ ...core, ...this.#pages })
    this.#messages = messageCommands({
      ...core,
      ...this.#branches,
      messageOfDraft: (draft) => messageOfDraft(draft, options.upload),
    })
    this.#retry = retryCommands(core)
    if (options.debug) {
      void core.guard(async () => {
        const { debug } = await import('./features/debug/debug.ts')
        core.addFeature(debug({ ...core, factOf }))
        core.changed()
      })
    }
  }

  get threadId(): string {
    return this.#core.state().threadId
  }

  /** For the other Holdpoint packages. @internal */
  get options(): Readonly<ClientOptions> {
    return this.#core.options
  }

  /** The user's threads: on the server if the transport lists them, or else in storage. */
  get threads(): ThreadDirectory | undefined {
    const { transport, storage } = this.#core.options
    return transport?.threads
      ? (storage?.alongside(transport.threads) ?? transport.threads)
      : storage?.threads
  }

  /** The same object until something changes. */
  readonly getSnapshot = (): ChatSnapshot<Types> => this.#core.snapshot() as ChatSnapshot<Types>

  /** Returns the function that unsubscribes. */
  readonly subscribe = (listener: (snapshot: ChatSnapshot<Types>) => void): (() => void) =>
    this.#core.subscribe(listener as (snapshot: ChatSnapshot) => void)

  /** Restores the thread, loads its history and follows it. Resolves when caught up. */
  connect(): Promise<Result> {
    return this.#core.command(this.#core.connect)
  }

  /** Stops following. A request in flight is still read to its end, and no run is cancelled. */
  disconnect(): void {
    this.#core.disconnect()
    this.#core.persistence.closeWhenIdle?.()
  }

  /** Lets go of everything, for good. No run is cancelled. */
  dispose(): void {
    const { dispatch, disconnect, release, persistence, publish } = this.#core
    dispatch({ type: 'dispose' })
    disconnect()
    release()
    persistence.close?.()
    publish()
  }

  /** During a run, the message waits in `queue`. */
  sendMessage(message: string | MessageDraft, options: SendOptions<Types> = {}): Promise<Result> {
    const send = () => this.#retry.retryPastDismissal(this.#messages.sendMessage(message, options))
    return this.#core.command(() => this.#pages?.loadIfNeeded()?.then(send) ?? send())
  }

  /** Takes back a message that waits in `queue`, or one whose `status` is `not-sent`. */
  cancelQueued(messageId: string): Promise<Result> {
    return this.#core.command(() => this.#messages.removeMessage(messageId))
  }

  /** Stops the run here, and on the server if the transport can. */
  stop(): Promise<Result> {
    const { command, persistence, stop } = this.#core
    return command(() => (persistence.leading ? stop() : persistence.askLeader({ stop: true })))
  }

  /** Sends that message, which must be queued or `not-sent`. */
  retry(messageId: string): Promise<Result>
  /** Takes up whatever broke off: the connection, a failed answer, a message or a run. */
  retry(): Promise<Result>
  retry(messageId?: unknown): Promise<Result> {
    const loading = this.#pages?.loadIfNeeded()
    if (loading) return this.#core.command(() => loading)
    // As a click handler it is given an event.
    return this.#retry.retry(typeof messageId === 'string' ? messageId : undefined)
  }

  /** Answers the last user message again, or the one that led to `messageId`, on a new branch. */
  regenerate(messageId?: string): Promise<Result> {
    return this.#core.command(() => this.#branches.regenerate(messageId))
  }

  selectBranch(runId: string): Promise<Result> {
    return this.#core.command(() => this.#branches.selectBranch(runId))
  }

  clearError(): void {
    this.#core.dispatch({ type: 'error-cleared' })
  }

  /** Takes one live event, for transports that push. With storage, it shows once the leading tab has it. */
  receive(event: unknown): void {
    if (this.#core.state().phase !== 'disposed') this.#core.persistence.askLeader({ pushed: copyOf(event) })
  }

  /** Adds a saved history to the thread: all of it, or nothing. It sends nothing and runs nothing. */
  replay(history: HistorySource, options: ReplayOptions = {}): Promise<Result> {
    // A Node stream that fails before it is read would end the process. Reading it gives the same error.
    ;(history as { on?: (name: string, listener: () => void) => void } | undefined)?.on?.('error', () => {})
    return this.#core.command(async () => {
      historyFiles ??= await loadHistoryFiles()
      await historyFiles.replay(this.#core, history, options)
    })
  }

  /** Adds the page before the first loaded message, or `all` that came before. It does nothing unless `hasOlder`. */
  loadOlder(options?: { all?: boolean }): Promise<Result> {
    return this.#core.command(() => {
      if (!this.getSnapshot().hasOlder) return undefined
      if (!this.#pages) throw invalidCommand('Only serverTransport can load older pages.')
      return this.#pages.loadOlder(options?.all)
    })
  }

  /** AG-UI events that replay to the same thread, answers included. It throws while `hasOlder`. */
  exportHistory(): AgUiEvent[] {
    const events = exportEvents(this.#shownLedger(), this.threadId)
    return structuredClone(this.#pages?.withoutCheckpoints(events) ?? events)
  }

  /** The thread as that run left it. Looking changes nothing. */
  viewAt(runId: string): ChatSnapshot<Types> | undefined {
    const view = this.#shownLedger().viewAt(runId, this.#core.now())
    return (
      view && ({ ...view, threadId: this.threadId, connection: { state: 'idle' } } as ChatSnapshot<Types>)
    )
  }

  getAgUiMessages(): AgUiMessage[] {
    return structuredClone(this.#shownLedger().thread.agUiMessages())
  }

  /** The ledger that holds what the snapshot shows. */
  #shownLedger(): Ledger {
    return this.#serverRendering.renderedLedger() ?? this.#core.shownLedger()
  }

  /** A new client with the same options, for another thread. */
  forThread(threadId: string): ChatClient<Types> {
    return new ChatClient<Types>({
      ...(this.#core.options as ClientOptions<Types>),
      threadId,
      initialMessages: undefined,
      initialSnapshot: undefined,
    })
  }
}
