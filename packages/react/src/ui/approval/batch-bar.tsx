import { isKeptByServer, type InterruptHandle } from '@holdpoint/client/internal'
import type { ReactElement } from 'react'
import { useDraftValue } from '../../use-card-drafts.ts'
import { useLabels } from '../config.tsx'
import { batchListeners } from './batch-press.ts'
import { CardButton } from './buttons.tsx'
import { useCard } from './context.ts'
import { needsMoreFields, wasCutShort } from './decision.ts'
import { useIsFresh } from './use-is-fresh.ts'

/** Under the last card of a pause: how much of it is answered, and what finishes it. */
export function BatchBar({ handle }: { handle: InterruptHandle }): ReactElement | null {
  const { drafts, press } = useCard('ApprovalActions')
  const labels = useLabels()
  const { batch } = handle
  const isFresh = useIsFresh(batch)
  // A card that is being edited or rejected no longer shows a plain yes. Running a tool a second time is
  // never part of a sweep either.
  const showsPlainYes = (one: InterruptHandle) =>
    one.status === 'pending' &&
    one.canAnswer !== false &&
    one.kind !== 'input' &&
    !wasCutShort(one) &&
    drafts.modeOf(one).name === 'choose'
  const isAnswered = (one: InterruptHandle) =>
    one.answer && one.status !== 'pending' && one.status !== 'expired' && !drafts.isBeingChanged(one)
  useDraftValue(drafts, () => batch.map((one) => drafts.modeOf(one).name).join())
  const answered = batch.filter(isAnswered)
  const ready =
    answered.length === batch.length && batch.some((one) => one.status === 'staged' && !isKeptByServer(one))
  if (!ready && (batch.length === 1 || answered.length === batch.length)) return null
  const rest = batch.filter(showsPlainYes)

  async function approve(one: InterruptHandle) {
    const command = one.approve()
    for (const listener of batchListeners) listener(one.key, command)
    const result = await command
    if (needsMoreFields(result)) drafts.setMode(one, { name: 'respond', initialValue: { approved: true } })
    return result
  }

  async function approveRest() {
    const results = await Promise.all(rest.map(approve))
    return results[rest.indexOf(handle)] ?? { ok: true as const }
  }

  return (
    <div className="hp-batch">
      <p role="status">
        <span className="hp-pips" aria-hidden="true">
          {batch.slice(0, 10).map(({ key }, index) => (
            <span key={key} data-answered={index < answered.length ? '' : undefined} />
          ))}
        </span>
        {labels.answered(answered.length, batch.length)}
      </p>
      {ready && (
        <CardButton key="send" isFresh={isFresh} variant="primary" onPress={() => void press(handle.submit)}>
          {labels.sendAnswers}
        </CardButton>
      )}
      {rest.length > 0 && (
        <CardButton
          key="approve"
          isFresh={isFresh}
          onPress={() => void press(approveRest, { keepsMode: true })}
        >
          {rest.length === batch.length ? labels.approveAll : labels.approveRest}
        </CardButton>
      )}
    </div>
  )
}
