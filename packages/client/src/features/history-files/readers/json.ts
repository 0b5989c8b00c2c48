import type { Helpers } from '../helpers.ts'
import { type Format, invalidHistory, parseAt, type Reading } from './format.ts'

/**
 * Reads JSON Lines, arrays and `{ events }`. It only finds where each event starts and ends, and leaves
 * the rest to JSON.parse, so that a file of any size is read a slice at a time.
 */
export function jsonFormat(helpers: Helpers, reading: Reading): Format {
  const { isLargerThan, overLimit } = helpers
  const { limits } = reading
  let depth = 0
  /** The depth at which events stand: 0 in JSON Lines, 1 in an array, 2 in `{ events }`. */
  let listDepth = 0
  let inString = false
  let escaped = false
  /** The start of the latest string directly inside a top-level object. */
  let key = ''
  /** The line on which the value being read began, or 0 between values. */
  let valueLine = 0
  /** Its text from earlier slices. */
  let held = ''
  /** The value is what follows the list in `{ events }`. */
  let isWrapper = false

  const tooLarge = () => overLimit('eventBytes', limits, `The event at line ${valueLine}`)

  function finishValue(rest: string): void {
    const text = held + rest
    if (isLargerThan(text, limits.eventBytes)) throw tooLarge()
    // A closing [DONE] looks like a list that holds one bare word.
    const value = text === 'DONE' ? undefined : parseAt(helpers, text, valueLine)
    if (value !== undefined && !isWrapper) reading.item(value, valueLine)
    held = ''
    valueLine = 0
    isWrapper = false
  }

  function closeList(): void {
    reading.complete = true
    listDepth = 0
    if (--depth === 0) return
    isWrapper = true
    held = '{"events":['
    valueLine = reading.line
  }

  function write(text: string): void {
    let start = 0
    for (let i = 0; i < text.length; i++) {
      const char = text[i]!
      if (char === '\n') reading.line++
      if (inString) {
        if (escaped) escaped = false
        else if (char === '\\') escaped = true
        else if (char === '"') inString = false
        else if (depth === 1 && !listDepth && key.length < 7) key += char
        continue
      }
      if (valueLine && depth === listDepth && ',]\n'.includes(char)) finishValue(text.slice(start, i))
      if (!valueLine) {
        start = i
        if (char === '[' && !depth) depth = listDepth = 1
        else if (char === ']' && depth) closeList()
        else if (!' \n\t,\uFEFF'.includes(char)) valueLine = reading.line
        if (!valueLine || isWrapper) continue
      }
      if (char === '"') {
        inString = true
        key = ''
      } else if (char === '[' && depth === 1 && !listDepth && key === 'events') {
        depth = listDepth = 2
        held = ''
        valueLine = 0
        isWrapper = false
      } else if (char === '{' || char === '[') depth++
      else if ((char === '}' || char === ']') && --depth <= listDepth) finishValue(text.slice(start, i + 1))
    }
    if (valueLine) held += text.slice(start)
    if (held.length > limits.eventBytes) throw tooLarge()
  }

  function end(): number | undefined {
    // Only the last line of JSON Lines may be cut: a list that never closes could have lost any amount.
    if (listDepth || isWrapper)
      throw invalidHistory(helpers, `line ${valueLine || reading.line}`, 'the JSON is cut short.')
    if (valueLine && (!depth || held.trim().includes('\n'))) finishValue('')
    return valueLine || undefined
  }

  return { write, end }
}
