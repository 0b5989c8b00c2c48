import type { InterruptHandle } from '@holdpoint/client/internal'
import type { ReactElement, ReactNode } from 'react'
import { AnswerButton, Button } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { Icon } from '../icon.tsx'
import { BatchBar } from './batch-bar.tsx'
import { useCard } from './context.ts'
import { decisionIcons, decisionOf, wasCutShort } from './decision.ts'
import { AnswerForm, RejectForm } from './forms.tsx'
import { underway, useMarked } from './marks.ts'

type Props = { handle: InterruptHandle }

/** Where the answer stands, and the controls for whatever can be done next. */
export function ApprovalActions(): ReactElement {
  const { interrupt, handle, refusal } = useCard('ApprovalActions')
  return (
    <>
      <div className="hp-card-actions">
        <Warning />
        {refusal && refusal !== interrupt.error?.message && (
          <p role="alert" className="hp-error">
            {refusal}
          </p>
        )}
        <Progress />
        {handle && <Controls handle={handle} />}
      </div>
      {handle && handle === handle.batch.at(-1) && <BatchBar handle={handle} />}
    </>
  )
}

function Warning(): ReactNode {
  const { interrupt } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status, error } = interrupt
  if (status === 'expired') return <p className="hp-muted">{labels.expiredAdvice}</p>
  if (status === 'pending' && wasCutShort(interrupt)) {
    return <p className="hp-callout">{labels.cutShortAdvice}</p>
  }
  if (status !== 'failed') return null
  const unknown = error?.code === 'outcome-unknown'
  const title = error?.code === 'run-failed' ? labels.failedAfterTitle : labels.failedTitle
  return (
    <div role="alert" className="hp-callout" data-tone={unknown ? undefined : 'danger'}>
      <Icon name="alert" />
      <div>
        <strong>{unknown ? labels.unknownTitle : title}</strong>
        <p>{unknown ? labels.unknownAdvice : error?.message}</p>
      </div>
    </div>
  )
}

/** The answer that is on its way. It is never worded as accepted: only the record is. */
function Progress(): ReactNode {
  const { interrupt, handle, follow } = useCard('ApprovalActions')
  const labels = useLabels()
  const { key, status, answer } = interrupt
  const isUnderway = useMarked(underway).includes(key)
  if (status !== 'staged' && status !== 'submitting' && status !== 'failed') return null
  const decision = decisionOf(interrupt)
  if (status === 'failed' && (decision === 'answered' || !answer)) return null
  const stage = status === 'staged' ? labels.notSentYet : status === 'submitting' ? labels.sending : undefined
  const spins = status === 'submitting' || (status === 'staged' && isUnderway)
  return (
    <div className="hp-progress">
      <p role="status">
        {spins && <span className="hp-spinner" />}
        {status === 'staged' && !spins && <Icon name={decisionIcons[decision]} />}
        {answer && <strong>{labels.yourAnswer(labels.choice[decision])}</strong>}{' '}
        {stage && <span>{stage}</span>}
      </p>
      {status === 'staged' && handle && (
        <AnswerButton variant="quiet" onPress={() => void follow(handle.undo())}>
          {labels.undo}
        </AnswerButton>
      )}
    </div>
  )
}

function Controls({ handle }: Props): ReactNode {
  const { mode, setMode, follow } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status, kind } = handle
  if (status === 'staged' || status === 'submitting') return null
  if (status === 'expired') {
    return (
      <div key="expired" className="hp-buttons">
        <AnswerButton onPress={() => void follow(handle.cancel())}>{labels.cancelRequest}</AnswerButton>
        <Dismiss handle={handle} />
      </div>
    )
  }
  if (status === 'failed' && mode.name === 'choose') {
    const risky = handle.error?.code === 'outcome-unknown'
    return (
      <div key="failed" className="hp-buttons">
        {handle.answer && (
          <AnswerButton variant={risky ? undefined : 'primary'} onPress={() => void follow(handle.submit())}>
            {labels.retry}
          </AnswerButton>
        )}
        <Button onClick={() => setMode({ name: 'rechoose' })}>{labels.changeAnswer}</Button>
        <AnswerButton onPress={() => void follow(handle.cancel())}>{labels.cancelRequest}</AnswerButton>
        <Dismiss handle={handle} />
      </div>
    )
  }
  if (mode.name === 'reject') return <RejectForm handle={handle} />
  if (mode.name === 'edit' || mode.name === 'respond' || kind === 'input') {
    return <AnswerForm key={mode.name} handle={handle} aside={<Dismiss handle={handle} />} />
  }
  return <Choices handle={handle} />
}

function Choices({ handle }: Props): ReactElement {
  const { setMode, follow } = useCard('ApprovalActions')
  const labels = useLabels()
  const confirms = handle.kind === 'confirmation'
  const yes = wasCutShort(handle) ? labels.runAgain : confirms ? labels.confirm : labels.approve

  async function approve(): Promise<void> {
    const result = await follow(handle.approve())
    if (!result.ok && result.error.issues) setMode({ name: 'respond', initialValue: { approved: true } })
  }

  return (
    <div className="hp-buttons">
      <AnswerButton variant="primary" onPress={() => void approve()}>
        {yes}
      </AnswerButton>
      {handle.canEdit && <Button onClick={() => setMode({ name: 'edit' })}>{labels.edit}</Button>}
      <Button onClick={() => setMode({ name: 'reject' })}>{confirms ? labels.decline : labels.reject}</Button>
      <Dismiss handle={handle} />
    </div>
  )
}

function Dismiss({ handle }: Props): ReactElement {
  const { follow } = useCard('ApprovalActions')
  const labels = useLabels()
  return (
    <AnswerButton
      variant="quiet"
      data-aside=""
      title={labels.dismissHint}
      onPress={() => void follow(handle.dismiss())}
    >
      {labels.dismiss}
    </AnswerButton>
  )
}
