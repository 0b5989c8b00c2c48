// When the server refuses our answer because it has taken someone else's, it says whose.
import type { ChatError } from '../../errors.ts'
import { isObject } from '../../json/values.ts'
import { readFact } from '../../thread/fact-check.ts'
import type { Fact } from '../../thread/facts.ts'
import type { RunRecord } from '../../thread/records.ts'
import { createBackoff } from '../backoff.ts'
import type { Base } from '../base.ts'
import type { Connection } from '../follow/connection.ts'

export type WinnerUses = Pick<Base, 'options' | 'ledger' | 'state' | 'dispatch' | 'logFact'> &
  Pick<Connection, 'rejoin'>

/** The request that the server took in place of ours, if the refusal names one. */
export function winnerOf({ code, details }: ChatError): Fact<'request'> | undefined {
  if (code !== 'already-answered' || !isObject(details)) return undefined
  const fact = readFact({ ...details, kind: 'request', messages: [], note: { answers: details.answers } })
  return fact?.kind === 'request' ? { ...fact, id: undefined, own: false, heardOf: true } : undefined
}

/** The other answer stands until the log shows its run, or until the server takes answers again. */
export async function followWinner(uses: WinnerUses, runId: string, signal: AbortSignal): Promise<void> {
  const { options, ledger, state, dispatch, logFact, rejoin } = uses
  const unstarted = (): RunRecord | undefined => {
    const run = ledger.thread.runs.find(runId)
    return signal.aborted || !run || run.started || run.lost ? undefined : run
  }
  const backoff = createBackoff(options.reconnect)
  void rejoin(runId, signal)
  while (unstarted()) {
    await backoff.wait(signal, undefined, true)
    const keys =
      unstarted() && (await options.transport!.answerable?.(state().threadId).catch(() => undefined))
    if (unstarted()?.answered.some(({ question }) => keys?.includes(question.key))) {
      logFact({ kind: 'lost', runId, withdrawn: true })
      dispatch({ type: 'error-cleared' })
    }
  }
}
