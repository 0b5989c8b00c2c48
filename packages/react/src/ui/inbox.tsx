import { useState, type HTMLAttributes, type ReactElement } from 'react'
import { useInbox } from '../threads/use-inbox.ts'
import type { PagedOptions } from '../threads/use-pages.ts'
import { Button, classNames } from './button.tsx'
import { useAllLabels } from './all-labels.ts'
import { holdHeight, InboxRow } from './inbox/row.tsx'
import { useRows, type Row } from './inbox/use-rows.ts'
import { ListState } from './list-state.tsx'
import { Visible } from './visible.tsx'

export interface ApprovalInboxProps extends HTMLAttributes<HTMLElement>, PagedOptions {
  /** If given, each thread has a button that calls it. */
  onOpenThread?: (threadId: string) => void
}

function groupsOf(rows: Row[]): Row[][] {
  const groups: Row[][] = []
  for (const row of rows) {
    if (groups.at(-1)?.[0]?.group === row.group) groups.at(-1)!.push(row)
    else groups.push([row])
  }
  return groups
}

/** Every open interrupt of the user's threads, answerable in place. New ones come at the end. */
export function ApprovalInbox(props: ApprovalInboxProps): ReactElement {
  const { onOpenThread, pageSize, refreshMs, className, ...attributes } = props
  const labels = useAllLabels()
  const inbox = useInbox({ pageSize, refreshMs })
  const [isPointedAt, setPointedAt] = useState(false)
  const rows = useRows({ items: inbox.items, outcomes: inbox.outcomes, holdsPlaces: isPointedAt })
  return (
    <section
      aria-label={labels.inbox}
      tabIndex={-1}
      {...attributes}
      className={classNames('hp-inbox', className)}
      data-focus-scope=""
      onPointerMove={(event) => {
        attributes.onPointerMove?.(event)
        if (isPointedAt) return
        // Now, as a quick click can change a card before the next render.
        event.currentTarget.querySelectorAll<HTMLElement>('.hp-inbox-row').forEach(holdHeight)
        setPointedAt(true)
      }}
      onPointerLeave={(event) => {
        attributes.onPointerLeave?.(event)
        setPointedAt(false)
      }}
    >
      {groupsOf(rows).map((members) => {
        const { group, threadId, threadTitle, ownerId } = members[0]!
        return (
          <div key={group} className="hp-inbox-thread">
            <div className="hp-inbox-title">
              <p>
                {ownerId && (
                  <span className="hp-asker">
                    <Visible text={labels.askedBy(labels.person(ownerId))} />{' '}
                  </span>
                )}
                {labels.inThread} <bdi>{threadTitle || labels.untitled}</bdi>
              </p>
              {onOpenThread && (
                <Button variant="quiet" onClick={() => onOpenThread(threadId)}>
                  {labels.openThread}
                </Button>
              )}
            </div>
            {members.map((row) => (
              <InboxRow key={row.id} row={row} isPointedAt={isPointedAt} />
            ))}
          </div>
        )
      })}
      <ListState list={inbox} empty={labels.inboxEmpty} />
    </section>
  )
}
