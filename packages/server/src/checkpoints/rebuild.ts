import { setImmediate } from 'node:timers/promises'
import type { AgUiEvent } from '@holdpoint/client'
import { ThreadReplica } from '@holdpoint/client/internal'
import { endsRun, remainderAfter } from '../store/entries.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'
import { captureCheckpoint, type RunCheckpoint } from './capture.ts'
import { saveCheckpoint } from './rows.ts'

/** Folds a thread from its start, and stores the checkpoint of each run that has ended. */
export async function rebuildCheckpoints(
  tables: Tables,
  { id, clearedSeq, lastSeq }: ThreadRow,
): Promise<void> {
  const replica = new ThreadReplica(id)
  let finish: (() => RunCheckpoint) | undefined
  for (let seq = clearedSeq; seq < lastSeq; await setImmediate()) {
    const page = await tables.entries(id, seq)
    if (page.length === 0) return
    const made: RunCheckpoint[] = []
    for (const entry of page) {
      const event = JSON.parse(remainderAfter(seq, entry).json) as AgUiEvent
      if (event.type === 'RUN_STARTED') finish = captureCheckpoint(replica, event)
      replica.add([event])
      if (finish && endsRun(event)) made.push(finish())
    }
    seq = page.at(-1)!.seq
    await tables.transaction(async (writer) => {
      // The thread may have been deleted meanwhile, and a new run may have the id of an old one.
      if ((await writer.thread(id))?.clearedSeq !== clearedSeq) return
      for (const checkpoint of made) await saveCheckpoint(writer, id, checkpoint)
    })
  }
}
