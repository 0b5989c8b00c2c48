// One change to a thread's pauses, between runs, in a transaction that has locked the thread.
import type { Interrupt } from '@holdpoint/client'
import { type Fact, isAnsweredByServer, jsonEqual } from '@holdpoint/client/internal'
import type { User } from '../agent.ts'
import type { Notice } from '../audit/notifications.ts'
import { recordDecisions } from '../audit/decisions.ts'
import { Refusal } from '../errors.ts'
import { type Admitted, claimResume, type Locked } from '../runs/claims.ts'
import type { Folded } from '../runs/folds.ts'
import { type Entry, isTooLarge } from '../store/entries.ts'
import { needsRule } from './count-resume.ts'
import { setDue } from './due.ts'
import { factEvent, noteFact } from './facts.ts'
import { byPause, expiryNotes, nextDeadline, type Pauses, pausesOf, resumeOf, unanswered } from './pause.ts'
import { grantsOf } from './remembered.ts'
import { fits } from './rules.ts'

/** Gives the facts to log, or throws a `Refusal`. It must give none while a run is in flight. */
export type Change = (pauses: Pauses, locked: Locked, folded: Folded) => Fact[] | Promise<Fact[]>

/** What is left to do once the transaction has committed. With `claim`, the pause is complete and its run admitted. */
export interface Changed extends Partial<Admitted> {
  pauses: Pauses
  entries: Entry[]
  notices: Notice[]
  folded: Folded
}

/** How long until a rule that failed, or an agent that could not be reached, is tried again. */
const retryMs = 2000

/** Makes the change, and then does all that is due: expiry, the audit trail, and the run for a complete pause. */
export async function changePauses(locked: Locked, change: Change, user?: User): Promise<Changed> {
  const { services, tables, thread } = locked
  const folded = await services.replicas.take(tables, thread)
  const now = Date.now()
  const before = pausesOf(folded.replica, now)
  let facts: Fact[]
  try {
    facts = await change(before, locked, folded)
  } catch (error) {
    services.replicas.put(thread.id, folded)
    throw error
  }
  if (thread.lease !== null) return { pauses: before, entries: [], notices: [], folded }

  const entries = append(folded, facts)
  entries.push(...append(folded, await rememberedFacts(locked, pausesOf(folded.replica, now))))
  entries.push(...append(folded, expiryNotes(pausesOf(folded.replica, now), fits).map(noteFact)))
  const pauses = pausesOf(folded.replica, now)
  const { interrupts, decisions } = pauses.snapshot
  const decided = decisions.slice(before.snapshot.decisions.length)
  const notices = services.notifications.prepare(thread, { asked: newlyShown(before, pauses), decided })
  const stored = await store(locked, entries, unanswered(pauses.snapshot).length)
  await recordDecisions(tables, thread, decided, now)
  await services.notifications.store(tables, notices)

  const resume =
    thread.wakesAt === null &&
    byPause(interrupts)
      .map((cards) => resumeOf(pauses, cards))
      .find(Boolean)
  const retries =
    resume || interrupts.some(({ key }) => needsRule(pauses.noteOf(key), Boolean(services.approvalRule)))
  await setDue(tables, thread.id, Math.min(retries ? now + retryMs : Infinity, nextDeadline(pauses)))
  return {
    pauses,
    entries,
    notices,
    folded,
    ...(resume && (await claimResume(stored, folded, resume, user))),
  }
}

function append(folded: Folded, facts: Fact[]): Entry[] {
  return facts.map((fact) => {
    const json = JSON.stringify(factEvent(fact))
    if (isTooLarge(json)) throw new Refusal('too-large', 'The answer is too large for one event.')
    folded.replica.add([JSON.parse(json)])
    folded.size += json.length
    return { seq: ++folded.seq, type: 'CUSTOM', json }
  })
}

async function store(locked: Locked, entries: Entry[], waiting: number): Promise<Locked> {
  if (entries.length === 0) return locked
  const { tables, thread } = locked
  const bytes = entries.reduce((sum, { json }) => sum + Buffer.byteLength(json), thread.bytes)
  const changes = { lastSeq: entries.at(-1)!.seq, bytes, waiting }
  await tables.insertEntries(thread.id, entries)
  await tables.updateThread(thread.id, changes)
  await tables.announce(thread.id)
  return { ...locked, thread: { ...thread, ...changes } }
}

/** Brings the log up to date with the table of grants. An answer that has not gone out ends with its grant. */
async function rememberedFacts({ tables, thread }: Locked, { snapshot, noteOf }: Pauses): Promise<Fact[]> {
  const toolNames = (await grantsOf(tables, thread.id)).map(({ toolName }) => toolName)
  const facts = snapshot.interrupts.flatMap(({ key, toolName }) => {
    const note = noteOf(key)
    const isTakenBack = note?.answer?.via === 'remembered' && !toolNames.includes(toolName!)
    return isTakenBack ? noteFact({ ...note, answer: undefined }) : []
  })
  return jsonEqual(toolNames, snapshot.remembered ?? [])
    ? facts
    : [...facts, { kind: 'remembered', toolNames }]
}

/** The cards that nobody has been told of: their rule had failed, or the server had answered them. */
function newlyShown(before: Pauses, after: Pauses): Interrupt[] {
  const isHeldBack = ({ noteOf }: Pauses, card: Interrupt) =>
    isAnsweredByServer(card) || noteOf(card.key)?.terms?.awaitsRule
  const held = new Set(
    before.snapshot.interrupts.filter((card) => isHeldBack(before, card)).map(({ key }) => key),
  )
  return after.snapshot.interrupts.filter((card) => held.has(card.key) && !isHeldBack(after, card))
}
