import type { Diagnostic, InboxItem } from '@holdpoint/client'
import type { Agent, User } from './agent.ts'
import type { Store } from './store/database.ts'

export type Action = 'read' | 'send' | 'answer' | 'cancel' | 'rename' | 'delete'

export interface AccessRequest<U extends User = User> {
  user: U
  /** A thread that does not exist yet is shown with the caller as its owner. */
  thread: { id: string; ownerId: string }
  action: Action
}

export interface ThreadServerOptions<U extends User = User> {
  agent: Agent<NoInfer<U>>
  store: Store
  /** Returns `null` for a stranger, who gets 401. If it throws, the caller gets 503. */
  authenticate: (request: Request) => U | null | Promise<U | null>
  /** Replaces the default rule, which lets in the thread's owner and nobody else. */
  authorize?: (request: AccessRequest<NoInfer<U>>) => boolean | Promise<boolean>
  /** Whose threads a user's inbox looks in, for what `authorize` lets them read and answer. Default: their own. */
  inboxOwners?: (user: NoInfer<U>) => string[] | 'everyone' | Promise<string[] | 'everyone'>
  /** The path that the routes are under, such as `/api`. */
  basePath?: string
  /** The other origins whose pages may call the server, with credentials. Default: none. */
  cors?: { origins: string[] }
  /** Called once for each occurrence of an interrupt, after it is stored. */
  onInterrupt?: (item: InboxItem & { ownerId: string }) => unknown
  /** Failures of the store, of a callback, or of an agent that threw. Default: `console.error`. */
  onError?: (error: unknown) => void
  /** Odd events from the agent. Default: a warning on the console for a missing dialect. */
  onDiagnostic?: (diagnostic: Diagnostic) => void
  /** Default: true. With false, `RAW` events and the `rawEvent` of other events are neither stored nor sent on. */
  keepRawEvents?: boolean
  limits?: Partial<ServerLimits>
}

export interface ServerLimits {
  /** The size of a request. Default: 16 MiB. */
  bodyBytes: number
  /** How often an idle stream gets a comment. Default: 15 s. */
  heartbeatMs: number
  /** How long a subscriber may read nothing of what is waiting for it before it is dropped. Default: 60 s. */
  stallMs: number
  /** How long after a server was last heard from its runs are closed as outcome unknown. Default: 10 s. */
  leaseMs: number
  /** The size of one run's events, with their deltas joined. A run is stopped there. Default: 64 MiB. */
  runBytes: number
  /** The size at which a thread takes no more messages. Default: 256 MiB. */
  threadBytes: number
  /** How long an agent may take to send its first event. Default: 5 minutes. */
  firstEventMs: number
  /** The runs that one user may have in flight on one server. Default: 1,000. */
  runsPerUser: number
  /** The threads that one user may be reading or following on one server. Default: 10,000. */
  subscriptionsPerUser: number
}

export const defaultServerLimits: ServerLimits = {
  bodyBytes: 16 * 2 ** 20,
  heartbeatMs: 15_000,
  stallMs: 60_000,
  leaseMs: 10_000,
  runBytes: 64 * 2 ** 20,
  threadBytes: 256 * 2 ** 20,
  firstEventMs: 300_000,
  runsPerUser: 1000,
  subscriptionsPerUser: 10_000,
}
