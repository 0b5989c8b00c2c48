import { setMaxListeners } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import type { Diagnostic } from '@holdpoint/client'
import { defined, messageOf } from '@holdpoint/client/internal'
import { PauseKeeper } from './approvals/pause-keeper.ts'
import { Notifications } from './audit/notifications.ts'
import { fillAuditTrail } from './audit/threads.ts'
import { ownerOnly } from './caller.ts'
import { Windows } from './checkpoints/windows.ts'
import { Refusal } from './errors.ts'
import { Feeds } from './feeds.ts'
import { defaultServerLimits, type ThreadServerOptions } from './options.ts'
import { Quota } from './quota.ts'
import { Replicas } from './runs/replicas.ts'
import { Runner } from './runs/runner.ts'
import type { Services } from './services.ts'
import { Tables } from './store/tables.ts'
import { FoldSaver } from './stored-folds/fold-saver.ts'
import { coalesced, retryingOnce, within } from './waiting.ts'

/** The server without its HTTP. */
export interface Engine {
  services: Services
  runner: Runner
  pauses: PauseKeeper
  /** Resolves when the audit trail holds the decisions from before the database had one. */
  auditTrailFilled: () => Promise<void>
  close(drainMs: number): Promise<void>
}

type EngineOptions = Omit<ThreadServerOptions, 'authenticate' | 'inboxOwners'> & Pick<Services, 'onError'>

function warnOfMissingDialects(): (diagnostic: Diagnostic) => void {
  const warned = new Set<string>()
  return ({ code, message }) => {
    if (code !== 'missing-dialect' || warned.has(message)) return
    warned.add(message)
    console.warn(message)
  }
}

const lastReadsMs = 2000

/** Resolves when no stream is reading from the store: each has sent its last events, or its reader has stopped. */
async function lastReads({ reads }: Services): Promise<void> {
  do {
    await Promise.all(reads)
    await setImmediate()
  } while (reads.size > 0)
}

export async function openEngine(options: EngineOptions): Promise<Engine> {
  const { agent, store, onInterrupt, onDecision, onError, onDiagnostic = warnOfMissingDialects() } = options
  let engine: Engine | undefined
  const database = await store
    .open((threadId) => {
      engine?.services.feeds.refresh(threadId)
      if (threadId !== undefined) engine?.runner.noticeChange(threadId)
    })
    .catch((cause: unknown) => {
      const fields = { reason: 'init-failed', details: messageOf(cause), undelivered: true, cause } as const
      throw new Refusal('unavailable', 'The server could not open its store.', fields)
    })

  const closing = new AbortController()
  // Every subscriber listens to this signal, so the default limit on listeners is too low.
  setMaxListeners(0, closing.signal)
  const retries = new AbortController()
  const tables = new Tables(database)
  const limits = { ...defaultServerLimits, ...defined(options.limits ?? {}) }
  const stopping = new AbortController()
  const onBackgroundError = (error: unknown) => {
    if (!stopping.signal.aborted) onError(error)
  }
  const notifications = new Notifications(tables, {
    onInterrupt,
    onDecision,
    leaseMs: limits.leaseMs,
    onError,
    onBackgroundError,
  })
  const foldSaver = new FoldSaver(tables, onBackgroundError)
  const replicas = new Replicas(tables, foldSaver)
  const services: Services = {
    agent,
    tables,
    replicas,
    windows: new Windows(tables, replicas),
    feeds: new Feeds(tables, (error) => closing.signal.aborted || onError(error)),
    limits,
    subscriptions: new Quota(
      limits.subscriptionsPerUser,
      `You have reached the server's limit of ${limits.subscriptionsPerUser} subscriptions at once (limits.subscriptionsPerUser).`,
    ),
    keepRawEvents: options.keepRawEvents ?? true,
    retriesEnded: retries.signal,
    closed: closing.signal,
    reads: new Set(),
    authorize: options.authorize ?? ownerOnly,
    approvalRule: options.approvalRule,
    retainDecisions: options.retainDecisions ?? false,
    notifications,
    advancePause: (threadId, user) => pauses.advance(threadId, user),
    onBackgroundError,
    onError,
    onDiagnostic,
  }
  const sweepApprovals = coalesced(async () => {
    await Promise.all([pauses.sweep(), notifications.sweep()])
  })
  const runner = new Runner(services, sweepApprovals)
  const pauses: PauseKeeper = new PauseKeeper(services, runner)
  const auditTrailFilled = retryingOnce(() => fillAuditTrail(tables, services.replicas, stopping.signal))
  auditTrailFilled().catch(onBackgroundError)
  async function close(drainMs: number): Promise<void> {
    stopping.abort()
    const saverClosed = foldSaver.close()
    const closed = runner.close(drainMs)
    await within(drainMs + limits.leaseMs, closed)
    retries.abort()
    await closed
    closing.abort()
    await within(lastReadsMs, Promise.all([lastReads(services), notifications.settled(), saverClosed]))
    await database.close()
  }
  return (engine = { services, runner, pauses, auditTrailFilled, close })
}
