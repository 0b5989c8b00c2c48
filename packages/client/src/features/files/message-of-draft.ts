import { uuid } from '../../core/platform.ts'
import { ChatError, messageOf } from '../../errors.ts'
import type { Upload } from '../../files.ts'
import { loaded } from '../../on-demand.ts'
import type { MessageDraft } from '../../options.ts'
import type { ContentPart, UserMessage } from '../../protocol/messages.ts'

/** The user message for a draft. It is a promise only if there are files to read. */
export function messageOfDraft(
  { text = '', files = [] }: MessageDraft,
  upload?: Upload,
): UserMessage | Promise<UserMessage> {
  const message = { id: uuid(), role: 'user' as const, content: text }
  if (!files.length) return message
  const written: ContentPart[] = text ? [{ type: 'text', text }] : []
  // A `FileList` empties when its input is reset, which may be before the code has come.
  const attached = Array.from(files)
  return loaded('reads attached files', import('./file-parts.ts'))
    .then(({ fileParts }) => fileParts(attached, upload, { ChatError, messageOf }))
    .then((parts) => ({ ...message, content: [...written, ...parts] }))
}
