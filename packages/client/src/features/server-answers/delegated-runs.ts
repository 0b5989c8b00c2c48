import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { noteOf, type RunNote } from '../../protocol/extensions.ts'
import { isOwnTurn } from '../../thread/runs.ts'

/**
 * A run that the server resumed, or that an approver who may not send did, is still the turn of the device that
 * asked for the paused run. That device runs its browser tools, and the approver's does not.
 */
export function delegatedRuns({
  ledger,
  logFact,
  persistence,
}: Pick<Core, 'ledger' | 'logFact' | 'persistence'>): Feature {
  const started: string[] = []
  return {
    onRecord(record, origin) {
      if (!('events' in record) || (origin !== 'live' && origin !== 'history')) return
      for (const event of record.events)
        if (event.type === 'RUN_STARTED' && noteOf<RunNote>(event).delegated) started.push(event.runId)
    },
    afterChange() {
      for (const runId of started.splice(0)) {
        const run = ledger.thread.runs.find(runId)
        const here = Boolean(run?.continues && isOwnTurn(run.continues))
        if (run && here !== isOwnTurn(run) && persistence.leading) logFact({ kind: 'delegated', runId, here })
      }
    },
  }
}
