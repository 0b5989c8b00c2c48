// What one client's `StoredPersistence` and its `StoredThread` ask of each other.
import type { ChatError } from '../errors.ts'
import type { ChatSnapshot } from '../snapshot.ts'
import type { LogRecord } from '../log/log.ts'

/** What the storage may ask of the client. */
export interface StorageHost {
  /** Replaces the thread with these records: what is stored, or the whole log of the leading tab. */
  load(records: LogRecord[]): Promise<void>
  /** Adds what the leading tab wrote. */
  apply(records: LogRecord[]): void
  /** The whole log, compacted. It stands for every record appended so far. */
  records(): LogRecord[]
  /** The thread as it is now, for the title and the inbox. */
  snapshot(): Pick<ChatSnapshot, 'messages' | 'interrupts' | 'hasOlder' | 'clockOffsetMs'>
  /** Whether this tab follows a server whenever it leads. */
  followsServer(): boolean
  /** This tab now leads, and holds every record that the last leader wrote. */
  lead(): void
  /** Another tab wants the lead. Resolves once this one is idle and will append no more. */
  yieldLead(): Promise<void>
  /** What a following tab passed to `tell`. */
  hear(message: unknown): void
  fail(error: ChatError): void
}

/** One tab's access to one stored thread. Of all tabs one leads, and it alone appends. No method rejects. */
export interface StoredThread {
  /** Resolves once the thread is loaded and, if no other tab leads, `host.lead` has been called. */
  ready: Promise<void>
  /** Asks for the lead, and resolves once `host.lead` has been called, or this is closed. */
  takeLead(): Promise<void>
  /** Stores a record and shows it to the other tabs, soon and in order. */
  append(record: LogRecord): void
  /** Resolves once every record appended so far is stored, or has failed to be. */
  flush(): Promise<void>
  /** Passes a message to the leading tab. */
  tell(message: unknown): void
  /** Stores what is left, and gives up the lead. */
  close(): void
}
