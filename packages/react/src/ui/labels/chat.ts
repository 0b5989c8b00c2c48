import type { Message, Run, ToolCallPart } from '@holdpoint/client'
import { duration, plural, type Words } from './words.ts'

function size(bytes: number): string {
  const [unit, divisor] = bytes < 1e6 ? ['kB', 1e3] : ['MB', 1e6]
  return `${Math.floor((bytes * 10) / divisor) / 10} ${unit}`
}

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
  loadOlder: 'Show older messages',
  loadingOlder: 'Loading older messages…',
  olderFailed: 'Older messages did not load.',
  startOfThread: 'Start of the conversation',
  retryMessage: 'Retry this message',
  removeMessage: 'Remove',
  copy: 'Copy',
  untitled: 'Untitled',
  sources: 'Sources',
  partialOutput: 'Output so far',
  feedbackFailed: 'Your rating did not arrive',
  saveHistory: 'Save this thread as a file',
  suggestions: 'Suggestions',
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
  queueHeld: 'On hold',
  sendNow: 'Send now',
  heldBack: 'The agent is waiting for an answer, so this message was not sent.',
  cancelAndSend: 'Cancel the requests and send',
  awaitsUpload: 'This message was not sent, because a file is not uploaded yet.',
  notUploaded: 'Not uploaded',
  draftNotSaved: 'What you type here is not being saved, and a reload would lose it.',
  skipToComposer: 'Skip to the message box',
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
  toolOutcome: Words<NonNullable<ToolCallPart['outcome']>>
  messageStatus: Words<NonNullable<Message['status']>>
  subagentStatus: Words<NonNullable<Run['subagents']>[number]['status']>
  /** A moment, in the reader's time zone. */
  time: (date: Date) => string
  remove: (name: string) => string
  blockedImage: (description: string) => string
  branch: (position: number, total: number) => string
  sleepsFor: (seconds: number) => string
  announceReply: (text: string) => string
  waiting: (count: number) => string
  rating: Words<'good' | 'bad'>
  uploading: (name: string) => string
  cancelUpload: (name: string) => string
  retryUpload: (name: string) => string
  /** `cause` is the message of what `upload` threw. */
  uploadFailed: (cause: string) => string
  fileWrongType: (name: string, accept: string) => string
  fileTooLarge: (name: string, maxBytes: number) => string
  filesTooLarge: (name: string, maxBytes: number) => string
  moreFilesRefused: (count: number) => string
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
  toolOutcome: { 'not-run': 'Not run', unknown: 'May have run' },
  messageStatus: { 'not-sent': 'Not sent', stopped: 'Stopped', cut: 'Cut short' },
  subagentStatus: { running: 'Running', succeeded: 'Done', suspended: 'Paused', failed: 'Failed' },
  time: (date) => date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  remove: (name) => `Remove ${name}`,
  blockedImage: (description) => (description ? `Image not loaded: ${description}` : 'Image not loaded'),
  branch: (position, total) => `${position} / ${total}`,
  sleepsFor: (seconds) => `Sleeping for ${duration(seconds)}`,
  announceReply: (text) => `Agent: ${text}`,
  waiting: (count) => `${count} waiting`,
  rating: { good: 'Good reply', bad: 'Bad reply' },
  uploading: (name) => `Uploading ${name}`,
  cancelUpload: (name) => `Stop uploading ${name}`,
  retryUpload: (name) => `Upload ${name} again`,
  uploadFailed: (cause) => (cause ? `Upload failed: ${cause}` : 'Upload failed'),
  fileWrongType: (name, accept) => `${name} was not attached. Only these kinds of file can be: ${accept}`,
  fileTooLarge: (name, maxBytes) => `${name} was not attached. A file can be at most ${size(maxBytes)}.`,
  filesTooLarge: (name, maxBytes) =>
    `${name} was not attached. The files of a message can be at most ${size(maxBytes)} together.`,
  moreFilesRefused: (count) => `${plural(count, 'more file')} could not be attached.`,
}
