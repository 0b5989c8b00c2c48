// What a person is told of messages and calls that did not come to a proper end.
import { parseJson } from '../json/values.ts'
import type { Message, ToolCallPart } from '../snapshot.ts'
import { verdictOf } from './answers.ts'
import { continuationsOf } from './evidence.ts'
import type { Call, MessageRecord, RunRecord } from './records.ts'

const wasStopped = ({ ending, lost }: RunRecord): unknown => ending === 'cancelled' || lost?.stopped

/** Its request failed or was stopped, and no agent has shown that it got the message. */
export const isNotSent = (message?: MessageRecord): boolean =>
  Boolean(message?.unsent && message.sentIn?.lost)

/** The server got it and would not take it, for example because of a file's size or type. */
export const wasRefused = (message: MessageRecord): boolean =>
  isNotSent(message) &&
  ['rejected', 'forbidden', 'limit-exceeded'].includes(message.sentIn!.lost!.error?.code ?? '')

export function statusOf(message: MessageRecord): Message['status'] {
  if (isNotSent(message)) return 'not-sent'
  const { run } = message
  if (run?.lastText?.message !== message) return undefined
  if (wasStopped(run)) return 'stopped'
  return run.lastText.open && (run.lost || run.ending === 'failed') ? 'cut' : undefined
}

/** Only a call that was never complete, or never approved, is sure not to have run. */
export function outcomeOf({ result, occurrence, run, args, streaming }: Call): ToolCallPart['outcome'] {
  const decision = occurrence?.settled && occurrence.view
  const mayHaveRun = decision?.unconfirmed?.some((answer) => verdictOf(answer).approved !== false)
  if (mayHaveRun && (!result || verdictOf(decision!.answer).approved === false)) return 'unknown'
  // A browser tool was cut short, and the person did not have it run again.
  if (decision?.reason === 'tool_interrupted' && !verdictOf(decision.answer).approved) return 'unknown'
  if (result) return undefined
  if (decision && !decision.answer && occurrence.settled!.dismissed) return 'not-run'
  if (occurrence && (!decision || verdictOf(decision.answer).approved === false)) return undefined
  // The result is due from the run that took the answer, or else from a browser tool, which a stop cuts short.
  if (decision?.source === 'agent') run = continuationsOf(occurrence!).at(-1)
  if (run?.stoppedAfterEnd) return 'unknown'
  if (!run || !(wasStopped(run) || run.ending === 'failed' || (run.lost && !run.lost.handedOff)))
    return undefined
  // A run that was only lost may have gone on without us.
  const isOver = run.ending || run.lost?.stopped
  return isOver && !occurrence && (streaming || parseJson(args || '{}') === undefined) ? 'not-run' : 'unknown'
}
