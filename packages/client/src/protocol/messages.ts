// AG-UI 1.0 shapes other than events. They are declared here because `@ag-ui/core` keys its types on an
// enum and uses `any`; the tests hold the two together.

export type Metadata = Record<string, unknown>
export type JsonSchema = Record<string, unknown>

export interface MediaSource {
  type: 'data' | 'url' | 'file'
  value: string
  mimeType?: string
  provider?: string
}

export type ContentPart = { id?: string; metadata?: Metadata } & (
  | { type: 'text'; text: string }
  | { type: 'image' | 'audio' | 'video' | 'document'; source: MediaSource }
)

export interface AgUiToolCall {
  id: string
  type: 'function'
  function: { name: string; arguments: string }
  encryptedValue?: string
  metadata?: Metadata
}

interface MessageBase {
  id: string
  name?: string
  metadata?: Metadata
  subagentRunId?: string
  encryptedValue?: string
}

export interface ToolMessage extends MessageBase {
  role: 'tool'
  toolCallId: string
  content: string | ContentPart[]
  error?: string
}

export type AgUiMessage =
  | ToolMessage
  | (MessageBase &
      (
        | { role: 'developer' | 'system' | 'reasoning'; content: string }
        | { role: 'user'; content: string | ContentPart[] }
        | { role: 'assistant'; content?: string; toolCalls?: AgUiToolCall[] }
        | { role: 'activity'; activityType: string; content: Record<string, unknown> }
      ))

export type UserMessage = Extract<AgUiMessage, { role: 'user' }>

export interface AgUiInterrupt {
  id: string
  reason: string
  message?: string
  toolCallId?: string
  responseSchema?: JsonSchema
  expiresAt?: string
  metadata?: Metadata
  subagentRunId?: string
}

export interface ResumeEntry {
  interruptId: string
  status: 'resolved' | 'cancelled'
  payload?: unknown
  metadata?: Metadata
}

export interface ContextItem {
  description: string
  value: string
}

/** The body of a request: AG-UI's `RunAgentInput`. */
export interface RunInput {
  threadId: string
  runId: string
  messages: AgUiMessage[]
  protocolVersion?: string
  parentRunId?: string
  state?: unknown
  tools?: { name: string; description: string; parameters?: unknown; metadata?: Metadata }[]
  context?: ContextItem[]
  forwardedProps?: unknown
  resume?: ResumeEntry[]
}

export interface Usage {
  provider?: string
  model?: string
  inputTokens?: number
  outputTokens?: number
  totalTokens?: number
  reasoningTokens?: number
  cachedInputTokens?: number
  cacheWriteInputTokens?: number
}
