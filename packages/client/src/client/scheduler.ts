import { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { RunRecord } from '../thread/records.ts'
import { advanceCall, dueCalls, owesResults } from './browser-tools.ts'
import { Exchange } from './exchange.ts'
import type { Result, RunExtras } from './options.ts'
import { buildRequest, resolveExtras, type Purpose } from './request.ts'
import { asChatError, failure, ok } from './result.ts'
import { answersTo, resumeOf, wasAnsweredHere } from './resumes.ts'
import type { Session } from './session.ts'

/** What a command waits for: a queued message, a pause, or a request that it spelled out. */
interface Order {
  messageId?: string
  pauseId?: string
  /** Send answers whose outcome is unknown, too. */
  again?: boolean
  purpose?: Purpose
  extras?: RunExtras
  resolve(result: Result): void
}

type Job = { tools: RunRecord; order?: undefined } | { tools?: undefined; order?: Order; purpose(): Purpose }

/**
 * Sends everything, one request at a time. It keeps no list of work: what is due is read from the thread
 * each time, so nothing that was overtaken in the meantime can go out.
 */
export class Scheduler {
  /** Set while it sends or runs tools. */
  working: Promise<void> | undefined
  readonly #session: Session
  readonly #orders = new Set<Order>()
  #exchange: Exchange | undefined
  #awaitingExtras = false
  #turn = new AbortController()
  /** Requests in a row that no person asked for. */
  #automatic = 0
  /** `stalled`: the last job failed, so only a command starts another. `pushed`: a command did. */
  #mood: 'stalled' | 'pushed' | undefined
  /** The `state`, `context` and `forwardedProps` of the message that began this turn. */
  #extras: RunExtras | undefined

  constructor(session: Session) {
    this.#session = session
  }

  /** Resolves when what the order sends, and all that follows by itself, has ended or paused. */
  order(order: Omit<Order, 'resolve'>): Promise<Result> {
    return new Promise((resolve) => {
      this.#orders.add({ ...order, resolve })
      this.#mood = 'pushed'
      this.wake()
    })
  }

  /** The status between two requests of one turn, when the agent itself has nothing going. */
  get status(): 'submitted' | 'streaming' | undefined {
    if (!this.working) return undefined
    const run = this.#ownTurn()
    if (run && (dueCalls(this.#session, run).length || owesResults(run))) return 'streaming'
    return this.#awaitingExtras ? 'submitted' : undefined
  }

  get hasOrders(): boolean {
    return this.#orders.size > 0
  }

  /** The run that this device asked for, if it has ended and browser tools may follow. */
  #ownTurn(): RunRecord | undefined {
    const { latest } = this.#session.thread
    const goesOn = latest?.ending === 'succeeded' || latest?.ending === 'paused'
    return goesOn && latest.request?.own && !latest.halted && this.#mood !== 'stalled' ? latest : undefined
  }

  /** Starts on whatever is due. */
  wake(): void {
    if (this.working || !(this.#orders.size || this.#next())) return
    let done: () => void
    this.working = new Promise((resolve) => (done = resolve))
    void this.#work(() => {
      this.working = undefined
      done()
    })
  }

  async #work(done: () => void): Promise<void> {
    const session = this.#session
    let served: Order[] = []
    let result = ok
    const serve = (orders: Order[]): void => {
      for (const order of served) order.resolve(result)
      for (const order of (served = orders)) this.#orders.delete(order)
    }
    for (let job; (job = this.#next());) {
      const { order } = job
      if (order) serve([order])
      if (this.#turn.signal.aborted) this.#turn = new AbortController()
      try {
        result = await (job.tools ? this.#runTools(job.tools) : this.#send(job))
      } catch (thrown) {
        result = failure((session.publisher.error = asChatError(thrown, 'invalid-command')))
      }
      if (!result.ok) this.#mood = 'stalled'
      this.#awaitingExtras = false
      session.changed()
    }
    // An order that only waits for someone else's run, or for the history, is still to be served.
    const waits =
      !session.disposed &&
      session.persistence.leading &&
      (session.thread.busy ?? session.history.folding ?? session.connection.catchingUp)
    serve(
      [...this.#orders].filter(
        ({ messageId }) => !waits || (messageId !== undefined && !session.thread.queue.has(messageId)),
      ),
    )
    serve([])
    if (this.#mood === 'pushed' && !this.#orders.size) this.#mood = undefined
    done()
  }

  #next(): Job | undefined {
    const session = this.#session
    const { options, persistence, history, connection } = session
    if (
      !options.transport ||
      session.disposed ||
      !persistence.leading ||
      history.folding ||
      connection.catchingUp
    )
      return undefined
    const { thread } = session
    const { latest, interrupts, queue } = thread
    // The common case, on every chunk of every stream.
    if (!this.#orders.size && thread.busy) return undefined
    const orders = [...this.#orders]
    const automatic = this.#mood !== 'stalled'

    const ours = this.#ownTurn()
    if (ours && dueCalls(session, ours).length) return { tools: ours }

    for (const pause of new Set(Array.from(interrupts.open, ({ run }) => run))) {
      const order = orders.find(({ pauseId }) => pauseId === pause.id)
      const sendsItself = automatic && options.autoSubmit !== false && wasAnsweredHere(pause)
      const answers = (order ?? sendsItself) && answersTo(pause, Boolean(order?.again))
      if (answers) return { order, purpose: () => resumeOf(pause, answers) }
    }
    if (interrupts.open.size || thread.busy) return undefined

    const spelledOut = orders.find(({ purpose }) => purpose)
    if (spelledOut) return { order: spelledOut, purpose: () => spelledOut.purpose! }
    if (ours && owesResults(ours)) {
      return { order: orders.find(({ pauseId }) => pauseId === ours.id), purpose: () => ({}) }
    }

    // After a failure or a stop, queued messages wait for the person to go on.
    const brokenOff = latest?.lost ?? latest?.halted ?? latest?.ending === 'failed'
    const [message] = queue.values()
    if (
      !message ||
      (this.#mood !== 'pushed' && (brokenOff || !automatic)) ||
      Date.parse(thread.wakesAt ?? '') > Date.now()
    )
      return undefined
    return { order: orders.find(({ messageId }) => messageId === message.id), purpose: () => ({ message }) }
  }

  async #runTools(run: RunRecord): Promise<Result> {
    const session = this.#session
    const { signal } = this.#turn
    const calls = Promise.all(
      dueCalls(session, run).map((call) => advanceCall(session, run.id, call, signal)),
    )
    let finished = false
    await Promise.race([calls, session.until(() => finished, signal)])
    finished = true
    return ok
  }

  async #send(job: Extract<Job, { purpose: unknown }>): Promise<Result> {
    const session = this.#session
    const { signal } = this.#turn
    let purpose = job.purpose()
    if (purpose.message) this.#extras = job.order?.extras
    else if (this.#extras) this.#extras = { ...this.#extras, state: undefined }
    const { continuations } = session.limits
    this.#automatic = job.order || purpose.message ? 0 : this.#automatic + 1
    if (this.#automatic > continuations) {
      throw new ChatError(
        'limit-exceeded',
        `The agent went on ${continuations} times with no person involved (limits.continuations). Retry to let it go on.`,
      )
    }

    let extras = resolveExtras(session, this.#extras)
    if (extras instanceof Promise) {
      this.#awaitingExtras = true
      extras = await extras
      // The thread may have moved on while we waited.
      if (job.order) this.#orders.add(job.order)
      const current = signal.aborted ? undefined : this.#next()
      if (job.order) this.#orders.delete(job.order)
      if (!current || current.tools || current.order !== job.order) return ok
      purpose = current.purpose()
    }
    const [request, fact] = buildRequest(session, purpose, extras)
    this.#exchange?.abort()
    this.#exchange = new Exchange(session, request)
    this.#mood = undefined
    session.note(fact)
    session.publisher.error = undefined
    return this.#exchange.perform()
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
    const { thread, threadId } = session
    const run = thread.busy ?? (this.working && thread.latest)
    const unsent = run && this.isReading(run.id) && !this.#exchange!.delivered
    this.release()
    if (this.working) this.#mood = 'stalled'
    if (thread.wakesAt) await session.options.transport?.cancel?.({ threadId, runId: thread.latest!.id })
    if (!run) return
    const error = { code: 'unavailable' as const, message: 'It was stopped before it was sent.' }
    session.note({ kind: 'lost', runId: run.id, stopped: true, ...(unsent && { error, undelivered: true }) })
    if (!run.ending && !unsent) await session.options.transport?.cancel?.({ threadId, runId: run.id })
  }

  /** Lets go of the stream and the tools, and cancels nothing. */
  release(): void {
    this.#exchange?.abort()
    this.#turn.abort()
    this.#mood = undefined
    this.#session.changed()
  }
}
