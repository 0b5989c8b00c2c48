import type { DialectContext, RawEvent } from '../../dialect.ts'
import type { SnapshotNote } from '../../protocol/extensions.ts'
import { textOf } from '../common.ts'
import { AttachmentReader } from './attachment-reader.ts'
import { CallReader } from './call-reader.ts'
import { Layout } from './layout.ts'
import { marked, type RunMark, wholeIdOf } from './marks.ts'
import { TextReader } from './text-reader.ts'

/** Turns the chunks of one response into the events of one run. */
export class RunReader {
  readonly id: string
  ending: 'finish' | 'error' | undefined
  readonly #context: DialectContext
  readonly #layout: Layout
  readonly #texts: TextReader
  readonly #reasoning: TextReader
  readonly #calls: CallReader
  readonly #attachments: AttachmentReader

  constructor(context: DialectContext, id: string) {
    this.id = id
    this.#context = context
    this.#layout = new Layout(id)
    this.#texts = new TextReader('text', this.#layout)
    this.#reasoning = new TextReader('reasoning', this.#layout)
    this.#calls = new CallReader(context, this.#layout)
    this.#attachments = new AttachmentReader(context, this.#layout)
  }

  read(chunk: RawEvent): RawEvent[] {
    switch (chunk.type) {
      case 'text-delta':
        return this.#texts.delta(chunk)
      case 'reasoning-delta':
        return this.#reasoning.delta(chunk)
      case 'tool-input-delta':
        return this.#calls.inputDelta(chunk)
      case 'text-start':
        return this.#texts.start(chunk)
      case 'text-end':
        return [...this.#texts.end(chunk), ...this.#attachments.citations(chunk)]
      case 'reasoning-start':
        return this.#reasoning.start(chunk)
      case 'reasoning-end':
        return this.#reasoning.end(chunk)
      case 'tool-input-start':
      case 'tool-input-available':
      case 'tool-input-error':
        return this.#calls.input(chunk)
      case 'tool-output-available':
      case 'tool-output-error':
      case 'tool-output-denied':
        return this.#calls.output(chunk)
      case 'tool-approval-request':
        this.#calls.approvalRequest(chunk)
        return []
      case 'tool-approval-response':
        this.#calls.approvalResponse(chunk)
        return []
      case 'source-url':
      case 'source-document':
        return this.#attachments.source(chunk)
      case 'file':
      case 'reasoning-file':
      case 'custom':
        return this.#attachments.other(chunk)
      case 'steering-message':
        return this.#attachments.steeringMessage(chunk)
      default:
        return chunk.type.startsWith('data-') ? this.#attachments.data(chunk) : this.#readFraming(chunk)
    }
  }

  /** The chunks that are about a step or the whole response. */
  #readFraming(chunk: RawEvent): RawEvent[] {
    switch (chunk.type) {
      case 'start':
      case 'message-metadata':
        this.#layout.describe(chunk)
        return []
      case 'start-step':
        this.#layout.startStep()
        return []
      case 'finish-step':
        return []
      case 'reset-step':
        return this.#resetStep()
      case 'finish':
      case 'abort':
        this.#layout.describe(chunk)
        return this.#finish(chunk.type === 'abort')
      case 'error':
        this.ending = 'error'
        return [
          this.#ended({
            type: 'RUN_ERROR',
            message: textOf(chunk.errorText) ?? 'The AI SDK reported an error.',
          }),
        ]
      default:
        return [chunk]
    }
  }

  #closeAll(): RawEvent[] {
    return [...this.#texts.closeAll(), ...this.#reasoning.closeAll(), ...this.#calls.closeAll()]
  }

  /** The server tries the step again, and takes back what it has sent of it. */
  #resetStep(): RawEvent[] {
    const ends = this.#closeAll()
    const dropped = new Set([...this.#layout.stepIds, ...this.#calls.dropStep()])
    this.#attachments.dropStep()
    this.#layout.resetStep()
    const messages = this.#context.messages().filter((message) => !dropped.has(wholeIdOf(message)))
    const note: SnapshotNote = { complete: true }
    return [...ends, { type: 'MESSAGES_SNAPSHOT', messages, metadata: { holdpoint: note } }]
  }

  #finish(aborted: boolean): RawEvent[] {
    this.ending = 'finish'
    const { interrupts } = this.#calls
    const paused = interrupts.length > 0 ? { type: 'interrupt', interrupts } : { type: 'success' }
    const outcome = aborted ? { type: 'cancelled' } : paused
    const finish = { type: 'RUN_FINISHED', threadId: this.#context.threadId, runId: this.id, outcome }
    return [...this.#closeAll(), this.#ended(finish)]
  }

  #ended(event: RawEvent): RawEvent {
    const mark: RunMark = { ...this.#layout.lastGap, calls: this.#calls.withoutResult }
    return marked(event, mark)
  }
}
