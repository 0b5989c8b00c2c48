import {
  UPLOADS,
  type Attachment,
  type AttachmentCommands,
  type RefusedFile,
  type Uploads,
} from '@holdpoint/client/internal'
import type { ReactNode } from 'react'
import { useDraft } from '../../use-draft.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { Icon } from '../icon.tsx'
import { Visible } from '../visible.tsx'

interface Props {
  files: Attachment[]
  commands: AttachmentCommands
  /** The client has `upload`. Without it, files go inline. */
  uploads: boolean
  /** Called before each command, as its button is about to go. */
  onPress: () => void
}

export function Attachments({ files, commands, uploads, onPress }: Props): ReactNode {
  const labels = useLabels()
  const [states = {}] = useDraft<Uploads>(UPLOADS)
  if (files.length === 0) return null
  return (
    <ul className="hp-attachments" onClickCapture={onPress}>
      {files.map((attachment) => {
        const { id, file, uploaded } = attachment
        const state = states[id]
        const done = state && 'done' in state ? state.done : undefined
        const halted = uploads && !uploaded && done === undefined
        return (
          <li key={id} className="hp-chip" data-failed={halted ? '' : undefined}>
            <Icon name={halted ? 'alert' : 'file'} />
            <span>
              <Visible text={file.name} />
              {halted && (
                <span role="alert" className="hp-error">
                  {state && 'failure' in state ? labels.uploadFailed(state.failure) : labels.notUploaded}
                </span>
              )}
            </span>
            {!uploaded && done !== undefined && (
              <>
                <progress
                  aria-label={labels.uploading(file.name)}
                  value={done > 0 ? Math.min(done, 1) : undefined}
                />
                <IconButton
                  icon="stop"
                  label={labels.cancelUpload(file.name)}
                  onClick={() => commands.cancel(id)}
                />
              </>
            )}
            {halted && (
              <IconButton
                icon="redo"
                label={labels.retryUpload(file.name)}
                onClick={() => commands.retry(attachment)}
              />
            )}
            <IconButton icon="close" label={labels.remove(file.name)} onClick={() => commands.remove(id)} />
          </li>
        )
      })}
    </ul>
  )
}

const MOST_NAMED = 3

export function RefusedFiles({ files }: { files: RefusedFile[] }): ReactNode {
  const labels = useLabels()
  function explain(file: RefusedFile): string {
    if (file.reason === 'type') return labels.fileWrongType(file.name, file.accept)
    return (file.reason === 'size' ? labels.fileTooLarge : labels.filesTooLarge)(file.name, file.maxBytes)
  }
  return (
    <>
      {files.slice(0, MOST_NAMED).map((file, index) => (
        <p key={index} dir="auto">
          {explain(file)}
        </p>
      ))}
      {files.length > MOST_NAMED && <p>{labels.moreFilesRefused(files.length - MOST_NAMED)}</p>}
    </>
  )
}
