import type { ChatErrorCode, Diagnostic } from '../errors.ts'
import type { AgUiMessage } from '../protocol/messages.ts'
import type { ChatSnapshot, Interrupt, Message } from '../snapshot.ts'
import { verdictOf, type Verdict } from './answers.ts'
import { Branches } from './branches.ts'
import { Calls } from './calls.ts'
import type { Fact } from './facts.ts'
import { Interrupts } from './interrupts.ts'
import { messageView } from './message-view.ts'
import type { Call, RunRecord } from './records.ts'
import { agUiMessages } from './request-messages.ts'
import { Runs } from './runs.ts'
import { SharedState } from './shared-state.ts'
import { Transcript } from './transcript.ts'
import type { Finder } from './view-list.ts'

const noNames: string[] = []

export type ThreadView = Omit<ChatSnapshot, 'threadId' | 'connection' | 'error'>

export interface Failure {
  /** Tells this failure from an earlier one with the same message. */
  id: string
  code: ChatErrorCode
  message: string
  agentCode?: string
}

/**
 * What the fold has concluded so far, and its view. Only `fold.ts` and what it calls write here.
 * A server stores it, so a conclusion is plain data, in a public field or in the `stored` list of its part.
 */
export class Thread {
  readonly maxDepth: number
  readonly state: SharedState = new SharedState()
  readonly runs: Runs = new Runs()
  readonly transcript: Transcript = new Transcript(
    (message) => messageView(message, this.maxDepth, this.branches.at(message)),
    ({ occurrence }) => occurrence && this.interrupts.refresh(occurrence),
  )
  readonly calls: Calls = new Calls(this.transcript)
  readonly branches: Branches = new Branches(this.transcript, this.state, this.runs)
  readonly interrupts: Interrupts = new Interrupts(this.runs, (call) => this.transcript.touchCall(call))
  readonly queue: Map<string, Fact<'queue'>> = new Map()
  /** Requests and runs with no end. */
  readonly live: Set<RunRecord> = new Set()
  /** What was wrong with the last event, for the caller to take and report. */
  readonly diagnostics: [Diagnostic['code'], string][] = []
  /** The request or run that was last heard of. */
  latest: RunRecord | undefined
  /** Why the latest request or run failed. */
  failure: Failure | undefined
  /** How many errors came outside a run. */
  errorsOutsideRuns = 0
  wakesAt: string | undefined
  /** The first run began at a checkpoint, so the thread has runs that this fold has not seen. */
  hasOlder: boolean = false
  /** An event referred to a message, a call or a branch in those runs. The fold is incomplete until they are loaded. */
  needsOlder: boolean = false
  /** The tools that a server or a history gives as always allowed. This client never acts on that. */
  remembered: string[] = noNames
  /** The tools that the person has always allowed on this device, with no server. */
  rememberedHere: string[] | undefined
  /** The message and overrides of the turn that this device's last request belonged to. */
  ownTurn: Fact<'request'>['turn']
  /** The run whose browser tool was last answered on this device, until a request or a stop follows. */
  consented: RunRecord | undefined
  /** Results that came before the start of their run. */
  readonly earlyResults: Call[] = []
  #queueView: Message[] | undefined
  #viewed = false

  constructor(maxDepth: number) {
    this.maxDepth = maxDepth
  }

  callOf(runId: string, toolCallId: string): Call | undefined {
    return this.runs.find(runId)?.calls.findLast(({ id }) => id === toolCallId)
  }

  enqueue(fact: Fact<'queue'>): void {
    this.queue.set(fact.message.id, fact)
    this.#queueView = undefined
  }

  dequeue(messageId: string): void {
    if (this.queue.delete(messageId)) this.#queueView = undefined
  }

  /** The request or run that the thread waits on. One that a newer run has left behind does not count. */
  get busy(): RunRecord | undefined {
    const { latest, live } = this
    if (!latest || live.has(latest)) return latest
    const spawner = latest.continues ? undefined : this.runs.find(latest.details.parentId)
    return spawner && live.has(spawner) ? spawner : undefined
  }

  agUiMessages(): AgUiMessage[] {
    this.state.seal()
    return agUiMessages(this.transcript.list.drafts)
  }

  /** What was decided about a call, once that is final. */
  readonly verdictOn = ({ occurrence }: Call): Verdict =>
    verdictOf(occurrence && this.interrupts.decided(occurrence))

  /** After the log was folded again, the view reuses the objects of `previous` wherever nothing has changed. */
  view(now: number, previous?: ThreadView): ThreadView {
    const earlier = this.#viewed ? undefined : previous
    this.#viewed = true
    const earlierCard =
      earlier && finder<Interrupt>([...earlier.interrupts, ...earlier.decisions], ({ key }) => key)
    // A tool part shows its interrupt's view, so those come first.
    const interrupts = this.interrupts.publishOpen(now, earlierCard)
    const decisions = this.interrupts.settled.publish(earlierCard)
    const view: ThreadView = {
      status: this.#status(),
      messages: this.transcript.list.publish(earlier && finder(earlier.messages, ({ id }) => id)),
      interrupts,
      decisions,
      runs: this.runs.listed.publish(earlier && finder(earlier.runs, ({ id }) => id)),
      queue: (this.#queueView ??= Array.from(this.queue.values(), ({ message: wire }) =>
        messageView({ wire, calls: [] }, this.maxDepth),
      )),
      state: this.state.seal(),
      remembered: this.rememberedHere ?? this.remembered,
    }
    if (this.wakesAt) view.wakesAt = this.wakesAt
    if (this.hasOlder) view.hasOlder = true
    return view
  }

  /** Renders the changed drafts ahead of `view`. It copies no list, so its cost does not grow with the thread. */
  prepareView(now: number): void {
    this.interrupts.publishOpen(now)
    for (const list of [this.interrupts.settled, this.transcript.list, this.runs.listed]) list.prepare()
  }

  #status(): ThreadView['status'] {
    const { busy } = this
    if (busy) return busy.request && !busy.started ? 'submitted' : 'streaming'
    const waiting = this.interrupts.open.size > 0 || this.wakesAt !== undefined
    if (this.failure?.code === 'run-failed' && (this.latest?.ending === 'failed' || !waiting)) return 'error'
    return waiting ? 'waiting' : 'ready'
  }
}

function finder<View>(views: View[], idOf: (view: View) => string): Finder<View> {
  const byId = new Map(views.map((view) => [idOf(view), view]))
  return (view) => byId.get(idOf(view))
}
