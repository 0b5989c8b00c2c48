// The fold: a log's events go in, in order. It has no clock, no random ids, no I/O and no callbacks.
import type { AgUiEvent } from '../protocol/events.ts'
import { applyContent } from './content.ts'
import { factOf, type Fact } from './facts.ts'
import {
  applyError,
  applyFinish,
  applyLost,
  applyReplaced,
  applyRequest,
  applyStart,
  raise,
  markNotLost,
} from './lifecycle.ts'
import type { RunRecord } from './records.ts'
import { brokeOff } from './runs.ts'
import type { Thread } from './thread.ts'
import { addMessages, applyLayouts } from './whole-messages.ts'

/** Takes one event of the log. `runId` names the run that it belongs to. */
export function applyEvent(thread: Thread, event: AgUiEvent, runId?: string): void {
  if (event.type === 'RUN_STARTED') return applyStart(thread, event)
  const fact = factOf(event)
  if (fact) return applyFact(thread, fact)
  const run =
    runId === undefined ? undefined : runId === thread.latest?.id ? thread.latest : thread.runs.ensure(runId)
  if (run && !run.ending && (run.lost || run !== thread.latest)) markNotLost(thread, run)
  if (run?.handedOff) run.handedOff = false
  if (event.type === 'RUN_FINISHED') applyFinish(thread, run!, event)
  else if (event.type === 'RUN_ERROR') applyError(thread, run, event)
  else if (!applyContent(thread, event, run) && !thread.hasOlder) {
    thread.diagnostics.push(['misplaced-event', `${event.type} refers to something that was never started.`])
  } else if (!run) thread.diagnostics.push(['misplaced-event', `${event.type} came outside a run.`])
}

function applyFact(thread: Thread, fact: Fact): void {
  const { interrupts } = thread
  const occurrence = 'key' in fact ? interrupts.find(fact.key) : undefined
  const run = 'runId' in fact ? thread.runs.find(fact.runId) : undefined
  switch (fact.kind) {
    case 'seed':
      if (fact.state !== undefined) thread.state.value = fact.state
      addMessages(thread.transcript, fact.messages)
      return applyLayouts(thread.transcript, fact.layouts)
    case 'request':
      return applyRequest(thread, fact)
    case 'lost':
      return applyLost(thread, fact)
    case 'answer':
      // A history can show later that the interrupt was over before this answer was given.
      if (occurrence?.settled?.by && occurrence.question.source === 'agent') {
        occurrence.overruled = fact
        interrupts.touch(occurrence)
      }
      if (!occurrence || occurrence.settled) return
      if (occurrence.question.source === 'local' && fact.answer) {
        if (fact.own) thread.consented = occurrence.run
        return interrupts.settle(occurrence, { answer: fact.answer, here: fact.own })
      }
      occurrence.staged = fact.answer && fact
      return interrupts.touch(occurrence)
    case 'dismiss':
      if (occurrence?.question.source === 'agent') interrupts.dismissed.add(fact.key)
      return occurrence && interrupts.settle(occurrence, { dismissed: true })
    case 'approval':
    case 'access':
      return interrupts.annotate(fact.key, { [fact.kind]: fact })
    case 'delegated':
      if (run) run.goesOnHere = fact.here
      return
    case 'remembered':
      if (fact.own) thread.rememberedHere = fact.toolNames
      else thread.remembered = fact.toolNames
      return
    case 'settled':
      return occurrence && interrupts.settle(occurrence, { by: fact.by, answer: fact.answer })
    case 'queue':
      return thread.enqueue(fact)
    case 'unqueue':
      return thread.dequeue(fact.messageId)
    case 'remove':
      return run && removeMessage(thread, fact.messageId, run)
    case 'replaced':
      return run && applyReplaced(thread, run, fact)
    case 'ask':
      return run && raise(thread, run, fact.interrupt, 'local')
    case 'execute':
    case 'result':
      return applyToolFact(thread, fact)
    case 'select':
      if (!interrupts.open.size) thread.branches.select(fact.runId)
  }
}

function applyToolFact(thread: Thread, fact: Fact<'execute' | 'result'>): void {
  const call = thread.callOf(fact.runId, fact.kind === 'result' ? fact.message.toolCallId : fact.toolCallId)
  if (!call || call.result) return
  if (fact.kind === 'execute') call.executions = (call.executions ?? 0) + 1
  else Object.assign(call, { result: fact.message, resultUnsent: true })
  thread.transcript.touchCall(call)
}

function removeMessage(thread: Thread, messageId: string, request: RunRecord): void {
  const message = thread.transcript.get(messageId)
  // The message may have been sent again, or have arrived after all, since the person chose this.
  if (!message || (message.sentIn ?? message.run) !== request || !brokeOff(request) || request.hasOutput)
    return
  thread.transcript.replace(thread.transcript.list.drafts.filter((other) => other !== message))
  thread.branches.leaveIfEmpty()
}
