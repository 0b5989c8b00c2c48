import type { Result } from '../../options.ts'
import type { Base } from '../base.ts'
import type { HistoryLoader } from '../load/history-loader.ts'
import type { LostRuns } from '../lost-runs.ts'
import type { Persistence } from '../persistence.ts'
import type { EventReader } from '../read/event-reader.ts'
import { ok } from '../result.ts'
import { wantsConnection } from '../state.ts'
import { subscribe, type Subscription, type SubscriptionUses } from './subscription.ts'

/** Decides when this tab follows the thread: because the app asked, or to see one run to its end. */
export interface Connection {
  /** Resolves when the first history is in, or has failed to come. */
  connect: () => Promise<Result> | Result
  disconnect: () => void
  /** Another tab follows the thread from here on. */
  onLeadLost: () => void
  /** This tab leads now. Returns whether a history will say what became of the runs in flight. */
  onLeadGained: () => boolean
  /** A request got through, so whatever kept this tab from the server is over. */
  onServerReached: () => void
  /** Whether events reach the thread by subscription now. */
  isFollowing: () => boolean
  /** Follows the thread until a run has ended, or until it is clear that its end is not coming. */
  rejoin: (runId: string, signal: AbortSignal, brokenResponse?: EventReader) => Promise<void>
}

type Uses = SubscriptionUses &
  Pick<Base, 'ledger' | 'until' | 'fail'> &
  Pick<HistoryLoader, 'whileLoading'> &
  Pick<LostRuns, 'giveUpOn'> & {
    persistence: Pick<Persistence, 'leading' | 'open' | 'acquire' | 'recover'>
    showsCards: () => boolean
    afterLoad: () => void
  }

export function createConnection(uses: Uses): Connection {
  const { options, ledger, state, dispatch, until, fail, persistence, whileLoading, giveUpOn } = uses
  const { transport } = options
  const follows = transport?.follow !== undefined
  /** The subscription that `connect()` asked for. `staysOpen`: its server sends live events after the history. */
  let main: { subscription: Subscription; staysOpen: boolean } | undefined
  /** The `connect()` that has yet to resolve. */
  let pending: { result: Promise<Result>; resolve: (result: Result) => void } | undefined

  const shouldFollow = (): boolean => follows && wantsConnection(state())
  const isFollowing = (): boolean => main?.subscription.status() === 'live'

  function finishConnecting(result: Result): void {
    pending?.resolve(result)
    pending = undefined
    dispatch({ type: 'caught-up' })
    if (wantsConnection(state()) && persistence.leading) uses.afterLoad()
  }

  function unsubscribe(): void {
    main?.subscription.stop()
    main = undefined
  }

  function follow(): void {
    unsubscribe()
    const subscription = subscribe(uses, {
      caughtUp({ delivery }, staysOpen) {
        main = { subscription, staysOpen }
        const isCut = (runId: string): boolean => !(staysOpen && delivery.isInside(runId))
        persistence.recover?.(isCut)
        giveUpOn((runId) => isCut(runId) && Boolean(ledger.thread.runs.find(runId)!.started))
        void whileLoading()!.then(() => finishConnecting(ok))
      },
      failed(error) {
        persistence.recover?.(() => true)
        finishConnecting(fail(error))
      },
    })
    main = { subscription, staysOpen: false }
  }

  async function restoreThenFollow(attempt: typeof pending): Promise<void> {
    await persistence.open?.()
    // A tab in the middle of a run is up to date, and keeps the lead. Any other may have been asleep.
    if (follows && !ledger.thread.busy) await persistence.acquire?.()
    if (pending !== attempt) return
    if (follows && persistence.leading) return follow()
    if (follows) dispatch({ type: 'following' })
    else if (persistence.leading) persistence.recover?.(() => true)
    finishConnecting(ok)
  }

  async function rejoin(runId: string, signal: AbortSignal, brokenResponse?: EventReader): Promise<void> {
    const isLive = (): boolean => ledger.thread.live.has(ledger.thread.runs.find(runId)!)
    // Only a server that has admitted the run by its id is sure to start it.
    const isExpected = (): unknown =>
      isLive() && (transport!.dropsRepeats || ledger.thread.runs.find(runId)!.started)

    if (main?.staysOpen) {
      const { subscription } = main
      await until(() => subscription.status() === 'down' || !isExpected(), signal)
      if (main?.subscription === subscription && main.staysOpen) return
    }
    if (signal.aborted || !isLive() || !follows) return

    const before = state().connection
    let neverComing = false
    dispatch({ type: 'retrying' })
    const extra = subscribe(
      uses,
      { caughtUp: () => void (neverComing ||= !isExpected()), failed: uses.changed },
      brokenResponse?.reply?.own && brokenResponse,
    )
    await until(() => neverComing || extra.status() === 'down' || !isLive(), signal)
    extra.stop()
    dispatch({ type: 'rejoin-ended', before })
  }

  return {
    isFollowing,
    rejoin,
    connect() {
      if (pending) return pending.result
      if (wantsConnection(state()) && state().connection === 'connected') return ok
      let resolve!: (result: Result) => void
      const result = new Promise<Result>((settle) => (resolve = settle))
      pending = { result, resolve }
      dispatch({ type: 'connect', follows, showsCards: follows && uses.showsCards() })
      void restoreThenFollow(pending)
      return result
    },
    disconnect() {
      dispatch({ type: 'disconnect' })
      unsubscribe()
      finishConnecting(ok)
    },
    onLeadLost() {
      unsubscribe()
      if (shouldFollow()) dispatch({ type: 'following' })
      finishConnecting(ok)
    },
    onLeadGained() {
      if (shouldFollow() && !pending) follow()
      return shouldFollow()
    },
    onServerReached() {
      if (['idle', 'connected'].includes(state().connection)) return
      if (!main) dispatch({ type: 'not-following' })
      else if (main.subscription.status() === 'down') follow()
      else if (isFollowing()) dispatch({ type: 'following' })
    },
  }
}
