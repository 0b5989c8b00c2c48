import type { Diagnostic } from '@holdpoint/client'
import type { Agent, User } from './agent.ts'
import type { Notifications } from './audit/notifications.ts'
import type { Windows } from './checkpoints/windows.ts'
import type { Feeds } from './feeds.ts'
import type { Authorize, ServerLimits, ThreadServerOptions } from './options.ts'
import type { Quota } from './quota.ts'
import type { Replicas } from './runs/replicas.ts'
import type { Tables } from './store/tables.ts'

/** What the parts of one server share, once its store is open. */
export interface Services {
  agent: Agent
  tables: Tables
  replicas: Replicas
  windows: Windows
  feeds: Feeds
  limits: ServerLimits
  subscriptions: Quota
  keepRawEvents: boolean
  /** Aborts when a closing server has waited long enough for its store to come back. */
  retriesEnded: AbortSignal
  /** Aborts when the server has closed and its runs have ended. */
  closed: AbortSignal
  /** The reads that streams have under way, which the store must stay open for. */
  reads: Set<Promise<unknown>>
  authorize: Authorize
  approvalRule: ThreadServerOptions['approvalRule']
  retainDecisions: boolean
  notifications: Notifications
  /** Has the server do what is due for a thread's pause. `user` started the run that paused. */
  advancePause: (threadId: string, user?: User) => void
  /** `onError` for work that no request waits for. What fails because the server is closing is done after a restart. */
  onBackgroundError: (error: unknown) => void
  onError: (error: unknown) => void
  onDiagnostic: (diagnostic: Diagnostic) => void
}
