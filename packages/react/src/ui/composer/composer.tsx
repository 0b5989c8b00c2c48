import { attachmentsOf, type RefusedFile } from '@holdpoint/client/internal'
import { useRef, useSyncExternalStore, type HTMLAttributes, type ReactElement, type ReactNode } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { useSource } from '../../source.ts'
import { useDraft, useDrafts } from '../../use-draft.ts'
import { useChatSelector } from '../../use-selector.ts'
import { AnswerButton, classNames, IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { isFocusLost, isSendKey } from '../focus.ts'
import { Attachments, RefusedFiles } from './attachments.tsx'
import { Queue } from './queue.tsx'
import { useMessageDraft } from './use-message-draft.ts'

export interface ComposerProps extends HTMLAttributes<HTMLDivElement> {
  /** The files that may be attached, as for `<input accept>`. `false` takes none. */
  accept?: string | false
  /** The largest file that may be attached. Default: 12 MB on a thread server, 400 MB elsewhere, and no limit with `upload`. */
  maxFileBytes?: number
}

/** The message box, with its attachments, the queue, and Stop. */
export function Composer({ accept, maxFileBytes, className, ...props }: ComposerProps): ReactElement {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const { upload } = client.options
  const attachments = attachmentsOf(useDrafts(client), client.threadId, client.options)
  const draft = useMessageDraft(upload !== undefined)
  const [refused, setRefused] = useDraft<RefusedFile[]>('refused-files', { toStored: () => undefined })
  const box = useRef<HTMLTextAreaElement>(null)
  const picker = useRef<HTMLInputElement>(null)
  const waiting = useChatSelector(({ interrupts }) => interrupts.length > 0)
  const takesFiles = accept !== false

  /** For a button that is about to go or be disabled. */
  const refocus = () => box.current?.focus()

  function send(options?: { interrupts: 'cancel' }): void {
    refocus()
    if (refused) setRefused(undefined)
    void draft.send(options)
  }

  function attach(list: FileList | null, event?: { preventDefault(): void }): void {
    if (!takesFiles || !list?.length) return
    event?.preventDefault()
    setRefused(attachments.add([...list], { accept, maxFileBytes }))
  }

  return (
    <div {...props} className={classNames('hp-composer', className)}>
      <Queue onPress={refocus} />
      {draft.heldBy === 'card' && waiting && !draft.isEmpty && (
        <Warning text={labels.heldBack}>
          <AnswerButton onPress={() => send({ interrupts: 'cancel' })}>{labels.cancelAndSend}</AnswerButton>
        </Warning>
      )}
      {draft.heldBy === 'upload' && draft.awaitsUpload && <Warning text={labels.awaitsUpload} />}
      {refused?.[0] && (
        <Warning text={<RefusedFiles files={refused} />}>
          <IconButton
            icon="close"
            label={labels.dismiss}
            onClick={() => {
              refocus()
              setRefused(undefined)
            }}
          />
        </Warning>
      )}
      <UnsavedWarning />
      <div
        className="hp-composer-box"
        onDragOver={(event) =>
          takesFiles && event.dataTransfer.types.includes('Files') && event.preventDefault()
        }
        onDrop={(event) => attach(event.dataTransfer.files, event)}
      >
        <Attachments
          files={draft.files}
          commands={attachments}
          uploads={upload !== undefined}
          onPress={refocus}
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
          dir={draft.text ? 'auto' : undefined}
          aria-label={labels.message}
          placeholder={labels.placeholder}
          value={draft.text}
          onChange={({ target }) => draft.setText(target.value)}
          // A spreadsheet copies a picture along with its text, and the text is what was meant.
          onPaste={(event) => event.clipboardData.getData('text') || attach(event.clipboardData.files, event)}
          onKeyDown={(event) => {
            if (!isSendKey(event)) return
            event.preventDefault()
            send()
          }}
        />
        <Stop onLeave={refocus} />
        <IconButton
          variant="primary"
          icon="up"
          label={labels.send}
          disabled={draft.isEmpty}
          onClick={() => send()}
        />
      </div>
    </div>
  )
}

function Warning({ text, children }: { text: ReactNode; children?: ReactNode }): ReactElement {
  return (
    <div role="alert" className="hp-callout">
      <div>{text}</div>
      {children}
    </div>
  )
}

function UnsavedWarning(): ReactNode {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const drafts = useDrafts(client)
  const unsaved = useSyncExternalStore(
    (listener) => drafts.subscribe(client.threadId, listener),
    () => drafts.hasUnsaved(client.threadId),
    () => false,
  )
  return unsaved && <Warning text={labels.draftNotSaved} />
}

function Stop({ onLeave }: { onLeave: () => void }): ReactNode {
  const { client } = useSource('<Composer>')
  const labels = useLabels()
  const running = useChatSelector(
    ({ status, wakesAt }) => status === 'submitted' || status === 'streaming' || wakesAt !== undefined,
  )
  // The button also goes when the run ends by itself, and may have the focus then.
  const hasFocus = useRef(false)
  useBrowserLayoutEffect(() => {
    if (running) return
    if (hasFocus.current && isFocusLost()) onLeave()
    hasFocus.current = false
  }, [running, onLeave])
  if (!running) return null
  return (
    <IconButton
      variant={undefined}
      icon="stop"
      label={labels.stop}
      onFocus={() => (hasFocus.current = true)}
      onBlur={({ relatedTarget }) => (hasFocus.current = !relatedTarget)}
      onClick={() => {
        onLeave()
        void client.stop()
      }}
    />
  )
}
