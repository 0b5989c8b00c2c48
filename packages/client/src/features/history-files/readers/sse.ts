import type { Helpers } from '../helpers.ts'
import { type Format, invalidHistory, parseAt, type Reading } from './format.ts'

/** Reads a saved SSE stream. The parser is fed a line at a time, so that a fault can name its line. */
export function sseFormat(helpers: Helpers, reading: Reading): Format {
  const { overLimit, parseJson, sseFrames } = helpers
  const { limits } = reading
  let dataLine = reading.line
  let ended = false
  /** The end of the text so far, which is enough to see a last frame that has fields and no data. */
  let tail = ''
  let cutLine: number | undefined

  /** Frames whose blank lines were stripped reach us as one, with an event on each line. */
  function readLines(data: string): void {
    const lines = data.split('\n')
    lines.forEach((text, index) => {
      const below = lines.length - 1 - index
      if (text === '[DONE]') return
      if (ended && !below && parseJson(text) === undefined) cutLine = dataLine
      else reading.item(parseAt(helpers, text, dataLine - below), dataLine - below)
    })
  }

  const feed = sseFrames(limits, {
    data(data, id) {
      if (ended) tail = ''
      const event = parseJson(data)
      if (event === undefined) readLines(data)
      else reading.item(event, dataLine, id)
    },
    mark() {
      if (ended) tail = ''
      reading.complete = true
    },
    strayJson() {
      throw invalidHistory(helpers, `line ${reading.line}`, 'it does not start with "data:".')
    },
    stray() {
      if (ended) cutLine = reading.line
    },
    tooLarge: () => overLimit('eventBytes', limits, `The event at line ${dataLine}`),
  })

  return {
    write(text) {
      tail = (tail + text.slice(-200)).slice(-200)
      for (let start = 0; start < text.length;) {
        const lineEnd = text.indexOf('\n', start)
        const breaks = lineEnd < 0 ? 0 : text[lineEnd + 1] === '\n' ? 2 : 1
        const end = breaks ? lineEnd + breaks : text.length
        if (text[start] === 'd') dataLine = reading.line
        feed(text.slice(start, end))
        reading.line += breaks
        start = end
      }
    },
    end() {
      ended = true
      feed('\n\n')
      return cutLine ?? (/\n(data|id|event).*\n?$/.test(tail) ? reading.line : undefined)
    },
  }
}
