// The transcript in the protocol's own shape.
import { withDigits, writeJson } from '../json/digits.ts'
import { defined, parseJson } from '../json/values.ts'
import type { AgUiMessage, AgUiToolCall, ToolMessage } from '../protocol/messages.ts'
import { verdictOf, type Verdict } from './answers.ts'
import { standingOf, unconfirmedAnswers } from './evidence.ts'
import type { Call, MessageRecord } from './records.ts'
import { brokeOff } from './runs.ts'
import { stretchesOf } from './stretches.ts'

const standInPrefix = 'No result (cancelled): '

/** A result that a request made up, and that a server has echoed. It is no part of the thread. */
export const isStandIn = ({ content }: ToolMessage): boolean =>
  typeof content === 'string' && content.startsWith(standInPrefix)

const isBrokenOff = (message?: MessageRecord): boolean =>
  message?.wire.role !== 'user' && !message?.calls.length && Boolean(message?.run && brokeOff(message.run))

function toWire(
  record: MessageRecord,
  argsOf: (call: Call) => string,
  resultOf: (call: Call) => ToolMessage | undefined,
): AgUiMessage[] {
  if (!record.calls.length) return [{ ...record.wire }]
  // Providers refuse text between a call and its result, so a call with no result keeps its message whole.
  const stretches = stretchesOf(record, (call) => !record.listed && resultOf(call))
  return stretches.flatMap(({ wire, calls }) => {
    if (!calls.length) return wire
    const toolCalls = calls.map((call): AgUiToolCall => ({
      id: call.id,
      type: 'function',
      function: { name: call.name, arguments: argsOf(call) },
      ...call.extras,
    }))
    return [{ ...wire, toolCalls } as AgUiMessage, ...calls.flatMap((call) => resultOf(call) ?? [])]
  })
}

export const agUiMessages = (records: MessageRecord[]): AgUiMessage[] =>
  records.flatMap((record) =>
    toWire(
      record,
      (call) => call.args,
      (call) => call.result && { ...call.result },
    ).concat(...(record.attached?.values() ?? [])),
  )

/**
 * The transcript as a model provider accepts it: every call has whole arguments and one result, and shows
 * the arguments that really ran. A resume leaves its own turn as the agent paused it.
 */
export function requestMessages(
  records: MessageRecord[],
  resuming: boolean,
  verdictOn: (call: Call) => Verdict,
): AgUiMessage[] {
  const turnStart = records.findLastIndex(({ wire }) => wire.role === 'user')
  const paused = (call: Call): boolean =>
    resuming &&
    !call.result &&
    (call.message!.index! > turnStart || Boolean(call.occurrence && !call.occurrence.settled))

  const argsOf = (call: Call): string => {
    const { editedArgs } = verdictOn(call)
    if (editedArgs !== undefined) return writeJson(withDigits(editedArgs, call.occurrence!.question))
    // An agent may run the call from this copy, which must therefore be what the card showed.
    const asked = paused(call) && call.occurrence
    const isRefused = asked && verdictOf(standingOf(asked, 0).answer).approved === false
    if (asked && asked.args && !isRefused) return asked.args
    return parseJson(call.args) === undefined ? '{}' : call.args
  }
  const standIn = (call: Call): ToolMessage => {
    const { approved, reason } = verdictOn(call)
    const mayHaveRun =
      call.occurrence && unconfirmedAnswers(call.occurrence)?.some((answer) => verdictOf(answer).approved)
    const why =
      approved === false && !mayHaveRun
        ? `the user declined this call.${reason ? ` Their reason: ${reason}` : ''}`
        : call.occurrence || call.executions
          ? 'its outcome is unknown, and it may have run.'
          : 'this call was abandoned.'
    const content = standInPrefix + why
    return defined({
      id: `${call.message!.wire.id}:${call.id}`,
      role: 'tool',
      toolCallId: call.id,
      content,
      error: content,
    })
  }
  const sendable = records.filter(
    ({ wire, calls }) => wire.role !== 'activity' && (wire.content || calls.length || wire.encryptedValue),
  )
  // A reply that broke off is asked for again. As the last message, providers would refuse it or finish it.
  while (isBrokenOff(sendable.at(-1))) sendable.pop()
  return sendable.flatMap((record) =>
    toWire(record, argsOf, (call) => call.result ?? (paused(call) ? undefined : standIn(call))),
  )
}
