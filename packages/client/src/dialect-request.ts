import type { Dialect, DialectContext } from './dialect.ts'
import { withDigits } from './json/digits.ts'
import type { RunInput } from './protocol/messages.ts'
import { verdictOf } from './thread/answers.ts'

/** The body that these dialects make of a plain request. */
export function shapeRequest(dialects: Dialect[], input: RunInput, context: DialectContext): unknown {
  const shaped = dialects.reduce((current, dialect) => dialect.request?.(current, context) ?? current, input)
  return dialects.findLast((dialect) => dialect.encode)?.encode!(shaped, context) ?? shaped
}

/** For `writeJson`: each object of arguments that a resume may carry, and its copy with the agent's own digits. */
export function exactEditsOf(
  { parentRunId, resume = [] }: RunInput,
  context: DialectContext,
): Map<unknown, unknown> {
  const edits = new Map<unknown, unknown>()
  for (const entry of resume) {
    const card = context
      .snapshot()
      .interrupts.find(({ runId, id }) => runId === parentRunId && id === entry.interruptId)
    // LangGraph's dialect sends the card's own `input` as an edit, where edits alone are allowed.
    const { editedArgs = card?.input } = verdictOf(entry)
    if (card && (card.proposedInputText ?? card.inputText) && typeof editedArgs === 'object')
      edits.set(editedArgs, withDigits(editedArgs, card))
  }
  return edits
}
