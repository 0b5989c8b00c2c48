import type { RawEvent } from '../../dialect.ts'
import { jsonEqual } from '../../json/values.ts'
import type { Layout, Reply } from './layout.ts'
import { marked, type PartMark, textKey } from './marks.ts'

interface OpenText {
  messageId: string
  mark: PartMark
  key: string
  /** Reasoning has a message to itself, and so no reply. */
  reply?: Reply
}

const events = {
  text: {
    start: 'TEXT_MESSAGE_START',
    delta: 'TEXT_MESSAGE_CONTENT',
    end: 'TEXT_MESSAGE_END',
    role: 'assistant',
  },
  reasoning: {
    start: 'REASONING_MESSAGE_START',
    delta: 'REASONING_MESSAGE_CONTENT',
    end: 'REASONING_MESSAGE_END',
    role: 'reasoning',
  },
}

/** Reads the text chunks of one run, or its reasoning chunks. Texts that follow each other show as one. */
export class TextReader {
  readonly #kind: keyof typeof events
  readonly #events: (typeof events)['text']
  readonly #layout: Layout
  readonly #open = new Map<unknown, OpenText>()

  constructor(kind: 'text' | 'reasoning', layout: Layout) {
    this.#kind = kind
    this.#events = events[kind]
    this.#layout = layout
  }

  start({ id, providerMetadata }: RawEvent): RawEvent[] {
    const ended = this.#close(id)
    const reply = this.#kind === 'text' ? this.#layout.replyForText() : undefined
    const messageId = reply?.id ?? this.#layout.newMessageId()
    const own = reply ? { offset: reply.textLength || undefined } : { id }
    const mark = { place: this.#layout.place(), ...own, state: 'streaming', providerMetadata }
    const key = textKey(reply ? reply.textCount++ : 0)
    if (reply) reply.hasOpenText = true
    this.#open.set(id, { messageId, mark, key, reply })
    return [...ended, marked({ type: this.#events.start, messageId, role: this.#events.role }, mark, key)]
  }

  delta(chunk: RawEvent): RawEvent[] {
    const { id, delta, providerMetadata } = chunk
    const text = this.#open.get(id)
    if (!text) return [...this.start(chunk), ...this.delta(chunk)]
    if (text.reply && typeof delta === 'string') text.reply.textLength += delta.length
    const event = { type: this.#events.delta, messageId: text.messageId, delta }
    // Some providers repeat their metadata on every token.
    if (!providerMetadata || jsonEqual(providerMetadata, text.mark.providerMetadata)) return [event]
    text.mark.providerMetadata = providerMetadata
    return [marked(event, text.mark, text.key)]
  }

  end({ id, providerMetadata, citations }: RawEvent): RawEvent[] {
    const text = this.#open.get(id)
    if (!text) return []
    const mark = {
      ...text.mark,
      state: 'done',
      citations,
      providerMetadata: providerMetadata ?? text.mark.providerMetadata,
    }
    return this.#close(id).map((event) => marked(event, mark, text.key))
  }

  closeAll(): RawEvent[] {
    return [...this.#open.keys()].flatMap((id) => this.#close(id))
  }

  #close(id: unknown): RawEvent[] {
    const text = this.#open.get(id)
    if (!text) return []
    this.#open.delete(id)
    if (text.reply) text.reply.hasOpenText = false
    return [{ type: this.#events.end, messageId: text.messageId }]
  }
}
