// The events inside a run: what the agent says, calls and shares.
import { messageOf } from '../errors.ts'
import { defined, isObject } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { noteOf, partialOutputEvent, type SnapshotNote } from '../protocol/extensions.ts'
import type { ToolMessage } from '../protocol/messages.ts'
import type { Call, RunRecord } from './records.ts'
import { trackStep } from './runs.ts'
import { keepWordWhole } from './stretches.ts'
import { extended } from './streamed-text.ts'
import type { Thread } from './thread.ts'
import { mergeMetadata, type Transcript } from './transcript.ts'
import { applySnapshot } from './whole-messages.ts'

/** Returns false if the event has nothing to apply to. */
export function applyContent(thread: Thread, event: AgUiEvent, run: RunRecord | undefined): boolean {
  switch (event.type) {
    case 'TEXT_MESSAGE_START':
    case 'TEXT_MESSAGE_CONTENT':
    case 'TEXT_MESSAGE_END':
      return applyText(thread, event, 'text', run)
    case 'REASONING_MESSAGE_START':
    case 'REASONING_MESSAGE_CONTENT':
    case 'REASONING_MESSAGE_END':
      return applyText(thread, event, 'reasoning', run)
    case 'TOOL_CALL_START':
      if (run) run.lastText = undefined
      thread.calls.start(event, run)
      return true
    case 'TOOL_CALL_ARGS':
    case 'TOOL_CALL_END':
      return thread.calls.stream(event)
    case 'TOOL_CALL_RESULT': {
      // A result for a call in an older page must not be taken for that of a later call with the same id.
      const isOlder = thread.hasOlder && !thread.transcript.calls.has(event.toolCallId)
      const call = isOlder ? undefined : thread.calls.result(event, run)
      if (call) recheckAfterResult(thread, call)
      if (run) noteOutput(thread, run)
      return !call || Boolean(call.message ?? call.occurrence)
    }
    case 'MESSAGES_SNAPSHOT': {
      const { complete } = noteOf<SnapshotNote>(event)
      for (const call of applySnapshot(thread.transcript, event.messages, run, complete))
        recheckAfterResult(thread, call)
      // A call that the agent has taken back is due no result, and no browser tool may run for it.
      if (complete && run) run.calls = run.calls.filter(({ message }) => thread.transcript.list.has(message!))
      return true
    }
    case 'STATE_SNAPSHOT':
      thread.state.value = event.snapshot
      return true
    case 'STATE_DELTA':
      return patching(
        thread,
        () => (thread.state.value = thread.state.patched(thread.state.value, event.delta)),
      )
    case 'ACTIVITY_SNAPSHOT':
    case 'ACTIVITY_DELTA':
      return applyActivity(thread, event, run)
    case 'REASONING_START':
      if (run) run.reasoningId = event.messageId
      return true
    case 'REASONING_ENCRYPTED_VALUE':
      return applyEncryptedValue(thread.transcript, event, run)
    case 'CUSTOM':
      return event.name !== partialOutputEvent || applyPartialOutput(thread.transcript, event.value)
    case 'STEP_STARTED':
    case 'STEP_FINISHED':
    case 'SUBAGENT_STARTED':
    case 'SUBAGENT_FINISHED':
    case 'SUBAGENT_ERROR':
      if (run) thread.runs.listed.add(run)
      return !run || trackStep(run, event)
    default:
      return true
  }
}

function recheckAfterResult(thread: Thread, call: Call): void {
  if (call.resultFrom === 'next-run') thread.earlyResults.push(call)
  if (call.occurrence) thread.interrupts.recheck(call.occurrence)
}

function noteOutput(thread: Thread, run: RunRecord): void {
  if (!run.hasOutput) thread.interrupts.recordEvidence('progress', run)
  run.hasOutput = true
}

function applyText(
  thread: Thread,
  event: AgUiEvent<`${'TEXT' | 'REASONING'}_MESSAGE_${'START' | 'CONTENT' | 'END'}`>,
  family: 'text' | 'reasoning',
  run: RunRecord | undefined,
): boolean {
  const { transcript } = thread
  const starts = event.type === 'TEXT_MESSAGE_START' || event.type === 'REASONING_MESSAGE_START'
  const known = starts ? undefined : transcript.find(event.messageId, family)
  if (!starts && !known && !('delta' in event)) return false
  const message = known ?? transcript.open(event, family, run)
  // Without its start this may be only the end of a message, which the whole one then replaces.
  if (!starts && !known) message.given = true
  const { wire } = message
  if (run && wire.role === 'assistant' && !(known && 'delta' in event)) {
    run.lastText = { message, open: event.type !== 'TEXT_MESSAGE_END' }
  }
  if ('delta' in event && event.delta && typeof wire.content !== 'object') {
    if (message.calls.length) keepWordWhole(message, event.delta)
    wire.content = extended(wire.content ?? '', event.delta)
    if (run && wire.role !== 'user') noteOutput(thread, run)
  }
  mergeMetadata(wire, event)
  transcript.list.touch(message)
  return starts || Boolean(known)
}

function applyEncryptedValue(
  transcript: Transcript,
  { subtype, entityId: id, encryptedValue }: AgUiEvent<'REASONING_ENCRYPTED_VALUE'>,
  run?: RunRecord,
): boolean {
  const call = subtype === 'tool-call' && transcript.calls.get(id)
  const target = call ? (call.extras ??= {}) : (transcript.get(id)?.wire ?? ownResult(transcript, id))
  if (target) target.encryptedValue = encryptedValue
  // Reasoning that a provider keeps secret has no text, so no event has started its message.
  else if (id === run?.reasoningId)
    transcript.add({ id, role: 'reasoning', content: '', encryptedValue }, run)
  else return false
  return true
}

/** The result with this id, as a copy that may be changed: the original may be part of the log. */
function ownResult({ calls }: Transcript, id: string): ToolMessage | undefined {
  const call = [...calls.values()].findLast(({ result }) => result?.id === id)
  return call && (call.result = { ...call.result! })
}

function applyPartialOutput(transcript: Transcript, value: unknown): boolean {
  const call = isObject(value) && transcript.calls.get(value.toolCallId as string)
  if (!call) return false
  call.partialOutput = value.output
  transcript.touchCall(call)
  return true
}

function applyActivity(
  thread: Thread,
  event: AgUiEvent<'ACTIVITY_SNAPSHOT' | 'ACTIVITY_DELTA'>,
  run?: RunRecord,
): boolean {
  const { transcript } = thread
  const { messageId: id, activityType, subagentRunId } = event
  let message = transcript.find(id, 'activity')
  if (event.type === 'ACTIVITY_SNAPSHOT') {
    const wire = defined({
      id,
      role: 'activity' as const,
      activityType,
      content: event.content,
      subagentRunId,
    })
    if (transcript.attach({ ...wire, metadata: event.metadata })) return true
    if (!message) message = transcript.add(wire, run)
    else if (event.replace !== false)
      message.wire = defined({ ...wire, id: message.wire.id, metadata: message.wire.metadata })
  } else if (!message) return false
  else {
    const { wire } = message
    patching(thread, () => {
      const content = thread.state.patched(wire.content, event.patch)
      if (!isObject(content)) throw new Error('an activity must stay an object')
      Object.assign(wire, { content, activityType })
    })
  }
  mergeMetadata(message.wire, event)
  transcript.list.touch(message)
  return true
}

function patching(thread: Thread, patch: () => void): true {
  try {
    patch()
  } catch (error) {
    thread.diagnostics.push(['patch-failed', `A patch was skipped: ${messageOf(error)}`])
  }
  return true
}
