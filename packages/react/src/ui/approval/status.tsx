// What an open card says of its answer.
import type { Answer } from '@holdpoint/client'
import { decisionOf, isKeptByServer } from '@holdpoint/client/internal'
import type { ReactNode } from 'react'
import { useLabels } from '../config.tsx'
import { errorText } from '../error-text.ts'
import { Icon } from '../icon.tsx'
import { CardButton } from './buttons.tsx'
import { useCard } from './context.ts'
import { deciderOf, decisionIcons, wasCutShort } from './decision.ts'

export function Warning(): ReactNode {
  const { interrupt } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status, error, kind, unconfirmed = [] } = interrupt
  const choiceOf = (answer: Answer) => labels.choice[decisionOf({ kind, answer })]
  if (status === 'failed' && error) {
    const unknown = error.code === 'outcome-unknown'
    const title = error.code === 'run-failed' ? labels.failedAfterTitle : labels.failedTitle
    return (
      <div role="alert" className="hp-callout" data-tone={unknown ? undefined : 'danger'}>
        <Icon name="alert" />
        <div>
          <strong>{unknown ? labels.unknownTitle : title}</strong>
          <p>{unknown ? labels.unknownAdvice : errorText(labels, error)}</p>
        </div>
      </div>
    )
  }
  return (
    <>
      {unconfirmed.length > 0 && (
        <p className="hp-callout">{labels.unconfirmed(unconfirmed.map(choiceOf))}</p>
      )}
      {status === 'expired' && <p className="hp-muted">{labels.expiredAdvice}</p>}
      {status === 'pending' && wasCutShort(interrupt) && (
        <p className="hp-callout">{labels.cutShortAdvice}</p>
      )}
    </>
  )
}

/** The answer that is on its way. It is never worded as accepted: only the record is. */
export function Progress(): ReactNode {
  const { interrupt, handle, press, isWaiting, isLocked } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status } = interrupt
  const decision = decisionOf(interrupt)
  const answer = status === 'failed' && decision === 'answered' ? undefined : interrupt.answer
  const isSending = status === 'submitting' || (isLocked && status !== 'staged')
  if (!isSending && status !== 'staged' && !answer) return null
  const spins = isSending || (status === 'staged' && isWaiting)
  const isKept = isKeptByServer(interrupt)
  const staged = isKept ? `${deciderOf(interrupt, labels)} · ${labels.waitingForPause}` : labels.notSentYet
  const stage = isSending ? labels.sending : status === 'staged' ? staged : undefined
  return (
    <div className="hp-progress">
      <p role="status">
        {spins && <span className="hp-spinner" />}
        {status === 'staged' && !spins && <Icon name={decisionIcons[decision]} />}
        {answer && <strong>{labels.yourAnswer(labels.choice[decision])}</strong>}{' '}
        {stage && <span>{stage}</span>}
      </p>
      {status === 'staged' && !isKept && handle && (
        <CardButton variant="quiet" onPress={() => void press(handle.undo)}>
          {labels.undo}
        </CardButton>
      )}
    </div>
  )
}
