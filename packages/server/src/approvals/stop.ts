// A Stop also holds back the run that the server would start next, on answers that no person has just given.
import type { Interrupt } from '@holdpoint/client'
import { isAnsweredByServer } from '@holdpoint/client/internal'
import { goesOnFrom } from '../runs/cancel.ts'
import type { Runner } from '../runs/runner.ts'
import type { RunRow } from '../store/tables.ts'
import type { Parts } from './answers.ts'
import type { Change } from './change.ts'
import { dismissalFacts, noteFact } from './facts.ts'
import { isNo, type Note, type Pauses } from './pause.ts'

const answeredByServer = ({ snapshot }: Pauses) => snapshot.interrupts.filter(isAnsweredByServer)

/**
 * Cancels a run. If it has paused, the server's own approvals go to a person. A pause with nothing but the server's
 * refusals is dismissed, since the agent would go on from those.
 */
export async function stopRun(
  { services, runner, pauses }: Parts & { runner: Runner },
  { threadId, id: runId }: RunRow,
  userId: string,
): Promise<void> {
  await runner.cancel(threadId, runId)
  const thread = await services.tables.thread(threadId)
  if (!thread || answeredByServer(await pauses.read(thread)).length === 0) return

  const withdraw: Change = async (now, locked) => {
    if (locked.thread.lease !== null || !(await goesOnFrom(locked.tables, locked.thread, runId))) return []
    const cards = answeredByServer(now)
    const approved = cards.filter((card) => !isNo(card, card.answer!))
    const unanswered = ({ key }: Interrupt): Note => ({ ...now.noteOf(key)!, answer: undefined })
    if (approved.length > 0 || cards.length < now.snapshot.interrupts.length)
      return approved.map(unanswered).map(noteFact)
    const dismissed = { by: userId, at: new Date().toISOString() }
    return cards
      .map(unanswered)
      .flatMap((note) => dismissalFacts({ ...note, card: { ...note.card, dismissed } }))
  }
  await pauses.change(threadId, withdraw)
  // The server may have sent them in the meantime.
  await runner.cancel(threadId, runId)
}
