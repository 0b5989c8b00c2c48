import { defined } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { AgUiInterrupt, AgUiMessage, ResumeEntry } from '../protocol/messages.ts'

export interface RunOptions {
  runId: string
  /** Default: `thread`. */
  threadId?: string
  parentRunId?: string
  /** The messages and answers that asked for the run. They are echoed in `RUN_STARTED.input`. */
  messages?: AgUiMessage[]
  resume?: ResumeEntry[]
  /** Ends the run in a pause. */
  interrupts?: AgUiInterrupt[]
  /** Ends the run in `RUN_ERROR`. */
  error?: { message: string; code?: string }
}

export function runStarted({
  runId,
  threadId = 'thread',
  parentRunId,
  messages,
  resume,
}: RunOptions): AgUiEvent {
  const input = (messages ?? resume) && defined({ threadId, runId, messages: messages ?? [], resume })
  return defined({ type: 'RUN_STARTED', threadId, runId, protocolVersion: '1.0', parentRunId, input })
}

export function runEnded({ runId, threadId = 'thread', interrupts, error }: RunOptions): AgUiEvent {
  if (error) return { type: 'RUN_ERROR', ...error }
  const outcome = interrupts?.length
    ? { type: 'interrupt' as const, interrupts }
    : { type: 'success' as const }
  return { type: 'RUN_FINISHED', threadId, runId, outcome }
}

/** A whole run: its start, then `body`, then a success, a pause or an error. */
export const runEvents = (run: RunOptions, ...body: (AgUiEvent | AgUiEvent[])[]): AgUiEvent[] => [
  runStarted(run),
  ...body.flat(),
  runEnded(run),
]

/** An assistant message, with one delta for each word. */
export const textEvents = (messageId: string, text: string): AgUiEvent[] => [
  { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
  ...text
    .split(/(?<=\s)(?=\S)/)
    .map((delta): AgUiEvent => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })),
  { type: 'TEXT_MESSAGE_END', messageId },
]

export const toolCallEvents = (toolCallId: string, toolName: string, input: unknown = {}): AgUiEvent[] => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: toolName },
  { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(input) },
  { type: 'TOOL_CALL_END', toolCallId },
]

export const toolResultEvent = (toolCallId: string, output: unknown): AgUiEvent => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `${toolCallId}-result`,
  toolCallId,
  content: typeof output === 'string' ? output : JSON.stringify(output ?? null),
})

/** Asks for approval of a tool call. The answer may give a reason and, if `canEdit`, other arguments. */
export const approvalInterrupt = (
  toolCallId: string,
  { canEdit, ...fields }: Partial<AgUiInterrupt> & { canEdit?: boolean } = {},
): AgUiInterrupt => ({
  id: `${toolCallId}-approval`,
  reason: 'tool_call',
  toolCallId,
  responseSchema: {
    type: 'object',
    properties: {
      approved: { type: 'boolean' },
      reason: { type: 'string' },
      ...(canEdit && { editedArgs: { type: 'object' } }),
    },
    required: ['approved'],
  },
  ...defined(fields),
})

export const sseFrame = (event: unknown): string => `data: ${JSON.stringify(event)}\n\n`

export const sseHeaders = { 'content-type': 'text/event-stream' }

/** A finished response that carries these events, for a mock `fetch` or an msw handler. */
export const sseResponse = (events: Iterable<unknown>): Response =>
  new Response(Array.from(events, sseFrame).join(''), { headers: sseHeaders })
