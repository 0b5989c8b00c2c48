import type { Dialect, DialectContext } from './dialect.ts'
import type { RunInput } from './protocol/messages.ts'

/** The body that these dialects make of a plain request. */
export function shapeRequest(dialects: Dialect[], input: RunInput, context: DialectContext): unknown {
  const shaped = dialects.reduce((current, dialect) => dialect.request?.(current, context) ?? current, input)
  return dialects.findLast((dialect) => dialect.encode)?.encode!(shaped, context) ?? shaped
}
