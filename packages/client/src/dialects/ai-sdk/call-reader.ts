import type { DialectContext, RawEvent } from '../../dialect.ts'
import { defined, jsonEqual, parseJson } from '../../json/values.ts'
import { partialOutputEvent } from '../../protocol/extensions.ts'
import type { AgUiInterrupt } from '../../protocol/messages.ts'
import { approvalSchema, type Fields, fieldsOf, textOf, withNote } from '../common.ts'
import type { Layout } from './layout.ts'
import { marked, markOf, type PartMark, type RunMark } from './marks.ts'

/** What this run has said of a call. Of one that an earlier run made, it has only the later chunks. */
interface Call {
  messageId?: string
  toolName?: string
  input?: unknown
  mark: PartMark
  /** Its arguments so far, while they stream. */
  streamed?: string
  /** The fields that its part gained after its input. Its result carries them. */
  later: Fields
  result?: RawEvent
}

/** Reads the tool and approval chunks of one run. */
export class CallReader {
  readonly #context: DialectContext
  readonly #layout: Layout
  readonly #calls = new Map<unknown, Call>()
  /** Requests wait for the end of the run, as a policy on the server may answer one at once. */
  readonly #requests = new Map<unknown, AgUiInterrupt>()
  #resultCount = 0

  constructor(context: DialectContext, layout: Layout) {
    this.#context = context
    this.#layout = layout
  }

  get interrupts(): AgUiInterrupt[] {
    return [...this.#requests.values()]
  }

  get withoutResult(): RunMark['calls'] {
    const calls = [...this.#calls].filter(([, { result, later }]) => !result && Object.keys(later).length > 0)
    return calls.length > 0
      ? Object.fromEntries(calls.map(([id, { later }]) => [String(id), later]))
      : undefined
  }

  inputDelta({ toolCallId, inputTextDelta: delta }: RawEvent): RawEvent[] {
    const call = this.#calls.get(toolCallId)
    if (call?.streamed !== undefined) call.streamed += String(delta)
    return [{ type: 'TOOL_CALL_ARGS', toolCallId, delta }]
  }

  input(chunk: RawEvent): RawEvent[] {
    const { type, toolCallId, toolName, input, providerExecuted, providerMetadata, title, toolMetadata } =
      chunk
    const call = this.#madeBy(chunk)
    const { streamed } = call
    const isRefused = type === 'tool-input-error'
    const told = isRefused ? { refused: true } : { title, providerMetadata }
    Object.assign(call.mark, defined({ providerExecuted, toolMetadata, ...told }))
    const start = {
      type: 'TOOL_CALL_START',
      toolCallId,
      toolCallName: toolName,
      parentMessageId: call.messageId,
    }
    if (type === 'tool-input-start') {
      call.streamed ??= ''
      return streamed === undefined ? [marked(start, call.mark)] : []
    }

    const args = streamed || JSON.stringify(input ?? {})
    Object.assign(call, { toolName: textOf(toolName), input, streamed: undefined })
    // The server may have repaired the model's text or filled in defaults, and it signs what it ended with.
    call.mark.input = jsonEqual(parseJson(args), input) ? undefined : input
    return [
      ...(streamed === undefined ? [marked(start, call.mark)] : []),
      ...(streamed ? [] : [{ type: 'TOOL_CALL_ARGS', toolCallId, delta: args }]),
      marked({ type: 'TOOL_CALL_END', toolCallId }, call.mark),
      ...(isRefused ? this.output(chunk) : []),
    ]
  }

  output(chunk: RawEvent): RawEvent[] {
    const { toolCallId, output, providerExecuted, toolMetadata, providerMetadata } = chunk
    const call = this.#known(toolCallId)
    Object.assign(
      call.later,
      defined({ providerExecuted, toolMetadata, resultProviderMetadata: providerMetadata }),
    )
    if (chunk.preliminary)
      return [{ type: 'CUSTOM', name: partialOutputEvent, value: { toolCallId, output: output ?? null } }]

    const { runId } = this.#layout
    const messageId = call.result?.messageId ?? `${runId}:result:${this.#resultCount++}`
    const { content, outcome } = contentOf(chunk, call)
    const plain = marked(
      { type: 'TOOL_CALL_RESULT', messageId, toolCallId, content },
      { runId, ...call.later },
    )
    const result = outcome ? withNote(plain, { outcome }) : plain
    // Input that the tool refuses is reported twice: as the input's error, and as the output's.
    if (jsonEqual(call.result, result)) return []
    call.result = result
    return [result]
  }

  approvalRequest(chunk: RawEvent): void {
    const { approvalId, toolCallId, reason, signature, inputSchemaInput, approvalDescriptor } = chunk
    const { toolName, input } = this.#known(toolCallId)
    const isAutomatic = chunk.isAutomatic || undefined
    const kept = {
      signature,
      inputSchemaInput,
      descriptor: approvalDescriptor ?? undefined,
      requestReason: reason,
      isAutomatic,
    }
    const interrupt = defined({
      id: String(approvalId),
      reason: 'tool_call',
      message: textOf(reason),
      toolCallId: textOf(toolCallId),
      responseSchema: approvalSchema(),
      metadata: { aiSdk: defined(kept) },
    })
    this.#requests.set(approvalId, withNote(interrupt, { toolName, input, canEdit: false }))
  }

  approvalResponse({ approvalId, approved, reason, providerExecuted, providerMetadata }: RawEvent): void {
    const request = this.#requests.get(approvalId) ?? this.#askedEarlier(approvalId)
    this.#requests.delete(approvalId)
    if (!request) return
    const approval = defined({ id: approvalId, ...markOf(request), approved, reason })
    const later = defined({ approval, providerExecuted, callProviderMetadata: providerMetadata })
    Object.assign(this.#known(request.toolCallId).later, later)
  }

  closeAll(): RawEvent[] {
    const open = [...this.#calls].filter(([, call]) => call.streamed !== undefined)
    for (const [, call] of open) call.streamed = undefined
    return open.map(([toolCallId]) => ({ type: 'TOOL_CALL_END', toolCallId }))
  }

  /** Forgets the calls of the current step, and returns the ids of their results. */
  dropStep(): unknown[] {
    const dropped = [...this.#calls].filter(([, call]) => this.#isOfThisStep(call))
    for (const [id] of dropped) this.#calls.delete(id)
    for (const [id, { toolCallId }] of this.#requests)
      if (!this.#calls.has(toolCallId)) this.#requests.delete(id)
    return dropped.map(([, { result }]) => result?.messageId)
  }

  #isOfThisStep({ messageId }: Call): boolean {
    return messageId !== undefined && this.#layout.stepIds.has(messageId)
  }

  /** Some providers number their calls anew in each step, so an id from an earlier step is a new call. */
  #madeBy({ toolCallId, dynamic }: RawEvent): Call {
    const known = this.#calls.get(toolCallId)
    if (known && (known.streamed !== undefined || (this.#isOfThisStep(known) && !known.result))) return known
    const reply = this.#layout.replyForCall()
    reply.hasCalls = true
    const call = {
      messageId: reply.id,
      mark: { place: this.#layout.place(), dynamic: dynamic || undefined },
      later: {},
    }
    this.#calls.set(toolCallId, call)
    return call
  }

  #known(toolCallId: unknown): Call {
    const call = this.#calls.get(toolCallId) ?? { mark: {}, later: {} }
    this.#calls.set(toolCallId, call)
    return call
  }

  #askedEarlier(approvalId: unknown): { toolCallId?: string } | undefined {
    const { decisions, interrupts } = this.#context.snapshot()
    return [...decisions, ...interrupts].findLast(({ id }) => id === approvalId)
  }
}

function contentOf(
  { type, output, errorText }: RawEvent,
  { later }: Call,
): { content: unknown; outcome?: 'denied' | 'error' } {
  if (type === 'tool-output-denied')
    return { content: fieldsOf(later.approval).reason ?? 'Tool call execution denied.', outcome: 'denied' }
  if (type !== 'tool-output-available') return { content: errorText, outcome: 'error' }
  // A string goes as it is, unless it would then be read as JSON.
  const isText = typeof output === 'string' && parseJson(output) === undefined
  return { content: isText ? output : JSON.stringify(output ?? null) }
}
