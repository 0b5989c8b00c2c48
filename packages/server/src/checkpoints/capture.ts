// A checkpoint is what a fold needs in order to start at one run, with none of the log before it.
import type { AgUiEvent } from '@holdpoint/client'
import { defaultLimits, nestsDeeperThan, type ThreadReplica, withNote } from '@holdpoint/client/internal'
import { type Entry, isTooLarge } from '../store/entries.ts'

/** What is stored for each run that has ended. */
export interface RunCheckpoint {
  runId: string
  /** The length of the transcript before the run. Absent for a run that was taken over from another server. */
  messages?: number
  /** A `Checkpoint`. Absent if no page may start at this run. */
  json?: string
}

/** With a larger state, only some runs get a checkpoint, so that the thread's storage grows by this much a run. */
const bytesPerRun = 1024
/** The levels of an event above the state in its checkpoint. */
const envelopeDepth = 4

/** A state that no run changes is the same object each time, and is measured once. */
const stateSizes = new WeakMap<object, number>()

function sizeOf(state: unknown): number {
  if (typeof state !== 'object' || state === null) return String(state).length
  if (!stateSizes.has(state)) stateSizes.set(state, JSON.stringify(state).length)
  return stateSizes.get(state)!
}

/** Call it before `replica` gets the run's `opening`, and call the result once it has the run's end. */
export function captureCheckpoint(
  replica: ThreadReplica,
  opening: AgUiEvent<'RUN_STARTED'>,
): () => RunCheckpoint {
  const { runId } = opening
  const { checkpoint, messages, runs } = replica.checkpoint()
  const isDue = runs > 0 && runs % Math.ceil(sizeOf(checkpoint.state) / bytesPerRun) === 0
  return () => {
    // A page that started here would lack a card that an earlier run raised, and this one left open.
    const isUsable =
      isDue &&
      replica.openRunIds().every((id) => id === runId) &&
      !nestsDeeperThan(checkpoint.state, defaultLimits.depth - envelopeDepth) &&
      !isTooLarge(JSON.stringify(withNote(opening, { checkpoint })))
    return { runId, messages, json: isUsable ? JSON.stringify(checkpoint) : undefined }
  }
}

/** A run's `RUN_STARTED` as the first event of a page. */
export const withCheckpoint = (opening: Entry, json: string): Entry => ({
  ...opening,
  json: JSON.stringify(withNote(JSON.parse(opening.json) as AgUiEvent, { checkpoint: JSON.parse(json) })),
})
