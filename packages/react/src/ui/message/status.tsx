import type { Message } from '@holdpoint/client'
import { useRef, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { AnswerButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { useFocusRescue } from '../focus.ts'
import { Icon } from '../icon.tsx'

/** Says that a message did not arrive, or that its text is not whole. */
export function MessageStatus({ message: { id, status } }: { message: Message }): ReactNode {
  const { readOnly } = useSource('<MessageList>')
  const labels = useLabels()
  if (!status) return null
  return (
    <p className="hp-message-status" data-message-status={status}>
      <Icon name={status === 'stopped' ? 'stop' : 'alert'} />
      {labels.messageStatus[status]}
      {status === 'not-sent' && !readOnly && <NotSentActions id={id} />}
    </p>
  )
}

function NotSentActions({ id }: { id: string }): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()
  const cardIsOpen = useChatSelector(({ interrupts }) => interrupts.length > 0)
  const root = useRef<HTMLSpanElement>(null)
  useFocusRescue(root)
  return (
    <span ref={root}>
      <AnswerButton
        variant="quiet"
        aria-label={labels.retryMessage}
        disabled={cardIsOpen}
        onPress={() => void client.retry(id)}
      >
        {labels.retry}
      </AnswerButton>
      <AnswerButton variant="quiet" onPress={() => void client.cancelQueued(id)}>
        {labels.removeMessage}
      </AnswerButton>
    </span>
  )
}
