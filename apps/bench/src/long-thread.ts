// Writes a long thread straight into a store. Through a server, each of its runs would hand the agent the transcript.
import type { AgUiEvent } from '@holdpoint/client'
import { approvalInterrupt, textEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { catchUp } from '../../../packages/server/src/runs/folds.ts'
import { compacted } from '../../../packages/server/src/store/entries.ts'
import { Tables } from '../../../packages/server/src/store/tables.ts'
import { loadFold, saveFold } from '../../../packages/server/src/stored-folds/rows.ts'

export const threadId = 'long'
export const userId = 'bench'
const reply = 'The order has left the warehouse, and should arrive within three working days. '.repeat(3)

/** The input that approves the call of the run at `index`. */
export const approvalOf = (index: number) => ({
  messages: [],
  resume: [
    { interruptId: approvalInterrupt(`call-${index}`).id, status: 'resolved', payload: { approved: true } },
  ],
})

/** Every fifth run pauses for an approval, which the next one brings. Each run adds two messages, and the last pauses. */
function runOf(index: number): AgUiEvent[] {
  const runId = `run-${index}`
  const ids = { threadId, runId }
  const [pauses, resumes] = [index % 5 === 4, index % 5 === 0 && index > 0]
  const call = `call-${resumes ? index - 1 : index}`
  const input = resumes
    ? approvalOf(index - 1)
    : { messages: [{ id: `user-${index}`, role: 'user', content: `What about order ${index}?` }] }
  return [
    {
      type: 'RUN_STARTED',
      ...ids,
      parentRunId: resumes ? `run-${index - 1}` : undefined,
      input: { ...ids, ...input },
    },
    ...(resumes
      ? [toolResultEvent(call, { refunded: true }), ...textEvents(`note-${index}`, 'Refunded.')]
      : []),
    ...(pauses ? toolCallEvents(call, 'refund', { order: index }) : textEvents(`reply-${index}`, reply)),
    { type: 'STATE_DELTA', delta: [{ op: 'add', path: '/order', value: index }] },
    {
      type: 'RUN_FINISHED',
      ...ids,
      outcome: pauses ? { type: 'interrupt', interrupts: [approvalInterrupt(call)] } : undefined,
    },
  ] as AgUiEvent[]
}

/** `messages` must be a multiple of 10. The thread has no checkpoints yet, like one of an earlier release. */
export async function writeLongThread(path: string, messages: number): Promise<void> {
  const database = await sqliteStore({ path }).open(() => {})
  await new Tables(database).transaction(async (tables) => {
    await tables.ensureThread(threadId, userId)
    let [seq, bytes] = [0, 0]
    for (let index = 0; index < messages / 2; index++) {
      const events = runOf(index)
      const opening = events[0] as AgUiEvent<'RUN_STARTED'>
      const answersRunId = opening.parentRunId ?? null
      await tables.insertRun({
        threadId,
        id: opening.runId,
        userId,
        answersRunId,
        fingerprint: '-',
        opening,
        extras: {},
        afterSeq: seq,
      })
      const entries = compacted(
        events.map((event) => ({ seq: ++seq, type: event.type, json: JSON.stringify(event) })),
      )
      for (const { json } of entries) bytes += json.length
      await tables.insertEntries(threadId, entries)
    }
    await tables.updateThread(threadId, { lastSeq: seq, bytes, waiting: 1, runId: `run-${messages / 2 - 1}` })
  })
  await database.close()
}

/** Stores the fold as a server would have when the thread had this many runs. */
export async function storeFold(path: string, runs: number): Promise<void> {
  const database = await sqliteStore({ path }).open(() => {})
  const tables = new Tables(database)
  const thread = (await tables.thread(threadId))!
  const folded = await loadFold(tables, thread)
  await catchUp(
    tables,
    threadId,
    folded,
    (await tables.run(threadId, `run-${runs}`))?.afterSeq ?? thread.lastSeq,
  )
  await saveFold(tables, threadId, folded, { maxSize: Infinity, signal: new AbortController().signal })
  await database.close()
}
