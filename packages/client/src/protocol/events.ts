import type { PatchOperation } from '../json/patch.ts'
import type { AgUiInterrupt, AgUiMessage, ContentPart, Metadata, RunInput, Usage } from './messages.ts'

export type RunOutcome =
  | { type: 'success'; pendingToolCallIds?: string[] }
  | { type: 'interrupt'; interrupts: AgUiInterrupt[] }
  | { type: 'cancelled' }

type TextRole = 'developer' | 'system' | 'user' | 'assistant'

interface EventFields {
  RUN_STARTED: {
    threadId: string
    runId: string
    protocolVersion?: string
    parentRunId?: string
    input?: RunInput
  }
  RUN_FINISHED: { threadId: string; runId: string; result?: unknown; outcome?: RunOutcome; usage?: Usage[] }
  RUN_ERROR: { message: string; code?: string; usage?: Usage[] }
  STEP_STARTED: { stepName: string }
  STEP_FINISHED: { stepName: string }
  TEXT_MESSAGE_START: { messageId: string; role?: TextRole; name?: string }
  TEXT_MESSAGE_CONTENT: { messageId: string; delta: string }
  TEXT_MESSAGE_END: { messageId: string }
  TEXT_MESSAGE_CHUNK: { messageId?: string; role?: TextRole; name?: string; delta?: string }
  TOOL_CALL_START: { toolCallId: string; toolCallName: string; parentMessageId?: string }
  TOOL_CALL_ARGS: { toolCallId: string; delta: string }
  TOOL_CALL_END: { toolCallId: string }
  TOOL_CALL_CHUNK: { toolCallId?: string; toolCallName?: string; parentMessageId?: string; delta?: string }
  TOOL_CALL_RESULT: { messageId: string; toolCallId: string; content: string | ContentPart[]; role?: 'tool' }
  REASONING_START: { messageId: string }
  REASONING_END: { messageId: string }
  REASONING_MESSAGE_START: { messageId: string; role: 'reasoning' }
  REASONING_MESSAGE_CONTENT: { messageId: string; delta: string }
  REASONING_MESSAGE_END: { messageId: string }
  REASONING_MESSAGE_CHUNK: { messageId?: string; delta?: string }
  REASONING_ENCRYPTED_VALUE: { subtype: 'message' | 'tool-call'; entityId: string; encryptedValue: string }
  STATE_SNAPSHOT: { snapshot: unknown }
  STATE_DELTA: { delta: PatchOperation[] }
  MESSAGES_SNAPSHOT: { messages: AgUiMessage[] }
  ACTIVITY_SNAPSHOT: {
    messageId: string
    activityType: string
    content: Record<string, unknown>
    replace?: boolean
  }
  ACTIVITY_DELTA: { messageId: string; activityType: string; patch: PatchOperation[] }
  SUBAGENT_STARTED: {
    subagentRunId: string
    name: string
    description?: string
    parentSubagentRunId?: string
    parentToolCallId?: string
    parentMessageId?: string
  }
  SUBAGENT_FINISHED: {
    subagentRunId: string
    result?: unknown
    outcome?: { type: 'success' } | { type: 'suspended'; interruptIds?: string[] }
  }
  SUBAGENT_ERROR: { subagentRunId: string; message: string; code?: string }
  RAW: { event: unknown; source?: string }
  CUSTOM: { name: string; value: unknown }
}

interface Envelope {
  timestamp?: number
  rawEvent?: unknown
  metadata?: Metadata
  subagentRunId?: string
}

/** One of the 31 events of AG-UI 1.0. `AgUiEvent<'RUN_STARTED'>` picks one. */
export type AgUiEvent<Type extends keyof EventFields = keyof EventFields> = {
  [T in Type]: { type: T } & Envelope & EventFields[T]
}[Type]
