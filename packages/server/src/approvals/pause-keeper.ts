import type { User } from '../agent.ts'
import type { Runner } from '../runs/runner.ts'
import type { Services } from '../services.ts'
import type { ThreadRow } from '../store/tables.ts'
import { within } from '../waiting.ts'
import { type Change, changePauses } from './change.ts'
import { needsRule } from './count-resume.ts'
import { dueThreadIds } from './due.ts'
import { noteFact } from './facts.ts'
import { type Pauses, pausesOf } from './pause.ts'
import { firstNote } from './rules.ts'

/** How long a caller waits for the agent to accept. After that, the answer is stored and goes out without them. */
const acceptWaitMs = 2000

export interface ChangeResult {
  pauses: Pauses
  /** The run that the change has started. */
  runId?: string
}

/** The only writer of a thread's pauses between runs. It stores each change, and resumes a pause that is complete. */
export class PauseKeeper {
  readonly #services: Services
  readonly #runner: Pick<Runner, 'claimWith'>
  /** The threads for which this server is doing what has fallen due. */
  readonly #advancing = new Map<string, number>()

  constructor(services: Services, runner: Pick<Runner, 'claimWith'>) {
    this.#services = services
    this.#runner = runner
  }

  /** Outside any transaction. */
  read(thread: ThreadRow): Promise<Pauses> {
    return this.#services.replicas.read(thread, (replica) => pausesOf(replica, Date.now()))
  }

  /** The thread must exist. `user` is passed to the agent if the last answer of a complete pause is theirs. */
  async change(threadId: string, change: Change, user?: User): Promise<ChangeResult> {
    const { replicas, feeds, notifications, onError } = this.#services
    const { result, execution } = await this.#runner.claimWith(threadId, (locked) =>
      changePauses(locked, change, user),
    )
    if (!execution) replicas.put(threadId, result.folded)
    feeds.publish(threadId, result.entries)
    notifications.deliver(result.notices)
    // An agent that cannot be reached is tried again. Any other failure is in the log.
    if (execution) await within(acceptWaitMs, execution.begun.catch(onError))
    return { pauses: result.pauses, runId: result.claim?.run.id }
  }

  /** Asks the rule for each open interrupt that has had no answer from it. Gives the thread as it then stands. */
  async readWithRules(thread: ThreadRow): Promise<Pauses> {
    const pauses = await this.read(thread)
    const change = await this.#rulesChange(thread, pauses)
    return change ? (await this.change(thread.id, change)).pauses : pauses
  }

  /** Does what is due in one thread, in the background. `user` started the run that has just paused. */
  advance(threadId: string, user?: User): void {
    const advancing = this.#advancing
    advancing.set(threadId, (advancing.get(threadId) ?? 0) + 1)
    this.#advance(threadId, user)
      .catch(this.#services.onBackgroundError)
      .finally(() => {
        const others = advancing.get(threadId)! - 1
        if (others > 0) advancing.set(threadId, others)
        else advancing.delete(threadId)
      })
  }

  /** Waits for no thread, so that one slow rule cannot delay the deadlines of others. */
  async sweep(): Promise<void> {
    for (const threadId of await dueThreadIds(this.#services.tables, Date.now()))
      if (!this.#advancing.has(threadId)) this.advance(threadId)
  }

  async #advance(threadId: string, user?: User): Promise<void> {
    // Straight after a run, the rule has only just been asked.
    const thread = user ? undefined : await this.#services.tables.thread(threadId)
    const change = thread && (await this.#rulesChange(thread, await this.read(thread)))
    await this.change(threadId, change ?? (() => []), user)
  }

  async #rulesChange(thread: ThreadRow, { snapshot, noteOf }: Pauses): Promise<Change | undefined> {
    const services = this.#services
    const cards = snapshot.interrupts.filter(({ key }) =>
      needsRule(noteOf(key), Boolean(services.approvalRule)),
    )
    if (cards.length === 0 || thread.lease !== null) return undefined
    const notes = await Promise.all(cards.map((card) => firstNote(services, card, thread)))
    return (now, locked) => {
      if (locked.thread.lease !== null || locked.thread.clearedSeq !== thread.clearedSeq) return []
      const open = new Set(now.snapshot.interrupts.map(({ key }) => key))
      // Another server may have had its answer first.
      const fresh = notes.filter(
        ({ key, terms }) => !terms?.awaitsRule && open.has(key) && needsRule(now.noteOf(key), true),
      )
      return fresh.map(noteFact)
    }
  }
}
