// The audit trail of whole threads: those from before there was one, and those that are deleted.
import type { Interrupt } from '@holdpoint/client'
import { defined } from '@holdpoint/client/internal'
import { isNo } from '../approvals/pause.ts'
import { votesInPlaceOf } from '../approvals/votes.ts'
import type { Replicas } from '../runs/replicas.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'
import { recordDecisions } from './decisions.ts'

/**
 * Records the decisions of the threads that the migration has listed. That takes a fold of each log, which SQL cannot
 * do. A thread leaves the list in the transaction that records it, so any number of servers can share the work.
 */
export async function fillAuditTrail(
  tables: Tables,
  replicas: Replicas,
  signal?: AbortSignal,
): Promise<void> {
  for (;;) {
    const listed = await tables.query<{ id: string }>(
      'SELECT thread_id AS id FROM holdpoint_unaudited_threads LIMIT 100',
    )
    if (listed.length === 0) return
    for (const { id } of listed) {
      signal?.throwIfAborted()
      const thread = (await tables.thread(id))!
      const { decisions } = await replicas.snapshot(thread)
      await tables.transaction(async (locked) => {
        const wasDeleted = (await locked.thread(id))!.clearedSeq !== thread.clearedSeq
        if (!wasDeleted) await recordDecisions(locked, thread, decisions, thread.updatedAt)
        await locked.query('DELETE FROM holdpoint_unaudited_threads WHERE thread_id = ?', [id])
      })
    }
  }
}

/** Call it with the thread locked, before its log is emptied. Gives the records that it has added. */
export async function closeAuditTrail(
  tables: Tables,
  replicas: Replicas,
  thread: ThreadRow,
  retain: boolean,
): Promise<Interrupt[]> {
  if (!retain) {
    await tables.query('DELETE FROM holdpoint_decisions WHERE thread_id = ?', [thread.id])
    return []
  }
  const { decisions, interrupts } = (await replicas.take(tables, thread)).replica.snapshot()
  return [
    ...(await recordDecisions(tables, thread, decisions, thread.updatedAt)),
    ...(await recordDecisions(tables, thread, interrupts.map(endedByDeletion), Date.now())),
  ]
}

/** An open card keeps its votes, and an answer that failed but may have run. A yes that never went out is only a vote. */
const endedByDeletion = (card: Interrupt): Interrupt =>
  defined({
    ...card,
    status: 'superseded',
    ...(card.status === 'staged' &&
      !isNo(card, card.answer!) && { answer: undefined, votes: votesInPlaceOf(card, card.answer) }),
    ...(card.edits && {
      input: card.proposedInput,
      inputText: card.proposedInputText,
      proposedInput: undefined,
      proposedInputText: undefined,
    }),
  })
