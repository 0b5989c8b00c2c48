import type { ToolCallPart } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useConfig } from './config.tsx'
import { Fallback } from './fallback.tsx'
import type { ToolView } from './views.ts'

interface Props {
  toolName: string | undefined
  call: Pick<ToolCallPart, 'input' | 'output' | 'partialOutput' | 'state'> & { toolCallId?: string }
  /** Shown if the app has no view for this tool, or its view throws. */
  otherwise?: ReactNode
  /** Shown after the view. */
  children?: ReactNode
}

/** The app's own view of a call. */
export function OwnToolView({ toolName, call, otherwise, children }: Props): ReactNode {
  const { tools } = useConfig()
  const known = toolName !== undefined && Object.hasOwn(tools, toolName)
  const View = known ? (tools[toolName] as ToolView | undefined) : undefined
  if (!View || call.state === 'input-streaming' || call.input === undefined) return otherwise
  return (
    <Fallback subject={call.output ?? call.partialOutput ?? call.input} fallback={otherwise}>
      <View
        input={call.input}
        output={call.output}
        partialOutput={call.partialOutput}
        state={call.state}
        toolCallId={call.toolCallId}
      />
      {children}
    </Fallback>
  )
}
