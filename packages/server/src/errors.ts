import { ChatError } from '@holdpoint/client'

export type AgentUnavailableReason = 'not-started' | 'not-ready' | 'init-failed' | 'timeout'

export interface AgentUnavailableOptions {
  cause?: unknown
  /** Shown to the caller. */
  details?: unknown
  /** Default: true. Pass false if the request may have reached the agent, so that it is never sent again. */
  undelivered?: boolean
}

const explanations: Record<AgentUnavailableReason, string> = {
  'not-started': 'The agent is not running.',
  'not-ready': 'The agent is not ready yet.',
  'init-failed': 'The agent could not start.',
  timeout: 'The agent did not answer in time.',
}

/** The agent could not be reached, which is not the same as a run that failed. */
export class AgentUnavailableError extends Error {
  override readonly name: string = 'AgentUnavailableError'
  readonly reason: AgentUnavailableReason
  readonly details: unknown
  readonly undelivered: boolean

  constructor(
    reason: AgentUnavailableReason,
    { cause, details, undelivered = true }: AgentUnavailableOptions = {},
  ) {
    super(explanations[reason], { cause })
    this.reason = reason
    this.details = details
    this.undelivered = undelivered
  }
}

export const statusOfCode = {
  'bad-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'cross-site': 403,
  'not-found': 404,
  'no-such-card': 404,
  'already-answered': 409,
  'already-voted': 409,
  'approvals-needed': 409,
  'arguments-changed': 409,
  'interrupts-open': 409,
  superseded: 409,
  busy: 409,
  'run-id-taken': 409,
  'too-large': 413,
  'not-json': 415,
  'invalid-answer': 422,
  expired: 422,
  'agent-refused': 424,
  'too-many': 429,
  unavailable: 503,
} as const

interface RefusalFields {
  reason?: AgentUnavailableReason
  details?: unknown
  undelivered?: true
}

/** A request that the server turns down. All but its `cause` goes to the caller. */
export class Refusal extends Error {
  readonly code: keyof typeof statusOfCode
  readonly fields: RefusalFields

  constructor(
    code: Refusal['code'],
    message: string,
    { cause, ...fields }: RefusalFields & { cause?: unknown } = {},
  ) {
    super(message, { cause })
    this.code = code
    this.fields = fields
  }
}

export const badRequest = (message: string): Refusal => new Refusal('bad-request', message)

export const shuttingDown = (): Refusal =>
  new Refusal('unavailable', 'The server is shutting down.', { reason: 'not-ready', undelivered: true })

export const refusalFor = ({ message, reason, details, undelivered }: AgentUnavailableError): Refusal =>
  new Refusal('unavailable', message, { reason, details, undelivered: undelivered || undefined })

/** Prepares an answer with code that is shared with the client, whose refusals are then the agent's. */
export function withAgentRefusals<Result>(prepare: () => Result): Result {
  try {
    return prepare()
  } catch (error) {
    throw error instanceof ChatError ? new Refusal('agent-refused', error.message) : error
  }
}
