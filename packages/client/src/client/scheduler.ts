import { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { RunRecord } from '../thread/records.ts'
import { nextJob, ownTurn, type Job, type Mood, type Order } from './agenda.ts'
import { advanceCall, dueCalls, owesResults } from './browser-tools.ts'
import { Exchange } from './exchange.ts'
import type { Result, RunExtras } from './options.ts'
import { unlessAborted } from './platform.ts'
import { buildRequest, resolveExtras, type Purpose } from './request.ts'
import { asChatError, failure, ok } from './result.ts'
import type { Session } from './session.ts'

/** Does the jobs on the agenda, one at a time. Nothing else sends a request or runs a tool. */
export class Scheduler {
  /** Set while it sends or runs tools. */
  working: Promise<void> | undefined
  readonly #session: Session
  #orders: Order[] = []
  #mood: Mood
  #exchange: Exchange | undefined
  #turn = new AbortController()
  /** What the next request waits for: the app's getters, or the server's word on a stop. */
  #awaited: Promise<unknown> | undefined
  /** Requests in a row that no person asked for. */
  #automatic = 0
  /** The overrides of the message that began this turn. */
  #extras: RunExtras | undefined

  constructor(session: Session) {
    this.#session = session
  }

  /** The status between two requests of one turn, when the agent itself has nothing going. */
  get status(): 'submitted' | 'streaming' | undefined {
    if (!this.working) return undefined
    const run = ownTurn(this.#session, this.#mood)
    if (run && (dueCalls(this.#session, run).length || owesResults(run))) return 'streaming'
    return this.#awaited && this.#mood !== 'stalled' ? 'submitted' : undefined
  }

  get hasOrders(): boolean {
    return this.#orders.length > 0
  }

  /** Resolves when what the order sends, and all that follows by itself, has ended or paused. */
  order(order: Omit<Order, 'resolve'>): Promise<Result> {
    return new Promise((resolve) => {
      this.#orders.push({ ...order, resolve })
      this.#mood = 'pushed'
      this.wake()
    })
  }

  /** Starts on whatever is due. */
  wake(): void {
    if (this.working || !(this.hasOrders || this.#next(this.#orders))) return
    let done: () => void
    this.working = new Promise((resolve) => (done = resolve))
    void this.#work(() => {
      this.working = undefined
      done()
    })
  }

  #next(orders: Order[]): Job | undefined {
    const { options, disposed, persistence, history, connection } = this.#session
    const free =
      options.transport && !disposed && persistence.leading && !history.folding && !connection.catchingUp
    return free ? nextJob(this.#session, orders, this.#mood) : undefined
  }

  async #work(done: () => void): Promise<void> {
    const session = this.#session
    let serving: Order[] = []
    let result = ok
    const serve = (orders: Order[]): void => {
      for (const order of serving) order.resolve(result)
      serving = orders
      this.#orders = this.#orders.filter((order) => !orders.includes(order))
    }
    for (let job; (job = this.#next(this.#orders));) {
      if (job.orders.length) serve(job.orders)
      if (this.#turn.signal.aborted) this.#turn = new AbortController()
      try {
        result = await ('tools' in job ? this.#runTools(job.tools) : this.#send(job.purpose(), job.orders))
      } catch (thrown) {
        result = failure((session.publisher.error = asChatError(thrown, 'invalid-command')))
      }
      if (!result.ok) this.#mood = 'stalled'
      session.changed()
    }
    serve(this.#orders.filter((order) => !this.#isEarly(order)))
    serve([])
    if (this.#mood === 'pushed' && !this.hasOrders) this.#mood = undefined
    done()
  }

  /** An order that only waits for someone else's run, or for the history, is still to be served. */
  #isEarly({ messageId }: Order): boolean {
    const { disposed, persistence, thread, history, connection } = this.#session
    if (disposed || !persistence.leading || (messageId !== undefined && !thread.queue.has(messageId)))
      return false
    return Boolean(thread.busy ?? history.folding ?? connection.catchingUp)
  }

  async #runTools(run: RunRecord): Promise<Result> {
    const { signal } = this.#turn
    const calls = dueCalls(this.#session, run).map((call) => advanceCall(this.#session, run.id, call, signal))
    await unlessAborted(Promise.all(calls), signal)
    return ok
  }

  async #send(purpose: Purpose, orders: Order[]): Promise<Result> {
    const session = this.#session
    this.#count(orders.length > 0 || Boolean(purpose.message))
    // A state override holds for one request: from there on, the agent moves the state.
    this.#extras = purpose.message ? orders[0]?.extras : { ...this.#extras, state: undefined }
    let extras = resolveExtras(session, this.#extras)
    if (extras instanceof Promise || this.#awaited) {
      const ready = (this.#awaited = Promise.all([extras, this.#awaited]))
      session.changed()
      const resolved = await unlessAborted(ready, this.#turn.signal).finally(() => this.#stopAwaiting(ready))
      // The thread may have moved on in the meantime.
      const job = resolved && this.#next(orders)
      if (!job || 'tools' in job || job.orders.length !== orders.length) return ok
      purpose = job.purpose()
      extras = resolved[0]
    }
    const [request, fact] = buildRequest(session, purpose, extras)
    this.#exchange?.abort()
    this.#exchange = new Exchange(session, request)
    this.#mood = undefined
    session.note(fact)
    session.publisher.error = undefined
    return this.#exchange.perform()
  }

  #stopAwaiting(awaited: Promise<unknown>): void {
    if (this.#awaited === awaited) this.#awaited = undefined
  }

  #count(byPerson: boolean): void {
    const { continuations } = this.#session.limits
    this.#automatic = byPerson ? 0 : this.#automatic + 1
    if (this.#automatic <= continuations) return
    throw new ChatError(
      'limit-exceeded',
      `The agent went on ${continuations} times with no person involved (limits.continuations). Retry to let it go on.`,
    )
  }

  /** Whether our own request is reading this run. */
  isReading(runId: string): boolean {
    return Boolean(this.working) && this.#exchange?.run?.id === runId
  }

  /** Records why we stop reading a run. */
  abandon(runId: string, error: ChatError, undelivered?: boolean): Result {
    const { code, message } = error
    this.#session.note(defined({ kind: 'lost', runId, error: { code, message }, undelivered }))
    this.#session.publisher.error = error
    return failure(error)
  }

  /** Stops the turn here, and the run on the server if the transport can. */
  async stop(): Promise<void> {
    const session = this.#session
    const { busy, latest, wakesAt } = session.thread
    const run = busy ?? (this.working || wakesAt ? latest : undefined)
    const unsent = run && this.isReading(run.id) && !this.#exchange!.delivered
    this.release()
    if (this.working) this.#mood = 'stalled'
    if (!run) return
    const error = { code: 'unavailable' as const, message: 'It was stopped before it was sent.' }
    session.note({ kind: 'lost', runId: run.id, stopped: true, ...(unsent && { error, undelivered: true }) })
    if (unsent || !(busy ?? wakesAt)) return
    const { transport, dialects } = session.options
    const cancelled = transport?.cancel?.(defined({ threadId: session.threadId, runId: run.id, dialects }))
    if (!cancelled) return
    // A server takes no new run while the last one is going.
    const over: Promise<void> = cancelled.catch(() => {}).then(() => this.#stopAwaiting(over))
    this.#awaited = over
    await cancelled
  }

  /** Lets go of the stream and the tools, and cancels nothing. */
  release(): void {
    this.#exchange?.abort()
    this.#turn.abort()
    this.#mood = undefined
    this.#session.changed()
  }
}
