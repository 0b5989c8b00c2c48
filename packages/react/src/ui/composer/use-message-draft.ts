import type { SendOptions } from '@holdpoint/client'
import { ATTACHMENTS, type Attachment } from '@holdpoint/client/internal'
import { useSource } from '../../source.ts'
import { useDraft } from '../../use-draft.ts'
import { sendOrRefuse } from '../send.ts'

interface MessageDraftHandle {
  text: string
  setText: (text: string) => void
  files: Attachment[]
  isEmpty: boolean
  /** Why the last try left the message in the box. */
  heldBy?: 'card' | 'upload'
  /** Some file has no address yet, so the message cannot go. */
  awaitsUpload: boolean
  send: (options?: SendOptions) => Promise<void>
}

const NONE: Attachment[] = []

/** What is in this thread's message box. */
export function useMessageDraft(uploads: boolean): MessageDraftHandle {
  const { client } = useSource('<Composer>')
  const [text = '', setText] = useDraft<string>('message')
  const [files = NONE, setFiles] = useDraft<Attachment[]>(ATTACHMENTS)
  const [heldBy, setHeldBy] = useDraft<'card' | 'upload'>('message-held-by', { toStored: () => undefined })
  const isEmpty = text.trim() === '' && files.length === 0
  const awaitsUpload = uploads && files.some(({ uploaded }) => !uploaded)

  async function send(options?: SendOptions): Promise<void> {
    if (isEmpty) return
    setHeldBy(awaitsUpload ? 'upload' : undefined)
    if (awaitsUpload) return
    setText(undefined)
    setFiles(undefined)
    const attached = files.map(({ file, uploaded }) =>
      uploaded ? { ...uploaded, filename: file.name } : file,
    )
    const refusal = await sendOrRefuse(client, { text, files: attached }, options)
    if (!refusal) return
    // It goes back in the box, ahead of anything typed since.
    setText((since) => [text, since].filter(Boolean).join('\n') || undefined)
    if (files.length > 0) setFiles((since = []) => [...files, ...since])
    if (refusal.code === 'interrupts-open') setHeldBy('card')
  }

  return { text, setText: (next) => setText(next || undefined), files, isEmpty, heldBy, awaitsUpload, send }
}
