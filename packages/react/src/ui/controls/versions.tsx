import type { Message } from '@holdpoint/client'
import { useRef, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { notePlace } from './place-keeper.ts'
import { canBranch } from './selectors.ts'

/** Moves between the branches that part at a message. */
export function Versions({ message: { id, branches } }: { message: Message }): ReactNode {
  const { client, readOnly } = useSource('<MessageList>')
  const labels = useLabels()
  const idle = useChatSelector(canBranch)
  const root = useRef<HTMLSpanElement>(null)
  if (!branches) return null
  const position = labels.branch(branches.index + 1, branches.runIds.length)

  function select(runId: string): void {
    const index = client.getSnapshot().messages.findIndex((message) => message.id === id)
    if (root.current) notePlace(root.current, { id, index })
    void client.selectBranch(runId)
  }

  const button = (step: -1 | 1) => {
    const runId = branches.runIds[branches.index + step]
    return (
      <IconButton
        icon={step < 0 ? 'left' : 'right'}
        label={step < 0 ? labels.previousBranch : labels.nextBranch}
        disabled={runId === undefined || !idle || readOnly}
        onClick={() => runId !== undefined && select(runId)}
      />
    )
  }

  return (
    <span ref={root} className="hp-branches" role="group" aria-label={position} tabIndex={-1} data-fork={id}>
      {button(-1)}
      <bdi>{position}</bdi>
      {button(1)}
    </span>
  )
}
