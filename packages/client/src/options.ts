import type { ChatTypes, InterruptOf, ToolInput, ToolOutput } from './chat-types.ts'
import type { Dialect } from './dialect.ts'
import type { Diagnostic } from './errors.ts'
import type { Upload } from './files.ts'
import type { Limits } from './limits.ts'
import type { AgUiEvent } from './protocol/events.ts'
import type { AgUiMessage, ContextItem } from './protocol/messages.ts'
import type { Answer, ChatSnapshot, Interrupt } from './snapshot.ts'
import type { Transport } from './transport/transport.ts'
import type { ChatStorage } from './core/persistence.ts'
import type { QuestionTool, Tool } from './tool.ts'

export type { Result } from './core/result.ts'

type ValueOrGetter<Value> = Value | (() => Value | Promise<Value>)

type BrowserTool<Input = unknown, Output = unknown> = Tool<Input, Output> | QuestionTool<Input, Output>

type BrowserTools<Types, Untyped> = Types extends { tools: infer Tools }
  ? { [Name in keyof Tools]?: BrowserTool<ToolInput<Tools[Name]>, ToolOutput<Tools[Name]>> }
  : Record<string, Untyped>

/** What goes out with each run. */
export interface RunExtras<Types extends ChatTypes = ChatTypes> {
  context?: ValueOrGetter<ContextItem[]>
  forwardedProps?: ValueOrGetter<Record<string, unknown>>
  /** A function decides the state of every run. A value is where the state starts. */
  state?: Types extends { state: infer State } ? ValueOrGetter<State> : unknown
}

/** `Untyped` is the type of each tool when `Types` lists none. */
export interface ChatOptions<Types extends ChatTypes = ChatTypes, Untyped = Tool> extends RunExtras<Types> {
  /** Default: a new UUID, which gives way to the first id seen in a history. */
  threadId?: string
  /** Without one, the client is a read-only viewer. */
  transport?: Transport
  storage?: ChatStorage
  dialects?: Dialect[]
  /** Tools that run in the browser, or that ask the person. `defineTool` infers their types. */
  tools?: BrowserTools<Types, Untyped>
  /** Uploads each attached file, so that a message carries its address. Without it, files go inline. */
  upload?: Upload
  /** Default: true, so a fully answered pause sends itself. */
  autoSubmit?: boolean
  /** Answers a live interrupt, or returns `undefined` to ask the person. */
  policy?: (
    interrupt: InterruptOf<Types, Interrupt>,
  ) => Pick<Answer, 'status' | 'payload' | 'reason'> | undefined
  /** Whether an approval may offer "Always allow". Default: none may. On a thread server, its rule decides instead. */
  canRemember?: (interrupt: InterruptOf<Types, Interrupt>) => boolean
  /** Default: false. If true, a breach of the protocol fails the run with the code `protocol`. */
  strict?: boolean
  limits?: Partial<Limits>
  /** Back-off for what is safe to try again. Default: 5 attempts, from 500 ms up to 30 s apart. */
  reconnect?: { attempts?: number; minDelayMs?: number; maxDelayMs?: number }
  /** The transcript so far, from the app's own database. */
  initialMessages?: AgUiMessage[]
  /** What the server rendered. It is shown until the thread itself has loaded. */
  initialSnapshot?: ChatSnapshot
  /** Default: true. If false, `RAW` events and `rawEvent` fields reach `onEvent`, and are not logged. */
  keepRawEvents?: boolean
  /** Default: false. If true, the console tells each request, pause, settlement and diagnostic, with the reason. */
  debug?: boolean
  /** Each event that the thread takes in, checked and with its chunks expanded. */
  onEvent?: (event: AgUiEvent, origin: { replayed: boolean }) => void
  /** Once for each occurrence, and never for one that history has settled. */
  onInterrupt?: (interrupt: InterruptOf<Types, Interrupt>) => void
  onDiagnostic?: (diagnostic: Diagnostic) => void
}

/** `ChatOptions` that may hold questions. */
export type ClientOptions<Types extends ChatTypes = ChatTypes> = ChatOptions<Types, BrowserTool>

export interface MessageDraft {
  text?: string
  /** Files from an input or a drop, or ones that are already uploaded. */
  files?: ArrayLike<Blob | { url: string; mediaType: string; filename?: string }>
  /** The id of the user message that this one replaces, on a new branch. */
  replaces?: string
}

export interface SendOptions<Types extends ChatTypes = ChatTypes> extends RunExtras<Types> {
  /** Cancels the open interrupts first. Without it, they hold the message back with `interrupts-open`. */
  interrupts?: 'cancel'
}
