// The fold's private drafts. They point at each other freely, and are never published.
import type { PartialJson } from '../json/partial.ts'
import type { ApprovalNote, RunNote } from '../protocol/extensions.ts'
import type { AgUiMessage, AgUiToolCall, ToolMessage } from '../protocol/messages.ts'
import type { Answer, Interrupt, Message, Run, ToolCallPart } from '../snapshot.ts'
import type { Fact } from './facts.ts'
import type { Viewed } from './view-list.ts'

/** The one empty list that all runs share until they `append`. Most of a run's lists stay empty. */
export const none: readonly never[] = []

/** Most of a run's other lists hold one item for ever, and a first `push` would reserve room for 17. */
export function append<Item>(list: readonly Item[], item: Item): Item[] {
  if (list.length === 0) return [item]
  const own = list as Item[]
  own.push(item)
  return own
}

export interface RunRecord extends Viewed<Run> {
  id: string
  /** Its place among the runs, by when each was first mentioned. */
  order: number
  /** The request behind it, if that is on record. */
  request?: Fact<'request'>
  /** Set where the device that goes on from it is not the one that sent its request. */
  goesOnHere?: boolean
  started?: boolean
  /** The timestamp of its start, if it had one. */
  startedAt?: number
  ending?: 'paused' | 'succeeded' | 'cancelled' | 'failed'
  /** Why we stopped hearing of it. More of its events clear this. */
  lost?: Fact<'lost'>
  /** The person stopped the turn after this run, while its browser tools were due. */
  stoppedAfterEnd?: boolean
  /** The person pressed Stop during or after this run, even if it then ended by itself. */
  stopRequested?: boolean
  /** The run's last event was a finish that only passes the turn to tools (see `isHandOff`). */
  handedOff?: boolean
  /** An earlier attempt under this id may have reached the agent. */
  maybeDelivered?: boolean
  /** The resume was sent again to an agent that does not drop repeats, and so may have acted twice. */
  resent?: boolean
  /** Its last text, unless a call followed, and whether the end of that text has yet to come. */
  lastText?: { message: MessageRecord; open: boolean }
  /** What its view shows, beyond its id and status. */
  details: Omit<Run, 'id' | 'status'>
  /** The run that lineage says it continues. */
  continues?: RunRecord
  /** The runs that lineage says continue it. */
  continuations: readonly RunRecord[]
  /**
   * Runs, itself or descendants, that made progress or failed. Two of each are enough: in a cycle one may
   * be the paused run itself, which is no evidence.
   */
  runsShowing: Record<Evidence, readonly RunRecord[]>
  raised: readonly Occurrence[]
  /** The answers in its resume, by interrupt id. */
  answers?: Map<string, Answer>
  answered: readonly Occurrence[]
  /** The id of its latest `REASONING_START`. */
  reasoningId?: string
  /** It produced text, reasoning or a tool result. */
  hasOutput?: boolean
  /** The calls that it made, or handed to the browser. */
  calls: readonly Call[]
  pendingToolCallIds?: string[]
  branch?: Branch
  stateBefore?: unknown
}

export type Evidence = 'progress' | 'failure'

/** One interrupt, as one run raised it. */
export interface Occurrence extends Viewed<Interrupt> {
  question: Omit<Interrupt, 'status' | 'answer' | 'error' | 'settledBy'>
  run: RunRecord
  call?: Call
  /** The text of the call's arguments when it was raised. A snapshot may change the call's own. */
  args?: string
  /** The last message when it was raised. */
  after?: string
  /** The occurrence of the same id that this one follows. */
  previous?: Occurrence
  /** The runs whose resume names it. */
  attempts: RunRecord[]
  /** The attempts that came after the occurrence was settled. They decide nothing, but some agents act on each. */
  lateAttempts?: RunRecord[]
  staged?: Fact<'answer'>
  notes?: ServerNotes
  /** This side's last answer, if it never went out because something else settled the interrupt. */
  overruled?: Fact<'answer'>
  /** It was dismissed here, and then answered by someone else in this run. */
  answeredLater?: RunRecord
  settled?: { by?: Interrupt['settledBy']; dismissed?: boolean; answer?: Answer; here?: boolean }
}

/** The latest that the thread server has said of an interrupt. */
export interface ServerNotes {
  approval?: ApprovalNote
  access?: Fact<'access'>
}

export interface Call {
  id: string
  name: string
  args: string
  extras?: Pick<AgUiToolCall, 'metadata' | 'encryptedValue'>
  /** Absent while the call is known only from an interrupt or a result. */
  message?: MessageRecord
  run?: RunRecord
  /** How much of its message's text had come when it began. */
  textBefore?: number
  partialOutput?: unknown
  streaming?: boolean
  /** Reads `args` while they stream; `unread` is the text that it has yet to see. */
  parser?: { json: PartialJson; unread: string }
  result?: ToolMessage
  /** The run that carried the result. Absent if a client wrote it. */
  resultFrom?: RunRecord | 'next-run'
  /** A browser tool's result, which no agent has yet. */
  resultUnsent?: boolean
  /** The last request that took a browser tool's result to the agent. */
  resultSentIn?: RunRecord
  /** How often a browser tool was started for it. */
  executions?: number
  /** The latest interrupt about this call. */
  occurrence?: Occurrence
  /** Its id came again, in this run and with these arguments, and was taken for the same call. */
  restated?: { run: RunRecord | undefined; args: string }
  view?: ToolCallPart
}

export type WireMessage = Exclude<AgUiMessage, ToolMessage>

export interface MessageRecord extends Viewed<Message> {
  /** A private copy, without its tool calls. */
  wire: WireMessage
  calls: Call[]
  run?: RunRecord
  /** No agent has shown that it has this message. */
  unsent?: boolean
  /** The last request of this side that carried it. */
  sentIn?: RunRecord
  /** The content came whole (in an input or a snapshot) or without its start. A stream of this message replaces it. */
  given?: boolean
  /** A snapshot listed it, so the agent holds it as one message, however its text and calls alternate. */
  listed?: boolean
  /** Activities that show as its last parts, such as its sources, by id. */
  attached?: Map<string, WireMessage>
  createdAt?: string
}

export interface Branch {
  messages: MessageRecord[]
  state?: unknown
  /** The run that opened it. The first branch has none. */
  opener?: RunRecord
  /** How it was made. Requests repeat that until the agent has seen it. */
  origin?: RunNote
  /** Whether the agent has seen it. */
  started?: boolean
}
