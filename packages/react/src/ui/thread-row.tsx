import type { Result, ThreadSummary } from '@holdpoint/client'
import { cleanTitle, isTitleTooLong, maxTitleLength } from '@holdpoint/client/internal'
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { AnswerButton, Button, IconButton } from './button.tsx'
import { useAllLabels } from './all-labels.ts'
import { errorText } from './error-text.ts'
import { isEscape, isSendKey, useFocusOnOpen, useFocusRescue } from './focus.ts'

interface Props {
  thread: ThreadSummary
  isSelected: boolean
  /** Whether Tab stops at this row's buttons. */
  isTabStop: boolean
  onFocus: () => void
  onSelect: () => void
  onRename: (name: string) => Promise<Result>
  onDelete: () => Promise<Result>
}

/** One thread in the list: a link to it, or its name's editor, or the question before it is deleted. */
export function ThreadRow({ thread, isSelected, isTabStop, ...on }: Props): ReactElement {
  const labels = useAllLabels()
  const root = useRef<HTMLLIElement>(null)
  const [view, setView] = useState<{ mode?: 'rename' | 'delete'; error?: string }>({})
  const { waiting } = thread
  const title = thread.title || labels.untitled
  const tabIndex = isTabStop ? 0 : -1
  useFocusRescue(root)

  function show(mode?: 'rename' | 'delete'): void {
    root.current?.focus({ preventScroll: true })
    setView({ mode })
  }

  function report(result: Result): void {
    if (result.ok) show()
    else setView((old) => ({ ...old, error: errorText(labels, result.error) }))
  }

  function leaveOnEscape(event: KeyboardEvent): void {
    if (!view.mode || !isEscape(event)) return
    // Otherwise the same key would also close a drawer or a dialog round the list.
    event.preventDefault()
    show()
  }

  return (
    <li
      ref={root}
      className="hp-thread"
      tabIndex={-1}
      data-selected={isSelected ? '' : undefined}
      onFocus={on.onFocus}
      onKeyDown={leaveOnEscape}
    >
      {view.mode === 'rename' ? (
        <NameEditor
          title={thread.title}
          onCancel={() => show()}
          onSave={(name) => void on.onRename(name).then(report)}
        />
      ) : view.mode === 'delete' ? (
        <div className="hp-thread-confirm">
          <p role="alert">
            {labels.confirmDelete} <strong dir="auto">{title}</strong>
          </p>
          <Button onClick={() => show()}>{labels.cancel}</Button>
          <AnswerButton variant="danger" onPress={() => void on.onDelete().then(report)}>
            {labels.delete}
          </AnswerButton>
        </div>
      ) : (
        <>
          <button
            type="button"
            className="hp-thread-link"
            tabIndex={tabIndex}
            aria-current={isSelected}
            onClick={on.onSelect}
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
            <IconButton
              icon="edit"
              tabIndex={tabIndex}
              label={labels.renameThread(title)}
              onClick={() => show('rename')}
            />
            <IconButton
              icon="trash"
              tabIndex={tabIndex}
              label={labels.deleteThread(title)}
              onClick={() => show('delete')}
            />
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
  const labels = useAllLabels()
  const root = useFocusOnOpen<HTMLDivElement>()
  const problemId = useId()
  const [typed, setTyped] = useState(props.title)
  const name = cleanTitle(typed)
  const tooLong = isTitleTooLong(name)

  function save(): void {
    if (!name) props.onCancel()
    else if (!tooLong) props.onSave(name)
  }

  return (
    <>
      <div ref={root} className="hp-thread-rename">
        <input
          className="hp-input"
          dir="auto"
          aria-label={labels.threadName}
          aria-invalid={tooLong}
          aria-describedby={tooLong ? problemId : undefined}
          value={typed}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => isSendKey(event) && !event.repeat && save()}
        />
        <IconButton icon="check" label={labels.save} disabled={tooLong} onClick={save} />
        <IconButton icon="close" label={labels.cancel} onClick={props.onCancel} />
      </div>
      {tooLong && (
        <p id={problemId} role="alert" className="hp-error">
          {labels.nameTooLong(maxTitleLength)}
        </p>
      )}
    </>
  )
}
