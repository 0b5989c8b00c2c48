import { parseJson } from '../json/values.ts'
import { overLimit } from '../transport/body.ts'
import { eventParser } from '../transport/event-parser.ts'
import { sseFrames } from '../transport/sse.ts'
import { type Format, invalidHistory, parseAt, type Reading } from './format.ts'

/** Reads a saved SSE stream. The parser is fed a line at a time, so that a fault can name its line. */
export function sseFormat(reading: Reading): Format {
  const { limits } = reading
  let dataLine = reading.line
  let ended = false

  /** Frames whose blank lines were stripped reach us as one, with an event on each line. */
  function readLines(data: string): void {
    const lines = data.split('\n')
    lines.forEach((text, index) => {
      const below = lines.length - 1 - index
      if (text === '[DONE]' || (ended && !below && parseJson(text) === undefined)) return
      reading.item(parseAt(text, dataLine - below), dataLine - below)
    })
  }

  const parse = eventParser()
  const feed = sseFrames(limits, {
    data(data, id) {
      const event = parse(data)
      if (event === undefined) readLines(data)
      else reading.item(event, dataLine, id)
    },
    mark: () => (reading.complete = true),
    stray(line) {
      // SSE ignores a line that it does not know, but this one would take an event with it.
      if (line.includes('{')) throw invalidHistory(`line ${reading.line}`, 'it does not start with "data:".')
    },
    tooLarge: () => overLimit('eventBytes', limits, `The event at line ${dataLine}`),
  })

  return {
    write(text) {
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
    },
  }
}
