export type ChatErrorCode =
  | 'run-failed'
  | 'unavailable'
  | 'unauthorized'
  | 'forbidden'
  | 'rejected'
  | 'truncated'
  | 'outcome-unknown'
  | 'already-answered'
  | 'invalid-answer'
  | 'invalid-command'
  | 'expired'
  | 'interrupts-open'
  | 'invalid-history'
  | 'limit-exceeded'
  | 'storage'
  | 'protocol'

export type UnavailableReason = 'network' | 'timeout' | 'not-ready' | 'rate-limited' | 'server'

/** One way in which a value fails its schema. `path` leads from the value's root to the field. */
export interface SchemaIssue {
  path: (string | number)[]
  message: string
}

export interface ChatErrorOptions {
  cause?: unknown
  /** Why the server is `unavailable`. */
  reason?: UnavailableReason
  /** The server's reply: its body, parsed if it is JSON. */
  details?: unknown
  /** The HTTP status, where there was one. */
  status?: number
  /** The agent's own code for a `run-failed`. */
  agentCode?: string
  /** The fields at fault in an `invalid-answer`. */
  issues?: SchemaIssue[]
  /** True only with proof that the agent never got the request. Without it, the outcome is unknown. */
  undelivered?: boolean
  /** How long the server asked us to wait. */
  retryAfterMs?: number
}

/** Every failure in Holdpoint. Tell them apart by `code`; the message is for people. */
export class ChatError extends Error {
  override readonly name: string = 'ChatError'
  readonly code: ChatErrorCode
  declare readonly reason?: UnavailableReason
  declare readonly details?: unknown
  declare readonly status?: number
  declare readonly agentCode?: string
  declare readonly issues?: SchemaIssue[]
  declare readonly undelivered?: boolean
  declare readonly retryAfterMs?: number

  constructor(code: ChatErrorCode, message: string, { cause, ...fields }: ChatErrorOptions = {}) {
    super(message, cause === undefined ? undefined : { cause })
    this.code = code
    Object.assign(this, fields)
  }
}

/** Something odd that did not stop the chat. */
export interface Diagnostic {
  code:
    | 'unknown-event'
    | 'unknown-field'
    | 'malformed-event'
    | 'misplaced-event'
    | 'protocol-version'
    | 'patch-failed'
    | 'id-collision'
    | 'missing-dialect'
    | 'unanswered-call'
    | 'unchecked-schema'
    | 'cut-history'
    | 'rounded-number'
    | 'policy'
    | 'callback-failed'
  message: string
  /** The event at fault, as it arrived. */
  event?: unknown
}

export type Report = (code: Diagnostic['code'], message: string, event?: unknown) => void

export const messageOf = (thrown: unknown): string =>
  thrown instanceof Error ? thrown.message : String(thrown)
