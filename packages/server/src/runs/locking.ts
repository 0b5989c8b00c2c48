import type { Services } from '../services.ts'
import type { Tables } from '../store/tables.ts'
import type { Locked } from './claims.ts'
import { type Claim, RunLog } from './log.ts'
import { LeaseLost } from './retry.ts'

/** Runs `work` in a transaction that has locked the thread. Gives `undefined` if there is no such thread. */
export function withThreadLock<Result>(
  services: Services,
  threadId: string,
  work: (locked: Locked) => Promise<Result>,
): Promise<Result | undefined> {
  return claimingTransaction(services, async (tables) => {
    const thread = await tables.thread(threadId)
    return thread && work({ services, tables, thread })
  })
}

const claimIn = (result: unknown) => (result as { claim?: Claim } | undefined)?.claim

/**
 * A transaction whose result may hold the `claim` of a new run. A commit that reports a failure may have succeeded,
 * and its run would then be closed as outcome unknown though no agent was called. So that run is withdrawn.
 */
export async function claimingTransaction<Result>(
  services: Services,
  work: (tables: Tables) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined
  try {
    return await services.tables.transaction(async (tables) => (result = await work(tables)))
  } catch (error) {
    const claim = claimIn(result)
    if (claim)
      new RunLog(services, claim)
        .withdraw()
        .catch((failure: unknown) => failure instanceof LeaseLost || services.onError(failure))
    throw error
  }
}
