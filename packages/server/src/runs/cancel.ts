import { setTimeout as delay } from 'node:timers/promises'
import { noteOf, type RunNote } from '@holdpoint/client/internal'
import { Refusal } from '../errors.ts'
import type { Services } from '../services.ts'
import { cancelledEarly, type RunRow, type Tables, type ThreadRow } from '../store/tables.ts'
import { claimWake } from './claims.ts'
import type { Executions } from './executions.ts'
import { cancelled } from './framer.ts'
import { withThreadLock } from './locking.ts'
import { RunLog } from './log.ts'

const pollMs = 50
const stopWaitMs = 5000

/**
 * Stops a run that is in flight or asleep, wherever it runs, or the run that has gone on from it with no person
 * involved. Waits until the thread is free. Any other run is left as it is.
 */
export async function cancelRun(
  services: Services,
  executions: Executions,
  threadId: string,
  runId: string,
): Promise<void> {
  const { tables, replicas } = services
  const deadline = Date.now() + stopWaitMs
  // A run may fall asleep, or wake, while it is being stopped. So each step is followed by another look.
  for (;;) {
    const thread = await tables.thread(threadId)
    if (!thread || !(await goesOnFrom(tables, thread, runId))) return
    if (thread.lease === null) {
      // A wake-up with nothing to do clears the timer and logs nothing, so only the log shows that clients still wait.
      const sleeps = thread.wakesAt !== null || (await replicas.snapshot(thread)).wakesAt
      if (!sleeps || (await endSleep(services, thread))) return
      continue
    }
    await askToStop(services, thread)
    const own = executions.get(thread.lease)
    own?.cancel()
    await own?.ended
    while ((await tables.thread(threadId))?.lease === thread.lease) {
      if (Date.now() > deadline) return
      await delay(pollMs)
    }
  }
}

/** Takes the id of a run whose request may still be on its way, so that the request is refused when it arrives. */
export async function refuseOnArrival(
  { tables }: Services,
  { id: threadId, ownerId }: Pick<ThreadRow, 'id' | 'ownerId'>,
  runId: string,
  userId: string,
): Promise<void> {
  await tables.transaction(async (locked) => {
    const thread = await locked.ensureThread(threadId, ownerId)
    if (thread.ownerId !== ownerId) throw new Refusal('forbidden', 'This thread belongs to someone else.')
    if (await locked.run(threadId, runId)) return
    await locked.insertRun({
      threadId,
      id: runId,
      userId,
      answersRunId: null,
      fingerprint: cancelledEarly,
      opening: { type: 'RUN_STARTED', threadId, runId },
      extras: {},
      afterSeq: thread.lastSeq,
    })
  })
}

/** A wake-up has no request, and so no fingerprint. An answer with `via` was given by a rule or a policy. */
const startedByItself = ({ fingerprint, opening }: RunRow) =>
  fingerprint === '' || noteOf<RunNote>(opening).answers?.every((answer) => 'via' in answer)

/** Whether the thread's latest run is `runId`, or descends from it through runs that no person started. */
export async function goesOnFrom(tables: Tables, thread: ThreadRow, runId: string): Promise<boolean> {
  let id = thread.runId ?? undefined
  while (id !== undefined && id !== runId) {
    const run = await tables.run(thread.id, id)
    id = run && startedByItself(run) ? run.opening.parentRunId : undefined
  }
  return id !== undefined
}

/** The server that holds the lease reads this flag when it next renews. */
async function askToStop(services: Services, { id, lease }: ThreadRow): Promise<void> {
  await withThreadLock(services, id, async ({ tables, thread }) => {
    if (thread.lease !== lease) return
    await tables.updateThread(id, { cancelling: 1 })
    await tables.announce(id)
  })
}

/** Logs the wake-up as a cancelled run, without calling the agent. Returns false if the thread has moved on. */
async function endSleep(services: Services, { id, runId }: ThreadRow): Promise<boolean> {
  const woken = await withThreadLock(services, id, async (locked) =>
    locked.thread.runId === runId && locked.thread.lease === null ? claimWake(locked) : undefined,
  )
  if (woken) await new RunLog(services, woken.claim).end([cancelled(woken.claim.run)])
  return woken !== undefined
}
