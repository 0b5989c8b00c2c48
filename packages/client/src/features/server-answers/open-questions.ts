import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import type { Call } from '../../thread/records.ts'
import { isOwnTurn } from '../../thread/runs.ts'

/**
 * The thread list counts a question as waiting, so whichever device opens the thread must ask it. A device takes
 * the turn only if questions are all that is left of it: a tool with an effect stays with the device that asked.
 */
export function openQuestions({
  options,
  ledger,
  logFact,
  persistence,
}: Pick<Core, 'options' | 'ledger' | 'logFact' | 'persistence'>): Feature {
  function isQuestion({ name }: Call): boolean {
    const tool = options.tools?.[name]
    return Boolean(tool && 'outputSchema' in tool && !tool.execute)
  }
  return {
    afterLoad() {
      const run = ledger.thread.latest
      if (run?.ending !== 'succeeded' || isOwnTurn(run) || !persistence.leading) return
      const open = run.calls.filter(({ result }) => !result)
      if (open.length > 0 && open.every(isQuestion)) logFact({ kind: 'delegated', runId: run.id, here: true })
    },
  }
}
