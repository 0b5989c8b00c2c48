import type { Message, Run, ToolCallPart } from '@holdpoint/client'
import { duration, type Words } from './words.ts'

const plain = {
  // Messages
  conversation: 'Conversation',
  reasoning: 'Reasoning',
  subagent: 'Subagent',
  attachment: 'Attachment',
  editMessage: 'Edit message',
  save: 'Save',
  cancel: 'Cancel',
  regenerate: 'Regenerate',
  previousBranch: 'Previous version',
  nextBranch: 'Next version',
  jumpToEnd: 'Jump to the latest',
  copyCode: 'Copy code',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  working: 'Working…',
  // Composer
  message: 'Message',
  placeholder: 'Write a message…',
  send: 'Send',
  stop: 'Stop',
  attach: 'Attach files',
  queued: 'Queued',
  heldBack: 'The agent is waiting for an answer, so this message was not sent.',
  cancelAndSend: 'Cancel the requests and send',
  review: 'Review',
  // Connection
  connecting: 'Loading the conversation…',
  initializing: 'The agent is starting…',
  reconnecting: 'Cannot reach the agent. Trying again…',
}

/** Messages, the composer and the connection. */
export interface ChatLabels extends Words<keyof typeof plain> {
  role: Words<Message['role']>
  toolState: Words<ToolCallPart['state']>
  subagentStatus: Words<NonNullable<Run['subagents']>[number]['status']>
  /** A moment, in the reader's time zone. */
  time: (date: Date) => string
  remove: (name: string) => string
  blockedImage: (description: string) => string
  branch: (position: number, total: number) => string
  sleepsFor: (seconds: number) => string
  announceReply: (text: string) => string
}

export const chatLabels: ChatLabels = {
  ...plain,
  role: { user: 'You', assistant: 'Agent', system: 'System', developer: 'Developer' },
  toolState: {
    'input-streaming': 'Preparing',
    'input-available': 'Called',
    'approval-requested': 'Waiting',
    'approval-responded': 'Answered',
    'output-available': 'Done',
    'output-error': 'Failed',
    'output-denied': 'Denied',
  },
  subagentStatus: { running: 'Running', succeeded: 'Done', suspended: 'Paused', failed: 'Failed' },
  time: (date) => date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  remove: (name) => `Remove ${name}`,
  blockedImage: (description) => (description ? `Image not loaded: ${description}` : 'Image not loaded'),
  branch: (position, total) => `${position} / ${total}`,
  sleepsFor: (seconds) => `Sleeping for ${duration(seconds)}`,
  announceReply: (text) => `Agent: ${text}`,
}
