import { defined, jsonEqual, parseJson } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { ToolMessage } from '../protocol/messages.ts'
import { append, type Call, type RunRecord } from './records.ts'
import { mergeMetadata, type Transcript } from './transcript.ts'
import { verdictOf } from './answers.ts'
import { answerOnRecord } from './evidence.ts'

type Start = AgUiEvent<'TOOL_CALL_START'>

/** Tool calls as they stream. An id may come again for the same call, or for a new one. */
export class Calls {
  readonly #transcript: Transcript
  /** Calls that started under an id that the transcript has. Only their complete arguments tell whether they are new. */
  readonly #repeats = new Map<string, { start: Start; args: string; run: RunRecord | undefined }>()
  readonly #resultsSeen = new Set<string>()

  constructor(transcript: Transcript) {
    this.#transcript = transcript
  }

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#repeats, this.#resultsSeen]
  }

  start(event: Start, run: RunRecord | undefined): void {
    const known = this.#transcript.calls.get(event.toolCallId)
    const sameMessage =
      event.parentMessageId === undefined
        ? !(run && known && this.#endedBeforeTurnOf(known, run))
        : event.parentMessageId === known?.message?.wire.id
    if (!known?.message || known.name !== event.toolCallName || (!sameMessage && this.#isOver(known))) {
      this.#create(event, run)
    } else if (!known.result && known.run === run && sameMessage && parseJson(known.args) === undefined) {
      // Chunks of two calls may alternate, so that each is opened many times.
      known.streaming = true
      this.#update(known, event)
    } else this.#repeats.set(event.toolCallId, { start: event, args: '', run })
  }

  /** Some models number their calls afresh in each turn, and a person may well ask for the same thing twice. */
  #endedBeforeTurnOf(call: Call, run: RunRecord): unknown {
    const isElsewhere = call.run && call.run !== run && call.resultSentIn !== run
    return isElsewhere && call.result && call.message && this.#transcript.isOfAnEarlierTurn(call.message)
  }

  /** A call that was turned down may never get a result, but the next turn ends it too. */
  #isOver({ result, occurrence, message }: Call): boolean {
    return Boolean(result ?? (occurrence?.settled && this.#transcript.isOfAnEarlierTurn(message!)))
  }

  /** Returns false if there is no such call. */
  stream(event: AgUiEvent<'TOOL_CALL_ARGS' | 'TOOL_CALL_END'>): boolean {
    const repeat = this.#repeats.size ? this.#repeats.get(event.toolCallId) : undefined
    const call = this.#transcript.calls.get(event.toolCallId)
    if (repeat) {
      if (event.type === 'TOOL_CALL_ARGS') repeat.args += event.delta
      // An end before the arguments are valid JSON only means that another call's chunks come in between.
      else if (parseJson(repeat.args || '{}') !== undefined) this.#resolveRepeat(event.toolCallId)
      return true
    }
    if (!call?.message) return false
    if (event.type === 'TOOL_CALL_END') call.streaming = call.parser = undefined
    // Arguments that a person was asked about never change.
    else if (call.occurrence && !call.streaming) return false
    else {
      call.args += event.delta
      if (call.parser) call.parser.unread += event.delta
    }
    this.#update(call, event)
    return true
  }

  /** Ends the calls that a finished run left streaming, since no more of their arguments will come. */
  close(run: RunRecord): void {
    for (const id of this.#repeats.keys()) this.#resolveRepeat(id)
    for (const call of run.calls)
      if (call.streaming) this.stream({ type: 'TOOL_CALL_END', toolCallId: call.id })
  }

  /** Returns the call that it answers, or nothing if this result was seen before. */
  result(event: AgUiEvent<'TOOL_CALL_RESULT'>, run: RunRecord | undefined): Call | undefined {
    const { messageId: id, toolCallId, content, metadata, subagentRunId } = event
    if (this.#repeats.has(toolCallId)) this.#resolveRepeat(toolCallId)
    // The log drops repeats only inside a run. Outside one, a repeated result could land on a newer call with the same id.
    const identity = `${id} ${toolCallId}`
    if (!run && this.#resultsSeen.has(identity)) return undefined
    this.#resultsSeen.add(identity)
    const call = this.#transcript.calls.get(toolCallId) ?? this.#addPlaceholder(toolCallId)
    // Some agents give a result the id of the message that made the call.
    const ownId = this.#transcript.get(id) ? `${id}:${toolCallId}` : id
    const result: ToolMessage = defined({
      id: ownId,
      role: 'tool',
      toolCallId,
      content,
      metadata,
      subagentRunId,
    })
    call.streaming = call.parser = call.resultUnsent = undefined
    call.result = result
    call.resultFrom = run ?? 'next-run'
    this.#transcript.touchCall(call)
    return call
  }

  /** The call that an interrupt of this run asks about. It may be streamed only after the answer. */
  askedAbout(id: string, run: RunRecord): Call {
    const call = this.#transcript.calls.get(id)
    if (!call) return this.#addPlaceholder(id)
    const { resultFrom } = call
    const answeredBefore = call.result && (typeof resultFrom !== 'object' || resultFrom.order < run.order)
    const arrivedEarly = typeof resultFrom === 'object' && resultFrom.continues === run
    return answeredBefore && call.run !== run && !arrivedEarly ? this.#addPlaceholder(id) : call
  }

  /** A call with no message yet, for an id that an interrupt or a result named before any start did. */
  #addPlaceholder(id: string): Call {
    const call = { id, name: '', args: '' }
    this.#transcript.calls.set(id, call)
    return call
  }

  #resolveRepeat(id: string): void {
    const { start, args, run } = this.#repeats.get(id)!
    this.#repeats.delete(id)
    const known = this.#transcript.calls.get(id)
    const input = parseJson(args || '{}')
    const edited = known?.occurrence && verdictOf(answerOnRecord(known.occurrence)).editedArgs
    const same =
      known && (jsonEqual(parseJson(known.args || '{}'), input) || (edited && jsonEqual(edited, input)))
    if (known && (same || start.parentMessageId === known.message?.wire.id)) {
      if (!same && !known.occurrence && !known.result) known.args = args
      known.restated = { run, args }
      this.#update(known, start)
    } else Object.assign(this.#create(start, run), { args, streaming: undefined })
  }

  #create(event: Start, run: RunRecord | undefined): Call {
    const { toolCallId: id, toolCallName: name, parentMessageId, subagentRunId } = event
    const transcript = this.#transcript
    const parent = parentMessageId === undefined ? undefined : transcript.find(parentMessageId, 'text')
    const message =
      parent?.wire.role === 'assistant'
        ? parent
        : transcript.add(defined({ id: parentMessageId ?? id, role: 'assistant', subagentRunId }), run)
    const known = transcript.calls.get(id)
    const call =
      known && !known.message && !(known.result && known.occurrence) ? known : this.#addPlaceholder(id)
    Object.assign(call, {
      name,
      message,
      run,
      streaming: true,
      textBefore: message.wire.content?.length ?? 0,
    })
    transcript.date(message, event.timestamp ?? run?.startedAt)
    message.calls = append(message.calls, call)
    if (run) run.calls = append(run.calls, call)
    this.#update(call, event)
    return call
  }

  #update(call: Call, event: AgUiEvent): void {
    if (event.metadata) mergeMetadata((call.extras ??= {}), event)
    this.#transcript.touchCall(call)
  }
}
