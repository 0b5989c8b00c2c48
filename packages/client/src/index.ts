export { ChatClient } from './chat-client.ts'
export type { ChatTypes } from './chat-types.ts'
export type { InterruptManager } from './features/answers/interrupt-manager.ts'
export type { ChatOptions, ClientOptions, MessageDraft, Result, SendOptions } from './options.ts'
export type { ChatStorage } from './core/persistence.ts'
export { defineTool, type QuestionTool, type Tool } from './tool.ts'
export type { Dialect, DialectContext, RawEvent } from './dialect.ts'
export type { InboxItem, Page, ThreadDirectory, ThreadSummary } from './directory.ts'
export { ChatError, type ChatErrorCode, type Diagnostic, type SchemaIssue } from './errors.ts'
export type { HistorySource } from './features/history-files/readers/read.ts'
export type { AgUiEvent } from './protocol/events.ts'
export type { AgUiInterrupt, AgUiMessage, JsonSchema, ResumeEntry, RunInput } from './protocol/messages.ts'
export type {
  Answer,
  ChatSnapshot,
  FilePart,
  Interrupt,
  Message,
  Part,
  Run,
  SourcePart,
  ToolCallPart,
} from './snapshot.ts'
export { httpTransport, type HttpTransportOptions } from './transport/http.ts'
export { serverTransport, type ServerTransportOptions } from './transport/server.ts'
export type { EventSink, FollowRequest, RunRequest, Transport } from './transport/transport.ts'
