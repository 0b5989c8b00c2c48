// What a database must do to hold logs. The shapes here are part of the stored format.
import { ChatError, messageOf } from '../errors.ts'
import type { Interrupt } from '../snapshot.ts'

/** Goes up with any change to a head, a piece or a log record that older code would misread. */
export const formatVersion = 2

/** The stamp of a thread that has no records. */
export const unwritten = ''

/** What lists of threads show, so that they need not read any log. */
export interface Summary {
  /** The start of the first message. It is empty until that message has been loaded. */
  title: string
  updatedAt: string
  interrupts: Interrupt[]
  /** How far the server's clock is ahead of this device's. Older heads lack it. */
  clockOffsetMs?: number
}

/** The row beside each log. It changes in the same transaction as the log's pieces. */
export interface Head extends Summary {
  id: string
  /** Names the last batch in the log: its writer, and that writer's sequence number. */
  stamp: string
  /** How many pieces the log has. */
  pieces: number
  /** The size of the log, and what it was when it was last written whole. */
  size: number
  compactedSize: number
  /** What `rename` gave it. */
  name?: string
}

export interface Change {
  head: Head
  /** The last pieces of the log. If they are all that the head counts, they replace it. */
  pieces: string[]
}

export interface LogStore {
  head: (threadId: string) => Promise<Head | undefined>
  heads: () => Promise<Head[]>
  read: (threadId: string) => Promise<{ stamp: string; pieces: string[] }>
  /** Reads a head and makes the change that follows from it, as one transaction. False if there was none. */
  update: (
    threadId: string,
    decide: (head?: Head) => Change | undefined,
    durable: boolean,
  ) => Promise<boolean>
  /** Deletes one thread, or all of them. */
  remove: (threadId?: string) => Promise<void>
}

const explanations = new Map([
  ['QuotaExceededError', 'Browser storage is full. Delete some threads to make room.'],
  ['VersionError', 'A newer version of Holdpoint wrote the stored threads. Reload the page to get it.'],
  ['TimeoutError', 'Browser storage is blocked. Close the other tabs of this site.'],
  ['SecurityError', 'The browser does not let this page use storage. Allow site data for it.'],
  ['SyntaxError', 'The stored thread is damaged. Delete it to start again.'],
])

export function storageError(cause: unknown): ChatError {
  const explanation = cause instanceof Error ? explanations.get(cause.name) : undefined
  return new ChatError('storage', explanation ?? `Storage failed: ${messageOf(cause)}`, { cause })
}
