import { parseJson } from '../json/values.ts'

/** An event's `type` is compared many times, which is quickest with these very strings. */
const tokenTypes = ['TEXT_MESSAGE_CONTENT', 'REASONING_MESSAGE_CONTENT']
/** Text with no escapes, and the frame's end. V8 copies a slice this short; a longer one would pin its chunk. */
// oxlint-disable-next-line no-control-regex -- JSON allows none of these in a string
const tokenRest = /[^"\\\0-\x1f]{0,12}"\}$/y

/**
 * Returns a `parseJson` for the frames of one stream. Most of them differ from the one before only in a few
 * characters of text, so a frame that opens as the last token's did is read without parsing that part again.
 */
export function eventParser(): (data: string) => unknown {
  let type: string | undefined
  let messageId: string | undefined
  /** The JSON of a token with that type and id, up to where its text begins. */
  let opening = ''
  return (data) => {
    tokenRest.lastIndex = opening.length
    // `startsWith` would cost as much as all that this saves.
    if (opening && data.slice(0, opening.length) === opening && tokenRest.test(data))
      return { type, messageId, delta: data.slice(opening.length, -2) }

    const event = parseJson(data) as Record<string, unknown> | null | undefined
    if (typeof event?.messageId === 'string' && (event.messageId !== messageId || event.type !== type)) {
      type = tokenTypes.find((known) => known === event.type)
      messageId = event.messageId
      opening = type ? JSON.stringify({ type, messageId, delta: '' }).slice(0, -2) : ''
    }
    return event
  }
}
