import type {
  AgUiEvent,
  AgUiMessage,
  Diagnostic,
  DialectContext,
  ResumeEntry,
  RunInput,
} from '@holdpoint/client'

export interface User {
  userId: string
}

/** One JSON value for each thread, in the server's database. No route sends it, and it is deleted with the thread. */
export interface PrivateState {
  /** Resolves to `undefined` if nothing is stored. */
  get(): Promise<unknown>
  /** Resolves once it is stored; `undefined` removes it. Rejects after the run has ended. */
  set(value: unknown): Promise<void>
}

/** The server always gives `ownerId` and `privateState`. A context that is built by hand, as in a test, may lack them. */
export interface AgentContext<U extends User = User> {
  /** Aborts when the server ends the run before the agent has. A closed connection never aborts it. */
  signal: AbortSignal
  /** Who started this run. Only the id is stored, so a wake-up has nothing more. */
  user: User & Partial<U>
  /** Who started the thread. For a run that answers a pause, `user` may be somebody else: the approver. */
  ownerId?: string
  /** The same for every attempt to answer one pause. Join it with a tool call's id to make an effect repeatable. */
  idempotencyKey: string
  /** What earlier attempts to answer this pause sent, oldest first. Their runs failed, but may have acted on it. */
  earlierAnswers?: ResumeEntry[]
  /** The server's record of the thread, with this run in it. */
  thread: DialectContext
  /** The messages that this request added. `input.messages` is the whole transcript. */
  added: AgUiMessage[]
  /** The transcript is no extension of the last run's: the person edited, regenerated or switched branch. */
  branched: boolean
  /** The server's timer started this run, because the one before it slept. */
  waking: boolean
  privateState?: PrivateState
  onDiagnostic: (diagnostic: Diagnostic) => void
}

/** What an agent may yield: any AG-UI event. */
export type AgentEvent = AgUiEvent

/**
 * Yields AG-UI events. The first one tells the server that the agent has accepted the request. The server checks
 * each as it comes; declare an `Agent<User, AgentEvent>` to have the compiler check them too.
 */
export interface Agent<U extends User = User, Event = unknown> {
  (input: RunInput, context: AgentContext<U>): AsyncIterable<Event>
  /** For the status route: resolves if a run could start now, else rejects with an `AgentUnavailableError`. */
  ready?: () => Promise<void>
  /** Drops whatever the agent keeps of a thread that is being deleted. */
  deleteThread?: (threadId: string) => Promise<void>
}
