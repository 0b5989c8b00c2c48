import type { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { Result } from '../options.ts'
import type { Base } from './base.ts'

export const truncated: { code: 'truncated'; message: string } = {
  code: 'truncated',
  message: 'The stream ended before the run did. Retry to go on.',
}

/** Logs that this device has stopped hearing of a run. That says nothing of what the agent did. */
export interface LostRuns {
  /** For each unfinished run that `isCut` picks. One that a request of this tab is reading is left to it. */
  giveUpOn: (isCut: (runId: string) => boolean) => void
  /** For one run, with the error to show. `undelivered` needs proof that the agent never got the request. */
  abandon: (runId: string, error: ChatError, undelivered?: boolean) => Result
}

type Uses = Pick<Base, 'ledger' | 'logFact' | 'fail'> & { isReading: (runId: string) => boolean }

export const createLostRuns = ({ ledger, logFact, fail, isReading }: Uses): LostRuns => ({
  giveUpOn(isCut) {
    for (const { id: runId, request, started } of Array.from(ledger.thread.live)) {
      if (!isCut(runId) || isReading(runId)) continue
      // Someone else's answer that we only heard of, and whose run never started, leaves no trace.
      if (request?.heardOf && !started) logFact({ kind: 'lost', runId, withdrawn: true })
      else logFact(defined({ kind: 'lost', runId, error: request?.own ? truncated : undefined }))
    }
  },
  abandon(runId, error, undelivered) {
    const { code, message } = error
    logFact(defined({ kind: 'lost', runId, error: { code, message }, undelivered }))
    return fail(error)
  },
})
