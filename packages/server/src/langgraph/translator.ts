import type { AgUiEvent } from '@holdpoint/client'
import { isObject } from '@holdpoint/client/internal'
import { AIMessage, AIMessageChunk, type BaseMessage, ToolMessage } from '@langchain/core/messages'
import { messagesIn } from './messages.ts'
import { sleepTaskName } from './sleep.ts'

/** What has been sent of a message that the model is still writing. */
interface Draft {
  text: string
  reasoning: string
  isReasoning: boolean
  calls: Map<number | string, { id: string; args: string }>
}

function reasoningOf(message: BaseMessage): string {
  const blocks = message.contentBlocks.filter((block) => block.type === 'reasoning')
  const { reasoning_content: compatible } = message.additional_kwargs
  return blocks.map((block) => block.reasoning).join('') || (typeof compatible === 'string' ? compatible : '')
}

/**
 * Turns a graph's stream into AG-UI events. Tokens go out as they come, but a message ends, and a tool's
 * result is sent, only when it is in the graph's state. Tokens may lag, so the state also fills in the rest.
 */
export class Translator {
  readonly #sent: Set<string | undefined>
  readonly #drafts = new Map<string, Draft>()
  /** How many tasks of each node are running. */
  readonly #steps = new Map<string, number>()

  /** `sent` has the ids of the messages that the thread needs no events for. */
  constructor(sent: Iterable<string | undefined>) {
    this.#sent = new Set(sent)
  }

  *token(message: unknown): Generator<AgUiEvent> {
    if (!AIMessageChunk.isInstance(message) || !message.id || this.#sent.has(message.id)) return
    const draft = this.#draft(message.id)
    yield* write(message.id, draft, reasoningOf(message), message.text)
    for (const { index, id, name, args = '' } of message.tool_call_chunks ?? []) {
      // Some providers number every call 0, and tell them apart by id.
      let call = draft.calls.get(index ?? 0)
      if (id && name && call?.id !== id) {
        if (call) draft.calls.set(call.id, call)
        draft.calls.set(index ?? 0, (call = { id, args: '' }))
        yield* endReasoning(message.id, draft)
        yield { type: 'TOOL_CALL_START', toolCallId: id, toolCallName: name, parentMessageId: message.id }
      }
      if (!call || !args) continue
      call.args += args
      yield { type: 'TOOL_CALL_ARGS', toolCallId: call.id, delta: args }
    }
  }

  *messages(values: unknown): Generator<AgUiEvent> {
    for (const message of messagesIn(values)) {
      if (!message.id || this.#sent.has(message.id)) continue
      this.#sent.add(message.id)
      if (AIMessage.isInstance(message)) yield* this.#complete(message.id, message)
      else if (ToolMessage.isInstance(message)) yield resultOf(message.id, message)
    }
  }

  *task(payload: unknown): Generator<AgUiEvent> {
    if (!isObject(payload) || typeof payload.name !== 'string') return
    const { name: stepName } = payload
    if (stepName === sleepTaskName || stepName.startsWith('__')) return
    const before = this.#steps.get(stepName) ?? 0
    const after = Math.max(before + ('result' in payload ? -1 : 1), 0)
    this.#steps.set(stepName, after)
    if (before === 0 && after > 0) yield { type: 'STEP_STARTED', stepName }
    if (before > 0 && after === 0) yield { type: 'STEP_FINISHED', stepName }
  }

  #draft(messageId: string): Draft {
    let draft = this.#drafts.get(messageId)
    if (!draft)
      this.#drafts.set(messageId, (draft = { text: '', reasoning: '', isReasoning: false, calls: new Map() }))
    return draft
  }

  *#complete(messageId: string, message: AIMessage): Generator<AgUiEvent> {
    const draft = this.#draft(messageId)
    this.#drafts.delete(messageId)
    yield* write(
      messageId,
      draft,
      restOf(reasoningOf(message), draft.reasoning),
      restOf(message.text, draft.text),
    )
    yield* endReasoning(messageId, draft)
    if (draft.text) yield { type: 'TEXT_MESSAGE_END', messageId }
    const streamed = new Map([...draft.calls.values()].map(({ id, args }) => [id, args]))
    for (const { id: toolCallId, name, args } of message.tool_calls ?? []) {
      if (!toolCallId) continue
      if (!streamed.has(toolCallId))
        yield { type: 'TOOL_CALL_START', toolCallId, toolCallName: name, parentMessageId: messageId }
      const delta = restOf(JSON.stringify(args), streamed.get(toolCallId) ?? '')
      if (delta) yield { type: 'TOOL_CALL_ARGS', toolCallId, delta }
      yield { type: 'TOOL_CALL_END', toolCallId }
    }
  }
}

const restOf = (whole: string, sent: string) => (whole.startsWith(sent) ? whole.slice(sent.length) : '')

function* write(messageId: string, draft: Draft, reasoning: string, text: string): Generator<AgUiEvent> {
  if (reasoning) {
    const thought = { messageId: `${messageId}:reasoning` }
    if (!draft.isReasoning) yield { type: 'REASONING_MESSAGE_START', ...thought, role: 'reasoning' }
    draft.isReasoning = true
    draft.reasoning += reasoning
    yield { type: 'REASONING_MESSAGE_CONTENT', ...thought, delta: reasoning }
  }
  if (!text) return
  yield* endReasoning(messageId, draft)
  if (!draft.text) yield { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' }
  draft.text += text
  yield { type: 'TEXT_MESSAGE_CONTENT', messageId, delta: text }
}

function* endReasoning(messageId: string, draft: Draft): Generator<AgUiEvent> {
  if (draft.isReasoning) yield { type: 'REASONING_MESSAGE_END', messageId: `${messageId}:reasoning` }
  draft.isReasoning = false
}

const resultOf = (messageId: string, { tool_call_id, text, status }: ToolMessage): AgUiEvent => ({
  type: 'TOOL_CALL_RESULT',
  messageId,
  toolCallId: tool_call_id,
  content: text,
  ...(status === 'error' && { metadata: { holdpoint: { outcome: 'error' } } }),
})
