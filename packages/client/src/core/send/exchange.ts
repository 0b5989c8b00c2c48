import { ChatError } from '../../errors.ts'
import { defined } from '../../json/values.ts'
import type { Result } from '../../options.ts'
import { nextTask } from '../../pacing.ts'
import type { RunRecord } from '../../thread/records.ts'
import type { EventSink, RunRequest } from '../../transport/transport.ts'
import { createBackoff } from '../backoff.ts'
import type { Base } from '../base.ts'
import type { Connection } from '../follow/connection.ts'
import { truncated, type LostRuns } from '../lost-runs.ts'
import type { Persistence } from '../persistence.ts'
import { pause } from '../platform.ts'
import type { EventReader, OpenReader } from '../read/event-reader.ts'
import { callTransport, type TransportCall } from '../read/transport-call.ts'
import { failure, ok } from '../result.ts'
import { followWinner, winnerOf, type WinnerUses } from './winner.ts'

/** How long a response may stay open after its run has ended before the next job starts. An error may yet follow. */
const waitAfterEndMs = 250
const hangUpMs = 1000
const longTranscript = 2000

export type ExchangeUses = WinnerUses &
  Pick<Base, 'limits' | 'until' | 'logChanged' | 'fail'> &
  Pick<Connection, 'isFollowing' | 'onServerReached'> &
  LostRuns & {
    persistence: Pick<Persistence, 'leading' | 'flush'>
    openReader: OpenReader
    dueWork: (run: RunRecord) => unknown
  }

/** One request, from the wire to the end of its run. */
export interface Exchange {
  run(): RunRecord | undefined
  /** Whether the agent may have the request. */
  mayHaveArrived(): boolean
  /** Sends the request, whose fact must be in the log by now. */
  perform(): Promise<Result>
}

interface Attempt {
  reader: EventReader
  /** The server took the request. */
  accepted: boolean
  error?: ChatError
}

/** `signal` aborts on a stop, and when this tab lets go of the thread. */
export function createExchange(uses: ExchangeUses, request: RunRequest, signal: AbortSignal): Exchange {
  const { options, ledger, state, dispatch, until, logFact, persistence, abandon, isFollowing } = uses
  const { input } = request
  const transport = options.transport!
  const run = (): RunRecord | undefined => ledger.thread.runs.find(input.runId)
  let mayHaveArrived = false

  /** A browser sends a POST again by itself when a reused connection closes, so these statuses may be about that copy. */
  const provesNonDelivery = ({ undelivered, code, status }: ChatError): unknown =>
    undelivered &&
    !(input.resume && !transport.dropsRepeats && code === 'rejected' && [404, 409, 410].includes(status!))

  async function sendWithRetries(): Promise<Attempt> {
    const backoff = createBackoff(options.reconnect)
    for (;;) {
      const reader = uses.openReader('response', input)
      const mayHaveArrivedBefore = mayHaveArrived
      mayHaveArrived ||= !signal.aborted
      const start = (sink: EventSink): Promise<void> => transport.run(request, sink)
      const call = callTransport(uses, { reader, signal, start, onOpened: uses.onServerReached })
      const ended = call.ended.finally(() => {
        reader.reply!.close()
        uses.logChanged()
      })
      const error = await untilRunIsOver(ended)
      if (call.opened() && run()?.ending) void readTheRest(call, reader)
      if (error && provesNonDelivery(error)) mayHaveArrived = mayHaveArrivedBefore
      // Some servers run a repeated resume's tool twice. A message is safe to repeat if nothing was there to take it.
      const safeToRepeat = transport.dropsRepeats || (error?.reason === 'not-ready' && !input.resume)
      const tryAgain = error?.code === 'unavailable' && safeToRepeat && !backoff.exhaustedBy(error)
      if (!tryAgain || call.opened() || signal.aborted)
        return { reader, error, accepted: Boolean(call.opened() || !error || run()?.started) }
      dispatch({ type: 'retrying', error })
      await backoff.wait(signal, error)
    }
  }

  /** The response's end, or a moment after the run's end if the server leaves the response open. */
  function untilRunIsOver(ended: TransportCall['ended']): TransportCall['ended'] {
    const waiting = new AbortController()
    const hasEnded = (): unknown => ledger.thread.latest?.ending && run()?.ending
    const afterRunEnd = async (): Promise<undefined> => {
      do {
        await until(hasEnded, waiting.signal)
        await pause(waitAfterEndMs, waiting.signal)
      } while (!waiting.signal.aborted && !hasEnded())
    }
    return Promise.race([ended, afterRunEnd()]).finally(() => waiting.abort())
  }

  /** The rest of a response may hold a late error or further runs. Once it has none going, we hang up. */
  async function readTheRest(call: TransportCall, reader: EventReader): Promise<void> {
    const over = new AbortController()
    void call.ended.then(() => over.abort())
    do await pause(hangUpMs, over.signal, true)
    while (!over.signal.aborted && reader.delivery.inRun)
    call.abort()
    giveUpOnOtherRuns(reader)
  }

  /** A response may also carry older or later runs. With no subscription, nothing else will bring their end. */
  function giveUpOnOtherRuns({ delivery }: EventReader): void {
    if (!isFollowing() && persistence.leading) uses.giveUpOn((runId) => delivery.hasCarried(runId))
  }

  async function perform(): Promise<Result> {
    const stored = persistence.flush?.()
    if (stored) await stored
    // Writing out a long transcript is a task of its own, so that the page can show the message first.
    else if (input.messages.length > longTranscript) await nextTask()
    const attempt = await sendWithRetries()
    const { reader, accepted, error } = attempt
    const wasCut = accepted && (!error || error.code === 'unavailable')
    if (!run()?.ending) {
      if (wasCut) await uses.rejoin(run()!.id, signal, reader)
      if (!signal.aborted) giveUpOnOtherRuns(reader)
    }
    return accepted && !wasCut ? abandon(run()!.id, error!) : resultOf(attempt)
  }

  function resultOf({ accepted, error }: Attempt): Result {
    const { id: runId = input.runId, ending, details, answered, handedOff } = run() ?? {}
    if (ending) {
      const told = details!.error
      return told ? failure(new ChatError('run-failed', told.message, { agentCode: told.code })) : ok
    }
    if (signal.aborted) {
      const stopped = new ChatError('outcome-unknown', 'This stopped before the agent had replied.')
      return answered?.some(({ settled }) => !settled) || state().phase === 'disposed' ? failure(stopped) : ok
    }
    if (!accepted) return refused(error!)
    // An agent that hands its calls to the browser has nothing more to say until their results come.
    if (!error && handedOff && uses.dueWork(run()!)) {
      logFact({ kind: 'lost', runId, handedOff: true })
      return ok
    }
    if (!isFollowing()) dispatch({ type: 'response-cut' })
    const why = defined({ cause: error, reason: error?.reason })
    return abandon(runId, new ChatError(truncated.code, truncated.message, why))
  }

  function refused(error: ChatError): Result {
    const { runId } = input
    dispatch({ type: 'request-refused', error })
    const winner = winnerOf(error)
    if (!winner) return abandon(runId, error, !mayHaveArrived)
    logFact({ kind: 'lost', runId, withdrawn: true })
    logFact(winner)
    const result = uses.fail(error)
    void followWinner(uses, winner.runId, signal)
    return result
  }

  return { run, perform, mayHaveArrived: () => mayHaveArrived }
}
