import { declineForModel } from '../../dialect-answers.ts'
import type { DialectContext } from '../../dialect.ts'
import { ChatError } from '../../errors.ts'
import { defined, parseJson } from '../../json/values.ts'
import type {
  AgUiMessage,
  AgUiToolCall,
  ResumeEntry,
  RunInput,
  ToolMessage,
} from '../../protocol/messages.ts'
import type { Interrupt } from '../../snapshot.ts'
import { verdictOf } from '../../thread/answers.ts'
import { isStandIn } from '../../thread/request-messages.ts'
import {
  answersOf,
  type Fields,
  fieldsOf,
  isApproval,
  metadataOf,
  reasonOf,
  refuseRounding,
  textOf,
} from '../common.ts'
import { markOf, type RunMark, wholeIdOf } from './marks.ts'

/** Writes the SDK's part for each call of a request, with its approval and its result. */
export class CallWriter {
  readonly #version: 6 | 7
  /** The approvals that this request gives, by the id of their call. */
  readonly #resumed = new Map<string | undefined, Fields>()
  /** Earlier ones, by message and call, as a call's id may come again. */
  readonly #decided = new Map<string, Fields>()

  constructor(input: RunInput, context: DialectContext, version: 6 | 7) {
    this.#version = version
    for (const { entry, interrupt } of answersOf(input, context)) {
      if (verdictOf(entry).editedArgs !== undefined)
        throw new ChatError(
          'invalid-answer',
          'The AI SDK takes no edits. Reject the call and say what to change.',
        )
      refuseRounding(entry, interrupt)
      this.#resumed.set(interrupt?.toolCallId, approvalOf(entry, interrupt))
    }
    for (const decision of context.snapshot().decisions) {
      const { id: interruptId, source, answer, messageId, toolCallId } = decision
      if (source === 'agent' && answer)
        this.#decided.set(`${messageId} ${toolCallId}`, approvalOf({ ...answer, interruptId }, decision))
    }
  }

  partsOf(turn: AgUiMessage[], endings: RunMark[], isLastTurn: boolean): Map<AgUiToolCall, Fields> {
    const parts = new Map<AgUiToolCall, Fields>()
    const results = new Map<string, ToolMessage>()
    const fromEndings = new Map(endings.flatMap(({ calls }) => Object.entries(calls ?? {})))
    // Backwards, so that each call meets the first result after it.
    for (const message of turn.toReversed()) {
      if (message.role === 'tool') results.set(message.toolCallId, message)
      for (const call of (message.role === 'assistant' && message.toolCalls) || []) {
        const result = results.get(call.id)
        results.delete(call.id)
        const { runId: _runId, ...fromResult } = markOf(result)
        const approval = this.#decided.get(`${wholeIdOf(message)} ${call.id}`)
        const part: Fields = { ...this.#inputOf(call), approval, ...fromEndings.get(call.id), ...fromResult }
        // A provider may give the result of a tool that it runs itself in a later response of the turn.
        const isDeferred = isLastTurn && part.providerExecuted && !approval && result && isStandIn(result)
        const state = result && !isDeferred ? outputOf(result, part) : this.#waitingState(call, part)
        parts.set(call, defined({ ...part, ...state }))
      }
    }
    return parts
  }

  #inputOf(call: AgUiToolCall): Fields {
    const { name, arguments: text } = call.function
    const mark = markOf(call)
    const { dynamic, refused, title, toolMetadata, providerExecuted, providerMetadata } = mark
    const input = 'input' in mark ? mark.input : (parseJson(text) ?? {})
    return {
      ...(dynamic ? { type: 'dynamic-tool', toolName: name } : { type: `tool-${name}` }),
      toolCallId: call.id,
      [refused && !dynamic && this.#version === 6 ? 'rawInput' : 'input']: input,
      title,
      toolMetadata,
      providerExecuted,
      callProviderMetadata: providerMetadata,
    }
  }

  /** The route runs a call that is marked as approved, so an answer of an earlier request never marks one. */
  #waitingState({ id }: AgUiToolCall, part: Fields): Fields {
    const byPolicy = fieldsOf(part.approval).isAutomatic ? part.approval : undefined
    const approval = this.#resumed.get(id) ?? byPolicy
    return { state: approval ? 'approval-responded' : 'input-available', approval }
  }
}

function approvalOf(entry: ResumeEntry, interrupt: Interrupt | undefined): Fields {
  return defined({
    ...markOf(interrupt),
    id: entry.interruptId,
    approved: isApproval(entry),
    reason: reasonForModel(entry, interrupt),
  })
}

/** A denial's reason is all that the model reads, and it would take a bare one to mean that nothing happened. */
function reasonForModel(entry: ResumeEntry, interrupt: Interrupt | undefined): string | undefined {
  const reason = reasonOf(entry)
  const mayHaveRun = interrupt?.unconfirmed?.some((answer) => verdictOf(answer).approved)
  return isApproval(entry) || !mayHaveRun ? reason : declineForModel(reason, true)
}

/** The SDK's validation wants a denial to have its no, and any other result to have a yes or no approval. */
function outputOf(result: ToolMessage, part: Fields): Fields {
  const { content, error } = result
  const { outcome } = metadataOf(result, 'holdpoint')
  const { approved } = fieldsOf(part.approval)
  if (outcome === 'denied' && approved === false) return { state: 'output-denied' }
  const approval = approved === true && outcome !== 'denied' ? part.approval : undefined
  const text = textOf(content)
  if (error !== undefined || outcome)
    return { state: 'output-error', approval, errorText: error ?? text ?? JSON.stringify(content) }
  const output = parseJson(text ?? '')
  return { state: 'output-available', approval, output: output === undefined ? content : output }
}
