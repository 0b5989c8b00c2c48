// What a client publishes. Apart from `error` it is plain data, and nothing in it ever changes.
import type { ActivityOf, ChatTypes, InterruptOf, StateOf, ToolCallOf } from './chat-types.ts'
import type { ChatError, ChatErrorCode } from './errors.ts'
import type { JsonSchema, MediaSource, Metadata, Usage } from './protocol/messages.ts'

export interface ChatSnapshot<Types extends ChatTypes = ChatTypes> {
  threadId: string
  /** Of the agent: `error` only if the run itself failed, `ready` only if you can send. */
  status: 'ready' | 'submitted' | 'streaming' | 'waiting' | 'error'
  connection: { state: ConnectionState }
  /** The latest failure of any kind. */
  error?: ChatError
  messages: Message<Types>[]
  /** The open ones, oldest first. */
  interrupts: InterruptOf<Types, Interrupt>[]
  /** The settled ones: the audit trail. */
  decisions: InterruptOf<Types, Interrupt>[]
  runs: Run[]
  /** Messages that wait for their turn. `cancelQueued(id)` takes one back. */
  queue: Message[]
  /** The agent's shared state. */
  state: StateOf<Types>
  /** When a sleeping agent continues. Until then it is `waiting`, with no card. */
  wakesAt?: string
  /** `true` while the thread, opened in pages, has runs before the first in `runs`. `loadOlder()` brings them. */
  hasOlder?: boolean
  /** The tools that are always allowed in this thread. `interrupts.forget(name)` takes one back. */
  remembered?: string[]
  /** The server's clock minus this device's, if they differ by seconds. Add it to `Date.now()` for a countdown. */
  clockOffsetMs?: number
}

export type ConnectionState =
  | 'idle'
  | 'connecting'
  | 'initializing'
  | 'connected'
  | 'reconnecting'
  | 'unavailable'
  | 'unauthorized'

export interface Message<Types extends ChatTypes = ChatTypes> {
  id: string
  role: 'user' | 'assistant' | 'system' | 'developer'
  /** In the order in which they came. Sources come last. */
  parts: Part<Types>[]
  /** When it began, in ISO 8601. Known only where the agent or the thread server times its events. */
  createdAt?: string
  name?: string
  metadata?: Metadata
  /** The subagent that wrote it: see `Run.subagents`. */
  subagentRunId?: string
  /**
   * `not-sent`: `retry(id)` sends it again, `cancelQueued(id)` removes it, and `replaces` edits it.
   * `stopped` and `cut`: the text is not whole, because someone stopped the run or because it broke off.
   */
  status?: 'not-sent' | 'stopped' | 'cut'
  /** Where the thread forks at this message: what to give `selectBranch` for each way, and which is shown. */
  branches?: { runIds: string[]; index: number }
}

export type Part<Types extends ChatTypes = ChatTypes> =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | FilePart
  | ActivityOf<
      Types,
      { type: 'activity'; activityType: string; content: Record<string, unknown> },
      SourcePart
    >
  | ToolCallOf<Types, ToolCallPart>

/** The activity parts that name what a reply draws on. `content.url` is the agent's text, and unchecked. */
export interface SourcePart {
  type: 'activity'
  activityType: 'source-url' | 'source-document'
  content: { sourceId: string; url?: string; title?: string; filename?: string; mediaType?: string }
}

export interface FilePart {
  type: 'file'
  kind: 'image' | 'audio' | 'video' | 'document'
  mediaType?: string
  filename?: string
  /** A `data:` URL or a remote one. Absent for a provider's file handle. */
  url?: string
  source: MediaSource
}

export interface ToolCallPart<Input = unknown, Output = unknown> {
  type: 'tool-call'
  toolCallId: string
  toolName: string
  /** The parsed arguments: partial while they stream, and the raw text if they are not JSON. */
  input: Input
  /** The result, parsed if it is JSON. */
  output?: Output
  /** The latest that the tool has reported of its output. Gone once there is a result. */
  partialOutput?: Output
  errorText?: string
  state:
    | 'input-streaming'
    | 'input-available'
    | 'approval-requested'
    | 'approval-responded'
    | 'output-available'
    | 'output-error'
    | 'output-denied'
  /** Of a call that came to no proper end. `unknown`: it may have run, whatever `state` says. */
  outcome?: 'not-run' | 'unknown'
  approval?: { key: string; approved?: boolean; reason?: string; editedArgs?: unknown }
}

export interface Answer {
  status: 'resolved' | 'cancelled'
  payload?: unknown
  /** Why the person said no. Always recorded, even where the agent's schema has no place for it. */
  reason?: string
  /** Who answered, as the thread server recorded it, or `policy`. */
  by?: string
  /** When, in ISO 8601. */
  at?: string
  /** What decided. Absent if a person did. */
  via?: 'policy' | 'rule' | 'remembered' | 'expiry'
}

/** One person's approval of a request that needs several. */
export interface Vote {
  by: string
  /** ISO 8601. */
  at: string
  /** The person's client approved by its policy. */
  via?: 'policy'
}

export interface Interrupt {
  /** This occurrence: the same in every tab and after every reload. */
  key: string
  id: string
  runId: string
  reason: string
  message?: string
  toolCallId?: string
  /** The message to show it beside: the one with its call, or else the last one when it was raised. */
  messageId?: string
  toolName?: string
  /** The arguments as they were proposed or, while people vote on an edit, as they were edited. */
  input?: unknown
  /** The agent's own JSON for `input`, if JavaScript would round a number in it or write one differently. */
  inputText?: string
  responseSchema?: JsonSchema
  expiresAt?: string
  metadata?: Metadata
  subagentRunId?: string
  kind: 'approval' | 'confirmation' | 'input'
  canEdit: boolean
  /** `local`: a browser tool asks, and its answer never goes out as a resume. */
  source: 'agent' | 'local'
  /** The first five are open. `superseded` means over, with no answer on record. */
  status: 'pending' | 'staged' | 'submitting' | 'failed' | 'expired' | 'resolved' | 'cancelled' | 'superseded'
  answer?: Answer
  error?: { code: ChatErrorCode; message: string }
  /** Answers that went out with no word of what became of them. The agent may have acted on each. */
  unconfirmed?: Answer[]
  /** The answer given here that did not count, because something else settled it first. */
  overruled?: Answer
  /** It was cancelled after its `expiresAt`. */
  expired?: true
  /** The evidence that ended it. Absent if the person dismissed it, or a browser tool asked. */
  settledBy?: { rule: 'result' | 'continuation' | 'lineage' | 'raised-again'; runId: string }
  /** `false` if this viewer may not approve it, or has voted already. */
  canAnswer?: boolean
  /** Beside `canAnswer: false`: whether this viewer may still cancel or dismiss it. */
  canWithdraw?: boolean
  /** This viewer's vote is among `votes`. They can still reject. */
  hasVoted?: boolean
  /** How many different people must approve. Absent if one is enough. */
  required?: number
  votes?: Vote[]
  /** Each change of the arguments during a vote, oldest first, with the votes that it cleared. */
  edits?: { by: string; at: string; input: unknown; inputText?: string; clearedVotes: Vote[] }[]
  /** While people vote on an edit: the arguments that the agent proposed. */
  proposedInput?: unknown
  /** What `inputText` was for those. */
  proposedInputText?: string
  /** The card may offer "Always allow". */
  canRemember?: boolean
  /** Who dismissed it on the thread server, and when. */
  dismissed?: { by: string; at: string }
}

export interface Run {
  id: string
  /** The run that this one continues, or was spawned by. */
  parentId?: string
  status: 'running' | 'paused' | 'succeeded' | 'cancelled' | 'failed' | 'incomplete'
  /** What the agent said when it failed. */
  error?: { message: string; code?: string }
  result?: unknown
  usage?: Usage[]
  /** From the events that started and ended it. */
  metadata?: Metadata
  steps?: { name: string; status: 'running' | 'finished'; subagentRunId?: string }[]
  subagents?: Subagent[]
}

export interface Subagent {
  id: string
  name: string
  description?: string
  parentId?: string
  parentToolCallId?: string
  status: 'running' | 'succeeded' | 'suspended' | 'failed'
  result?: unknown
  error?: string
}
