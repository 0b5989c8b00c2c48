import type { HTMLAttributes, ReactElement } from 'react'
import { useInbox, type InboxEntry } from '../threads/use-inbox.ts'
import type { PagedOptions } from '../threads/use-pages.ts'
import { ListedCard } from './approval/card.tsx'
import { Button, classNames } from './button.tsx'
import { useLabels } from './config.tsx'
import { ListState } from './list-state.tsx'

export interface ApprovalInboxProps extends HTMLAttributes<HTMLElement>, PagedOptions {
  /** If given, each thread has a button that calls it. */
  onOpenThread?: (threadId: string) => void
}

/** Every open interrupt of the user's threads, answerable in place. */
export function ApprovalInbox(props: ApprovalInboxProps): ReactElement {
  const { onOpenThread, pageSize, refreshMs, className, ...attributes } = props
  const labels = useLabels()
  const inbox = useInbox({ pageSize, refreshMs })
  const threads = new Map<string, InboxEntry[]>()
  for (const entry of inbox.items)
    threads.set(entry.threadId, [...(threads.get(entry.threadId) ?? []), entry])
  return (
    <section
      aria-label={labels.inbox}
      tabIndex={-1}
      {...attributes}
      className={classNames('hp-inbox', className)}
      data-focus-scope=""
    >
      {[...threads].map(([threadId, entries]) => (
        <div key={threadId} className="hp-inbox-thread">
          <div className="hp-inbox-title">
            <strong dir="auto">{entries[0]?.threadTitle || labels.untitled}</strong>
            {onOpenThread && (
              <Button variant="quiet" onClick={() => onOpenThread(threadId)}>
                {labels.openThread}
              </Button>
            )}
          </div>
          {entries.map(({ interrupt }) => (
            <ListedCard key={interrupt.key} interrupt={interrupt} />
          ))}
        </div>
      ))}
      <ListState list={inbox} empty={labels.inboxEmpty} />
    </section>
  )
}
