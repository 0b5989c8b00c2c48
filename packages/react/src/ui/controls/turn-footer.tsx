import type { Message } from '@holdpoint/client'
import { useMemo, useRef, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useConfig, useOnFeedback } from '../config.tsx'
import { CopyButton } from '../copy-button.tsx'
import { useFocusRescue } from '../focus.ts'
import { SaveHistoryButton } from '../save-history.tsx'
import { Time } from '../time.tsx'
import { FeedbackButtons } from './feedback.tsx'
import { canBranch, textOf, turnEndingAt } from './selectors.ts'
import { Sources } from './sources.tsx'
import { Versions } from './versions.tsx'

/** After the last of the agent's messages in a turn: the turn's sources, and its one row of actions. */
export function TurnFooter({ id }: { id: string }): ReactNode {
  const messages = useChatSelector(useMemo(() => turnEndingAt(id), [id]))
  if (!messages) return null
  return (
    <>
      <Sources messages={messages} />
      <Actions id={id} messages={messages} />
    </>
  )
}

function Actions({ id, messages }: { id: string; messages: Message[] }): ReactNode {
  const { idle, isLast } = useChatSelector((snapshot) => ({
    idle: canBranch(snapshot),
    isLast: snapshot.messages.at(-1)?.id === id,
  }))
  const versions = messages.flatMap((message) =>
    message.branches ? [<Versions key={message.id} message={message} />] : [],
  )
  if (idle || !isLast) {
    return (
      <FinishedActions id={id} messages={messages} idle={idle} isLast={isLast}>
        {versions}
      </FinishedActions>
    )
  }
  return versions.length > 0 && <div className="hp-message-controls">{versions}</div>
}

interface FinishedProps {
  id: string
  messages: Message[]
  idle: boolean
  isLast: boolean
  children: ReactNode
}

function FinishedActions({ id, messages, idle, isLast, children }: FinishedProps): ReactElement {
  const { client, readOnly } = useSource('<MessageList>')
  const { labels, components } = useConfig()
  const onFeedback = useOnFeedback()
  const root = useRef<HTMLDivElement>(null)
  useFocusRescue(root)
  const text = textOf(...messages)
  const createdAt = messages.find((message) => message.createdAt)?.createdAt
  const standard = (
    <>
      {children}
      {text && <CopyButton label={labels.copy} getText={() => text} />}
      {onFeedback && !readOnly && <FeedbackButtons id={id} messages={messages} onFeedback={onFeedback} />}
      {!readOnly && (
        <IconButton icon="redo" label={labels.regenerate} disabled={!idle} onClick={() => void client.regenerate(id)} />
      )}
      {isLast && <SaveHistoryButton />}
    </>
  )
  return (
    <div ref={root} className="hp-message-controls">
      {components.Actions ? <components.Actions messages={messages}>{standard}</components.Actions> : standard}
      {createdAt && <Time iso={createdAt} />}
    </div>
  )
}
