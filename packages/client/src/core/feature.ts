import type { RecordListener } from '../log/ledger.ts'
import type { Result } from './result.ts'
import type { RunInput } from '../protocol/messages.ts'
import type { RunRecord } from '../thread/records.ts'

/** Work that must be done before the next request. It stops when `signal` aborts. */
export type Work = (signal: AbortSignal) => Promise<unknown>

/**
 * All that the core knows of a feature. A feature is a function that takes the few things it uses and returns
 * these hooks, its commands, or both. It adds facts with `logFact`. This interface is not public.
 */
export interface Feature {
  /** Sees each record, with its origin, just before the record enters the log. */
  onRecord?: RecordListener
  /** Runs after changes, before anything is sent or published, and never in the middle of a history. */
  afterChange?(): void
  /** Runs when storage and the history have given what they have, before this tab goes on with the thread. */
  afterLoad?(): void
  /** What this device still has to do about a run that has ended. */
  dueWork?(run: RunRecord): Work | undefined
  /** What follows by itself from a request that went well, and that its command should wait for. */
  afterRequest?(signal: AbortSignal): Promise<Result> | undefined
  /** Fields for each request. */
  requestFields?(): Partial<RunInput>
}
