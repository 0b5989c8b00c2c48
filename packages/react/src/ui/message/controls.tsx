import type { ChatSnapshot, Message } from '@holdpoint/client'
import { useState, type ReactElement } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { Button, IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { isEscape, isSendKey, useFocusOnOpen } from '../focus.ts'

/** A thread branches only while nothing runs and nothing waits for an answer. */
const canBranch = ({ status, interrupts }: ChatSnapshot): boolean =>
  (status === 'ready' || status === 'error') && interrupts.length === 0

/** Edit, regenerate and the branch picker. */
export function MessageControls({
  message,
  onEdit,
}: {
  message: Message
  onEdit: () => void
}): ReactElement | null {
  const { client, readOnly } = useSource('<MessageList>')
  const labels = useLabels()
  const { id, role, branches } = message
  const idle = useChatSelector(canBranch)
  const isLast = useChatSelector(({ messages }) => messages.at(-1)?.id === id)
  const editable = role === 'user' && !readOnly
  const repeatable = role === 'assistant' && isLast && idle && !readOnly
  if (!editable && !repeatable && !branches) return null

  const branchButton = (step: -1 | 1) => {
    const runId = branches?.runIds[branches.index + step]
    return (
      <IconButton
        icon={step < 0 ? 'left' : 'right'}
        label={step < 0 ? labels.previousBranch : labels.nextBranch}
        disabled={runId === undefined || !idle || readOnly}
        onClick={() => runId !== undefined && void client.selectBranch(runId)}
      />
    )
  }

  return (
    <div className="hp-message-controls" data-branches={branches && ''}>
      {branches && (
        <span className="hp-branches">
          {branchButton(-1)}
          {labels.branch(branches.index + 1, branches.runIds.length)}
          {branchButton(1)}
        </span>
      )}
      {editable && <IconButton icon="edit" label={labels.editMessage} disabled={!idle} onClick={onEdit} />}
      {repeatable && (
        <IconButton icon="redo" label={labels.regenerate} onClick={() => void client.regenerate(id)} />
      )}
    </div>
  )
}

const textOf = ({ parts }: Message): string =>
  parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])).join('\n\n')

const filesOf = ({ parts }: Message) =>
  parts.flatMap((part) =>
    part.type === 'file' && part.url
      ? [{ url: part.url, mediaType: part.mediaType ?? `${part.kind}/*`, filename: part.filename }]
      : [],
  )

export function MessageEditor({ message, onClose }: { message: Message; onClose: () => void }): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()
  const root = useFocusOnOpen<HTMLDivElement>()
  const [text, setText] = useState(() => textOf(message))
  const ready = useChatSelector(canBranch) && text.trim() !== ''

  // The editor goes when the new branch replaces its message, so the text stays if that is refused.
  const save = () => ready && void client.sendMessage({ text, files: filesOf(message), replaces: message.id })

  return (
    <div ref={root} className="hp-form">
      <textarea
        className="hp-input"
        aria-label={labels.editMessage}
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (isEscape(event)) onClose()
          if (!isSendKey(event)) return
          event.preventDefault()
          if (!event.repeat) save()
        }}
      />
      <div className="hp-buttons">
        <Button variant="primary" disabled={!ready} onClick={save}>
          {labels.save}
        </Button>
        <Button onClick={onClose}>{labels.cancel}</Button>
      </div>
    </div>
  )
}
