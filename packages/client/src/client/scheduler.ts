import { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { RunRecord } from '../thread/records.ts'
import { nextJob, ownTurn, type Job, type Mood, type Order, type Sending } from './agenda.ts'
import { advanceCall, dueCalls, owesResults } from './browser-tools.ts'
import { Exchange } from './exchange.ts'
import type { Result, RunExtras } from '../options.ts'
import { unlessAborted } from '../core/platform.ts'
import { buildRequest, resolveExtras } from './request.ts'
import { asChatError, failure, interruptsOpen, ok, stoppedUnsent } from '../core/result.ts'
import type { Session } from './session.ts'

/** Does the jobs on the agenda, one at a time. Nothing else sends a request or runs a tool. */
export class Scheduler {
  /** Set while it sends or runs tools. */
  working: Promise<void> | undefined
  /** What `sendMessage` asked to send along, by the id of a message that has yet to go. */
  readonly overrides: Map<string, RunExtras> = new Map()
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
  #turnOverrides: RunExtras | undefined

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
    if (this.working || !(this.hasOrders || this.#next())) return
    let done: () => void
    this.working = new Promise((resolve) => (done = resolve))
    void this.#work(() => {
      this.working = undefined
      done()
    })
  }

  #next(): Job | undefined {
    const { options, disposed, persistence, history, connection } = this.#session
    const free =
      options.transport && !disposed && persistence.leading && !history.folding && !connection.catchingUp
    return free ? nextJob(this.#session, this.#orders, this.#mood) : undefined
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
    for (let job; (job = this.#next());) {
      if (this.#turn.signal.aborted) this.#turn = new AbortController()
      // Until a request is in the log, more orders for the same thing may come. It serves them all.
      const begin = (orders: Order[]): void => {
        if (orders.length) serve(orders)
      }
      try {
        result = (await ('tools' in job ? this.#runTools(job.tools) : this.#send(job, begin))) ?? result
      } catch (thrown) {
        begin(job.orders.filter((order) => this.#orders.includes(order)))
        result = failure((session.publisher.error = asChatError(thrown, 'invalid-command')))
      }
      if (!result.ok) this.#mood = 'stalled'
      session.changed()
    }
    const left = this.#orders.filter((order) => !this.#isEarly(order))
    // A queued message keeps its place behind a card. A request that was spelled out has none.
    for (const { purpose, resolve } of left) if (purpose && result.ok) resolve(failure(interruptsOpen()))
    serve(left)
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

  /** Returns nothing if the thread moved on while the app's getters ran, so that another job is due. */
  async #send(planned: Sending, begin: (orders: Order[]) => void): Promise<Result | undefined> {
    const session = this.#session
    let job = planned
    const { message } = job.purpose()
    // A state override holds for one request: from there on, the agent moves the state.
    const overrides = message ? this.overrides.get(message.id) : { ...this.#turnOverrides, state: undefined }
    let extras = resolveExtras(session, overrides)
    if (extras instanceof Promise || this.#awaited) {
      const ready = (this.#awaited = Promise.all([extras, this.#awaited]))
      session.changed()
      const resolved = await unlessAborted(ready, this.#turn.signal).finally(() => this.#stopAwaiting(ready))
      if (!resolved) {
        begin(job.orders)
        return failure(stoppedUnsent())
      }
      const current = this.#next()
      if (!current || 'tools' in current || current.purpose().message !== message) return undefined
      job = current
      extras = resolved[0]
    }

    begin(job.orders)
    this.#count(job.orders.length > 0 || Boolean(message))
    const [request, fact] = buildRequest(session, job.purpose(), extras)
    this.#turnOverrides = overrides
    this.overrides.delete(message?.id ?? '')
    this.#exchange = new Exchange(session, request, this.#turn.signal)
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
    const { busy, latest, live, interrupts, wakesAt } = session.thread
    const run = busy ?? (this.working || wakesAt ? latest : undefined)
    const unsent = run && this.isReading(run.id) && !this.#exchange!.delivered
    this.release()
    if (this.working) this.#mood = 'stalled'
    // An answer that was about to go out stays staged, and now waits for a command even after a reload.
    for (const { staged } of interrupts.open) if (staged?.own) session.note({ ...staged, own: false })
    // A run that a later one has left behind would otherwise hold its cards for ever.
    for (const { id } of Array.from(live)) if (id !== run?.id) session.note({ kind: 'lost', runId: id })
    if (!run) return
    const { code, message } = stoppedUnsent()
    session.note({
      kind: 'lost',
      runId: run.id,
      stopped: true,
      ...(unsent && { error: { code, message }, undelivered: true }),
    })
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
    this.#turn.abort()
    this.#mood = undefined
    this.#session.changed()
  }
}
