import type { Diagnostic } from '@holdpoint/client'
import type { Agent } from './agent.ts'
import type { Feeds } from './feeds.ts'
import type { ServerLimits, ThreadServerOptions } from './options.ts'
import type { Quota } from './quota.ts'
import type { Replicas } from './runs/replicas.ts'
import type { Tables } from './store/tables.ts'

/** What the parts of one server share, once its store is open. */
export interface Services {
  agent: Agent
  tables: Tables
  replicas: Replicas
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
  onInterrupt: ThreadServerOptions['onInterrupt']
  onError: (error: unknown) => void
  onDiagnostic: (diagnostic: Diagnostic) => void
}
