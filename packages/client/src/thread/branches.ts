import { defined } from '../json/values.ts'
import type { RunNote } from '../protocol/extensions.ts'
import type { Message } from '../snapshot.ts'
import type { Branch, MessageRecord, RunRecord } from './records.ts'
import { isLive, type Runs } from './runs.ts'
import type { SharedState } from './shared-state.ts'
import type { Transcript } from './transcript.ts'

type Fork = NonNullable<RunNote['fork']>

/** The id of the first branch if no run produced its messages, as with `initialMessages`. */
const trunkId = ''

/** The versions of a thread that edits and regenerated replies made. Branches share the records of the messages before their fork. */
export class Branches {
  current: Branch
  readonly #trunk: Branch
  readonly #transcript: Transcript
  readonly #state: SharedState
  readonly #runs: Runs
  /** The branches that part after a message, by its id. They part at the very start under `undefined`. */
  readonly #forks = new Map<string | undefined, Branch[]>()

  constructor(transcript: Transcript, state: SharedState, runs: Runs) {
    this.#transcript = transcript
    this.#state = state
    this.#runs = runs
    this.current = this.#trunk = { messages: [], started: true }
  }

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#trunk, this.#forks]
  }

  /** What a request must say so that every reader puts it on the current branch. */
  note(fork?: RunNote['fork']): RunNote {
    const { current } = this
    if (!current.started) return { ...current.origin, ...(fork && { fork }) }
    return defined({ branch: fork || this.#forks.size ? (current.opener?.id ?? trunkId) : undefined, fork })
  }

  /** How many messages a fork keeps. */
  keptBy({ after }: Fork): number {
    const { list } = this.#transcript
    return after === undefined ? 0 : (this.#transcript.shownAs(after)?.index ?? list.drafts.length - 1) + 1
  }

  /** The state as it was before the run that wrote this message. */
  stateAt(index: number): unknown {
    const undone = this.#transcript.list.drafts[index]?.run
    return undone ? undone.stateBefore : this.#state.seal()
  }

  /** For a thread that begins at a checkpoint, on the branch that `opener` started. */
  startOn(opener: RunRecord): void {
    this.#trunk.opener = opener
    opener.branch = this.#trunk
  }

  /**
   * Whether this fold saw the message come, and so knows the state after it. A snapshot also lists the messages
   * of runs that it has not seen.
   */
  canForkAfter(messageId?: string): boolean {
    const message = this.#transcript.shownAs(messageId)
    return Boolean(message && !message.listed)
  }

  /**
   * Moves to the branch that a run's note names, or starts the one that it asks for. Returns false if the note
   * may mean a branch or a message from before a checkpoint.
   */
  enter(run: RunRecord, note: RunNote): boolean {
    const abandoned = this.current.started ? undefined : this.current
    const hasBranch = note.branch === undefined || this.select(note.branch)
    const fork = note.fork && this.#inOwnIds(note.fork)
    const isKnown = hasBranch && (!fork || this.canForkAfter(fork.after))
    if (fork) {
      if (abandoned) this.#drop(abandoned)
      this.#fork(run, fork)
    }
    run.branch = this.current
    return isKnown
  }

  /** An id that an agent repeats gets a suffix, which depends on how much of the thread is loaded. A user's never does. */
  #inOwnIds(fork: Fork): Fork {
    const replaced = this.#transcript.shownAs(fork.replaces)
    return replaced
      ? defined({ ...fork, after: this.#transcript.list.drafts[replaced.index! - 1]?.wire.id })
      : fork
  }

  /** Returns false if there is no such branch. */
  select(runId: string): boolean {
    const branch = runId === trunkId && !this.#trunk.opener ? this.#trunk : this.#runs.find(runId)?.branch
    if (branch) this.#show(branch)
    return Boolean(branch)
  }

  /** The last message that the current branch shares with the one that it forked from. */
  lastBeforeFork(): MessageRecord | undefined {
    return this.#transcript.shownAs(this.current.origin?.fork?.after)
  }

  /** Goes back from a branch that no agent has seen, once its only message has been removed. */
  leaveIfEmpty(): void {
    const { current } = this
    const { origin } = current
    if (!origin || current.started || this.#transcript.list.drafts.at(-1) !== this.lastBeforeFork()) return
    this.#drop(current)
    this.select(origin.branch!)
  }

  /** The branches that differ at this message, if there are several. */
  at(message: MessageRecord): Message['branches'] {
    if (!this.#forks.size) return undefined
    const index = message.index!
    const { drafts } = this.#transcript.list
    const ways = this.#waysAt(index)
    const shown = ways.findIndex(({ first }) => first === message)
    if (ways.length > 1 && shown >= 0) return { runIds: ways.map(({ runId }) => runId), index: shown }
    // If a regenerated reply never came, the user message before it lists the branches, so that the person can switch back.
    const { opener } = this.current
    if (index < drafts.length - 1 || message !== this.lastBeforeFork() || isLive(opener!)) return undefined
    const others = this.#waysAt(index + 1).map(({ runId }) => runId)
    return others.length ? { runIds: [...others, opener!.id], index: others.length } : undefined
  }

  /** The branches that part at this place in the transcript, each with its first message. */
  #waysAt(index: number): { first: MessageRecord; runId: string }[] {
    const branches = this.#forks.get(this.#transcript.list.drafts[index - 1]?.wire.id) ?? []
    return branches.flatMap((branch) => {
      const first = this.#messagesOf(branch)[index]
      return first ? [{ first, runId: branch.opener?.id ?? first.run?.id ?? trunkId }] : []
    })
  }

  #messagesOf(branch: Branch): MessageRecord[] {
    return branch === this.current ? this.#transcript.list.drafts : branch.messages
  }

  #fork(run: RunRecord, fork: Fork): void {
    const { after } = fork
    const messages = this.#transcript.list.drafts
    const kept = this.keptBy(fork)
    const origin = { branch: this.current.opener?.id ?? trunkId, fork }
    const branch = { messages: messages.slice(0, kept), state: this.stateAt(kept), opener: run, origin }
    this.#forks.set(after, [...(this.#forks.get(after) ?? [this.current]), branch])
    this.#show(branch)
  }

  #drop(branch: Branch): void {
    for (const [after, ways] of this.#forks)
      this.#forks.set(
        after,
        ways.filter((way) => way !== branch),
      )
  }

  #show(branch: Branch): void {
    if (branch === this.current) return
    const transcript = this.#transcript
    Object.assign(this.current, { messages: transcript.list.drafts, state: this.#state.seal() })
    this.current = branch
    this.#state.value = branch.state
    transcript.replace(branch.messages)
    for (const after of this.#forks.keys()) {
      const index = after === undefined ? 0 : (transcript.shownAs(after)?.index ?? Infinity) + 1
      for (const message of branch.messages.slice(Math.max(0, index - 1), index + 1))
        transcript.list.touch(message)
    }
  }
}
