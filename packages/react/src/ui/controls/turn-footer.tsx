import type { Message } from '@holdpoint/client'
import { useMemo, useRef, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useConfig, useOnFeedback } from '../config.tsx'
import { CopyButton } from '../copy-button.tsx'
import { useFocusRescue } from '../focus.ts'
import { Time } from '../time.tsx'
import { FeedbackButtons, type RatingDraft } from './feedback.tsx'
import { SaveHistoryButton } from './save-history.tsx'
import { canBranch, textOf, turnEndingAt } from './selectors.ts'
import { Sources } from './sources.tsx'
import { Versions } from './versions.tsx'

interface Props {
  /** One of the agent's messages. */
  id: string
  rating: RatingDraft
}

/** After the last of the agent's messages in a turn: the turn's sources, and its one row of actions. */
export function TurnFooter({ id, rating }: Props): ReactNode {
  const messages = useChatSelector(useMemo(() => turnEndingAt(id), [id]))
  const isUnfinished = useChatSelector(
    (snapshot) => snapshot.messages.at(-1)?.id === id && !canBranch(snapshot),
  )
  if (!messages) return null
  const versions = messages.flatMap((message) =>
    message.branches ? [<Versions key={message.id} message={message} />] : [],
  )
  return (
    <>
      <Sources messages={messages} />
      {isUnfinished ? (
        versions.length > 0 && <div className="hp-message-controls">{versions}</div>
      ) : (
        <Actions id={id} rating={rating} messages={messages} versions={versions} />
      )}
    </>
  )
}

function Actions({
  id,
  rating,
  messages,
  versions,
}: Props & { messages: Message[]; versions: ReactNode }): ReactElement {
  const { client, readOnly } = useSource('<MessageList>')
  const { labels, components } = useConfig()
  const onFeedback = useOnFeedback()
  const idle = useChatSelector(canBranch)
  const isLast = useChatSelector(
    (snapshot) => snapshot.messages.findLast(({ role }) => role === 'assistant')?.id === id,
  )
  const root = useRef<HTMLDivElement>(null)
  useFocusRescue(root)
  const text = textOf(...messages)
  const createdAt = messages.find((message) => message.createdAt)?.createdAt
  const standard = (
    <>
      {versions}
      {text && <CopyButton label={labels.copy} getText={() => text} />}
      {onFeedback && !readOnly && (
        <FeedbackButtons rating={rating} messages={messages} onFeedback={onFeedback} />
      )}
      {!readOnly && (
        <IconButton
          icon="redo"
          label={labels.regenerate}
          disabled={!idle}
          onClick={() => void client.regenerate(id)}
        />
      )}
      {isLast && <SaveHistoryButton />}
    </>
  )
  return (
    <div ref={root} className="hp-message-controls">
      {components.Actions ? (
        <components.Actions messages={messages}>{standard}</components.Actions>
      ) : (
        standard
      )}
      {createdAt && <Time iso={createdAt} />}
    </div>
  )
}
