// What a card says when its answer is not this viewer's alone.
import type { Interrupt } from '@holdpoint/client'
import type { InterruptHandle } from '@holdpoint/client/internal'
import type { ReactNode } from 'react'
import { useLabels } from '../config.tsx'
import { useControls } from '../use-controls.ts'
import { CardButton, ModeButton } from './buttons.tsx'
import { useCard } from './context.ts'

/** How many have approved a request that needs several people. */
export function Votes(): ReactNode {
  const { interrupt } = useCard('ApprovalActions')
  const labels = useLabels()
  const { required, votes = [] } = interrupt
  if (!required) return null
  return (
    <div className="hp-votes">
      <p role="status">{labels.approvals(votes.length, required)}</p>
      <Names interrupt={interrupt} />
    </div>
  )
}

function Names({ interrupt }: { interrupt: Interrupt }): ReactNode {
  const { module } = useControls()
  return module && <module.VoteList interrupt={interrupt} />
}

/** In place of the choices, for a viewer who may not approve, or who has already. */
export function WaitingForOthers({ handle }: { handle: InterruptHandle }): ReactNode {
  const { setMode, press } = useCard('ApprovalActions')
  const labels = useLabels()
  const { status, hasVoted, canWithdraw, kind } = handle
  if (status === 'submitting') return null
  const waitsForAnswer = status === 'pending' || status === 'failed'
  return (
    <div className="hp-others">
      <p role="status">
        {waitsForAnswer && (hasVoted ? labels.waitingForOthers : labels.waitingForApprover)}
      </p>
      {hasVoted && waitsForAnswer && kind !== 'input' ? (
        <ModeButton onPress={() => setMode({ name: 'reject' })}>{labels.reject}</ModeButton>
      ) : (
        canWithdraw && <CardButton onPress={() => void press(handle.cancel)}>{labels.withdraw}</CardButton>
      )}
    </div>
  )
}
