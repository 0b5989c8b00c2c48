import type { ChatErrorCode } from '@holdpoint/client'
import type { Words } from './words.ts'

const plain = {
  somethingFailed: 'That did not work',
}

/** What went wrong. */
export interface ErrorLabels extends Words<keyof typeof plain> {
  errorTitle: Partial<Words<ChatErrorCode>>
}

export const errorLabels: ErrorLabels = {
  ...plain,
  errorTitle: {
    'run-failed': 'The agent failed',
    unavailable: 'Cannot reach the agent',
    unauthorized: 'You are not signed in, or not allowed',
    rejected: 'The server refused the request',
    truncated: 'The reply was cut short',
    'outcome-unknown': 'The outcome is unknown',
    'already-answered': 'Someone else answered first',
    'invalid-history': 'This history cannot be read',
    storage: 'This chat is not being saved',
  },
}
