import { isObject, jsonEqual } from '../json/values.ts'
import type { AgUiEvent } from './events.ts'

export type DeltaEvent = AgUiEvent<'TEXT_MESSAGE_CONTENT' | 'REASONING_MESSAGE_CONTENT' | 'TOOL_CALL_ARGS'>

type Targets = { type: string; messageId?: string; toolCallId?: string; subagentRunId?: string }

export const isDeltaType = (type: string): type is DeltaEvent['type'] =>
  type === 'TEXT_MESSAGE_CONTENT' || type === 'TOOL_CALL_ARGS' || type === 'REASONING_MESSAGE_CONTENT'

/** Whether an event adds text to a message or a call. It is safe on events that are not checked yet. */
export const isDelta = (event: AgUiEvent): event is DeltaEvent =>
  isDeltaType(event.type) &&
  typeof (event as DeltaEvent).delta === 'string' &&
  (event as DeltaEvent).delta !== ''

export const sameTarget = (a: Targets, b: Targets): boolean =>
  a.type === b.type && a.messageId === b.messageId && a.toolCallId === b.toolCallId

/** Whether two deltas differ only in their text, their time and their `rawEvent`. The server joins by this too. */
export const sameSubject = (a: DeltaEvent, b: DeltaEvent): boolean =>
  sameTarget(a, b) && a.subagentRunId === b.subagentRunId && jsonEqual(a.metadata, b.metadata)

/** Whether the text of `next` can be added to `previous` with nothing lost. */
export const joins = (previous: AgUiEvent, next: DeltaEvent): boolean =>
  isDelta(previous) && sameSubject(previous, next)

/** A finish that only passes the turn to the tools. The run goes on, and may still pause. */
export function isHandOff({ outcome, metadata }: AgUiEvent<'RUN_FINISHED'>): boolean {
  if (!metadata || (outcome && outcome.type !== 'success')) return false
  const nested = metadata.tanstack
  return (isObject(nested) ? nested : metadata).finishReason === 'tool_calls'
}
