import type { Message } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'

/** The messages that wait for their turn. `onPress` is called before each command, as its button is about to go. */
export function Queue({ onPress }: { onPress: () => void }): ReactNode {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const queue = useChatSelector((snapshot) => snapshot.queue)
  if (queue.length === 0) return null
  const textOf = ({ parts }: Message) =>
    parts.map((part) => (part.type === 'text' ? part.text : labels.attachment)).join(' ')
  return (
    <ol className="hp-queue" aria-label={labels.queued}>
      {queue.map((message) => (
        <li key={message.id}>
          <span className="hp-caption">{labels.queued}</span>
          <span dir="auto">{textOf(message)}</span>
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
