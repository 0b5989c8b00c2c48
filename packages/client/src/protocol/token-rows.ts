// Nine frames in ten are a token that repeats all of the last one's fields but its text. Such a row is read as
// one frame, so dialects, checks, the log and the fold do their work once for it.
import type { Dialect, RawEvent } from '../dialect.ts'
import { jsonEqual, nestsDeeperThan } from '../json/values.ts'
import { conforms } from './check.ts'
import type { Continues } from './delta-joiner.ts'
import { eventShape } from './shapes.ts'

const hasText = (frame: unknown): frame is RawEvent =>
  typeof (frame as RawEvent | null)?.delta === 'string' && (frame as RawEvent).delta !== ''

/** Of a frame with text. In AG-UI, only a token can be valid with a `delta` that is a string. */
const isToken = (frame: RawEvent, dialects: Dialect[]): boolean =>
  conforms(frame, eventShape) || dialects.some(({ tokenTypes }) => tokenTypes?.includes(frame.type))

/**
 * The rule for frames that are not checked yet. If the first of a row is valid, then so is one that differs from
 * it only in its text and its time. With `ignoresRaw`, it may differ in its `rawEvent` too.
 */
export const continuesRow =
  (dialects: Dialect[], maxDepth: number, ignoresRaw: boolean): Continues<unknown> =>
  (first, next, isSecond) => {
    if (!hasText(next) || !hasText(first)) return false
    if (isSecond && (nestsDeeperThan(first, maxDepth) || !isToken(first, dialects))) return false
    let unmatched = 0
    for (const key in first) {
      const value = next[key]
      const matches =
        key === 'timestamp'
          ? Number.isSafeInteger(value)
          : key === 'delta' || (ignoresRaw && key === 'rawEvent') || jsonEqual(first[key], value)
      if (!matches || value === undefined) return false
      unmatched++
    }
    for (const _ in next) unmatched--
    return !unmatched
  }
