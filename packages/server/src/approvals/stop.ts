// A Stop also holds back the run that the server would start next, on approvals that no person has just given.
import { isAnsweredByServer } from '@holdpoint/client/internal'
import { goesOnFrom } from '../runs/cancel.ts'
import type { Runner } from '../runs/runner.ts'
import type { RunRow } from '../store/tables.ts'
import type { Parts } from './answers.ts'
import type { Change } from './change.ts'
import { noteFact } from './facts.ts'
import { isNo, type Pauses } from './pause.ts'

const goesOnByItself = ({ snapshot: { interrupts } }: Pauses): boolean =>
  interrupts.length > 0 && interrupts.every(isAnsweredByServer)

/** Cancels a run. If it has paused and the server has answered for everyone, those approvals go to a person. */
export async function stopRun(
  { services, runner, pauses }: Parts & { runner: Runner },
  { threadId, id: runId }: RunRow,
): Promise<void> {
  await runner.cancel(threadId, runId)
  const thread = await services.tables.thread(threadId)
  if (!thread || !goesOnByItself(await pauses.read(thread))) return

  const withdraw: Change = async (now, locked) => {
    if (locked.thread.lease !== null || !goesOnByItself(now)) return []
    if (!(await goesOnFrom(locked.tables, locked.thread, runId))) return []
    return now.snapshot.interrupts
      .filter((card) => !isNo(card, card.answer!))
      .map(({ key }) => noteFact({ ...now.noteOf(key)!, answer: undefined }))
  }
  await pauses.change(threadId, withdraw)
  // The server may have sent them in the meantime.
  await runner.cancel(threadId, runId)
}
