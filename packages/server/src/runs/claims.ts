// Each function here runs in a transaction that has locked the thread, and ends by taking its lease.
import { randomUUID } from 'node:crypto'
import type { AgUiEvent, RunInput } from '@holdpoint/client'
import { defined, jsonEqual, noteOf, type RunNote } from '@holdpoint/client/internal'
import { type Admission, admit, type RunProposal } from '../admission.ts'
import type { User } from '../agent.ts'
import { approvalsNeeded, type Count, type CountRequest, countResume } from '../approvals/count-resume.ts'
import { type PauseResume, pausesOf } from '../approvals/pause.ts'
import { digest } from '../canonical-json.ts'
import { captureCheckpoint } from '../checkpoints/capture.ts'
import { Refusal } from '../errors.ts'
import type { Services } from '../services.ts'
import { isTooLarge } from '../store/entries.ts'
import type { RunRow, Tables, ThreadRow } from '../store/tables.ts'
import type { AgentCall } from './execution.ts'
import type { Claim } from './log.ts'
import type { Folded } from './folds.ts'
import { threadSizeRefusal } from './size.ts'

export interface RunRequest
  extends Pick<RunProposal, 'input' | 'note' | 'sender' | 'may'>, Pick<CountRequest, 'permits'> {
  user: User
  /** The owner that `may` was decided for. */
  ownerId: string
  /** Aborts when the caller has hung up. A run that was admitted goes on. */
  signal?: AbortSignal
}

export interface Admitted {
  claim: Claim
  call: AgentCall
}

/** A locked thread. */
export interface Locked {
  services: Services
  tables: Tables
  thread: ThreadRow
}

export const fingerprintOf = ({ input, note, user }: RunRequest): string => digest([input, note, user.userId])

/** Admits a request and records it, or throws a `Refusal`. */
export async function claimRun(locked: Locked, request: RunRequest): Promise<Admitted> {
  const { services, tables, thread } = locked
  const folded = await services.replicas.take(tables, thread)
  try {
    const verdict = await judge(locked, folded, request)
    if ('notes' in verdict) throw approvalsNeeded()
    return record(locked, folded, {
      ...request,
      ...verdict.admitted,
      ...(await (request.may.send ? withTurnOverrides : onRequestersBehalf)(
        locked,
        request,
        verdict.admitted,
      )),
      fingerprint: fingerprintOf(request),
      waking: false,
    })
  } catch (error) {
    services.replicas.put(thread.id, folded)
    throw error
  }
}

/** A message's overrides hold for its whole turn, also in a request from a device that does not know of them. */
async function withTurnOverrides(
  { tables, thread }: Locked,
  { input, sender }: RunRequest,
  { added, resume, parentRunId }: Admission,
): Promise<Pick<Start, 'input'>> {
  const goesOn = (resume || added.length > 0) && added.every(({ role }) => role === 'tool')
  if (sender?.overridden || !goesOn) return { input: { ...input, overridden: sender?.overridden } }
  const { extras } = (await tables.run(thread.id, parentRunId ?? thread.runId!))!
  const inherited = extras.overridden?.map((field) => [field, extras[field]]) ?? []
  return { input: { ...input, ...Object.fromEntries(inherited), overridden: extras.overridden } }
}

/** An approver who may not send gives an answer and no more. The tools, context, props and state stay the requester's. */
async function onRequestersBehalf(
  { tables, thread }: Locked,
  { input }: RunRequest,
  { note, parentRunId }: Admission,
) {
  const { extras } = (await tables.run(thread.id, parentRunId!))!
  return { input: { ...input, ...extras, state: undefined }, note: { ...note, delegated: true } }
}

/** What a request amounts to, by the server's own record. Writes nothing. Throws a `Refusal`. */
export async function judge(
  { services, tables, thread }: Locked,
  { replica }: Folded,
  request: RunRequest,
): Promise<Count> {
  const now = new Date()
  const pauses = pausesOf(replica, now.getTime())
  const signature = { by: request.user.userId, at: now.toISOString() }
  const verdict = admit(
    {
      snapshot: pauses.snapshot,
      messages: replica.messages(),
      inFlight: thread.lease === null ? undefined : await tables.run(thread.id, thread.runId!),
      sleeping: thread.wakesAt !== null,
    },
    { ...request, ...signature },
    services.onDiagnostic,
  )
  if ('beatenTo' in verdict) throw alreadyAnswered(await tables.latestAnswerTo(thread.id, verdict.beatenTo))
  const noRoom = threadSizeRefusal(thread, services.limits, verdict.admitted.resume !== undefined)
  if (noRoom) throw noRoom
  return countResume(pauses, verdict.admitted, {
    ...signature,
    permits: request.permits,
    hasRule: Boolean(services.approvalRule),
  })
}

function alreadyAnswered(winner: RunRow | undefined): Refusal {
  if (!winner) return new Refusal('superseded', 'The agent no longer waits for this answer.')
  const { runId, parentRunId, input } = winner.opening
  const details = {
    runId,
    parentRunId,
    resume: input?.resume,
    answers: noteOf<RunNote>(winner.opening).answers,
  }
  return new Refusal('already-answered', 'This pause has already been answered.', { details })
}

/** Claims the run that takes a complete pause's answers to the agent, as the last person who answered. */
export async function claimResume(
  locked: Locked,
  folded: Folded,
  pause: PauseResume,
  knownUser?: User,
): Promise<Admitted> {
  const { tables, thread } = locked
  const pausedRun = (await tables.run(thread.id, pause.parentRunId))!
  const latest = pause.note.answers
    .filter(({ by }) => by)
    .toSorted((a, b) => Date.parse(a.at!) - Date.parse(b.at!))
    .at(-1)
  const userId = latest?.by ?? pausedRun.userId
  const { claim, call } = await record(locked, folded, {
    ...pause,
    note: { ...pause.note, delegated: true },
    input: { ...pausedRun.extras, threadId: thread.id, runId: randomUUID(), messages: [] },
    user: knownUser?.userId === userId ? knownUser : { userId },
    added: [],
    fingerprint: '',
    waking: false,
  })
  return { claim, call: { ...call, unattended: true } }
}

/** Claims the run that continues a sleep. */
export async function claimWake(locked: Locked): Promise<Admitted> {
  const { services, tables, thread } = locked
  const sleepingRun = (await tables.run(thread.id, thread.runId!))!
  return record(locked, await services.replicas.take(tables, thread), {
    input: { ...sleepingRun.extras, threadId: thread.id, runId: randomUUID(), messages: [] },
    user: { userId: sleepingRun.userId },
    added: [],
    note: { delegated: true },
    parentRunId: sleepingRun.id,
    fingerprint: '',
    waking: true,
  })
}

/** Takes over the run of a server that is gone, so as to close it. */
export async function claimAbandoned({ services, tables, thread }: Locked): Promise<Claim> {
  const run = (await tables.run(thread.id, thread.runId!))!
  const folded = await services.replicas.take(tables, thread)
  if (thread.lastSeq === run.afterSeq) folded.replica.add([run.opening])
  return {
    thread,
    run,
    folded,
    rowBytes: 0,
    checkpoint: () => ({ runId: run.id }),
    lease: await takeLease({ services, tables, thread }, run.id),
  }
}

async function takeLease({ services, tables, thread }: Locked, runId: string): Promise<string> {
  const lease = randomUUID()
  await tables.updateThread(thread.id, {
    runId,
    lease,
    leaseUntil: (await tables.now()) + services.limits.leaseMs,
  })
  return lease
}

type Start = Admission & {
  input: RunInput & RunRow['extras']
  user: User
  fingerprint: string
  waking: boolean
}

async function record(locked: Locked, folded: Folded, start: Start): Promise<Admitted> {
  const { input, user, added, resume, parentRunId, note, fingerprint, waking } = start
  const { threadId, runId, tools = [], context = [], forwardedProps = {}, overridden } = input
  const { replica } = folded
  const knownState = replica.snapshot().state
  const state = input.state ?? knownState ?? {}
  const head = defined({ threadId, runId, parentRunId, protocolVersion: '1.0' })
  const opening: AgUiEvent<'RUN_STARTED'> = defined({
    type: 'RUN_STARTED',
    ...head,
    timestamp: Date.now(),
    input: defined({
      ...head,
      messages: added,
      tools: [],
      context: [],
      resume,
      state: jsonEqual(state, knownState ?? {}) ? undefined : state,
    }),
    metadata: Object.keys(note).length > 0 ? { holdpoint: note } : undefined,
  })
  if (isTooLarge(JSON.stringify(opening)))
    throw new Refusal('too-large', 'The new messages are too large for one event.')
  const extras = { tools, context, forwardedProps }
  const answersRunId = resume ? parentRunId! : null
  const run = {
    threadId,
    id: runId,
    userId: user.userId,
    answersRunId,
    fingerprint,
    opening,
    extras: defined({ ...extras, overridden }),
    afterSeq: locked.thread.lastSeq,
  }
  const earlier = answersRunId === null ? [] : await locked.tables.answersTo(threadId, answersRunId)
  const rowBytes = await locked.tables.insertRun(run)
  const lease = await takeLease(locked, runId)

  const formerLastId = replica.lastMessageId()
  const checkpoint = captureCheckpoint(replica, opening)
  replica.add([opening])
  const addedIds = new Set(added.map(({ id }) => id))
  const branched = replica.lastMessageId(addedIds) !== formerLastId
  // The agent gets copies, so that nothing it does to them can change the record.
  const messages = replica.requestMessages(resume !== undefined)
  return {
    claim: { thread: locked.thread, run, user, lease, folded, rowBytes, checkpoint },
    call: {
      input: structuredClone(defined({ ...head, ...extras, messages, state, resume })),
      context: {
        user,
        ownerId: locked.thread.ownerId,
        idempotencyKey: digest([
          threadId,
          locked.thread.clearedSeq,
          resume ? 'answer' : 'run',
          answersRunId ?? runId,
        ]),
        earlierAnswers: earlier.flatMap((attempt) => attempt.opening.input?.resume ?? []),
        thread: replica.context,
        added: structuredClone(added),
        branched,
        waking,
      },
    },
  }
}
