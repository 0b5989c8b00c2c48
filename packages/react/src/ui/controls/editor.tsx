import type { Message } from '@holdpoint/client'
import type { ReactElement } from 'react'
import { useSource } from '../../source.ts'
import type { SetDraft } from '../../use-draft.ts'
import { useChatSelector } from '../../use-selector.ts'
import { Button, IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { isEscape, isSendKey, useFocusOnOpen } from '../focus.ts'
import { Icon } from '../icon.tsx'
import { sendOrRefuse } from '../send.ts'
import { Visible } from '../visible.tsx'
import { canBranch, textOf } from './selectors.ts'

/** What was changed in a message so far. The editor is open for as long as there is one. */
export interface MessageEdit {
  text?: string
  /** The places, among the message's parts, of the files that were removed. */
  removed?: number[]
}

interface Props {
  message: Message
  edit: MessageEdit
  setEdit: SetDraft<MessageEdit>
  /** It was opened just now. One that comes back with its thread must not take the focus. */
  takesFocus: boolean
  onClose: () => void
}

export function MessageEditor({ message, edit, setEdit, takesFocus, onClose }: Props): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()
  const root = useFocusOnOpen<HTMLDivElement>(takesFocus)
  const { text = textOf(message), removed = [] } = edit
  const files = message.parts.flatMap((part, index) =>
    part.type === 'file' && part.url && !removed.includes(index)
      ? [{ index, url: part.url, mediaType: part.mediaType ?? `${part.kind}/*`, filename: part.filename }]
      : [],
  )
  const ready = useChatSelector(canBranch) && (text.trim() !== '' || files.length > 0)

  async function save(): Promise<void> {
    if (!ready) return
    onClose()
    if (await sendOrRefuse(client, { text, files, replaces: message.id })) setEdit(edit)
  }

  function remove(index: number): void {
    root.current?.querySelector('textarea')?.focus()
    setEdit({ ...edit, removed: [...removed, index] })
  }

  return (
    <div
      ref={root}
      className="hp-form"
      onKeyDown={(event) => {
        if (!isEscape(event)) return
        event.preventDefault()
        onClose()
      }}
    >
      <textarea
        className="hp-input"
        aria-label={labels.editMessage}
        dir="auto"
        value={text}
        onChange={({ target }) => setEdit({ ...edit, text: target.value })}
        onKeyDown={(event) => {
          if (!isSendKey(event)) return
          event.preventDefault()
          if (!event.repeat) void save()
        }}
      />
      {files.length > 0 && (
        <ul className="hp-attachments">
          {files.map(({ index, filename = labels.attachment }) => (
            <li key={index} className="hp-chip">
              <Icon name="file" />
              <Visible text={filename} />
              <IconButton icon="close" label={labels.remove(filename)} onClick={() => remove(index)} />
            </li>
          ))}
        </ul>
      )}
      <div className="hp-buttons">
        <Button variant="primary" disabled={!ready} onClick={() => void save()}>
          {labels.save}
        </Button>
        <Button onClick={onClose}>{labels.cancel}</Button>
      </div>
    </div>
  )
}
