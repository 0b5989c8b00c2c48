import type { ChatError, ChatErrorCode, ChatSnapshot } from '@holdpoint/client'
import { useRef, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../source.ts'
import { useChatSelector } from '../use-selector.ts'
import { AnswerButton, IconButton } from './button.tsx'
import { useLabels } from './config.tsx'
import { errorText } from './error-text.ts'
import { useFocusRescue } from './focus.ts'
import { Icon } from './icon.tsx'

const RETRYABLE = new Set<ChatErrorCode>([
  'run-failed',
  'unavailable',
  'unauthorized',
  'rejected',
  'truncated',
])
/** The card or the composer that caused these says so itself. */
const SHOWN_ELSEWHERE = new Set<ChatErrorCode>(['invalid-answer', 'interrupts-open', 'expired'])

function select({ connection: { state }, error, interrupts }: ChatSnapshot) {
  const cardFailed = interrupts.some((interrupt) => interrupt.status === 'failed')
  // While a card is open, what the server forbade was an answer, and its card says so.
  const cardRefused = error?.code === 'forbidden' && interrupts.length > 0
  const quiet = cardFailed || cardRefused || (error && SHOWN_ELSEWHERE.has(error.code))
  // A failed card has its own Retry, next to the warning that must be read before it. An answer that left its
  // card pending, as a vote does, can only be given again there.
  const isUpToCard =
    cardFailed || (state === 'connected' && interrupts.some(({ status }) => status === 'pending'))
  return { state, error: quiet ? undefined : error, isUpToCard }
}

/** Says that the agent cannot be reached, or that it failed. The two are never confused. */
export function ChatNotice(): ReactNode {
  const labels = useLabels()
  const { state, error, isUpToCard } = useChatSelector(select)
  if (state === 'reconnecting' || state === 'initializing' || (state === 'connecting' && !error)) {
    return (
      <p role="status" className="hp-notice" data-connection={state}>
        <span className="hp-spinner" />
        {labels[state]}
      </p>
    )
  }
  const code = error?.code ?? (state === 'unavailable' || state === 'unauthorized' ? state : undefined)
  return code && <Failure code={code} error={error} canRetry={!isUpToCard && RETRYABLE.has(code)} />
}

function Failure({
  code,
  error,
  canRetry,
}: {
  code: ChatErrorCode
  error?: ChatError
  canRetry: boolean
}): ReactElement {
  const { client, readOnly } = useSource('<ChatNotice>')
  const labels = useLabels()
  const root = useRef<HTMLDivElement>(null)
  useFocusRescue(root)
  return (
    <div
      ref={root}
      role="alert"
      className="hp-callout"
      data-error={code}
      data-tone={code === 'run-failed' ? 'danger' : undefined}
    >
      <Icon name="alert" />
      <div>
        <strong>{labels.errorTitle[code] ?? labels.somethingFailed}</strong>
        {error && <p dir="auto">{errorText(labels, error)}</p>}
      </div>
      {!readOnly && canRetry && (
        <AnswerButton onPress={() => void client.retry()}>{labels.retry}</AnswerButton>
      )}
      {!readOnly && error && (
        <IconButton icon="close" label={labels.dismiss} onClick={() => client.clearError()} />
      )}
    </div>
  )
}
