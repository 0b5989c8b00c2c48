import { isObject, jsonEqual } from '../json/values.ts'
import type { AgUiEvent } from './events.ts'

export type DeltaEvent = AgUiEvent<'TEXT_MESSAGE_CONTENT' | 'REASONING_MESSAGE_CONTENT' | 'TOOL_CALL_ARGS'>

type Targets = { type: string; messageId?: string; toolCallId?: string; subagentRunId?: string }

/** Whether an event adds text to a message or a call. It is safe on events that are not checked yet. */
export const isDelta = (event: AgUiEvent): event is DeltaEvent =>
  (event.type === 'TEXT_MESSAGE_CONTENT' ||
    event.type === 'TOOL_CALL_ARGS' ||
    event.type === 'REASONING_MESSAGE_CONTENT') &&
  typeof event.delta === 'string' &&
  event.delta !== ''

export const sameTarget = (a: Targets, b: Targets): boolean =>
  a.type === b.type && a.messageId === b.messageId && a.toolCallId === b.toolCallId

/** Whether `next` says nothing that a longer `previous` would not. */
export const joins = (previous: AgUiEvent, next: DeltaEvent): boolean =>
  sameTarget(previous, next) &&
  isDelta(previous) &&
  previous.subagentRunId === next.subagentRunId &&
  jsonEqual(previous.metadata, next.metadata)

/** A finish that only passes the turn to the tools. The run goes on, and may still pause. */
export function isHandOff({ outcome, metadata }: AgUiEvent<'RUN_FINISHED'>): boolean {
  if (!metadata || (outcome && outcome.type !== 'success')) return false
  const nested = metadata.tanstack
  return (isObject(nested) ? nested : metadata).finishReason === 'tool_calls'
}
