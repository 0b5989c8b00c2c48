import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { defined, parseJson } from '../json/values.ts'
import { isHandOff } from '../protocol/deltas.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { AgUiInterrupt, ResumeEntry, RunInput, ToolMessage } from '../protocol/messages.ts'
import type { Interrupt } from '../snapshot.ts'
import {
  answersOf,
  type Fields,
  fieldsOf,
  hasNote,
  interruptsOf,
  listOf,
  metadataOf,
  pausedOn,
  refuseRounding,
  textOf,
  withMetadata,
  withNote,
} from './common.ts'
import { type Backend, isNo, markingUnknownOutcomes } from './unknown-outcome.ts'

const backend: Backend = {
  raised: (interrupt) => 'kind' in bindingOf(interrupt),
  // Its refusal of a resume lists what was wrong.
  mayHaveActed: (answer, { error }) => !isNo(answer) && !metadataOf(error, 'tanstack').interruptErrors,
}

/** For TanStack AI's `chat()`: generic interrupts, browser tools, and results that are denials or errors. */
export function tanStack(): Dialect {
  return {
    name: 'tanStack',
    read: markingUnknownOutcomes(backend, (_context, input) => {
      const frame = input ? oneRun(input) : (event: RawEvent) => [event]
      return (event) => frame(translate(event, input))
    }),
    request(input, context) {
      const answers = answersOf(input, context).map(({ entry, interrupt }) => {
        if (interrupt?.kind === 'approval') refuseRounding(entry, interrupt)
        return withContinuation(entry, interrupt)
      })
      const tools = browserToolResults(input, context)
      if (tools) return { ...input, parentRunId: tools.runId, resume: [...answers, ...tools.entries] }
      return answers.length > 0 ? { ...input, resume: answers } : input
    },
  }
}

function translate(event: RawEvent, input?: RunInput): RawEvent {
  if (event.type === 'RUN_FINISHED') return readPause(event, input)
  if (event.type === 'TOOL_CALL_RESULT') return readResult(event)
  return event.type === 'MESSAGES_SNAPSHOT' ? withoutPlaceholders(event) : event
}

/** A response starts and finishes with each call of the model, so an approved tool's result comes before it. */
function oneRun({ threadId, runId }: RunInput): (event: RawEvent) => RawEvent[] {
  let start: 'awaited' | 'supplied' | 'seen' = 'awaited'
  let usage: unknown[] = []
  return (event) => {
    if (event.type === 'RUN_STARTED') {
      const isLate = start === 'supplied'
      start = 'seen'
      return isLate ? [] : [event]
    }
    if (start === 'awaited' && event.type === 'TOOL_CALL_RESULT') {
      start = 'supplied'
      return [{ type: 'RUN_STARTED', threadId, runId }, event]
    }
    if (event.type !== 'RUN_FINISHED' && event.type !== 'RUN_ERROR') return [event]
    usage = [...usage, ...listOf(event.usage)]
    if (event.type === 'RUN_FINISHED' && isHandOff(event as unknown as AgUiEvent<'RUN_FINISHED'>)) return []
    return [usage.length > 0 ? { ...event, usage: usage.splice(0) } : event]
  }
}

const bindingOf = (interrupt: unknown): Fields => metadataOf(interrupt, 'tanstack:interruptBinding')
const payloadOf = ({ metadata }: AgUiInterrupt): unknown => metadata?.['tanstack:interruptPayload']

/**
 * A browser tool arrives as an interrupt, but asks nobody: it becomes a call that the run left open. Its
 * interrupt id stays in the run's metadata. A tool that this client lacks stays a card, for a person to fill in.
 */
function readPause(event: RawEvent, input?: RunInput): RawEvent {
  const interrupts = interruptsOf(event)
  if (interrupts.every(hasNote)) return event
  const runsHere = (interrupt: AgUiInterrupt): boolean => {
    const { kind, toolName } = bindingOf(interrupt)
    return (
      kind === 'client-tool-execution' && (!input || !!input.tools?.some(({ name }) => name === toolName))
    )
  }
  const questions = interrupts.filter((interrupt) => !runsHere(interrupt)).map(describe)
  const browserTools = interrupts.filter(runsHere).map(({ id, toolCallId }) => ({ id, toolCallId }))
  if (browserTools.length === 0) return pausedOn(event, questions)

  // With its finish reason and no interrupt, this would read as a hand-off in the middle of the run.
  const finish = withMetadata(event, 'tanstack', { browserTools, finishReason: undefined })
  if (questions.length > 0) return pausedOn(finish, questions)
  return {
    ...finish,
    outcome: { type: 'success', pendingToolCallIds: browserTools.map((tool) => tool.toolCallId) },
  }
}

function describe(interrupt: AgUiInterrupt): AgUiInterrupt {
  const { kind } = bindingOf(interrupt)
  if (kind === 'generic') return withNote(interrupt, { input: payloadOf(interrupt) })
  return kind === 'client-tool-execution' ? withNote(interrupt, { kind: 'input' }) : interrupt
}

function readResult(event: RawEvent): RawEvent {
  const { state, toolResultOutcome } = metadataOf(event, 'tanstack')
  if (state !== 'output-error' || hasNote(event)) return event
  const content = textOf(jsonContentOf(event).error) ?? event.content
  const declined = toolResultOutcome === 'denied' || toolResultOutcome === 'cancelled'
  return withNote({ ...event, content }, { outcome: declined ? 'denied' : 'error' })
}

const jsonContentOf = ({ content }: Fields): Fields => fieldsOf(parseJson(textOf(content) ?? ''))

/** TanStack's own client stands a tool message in for an approved call that has not run. It is no result. */
function withoutPlaceholders(event: RawEvent): RawEvent {
  const isPlaceholder = (message: Fields): boolean =>
    message.role === 'tool' &&
    !!textOf(message.content)?.includes('"pendingExecution"') &&
    jsonContentOf(message).pendingExecution === true
  const messages = listOf(event.messages)
  const real = messages.filter((message) => !isPlaceholder(fieldsOf(message)))
  return real.length < messages.length ? { ...event, messages: real } : event
}

/** The server keeps nothing, so an answer to a generic interrupt has to bring the question back with it. */
function withContinuation(entry: ResumeEntry, interrupt: Interrupt | undefined): ResumeEntry {
  const { kind, definitionId, key, batchIndex, payloadSchemaHash, responseSchemaHash } = bindingOf(interrupt)
  if (!interrupt || kind !== 'generic' || definitionId === undefined) return entry
  return withMetadata(entry, 'tanstack:interruptContinuation', {
    v: 1,
    definitionId,
    key,
    batchIndex,
    payloadSchemaHash,
    responseSchemaHash,
    reason: interrupt.reason,
    message: interrupt.message ?? '',
    expiresAt: interrupt.expiresAt,
    payload: payloadOf(interrupt),
  })
}

/** The resume entries for the browser tools of the run that this request continues. */
function browserToolResults(
  input: RunInput,
  context: DialectContext,
): { runId: string; entries: ResumeEntry[] } | undefined {
  const { messages, parentRunId, resume, runId } = input
  // A message of the user after the results means that the turn has moved past these calls.
  if (!resume?.length && messages.at(-1)?.role !== 'tool') return undefined
  const { runs } = context.snapshot()
  const run = runs.findLast(({ id }) => (resume?.length ? id === parentRunId : id !== runId))
  if (!run) return undefined

  const entries = listOf(metadataOf(run, 'tanstack').browserTools).map((tool): ResumeEntry => {
    const { id, toolCallId } = fieldsOf(tool)
    const result = messages.findLast((message) => fieldsOf(message).toolCallId === toolCallId)
    const interruptId = String(id)
    return result?.role === 'tool' ? entryOf(interruptId, result) : { interruptId, status: 'cancelled' }
  })
  return entries.length > 0 ? { runId: run.id, entries } : undefined
}

function entryOf(interruptId: string, { content, error }: ToolMessage): ResumeEntry {
  if (error !== undefined) {
    const metadata = { tanstack: { state: 'output-error' } }
    return { interruptId, status: 'resolved', payload: { error }, metadata }
  }
  const output = typeof content === 'string' ? parseJson(content) : undefined
  // AG-UI has no null payload.
  return defined({
    interruptId,
    status: 'resolved',
    payload: output === undefined ? content : (output ?? undefined),
  })
}
