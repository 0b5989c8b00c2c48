import type { AgUiMessage, RunInput } from './protocol/messages.ts'
import type { ChatSnapshot } from './snapshot.ts'

/** An event as a backend sent it: an object with a `type`, and nothing else checked. */
export type RawEvent = { type: string } & Record<string, unknown>

/** The thread as it is at the moment of the call. Both methods cost more than a token should. */
export interface DialectContext {
  threadId: string
  /** The events come through `receive()`, so they follow what the thread holds. A history starts over. */
  pushed?: boolean
  /** The request asks for a reply in place of one that `messages()` no longer has. @internal */
  regenerates?: boolean
  snapshot(): Pick<ChatSnapshot, 'messages' | 'interrupts' | 'decisions' | 'runs'>
  messages(): AgUiMessage[]
}

/** Teaches the client one backend's habits. In a list, each dialect sees what the one before it gave. */
export interface Dialect {
  name: string
  /**
   * Called once for each stream, with the plain request that the stream answers, if there is one. The
   * function it returns turns each event into plain AG-UI events, and must leave plain ones as they are.
   */
  read?: (context: DialectContext, input?: RunInput) => (event: RawEvent) => RawEvent[]
  /** The backend's own types whose `delta` only adds text. `read` may get a row of them as one. @internal */
  tokenTypes?: string[]
  /** `read` has no use for `RAW` events or a token's `rawEvent`, so they may be dropped before it. @internal */
  ignoresRaw?: boolean
  /** Shapes a request. It may throw a `ChatError` to refuse one that the backend would get wrong. */
  request?: (input: RunInput, context: DialectContext) => RunInput
  /** Writes the body for a backend that takes no `RunAgentInput`. It runs after every `request`. */
  encode?: (input: RunInput, context: DialectContext) => unknown
  /** Where the history is, for an `httpTransport` that has this `url` and no `history` of its own. */
  history?: (url: string, threadId: string) => string | Request
  /** The request that stops a run, for a backend that goes on when its connection closes. */
  cancel?: (url: string, threadId: string) => Request
}
