// What the tabs of one namespace share, and what they say to each other.

/** The stamp of the leader's log, with the records that lead up to it if there are any to send. */
export interface LogNews {
  type: 'log'
  stamp: string
  /** The stamp of the stored log. It lags behind `stamp` while the store fails, and is absent if unknown. */
  saved?: string
  /** The stamp that `pieces` follow. Without it, they are the whole log. */
  after?: string
  pieces?: string[]
}

export type TabMessage =
  | LogNews
  /** A follower asks where the log stands, or for all of it. */
  | { type: 'ask'; whole: boolean }
  /** The leader names its term: when that begins, and whenever it is asked. An earlier release omits `followsServer`. */
  | { type: 'leading'; term: string; followsServer?: boolean }
  /** A follower wants the lead. */
  | { type: 'want' }
  | { type: 'tell'; term: string; id: string; message: unknown }
  | { type: 'heard'; id: string }
  | { type: 'deleted' }

/** A message for the tabs that have one thread open or, without an id, for all of them. */
export type Envelope = TabMessage & { threadId?: string }

export interface Channel {
  /** Sends to every other channel of the namespace, in order. */
  post(envelope: Envelope): void
  /** Resolves in a later task, once what any tab posted before the call has arrived here. */
  drain(): Promise<void>
  close(): void
}

export interface LockRequest {
  /** Aborting it leaves the queue. It has no effect once the lock is granted. */
  signal: AbortSignal
  /** Another tab holds the lock. */
  onWait(): void
}

/** Queues for a thread's lock. Resolves to the function that releases it, or to nothing if aborted. */
export type Lock = (threadId: string, request: LockRequest) => Promise<(() => void) | undefined>

export interface Tabs {
  lock: Lock
  join(onMessage: (envelope: Envelope) => void): Channel
  /** Tells when the page is about to stop running, and when it runs again. */
  watchPage?(onChange: (asleep: boolean) => void, until: AbortSignal): void
}
