import type { Answer, Interrupt } from '@holdpoint/client'
import type { Decision } from '@holdpoint/client/internal'
import { duration, plural, type Words } from './words.ts'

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
  retryWaits: 'To retry, first finish changing the other answer.',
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
  editedArguments: 'With the changes',
  approvedArguments: 'What was approved',
  mayBeRounded: '(its last digits may be rounded)',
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
  // Several people
  waitingForApprover: 'Waiting for someone who may approve this',
  waitingForOthers: 'You have approved this. It needs someone else too.',
  waitingForPause: 'Waiting for the other requests',
  withdraw: 'Withdraw',
  alwaysAllow: 'Always allow',
  alwaysAllowed: 'Always allowed',
  // Forms
  optional: 'optional',
  choose: 'Choose…',
  addItem: 'Add',
  json: 'JSON',
  schema: 'The schema that it must fit',
}

/** Cards, their forms and their records. */
export interface CardLabels extends Words<keyof typeof plain> {
  kind: Words<Interrupt['kind']>
  /** On a record: what was decided. */
  decision: Words<Decision>
  /** On an open card: what was chosen, and is not accepted yet. */
  choice: Words<Decision>
  yourAnswer: (choice: string) => string
  /** Earlier answers that may have reached the agent, each as a `choice`. */
  unconfirmed: (choices: string[]) => string
  unconfirmedAnswer: (choice: string) => string
  overruled: (choice: string, by?: string) => string
  tooLate: (choice: string) => string
  expired: string
  expiresIn: (seconds: number) => string
  answered: (count: number, total: number) => string
  decidedBy: (who: string) => string
  /** On a record, in place of `decidedBy`. `who` set the policy or chose "Always allow", if a server has said. */
  decidedVia: Record<NonNullable<Answer['via']>, (who?: string) => string>
  /** The name to show for a user's id. Default: the id. */
  person: (userId: string) => string
  approvals: (count: number, required: number) => string
  /** `cleared`: those whose approval was for the earlier arguments. */
  editedBy: (who: string, cleared: string[]) => string
  stopAllowing: (toolName: string) => string
  showAll: (count: number, unit: 'character' | 'item') => string
  hiddenCharacter: (code: string) => string
  fieldError: (label: string, problem: string) => string
  item: (position: number) => string
  earlierDecisions: (count: number) => string
  announceCards: (titles: string[]) => string
}

export const cardLabels: CardLabels = {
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
  unconfirmed: (choices) =>
    `An earlier answer (${choices.join('; ')}) may have been carried out. Check whether it was.`,
  unconfirmedAnswer: (choice) => `May have been carried out: ${choice}`,
  overruled: (choice, by = 'Someone else') =>
    `${by} answered first, so your answer (${choice}) did not count.`,
  tooLate: (choice) => `It expired before your answer (${choice}) was sent.`,
  expired: 'Expired',
  expiresIn: (seconds) => `Expires in ${duration(seconds)}`,
  answered: (count, total) => `${count} of ${total} answered`,
  decidedBy: (who) => `by ${who}`,
  decidedVia: {
    policy: (who) => `by the policy of ${who}`,
    rule: () => 'by rule',
    remembered: (who) => (who ? `always allowed by ${who}` : 'always allowed'),
    expiry: () => 'at the deadline',
  },
  person: (userId) => userId,
  approvals: (count, required) => `${count} of ${required} approvals`,
  editedBy: (who, cleared) =>
    `Edited by ${who}${cleared.length ? `, which cleared the approval of ${cleared.join(', ')}` : ''}`,
  stopAllowing: (toolName) => `Stop allowing ${toolName}`,
  showAll: (count, unit) => `Show all ${plural(count, unit)}`,
  hiddenCharacter: (code) => `Hidden character ${code}`,
  fieldError: (label, problem) => `${label} ${problem}.`,
  item: (position) => `Item ${position}`,
  earlierDecisions: (count) => plural(count, 'earlier decision'),
  announceCards: (titles) => titles.map((title) => (/[.?!]$/.test(title) ? title : `${title}.`)).join(' '),
}
