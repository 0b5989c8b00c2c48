import type { Message } from '@holdpoint/client'
import { useRef, type HTMLAttributes, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../source.ts'
import { useChatSelector } from '../use-selector.ts'
import { AnswerButton, classNames, IconButton } from './button.tsx'
import { useLabels } from './config.tsx'
import { isSendKey } from './focus.ts'
import { Icon } from './icon.tsx'
import { useDraft } from './use-draft.ts'
import { Visible } from './visible.tsx'

export interface ComposerProps extends HTMLAttributes<HTMLDivElement> {
  /** The files that the picker offers, as for `<input accept>`. `false` takes no attachments. */
  accept?: string | false
}

/** The message box, with its attachments, the queue, and Stop. */
export function Composer({ accept, className, ...props }: ComposerProps): ReactElement {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const { draft, setDraft, isEmpty, send } = useDraft()
  const box = useRef<HTMLTextAreaElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  const running = useChatSelector(
    ({ status, wakesAt }) => status === 'submitted' || status === 'streaming' || wakesAt !== undefined,
  )
  const waiting = useChatSelector(({ interrupts }) => interrupts.length > 0)
  const takesFiles = accept !== false

  /** For a button that is about to go or be disabled. */
  const andRefocus = (action: () => unknown) => () => {
    box.current?.focus()
    void action()
  }

  function attach(list: FileList | null, event?: { preventDefault(): void }): void {
    const added = takesFiles ? [...(list ?? [])] : []
    if (added.length === 0) return
    event?.preventDefault()
    setDraft((old) => ({ ...old, files: [...old.files, ...added] }))
  }

  return (
    <div {...props} className={classNames('hp-composer', className)}>
      <Queue onCancel={(id) => andRefocus(() => client.cancelQueued(id))()} />
      {draft.heldBack && waiting && !isEmpty && (
        <div role="alert" className="hp-callout">
          <div>{labels.heldBack}</div>
          <AnswerButton onPress={andRefocus(() => send({ interrupts: 'cancel' }))}>
            {labels.cancelAndSend}
          </AnswerButton>
        </div>
      )}
      <div
        className="hp-composer-box"
        onDragOver={(event) =>
          takesFiles && event.dataTransfer.types.includes('Files') && event.preventDefault()
        }
        onDrop={(event) => attach(event.dataTransfer.files, event)}
      >
        <Attachments
          files={draft.files}
          onRemove={(file) =>
            andRefocus(() =>
              setDraft((old) => ({ ...old, files: old.files.filter((other) => other !== file) })),
            )()
          }
        />
        {takesFiles && (
          <>
            <input
              ref={picker}
              type="file"
              hidden
              multiple
              accept={accept}
              onChange={({ target }) => {
                attach(target.files)
                target.value = ''
              }}
            />
            <IconButton icon="attach" label={labels.attach} onClick={() => picker.current?.click()} />
          </>
        )}
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          aria-label={labels.message}
          placeholder={labels.placeholder}
          value={draft.text}
          onChange={({ target: { value: text } }) => setDraft((old) => ({ ...old, text }))}
          // A spreadsheet copies a picture along with its text, and the text is what was meant.
          onPaste={(event) => event.clipboardData.getData('text') || attach(event.clipboardData.files, event)}
          onKeyDown={(event) => {
            if (!isSendKey(event)) return
            event.preventDefault()
            void send()
          }}
        />
        {running && (
          <IconButton
            variant={undefined}
            icon="stop"
            label={labels.stop}
            onClick={andRefocus(() => client.stop())}
          />
        )}
        <IconButton
          variant="primary"
          icon="up"
          label={labels.send}
          disabled={isEmpty}
          onClick={andRefocus(send)}
        />
      </div>
    </div>
  )
}

function Attachments({ files, onRemove }: { files: File[]; onRemove: (file: File) => void }): ReactNode {
  const labels = useLabels()
  if (files.length === 0) return null
  return (
    <ul className="hp-attachments">
      {files.map((file, index) => (
        <li key={index} className="hp-chip">
          <Icon name="file" />
          <Visible text={file.name} />
          <IconButton icon="close" label={labels.remove(file.name)} onClick={() => onRemove(file)} />
        </li>
      ))}
    </ul>
  )
}

function Queue({ onCancel }: { onCancel: (id: string) => void }): ReactNode {
  const labels = useLabels()
  const queue = useChatSelector((snapshot) => snapshot.queue)
  if (queue.length === 0) return null
  const textOf = ({ parts }: Message) =>
    parts.map((part) => (part.type === 'text' ? part.text : labels.attachment)).join(' ')
  return (
    <ol className="hp-queue" aria-label={labels.queued}>
      {queue.map((message) => (
        <li key={message.id}>
          <span className="hp-caption">{labels.queued}</span>
          <span dir="auto">{textOf(message)}</span>
          <IconButton
            icon="close"
            label={labels.remove(textOf(message))}
            onClick={() => onCancel(message.id)}
          />
        </li>
      ))}
    </ol>
  )
}
