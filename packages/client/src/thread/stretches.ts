// An AG-UI message has one text, before all its calls. A stream may go on with that text after a call.
import type { Call, MessageRecord } from './records.ts'

/** Some of a message's text, and the calls that followed it. */
type Stretch = Pick<MessageRecord, 'wire' | 'calls'>

/** Stands between a message's id and a call's, in the id of the stretch that follows that call. */
export const afterCall = ':after-call:'

/** A call that began inside a word, and has no result yet, streams beside the text and does not divide it. */
export function keepWordWhole({ wire, calls }: MessageRecord, delta: string): void {
  const text = (wire.content ?? '') as string
  for (const call of calls) {
    if (!call.result && call.textBefore === text.length && /\w\w/.test(text.slice(-1) + delta[0]))
      call.textBefore = undefined
  }
}

/** Cuts a message wherever text follows a call, up to the first call that `mayCutAfter` refuses. */
export function stretchesOf(message: Stretch, mayCutAfter = (_call: Call): unknown => true): Stretch[] {
  const text = (message.wire.content ?? '') as string
  const stretches: Stretch[] = [{ wire: { ...message.wire }, calls: [] }]
  let start = 0
  let mayCut: unknown = true
  message.calls.forEach((call, index) => {
    const { wire, calls } = stretches.at(-1)!
    const end = call.textBefore ?? text.length
    calls.push(call)
    mayCut &&= mayCutAfter(call)
    if (mayCut && end < text.length && end !== message.calls[index + 1]?.textBefore) {
      wire.content = text.slice(start, (start = end))
      const id = message.wire.id + afterCall + call.id
      stretches.push({ wire: { id, role: 'assistant', content: text.slice(end) }, calls: [] })
    }
  })
  return stretches
}
