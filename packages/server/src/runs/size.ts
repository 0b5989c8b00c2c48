// The limits on the bytes of a run and of a thread.
import { type AgUiEvent, ChatError } from '@holdpoint/client'
import { Refusal } from '../errors.ts'
import type { ServerLimits } from '../options.ts'
import { isJoinable } from '../store/entries.ts'
import type { ThreadRow } from '../store/tables.ts'

export class RunTooLarge extends ChatError {
  constructor(limit: number) {
    super('limit-exceeded', `The run was stopped at the server's limit of ${limit} bytes (limits.runBytes).`)
  }
}

/** What a joined entry spends on the length of one piece. */
const bytesPerPiece = 4

/** Adds up a run's bytes as they are stored in the end: a delta that joins the one before it counts as its text. */
export class RunSize {
  bytes = 0
  #previous: AgUiEvent | undefined

  /** Returns whether the event will be joined to the one before it. */
  add(event: AgUiEvent, json: string): boolean {
    const joins = isJoinable(this.#previous, event)
    this.#previous = event
    // Compaction drops a `rawEvent`, but until then it fills the store.
    if (joins && event.rawEvent === undefined) this.bytes += Buffer.byteLength(event.delta) + bytesPerPiece
    else this.bytes += Buffer.byteLength(json)
    return joins
  }
}

/**
 * Gives a `Refusal` if the thread has no room for another run. A run that continues a pause or a sleep has room
 * for one more `runBytes`, so that the run which filled the thread does not leave a card that nobody can answer.
 */
export function threadSizeRefusal(
  thread: ThreadRow,
  limits: ServerLimits,
  continues: boolean,
): Refusal | undefined {
  if (thread.bytes < limits.threadBytes + (continues ? limits.runBytes : 0)) return undefined
  return new Refusal(
    'too-large',
    `This thread has reached the server's limit of ${limits.threadBytes} bytes (limits.threadBytes). Start a new one.`,
  )
}
