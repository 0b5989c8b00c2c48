import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { defined, isObject, jsonEqual, parseJson } from '../json/values.ts'
import type { AgUiInterrupt, RunInput } from '../protocol/messages.ts'
import { encodeChat } from './ai-sdk-request.ts'
import { approvalSchema, type Fields, textOf, withMetadata, withNote } from './common.ts'

/** For a Vercel AI SDK route that answers with a UI message stream, with tool approvals, signed or not. */
export function aiSdk(): Dialect {
  return { name: 'aiSdk', read, encode: encodeChat }
}

/** AG-UI's types are in capitals, and the AI SDK's never are. */
const isChunk = ({ type }: RawEvent): boolean => type.charCodeAt(0) >= 0x61

function read(context: DialectContext, input?: RunInput): (event: RawEvent) => RawEvent[] {
  let run: RunReader | undefined
  let runCount: number | undefined
  // The stream has no run ids. A response takes its request's, and a history is numbered.
  const nextRunId = (): string => {
    runCount = (runCount ?? (context.pushed ? context.snapshot().runs.length : 0)) + 1
    return input && runCount === 1 ? input.runId : `${input?.runId ?? 'run'}-${runCount}`
  }

  return (chunk) => {
    if (chunk.type === '[DONE]') {
      const last = run?.ending ? [] : run?.read({ type: 'finish' })
      run = undefined
      return last ?? []
    }
    if (!isChunk(chunk)) return [chunk]
    // After an error the SDK still closes its step and its message.
    if (run?.ending === 'error' && chunk.type !== 'start') return []
    if (run && !run.ending) return run.read(chunk)
    run = new RunReader(context, nextRunId())
    return [{ type: 'RUN_STARTED', threadId: context.threadId, runId: run.id }, ...run.read(chunk)]
  }
}

/** What the next request has to give back rides in `metadata.aiSdk`. */
function keeping(event: RawEvent, fields: Fields): RawEvent {
  return Object.values(fields).some((value) => value !== undefined)
    ? withMetadata(event, 'aiSdk', fields)
    : event
}

/** Turns the chunks of one response into the events of one run. Each step is one assistant message. */
class RunReader {
  readonly id: string
  ending: 'finish' | 'error' | undefined
  readonly #context: DialectContext
  #step = 0
  #count = 0
  #messageMetadata: Fields | undefined
  readonly #openTexts = new Set<unknown>()
  readonly #openReasoning = new Map<unknown, string>()
  /** The argument text so far of each call that is still streaming. */
  readonly #openCalls = new Map<unknown, string>()
  readonly #calls = new Map<unknown, { toolName?: string; input: unknown }>()
  readonly #answeredCalls = new Set<unknown>()
  readonly #approvals = new Map<unknown, AgUiInterrupt>()
  readonly #denialReasons = new Map<unknown, unknown>()

  constructor(context: DialectContext, id: string) {
    this.#context = context
    this.id = id
  }

  get #messageId(): string {
    return `${this.id}:${this.#step}`
  }

  #newId(): string {
    return `${this.#messageId}:${this.#count++}`
  }

  read(chunk: RawEvent): RawEvent[] {
    const { type } = chunk
    if (type.startsWith('text-')) return this.#text(chunk)
    if (type.startsWith('tool-input-')) return this.#call(chunk)
    if (type.startsWith('tool-output-')) return this.#result(chunk)
    if (type.startsWith('tool-approval-')) return this.#approval(chunk)
    if (/^reasoning-(start|delta|end)$/.test(type)) return this.#reasoning(chunk)
    if (/^(data-|source-|file$|reasoning-file$|custom$)/.test(type)) return [this.#attachment(chunk)]
    if (isObject(chunk.messageMetadata))
      this.#messageMetadata = { ...this.#messageMetadata, ...chunk.messageMetadata }
    switch (type) {
      case 'start':
      case 'message-metadata':
      case 'finish-step':
        return []
      case 'start-step':
        return this.#nextStep()
      case 'reset-step':
        return this.#resetStep()
      case 'finish':
      case 'abort':
        return this.#finish(type === 'abort')
      case 'error':
        this.ending = 'error'
        return [{ type: 'RUN_ERROR', message: textOf(chunk.errorText) ?? 'The AI SDK reported an error.' }]
      default:
        return [chunk]
    }
  }

  #text({ type, id, delta, providerMetadata }: RawEvent): RawEvent[] {
    const messageId = this.#messageId
    const events: RawEvent[] = []
    if (type !== 'text-end') {
      if (this.#openTexts.size === 0)
        events.push({ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' })
      this.#openTexts.add(id)
      if (type === 'text-delta') events.push({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })
    } else if (this.#openTexts.delete(id) && this.#openTexts.size === 0) {
      events.push({ type: 'TEXT_MESSAGE_END', messageId })
    }
    return providerMetadata ? events.map((event) => keeping(event, { providerMetadata })) : events
  }

  #reasoning({ type, id, delta, providerMetadata }: RawEvent): RawEvent[] {
    const events: RawEvent[] = []
    let messageId = this.#openReasoning.get(id)
    if (messageId === undefined) {
      this.#openReasoning.set(id, (messageId = this.#newId()))
      events.push({ type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' })
    }
    if (type === 'reasoning-delta') events.push({ type: 'REASONING_MESSAGE_CONTENT', messageId, delta })
    if (type === 'reasoning-end') {
      this.#openReasoning.delete(id)
      events.push({ type: 'REASONING_MESSAGE_END', messageId })
    }
    return providerMetadata ? events.map((event) => keeping(event, { providerMetadata })) : events
  }

  #call(chunk: RawEvent): RawEvent[] {
    const { type, toolCallId, toolName, input } = chunk
    const streamed = this.#openCalls.get(toolCallId)
    if (type === 'tool-input-delta') {
      this.#openCalls.set(toolCallId, (streamed ?? '') + String(chunk.inputTextDelta))
      return [{ type: 'TOOL_CALL_ARGS', toolCallId, delta: chunk.inputTextDelta }]
    }
    const start = {
      type: 'TOOL_CALL_START',
      toolCallId,
      toolCallName: toolName,
      parentMessageId: this.#messageId,
    }
    const events: RawEvent[] = streamed === undefined ? [start] : []
    if (type === 'tool-input-start') {
      this.#openCalls.set(toolCallId, streamed ?? '')
      return events
    }

    this.#openCalls.delete(toolCallId)
    this.#answeredCalls.delete(toolCallId)
    this.#calls.set(toolCallId, { toolName: textOf(toolName), input })
    if (!streamed) events.push({ type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(input ?? {}) })
    // The server may have repaired the model's text or filled in defaults, and it signs what it ended with.
    const checkedInput = streamed && !jsonEqual(parseJson(streamed), input) ? input : undefined
    const { providerMetadata, providerExecuted, dynamic } = chunk
    const kept = { input: checkedInput, providerMetadata, providerExecuted, dynamic: dynamic || undefined }
    events.push(keeping({ type: 'TOOL_CALL_END', toolCallId }, kept))
    return type === 'tool-input-error' ? [...events, ...this.#result(chunk)] : events
  }

  #result({ type, toolCallId, output, errorText, preliminary }: RawEvent): RawEvent[] {
    // Input that the tool refuses is reported twice: as the input's error, and as the output's.
    if (preliminary || this.#answeredCalls.has(toolCallId)) return []
    this.#answeredCalls.add(toolCallId)
    const result = { type: 'TOOL_CALL_RESULT', messageId: `${this.id}:result:${this.#count++}`, toolCallId }
    if (type === 'tool-output-available') {
      // A string goes as it is, unless it would then be read as JSON.
      const isText = typeof output === 'string' && parseJson(output) === undefined
      return [{ ...result, content: isText ? output : JSON.stringify(output ?? null) }]
    }
    if (type !== 'tool-output-denied')
      return [withNote({ ...result, content: errorText }, { outcome: 'error' })]
    const content = this.#denialReasons.get(toolCallId) ?? 'Tool call execution denied.'
    return [withNote({ ...result, content }, { outcome: 'denied' })]
  }

  /** Requests wait for the end of the run, as a policy on the server may answer one at once. */
  #approval(chunk: RawEvent): RawEvent[] {
    const { type, approvalId, toolCallId, reason, signature, inputSchemaInput, approvalDescriptor } = chunk
    if (type === 'tool-approval-response') {
      this.#denialReasons.set(this.#approvals.get(approvalId)?.toolCallId, reason)
      this.#approvals.delete(approvalId)
      return []
    }
    const interrupt = defined({
      id: String(approvalId),
      reason: 'tool_call',
      message: textOf(reason),
      toolCallId: textOf(toolCallId),
      responseSchema: approvalSchema(),
      metadata: { aiSdk: defined({ signature, inputSchemaInput, descriptor: approvalDescriptor }) },
    })
    this.#approvals.set(approvalId, withNote(interrupt, { ...this.#calls.get(toolCallId), canEdit: false }))
    return []
  }

  /** Data parts, sources and files become activities, named by their chunk type. */
  #attachment({ type, transient, ...content }: RawEvent): RawEvent {
    if (transient) return { type: 'CUSTOM', name: type, value: content.data ?? null }
    const id = textOf(content.id)
    const messageId = id === undefined ? this.#newId() : `${this.id}:${type}:${id}`
    return { type: 'ACTIVITY_SNAPSHOT', messageId, activityType: type, content }
  }

  /** Ends whatever is open. */
  #nextStep(): RawEvent[] {
    const ends: RawEvent[] = [
      ...(this.#openTexts.size > 0 ? [{ type: 'TEXT_MESSAGE_END', messageId: this.#messageId }] : []),
      ...[...this.#openReasoning.values()].map((messageId) => ({ type: 'REASONING_MESSAGE_END', messageId })),
      ...[...this.#openCalls.keys()].map((toolCallId) => ({ type: 'TOOL_CALL_END', toolCallId })),
    ]
    for (const open of [this.#openTexts, this.#openReasoning, this.#openCalls]) open.clear()
    this.#step++
    return ends
  }

  /** The server tries the step again, and takes back what it has sent of it. */
  #resetStep(): RawEvent[] {
    const step = this.#messageId
    const messages = this.#context.messages().filter(({ id }) => id !== step && !id.startsWith(`${step}:`))
    return [...this.#nextStep(), { type: 'MESSAGES_SNAPSHOT', messages }]
  }

  #finish(aborted: boolean): RawEvent[] {
    this.ending = 'finish'
    const interrupts = [...this.#approvals.values()]
    const paused = interrupts.length > 0 ? { type: 'interrupt', interrupts } : { type: 'success' }
    const outcome = aborted ? { type: 'cancelled' } : paused
    const finish = { type: 'RUN_FINISHED', threadId: this.#context.threadId, runId: this.id, outcome }
    return [...this.#nextStep(), keeping(finish, { messageMetadata: this.#messageMetadata })]
  }
}
