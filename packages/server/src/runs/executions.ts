import type { Services } from '../services.ts'
import { coalesced } from '../waiting.ts'
import type { Admitted } from './claims.ts'
import { Execution } from './execution.ts'
import { outcomeUnknown } from './framer.ts'

/** The runs in flight on this server, and their leases. */
export class Executions {
  /** Extends every lease, and stops the runs that were cancelled or closed through another server. */
  readonly renewLeases: () => Promise<void> = coalesced(() => this.#renewLeases())
  readonly #services: Services
  readonly #byLease = new Map<string, Execution>()
  readonly #byThread = new Map<string, Execution>()
  /** The leases whose renewal is waiting for a locked row. */
  readonly #waitingForLock = new Set<string>()

  constructor(services: Services) {
    this.#services = services
  }

  start({ claim, call }: Admitted): Execution {
    const execution = new Execution(this.#services, claim, call)
    this.#byLease.set(claim.lease, execution)
    this.#byThread.set(claim.thread.id, execution)
    void execution.ended.then(() => {
      this.#byLease.delete(claim.lease)
      if (this.inThread(claim.thread.id) === execution) this.#byThread.delete(claim.thread.id)
    })
    return execution
  }

  get(lease: string): Execution | undefined {
    return this.#byLease.get(lease)
  }

  inThread(threadId: string): Execution | undefined {
    return this.#byThread.get(threadId)
  }

  all(): Execution[] {
    return [...this.#byLease.values()]
  }

  async #renewLeases(): Promise<void> {
    const running = [...this.#byLease]
    if (running.length === 0) return
    const { tables, limits } = this.#services
    const rows = await tables.renewLeases([...this.#byLease.keys()], limits.leaseMs)
    const held = new Map(rows.map((row) => [row.lease, row]))
    for (const [lease, execution] of running) {
      const row = held.get(lease)
      if (!row) execution.stop(outcomeUnknown('The server lost its hold on this run.'))
      else if (row.cancelling) execution.cancel()
      if (row && row.remainingMs < limits.leaseMs / 2) this.#renewLocked(lease)
    }
  }

  /** The common renewal skips locked rows, so a row that is locked time after time needs a renewal that waits. */
  #renewLocked(lease: string): void {
    if (this.#waitingForLock.has(lease)) return
    const { tables, limits, onError, closed } = this.#services
    this.#waitingForLock.add(lease)
    tables
      .renewLease(lease, limits.leaseMs)
      .catch((error: unknown) => closed.aborted || onError(error))
      .finally(() => this.#waitingForLock.delete(lease))
  }
}
