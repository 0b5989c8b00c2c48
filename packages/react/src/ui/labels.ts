import type { ChatErrorCode, Interrupt, Message, Run, ToolCallPart } from '@holdpoint/client'
import { isObject } from '@holdpoint/client/internal'

type Words<Key extends string> = Record<Key, string>
export type Decision =
  | 'approved'
  | 'edited'
  | 'rejected'
  | 'confirmed'
  | 'declined'
  | 'answered'
  | 'cancelled'
  | 'superseded'
type Rule = NonNullable<Interrupt['settledBy']>['rule']

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const two = (count: number): string => String(count).padStart(2, '0')

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (hours >= 48) return plural(Math.floor(hours / 24), 'day')
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${two(seconds % 60)}`
}

const plain = {
  // Cards
  approve: 'Approve',
  reject: 'Reject',
  edit: 'Edit',
  confirm: 'Confirm',
  decline: 'Decline',
  runAgain: 'Run again',
  submit: 'Submit',
  cancelRequest: 'Cancel request',
  back: 'Back',
  undo: 'Undo',
  dismiss: 'Dismiss',
  dismissHint: 'Close this card without telling the agent',
  retry: 'Retry',
  changeAnswer: 'Change answer',
  approveAll: 'Approve all',
  approveRest: 'Approve the rest',
  sendAnswers: 'Send answers',
  approveEdited: 'Approve with changes',
  rejectReason: 'Reason (optional)',
  editAsJson: 'Edit as JSON',
  arguments: 'Arguments',
  exactArguments: 'Exact arguments',
  noArguments: 'No arguments',
  argumentsUnknown: 'The agent did not say what the arguments are.',
  proposed: 'Proposed',
  changes: 'Changes',
  noChanges: 'Nothing has been changed yet.',
  before: 'Before',
  after: 'After',
  notSet: 'not set',
  answer: 'Answer',
  reason: 'Reason',
  result: 'Result',
  notSentYet: 'Not sent yet',
  sending: 'Sending…',
  failedTitle: 'Your answer did not go through',
  failedAfterTitle: 'The agent failed after this answer',
  unknownTitle: 'The outcome is unknown',
  unknownAdvice: 'The action may already have happened. Check before you retry.',
  expiredAdvice: 'This request has expired. Cancel it to let the agent go on.',
  cutShortAdvice: 'This was cut short before it finished, and may already have had its effect.',
  // Forms
  optional: 'optional',
  choose: 'Choose…',
  addItem: 'Add',
  json: 'JSON',
  schema: 'The schema that it must fit',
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
  somethingFailed: 'That did not work',
  // Lists
  threads: 'Threads',
  noThreads: 'No threads yet.',
  untitled: 'Untitled',
  threadName: 'Thread name',
  delete: 'Delete',
  confirmDelete: 'Delete this thread?',
  inbox: 'Inbox',
  inboxEmpty: 'Nothing is waiting for you.',
  openThread: 'Open thread',
  loading: 'Loading…',
  loadMore: 'Load more',
  // Timeline
  timeline: 'Runs',
  noRuns: 'No runs yet.',
  earlierRuns: 'Show earlier runs',
  whyDismissed: 'Settled: it was dismissed.',
  whyLocal: 'Settled: it was answered in the browser.',
}

/** Every word that the components show. */
export interface Labels extends Words<keyof typeof plain> {
  kind: Words<Interrupt['kind']>
  /** On a record: what was decided. */
  decision: Words<Decision>
  /** On an open card: what was chosen, and is not accepted yet. */
  choice: Words<Decision>
  yourAnswer: (choice: string) => string
  role: Words<Message['role']>
  toolState: Words<ToolCallPart['state']>
  /** `continued` is a paused run whose pause is over. */
  runStatus: Words<Run['status'] | 'continued'>
  subagentStatus: Words<NonNullable<Run['subagents']>[number]['status']>
  errorTitle: Partial<Words<ChatErrorCode>>
  whyOpen: Words<'pending' | 'staged' | 'submitting' | 'failed' | 'expired'>
  whySettled: Record<Rule, (run: string) => string>
  expired: string
  expiresIn: (seconds: number) => string
  answered: (count: number, total: number) => string
  decidedBy: (who: string) => string
  /** A moment, in the reader's time zone. */
  time: (date: Date) => string
  showAll: (count: number, unit: 'character' | 'item') => string
  hiddenCharacter: (code: string) => string
  fieldError: (label: string, problem: string) => string
  item: (position: number) => string
  remove: (name: string) => string
  blockedImage: (description: string) => string
  branch: (position: number, total: number) => string
  earlierDecisions: (count: number) => string
  sleepsFor: (seconds: number) => string
  waiting: (count: number) => string
  announceCards: (titles: string[]) => string
  announceReply: (text: string) => string
  renameThread: (title: string) => string
  deleteThread: (title: string) => string
  run: (position: number) => string
  continues: (run: string) => string
}

/** Any of the words. A group, such as `kind`, may be given in part. */
export type SomeLabels = {
  [Name in keyof Labels]?: Labels[Name] extends (...args: never[]) => string
    ? Labels[Name]
    : Partial<Labels[Name]>
}

/** `base`, with each word that `given` has. A missing translation never leaves a button blank. */
export function mergeLabels<Group extends object>(base: Group, given: object = {}): Group {
  const merged = { ...base } as Record<string, unknown>
  for (const [name, word] of Object.entries(given)) {
    const old = merged[name]
    merged[name] = isObject(old) && isObject(word) ? mergeLabels(old, word) : (word ?? old)
  }
  return merged as Group
}

export const defaultLabels: Labels = {
  ...plain,
  kind: { approval: 'Approval needed', confirmation: 'Confirmation needed', input: 'Input needed' },
  decision: {
    approved: 'Approved',
    edited: 'Approved with changes',
    rejected: 'Rejected',
    confirmed: 'Confirmed',
    declined: 'Declined',
    answered: 'Answered',
    cancelled: 'Cancelled',
    superseded: 'Closed, with no answer on record',
  },
  choice: {
    approved: 'approve',
    edited: 'approve with changes',
    rejected: 'reject',
    confirmed: 'confirm',
    declined: 'decline',
    answered: 'as above',
    cancelled: 'cancel',
    superseded: 'none',
  },
  yourAnswer: (choice) => `Answer: ${choice}`,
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
  runStatus: {
    running: 'Running',
    paused: 'Paused',
    continued: 'Continued',
    succeeded: 'Succeeded',
    cancelled: 'Cancelled',
    failed: 'Failed',
    incomplete: 'Incomplete',
  },
  subagentStatus: { running: 'Running', succeeded: 'Done', suspended: 'Paused', failed: 'Failed' },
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
  whyOpen: {
    pending: 'Open: no later run continues it.',
    staged: 'Open: it has an answer that is not sent yet.',
    submitting: 'Open: the run that carries its answer has shown nothing yet.',
    failed: 'Open: the run that carried its answer failed.',
    expired: 'Open: it expired before anyone answered.',
  },
  whySettled: {
    result: (run) => `Settled: ${run} carried its result.`,
    continuation: (run) => `Settled: ${run} continued from it.`,
    lineage: (run) => `Settled: ${run} descends from this run.`,
    'raised-again': (run) => `Settled: ${run} asked again.`,
  },
  expired: 'Expired',
  expiresIn: (seconds) => `Expires in ${duration(seconds)}`,
  answered: (count, total) => `${count} of ${total} answered`,
  decidedBy: (who) => `by ${who}`,
  time: (date) => date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }),
  showAll: (count, unit) => `Show all ${plural(count, unit)}`,
  hiddenCharacter: (code) => `Hidden character ${code}`,
  fieldError: (label, problem) => `${label} ${problem}.`,
  item: (position) => `Item ${position}`,
  remove: (name) => `Remove ${name}`,
  blockedImage: (description) => (description ? `Image not loaded: ${description}` : 'Image not loaded'),
  branch: (position, total) => `${position} / ${total}`,
  earlierDecisions: (count) => plural(count, 'earlier decision'),
  sleepsFor: (seconds) => `Sleeping for ${duration(seconds)}`,
  waiting: (count) => `${count} waiting`,
  announceCards: (titles) => titles.map((title) => (/[.?!]$/.test(title) ? title : `${title}.`)).join(' '),
  announceReply: (text) => `Agent: ${text}`,
  renameThread: (title) => `Rename ${title}`,
  deleteThread: (title) => `Delete ${title}`,
  run: (position) => `Run ${position}`,
  continues: (run) => `from ${run}`,
}
