// What the end of a run means for approvals: rules for its pause, the audit trail, and notifications.
import type { AgUiEvent, Interrupt } from '@holdpoint/client'
import { isAnsweredByServer, noteOf, type RunNote, type ThreadReplica } from '@holdpoint/client/internal'
import type { User } from '../agent.ts'
import { recordDecisions } from '../audit/decisions.ts'
import type { Services } from '../services.ts'
import type { RunRow, Tables, ThreadRow } from '../store/tables.ts'
import { setDue } from './due.ts'
import { factEvent, noteFact } from './facts.ts'
import { isNo, type Note, pausesOf, unanswered } from './pause.ts'
import { countQuestions } from './questions.ts'
import { firstNote } from './rules.ts'

interface EndedRun {
  /** With the title that the thread has after the run. */
  thread: ThreadRow
  run: RunRow
  user?: User
  /** With the run's last event in it. */
  replica: ThreadReplica
}

/** The events to log just before the run's last one, so that nobody is shown its pause without them. */
export async function ruleEvents(
  services: Services,
  { thread, run, user, replica }: EndedRun,
  isStopped: () => boolean,
): Promise<AgUiEvent[]> {
  if (!services.approvalRule) return []
  const raised = replica.snapshot().interrupts.filter(({ runId }) => runId === run.id)
  const notes = await Promise.all(raised.map((card) => firstNote(services, card, thread, user)))
  // A rule takes time, so a Stop may have come while it was asked.
  const kept = isStopped() ? notes.map((note, index) => withoutYes(raised[index]!, note)) : notes
  return kept.map((note) => factEvent(noteFact(note)))
}

const withoutYes = (card: Interrupt, { answer, ...note }: Note): Note =>
  answer && isNo(card, answer) ? { ...note, answer } : note

export interface RunEnd {
  /** How many cards wait for a person. */
  waiting: number
  /** Belongs in the transaction that stores the run's last event. */
  store(tables: Tables): Promise<void>
  afterCommit(): void
}

export function runEndOf(services: Services, { thread, run, user, replica }: EndedRun): RunEnd {
  const { notifications } = services
  const pauses = pausesOf(replica, Date.now())
  const { interrupts } = pauses.snapshot
  const decided = decidedIn(run, pauses.snapshot.decisions)
  const asked = [
    ...interrupts.filter(({ runId }) => runId === run.id),
    ...heldBackFor(run, interrupts),
  ].filter((card) => !isAnsweredByServer(card) && !pauses.noteOf(card.key)?.terms?.awaitsRule)
  const notices = notifications.prepare(thread, { asked, decided })
  const hasNotes = interrupts.some(({ key }) => pauses.noteOf(key))
  return {
    waiting: unanswered(pauses.snapshot).length + countQuestions(pauses.snapshot, run),
    async store(tables) {
      await recordDecisions(tables, thread, decided, Date.now())
      await notifications.store(tables, notices)
      if (hasNotes) await setDue(tables, thread.id, Date.now())
    },
    afterCommit() {
      notifications.deliver(notices)
      if (hasNotes) services.advancePause(thread.id, user)
    },
  }
}

/** The open cards that nobody was told of, because the server gave the answers that this run has failed to settle. */
function heldBackFor({ answersRunId, opening }: RunRow, interrupts: Interrupt[]): Interrupt[] {
  const { answers = [] } = noteOf<RunNote>(opening)
  const ids = new Set(
    answers.filter(({ via }) => via === 'rule' || via === 'remembered').map(({ interruptId }) => interruptId),
  )
  return interrupts.filter(({ id, runId }) => runId === answersRunId && ids.has(id))
}

function decidedIn({ id, opening }: RunRow, decisions: Interrupt[]): Interrupt[] {
  const keys = new Set(noteOf<RunNote>(opening).dismissed)
  return decisions.filter(({ key, settledBy }) => keys.has(key) || settledBy?.runId === id)
}
