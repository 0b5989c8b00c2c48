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
  const mimeType = (uploaded ? file.mediaType : file.type) || 'application/octet-stream'
  const filename = uploaded ? file.filename : (file as Partial<File>).name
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

/** The user message for a draft. It is a promise only if there are files to read. */
export function messageOfDraft({ text = '', files = [] }: MessageDraft): UserMessage | Promise<UserMessage> {
  const message = { id: uuid(), role: 'user' as const, content: text }
  if (!files.length) return message
  const written: ContentPart[] = text ? [{ type: 'text', text }] : []
  return Promise.all(Array.from(files, partOf)).then((parts) => ({
    ...message,
    content: [...written, ...parts],
  }))
}
