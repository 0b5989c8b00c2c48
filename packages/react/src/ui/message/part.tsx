import type { Interrupt, Message, Part, ToolCallPart } from '@holdpoint/client'
import type { ReactElement } from 'react'
import { ListedCard } from '../approval/card.tsx'
import { isSettled } from '../approval/decision.ts'
import { useConfig, useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Markdown } from '../markdown/markdown.tsx'
import { ActivityPartView } from './activity.tsx'
import { Attachment } from './media.tsx'
import { CallView, ToolCall } from './tool-call.tsx'

interface Props {
  part: Part
  message: Message
  /** The interrupts about this part, if it is a call. */
  asked: Interrupt[]
  streaming: boolean
}

export function PartView({ asked, ...props }: Props): ReactElement {
  const { Part: Custom } = useConfig().components
  const { part, message } = props
  // A card stands in for its call, and comes outside `components.Part`, which must not be able to lose it.
  if (part.type === 'tool-call' && asked.length > 0) return <AskedCall call={part} asked={asked} />
  const standard = <StandardPart {...props} />
  return Custom ? (
    <Custom part={part} message={message}>
      {standard}
    </Custom>
  ) : (
    standard
  )
}

function AskedCall({ call, asked }: { call: ToolCallPart; asked: Interrupt[] }): ReactElement {
  return (
    <>
      {asked.map((interrupt) => (
        <ListedCard
          key={interrupt.key}
          interrupt={interrupt}
          call={interrupt === asked.at(-1) ? call : undefined}
        />
      ))}
      {(call.partialOutput !== undefined ||
        (asked.every(isSettled) && call.state === 'output-available')) && <CallView call={call} />}
    </>
  )
}

function StandardPart({ part, message, streaming }: Omit<Props, 'asked'>): ReactElement {
  const labels = useLabels()
  switch (part.type) {
    case 'text':
      if (message.role === 'assistant') return <Markdown text={part.text} streaming={streaming} />
      return (
        <p className="hp-plain" dir="auto">
          {part.text}
        </p>
      )
    case 'reasoning':
      return (
        <Disclosure className="hp-reasoning" summary={labels.reasoning}>
          <Markdown text={part.text} streaming={streaming} />
        </Disclosure>
      )
    case 'file':
      return <Attachment file={part} />
    case 'activity':
      return <ActivityPartView part={part} message={message} />
    case 'tool-call':
      return <ToolCall call={part} />
  }
}
