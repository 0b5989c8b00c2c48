import type { DialectContext } from '../dialect.ts'
import { messageOf, type Report } from '../errors.ts'
import { defined } from '../json/values.ts'
import { defaultLimits, type Limits } from '../limits.ts'
import { checkMessages } from '../protocol/decoder.ts'
import type { Fact } from '../thread/facts.ts'
import { Ledger } from '../log/ledger.ts'
import type { Thread } from '../thread/thread.ts'
import { Announcer } from './announcer.ts'
import { Connection } from './connection.ts'
import { Errands } from './errands.ts'
import { HistoryLoader } from './history-loader.ts'
import type { ChatOptions, Result } from '../options.ts'
import { uuid } from '../core/platform.ts'
import { Publisher } from './publisher.ts'
import { asChatError, failure, invalidCommand, ok } from '../core/result.ts'
import { Scheduler } from './scheduler.ts'
import type { Persistence } from '../core/persistence.ts'

const resolved = Promise.resolve()

/** The parts of one client, and the little that they all share. */
export class Session {
  threadId: string
  /** Whether the id is settled. Until then, the first one seen in a history takes its place. */
  named: boolean
  disposed = false
  /** How many commands have yet to resolve. */
  commands = 0
  readonly options: ChatOptions
  readonly limits: Limits
  readonly ledger: Ledger
  readonly publisher: Publisher
  readonly persistence: Persistence
  readonly context: DialectContext
  readonly history: HistoryLoader = new HistoryLoader(this)
  readonly connection: Connection = new Connection(this)
  readonly scheduler: Scheduler = new Scheduler(this)
  readonly announcer: Announcer = new Announcer(this)
  readonly errands: Errands = new Errands(this)
  readonly #watchers = new Set<() => void>()
  #changed = false

  constructor(options: ChatOptions) {
    const { initialMessages = [], initialSnapshot, state } = options
    const threadId = options.threadId ?? initialSnapshot?.threadId
    this.options = options
    this.threadId = threadId ?? uuid()
    this.named = threadId !== undefined
    this.limits = { ...defaultLimits, ...defined(options.limits ?? {}) }
    const messages = checkMessages(initialMessages, this.report)
    const seed = defined({
      kind: 'seed' as const,
      messages,
      state: typeof state === 'function' ? undefined : state,
    })
    const ledger = (this.ledger = new Ledger(seed, this.limits.depth, this.report))
    this.publisher = new Publisher(this, initialSnapshot)
    this.persistence = options.storage?.attach(this) ?? {
      leading: true,
      dispatch: (errand) => this.errands.run(errand),
    }
    this.context = ledger.dialectContext(this.threadId, () => Date.now())
  }

  get thread(): Thread {
    return this.ledger.thread
  }

  readonly report: Report = (code, message, event) => {
    try {
      this.options.onDiagnostic?.(defined({ code, message, event }))
    } catch {
      // There is nowhere left to report it.
    }
  }

  /** Calls the app. What it throws is a diagnostic, and never stops the chat. */
  guard<Args extends unknown[], Value>(
    callback: ((...args: Args) => Value) | undefined,
    ...args: Args
  ): Value | undefined {
    try {
      const value = callback?.(...args)
      if (value instanceof Promise) value.catch(this.#blame)
      return value
    } catch (thrown) {
      this.#blame(thrown)
      return undefined
    }
  }

  readonly #blame = (thrown: unknown): void =>
    this.report('callback-failed', `A callback threw: ${messageOf(thrown)}`)

  #requireOpen(): void {
    if (this.disposed) throw invalidCommand('This client was disposed. Make a new one.')
  }

  adopt(threadId: string): void {
    if (!this.named) this.threadId = this.context.threadId = threadId
    this.named = true
  }

  note(fact: Fact, id: string = uuid()): void {
    this.ledger.note(fact, id)
    this.changed()
  }

  /** Whatever changes in one turn of the event loop is acted on, and published, once. */
  changed(): void {
    this.publisher.invalidate()
    if (this.#changed) return
    this.#changed = true
    void resolved.then(this.#react)
  }

  readonly #react = (): void => {
    this.#changed = false
    if (!this.history.folding) {
      for (const watcher of this.#watchers) watcher()
      this.scheduler.wake()
    }
    this.publisher.publishInFrame()
  }

  /** Resolves once `done` holds, or `signal` aborts. */
  until(done: () => unknown, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): unknown => done() && finish()
      const finish = (): void => {
        this.#watchers.delete(check)
        signal.removeEventListener('abort', finish)
        resolve()
      }
      this.#watchers.add(check)
      signal.addEventListener('abort', finish)
      if (signal.aborted || done()) finish()
    })
  }

  /** Runs a command. What it throws becomes its result, and is shown as the latest error. */
  async command(body: () => Result | void | Promise<Result | void>): Promise<Result> {
    let result: Result
    this.commands++
    try {
      this.#requireOpen()
      const outcome = body()
      this.publisher.publish()
      result = (await outcome) ?? ok
    } catch (thrown) {
      result = failure((this.publisher.error = asChatError(thrown, 'invalid-command')))
    }
    await this.persistence.flush?.()
    this.commands--
    this.changed()
    this.publisher.publish()
    return result
  }

  /**
   * Runs `body` once this tab may write, and at once if it may already. Unless `early`, it also waits for
   * the history, since what a person answers must be up to date.
   */
  exclusively<Value>(body: () => Value | Promise<Value>, early?: boolean): Value | Promise<Value> {
    this.#requireOpen()
    const obstacle =
      this.persistence.acquire?.() ?? this.history.folding ?? (early ? undefined : this.connection.catchingUp)
    if (obstacle) return obstacle.then(() => this.exclusively(body, early))
    if (!this.connection.catchingUp) this.history.adoptInitialSnapshot()
    return body()
  }
}
