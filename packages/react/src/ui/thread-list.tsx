import { useRef, useState, type HTMLAttributes, type KeyboardEvent, type ReactElement } from 'react'
import { useBrowserLayoutEffect } from '../layout-effect.ts'
import type { PagedOptions } from '../threads/use-pages.ts'
import { useThreads } from '../threads/use-threads.ts'
import { classNames } from './button.tsx'
import { useAllLabels } from './all-labels.ts'
import { focusedIn, isFocusLost } from './focus.ts'
import { ListState } from './list-state.tsx'
import { ThreadRow } from './thread-row.tsx'

export interface ThreadListProps extends Omit<HTMLAttributes<HTMLElement>, 'onSelect'>, PagedOptions {
  /** The id of the thread to mark as the current one. */
  selected?: string
  onSelect: (threadId: string) => void
  /** Called once a thread is deleted, so that you can leave it if it is open. */
  onDelete?: (threadId: string) => void
}

const linksIn = (list: Element | null): HTMLElement[] => [
  ...(list?.querySelectorAll<HTMLElement>('.hp-thread-link') ?? []),
]

/** Tab stops in one row only, so the arrows, Home and End lead to the others. */
function moveBetweenRows(event: KeyboardEvent<HTMLElement>): void {
  const links = linksIn(event.currentTarget)
  const here = links.findIndex((link) => focusedIn(link.parentElement))
  const targets: Record<string, number> = {
    ArrowDown: here + 1,
    ArrowUp: here - 1,
    Home: 0,
    End: links.length - 1,
  }
  const target = targets[event.key]
  // A row that is being renamed has no link, and its field needs these keys.
  if (here < 0 || target === undefined || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  links[target]?.focus()
}

/** The user's threads, with a badge on those that wait, and rename and delete. */
export function ThreadList(props: ThreadListProps): ReactElement {
  const { selected, onSelect, onDelete, pageSize, refreshMs, className, ...attributes } = props
  const labels = useAllLabels()
  const threads = useThreads({ pageSize, refreshMs })
  const { items } = threads
  const root = useRef<HTMLElement>(null)
  const [lastFocused, setLastFocused] = useState<string>()
  const tabStop =
    [lastFocused, selected].find((id) => items.some((thread) => thread.id === id)) ?? items[0]?.id

  // After Load more, the person goes on from the first thread that it brought.
  const countBeforeMore = useRef<number>(undefined)
  useBrowserLayoutEffect(() => {
    const count = countBeforeMore.current
    if (count === undefined || items.length <= count) return
    countBeforeMore.current = undefined
    const isOnButton = focusedIn(root.current?.querySelector(':scope > .hp-button'))
    if (isOnButton || isFocusLost()) linksIn(root.current)[count]?.focus()
  }, [items.length])

  function loadMore(): Promise<void> {
    countBeforeMore.current = items.length
    return threads.loadMore()
  }

  return (
    <nav
      aria-label={labels.threads}
      tabIndex={-1}
      {...attributes}
      ref={root}
      className={classNames('hp-threads', className)}
      data-focus-scope=""
    >
      <ul onKeyDown={moveBetweenRows}>
        {items.map((thread) => (
          <ThreadRow
            key={thread.id}
            thread={thread}
            isSelected={thread.id === selected}
            isTabStop={thread.id === tabStop}
            onFocus={() => setLastFocused(thread.id)}
            onSelect={() => onSelect(thread.id)}
            onRename={(name) => threads.rename(thread.id, name)}
            onDelete={async () => {
              const result = await threads.remove(thread.id)
              if (result.ok) onDelete?.(thread.id)
              return result
            }}
          />
        ))}
      </ul>
      <ListState list={{ ...threads, loadMore }} empty={labels.noThreads} />
    </nav>
  )
}
