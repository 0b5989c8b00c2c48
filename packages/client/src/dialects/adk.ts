import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { withDigits, writeJson } from '../json/digits.ts'
import { defined, parseJson } from '../json/values.ts'
import type { AgUiInterrupt, AgUiMessage, RunInput } from '../protocol/messages.ts'
import {
  answersOf,
  approvalSchema,
  fieldsOf,
  interruptsOf,
  isApproval,
  metadataOf,
  pausedOn,
  textOf,
  withNote,
} from './common.ts'
import { actsUnlessRefused, type Backend, markingUnknownOutcomes } from './unknown-outcome.ts'

const CONFIRMATION_TOOL = 'adk_request_confirmation'
/** ADK's own hint, which tells a programmer what to send. */
const DEFAULT_HINT = 'Please approve or reject the tool call '

const isConfirmation = (interrupt: unknown): boolean =>
  Boolean(metadataOf(interrupt, 'adk').originalFunctionCall)

const backend: Backend = {
  raised: isConfirmation,
  mayHaveActed: actsUnlessRefused(
    /^(UNKNOWN_INTERRUPT|SESSION_LOOKUP_ERROR|NO_TOOL_RESULTS|PENDING_TOOL_CALLS|TOOL_RESULT_BUFFER_ERROR)$/,
  ),
}

/** For Google's Agent Development Kit, behind `ag-ui-adk`: tools that require or request confirmation. */
export function adk(): Dialect {
  return { name: 'adk', read: markingUnknownOutcomes(backend, read), request }
}

/** ADK asks with a second call, whose arguments hold the first. That call becomes a card on the first. */
function read(): (event: RawEvent) => RawEvent[] {
  const confirmations = new Map<unknown, string>()
  const startedIds = new Set<unknown>()
  const cards = (): AgUiInterrupt[] => Array.from(confirmations, ([id, args]) => cardOf(String(id), args))

  return (event) => {
    const { type, toolCallId: id } = event
    if (type === 'RUN_STARTED') confirmations.clear()
    if (type === 'TOOL_CALL_START') startedIds.add(id)
    if (type === 'TOOL_CALL_START' && event.toolCallName === CONFIRMATION_TOOL) confirmations.set(id, '')
    if (confirmations.size === 0) return [event]

    const args = confirmations.get(id)
    if (args !== undefined) {
      confirmations.set(id, args + (textOf(event.delta) ?? ''))
      return []
    }
    // A call that waits gets a placeholder for a result, and its real one after the answer.
    if (type === 'TOOL_CALL_RESULT' && cards().some(({ toolCallId }) => toolCallId === id)) return []
    if (type !== 'RUN_FINISHED') return [event]
    const others = interruptsOf(event).filter((other) => !confirmations.has(other.id))
    const omitted = [...confirmations.values()]
      .flatMap(guardedCallEvents)
      .filter(({ toolCallId }) => !startedIds.has(toolCallId))
    return [...omitted, pausedOn(event, [...cards(), ...others])]
  }
}

/** Beside a browser tool's call, the adapter does not stream the guarded one. */
function guardedCallEvents(args: string): RawEvent[] {
  const input = parseJson(args)
  if (input === undefined) return []
  const asked = fieldsOf(withDigits(input, { input, inputText: args }))
  const { id: toolCallId, name: toolCallName, args: callArgs = {} } = fieldsOf(asked.originalFunctionCall)
  if (toolCallId === undefined) return []
  return [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: writeJson(callArgs) },
    { type: 'TOOL_CALL_END', toolCallId },
  ]
}

function cardOf(id: string, args: string): AgUiInterrupt {
  const asked = fieldsOf(parseJson(args))
  const call = fieldsOf(asked.originalFunctionCall)
  const { hint, payload } = fieldsOf(asked.toolConfirmation)
  const card = defined({
    id,
    reason: 'tool_call',
    toolCallId: textOf(call.id),
    message: textOf(hint)?.startsWith(DEFAULT_HINT) ? undefined : textOf(hint),
    responseSchema: approvalSchema(payload ? { payload: { default: payload } } : {}),
    metadata: { adk: asked },
  })
  // A tool that gives a payload wants it filled in, which takes a form.
  return withNote(card, {
    toolName: textOf(call.name),
    input: call.args,
    kind: payload ? 'input' : 'approval',
  })
}

/** The adapter acts on the answers to one message only, so one message holds every confirmation call. */
function request(input: RunInput, context: DialectContext): RunInput {
  const answers = answersOf(input, context)
  const own = answers.filter(({ interrupt }) => isConfirmation(interrupt))
  if (own.length === 0) return input

  const calls: AgUiMessage = {
    id: `${input.runId}:confirmations`,
    role: 'assistant',
    toolCalls: own.map(({ entry, interrupt }) => ({
      id: entry.interruptId,
      type: 'function',
      function: { name: CONFIRMATION_TOOL, arguments: JSON.stringify(metadataOf(interrupt, 'adk')) },
    })),
  }
  const turnEnd = input.messages.findLastIndex(({ role }) => role !== 'user') + 1
  return {
    ...input,
    messages: [...input.messages.slice(0, turnEnd), calls, ...input.messages.slice(turnEnd)],
    resume: answers.map((answer) => {
      const { entry } = answer
      if (!own.includes(answer) || entry.status === 'cancelled') return entry
      // The adapter reads anything but an explicit no as a yes.
      return {
        ...entry,
        payload: defined({ confirmed: isApproval(entry), payload: fieldsOf(entry.payload).payload }),
      }
    }),
  }
}
