import type { Interrupt, Run } from '@holdpoint/client'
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

/** The thread list, the launcher and the timeline of runs. */
export interface ListLabels extends Words<keyof typeof plain> {
  /** `continued` is a paused run whose pause is over, and `sleeping` one that waits for a time. */
  runStatus: Words<Run['status'] | 'continued' | 'sleeping'>
  whyOpen: Words<'pending' | 'staged' | 'submitting' | 'failed' | 'expired'>
  whySettled: Record<Rule, (run: string) => string>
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
  renameThread: (title) => `Rename ${title}`,
  nameTooLong: (limit) => `A name can have at most ${limit} characters.`,
  deleteThread: (title) => `Delete ${title}`,
  run: (position) => `Run ${position}`,
  continues: (run) => `from ${run}`,
}
