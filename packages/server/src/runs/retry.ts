import { setTimeout as delay } from 'node:timers/promises'
import type { Services } from '../services.ts'
import type { Tables } from '../store/tables.ts'

/** This server may write no more of a run: the thread was deleted, or the run was closed or given up. */
export class LeaseLost extends Error {}

const firstPauseMs = 10
const longestPauseMs = 250

/**
 * Runs a transaction of a lease's holder until it commits. `work` may find its own earlier attempt committed,
 * because a connection can drop between a commit and its reply.
 *
 * While the whole store is down, nobody can take the lease, so the attempts go on. A write that fails for `leaseMs`
 * while the lease can be renewed is given up: the lease then lapses, and the run is closed as outcome unknown.
 */
export async function retryTransaction(
  services: Pick<Services, 'tables' | 'limits' | 'onError' | 'retriesEnded'>,
  lease: string,
  work: (tables: Tables) => Promise<void>,
  onFailure?: () => void,
): Promise<void> {
  const { tables, limits, onError, retriesEnded } = services
  let failingAloneMs = 0
  for (let attempt = 0; ; attempt++) {
    const began = performance.now()
    try {
      return await tables.transaction(work)
    } catch (error) {
      if (error instanceof LeaseLost) throw error
      if (attempt === 0) onError(error)
      if (retriesEnded.aborted || failingAloneMs > limits.leaseMs) throw new LeaseLost()
      onFailure?.()
    }
    await delay(Math.min(firstPauseMs * 2 ** attempt, longestPauseMs))
    const storeWorks = await tables.renewLease(lease, limits.leaseMs).then(
      () => true,
      () => false,
    )
    // The last attempt may have waited out a whole outage of the store, so only a capped share of its time counts.
    failingAloneMs = storeWorks ? failingAloneMs + Math.min(performance.now() - began, limits.leaseMs / 2) : 0
  }
}
