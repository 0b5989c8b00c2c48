import type { ChatSnapshot, Interrupt, Message, Part } from '@holdpoint/client'
import { memo, useRef, useState, type NamedExoticComponent, type ReactElement, type ReactNode } from 'react'
import { shallowEqual } from '../../shallow-equal.ts'
import { useSource } from '../../source.ts'
import { useDraft } from '../../use-draft.ts'
import { useChatSelector, useMessage } from '../../use-selector.ts'
import { ListedCard } from '../approval/card.tsx'
import { useConfig, useLabels, type Feedback } from '../config.tsx'
import type { MessageEdit } from '../controls/editor.tsx'
import { useFocusRescue } from '../focus.ts'
import { useControls } from '../use-controls.ts'
import { isListedSource } from './sources.ts'
import { MessageStatus } from './status.tsx'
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
  const { components, activities } = useConfig()
  const { Message: Custom } = components
  if (!message) return null
  const onlySources =
    message.parts.length > 0 && message.parts.every((part) => isListedSource(part, activities))
  const standard = onlySources && !components.Part ? null : <MessageView message={message} asked={asked} />
  const partless = asked.filter((interrupt) => !message.parts.some((part) => concerns(interrupt, part)))
  const footer = message.role === 'assistant' && <Footer id={id} />
  return (
    <div className="hp-row" data-role={message.role}>
      {/* The actions are among an app's `children`, so that it hides them by leaving those out. */}
      {Custom ? (
        <Custom message={message}>
          <>
            {standard}
            {footer}
          </>
        </Custom>
      ) : (
        standard
      )}
      <MessageStatus message={message} />
      {partless.map((interrupt) => (
        <ListedCard key={interrupt.key} interrupt={interrupt} />
      ))}
      {!Custom && footer}
    </div>
  )
}

/** Subscribes to its own message, so that a token renders this row and no other. */
export const MessageRow: NamedExoticComponent<RowProps> = memo(
  Row,
  (a, b) => a.id === b.id && shallowEqual(a.asked, b.asked),
)

function Footer({ id }: { id: string }): ReactNode {
  const { module: controls } = useControls()
  const rating = useDraft<Feedback['rating']>(`feedback:${id}`)
  return controls && <controls.TurnFooter id={id} rating={rating} />
}

function MessageView({ message, asked }: { message: Message; asked: Interrupt[] }): ReactElement {
  const labels = useLabels()
  const root = useRef<HTMLElement>(null)
  const { readOnly } = useSource('<MessageList>')
  const { module: controls } = useControls()
  const [edit, setEdit] = useDraft<MessageEdit>(`edit:${message.id}`)
  const [openedHere, setOpenedHere] = useState(false)
  const streaming = useChatSelector(
    ({ status, messages }) => status === 'streaming' && messages.at(-1)?.id === message.id,
  )
  useFocusRescue(root)

  function openEditor(): void {
    setOpenedHere(true)
    setEdit({})
  }

  function closeEditor(): void {
    root.current?.focus({ preventScroll: true })
    setEdit(undefined)
  }

  return (
    <article
      ref={root}
      className="hp-message"
      aria-label={message.name ?? labels.role[message.role]}
      tabIndex={-1}
      data-role={message.role}
      data-message-status={message.status}
      data-streaming={streaming ? '' : undefined}
      data-subagent={message.subagentRunId === undefined ? undefined : ''}
    >
      {message.subagentRunId !== undefined && <SubagentName id={message.subagentRunId} />}
      {controls && edit && !readOnly ? (
        <controls.MessageEditor
          message={message}
          edit={edit}
          setEdit={setEdit}
          takesFocus={openedHere}
          onClose={closeEditor}
        />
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
          {controls && message.role !== 'assistant' && (
            <controls.UserControls message={message} onEdit={openEditor} />
          )}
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
