// What happened on this side of the wire. Each fact is a CUSTOM event in the same log as the agent's.
import type { ChatErrorCode } from '../errors.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { factPrefix, isFact, type ApprovalNote, type RunNote } from '../protocol/extensions.ts'
import type {
  AgUiInterrupt,
  AgUiMessage,
  ContextItem,
  ResumeEntry,
  ToolMessage,
  UserMessage,
} from '../protocol/messages.ts'
import type { Answer, Interrupt } from '../snapshot.ts'

/** What one message sends along in place of the client's options. */
export interface Overrides {
  context?: ContextItem[]
  forwardedProps?: Record<string, unknown>
  state?: unknown
}

/** What a rendered message showed, and an AG-UI message has no place for. */
export interface MessageLayout {
  id: string
  createdAt?: string
  /** For each of its calls, the length of the text before it. */
  textBefore: number[]
}

interface FactFields {
  /** Where the thread starts. */
  seed: { messages: AgUiMessage[]; state?: unknown; layouts?: MessageLayout[] }
  /** Written before it is sent. It holds only the messages that are new, and `state` only if overridden. */
  request: {
    runId: string
    messages: AgUiMessage[]
    note: RunNote
    parentRunId?: string
    resume?: ResumeEntry[]
    state?: unknown
    /** The message that began this turn, if it has overrides, which later requests of the turn need too. */
    turn?: { messageId: string; overrides: Overrides }
    /** Someone else sent it, and the server told us when it refused ours. */
    heardOf?: boolean
  }
  /** We stopped hearing of a request or a run. That says nothing of what the agent did. */
  lost: {
    runId: string
    error?: { code: ChatErrorCode; message: string }
    undelivered?: boolean
    stopped?: boolean
    /** The response ended in good order, on a hand-off to browser tools. */
    handedOff?: boolean
    /** The server took another answer in its place, so it counts for nothing. */
    withdrawn?: boolean
  }
  /** Stages an answer or, with none, takes it back. */
  answer: { key: string; answer?: Answer }
  dismiss: { key: string }
  /** From the thread server. It may come before the pause that it is about. */
  approval: ApprovalNote
  /** From the thread server, or from `canRemember`: what this viewer may do about an interrupt. It too may come first. */
  access: { key: string; card: Pick<Interrupt, 'canAnswer' | 'canWithdraw' | 'hasVoted' | 'canRemember'> }
  /** Whether this device goes on from a run that somebody resumed on the requester's behalf. */
  delegated: { runId: string; here: boolean }
  /** The whole list of tools that are always allowed. */
  remembered: { toolNames: string[] }
  /** An interrupt that a server-rendered snapshot, or a log of version 1, gives as settled. */
  settled: { key: string; by?: Interrupt['settledBy']; answer?: Answer }
  /** Stands for output of this run that a later delivery replaced: text, the results of these calls, or an error. */
  replaced: { runId: string; output?: boolean; results: string[]; failed?: boolean }
  queue: { message: UserMessage; overrides?: Overrides }
  unqueue: { messageId: string }
  /** Takes a message out of the transcript after this request for it came to nothing. */
  remove: { messageId: string; runId: string }
  /** A browser tool asks. */
  ask: { runId: string; interrupt: AgUiInterrupt }
  /** Written before a browser tool runs. */
  execute: { runId: string; toolCallId: string }
  result: { runId: string; message: ToolMessage }
  select: { runId: string }
  /** Storage keeps the server's clock minus this device's, for other tabs and for after a reload. */
  clock: { offsetMs: number }
  /** In an export: the events that follow belong to this run. */
  run: { runId: string }
}

export type FactKind = keyof FactFields

export type Fact<Kind extends FactKind = FactKind> = {
  [K in Kind]: {
    kind: K
    /** Makes a second delivery harmless. */
    id?: string
    /** This device wrote it. Only such facts can lead to an effect, and no history can carry the mark. */
    own?: boolean
  } & FactFields[K]
}[Kind]

export const eventOf = (fact: Fact): AgUiEvent => ({
  type: 'CUSTOM',
  name: factPrefix + fact.kind,
  value: fact,
})

/** For events in the log, whose facts were checked on the way in. */
export const factOf = (event: AgUiEvent): Fact | undefined =>
  isFact(event) ? (event.value as Fact) : undefined
