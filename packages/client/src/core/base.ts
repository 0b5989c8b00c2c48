import type { DialectContext } from '../dialect.ts'
import type { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import { defaultLimits, type Limits } from '../limits.ts'
import { Ledger } from '../log/ledger.ts'
import type { ClientOptions, Result } from '../options.ts'
import { checkMessages } from '../protocol/decoder.ts'
import { eventOf, type Fact } from '../thread/facts.ts'
import type { Changes } from './changes.ts'
import { createDiagnostics, type Diagnostics } from './diagnostics.ts'
import { uuid } from './platform.ts'
import { failure } from './result.ts'
import { createStore, type Store } from './store.ts'

/** The log, the state and the means to report to them. None of it calls another part. Each part picks what it uses. */
export interface Base extends Store, Changes, Diagnostics {
  options: ClientOptions
  limits: Limits
  ledger: Ledger
  dialectContext: DialectContext
  /** Logs something that this device did. */
  logFact: (fact: Fact) => void
  /** To be called after writing to the ledger in any other way. */
  logChanged: () => void
  /** Shows an error, and returns it as a result. */
  fail: (error: ChatError) => Result
}

export function createBase(options: ClientOptions, changes: Changes): Base {
  const { initialMessages = [], initialSnapshot, state: initialState } = options
  const threadId = options.threadId ?? initialSnapshot?.threadId
  const limits = { ...defaultLimits, ...defined(options.limits ?? {}) }
  const diagnostics = createDiagnostics(options)
  const seed = defined({
    kind: 'seed' as const,
    messages: checkMessages(initialMessages, diagnostics.report),
    state: typeof initialState === 'function' ? undefined : initialState,
  })
  const ledger = new Ledger(seed, limits.depth, diagnostics.report)
  const store = createStore(
    {
      phase: 'disconnected',
      connection: 'idle',
      threadId: threadId ?? uuid(),
      hasFinalId: threadId !== undefined,
      serverRendered: initialSnapshot,
      clockOffsetMs: 0,
    },
    changes.changed,
  )
  const { state, dispatch, now } = store

  function logChanged(): void {
    if (!state().beforeHistory) dispatch({ type: 'log-changed', failure: ledger.thread.failure })
    changes.changed()
  }

  return {
    ...store,
    ...changes,
    ...diagnostics,
    options,
    limits,
    ledger,
    dialectContext: ledger.dialectContext(() => state().threadId, now),
    logChanged,
    logFact(fact) {
      ledger.write({ events: [eventOf({ own: true, ...fact, id: fact.id ?? uuid() })] }, 'device')
      logChanged()
    },
    fail(error) {
      dispatch({ type: 'failed', error })
      return failure(error)
    },
  }
}
