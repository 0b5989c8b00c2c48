import type { Interrupt } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useLabels } from '../config.tsx'
import { Time } from '../time.tsx'
import { Visible } from '../visible.tsx'

/** The edits of a request, and then the approvals that count, which are all for the last edit. */
export function VoteList({
  interrupt: { kind, edits = [], votes = [] },
}: {
  interrupt: Interrupt
}): ReactNode {
  const labels = useLabels()
  const nameOf = ({ by }: { by: string }) => labels.person(by)
  const rows = [
    ...edits
      // The first value that anyone gives a form changes nothing.
      .filter(({ clearedVotes }) => kind !== 'input' || clearedVotes.length > 0)
      .map((edit) => ({
        at: edit.at,
        isEdit: true,
        text: labels.editedBy(nameOf(edit), edit.clearedVotes.map(nameOf)),
      })),
    ...votes.map((vote) => ({ at: vote.at, isEdit: false, text: nameOf(vote) })),
  ]
  if (rows.length === 0) return null
  return (
    <ol>
      {rows.map(({ at, isEdit, text }, index) => (
        <li key={index} data-edit={isEdit ? '' : undefined}>
          <span>
            <Visible text={text} />
          </span>{' '}
          <Time iso={at} />
        </li>
      ))}
    </ol>
  )
}
