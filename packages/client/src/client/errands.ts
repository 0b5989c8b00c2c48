import type { Fact } from '../thread/facts.ts'
import { Intake } from './intake.ts'
import { asChatError } from '../core/result.ts'
import type { Session } from './session.ts'

/** What any tab may ask for without taking the lead. `tab` names the one that a pushed event came to. */
export type Errand = { fact: Fact; id: string } | { pushed: unknown; tab?: string } | { stop: true }

/** Runs errands in the tab that leads. */
export class Errands {
  /** One for each tab's `receive`, since each may be at another place in the same run. */
  readonly pushes: Map<string | undefined, Intake> = new Map()
  readonly #session: Session

  constructor(session: Session) {
    this.#session = session
  }

  run(errand: Errand): void {
    const session = this.#session
    if ('stop' in errand) void session.command(() => session.scheduler.stop())
    else if ('pushed' in errand) this.#take(errand.pushed, errand.tab)
    else if (!session.ledger.log.factIds.has(errand.id)) session.note(errand.fact, errand.id)
  }

  #take(event: unknown, tab?: string): void {
    const session = this.#session
    session.history.adoptInitialSnapshot()
    const intake = this.pushes.get(tab) ?? new Intake(session, 'push')
    this.pushes.set(tab, intake)
    try {
      intake.backlog.push(event)
      intake.flush()
    } catch (thrown) {
      const error = asChatError(thrown, 'protocol')
      const { busy } = session.thread
      this.pushes.delete(tab)
      if (busy) session.scheduler.abandon(busy.id, error)
      else session.publisher.error = error
    }
  }
}
