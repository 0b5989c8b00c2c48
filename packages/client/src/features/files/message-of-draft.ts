import { ChatError, messageOf } from '../../errors.ts'
import { mediaTypeOf, uploadFile, type Upload } from '../../files.ts'
import { defined } from '../../json/values.ts'
import type { UserMessage, ContentPart } from '../../protocol/messages.ts'
import type { MessageDraft } from '../../options.ts'
import { uuid } from '../../core/platform.ts'

type Attachment = NonNullable<MessageDraft['files']>[number]

async function base64Of(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer())
  let binary = ''
  for (let at = 0; at < bytes.length; at += 0x8000)
    binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000))
  return btoa(binary)
}

async function partOf(file: Attachment): Promise<ContentPart> {
  const uploaded = 'url' in file
  const filename = uploaded ? file.filename : (file as Partial<File>).name
  const mimeType = mediaTypeOf({ type: uploaded ? file.mediaType : file.type, name: filename })
  const inline = uploaded ? /^data:[^,]*;base64,(.*)/s.exec(file.url)?.[1] : await base64Of(file)
  return defined({
    type:
      (['image', 'audio', 'video'] as const).find((kind) => mimeType.startsWith(`${kind}/`)) ?? 'document',
    source:
      inline === undefined
        ? { type: 'url', value: (file as { url: string }).url, mimeType }
        : { type: 'data', value: inline, mimeType },
    metadata: filename ? { filename } : undefined,
  })
}

async function uploadedOf(file: Attachment, upload: Upload | undefined): Promise<Attachment> {
  if (!upload || 'url' in file) return file
  const named = file instanceof File ? file : new File([file], '', file)
  try {
    const control = { signal: new AbortController().signal, onProgress() {} }
    return { ...(await uploadFile(upload, named, control)), filename: named.name }
  } catch (cause) {
    throw new ChatError('rejected', `A file could not be uploaded: ${messageOf(cause)}`, { cause, undelivered: true })
  }
}

/** The user message for a draft. It is a promise only if there are files to read. */
export function messageOfDraft({ text = '', files = [] }: MessageDraft, upload?: Upload): UserMessage | Promise<UserMessage> {
  const message = { id: uuid(), role: 'user' as const, content: text }
  if (!files.length) return message
  const written: ContentPart[] = text ? [{ type: 'text', text }] : []
  return Promise.all(Array.from(files, (file) => uploadedOf(file, upload).then(partOf))).then((parts) => ({
    ...message,
    content: [...written, ...parts],
  }))
}
