import type { ChatSnapshot, Interrupt, Message, Part } from '@holdpoint/client'
import { memo, useRef, useState, type NamedExoticComponent, type ReactElement, type ReactNode } from 'react'
import { shallowEqual } from '../../shallow-equal.ts'
import { useChatSelector, useMessage } from '../../use-selector.ts'
import { ListedCard } from '../approval/card.tsx'
import { useConfig, useLabels } from '../config.tsx'
import { useFocusRescue } from '../focus.ts'
import { MessageControls, MessageEditor } from './controls.tsx'
import { PartView } from './part.tsx'

interface RowProps {
  id: string
  /** The interrupts that belong with this message. */
  asked: Interrupt[]
}

const concerns = (interrupt: Interrupt, part: Part): boolean =>
  part.type === 'tool-call' && part.toolCallId === interrupt.toolCallId

function Row({ id, asked }: RowProps): ReactNode {
  const message = useMessage(id)
  const { Message: Custom } = useConfig().components
  if (!message) return null
  const standard = <MessageView message={message} asked={asked} />
  const partless = asked.filter((interrupt) => !message.parts.some((part) => concerns(interrupt, part)))
  return (
    <div className="hp-row" data-role={message.role}>
      {Custom ? <Custom message={message}>{standard}</Custom> : standard}
      {partless.map((interrupt) => (
        <ListedCard key={interrupt.key} interrupt={interrupt} />
      ))}
    </div>
  )
}

/** Subscribes to its own message, so that a token renders this row and no other. */
export const MessageRow: NamedExoticComponent<RowProps> = memo(
  Row,
  (a, b) => a.id === b.id && shallowEqual(a.asked, b.asked),
)

function MessageView({ message, asked }: { message: Message; asked: Interrupt[] }): ReactElement {
  const labels = useLabels()
  const root = useRef<HTMLElement>(null)
  const [editing, setEditing] = useState(false)
  const streaming = useChatSelector(
    ({ status, messages }) => status === 'streaming' && messages.at(-1)?.id === message.id,
  )
  useFocusRescue(root)

  function closeEditor(): void {
    root.current?.focus({ preventScroll: true })
    setEditing(false)
  }

  return (
    <article
      ref={root}
      className="hp-message"
      aria-label={message.name ?? labels.role[message.role]}
      tabIndex={-1}
      data-role={message.role}
      data-streaming={streaming ? '' : undefined}
      data-subagent={message.subagentRunId === undefined ? undefined : ''}
    >
      {message.subagentRunId !== undefined && <SubagentName id={message.subagentRunId} />}
      {editing ? (
        <MessageEditor message={message} onClose={closeEditor} />
      ) : (
        <>
          <div className="hp-parts">
            {message.parts.map((part, index) => (
              <PartView
                key={index}
                part={part}
                message={message}
                asked={asked.filter((interrupt) => concerns(interrupt, part))}
                streaming={streaming && index === message.parts.length - 1}
              />
            ))}
          </div>
          <MessageControls message={message} onEdit={() => setEditing(true)} />
        </>
      )}
    </article>
  )
}

function findSubagent({ runs }: ChatSnapshot, id: string) {
  const has = (subagent: { id: string }) => subagent.id === id
  return runs.findLast((run) => run.subagents?.some(has))?.subagents?.find(has)
}

function SubagentName({ id }: { id: string }): ReactElement {
  const labels = useLabels()
  const subagent = useChatSelector((snapshot) => findSubagent(snapshot, id))
  return (
    <p className="hp-caption" data-status={subagent?.status}>
      {labels.subagent}
      {subagent && ` · ${subagent.name} · ${labels.subagentStatus[subagent.status]}`}
      {subagent?.error && ` · ${subagent.error}`}
    </p>
  )
}
