import type { Message, ToolCallPart } from '@holdpoint/client'
import type { ToolInput, ToolOutput } from '@holdpoint/client/internal'
import type { ReactNode } from 'react'

/** Shows one tool's call, once its arguments are complete. On a card, `output` is not there yet. */
export type ToolView<Input = unknown, Output = unknown> = (props: {
  input: Input
  output?: Output
  /** The latest that the tool has reported while it runs. */
  partialOutput?: Output
  state: ToolCallPart['state']
  /** Absent only on the card of an interrupt that names no call. */
  toolCallId?: string
}) => ReactNode

type ViewOfTool<Definition> = ToolView<ToolInput<Definition>, ToolOutput<Definition>>

/** Only what no JSON arguments could be: a tool's own arguments may be named `input`, `output` or `inputSchema`. */
type IsDefinition<Given> = Given extends { execute: (...given: never[]) => unknown }
  ? true
  : string extends keyof Given
    ? false
    : keyof Given & ('~types' | 'onInputAvailable') extends never
      ? false
      : true

/** A view for each tool name. Give it the inputs by name, or `typeof` your tools. */
export type ToolViews<Tools> = {
  [Name in keyof Tools]?: IsDefinition<Tools[Name]> extends true
    ? ViewOfTool<Tools[Name]>
    : ToolView<Tools[Name]>
}

/** A view for each tool of an agent, from the types that `new ChatClient<Types>()` takes. */
export type ToolViewsOf<Types> = Types extends { tools: infer Tools }
  ? { [Name in keyof Tools]?: ViewOfTool<Tools[Name]> }
  : Record<string, ToolView<never, never> | undefined>

/** Shows one type of activity. */
export type ActivityView<Content = Record<string, unknown>> = (props: {
  content: Content
  message: Message
}) => ReactNode

export type ActivityViewsOf<Types> = Types extends { activities: infer Activities }
  ? { [Name in keyof Activities]?: ActivityView<Activities[Name]> }
  : Record<string, ActivityView<never> | undefined>
