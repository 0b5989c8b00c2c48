import type { Services } from '../services.ts'
import type { ThreadRow } from '../store/tables.ts'
import { claimAbandoned, claimWake } from './claims.ts'
import type { Executions } from './executions.ts'
import { outcomeUnknown } from './framer.ts'
import { withThreadLock } from './locking.ts'
import { RunLog } from './log.ts'
import { LeaseLost } from './retry.ts'

/**
 * A lease also lapses while the store is down, though its server is well. So a run counts as abandoned only after
 * this many sweeps in a row have found it lapsed, which gives its server the time to renew.
 */
const sweepsBeforeRecovery = 4

/** Does the work that no request starts: it closes the runs of servers that are gone, and wakes sleeping agents. */
export class Sweeper {
  readonly #services: Services
  readonly #executions: Executions
  /** For each lapsed lease and its end, how many sweeps in a row have found it. */
  #sightings = new Map<string, number>()

  constructor(services: Services, executions: Executions) {
    this.#services = services
    this.#executions = executions
  }

  async sweep(): Promise<void> {
    const { tables, onError } = this.#services
    const report = (error: unknown) => error instanceof LeaseLost || onError(error)
    for (const thread of await this.#abandoned()) await this.#recover(thread).catch(report)
    for (const thread of await tables.dueThreads(Date.now())) await this.#wake(thread).catch(report)
  }

  async #abandoned(): Promise<ThreadRow[]> {
    const earlier = this.#sightings
    // If the store fails now, the count starts again.
    this.#sightings = new Map()
    const lapsed = await this.#services.tables.lapsedThreads()
    const keyOf = ({ lease, leaseUntil }: ThreadRow) => `${lease} ${leaseUntil}`
    this.#sightings = new Map(lapsed.map(keyOf).map((key) => [key, (earlier.get(key) ?? 0) + 1]))
    return lapsed.filter((thread) => this.#sightings.get(keyOf(thread))! >= sweepsBeforeRecovery)
  }

  async #recover({ id, lease, leaseUntil }: ThreadRow): Promise<void> {
    if (this.#executions.get(lease!)) return
    const claim = await withThreadLock(this.#services, id, async (locked) =>
      locked.thread.lease === lease && locked.thread.leaseUntil === leaseUntil
        ? claimAbandoned(locked)
        : undefined,
    )
    if (claim)
      await new RunLog(this.#services, claim).end([outcomeUnknown('The server stopped during this run.')])
  }

  async #wake({ id, wakesAt }: ThreadRow): Promise<void> {
    const admitted = await withThreadLock(this.#services, id, async (locked) =>
      locked.thread.lease === null && locked.thread.wakesAt === wakesAt ? claimWake(locked) : undefined,
    )
    if (admitted) this.#executions.start(admitted)
  }
}
