import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { ChatError, messageOf, type Report } from '../errors.ts'
import { isObject, nestsDeeperThan } from '../json/values.ts'
import type { Limits } from '../limits.ts'
import { describe, type Fault } from './check.ts'
import { createChunkExpander } from './chunks.ts'
import { reportDiagnosticEvent } from './diagnostic-event.ts'
import type { AgUiEvent } from './events.ts'
import type { AgUiMessage, RunInput } from './messages.ts'
import { isThinking, keepEndingHints, upgradeThinking } from './retired.ts'
import { createSequenceCheck } from './sequence.ts'
import { eventShape, messagesShape, runInputShape } from './shapes.ts'

export interface DecoderOptions {
  dialects: Dialect[]
  context: DialectContext
  /** The request that the stream answers, if there is one. */
  input?: RunInput
  strict?: boolean
  limits: Limits
  report: Report
}

/** The nulls that the protocol's own SDKs used to send, and that its reference client therefore forgives. */
const FORGIVEN_NULL =
  /\/(rawEvent|subagentRunId|parent(Run|Message)Id|input|result|outcome|pendingToolCallIds|usage|provider|(reasoning|cache\w+)Tokens|role|forwardedProps|parameters|payload|state|content\/\d+\/metadata)$/

/** Many servers close a stream with this text. Dialects see it as an event's type; nothing else does. */
const DONE = '[DONE]'

const isRawEvent = (value: unknown): value is RawEvent => isObject(value) && typeof value.type === 'string'

/**
 * Returns a function that turns each event of one stream into checked AG-UI 1.0 events, none of them a chunk.
 * It throws `limit-exceeded` for JSON that nests too deeply and, if `strict`, `protocol` for any breach.
 */
export function createDecoder(options: DecoderOptions): (raw: unknown) => AgUiEvent[] {
  const { strict, limits, report } = options
  const breach = (message: string, event: unknown) => {
    if (strict) throw new ChatError('protocol', `The agent broke the AG-UI protocol. ${message}`)
    report('malformed-event', message, event)
  }
  const admit = (raw: unknown): raw is RawEvent => {
    if (nestsDeeperThan(raw, limits.depth)) {
      throw new ChatError('limit-exceeded', `An event nests deeper than limits.depth (${limits.depth}).`)
    }
    if (isRawEvent(raw)) return true
    breach('An event must be an object with a type.', raw)
    return false
  }
  const readers = options.dialects
    .filter((dialect) => dialect.read)
    .map((dialect) => readerOf(dialect, options))
  const check = createEventCheck(options, breach)
  const expand = createChunkExpander(breach)
  const checkSequence = strict ? createSequenceCheck() : undefined

  /** Takes an event through the dialects from `index` on, and then through the check. */
  function decode(event: RawEvent, index: number, out: AgUiEvent[]): void {
    if (index < readers.length) {
      for (const next of readers[index]!(event))
        if (next === event || admit(next)) decode(next, index + 1, out)
    } else if (event.type !== DONE) {
      const checked = check(event)
      if (checked) expand(checked, out)
    }
  }

  return (frame) => {
    const raw = frame === DONE ? { type: DONE } : frame
    const out: AgUiEvent[] = []
    if (admit(raw) && !reportDiagnosticEvent(raw, report)) decode(raw, 0, out)
    if (checkSequence) {
      for (const event of out) {
        const brokenRule = checkSequence(event)
        if (brokenRule) breach(`${event.type} ${brokenRule}.`, event)
      }
    }
    return out
  }
}

/** A dialect that throws leaves the event as it came. */
function readerOf(dialect: Dialect, { context, input, report }: DecoderOptions) {
  let read: ((event: RawEvent) => RawEvent[]) | undefined
  return (event: RawEvent) => {
    try {
      read ??= dialect.read!(context, input)
      const events = read(event)
      return Array.isArray(events) ? events : [events]
    } catch (thrown) {
      report('callback-failed', `The ${dialect.name} dialect threw: ${messageOf(thrown)}`, event)
      return [event]
    }
  }
}

function createEventCheck(
  { context, input, strict, report }: DecoderOptions,
  breach: (message: string, event: unknown) => void,
): (raw: RawEvent) => AgUiEvent | undefined {
  let runId = input?.runId ?? ''
  // Ids for THINKING_* events come from the position in the run, so a run delivered again gets the same ones.
  let thoughts = 0
  let spans = 0

  function upgrade(raw: RawEvent): RawEvent {
    if (raw.type === 'RUN_FINISHED' || raw.type === 'RUN_ERROR') return keepEndingHints(raw)
    if (!raw.type.startsWith('TH') || !isThinking(raw)) return raw
    if (thoughts + spans === 0)
      report('protocol-version', `${raw.type} is retired; it is read as reasoning.`, raw)
    if (raw.type === 'THINKING_START') spans++
    if (raw.type === 'THINKING_TEXT_MESSAGE_START') thoughts++
    return upgradeThinking(
      raw,
      raw.type.includes('TEXT') ? `${runId}-thought-${thoughts}` : `${runId}-span-${spans}`,
    )
  }

  function reportFault(fault: Fault, raw: RawEvent): void {
    const message = describe(fault, raw.type)
    if (fault.kind === 'unknown')
      report(fault.path === '/type' ? 'unknown-event' : 'unknown-field', message, raw)
    else if (fault.kind !== 'null' || (strict && !FORGIVEN_NULL.test(fault.path))) breach(message, raw)
    else if (strict) report('malformed-event', message, raw)
  }

  return (raw) => {
    const faults: Fault[] = []
    const event = eventShape(upgrade(raw), faults) as AgUiEvent | undefined
    for (const fault of faults) reportFault(fault, raw)
    if (event?.type === 'RUN_STARTED') {
      runId = event.runId
      thoughts = spans = 0
      const version = event.protocolVersion ?? '1.0'
      if (!/^(0+\.\d+|0*1\.0+)(\.\d+)?$/.test(version)) {
        report('protocol-version', `The agent speaks AG-UI "${version}"; this client knows 1.0.`, raw)
      }
    } else if (event?.type !== 'RUN_FINISHED') return event
    if (faults.length === 0) return event
    return { ...event, threadId: event.threadId || context.threadId, runId: event.runId || runId }
  }
}

/** A request's body without its unknown material and nulls. Throws `protocol` for anything else that is wrong. */
export function checkRunInput(raw: unknown): RunInput {
  const faults: Fault[] = []
  const input = runInputShape(raw, faults)
  const fault = faults.find(({ kind }) => kind === 'missing' || kind === 'invalid')
  if (fault) throw new ChatError('protocol', describe(fault, 'The request'))
  return input as RunInput
}

/** What can be kept of a list of messages. */
export function checkMessages(raw: unknown, report: Report): AgUiMessage[] {
  const faults: Fault[] = []
  const messages = messagesShape(raw, faults) ?? []
  for (const fault of faults) {
    if (fault.kind === 'null') continue
    report(
      fault.kind === 'unknown' ? 'unknown-field' : 'malformed-event',
      describe(fault, 'The message list'),
    )
  }
  return messages as AgUiMessage[]
}
