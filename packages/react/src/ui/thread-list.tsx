import type { Result, ThreadSummary } from '@holdpoint/client'
import { useRef, useState, type HTMLAttributes, type ReactElement } from 'react'
import type { PagedOptions } from '../threads/use-pages.ts'
import { useThreads, type Threads } from '../threads/use-threads.ts'
import { AnswerButton, Button, classNames, IconButton } from './button.tsx'
import { useLabels } from './config.tsx'
import { isEscape, isSendKey, useFocusOnOpen, useFocusRescue } from './focus.ts'
import { ListState } from './list-state.tsx'

export interface ThreadListProps extends Omit<HTMLAttributes<HTMLElement>, 'onSelect'>, PagedOptions {
  /** The id of the thread to mark as the current one. */
  selected?: string
  onSelect: (threadId: string) => void
  /** Called once a thread is deleted, so that you can leave it if it is open. */
  onDelete?: (threadId: string) => void
}

/** The user's threads, with a badge on those that wait, and rename and delete. */
export function ThreadList(props: ThreadListProps): ReactElement {
  const { selected, onSelect, onDelete, pageSize, refreshMs, className, ...attributes } = props
  const labels = useLabels()
  const threads = useThreads({ pageSize, refreshMs })
  return (
    <nav
      aria-label={labels.threads}
      tabIndex={-1}
      {...attributes}
      className={classNames('hp-threads', className)}
      data-focus-scope=""
    >
      <ul>
        {threads.items.map((thread) => (
          <ThreadRow key={thread.id} {...{ thread, threads, selected, onSelect, onDelete }} />
        ))}
      </ul>
      <ListState list={threads} empty={labels.noThreads} />
    </nav>
  )
}

type RowProps = Pick<ThreadListProps, 'selected' | 'onSelect' | 'onDelete'> & {
  thread: ThreadSummary
  threads: Threads
}

function ThreadRow({ thread, threads, selected, onSelect, onDelete }: RowProps): ReactElement {
  const labels = useLabels()
  const root = useRef<HTMLLIElement>(null)
  const [view, setView] = useState<{ mode?: 'rename' | 'delete'; error?: string }>({})
  const { id, waiting } = thread
  const title = thread.title || labels.untitled
  useFocusRescue(root)

  function show(mode?: 'rename' | 'delete'): void {
    root.current?.focus({ preventScroll: true })
    setView({ mode })
  }

  function report(result: Result): boolean {
    if (result.ok) show()
    else setView((old) => ({ ...old, error: result.error.message }))
    return result.ok
  }

  return (
    <li ref={root} className="hp-thread" tabIndex={-1} data-selected={id === selected ? '' : undefined}>
      {view.mode === 'rename' ? (
        <NameEditor
          title={thread.title}
          onCancel={show}
          onSave={(name) => void threads.rename(id, name).then(report)}
        />
      ) : view.mode === 'delete' ? (
        <div className="hp-thread-confirm">
          <p role="alert">{labels.confirmDelete}</p>
          <Button onClick={() => show()}>{labels.cancel}</Button>
          <AnswerButton
            variant="danger"
            onPress={() => void threads.remove(id).then((result) => report(result) && onDelete?.(id))}
          >
            {labels.delete}
          </AnswerButton>
        </div>
      ) : (
        <>
          <button
            type="button"
            className="hp-thread-link"
            aria-current={id === selected}
            onClick={() => onSelect(id)}
          >
            <span dir="auto" title={title}>
              {title}
            </span>{' '}
            {waiting > 0 && (
              <span className="hp-count" role="img" aria-label={labels.waiting(waiting)}>
                {waiting}
              </span>
            )}
          </button>
          <span className="hp-thread-controls">
            <IconButton icon="edit" label={labels.renameThread(title)} onClick={() => show('rename')} />
            <IconButton icon="trash" label={labels.deleteThread(title)} onClick={() => show('delete')} />
          </span>
        </>
      )}
      {view.error && (
        <p role="alert" className="hp-error">
          {view.error}
        </p>
      )}
    </li>
  )
}

function NameEditor(props: {
  title: string
  onSave: (title: string) => void
  onCancel: () => void
}): ReactElement {
  const labels = useLabels()
  const root = useFocusOnOpen<HTMLDivElement>()
  const [name, setName] = useState(props.title)
  const save = () => (name.trim() ? props.onSave(name.trim()) : props.onCancel())
  return (
    <div ref={root} className="hp-thread-rename">
      <input
        className="hp-input"
        aria-label={labels.threadName}
        value={name}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => {
          if (isEscape(event)) props.onCancel()
          else if (isSendKey(event) && !event.repeat) save()
        }}
      />
      <IconButton icon="check" label={labels.save} onClick={save} />
      <IconButton icon="close" label={labels.cancel} onClick={() => props.onCancel()} />
    </div>
  )
}
