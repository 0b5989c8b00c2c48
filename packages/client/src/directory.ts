import type { Interrupt } from './snapshot.ts'

export interface ThreadSummary {
  id: string
  /** The name it was given, or else the start of its first message. */
  title: string
  /** ISO 8601. */
  updatedAt: string
  /** How many of its interrupts are open. */
  waiting: number
}

export interface InboxItem {
  threadId: string
  threadTitle: string
  interrupt: Interrupt
}

export interface Page<Item> {
  items: Item[]
  /** The cursor of the next page, if there is one. */
  next?: string
}

export interface PageRequest {
  cursor?: string
  limit?: number
  signal?: AbortSignal
}

/** A user's threads, on a server or in browser storage. Each method rejects with a `ChatError`. */
export interface ThreadDirectory {
  /** Newest first. */
  list(page?: PageRequest): Promise<Page<ThreadSummary>>
  /** The open interrupts of every thread. */
  inbox(page?: PageRequest): Promise<Page<InboxItem>>
  rename(threadId: string, title: string): Promise<void>
  delete(threadId: string): Promise<void>
}
