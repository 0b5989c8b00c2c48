import { setImmediate } from 'node:timers/promises'
import { type AgUiEvent, ChatError, type Diagnostic, type RunInput } from '@holdpoint/client'
import { createDecoder, defaultLimits, messageOf, withoutRaw } from '@holdpoint/client/internal'
import type { AgentContext } from '../agent.ts'
import { callPastDismissal } from '../approvals/past-dismissal.ts'
import { AgentUnavailableError, Refusal, refusalFor } from '../errors.ts'
import type { Services } from '../services.ts'
import { privateStateOf } from '../store/private-state.ts'
import { hasUnconfirmedYes, provesNothingRan } from '../unknown-outcome.ts'
import { timedOut, within } from '../waiting.ts'
import { ClientDiagnostics } from './client-diagnostics.ts'
import { cancelled, type Ending, outcomeUnknown, RunFramer } from './framer.ts'
import { type Claim, jsonOf, RunLog } from './log.ts'
import { LeaseLost } from './retry.ts'
import { threadSizeRefusal } from './size.ts'
import { EarlierRunFilter } from './earlier-run-filter.ts'

export interface AgentCall {
  input: RunInput
  context: Omit<AgentContext, 'signal' | 'onDiagnostic' | 'privateState'>
  /** The server resumes a pause with answers that it has kept, so no caller hears of a refusal. */
  unattended?: boolean
}

/** How long an agent has to end its stream after its last event, or after an abort. */
const graceMs = 1000
const wakeRetryMs = 5000
/** An agent that never waits for I/O would otherwise keep the event loop to itself. */
const eventsPerTurn = 1024

/** An async function that returns its events, or a plain generator, is an easy slip and means the same. */
function iteratorOf(events: AsyncIterable<unknown>): AsyncIterator<unknown> {
  if (events?.[Symbol.asyncIterator]) return events[Symbol.asyncIterator]()
  return (async function* () {
    yield* await Promise.resolve(events)
  })()
}

/** One admitted run: calls the agent and logs what it says. It goes on if the caller's connection closes. */
export class Execution {
  readonly claim: Claim
  /** Resolves when the run's `RUN_STARTED` is stored. Rejects with what to tell a caller whose run did not begin. */
  readonly begun: Promise<void>
  /** Never rejects. */
  readonly ended: Promise<void>
  readonly #services: Services
  readonly #log: RunLog
  readonly #framer: RunFramer
  readonly #diagnostics = new ClientDiagnostics()
  readonly #abort = new AbortController()
  #begin!: { resolve: () => void; reject: (error: unknown) => void }
  #stoppedWith: Ending | undefined
  #interruptRead: (() => void) | undefined

  constructor(services: Services, claim: Claim, call: AgentCall) {
    const { threadId, id: runId } = claim.run
    this.claim = claim
    this.#services = services
    this.#log = new RunLog(services, claim)
    this.#framer = new RunFramer({ threadId, runId })
    this.begun = new Promise((resolve, reject) => (this.#begin = { resolve, reject }))
    this.begun.catch(() => {})
    this.ended = this.#run(call).catch((error: unknown) => {
      // The lease now lapses, and the run is closed like one whose server died.
      if (!(error instanceof LeaseLost)) services.onError(error)
      this.#begin.reject(new Refusal('unavailable', 'The run could not be stored.', { reason: 'not-ready' }))
    })
  }

  cancel(): void {
    const { run } = this.claim
    this.#log.noteStop()
    // A cancelled run settles the interrupts that it answers, which takes an agent that has accepted those answers.
    const isUnaccepted = run.answersRunId !== null && !this.#log.begun
    this.stop(
      isUnaccepted ? outcomeUnknown('The run was stopped before the agent had replied.') : cancelled(run),
    )
  }

  stop(ending: Ending): void {
    this.#stoppedWith ??= ending
    this.#interruptRead?.()
    this.#abort.abort()
  }

  async #run(call: AgentCall): Promise<void> {
    const { waking } = call.context
    const noRoom =
      (waking || call.unattended) && threadSizeRefusal(this.claim.thread, this.#services.limits, true)
    if (noRoom) return this.#end({ type: 'RUN_ERROR', code: 'limit-exceeded', message: noRoom.message })
    try {
      await this.#relay(call)
    } catch (error) {
      return this.#fail(error, call)
    }
    if (waking && !this.#log.begun && !this.#stoppedWith) return this.#log.withdraw({ wakesAt: null })
    const ending = this.#stoppedWith ? (this.#framer.finalEnding ?? this.#stoppedWith) : this.#framer.ending
    await this.#end(ending ?? outcomeUnknown("The agent's stream ended before its run did."))
  }

  async #fail(error: unknown, { context: { waking }, unattended }: AgentCall): Promise<void> {
    const unreached = error instanceof AgentUnavailableError
    const refusal = unreached ? refusalFor(error) : error
    if (this.#log.begun || !(refusal instanceof Refusal)) {
      // Some agents report how the run ended, and then drop the connection.
      return this.#end(this.#framer.finalEnding ?? this.#endingFor(error))
    }
    // Nobody waits to hear of such a refusal, and asking again would not change it, so it goes into the log.
    if (unreached ? !error.undelivered : unattended || waking) await this.#log.end([this.#endingFor(error)])
    else await this.#log.withdraw(waking ? { wakesAt: Date.now() + wakeRetryMs } : {})
    this.#begin.reject(refusal)
  }

  async #end(ending: Ending): Promise<void> {
    // An agent that failed before its first event never accepted the request, but may have acted on it.
    const neverBegan = !this.#log.begun && ending.type === 'RUN_ERROR'
    await this.#log.end([...this.#diagnostics.take(), ...this.#lastEvents(ending)])
    if (!neverBegan) return this.#begin.resolve()
    const fields = { details: ending.message, undelivered: false }
    this.#begin.reject(refusalFor(new AgentUnavailableError('init-failed', fields)))
  }

  /** A run must end even if its agent's ending cannot be logged. */
  #lastEvents(ending: Ending): AgUiEvent[] {
    try {
      jsonOf(ending)
    } catch (error) {
      return [this.#endingFor(error)]
    }
    const events = this.#framer.close(ending)
    // The framer may turn down the agent's ending, which does not make that a refusal of the answers.
    return events.map((event) =>
      event.type === 'RUN_ERROR' && ending.type === 'RUN_FINISHED' ? this.#unknownAfterYes(event) : event,
    )
  }

  #endingFor(error: unknown): Ending {
    if (error instanceof AgentUnavailableError) return outcomeUnknown(error.message)
    this.#services.onError(error)
    // The approved tool may have run in the part that was cut off.
    const isCutOff = error instanceof ChatError && error.code === 'limit-exceeded'
    if (isCutOff && this.claim.run.answersRunId !== null) return outcomeUnknown(error.message)
    const failure: AgUiEvent<'RUN_ERROR'> = {
      type: 'RUN_ERROR',
      message: messageOf(error),
      ...(error instanceof ChatError && { code: error.code }),
    }
    return provesNothingRan(error) ? failure : this.#unknownAfterYes(failure)
  }

  /** It reads the server's own record of the request, since the agent may have changed its copy. */
  #unknownAfterYes(failure: AgUiEvent<'RUN_ERROR'>): Ending {
    const { run, folded } = this.claim
    const isUnknown = hasUnconfirmedYes(run.opening.input ?? {}, folded.replica.context)
    return isUnknown ? { ...failure, code: 'outcome-unknown' } : failure
  }

  /** Logs the agent's events until it has finished or the run is stopped. */
  async #relay({ input, context }: AgentCall): Promise<void> {
    const { agent, limits, keepRawEvents } = this.#services
    const onDiagnostic = (diagnostic: Diagnostic) => {
      this.#diagnostics.add(diagnostic)
      this.#services.onDiagnostic(diagnostic)
    }
    const decode = createDecoder({
      dialects: [],
      context: context.thread,
      input,
      limits: defaultLimits,
      report: (code, message, event) => onDiagnostic({ code, message, event }),
    })
    const earlierRuns = new EarlierRunFilter(context.thread, input.runId, limits.runBytes)
    const privateState = privateStateOf(this.#services.tables, input.threadId, this.claim.lease)
    const events = iteratorOf(
      callPastDismissal(agent, input, { ...context, privateState, onDiagnostic, signal: this.#abort.signal }),
    )
    try {
      let count = 0
      for (let next = await this.#first(events); !next.done; next = await this.#next(events)) {
        const decoded = decode(next.value).flatMap(
          (event) => (keepRawEvents ? event : withoutRaw(event)) ?? [],
        )
        this.#write(decoded.filter((event) => !earlierRuns.withholds(event)))
        if (this.#framer.ending?.type === 'RUN_ERROR') break
        if (this.#log.backlogged) await this.#log.flush().catch(() => {})
        if (++count % eventsPerTurn === 0) await setImmediate()
      }
    } catch (error) {
      this.#abort.abort()
      throw error
    } finally {
      // The thread is not free for another run while this one's agent is still winding down.
      await within(
        graceMs,
        Promise.resolve(events.return?.()).catch(() => {}),
      )
      const late = earlierRuns.release()
      if (late.length > 0) this.#write(late)
    }
  }

  async #first(events: AsyncIterator<unknown>): Promise<IteratorResult<unknown>> {
    const { firstEventMs } = this.#services.limits
    const first = await within(firstEventMs, this.#next(events))
    if (first !== timedOut) return first
    const details = `It sent no event within the server's limit of ${firstEventMs} ms (limits.firstEventMs).`
    throw new AgentUnavailableError('timeout', { details, undelivered: false })
  }

  async #next(events: AsyncIterator<unknown>): Promise<IteratorResult<unknown>> {
    const done = { done: true, value: undefined } as const
    if (this.#stoppedWith) return done
    const next = new Promise<IteratorResult<unknown>>((resolve, reject) => {
      this.#interruptRead = () => resolve(done)
      events.next().then(resolve, reject)
    })
    if (!this.#framer.finalEnding) return next
    const late = await within(graceMs, next)
    if (late !== timedOut) return late
    this.#abort.abort()
    return done
  }

  #write(events: AgUiEvent[]): void {
    this.#log.write([...events.flatMap((event) => this.#framer.take(event)), ...this.#diagnostics.take()])
    this.#log
      .flush()
      .then(this.#begin.resolve, () => this.stop(outcomeUnknown('The run could not be stored.')))
  }
}
