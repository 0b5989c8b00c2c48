import type { Core } from '../../core/core.ts'
import { subscribe, type SubscriptionUses } from '../../core/follow/subscription.ts'
import { pause } from '../../core/platform.ts'
import { failure, ok } from '../../core/result.ts'
import { wantsConnection } from '../../core/state.ts'
import { ChatError } from '../../errors.ts'
import type { Result } from '../../options.ts'
import { expiryOf } from '../../thread/evidence.ts'
import type { Occurrence } from '../../thread/records.ts'

export type FollowerUses = SubscriptionUses & Pick<Core, 'ledger' | 'until' | 'now'>

/** While the agent is out of reach the server keeps trying, and a command must not wait for that. */
const startWaitMs = 5000

/** Whether the server has all the answers to a pause, and so is about to resume it. */
export function keepsCompletePause({ ledger, now }: Pick<Core, 'ledger' | 'now'>): boolean {
  const isKept = ({ notes }: Occurrence) => notes?.approval?.answer
  const open = [...ledger.thread.interrupts.open].filter(({ question }) => question.source === 'agent')
  return open.some(isKept) && open.every((occurrence) => isKept(occurrence) || expiryOf(occurrence) <= now())
}

/**
 * Returns a function that follows the thread until `hasArrived`, and on through the runs that the server resumes by
 * itself. A client that is not connected subscribes for just that long.
 */
export function createServerFollower(
  uses: FollowerUses,
): (hasArrived: () => boolean, signal?: AbortSignal) => Promise<Result> {
  const { ledger, state, dispatch, until, changed } = uses
  const isResuming = (): boolean => Boolean(ledger.thread.busy?.answered.length)

  return async (hasArrived, signal) => {
    const { connection: before } = state()
    const failureBefore = ledger.thread.failure?.id
    let caughtUp = wantsConnection(state())
    const onCaughtUp = (): void => {
      caughtUp = true
      changed()
    }
    const extra = caughtUp ? undefined : subscribe(uses, { caughtUp: onCaughtUp, failed: changed })
    const isCutOff = (): boolean =>
      signal?.aborted === true ||
      state().phase === 'disposed' ||
      (extra
        ? extra.status() === 'down'
        : ['idle', 'unavailable', 'unauthorized'].includes(state().connection))

    await until(() => caughtUp || isCutOff(), signal)
    while (!isCutOff()) {
      const waiting = new AbortController()
      await Promise.race([
        until(
          () => isCutOff() || isResuming() || (hasArrived() && !keepsCompletePause(uses)),
          waiting.signal,
        ),
        pause(startWaitMs, waiting.signal),
      ])
      waiting.abort()
      if (!isResuming()) break
      await until(() => isCutOff() || !isResuming(), signal)
    }
    extra?.stop()
    if (extra && !wantsConnection(state())) dispatch({ type: 'rejoin-ended', before })

    const failed = ledger.thread.failure
    if (!failed || failed.id === failureBefore) return ok
    return failure(new ChatError(failed.code, failed.message, { agentCode: failed.agentCode }))
  }
}
