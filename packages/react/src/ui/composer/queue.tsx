import type { Message } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { AnswerButton, IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'

/** The messages that wait for their turn. `onPress` is called before each command, as its button is about to go. */
export function Queue({ onPress }: { onPress: () => void }): ReactNode {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const queue = useChatSelector((snapshot) => snapshot.queue)
  // After Stop or a failure, nothing in the queue goes out until the person says so.
  const held = useChatSelector(({ status }) => status === 'ready' || status === 'error')
  if (queue.length === 0) return null
  const textOf = ({ parts }: Message) =>
    parts.map((part) => (part.type === 'text' ? part.text : labels.attachment)).join(' ')
  return (
    <ol className="hp-queue" aria-label={labels.queued}>
      {queue.map((message, index) => (
        <li key={message.id}>
          <span className="hp-caption">{held ? labels.queueHeld : labels.queued}</span>
          <span dir="auto">{textOf(message)}</span>
          {held && index === 0 && (
            <AnswerButton
              onPress={() => {
                onPress()
                void client.retry(message.id)
              }}
            >
              {labels.sendNow}
            </AnswerButton>
          )}
          <IconButton
            icon="close"
            label={labels.remove(textOf(message))}
            onClick={() => {
              onPress()
              void client.cancelQueued(message.id)
            }}
          />
        </li>
      ))}
    </ol>
  )
}
