import type { Dialect } from '../dialect.ts'
import type { Limits } from '../limits.ts'
import type { RunNote } from '../protocol/extensions.ts'
import type { RunInput } from '../protocol/messages.ts'
import type { ThreadDirectory } from '../directory.ts'

/** Where a transport puts what it reads. */
export interface EventSink {
  /** Aborts when the client wants no more. */
  signal: AbortSignal
  limits: Limits
  /** The server accepted the request, or the subscription. */
  opened(): void
  /** One parsed event, with its id if the stream has ids. Pass text that is not JSON as it is. */
  event(event: unknown, id?: string): void
  /** The server's clock read `epochMs` just now, to within a second. Expiry is then judged by that clock. */
  serverTime?(epochMs: number): void
}

export interface RunRequest {
  input: RunInput
  /** What to put on the wire: `input`, as the client's dialects have shaped it. */
  body: unknown
  /** Each `editedArgs` object in `body` that has numbers to keep, and its copy with the agent's own digits. @internal */
  exactEdits?: Map<unknown, unknown>
  note: RunNote
  /** The client is following the thread, so the events may come that way alone. */
  following: boolean
}

export interface FollowRequest {
  threadId: string
  /** The id of the last event that the client holds. */
  cursor?: string
  /** The client holds no run, so the history may start at a page. @internal */
  isEmpty?: boolean
  dialects: Dialect[]
  /** Call it when the history is in and the stream stays open for live events. */
  caughtUp(): void
}

/**
 * How a client reaches its agent. Each call is one attempt: it resolves when the stream ends, and
 * rejects with a `ChatError`. Retries, back-off and repeats are the client's business.
 */
export interface Transport {
  run(request: RunRequest, sink: EventSink): Promise<void>
  /** Reads the thread's history, then its live events if the server has any to give. */
  follow?(request: FollowRequest, sink: EventSink): Promise<void>
  /** Stops a run on the server. */
  cancel?(run: { threadId: string; runId: string; dialects?: Dialect[] }): Promise<void>
  /** The keys of the interrupts for which the server would admit an answer now. */
  answerable?(threadId: string): Promise<string[]>
  /** The server runs each `runId` once, so the client may repeat any request by itself. */
  dropsRepeats?: boolean
  /** The server keeps the transcript, so a request carries only the messages that are new. */
  keepsMessages?: boolean
  /** It writes `exactEdits`, and they reach the agent unparsed. Else an edit that would round a number is refused. @internal */
  keepsDigits?: boolean
  threads?: ThreadDirectory
  /**
   * Makes the features that only the thread server has a use for, so that other transports do not carry their
   * code. `chat-client.ts` has the real types, which depend on this file.
   * @internal */
  serverFeature?(core: never): object
}
