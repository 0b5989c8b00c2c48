import type { ChatError } from '../../../errors.ts'
import type { Limits } from '../../../limits.ts'
import type { Helpers } from '../helpers.ts'

/** What the reader of one format shares with the parser that chose it. */
export interface Reading {
  limits: Limits
  /** The line that the text has reached, from 1. The reader of the format moves it on. */
  line: number
  /** A list closed or the server marked the end, so a history with no event is an empty thread. */
  complete?: boolean
  item(value: unknown, line: number, id?: string): void
}

/** Takes text whose lines end in LF. */
export interface Format {
  write(text: string): void
  /** Returns the number of the last line if that line is cut short, and so was left out. */
  end(): number | undefined
}

export const invalidHistory = (helpers: Helpers, where: string, fault: string, cause?: unknown): ChatError =>
  new helpers.ChatError('invalid-history', `Cannot read the history${where && ` at ${where}`}: ${fault}`, {
    cause,
  })

export function parseAt(helpers: Helpers, text: string, line: number): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw invalidHistory(helpers, `line ${line}`, `it is not JSON (${(cause as Error).message}).`, cause)
  }
}
