// Loading, connection and error state. Other parts report what happened, and `reduce` alone decides what follows.
import { ChatError } from '../errors.ts'
import type { ConnectionState } from '../snapshot.ts'
import type { Failure, ThreadView } from '../thread/thread.ts'

/** How far the client is with `connect()`. */
export type Phase =
  | 'disconnected'
  /** The first history is on its way, so nothing may be sent yet. */
  | 'catching-up'
  /** The same, with no card on screen. Stored cards stay hidden, since the history may show them answered. */
  | 'catching-up-without-cards'
  | 'caught-up'
  | 'disposed'

export interface ClientState {
  phase: Phase
  connection: ConnectionState
  threadId: string
  /** False while the id is one that the client made up. The first id seen in a history then replaces it. */
  hasFinalId: boolean
  /** What the server rendered. It is shown until the log holds the thread. */
  serverRendered?: ThreadView
  /** Set while a history enters the log. The middle of a history has stale cards, so this is shown instead. */
  beforeHistory?: ThreadView
  error?: ChatError
  /** The id of the thread's failure as last reported, so that one failure becomes `error` only once. */
  failureId?: string
  /** The server's clock minus this device's. */
  clockOffsetMs: number
}

export type Outcome =
  | { type: 'connect'; follows: boolean; showsCards: boolean }
  | { type: 'caught-up' }
  | { type: 'disconnect' }
  | { type: 'dispose' }
  /** Events reach the thread: through a subscription of this tab, or through the tab that leads. */
  | { type: 'following' }
  /** The server answered, and nothing is being followed. */
  | { type: 'not-following' }
  | { type: 'retrying'; error?: ChatError }
  | { type: 'subscription-failed'; error: ChatError }
  | { type: 'request-refused'; error: ChatError }
  /** A response broke off, and no subscription took over. */
  | { type: 'response-cut' }
  | { type: 'rejoin-ended'; before: ConnectionState }
  /** With no `threadId`, the id that the client has becomes final. */
  | { type: 'thread-named'; threadId?: string }
  | { type: 'history-started'; view: ThreadView }
  | { type: 'history-ended'; hasRuns: boolean }
  | { type: 'server-rendered-logged' }
  | { type: 'log-changed'; failure: Failure | undefined }
  | { type: 'failed'; error: ChatError }
  /** With `only`, any other error stays. */
  | { type: 'error-cleared'; only?: ChatError }
  | { type: 'clock-compared'; offsetMs: number }

/** A `Date` header has whole seconds and takes time to arrive, so a smaller difference means nothing. */
const clockToleranceMs = 2000

export const isCatchingUp = ({ phase }: ClientState): boolean => phase.startsWith('catching-up')

/** The app has called `connect()`, and not `disconnect()`. */
export const wantsConnection = (state: ClientState): boolean =>
  isCatchingUp(state) || state.phase === 'caught-up'

const connectionAfter = ({ code }: ChatError, otherwise: ConnectionState): ConnectionState =>
  code === 'unavailable' || code === 'unauthorized' ? code : otherwise

/** Returns the same object if the outcome changes nothing. */
export function reduce(state: ClientState, outcome: Outcome): ClientState {
  const changes = changesFor(state, outcome)
  for (const key in changes) {
    if (changes[key as keyof ClientState] !== state[key as keyof ClientState]) return { ...state, ...changes }
  }
  return state
}

function changesFor(state: ClientState, outcome: Outcome): Partial<ClientState> | undefined {
  const { phase, connection } = state
  switch (outcome.type) {
    case 'connect':
      if (phase === 'disposed') return undefined
      return {
        phase: outcome.follows && !outcome.showsCards ? 'catching-up-without-cards' : 'catching-up',
        connection: outcome.follows ? 'connecting' : connection,
        hasFinalId: true,
      }
    case 'caught-up':
      return isCatchingUp(state) ? { phase: 'caught-up' } : undefined
    case 'disconnect':
      return phase === 'disposed' ? undefined : { phase: 'disconnected', connection: 'idle' }
    case 'dispose':
      return { phase: 'disposed', connection: 'idle' }
    case 'following':
      return { connection: 'connected' }
    case 'not-following':
      return { connection: 'idle' }
    case 'retrying':
      return { connection: outcome.error?.reason === 'not-ready' ? 'initializing' : 'reconnecting' }
    case 'subscription-failed':
      return { connection: connectionAfter(outcome.error, 'idle') }
    case 'request-refused':
      return { connection: connectionAfter(outcome.error, connection) }
    case 'response-cut':
      return connection === 'unavailable' ? undefined : { connection: 'idle' }
    case 'rejoin-ended':
      return { connection: phase === 'disposed' ? 'idle' : outcome.before }
    case 'thread-named':
      return state.hasFinalId ? undefined : { threadId: outcome.threadId ?? state.threadId, hasFinalId: true }
    case 'history-started':
      return { beforeHistory: outcome.view }
    case 'history-ended':
      return { beforeHistory: undefined, serverRendered: outcome.hasRuns ? undefined : state.serverRendered }
    case 'server-rendered-logged':
      return { serverRendered: undefined }
    case 'log-changed':
      return afterFailure(state, outcome.failure)
    case 'failed':
      return { error: outcome.error }
    case 'error-cleared':
      return outcome.only && outcome.only !== state.error ? undefined : { error: undefined }
    case 'clock-compared':
      if (!(Math.abs(outcome.offsetMs - state.clockOffsetMs) >= clockToleranceMs)) return undefined
      return { clockOffsetMs: Math.abs(outcome.offsetMs) < clockToleranceMs ? 0 : outcome.offsetMs }
  }
}

function afterFailure(
  { error, failureId }: ClientState,
  failure: Failure | undefined,
): Partial<ClientState> | undefined {
  if (failure?.id === failureId) return undefined
  if (failure) {
    const { id, code, message, agentCode } = failure
    return { failureId: id, error: new ChatError(code, message, { agentCode }) }
  }
  // A new run ends the last one's failure, but says nothing about storage.
  return { failureId: undefined, error: error?.code === 'storage' ? error : undefined }
}
