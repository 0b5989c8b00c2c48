import type { Answer, Diagnostic, InboxItem, Interrupt } from '@holdpoint/client'
import type { Agent, User } from './agent.ts'
import type { Store } from './store/database.ts'

export type Action = 'read' | 'send' | 'answer' | 'cancel' | 'rename' | 'delete'

export interface OwnedThread {
  id: string
  ownerId: string
}

export interface AccessRequest<U extends User = User> {
  user: U
  /** A thread that does not exist yet is shown with the caller as its owner. */
  thread: OwnedThread
  action: Action
  /** Given with the action `answer`. An edit is asked about a second time, with its arguments as `input`. */
  interrupt?: Interrupt
}

export type Authorize<U extends User = User> = (request: AccessRequest<U>) => boolean | Promise<boolean>

/** How one interrupt is to be decided. */
export interface ApprovalRule {
  /** Decides it with no person, and no card. */
  answer?: Pick<Answer, 'status' | 'payload' | 'reason'>
  /** How many different people must approve. Default: 1. */
  required?: number
  /** The earlier of this and the agent's own `expiresAt` counts. */
  expiresInMs?: number
  /** What the server answers at the deadline. Without it, the card only expires. */
  onExpiry?: 'reject' | 'cancel'
  /** Offers "Always allow" for the tool, and lets an earlier one answer. Never where several people are required. */
  canRemember?: boolean
}

/** An interrupt that is over, as the audit trail holds it. */
export interface DecisionRecord {
  threadId: string
  ownerId: string
  interrupt: Interrupt
}

export interface DecisionsQuery {
  /** The first moment that counts: a `Date`, ISO 8601, or milliseconds since 1970. */
  from?: Date | string | number
  /** The first moment that no longer counts. */
  to?: Date | string | number
  cursor?: string
  /** Default: 50. At most 200. */
  limit?: number | string
}

export interface ThreadServerOptions<U extends User = User> {
  agent: Agent<NoInfer<U>>
  store: Store
  /** Returns `null` for a stranger, who gets 401. If it throws, the caller gets 503. */
  authenticate: (request: Request) => U | null | Promise<U | null>
  /** Replaces the default rule, which lets in the thread's owner and nobody else. */
  authorize?: Authorize<NoInfer<U>>
  /** Asked for each interrupt before anyone is shown it, and for each edit. While it throws, nothing is admitted. */
  approvalRule?: (request: {
    interrupt: Interrupt
    thread: OwnedThread
  }) => ApprovalRule | undefined | Promise<ApprovalRule | undefined>
  /** Whose threads a user's inbox looks in, for what `authorize` lets them read and answer. Default: their own. */
  inboxOwners?: (user: NoInfer<U>) => string[] | 'everyone' | Promise<string[] | 'everyone'>
  /** The path that the routes are under, such as `/api`. */
  basePath?: string
  /** The other origins whose pages may call the server, with credentials. Default: none. */
  cors?: { origins: string[] }
  /** Called for each card, after it is stored. Called again if the process died before it returned. */
  onInterrupt?: (item: InboxItem & { ownerId: string }) => unknown
  /** Called for each interrupt that is over, after it is stored. Called again if the process died before it returned. */
  onDecision?: (record: DecisionRecord) => unknown
  /** Default: false, so deleting a thread deletes its decisions from the audit trail. */
  retainDecisions?: boolean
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
