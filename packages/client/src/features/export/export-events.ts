import { invalidCommand } from '../../core/result.ts'
import { defined } from '../../json/values.ts'
import type { AgUiEvent } from '../../protocol/events.ts'
import { exportVersion, noteOf, withNote, type RunNote } from '../../protocol/extensions.ts'
import { eventOf, factOf, type Fact, type FactKind } from '../../thread/facts.ts'
import type { Ledger } from '../../log/ledger.ts'

/**
 * The thread as AG-UI events. A request becomes part of the RUN_STARTED that answers it, so an ordinary
 * thread exports as plain runs that any AG-UI client can read.
 */
export function exportEvents(ledger: Ledger, threadId: string): AgUiEvent[] {
  const { seed, thread, log } = ledger
  if (thread.hasOlder)
    throw invalidCommand('Only a part of the thread is loaded. Call loadOlder({ all: true }) first.')
  const exported = seed.messages.length || seed.state !== undefined ? [eventOf(seed)] : []
  const starts = new Map<string, number>()
  let current: string | undefined
  for (let [index, event] of log.events.entries()) {
    const runId = log.owners[index]?.runId
    const fact = factOf(event)
    if (fact) {
      if (isShareable(fact, ledger))
        exported.push(eventOf(defined({ ...fact, own: undefined, turn: undefined })))
      continue
    }
    if (event.type === 'RUN_STARTED') {
      const request = thread.runs.find(event.runId)?.request
      // A second start, which brought a link, would read as the run being delivered again.
      const first = starts.get(event.runId)
      if (first !== undefined) {
        exported[first] = withRequest({ ...exported[first], ...event, threadId }, request)
        continue
      }
      if (request && factOf(exported.at(-1) ?? event)?.id === request.id) exported.pop()
      starts.set(event.runId, exported.length)
      event = withRequest({ ...event, threadId }, request)
    } else if (runId !== undefined && runId !== current && !namesRun(event, runId)) {
      exported.push(eventOf({ kind: 'run', runId }))
    }
    // A finish that names its run needs no marker, and leaves the reader where it was.
    if (!namesRun(event, runId)) current = runId
    exported.push(event.type === 'RUN_FINISHED' ? { ...event, threadId } : event)
  }
  return stamped(exported, seed)
}

/** The version rides on the first event, which must be one whose metadata belongs to no message. */
function stamped(events: AgUiEvent[], seed: Fact<'seed'>): AgUiEvent[] {
  if (!events.length) return events
  if (events[0]!.type !== 'RUN_STARTED' && !factOf(events[0]!)) events.unshift(eventOf(seed))
  events[0] = withNote(events[0]!, { version: exportVersion })
  return events
}

const namesRun = (event: AgUiEvent, runId?: string): event is AgUiEvent<'RUN_FINISHED'> =>
  event.type === 'RUN_FINISHED' && event.runId === runId

const deviceOnly: FactKind[] = ['queue', 'unqueue', 'execute', 'access', 'delegated', 'clock']

/** Leaves out what matters only to this device, and what a replay concludes by itself. */
function isShareable(fact: Fact, { thread }: Ledger): boolean {
  if (fact.kind === 'lost')
    return Boolean(
      thread.runs.find(fact.runId)?.ending ? fact.stopped : (fact.error ?? fact.stopped ?? fact.withdrawn),
    )
  if (fact.kind === 'answer') {
    const occurrence = thread.interrupts.find(fact.key)
    return occurrence?.staged === fact || occurrence?.question.source === 'local'
  }
  if (fact.kind === 'result') return Boolean(thread.callOf(fact.runId, fact.message.toolCallId)?.resultUnsent)
  if (fact.kind === 'remembered') return !fact.own
  return !deviceOnly.includes(fact.kind)
}

function withRequest(start: AgUiEvent<'RUN_STARTED'>, request?: Fact<'request'>): AgUiEvent {
  if (!request) return start
  const { threadId, runId, input } = start
  const sent = new Set(request.messages.map((message) => message.id))
  const holdpoint = { ...request.note, ...noteOf<RunNote>(start) }
  return defined({
    ...start,
    parentRunId: start.parentRunId ?? request.parentRunId,
    input: defined({
      ...input,
      threadId,
      runId,
      messages: [...request.messages, ...(input?.messages.filter((message) => !sent.has(message.id)) ?? [])],
      // The thread server signs the answers that it has really sent.
      resume: (noteOf<RunNote>(start).answers && input?.resume) ?? request.resume ?? input?.resume,
      state: input?.state ?? request.state,
    }),
    metadata: Object.keys(holdpoint).length ? { ...start.metadata, holdpoint } : start.metadata,
  })
}
