import type { Interrupt, Run } from '@holdpoint/client'
import type { Fate } from '@holdpoint/client/internal'
import type { Words } from './words.ts'

type Rule = NonNullable<Interrupt['settledBy']>['rule']

const plain = {
  // Lists
  threads: 'Threads',
  noThreads: 'No threads yet.',
  threadName: 'Thread name',
  delete: 'Delete',
  confirmDelete: 'Delete this thread?',
  loading: 'Loading…',
  listFailed: 'This list could not be loaded',
  loadMore: 'Load more',
  // Inbox
  inbox: 'Inbox',
  inboxEmpty: 'Nothing is waiting for you.',
  openThread: 'Open thread',
  inThread: 'In the thread',
  noLongerWaiting: 'This request is no longer waiting for you.',
  acknowledge: 'OK',
  // Launcher
  chat: 'Chat',
  closeChat: 'Close the chat',
  // Timeline
  timeline: 'Runs',
  noRuns: 'No runs yet.',
  earlierRuns: 'Show earlier runs',
  whyDismissed: 'Settled: it was dismissed.',
  whyLocal: 'Settled: it was answered in the browser.',
}

/** The thread list, the inbox, the launcher and the timeline of runs. */
export interface ListLabels extends Words<keyof typeof plain> {
  /** `continued` is a paused run whose pause is over, and `sleeping` one that waits for a time. */
  runStatus: Words<Run['status'] | 'continued' | 'sleeping'>
  whyOpen: Words<'pending' | 'staged' | 'submitting' | 'failed' | 'expired'>
  whySettled: Record<Rule, (run: string) => string>
  /** In the inbox: what became of an answer. An overruled one has `overruled`. */
  fate: Words<Exclude<Fate, 'overruled'>>
  askedBy: (who: string) => string
  renameThread: (title: string) => string
  nameTooLong: (limit: number) => string
  deleteThread: (title: string) => string
  run: (position: number) => string
  continues: (run: string) => string
}

export const listLabels: ListLabels = {
  ...plain,
  runStatus: {
    running: 'Running',
    paused: 'Paused',
    continued: 'Continued',
    sleeping: 'Sleeping',
    succeeded: 'Succeeded',
    cancelled: 'Cancelled',
    failed: 'Failed',
    incomplete: 'Incomplete',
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
  fate: {
    // Shown only where an earlier answer has an unknown outcome.
    accepted: 'Your answer arrived. What became of an earlier one is unknown.',
    failed: 'Your answer arrived, but what followed failed.',
    closed: 'This request was already closed, or its thread deleted, so your answer did not count.',
    kept: 'Your answer is saved. It goes to the agent once the other requests in this thread are answered.',
    sent: 'Your answer was sent, but what became of it could not be read. Open the thread to check.',
  },
  askedBy: (who) => `Asked by ${who}`,
  renameThread: (title) => `Rename ${title}`,
  nameTooLong: (limit) => `A name can have at most ${limit} characters.`,
  deleteThread: (title) => `Delete ${title}`,
  run: (position) => `Run ${position}`,
  continues: (run) => `from ${run}`,
}
