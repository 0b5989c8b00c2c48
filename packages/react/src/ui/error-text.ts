import type { ChatErrorCode } from '@holdpoint/client'
import type { BaseLabels } from './labels.ts'

// An interrupt's stored error has only a code and a message, so the server's part is read from the message.
const HTTP_REFUSAL = /^The server answered (\d{3})(?: \((.*)\))?\./s
const NOT_PROSE = /^[[{<]/

/** What to tell a person about an error. `error.message` is written for the app's developer. */
export function errorText(
  labels: BaseLabels,
  { code, message }: { code: ChatErrorCode; message: string },
): string {
  const [refusal, status, reply = ''] = HTTP_REFUSAL.exec(message) ?? []
  if (status === '413') return labels.tooLarge
  const cause = refusal ? (NOT_PROSE.test(reply) ? '' : reply) : message
  return (labels.errorText[code] ?? labels.otherError)(cause)
}
