import { messageOf } from '../errors.ts'
import { mediaTypeOf, uploadFile, type UploadedFile } from '../files.ts'
import type { ChatOptions } from '../options.ts'
import type { Drafts } from './drafts.ts'

/** A file in the message box. A list of them is the draft named `ATTACHMENTS`. */
export interface Attachment {
  id: string
  file: File
  uploaded?: UploadedFile
}

/** An upload that has not ended well. One that was cancelled, or cut by a reload, has no state. */
export type UploadState = { done: number; controller: AbortController } | { failure: string }

/** By the attachment's id. They are the draft named `UPLOADS`, which is never stored. */
export type Uploads = Record<string, UploadState | undefined>

export const ATTACHMENTS = 'message-files'
export const UPLOADS = 'message-uploads'

export interface FileRules {
  /** As for `<input accept>`, which a browser applies to its picker alone. */
  accept?: string
  maxFileBytes?: number
}

export type RefusedFile = { name: string } & (
  | { reason: 'type'; accept: string }
  | { reason: 'size' | 'total-size'; maxBytes: number }
)

/** As base64, this much fits in the 16 MiB of the one event in which a thread server logs a message. */
const MAX_THREAD_SERVER_BYTES = 12_000_000
/** As base64, this much fits in Chromium's longest string. What a plain endpoint takes is not known. */
const MAX_INLINE_BYTES = 400_000_000

function isAccepted(file: File, accept: string): boolean {
  const type = mediaTypeOf(file)
  return accept.split(',').some((entry) => {
    const pattern = entry.trim().toLowerCase()
    if (pattern.startsWith('.')) return file.name.toLowerCase().endsWith(pattern)
    return pattern === '*/*' || pattern === type || pattern === type.replace(/\/.*/, '/*')
  })
}

/** The files of one thread's message box, with their uploads. These go on while another thread is shown. */
export function attachmentsOf(
  drafts: Drafts,
  threadId: string,
  { upload, transport }: Pick<ChatOptions, 'upload' | 'transport'>,
): AttachmentCommands {
  const maxInline = transport?.serverFeature ? MAX_THREAD_SERVER_BYTES : MAX_INLINE_BYTES
  const list = () => (drafts.get(threadId, ATTACHMENTS) ?? []) as Attachment[]
  const uploads = () => (drafts.get(threadId, UPLOADS) ?? {}) as Uploads
  const setList = (next: Attachment[]) => drafts.set(threadId, ATTACHMENTS, next.length ? next : undefined)
  const setUpload = (id: string, state?: UploadState) =>
    drafts.setUnstored(threadId, UPLOADS, { ...uploads(), [id]: state })

  function refusalOf(file: File, { accept, maxFileBytes }: FileRules): RefusedFile | undefined {
    const { name, size } = file
    const maxBytes = maxFileBytes ?? (upload ? Infinity : maxInline)
    if (accept && !isAccepted(file, accept)) return { name, reason: 'type', accept }
    if (size > maxBytes) return { name, reason: 'size', maxBytes }
    // Inline files share one request.
    const maxTotal = upload ? Infinity : Math.max(maxBytes, maxInline)
    const total = list().reduce((sum, other) => sum + other.file.size, size)
    return total > maxTotal ? { name, reason: 'total-size', maxBytes: maxTotal } : undefined
  }

  function cancel(id: string): void {
    const state = uploads()[id]
    if (state && 'controller' in state) state.controller.abort()
    setUpload(id)
  }

  async function start({ id, file }: Attachment): Promise<void> {
    if (!upload) return
    cancel(id)
    const controller = new AbortController()
    const { signal } = controller
    const onProgress = (done: number) => signal.aborted || setUpload(id, { done, controller })
    onProgress(0)
    try {
      const uploaded = await uploadFile(upload, file, { signal, onProgress })
      if (signal.aborted) return
      setList(list().map((one) => (one.id === id ? { ...one, uploaded } : one)))
      setUpload(id)
    } catch (thrown) {
      if (signal.aborted) return
      // Also stops the other parts of an upload that failed, whose progress would hide the failure.
      controller.abort()
      setUpload(id, { failure: messageOf(thrown) })
    }
  }

  return {
    add: (files, rules) =>
      files.flatMap((given) => {
        const refusal = refusalOf(given, rules)
        if (refusal) return refusal
        const file = given.type ? given : new File([given], given.name, { type: mediaTypeOf(given) })
        const attachment = { id: String(crypto.getRandomValues(new Uint32Array(2))), file }
        setList([...list(), attachment])
        void start(attachment)
        return []
      }),
    remove(id) {
      cancel(id)
      setList(list().filter((one) => one.id !== id))
    },
    cancel,
    retry: (attachment) => void start(attachment),
  }
}

export interface AttachmentCommands {
  /** Returns the files that break a rule. The others are attached, and start to upload. */
  add(files: File[], rules: FileRules): RefusedFile[]
  remove(id: string): void
  /** Stops the upload, and keeps the file. */
  cancel(id: string): void
  retry(attachment: Attachment): void
}
