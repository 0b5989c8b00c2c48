// Loads with the first message that has a file. `on-demand.ts` says what it may import.
import type * as errors from '../../errors.ts'
import { mediaTypeOf, uploadFile, type Upload } from '../../files.ts'
import type { MessageDraft } from '../../options.ts'
import type { ContentPart } from '../../protocol/messages.ts'

type Attachment = NonNullable<MessageDraft['files']>[number]
type Errors = Pick<typeof errors, 'ChatError' | 'messageOf'>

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
  return {
    type:
      (['image', 'audio', 'video'] as const).find((kind) => mimeType.startsWith(`${kind}/`)) ?? 'document',
    source:
      inline === undefined
        ? { type: 'url', value: (file as { url: string }).url, mimeType }
        : { type: 'data', value: inline, mimeType },
    ...(filename ? { metadata: { filename } } : {}),
  }
}

async function uploadedOf(
  file: Attachment,
  upload: Upload | undefined,
  { ChatError, messageOf }: Errors,
): Promise<Attachment> {
  if (!upload || 'url' in file) return file
  const named = file instanceof File ? file : new File([file], '', file)
  try {
    const control = { signal: new AbortController().signal, onProgress() {} }
    return { ...(await uploadFile(upload, named, control)), filename: named.name }
  } catch (cause) {
    throw new ChatError('rejected', `A file could not be uploaded: ${messageOf(cause)}`, {
      cause,
      undelivered: true,
    })
  }
}

/** Each file as a part of a message: by its address if there is an `upload`, and otherwise inline. */
export const fileParts = (
  files: Attachment[],
  upload: Upload | undefined,
  errors: Errors,
): Promise<ContentPart[]> => Promise.all(files.map((file) => uploadedOf(file, upload, errors).then(partOf)))
