// An item is what a run starts and must end: a message, a tool call, a span of reasoning, a step or a subagent.
import type { AgUiEvent } from './events.ts'

/** The fields that say which item an event is about. */
export type ItemIds = Partial<Record<'messageId' | 'toolCallId' | 'stepName' | 'subagentRunId', string>>

export interface ItemEvent {
  /** The start of the event's type, such as `TOOL_CALL`. */
  kind: string
  /** The same for each event of one item, and fit for an error message: `TOOL_CALL "call-1"`. */
  item: string
  phase: 'start' | 'content' | 'end'
}

const ITEM_EVENT =
  /^(TEXT_MESSAGE|TOOL_CALL|REASONING(?:_MESSAGE)?|STEP|SUBAGENT)_(?:(START|STARTED)|CONTENT|ARGS|(END|FINISHED|ERROR))$/

/** Which item an event starts, adds to or ends, if any. The strict client and the server both pair events by this. */
export function itemEventOf(event: AgUiEvent): ItemEvent | undefined {
  const [, kind, starts, ends] = ITEM_EVENT.exec(event.type) ?? []
  if (!kind) return undefined
  const { messageId, toolCallId, stepName, subagentRunId: owner } = event as ItemIds
  // A step has no id, so it pairs by its name and its subagent.
  const scope = kind === 'STEP' && owner !== undefined ? ` of "${owner}"` : ''
  const item = `${kind} "${messageId ?? toolCallId ?? stepName ?? owner}"${scope}`
  return { kind, item, phase: starts ? 'start' : ends ? 'end' : 'content' }
}
