import type { RawEvent, RunInput } from '@holdpoint/client'
import { aiSdk } from '@holdpoint/client/dialects'
import { convertToModelMessages, type ModelMessage, type ToolSet, type UIMessage } from 'ai'
import type { Agent, AgentContext, User } from './agent.ts'
import { withAgentRefusals } from './errors.ts'
import { beforeActing } from './unknown-outcome.ts'

export interface AiSdkRequest<U extends User = User> extends AgentContext<U> {
  /** The thread, with this request's approvals in it, ready for `streamText`. */
  messages: ModelMessage[]
  /** The same as `useChat` would have posted it. */
  uiMessages: UIMessage[]
  input: RunInput
}

/** The result of `streamText` or of an agent's `stream`, or a UI message stream. */
type AiSdkReply = { toUIMessageStream(): ReadableStream<{ type: string }> } | ReadableStream<{ type: string }>

interface AiSdkAgentOptions {
  /** Needed only for tools with `toModelOutput`, so that their earlier results reach the model through it. */
  tools?: ToolSet
}

const dialect = aiSdk()

/** Runs the Vercel AI SDK, version 6 or 7, in this process. */
export function aiSdkAgent<U extends User = User>(
  respond: (request: AiSdkRequest<U>) => AiSdkReply | PromiseLike<AiSdkReply>,
  { tools }: AiSdkAgentOptions = {},
): Agent<U> {
  return async function* (input, context) {
    const uiMessages = uiMessagesOf(input, context)
    const messages = await convertToModelMessages(uiMessages, { tools }).catch((error: unknown) => {
      throw beforeActing(error)
    })
    yield* eventsOf(chunksOf(await respond({ ...context, messages, uiMessages, input })), input, context)
  }
}

async function* eventsOf(
  chunks: ReadableStream<{ type: string }>,
  input: RunInput,
  context: AgentContext,
): AsyncGenerator<RawEvent> {
  yield { type: 'RUN_STARTED', threadId: input.threadId, runId: input.runId }

  const read = dialect.read!(context.thread, input)
  for await (const chunk of chunks) {
    // A tool may go on changing an object that it has returned, and the record must not change with it.
    const copy: RawEvent = chunk.type === 'text-delta' ? chunk : JSON.parse(JSON.stringify(chunk))
    // The SDK reports its own `timeout` as it reports a stop.
    if (copy.type === 'abort' && !context.signal.aborted)
      throw new Error(
        `The AI SDK aborted the run${typeof copy.reason === 'string' ? `: ${copy.reason}` : '.'}`,
      )
    // Streams that were merged each have a `finish`, so only the end of them all ends the run.
    yield* read(copy.type === 'finish' ? { ...copy, type: 'message-metadata' } : copy)
  }
  yield* read({ type: '[DONE]' })
}

function uiMessagesOf(input: RunInput, { thread }: AgentContext): UIMessage[] {
  const body = withAgentRefusals(() => dialect.encode!(input, thread)) as { messages: UIMessage[] }
  return structuredClone(body.messages)
}

function chunksOf(reply: AiSdkReply): ReadableStream<{ type: string }> {
  if (reply instanceof ReadableStream) return reply
  if (typeof reply?.toUIMessageStream === 'function') return reply.toUIMessageStream()
  throw new TypeError(
    'The function given to aiSdkAgent must return the result of streamText, or a UI message stream.',
  )
}
