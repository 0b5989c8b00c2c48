import type { ToolCallPart } from '@holdpoint/client'
import type { ReactElement, ReactNode } from 'react'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { OwnToolView } from '../tool-view.tsx'
import { Section, ValueBox } from '../value.tsx'
import { Visible } from '../visible.tsx'

export function CallResult({ call: { output, errorText } }: { call: ToolCallPart }): ReactNode {
  const labels = useLabels()
  const result = errorText ?? output
  if (result === undefined) return null
  return (
    <Section title={labels.result}>
      <ValueBox value={result} />
    </Section>
  )
}

/** The app's view of a call, with the arguments that really ran. Without one, what the call has put out so far. */
export function CallView({ call }: { call: ToolCallPart }): ReactNode {
  const labels = useLabels()
  const soFar = call.partialOutput !== undefined && (
    <Section title={labels.partialOutput}>
      <ValueBox value={call.partialOutput} />
    </Section>
  )
  return (
    <OwnToolView
      toolName={call.toolName}
      call={{ ...call, input: call.approval?.editedArgs ?? call.input }}
      otherwise={soFar}
    />
  )
}

/** A call that nobody was asked about. */
export function ToolCall({ call }: { call: ToolCallPart }): ReactElement {
  const labels = useLabels()
  const summary = (
    <>
      <span className="hp-dot" />
      <code>
        <Visible text={call.toolName} />
      </code>{' '}
      <span>{call.outcome ? labels.toolOutcome[call.outcome] : labels.toolState[call.state]}</span>
    </>
  )
  return (
    <>
      <Disclosure className="hp-tool" data-state={call.state} data-outcome={call.outcome} summary={summary}>
        {call.input !== undefined && (
          <Section title={labels.arguments}>
            <ValueBox value={call.input} />
          </Section>
        )}
        <CallResult call={call} />
      </Disclosure>
      <CallView call={call} />
    </>
  )
}
