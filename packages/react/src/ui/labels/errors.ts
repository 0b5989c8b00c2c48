import type { ChatErrorCode } from '@holdpoint/client'
import type { Words } from './words.ts'

const plain = {
  somethingFailed: 'That did not work',
  tooLarge: 'This is too large to send. Shorten it, or remove a file.',
}

/** What went wrong. */
export interface ErrorLabels extends Words<keyof typeof plain> {
  errorTitle: Partial<Words<ChatErrorCode>>
  /** The sentence under the title. `cause` is what the agent, the server or the client said, and may be empty. */
  errorText: Partial<Record<ChatErrorCode, (cause: string) => string>>
  /** For a code that `errorText` does not have. */
  otherError: (cause: string) => string
}

export const errorLabels: ErrorLabels = {
  ...plain,
  errorTitle: {
    'run-failed': 'The agent failed',
    unavailable: 'Cannot reach the agent',
    unauthorized: 'You are not signed in, or not allowed',
    forbidden: 'You may not do that',
    rejected: 'The server refused the request',
    truncated: 'The reply was cut short',
    'outcome-unknown': 'The outcome is unknown',
    'already-answered': 'Someone else answered first',
    'invalid-history': 'This history cannot be read',
    storage: 'This chat is not being saved',
  },
  errorText: {
    unavailable: () => 'Check your connection, or try again in a moment.',
    unauthorized: () => 'Sign in again, or ask for access.',
    truncated: () => 'The connection closed before the agent had finished.',
    protocol: () => 'The agent sent something that this chat cannot read.',
  },
  otherError: (cause) => cause || 'No reason was given. If it happens again, tell whoever runs this service.',
}
