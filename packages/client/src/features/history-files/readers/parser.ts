import type { RawEvent } from '../../../dialect.ts'
import type { Limits } from '../../../limits.ts'
import type { Helpers } from '../helpers.ts'
import { type Format, invalidHistory, type Reading } from './format.ts'
import { jsonFormat } from './json.ts'
import { sseFormat } from './sse.ts'

export interface HistorySink {
  limits: Limits
  event(event: unknown, id?: string): void
  /** Whether a dialect makes AG-UI of this event. It is asked only until the first event has been found. */
  isDialectEvent?(event: unknown): boolean
}

const agUiType =
  /^((RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING|THINKING|STATE|MESSAGES|ACTIVITY|SUBAGENT)_|(RAW|CUSTOM)$)/

/** Passes items on, and refuses what is not the events of one thread. `unit` is what positions count. */
export function threadChecker(
  helpers: Helpers,
  sink: HistorySink,
  unit: 'line' | 'item',
): { item: Reading['item']; end: (mayBeEmpty?: boolean) => void } {
  const { dialectNeededBy, isObject } = helpers
  let threadId: unknown
  let hasEvents = false
  let firstStray = 0
  return {
    item(value, position, id) {
      const {
        type,
        role,
        messages,
        threadId: named,
      } = isObject(value) ? value : ({} as Record<string, unknown>)
      const hasType = typeof type === 'string'
      if (!hasEvents && (hasType ? /^(message|human|ai|system)$/.test(type) : (role ?? messages))) {
        throw invalidHistory(
          helpers,
          `${unit} ${position}`,
          'it holds messages, not events. Pass them as initialMessages.',
        )
      }
      hasEvents ||=
        hasType &&
        Boolean(agUiType.test(type) || dialectNeededBy(value as RawEvent) || sink.isDialectEvent?.(value))
      if (!hasEvents) firstStray ||= position
      if (type === 'RUN_STARTED' && named && typeof named === 'string' && named !== (threadId ??= named)) {
        const threads = `${JSON.stringify(threadId)} and ${JSON.stringify(named)}`
        throw invalidHistory(
          helpers,
          `${unit} ${position}`,
          `it mixes the threads ${threads}. Replay one at a time.`,
        )
      }
      sink.event(value, id)
    },
    end(mayBeEmpty) {
      if (hasEvents || (mayBeEmpty && !firstStray)) return
      throw invalidHistory(
        helpers,
        `${unit} ${firstStray || 1}`,
        'it holds no events of AG-UI (objects with a "type" such as "RUN_STARTED").',
      )
    },
  }
}

/** Returns a function that turns CR and CRLF into LF, so that an error's line number is right for any file. */
export function lineEndings(): (text: string) => string {
  let afterCr = false
  return (text) => {
    if (!text || !(afterCr || text.includes('\r'))) return text
    const skip = afterCr && text[0] === '\n' ? 1 : 0
    afterCr = text.endsWith('\r')
    return text.slice(skip).replace(/\r\n?/g, '\n')
  }
}

/** Every format starts with ASCII, so a zero byte gives away UTF-16 that has no byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le'
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8'
}

export interface HistoryParser {
  write(chunk: Uint8Array | string): void
  end(): void
}

/** Reads a history in any of its saved forms, from chunks of bytes or of text. */
export function historyParser(helpers: Helpers, sink: HistorySink): HistoryParser {
  const { cutHistory, overLimit } = helpers
  const { limits } = sink
  const checker = threadChecker(helpers, sink, 'line')
  const reading: Reading = { limits, line: 1, item: checker.item }
  const toLf = lineEndings()
  let size = 0
  let firstByte: Uint8Array | undefined
  let decoder: TextDecoder | undefined
  let format: Format | undefined
  /** Text that has not yet shown its format. */
  let head = ''

  const unreadable = () =>
    invalidHistory(
      helpers,
      `line ${reading.line}`,
      `${JSON.stringify(head.slice(0, 20).split('\n')[0])} is not JSON, JSON Lines or SSE.`,
    )

  /** Skips blank lines, comments and HTTP headers, up to the line that shows the format. */
  function writeText(text: string): void {
    if (format) return format.write(text)
    for (head += text; ; reading.line++) {
      head = head.replace(/^[ \t\uFEFF]+/, '')
      const start = /^(?:([[{])|data:|id:|event:)/.exec(head)
      if (start) return (format = (start[1] ? jsonFormat : sseFormat)(helpers, reading)).write(head)
      const lineEnd = head.indexOf('\n')
      if (lineEnd < 0 && head.length < 2 ** 16) return
      if (lineEnd < 0 || !/^(\n|HTTP\/|[\w-]*:)/.test(head)) throw unreadable()
      head = head.slice(lineEnd + 1)
    }
  }

  function decode(bytes: Uint8Array): string {
    if (!decoder) {
      if (firstByte) bytes = Uint8Array.from([...firstByte, ...bytes])
      firstByte = bytes.slice(0, 1)
      if (bytes.length < 2) return ''
      decoder = new TextDecoder(encodingOf(bytes), { fatal: true })
    }
    try {
      return decoder.decode(bytes, { stream: true })
    } catch (cause) {
      // A slice may open with the tail of a good character, which is not the fault.
      const linesBefore =
        new TextDecoder()
          .decode(bytes)
          .split(/[^\uFFFD]\uFFFD/)[0]!
          .split('\n').length - 1
      throw invalidHistory(
        helpers,
        `line ${reading.line + linesBefore}`,
        'it is not UTF-8 or UTF-16 text.',
        cause,
      )
    }
  }

  return {
    write(chunk) {
      size += chunk.length
      if (size > limits.historyBytes) throw overLimit('historyBytes', limits, 'The history')
      writeText(toLf(typeof chunk === 'string' ? chunk : decode(chunk)))
    },
    end() {
      if (!decoder && firstByte) writeText(toLf(String.fromCharCode(...firstByte)))
      if (!format) writeText('\n')
      const cutLine = format?.end()
      checker.end(reading.complete)
      if (cutLine) sink.event(cutHistory(`line ${cutLine}`))
    },
  }
}
