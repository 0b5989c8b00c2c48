import { ChatError } from '../errors.ts'
import { defined, isObject } from '../json/values.ts'
import { nextTask } from '../pacing.ts'
import { readFact } from '../thread/fact-check.ts'
import type { RunRecord } from '../thread/records.ts'
import type { RunRequest } from '../transport/transport.ts'
import { Backoff, stateWhileRetrying } from './backoff.ts'
import { dueCalls } from './browser-tools.ts'
import { truncated } from './history-loader.ts'
import { Intake } from './intake.ts'
import type { Result } from '../options.ts'
import { pause } from '../core/platform.ts'
import { failure, ok } from '../core/result.ts'
import type { Session } from './session.ts'
import { Stream } from './stream.ts'

/** How long a response may stay open after its run has ended before we move on. An error may yet follow. */
const lingerMs = 250
const hangUpMs = 1000
const longTranscript = 2000

/** One request, from the wire to the end of its run. Its fact is in the log before this starts. */
export class Exchange {
  readonly #session: Session
  readonly #request: RunRequest
  /** Aborts on a stop, and when this tab lets go of the thread. */
  readonly #signal: AbortSignal
  /** Whether the agent may have it. */
  #delivered = false

  constructor(session: Session, request: RunRequest, signal: AbortSignal) {
    this.#signal = signal
    this.#session = session
    this.#request = request
  }

  get run(): RunRecord | undefined {
    return this.#session.thread.runs.find(this.#request.input.runId)
  }

  get delivered(): boolean {
    return this.#delivered
  }

  async perform(): Promise<Result> {
    const session = this.#session
    const signal = this.#signal
    const stored = session.persistence.flush?.()
    if (stored) await stored
    // Writing out a long transcript is a task of its own, so that the page can show the message first.
    else if (this.#request.input.messages.length > longTranscript) await nextTask()
    const { error, stream, intake } = await this.#send()
    const cut = stream.opened && (!error || error.code === 'unavailable')
    if (cut && !this.run?.ending) await session.connection.rejoin(this.run!.id, signal, intake)

    const { run } = this
    if (error && stream.opened && !cut) return session.scheduler.abandon(run!.id, error)
    if (run?.ending) {
      const told = run.details.error
      return told ? failure(new ChatError('run-failed', told.message, { agentCode: told.code })) : ok
    }
    if (signal.aborted) {
      const stopped = new ChatError('outcome-unknown', 'This stopped before the agent had replied.')
      return run?.answered.some(({ settled }) => !settled) || session.disposed ? failure(stopped) : ok
    }
    // An agent that hands its calls to the browser has nothing more to say until their results come.
    if (cut && !error && run?.handedOff && dueCalls(session, run).length) {
      session.note({ kind: 'lost', runId: run.id, handedOff: true })
      return ok
    }
    if (cut) {
      if (!session.connection.live && session.publisher.connection !== 'unavailable')
        session.publisher.connection = 'idle'
      return session.scheduler.abandon(
        run!.id,
        new ChatError(truncated.code, truncated.message, defined({ cause: error, reason: error?.reason })),
      )
    }
    return this.#refused(error!)
  }

  async #send(): Promise<{ error?: ChatError; stream: Stream; intake: Intake }> {
    const session = this.#session
    const { publisher, options } = session
    const signal = this.#signal
    const { input } = this.#request
    const backoff = new Backoff(session)
    const reached = (): void => {
      if (!['idle', 'connected'].includes(publisher.connection)) session.connection.reached()
    }
    for (;;) {
      const intake = new Intake(session, 'request', input)
      const stream = new Stream(session, intake)
      const delivered = this.#delivered
      this.#delivered ||= !signal.aborted
      const read = stream.read((sink) => options.transport!.run(this.#request, sink), signal, reached)
      const error = await this.#untilOver(read.finally(() => intake.close()))
      if (stream.opened && this.run?.ending) void this.#readOn(stream, intake, read)
      stream.opened ||= !error
      if (error?.undelivered) this.#delivered = delivered
      // Some servers run a repeated resume's tool twice. A message is safe to repeat if nothing was there to take it.
      const safe = options.transport!.dropsRepeats || (error?.reason === 'not-ready' && !input.resume)
      if (
        stream.opened ||
        signal.aborted ||
        error?.code !== 'unavailable' ||
        !safe ||
        backoff.exhaustedBy(error)
      ) {
        stream.opened ||= Boolean(this.run?.started)
        return { error, stream, intake }
      }
      publisher.connection = stateWhileRetrying(error)
      await backoff.wait(signal, error)
    }
  }

  /** The stream's end, or a moment after the run's if the server leaves the response open. */
  async #untilOver(read: Promise<ChatError | undefined>): Promise<ChatError | undefined> {
    const session = this.#session
    const waiting = new AbortController()
    const ended = (): unknown => session.thread.latest?.ending && this.run?.ending
    const lingered = async (): Promise<undefined> => {
      do {
        await session.until(ended, waiting.signal)
        await pause(lingerMs, waiting.signal)
      } while (!waiting.signal.aborted && !ended())
    }
    return Promise.race([read, lingered()]).finally(() => waiting.abort())
  }

  /** The rest of a response may hold a late error or further runs. Once it has none going, we hang up. */
  async #readOn(stream: Stream, { delivery }: Intake, read: Promise<unknown>): Promise<void> {
    const { connection, history, persistence } = this.#session
    const over = new AbortController()
    void read.then(() => over.abort())
    do await pause(hangUpMs, over.signal, true)
    while (!over.signal.aborted && delivery.inRun)
    stream.abort()
    if (!connection.live && persistence.leading) history.giveUpOn((runId) => delivery.isInside(runId))
  }

  #refused(error: ChatError): Result {
    const session = this.#session
    const { runId } = this.#request.input
    if (error.code === 'unavailable' || error.code === 'unauthorized')
      session.publisher.connection = error.code
    const winner = error.code === 'already-answered' && isObject(error.details) ? error.details : undefined
    const value = winner && { ...winner, kind: 'request', messages: [], note: { answers: winner.answers } }
    const fact = value && readFact({ type: 'CUSTOM', name: '', value })
    if (fact?.kind !== 'request') return session.scheduler.abandon(runId, error, !this.#delivered)

    session.note({ kind: 'lost', runId, withdrawn: true })
    session.note({ ...fact, own: false, heardOf: true })
    session.publisher.error = error
    void this.#awaitWinner(fact.runId)
    return failure(error)
  }

  /** Someone else's answer stands until the log shows its run, or the server takes answers again. */
  async #awaitWinner(runId: string): Promise<void> {
    const session = this.#session
    const signal = this.#signal
    const unstarted = (): RunRecord | undefined => {
      const run = session.thread.runs.find(runId)
      return signal.aborted || !run || run.started || run.lost ? undefined : run
    }
    const backoff = new Backoff(session)
    const { transport } = session.options
    void session.connection.rejoin(runId, signal)
    while (unstarted()) {
      await backoff.wait(signal, undefined, true)
      const keys = unstarted() && (await transport!.answerable?.(session.threadId).catch(() => undefined))
      if (unstarted()?.answered.some(({ question }) => keys?.includes(question.key))) {
        session.note({ kind: 'lost', runId, withdrawn: true })
        session.publisher.error = undefined
      }
    }
  }
}
