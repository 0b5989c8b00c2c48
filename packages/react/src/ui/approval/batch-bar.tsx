import type { InterruptHandle } from '@holdpoint/client/internal'
import type { ReactElement } from 'react'
import { AnswerButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { useCard } from './context.ts'
import { wasCutShort } from './decision.ts'
import { inHand, underway, useMarked } from './marks.ts'

/** Under the last card of a pause: how much of it is answered, and what finishes it. */
export function BatchBar({ handle }: { handle: InterruptHandle }): ReactElement | null {
  const { follow } = useCard('ApprovalActions')
  const labels = useLabels()
  const keysInHand = useMarked(inHand)
  const { batch } = handle
  const answered = batch.filter(
    ({ status, answer }) => answer && status !== 'pending' && status !== 'expired',
  )
  const ready = answered.length === batch.length && batch.some(({ status }) => status === 'staged')
  if (!ready && (batch.length === 1 || answered.length === batch.length)) return null
  // Running a tool a second time is never part of a sweep.
  const rest = batch.filter(
    (one) =>
      one.status === 'pending' && one.kind !== 'input' && !wasCutShort(one) && !keysInHand.includes(one.key),
  )

  async function approveRest() {
    const results = await Promise.all(rest.map((one) => one.approve().finally(underway.mark(one.key))))
    return results.find((result) => !result.ok) ?? { ok: true as const }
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
        <AnswerButton key="send" variant="primary" onPress={() => void follow(handle.submit())}>
          {labels.sendAnswers}
        </AnswerButton>
      )}
      {rest.length > 0 && (
        <AnswerButton key="approve" onPress={() => void follow(approveRest())}>
          {rest.length === batch.length ? labels.approveAll : labels.approveRest}
        </AnswerButton>
      )}
    </div>
  )
}
