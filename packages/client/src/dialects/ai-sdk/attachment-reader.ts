import type { DialectContext, RawEvent } from '../../dialect.ts'
import { type Fields, fieldsOf, listOf, textOf, withMetadata } from '../common.ts'
import type { Layout } from './layout.ts'
import { marked, startsTurn } from './marks.ts'

const activity = (messageId: string, activityType: string, content: Fields): RawEvent => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId,
  activityType,
  content,
})

const partOf = (messageId: string, event: RawEvent): RawEvent =>
  withMetadata(event, 'holdpoint', { partOf: messageId })

/** Reads the chunks that are whole parts. All but a steering message become activities, named by their type. */
export class AttachmentReader {
  readonly #context: DialectContext
  readonly #layout: Layout
  readonly #shownSources = new Set<unknown>()
  /** This turn's data parts that have an id, by type and id. A later run of the turn may update them too. */
  #dataParts: Map<string, { id: string; content: Fields }> | undefined

  constructor(context: DialectContext, layout: Layout) {
    this.#context = context
    this.#layout = layout
  }

  data(chunk: RawEvent): RawEvent[] {
    const { type, ...content } = chunk
    if (content.transient) return [{ type: 'CUSTOM', name: type, value: content.data ?? null }]
    if (typeof content.id !== 'string') return this.other(chunk)
    const key = `${type}:${content.id}`
    const parts = (this.#dataParts ??= this.#dataPartsInThread())
    const known = parts.get(key)
    if (known) return [activity(known.id, type, { ...known.content, data: content.data })]
    const id = this.#layout.newMessageId(`${this.#layout.runId}:${key}`)
    parts.set(key, { id, content })
    return [this.#placed(activity(id, type, content))]
  }

  other({ type, ...content }: RawEvent): RawEvent[] {
    return [this.#placed(activity(this.#layout.newMessageId(), type, content))]
  }

  source({ type, ...content }: RawEvent): RawEvent[] {
    this.#shownSources.add(content.url ?? content.sourceId)
    return this.#inReply(this.#placed(activity(this.#layout.newId(), type, content)))
  }

  /** Shows the sources that a text cites. They have no place, as they go back with that text. */
  citations({ citations }: RawEvent): RawEvent[] {
    return listOf(citations).flatMap((citation) => {
      const { type: _type, sourceType, id: sourceId, ...rest } = fieldsOf(fieldsOf(citation).source)
      if (typeof sourceType !== 'string' || this.#shownSources.has(rest.url ?? sourceId)) return []
      this.#shownSources.add(rest.url ?? sourceId)
      return this.#inReply(activity(this.#layout.newId(), `source-${sourceType}`, { sourceId, ...rest }))
    })
  }

  steeringMessage(chunk: RawEvent): RawEvent[] {
    const messageId = this.#layout.newMessageId()
    const parts = listOf(chunk.parts).map(fieldsOf)
    const delta = parts.flatMap(({ text }) => textOf(text) ?? []).join('\n\n')
    const files = parts.filter(({ type }) => type === 'file')
    return [
      marked(
        { type: 'TEXT_MESSAGE_START', messageId, role: 'user' },
        { place: this.#layout.place(), part: chunk },
      ),
      { type: 'TEXT_MESSAGE_CONTENT', messageId, delta },
      { type: 'TEXT_MESSAGE_END', messageId },
      ...files.map(({ type: _type, ...file }) =>
        partOf(messageId, activity(this.#layout.newId(), 'file', file)),
      ),
    ]
  }

  dropStep(): void {
    this.#shownSources.clear()
    for (const [key, { id }] of this.#dataParts ?? [])
      if (this.#layout.stepIds.has(id)) this.#dataParts!.delete(key)
  }

  #placed(event: RawEvent): RawEvent {
    return marked(event, { place: this.#layout.place() })
  }

  /** A source that comes before any text opens the message that the text will go into. */
  #inReply(event: RawEvent): RawEvent[] {
    const { latestReply } = this.#layout
    if (latestReply) return [partOf(latestReply.id, event)]
    const { id: messageId } = this.#layout.newReply()
    return [
      { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
      { type: 'TEXT_MESSAGE_END', messageId },
      partOf(messageId, event),
    ]
  }

  #dataPartsInThread(): Map<string, { id: string; content: Fields }> {
    const messages = this.#context.messages()
    const turn = messages.slice(messages.findLastIndex(startsTurn) + 1)
    // A run that is delivered again must place its own parts again.
    const earlier = turn
      .filter((message) => message.role === 'activity')
      .filter(({ id }) => !id.startsWith(`${this.#layout.runId}:`))
    return new Map(earlier.map((part) => [`${part.activityType}:${textOf(part.content.id)}`, part]))
  }
}
