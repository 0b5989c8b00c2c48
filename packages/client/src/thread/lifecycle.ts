// How runs begin and end, whether the agent says so or this side does.
import { defined } from '../json/values.ts'
import { isHandOff } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { noteOf, type Checkpoint, type FinishNote } from '../protocol/extensions.ts'
import type { AgUiInterrupt, Metadata } from '../protocol/messages.ts'
import type { Interrupt } from '../snapshot.ts'
import { runToCome } from './evidence.ts'
import { runNoteOf } from './fact-check.ts'
import type { Fact } from './facts.ts'
import { readJson } from './message-view.ts'
import { keyOf, questionOf } from './question.ts'
import { append, type Call, type RunRecord } from './records.ts'
import type { Thread } from './thread.ts'
import { addMessages } from './whole-messages.ts'

type Opening = Pick<Fact<'request'>, 'messages' | 'note' | 'parentRunId' | 'resume' | 'state'>

/** What a request and the RUN_STARTED that answers it have in common. Applying both has the effect of one. */
function open(thread: Thread, run: RunRecord, opening: Opening, spawned: boolean): void {
  const { interrupts, runs, state } = thread
  const { messages, note, parentRunId, resume } = opening
  if (!run.branch) {
    if (!thread.branches.enter(run, note)) thread.needsOlder = thread.hasOlder
    run.stateBefore = state.seal()
  }
  run.resent ||= note.resent
  if (opening.state !== undefined) state.value = opening.state
  for (const approval of note.approvals ?? []) interrupts.annotate(approval.key, { approval })
  for (const key of note.dismissed ?? []) {
    const occurrence = interrupts.find(key)
    if (occurrence) interrupts.settle(occurrence, { dismissed: true })
    if (run.started) interrupts.dismissed.delete(key)
  }
  addMessages(thread.transcript, messages, run)
  for (const { id } of messages) thread.dequeue(id)
  if (resume) interrupts.answer(run, resume, note.answers, runs.find(parentRunId))
  if (parentRunId !== undefined && parentRunId !== run.id && run.details.parentId === undefined) {
    run.details.parentId = parentRunId
    if (!spawned) interrupts.link(run, runs.ensure(parentRunId))
  }
}

/** Renders again whatever shows how a run stands: its unsent messages, its last text and its calls. */
function touchOutput({ transcript, branches }: Thread, run: RunRecord): void {
  const sent = run.request?.messages.map(({ id }) => transcript.get(id)) ?? []
  for (const message of [...sent, run.lastText?.message, branches.lastBeforeFork()])
    if (message) transcript.list.touch(message)
  for (const call of run.calls) if (!call.result) transcript.touchCall(call)
}

function advance(thread: Thread, run: RunRecord): void {
  if (run.lost || run.request) touchOutput(thread, run)
  run.lost = undefined
  if (!run.ending) {
    thread.failure = thread.wakesAt = undefined
    thread.latest = run
    thread.live.add(run)
  }
  thread.interrupts.recheckContinued(run)
}

export function applyRequest(thread: Thread, request: Fact<'request'>): void {
  const run = thread.runs.ensure(request.runId)
  if (run.started || run.ending) return
  run.maybeDelivered ||= run.lost && !run.lost.undelivered
  run.request = request
  open(thread, run, request, false)
  for (const { id } of request.messages) {
    const message = thread.transcript.get(id)
    if (message) message.sentIn = run
  }
  if (request.own) {
    thread.ownTurn = request.turn
    thread.consented = undefined
    for (const occurrence of run.answered) {
      const { staged, question } = occurrence
      // A request that expires while its answer waits goes out as cancelled.
      const wasSent = staged?.answer!.status === run.answers!.get(question.id)!.status
      occurrence.overruled = wasSent ? undefined : staged
      occurrence.staged = undefined
    }
  }
  advance(thread, run)
}

/** Once older pages are in the log, a checkpoint in its middle repeats what they have said. */
function applyCheckpoint(thread: Thread, { state, branch, remembered }: Checkpoint): void {
  if (state !== undefined) thread.state.value = state
  if (thread.runs.listed.drafts.length) return
  thread.hasOlder = true
  thread.remembered = remembered ?? thread.remembered
  if (branch) thread.branches.startOn(thread.runs.ensure(branch))
}

export function applyStart(thread: Thread, event: AgUiEvent<'RUN_STARTED'>): void {
  const { runs } = thread
  const { input } = event
  const note = runNoteOf(event)
  if (note.checkpoint) applyCheckpoint(thread, note.checkpoint)
  const parentRunId = event.parentRunId ?? input?.parentRunId
  const parent = parentRunId === undefined ? undefined : runs.ensure(parentRunId)
  if (note.requestedAs !== undefined) runs.rename(note.requestedAs, event.runId)
  const run = runs.ensure(event.runId)
  const spawned = Boolean(parent?.started && !parent.ending && input && !input.resume?.length)
  const repeated = run.started
  run.started = true
  if (run.request) open(thread, run, { ...run.request, state: undefined }, false)
  const state = repeated ? undefined : input?.state
  open(
    thread,
    run,
    { messages: input?.messages ?? [], note, parentRunId, resume: input?.resume, state },
    spawned,
  )
  run.startedAt ??= event.timestamp
  datePrompt(thread, run)
  run.branch!.started = true
  for (const { question } of run.answered) thread.interrupts.dismissed.delete(question.key)
  describe(thread, run, event.metadata && defined({ ...event.metadata, holdpoint: undefined }))
  attributeResults(thread, run)
  closeOutdatedBrowserCards(thread, run)
  advance(thread, run)
}

/** Gives a run's time to the message that started it. Earlier ones in its input may be of any age. */
function datePrompt({ transcript }: Thread, run: RunRecord): void {
  const last = transcript.list.drafts.at(-1)
  if (last?.run === run && last.wire.role === 'user') transcript.date(last, run.startedAt)
}

function attributeResults(thread: Thread, run: RunRecord): void {
  for (const call of thread.earlyResults.splice(0)) {
    call.resultFrom = run
    const { occurrence } = call
    if (occurrence?.settled?.by?.runId !== runToCome) continue
    occurrence.settled.by = { rule: 'result', runId: run.id }
    thread.interrupts.touch(occurrence)
  }
}

/** The agent no longer waits for a browser tool once another device has given its result, or begun a new turn. */
function closeOutdatedBrowserCards(thread: Thread, later: RunRecord): void {
  const { interrupts, transcript, consented } = thread
  const isPast = ({ message }: Call): boolean =>
    !message || !transcript.list.has(message) || transcript.isOfAnEarlierTurn(message)
  if (consented?.calls.every(isPast)) thread.consented = undefined
  for (const occurrence of interrupts.openInBrowser) {
    const { call, run } = occurrence
    if (run.order < later.order && call && (call.result || isPast(call)))
      interrupts.settle(occurrence, { by: { rule: 'lineage', runId: later.id } })
  }
}

/** More of a run's events prove that it was not lost after all. */
export function markNotLost(thread: Thread, run: RunRecord): void {
  thread.runs.listed.add(run)
  advance(thread, run)
}

export function applyFinish(thread: Thread, run: RunRecord, event: AgUiEvent<'RUN_FINISHED'>): void {
  const { outcome, result, usage } = event
  const { details } = run
  // A run that hands off reports the usage of each model call by itself.
  Object.assign(details, defined({ result, usage: usage && [...(details.usage ?? []), ...usage] }))
  describe(thread, run, event.metadata)
  thread.calls.close(run)
  if (isHandOff(event)) {
    run.handedOff = true
    return
  }
  const { wakesAt } = noteOf<FinishNote>(event)
  const sleeps = typeof wakesAt === 'string'
  if (sleeps) thread.wakesAt = wakesAt
  if (outcome?.type === 'success') run.pendingToolCallIds = outcome.pendingToolCallIds
  for (const id of run.pendingToolCallIds ?? []) {
    // The agent may hand over a call of an earlier run, now that it has been approved.
    const call = thread.transcript.calls.get(id)
    if (!call) thread.needsOlder = thread.hasOlder
    if (call?.message && !run.calls.includes(call)) run.calls = append(run.calls, call)
  }
  run.ending =
    outcome?.type === 'cancelled'
      ? 'cancelled'
      : sleeps || outcome?.type === 'interrupt'
        ? 'paused'
        : 'succeeded'
  if (run.ending === 'cancelled' || !run.hasOutput) touchOutput(thread, run)
  thread.live.delete(run)
  thread.interrupts.recordEvidence('progress', run)
  thread.interrupts.recheckContinued(run)
  closeOutdatedBrowserCards(thread, run)
  if (outcome?.type === 'interrupt')
    for (const interrupt of outcome.interrupts) raise(thread, run, interrupt, 'agent')
}

export function applyError(thread: Thread, run: RunRecord | undefined, event: AgUiEvent<'RUN_ERROR'>): void {
  const { message, code, usage } = event
  // The failure of an older or a spawned run is not the thread's.
  if (!run || run === thread.latest)
    thread.failure = defined({
      id: run?.id ?? `#${thread.errorsOutsideRuns++}`,
      code: 'run-failed',
      message,
      agentCode: code,
    })
  if (!run) return
  Object.assign(run.details, defined({ error: defined({ message, code }), usage }))
  run.ending = 'failed'
  touchOutput(thread, run)
  thread.live.delete(run)
  describe(thread, run, event.metadata)
  thread.interrupts.recordEvidence('failure', run)
  thread.interrupts.recheckContinued(run)
}

export function applyLost(thread: Thread, lost: Fact<'lost'>): void {
  const run = thread.runs.find(lost.runId)
  if (lost.stopped) thread.consented = undefined
  if (!run) return
  run.stopRequested ||= lost.stopped
  if (run.ending) {
    run.stoppedAfterEnd ||= lost.stopped
    return touchOutput(thread, run)
  }
  run.lost = run.started ? { ...lost, undelivered: false } : lost
  if (lost.error && !lost.stopped) thread.failure = { ...lost.error, id: lost.id ?? run.id }
  touchOutput(thread, run)
  thread.live.delete(run)
  thread.runs.listed.touch(run)
  thread.interrupts.recheckContinued(run)
}

/** The output is gone from the log, but what it showed of the interrupts before it still holds. */
export function applyReplaced(
  thread: Thread,
  run: RunRecord,
  { results, output, failed }: Fact<'replaced'>,
): void {
  const { interrupts, transcript } = thread
  for (const id of results) {
    const occurrence = transcript.calls.get(id)?.occurrence
    if (occurrence && occurrence.run.order < run.order)
      interrupts.settle(occurrence, { by: { rule: 'result', runId: run.id } })
  }
  if (output) interrupts.recordEvidence('progress', run)
  if (failed) interrupts.recordEvidence('failure', run)
}

export function raise(
  thread: Thread,
  run: RunRecord,
  interrupt: AgUiInterrupt,
  source: Interrupt['source'],
): void {
  const { id, toolCallId } = interrupt
  let key = keyOf(run.id, id)
  if (thread.interrupts.find(key)) {
    if (source === 'local') return
    thread.diagnostics.push([
      'id-collision',
      `Run ${run.id} raised "${id}" twice, so both must get the same answer.`,
    ])
    while (thread.interrupts.find(key)) key += '+'
  }
  const known = toolCallId === undefined ? undefined : thread.transcript.calls.get(toolCallId)
  const call = toolCallId === undefined ? undefined : thread.calls.askedAbout(toolCallId, run)
  // The card shows the arguments that this run gave, even if the id is that of an older call.
  const args = known?.restated?.run === run ? known.restated.args : call?.message && call.args
  const proposal =
    args === undefined
      ? undefined
      : { toolName: known!.name, input: readJson(args || '{}', thread.maxDepth), args }
  const question = questionOf(interrupt, { key, runId: run.id, source }, proposal)
  // The call may be in a page that is not loaded, and a card without its arguments must not be shown.
  if (thread.hasOlder && call && !call.message && question.input === undefined) {
    thread.needsOlder = true
    return
  }
  if (question.expiresAt !== interrupt.expiresAt)
    thread.diagnostics.push(['malformed-event', 'An expiresAt has no time zone, so it is read as UTC.'])
  if (call?.message) call.args = args!
  thread.interrupts.raise({
    question,
    run,
    call,
    args,
    after: thread.transcript.list.drafts.at(-1)?.wire.id,
    attempts: [],
  })
}

function describe(thread: Thread, run: RunRecord, metadata?: Metadata): void {
  if (metadata && Object.keys(metadata).length)
    run.details.metadata = { ...run.details.metadata, ...metadata }
  thread.runs.listed.add(run)
}
