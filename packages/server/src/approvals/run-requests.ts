// Starts the run that a caller asks for, with what the app allows them to send and to answer.
import type { Interrupt, RunInput } from '@holdpoint/client'
import type { RunNote, SenderNote } from '@holdpoint/client/internal'
import { occurrencesNamed } from '../admission.ts'
import { type Caller, forbidden } from '../caller.ts'
import { Refusal } from '../errors.ts'
import type { OwnedThread } from '../options.ts'
import { judge, type RunRequest } from '../runs/claims.ts'
import type { Runner } from '../runs/runner.ts'
import type { RunRow, ThreadRow } from '../store/tables.ts'
import type { Parts } from './answers.ts'
import type { Change } from './change.ts'
import { dismissalFacts, noteFact } from './facts.ts'
import { knowsThread, permitFor } from './permits.ts'
import type { Permit } from './votes.ts'

interface Asked {
  caller: Caller
  input: RunInput
  note: RunNote
  sender?: SenderNote
  signal: AbortSignal
}

const noInterrupts = { interrupts: [], decisions: [] }

/** Throws `forbidden` if nothing in the request is the caller's to ask. `thread` may not exist yet. */
export async function runRequestFor(
  { services, pauses }: Parts,
  thread: ThreadRow | OwnedThread,
  { caller, input, note, sender, signal }: Asked,
): Promise<RunRequest> {
  const { resume = [] } = input
  const dismissedKeys = new Set(note.dismissed)
  if (resume.length === 0 && !(await caller.may('send', thread))) throw forbidden()
  const needsCards = 'lastSeq' in thread && (resume.length > 0 || dismissedKeys.size > 0) && !signal.aborted
  const snapshot = needsCards ? (await pauses.readWithRules(thread)).snapshot : noInterrupts

  const permits = new Map<string, Permit>()
  const named = occurrencesNamed(snapshot, input)
  const ask = async (card: Interrupt | undefined, answer: Parameters<typeof permitFor>[4]) => {
    if (card && !permits.has(card.key))
      permits.set(card.key, await permitFor(services, caller, thread, card, answer))
  }
  for (const card of snapshot.interrupts)
    if (dismissedKeys.has(card.key)) await ask(card, { status: 'cancelled' })
  for (const [index, card] of named.entries()) await ask(card, resume[index]!)
  // Each interrupt is held to its own permit under the lock. This only keeps a stranger from learning anything.
  const answer =
    permits.size > 0
      ? [...permits.values()].some(({ allowed }) => allowed)
      : resume.length === 0 || (await knowsThread(caller, thread))
  if (resume.length > 0 && !answer) throw forbidden()
  // A resume's transcript may hold new messages, and its run may call browser tools.
  const send = resume.length === 0 || (await caller.may('send', thread))
  return {
    input,
    note,
    sender,
    user: caller.user,
    may: { send, answer },
    permits,
    ownerId: thread.ownerId,
    signal,
  }
}

/** Gives no run if the request's answers were stored as votes, and the pause waits for somebody else. */
export async function startOrVote(
  { pauses, runner }: Parts & { runner: Runner },
  request: RunRequest,
): Promise<RunRow | undefined> {
  let voted = false
  const storeVotes: Change = async (_, locked, folded) => {
    const verdict = await judge(locked, folded, request)
    // Somebody else has voted since, so the request now completes the pause.
    if ('admitted' in verdict) return []
    voted = true
    return [...verdict.notes.map(noteFact), ...verdict.dismissals.flatMap(dismissalFacts)]
  }
  for (;;) {
    try {
      return await runner.start(request)
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'approvals-needed')) throw error
    }
    await pauses.change(request.input.threadId, storeVotes, request.user)
    if (voted) return undefined
  }
}
