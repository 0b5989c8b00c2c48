// Messages that arrive whole: from a client's input, or in a snapshot of the transcript.
import { defined, jsonEqual, parseJson } from '../json/values.ts'
import type { AgUiMessage, AgUiToolCall, ToolMessage } from '../protocol/messages.ts'
import type { MessageLayout } from './facts.ts'
import type { Call, MessageRecord, RunRecord, WireMessage } from './records.ts'
import { isStandIn } from './request-messages.ts'
import { afterCall } from './stretches.ts'
import type { Transcript } from './transcript.ts'

function split(message: WireMessage): [WireMessage, AgUiToolCall[]] {
  const { toolCalls = [], ...wire } = message as WireMessage & { toolCalls?: AgUiToolCall[] }
  return [wire, toolCalls]
}

function describe(transcript: Transcript, call: Call, listed: AgUiToolCall, message: MessageRecord): Call {
  const {
    function: { name, arguments: args },
    metadata,
    encryptedValue = call.extras?.encryptedValue,
  } = listed
  const extras = metadata || encryptedValue ? defined({ metadata, encryptedValue }) : undefined
  const changed = call.name !== name || call.args !== args || call.message !== message
  // A call that is still streaming is ahead of any snapshot that shows only the start of its arguments.
  const behind = call.streaming && call.args.startsWith(args)
  Object.assign(call, { name, message, extras }, behind ? {} : { args, parser: undefined })
  if (changed) transcript.touchCall(call)
  return call
}

/** Adds the messages that the transcript lacks. A client wrote them, so they are evidence of nothing. */
export function addMessages(transcript: Transcript, messages: AgUiMessage[], run?: RunRecord): void {
  const unsent = run && !run.started
  for (const message of messages) {
    if (message.role === 'tool') {
      const call = transcript.calls.get(message.toolCallId)
      if (!call || isStandIn(message)) continue
      if (call.result && !call.resultUnsent) continue
      call.result ??= message
      call.resultUnsent = unsent
      call.resultSentIn = run
      transcript.touchCall(call)
      continue
    }
    if (transcript.attach(message)) continue
    const known = transcript.get(message.id) ?? transcript.get(message.id.split(afterCall)[0]!)
    if (known) {
      if (known.unsent && !unsent) transcript.list.touch(Object.assign(known, { unsent: false }))
      continue
    }
    const [wire, listed] = split(message)
    // An echo may repeat, under another message id, calls that were streamed.
    if (run && !wire.content && listed.length && listed.every((call) => repeats(transcript, call))) continue
    const added = Object.assign(transcript.add(wire, run), { given: true, unsent })
    for (const listedCall of listed) {
      const call = describe(transcript, { id: listedCall.id, name: '', args: '' }, listedCall, added)
      added.calls.push(call)
      transcript.calls.set(call.id, call)
    }
  }
}

export function applyLayouts(transcript: Transcript, layouts: MessageLayout[] = []): void {
  for (const { id, createdAt, textBefore } of layouts) {
    const message = transcript.get(id)
    if (!message) continue
    message.createdAt = createdAt
    message.calls.forEach((call, index) => (call.textBefore = textBefore[index]))
  }
}

function repeats(transcript: Transcript, listed: AgUiToolCall): boolean {
  const call = transcript.calls.get(listed.id)
  return Boolean(call?.message) && jsonEqual(parseJson(call!.args), parseJson(listed.function.arguments))
}

/** Applies a MESSAGES_SNAPSHOT. Returns the calls whose result it was the first to show. */
export function applySnapshot(
  transcript: Transcript,
  messages: AgUiMessage[],
  run?: RunRecord,
  complete?: boolean,
): Call[] {
  const before = complete ? [] : transcript.list.drafts
  const listedIds = new Set(messages.map(({ id }) => id))
  const listed = new Set<MessageRecord>()
  const latestCalls = new Map<string, Call>()
  const results = new Map<Call, ToolMessage>()

  for (const message of messages) {
    if (message.role === 'tool') {
      const call = latestCalls.get(message.toolCallId) ?? transcript.calls.get(message.toolCallId)
      if (call && !isStandIn(message)) results.set(call, message)
      continue
    }
    if (transcript.attach(message)) continue
    const [wire, toolCalls] = split(message)
    wire.id ||= `unnamed-${listed.size}`
    const record: MessageRecord = transcript.get(wire.id) ?? { wire, calls: [], run }
    if (listed.has(record)) continue
    keepEncryptedValue(record.wire, wire)
    // A call's place in the text means nothing in another text.
    if (wire.content !== record.wire.content) for (const call of record.calls) call.textBefore = undefined
    const calls = toolCalls.map((listedCall) => {
      const { id } = listedCall
      // The snapshot may give the message of a streamed call another id. The call keeps its decision.
      const latest = transcript.calls.get(id)
      const free =
        latest &&
        latestCalls.get(id) !== latest &&
        (!latest.message || !listedIds.has(latest.message.wire.id))
      const call = record.calls.find((own) => own.id === id) ?? (free ? latest : newCall(id, run))
      latestCalls.set(id, call)
      return describe(transcript, call, listedCall, record)
    })
    if (record.unsent || !jsonEqual(record.wire, wire) || calls.length !== record.calls.length)
      transcript.list.touch(record)
    listed.add(Object.assign(record, { wire, calls, unsent: false, listed: true }))
  }

  transcript.replace(
    withUnlisted([...new Map([...listed].map((record) => [record.wire.id, record])).values()], before),
  )
  return applyResults(transcript, listed, results, run)
}

/** Many agents leave `encryptedValue` out of their snapshots, though the provider needs it back. */
function keepEncryptedValue(known: AgUiMessage | undefined, listed: AgUiMessage): void {
  if (known?.encryptedValue) listed.encryptedValue ??= known.encryptedValue
}

function newCall(id: string, run?: RunRecord): Call {
  return { id, name: '', args: '', run }
}

function applyResults(
  transcript: Transcript,
  listed: Set<MessageRecord>,
  results: Map<Call, ToolMessage>,
  run?: RunRecord,
): Call[] {
  for (const { calls } of listed) {
    for (const call of calls) {
      if (!call.result || call.resultUnsent || results.has(call)) continue
      call.result = undefined
      transcript.touchCall(call)
    }
  }
  const answered: Call[] = []
  for (const [call, result] of results) {
    if (!call.result) {
      call.resultFrom ??= run ?? 'next-run'
      answered.push(call)
    }
    if (jsonEqual(call.result, result)) continue
    // A snapshot has no place for what the event said of a denial or an error.
    const metadata = call.result?.metadata && { ...call.result.metadata, ...result.metadata }
    const restated = metadata ? { ...result, metadata } : { ...result }
    keepEncryptedValue(call.result, restated)
    call.result = restated
    call.resultUnsent = call.streaming = undefined
    transcript.touchCall(call)
  }
  return answered
}

/** Keeps what snapshots leave out (unsent messages, activities, reasoning), each before the message that followed it. */
function withUnlisted(listed: MessageRecord[], before: MessageRecord[]): MessageRecord[] {
  const kept = new Set(listed)
  const thoughts = new Set(listed.map(({ wire }) => wire.role === 'reasoning' && wire.content))
  const ahead = new Map<MessageRecord, MessageRecord[]>()
  let unlisted: MessageRecord[] = []
  let lastKept: MessageRecord | undefined
  for (const record of before) {
    const { role, content } = record.wire
    if (kept.has(record)) {
      if (unlisted.length) ahead.set(record, unlisted)
      unlisted = []
      lastKept = record
    } else if (record.unsent || role === 'activity' || (role === 'reasoning' && !thoughts.has(content))) {
      unlisted.push(record)
    }
  }
  const merged = ahead.size ? listed.flatMap((record) => [...(ahead.get(record) ?? []), record]) : listed
  // With nothing listed after it, it goes before the new replies, as reasoning comes before its answer.
  const from = lastKept ? merged.indexOf(lastKept) + 1 : 0
  const reply = merged.findIndex(({ wire }, index) => index >= from && wire.role === 'assistant')
  const at = reply < 0 || unlisted.some(({ unsent }) => unsent) ? merged.length : reply
  return merged.toSpliced(at, 0, ...unlisted)
}
