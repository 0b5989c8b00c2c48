import {
  approveShown,
  editedArgsOf,
  offersDismiss,
  offersRemember,
  type InterruptHandle,
} from '@holdpoint/client/internal'
import type { ReactElement, ReactNode } from 'react'
import { useDraftValue } from '../../use-card-drafts.ts'
import { useLabels } from '../config.tsx'
import { errorText } from '../error-text.ts'
import { BatchBar } from './batch-bar.tsx'
import { CardButton, ModeButton } from './buttons.tsx'
import { useCard } from './context.ts'
import { needsMoreFields, wasCutShort } from './decision.ts'
import { AnswerForm, RejectForm } from './forms.tsx'
import { Votes, WaitingForOthers } from './people.tsx'
import { Progress, Warning } from './status.tsx'

type Props = { handle: InterruptHandle }

/** Where the answer stands, and the controls for whatever can be done next. */
export function ApprovalActions(): ReactElement {
  const { handle, refusal } = useCard('ApprovalActions')
  const labels = useLabels()
  return (
    <>
      <div className="hp-card-actions">
        <Votes />
        <Warning />
        {refusal && (
          <p role="alert" className="hp-error">
            {[labels.errorTitle[refusal.code], errorText(labels, refusal)].filter(Boolean).join('. ')}
          </p>
        )}
        <Progress />
        {handle && <Controls handle={handle} />}
      </div>
      {handle && handle === handle.batch.at(-1) && <BatchBar handle={handle} />}
    </>
  )
}

function Controls({ handle }: Props): ReactNode {
  const { drafts, mode, setMode, press } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status, kind } = handle
  // A retry repeats every failed answer of the pause.
  const retryWaits = useDraftValue(drafts, () => handle.batch.some((one) => drafts.isBeingChanged(one)))
  if (handle.canAnswer === false) {
    return mode.name === 'reject' && handle.hasVoted ? (
      <RejectForm handle={handle} />
    ) : (
      <WaitingForOthers handle={handle} />
    )
  }
  if (status === 'staged' || status === 'submitting') return null
  if (status === 'expired' || (status === 'failed' && mode.name === 'choose')) {
    const risky = handle.error?.code === 'outcome-unknown'
    return (
      <div key={status} className="hp-buttons">
        {handle.answer && retryWaits && <p className="hp-muted">{labels.retryWaits}</p>}
        {handle.answer && !retryWaits && (
          <CardButton variant={risky ? undefined : 'primary'} onPress={() => void press(handle.submit)}>
            {labels.retry}
          </CardButton>
        )}
        {status === 'failed' && (
          <ModeButton onPress={() => setMode({ name: 'rechoose' })}>{labels.changeAnswer}</ModeButton>
        )}
        <CardButton onPress={() => void press(handle.cancel)}>{labels.cancelRequest}</CardButton>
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
  const { mode, setMode, press } = useCard('ApprovalActions')
  const labels = useLabels()
  const confirms = handle.kind === 'confirmation'
  const editedArgs = editedArgsOf(handle)
  const plainYes = wasCutShort(handle) ? labels.runAgain : confirms ? labels.confirm : labels.approve

  async function approve(remember?: boolean): Promise<void> {
    const result = await press(() => approveShown(handle, remember))
    if (needsMoreFields(result)) setMode({ name: 'respond', initialValue: { approved: true, editedArgs } })
  }

  return (
    <div className="hp-buttons">
      <CardButton variant="primary" onPress={() => void approve()}>
        {editedArgs === undefined ? plainYes : labels.approveEdited}
      </CardButton>
      {offersRemember(handle) && (
        <CardButton onPress={() => void approve(true)}>{labels.alwaysAllow}</CardButton>
      )}
      {handle.canEdit && <ModeButton onPress={() => setMode({ name: 'edit' })}>{labels.edit}</ModeButton>}
      <ModeButton onPress={() => setMode({ name: 'reject' })}>
        {confirms ? labels.decline : labels.reject}
      </ModeButton>
      {mode.name === 'rechoose' ? (
        <ModeButton variant="quiet" data-aside="" onPress={() => setMode({ name: 'choose' })}>
          {labels.back}
        </ModeButton>
      ) : (
        <>
          <CardButton variant="quiet" data-aside="" onPress={() => void press(handle.cancel)}>
            {labels.cancelRequest}
          </CardButton>
          <Dismiss handle={handle} />
        </>
      )}
    </div>
  )
}

function Dismiss({ handle }: Props): ReactNode {
  const { press, refusal } = useCard('ApprovalActions')
  const labels = useLabels()
  if (!offersDismiss(handle, refusal)) return null
  return (
    <CardButton
      variant="quiet"
      data-aside=""
      title={labels.dismissHint}
      onPress={() => void press(handle.dismiss)}
    >
      {labels.dismiss}
    </CardButton>
  )
}
