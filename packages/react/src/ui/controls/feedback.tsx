import type { Message } from '@holdpoint/client'
import { useState, type ReactElement } from 'react'
import { useSource } from '../../source.ts'
import type { SetDraft } from '../../use-draft.ts'
import { IconButton } from '../button.tsx'
import { useLabels, type Feedback } from '../config.tsx'

/** The rating that this person gave, which is kept with the thread's drafts. */
export type RatingDraft = [Feedback['rating'], SetDraft<Feedback['rating']>]

interface Props {
  rating: RatingDraft
  messages: Message[]
  onFeedback: (feedback: Feedback) => unknown
}

export function FeedbackButtons({ rating: [given, setGiven], messages, onFeedback }: Props): ReactElement {
  const { threadId } = useSource('<MessageList>').client
  const labels = useLabels()
  const [failed, setFailed] = useState(false)

  async function give(rating: Feedback['rating']): Promise<void> {
    setGiven(rating)
    setFailed(false)
    try {
      await onFeedback({ rating, threadId, messages })
    } catch {
      setGiven((now) => (now === rating ? given : now))
      setFailed(true)
    }
  }

  return (
    <>
      {(['good', 'bad'] as const).map((rating) => (
        <IconButton
          key={rating}
          icon="thumb"
          data-rating={rating}
          label={labels.rating[rating]}
          aria-pressed={given === rating}
          onClick={() => void give(given === rating ? undefined : rating)}
        />
      ))}
      {failed && (
        <span role="alert" className="hp-error">
          {labels.feedbackFailed}
        </span>
      )}
    </>
  )
}
