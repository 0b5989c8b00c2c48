// From a paused graph to the cards that a person sees, and from their answers back.
import type {
  AgUiEvent,
  AgUiInterrupt,
  DialectContext,
  Interrupt,
  ResumeEntry,
  RunInput,
} from '@holdpoint/client'
import { langGraph } from '@holdpoint/client/dialects'
import {
  defined,
  isObject,
  jsonEqual,
  parseJson,
  requireExactNumbers,
  verdictOf,
  withNote,
} from '@holdpoint/client/internal'
import { isNo } from '../approvals/pause.ts'
import { withAgentRefusals } from '../errors.ts'
import type { Breakpoint, GraphPosition } from './position.ts'

type Finish = AgUiEvent<'RUN_FINISHED'>

// The client's dialect reads LangChain's human-in-the-loop middleware, whose format is the same in process.
const dialect = langGraph()

const text = (value: unknown) => (typeof value === 'string' ? value : undefined)
const isFromMiddleware = (value: unknown) =>
  isObject(value) && (Array.isArray(value.actionRequests) || value.type === 'tool_approval')

/** The event that ends a run at this position. If the graph both asks and sleeps, the sleep waits for the answers. */
export function finishAt(
  { questions, sleeps, breakpoint, calls }: GraphPosition,
  input: RunInput,
  thread: DialectContext,
): Finish {
  const finish: Finish = { type: 'RUN_FINISHED', threadId: input.threadId, runId: input.runId }
  const pausedOn = (interrupts: AgUiInterrupt[]): Finish => ({
    ...finish,
    outcome: { type: 'interrupt', interrupts },
  })
  if (breakpoint) return pausedOn([breakpointCard(breakpoint)])
  if (questions.length === 0) {
    const [wakesAt] = sleeps.map((sleep) => sleep.wakesAt).sort()
    return wakesAt ? { ...finish, metadata: { holdpoint: { wakesAt } } } : finish
  }
  const own = questions
    .filter(({ value }) => !isFromMiddleware(value))
    .map((question) => withHeldArguments(questionCard(question), calls, thread))
  const reviews = questions
    .filter(({ value }) => isFromMiddleware(value))
    .map(({ id, value }) =>
      defined({
        id,
        reason: 'tool_call',
        toolCallId: isObject(value) ? text(value.tool_call_id) : undefined,
        metadata: { langgraph: { raw: value } },
      }),
    )
  const [read] =
    reviews.length > 0 ? (dialect.read!(thread, input)({ ...pausedOn(reviews) }) as unknown as Finish[]) : []
  return pausedOn([...own, ...(read?.outcome?.type === 'interrupt' ? read.outcome.interrupts : [])])
}

const breakpointCard = ({ id, when, nodes }: Breakpoint): AgUiInterrupt => ({
  id,
  reason: 'confirmation',
  message: when === 'before' ? `Continue with ${nodes.join(', ')}?` : `Continue after ${nodes.join(', ')}?`,
  metadata: { breakpoint: { when, nodes } },
})

function questionCard({ id, value, response_schema }: GraphPosition['questions'][number]): AgUiInterrupt {
  const fields: Record<string, unknown> = isObject(value)
    ? value
    : typeof value === 'string'
      ? { message: value }
      : { value }
  const { reason, message, toolCallId, responseSchema = response_schema, expiresAt, ...shown } = fields
  const hasMore = Object.values(shown).some((field) => field !== undefined)
  return defined({
    id,
    reason: text(reason) ?? (toolCallId ? 'tool_call' : 'input_required'),
    message: text(message),
    toolCallId: text(toolCallId),
    responseSchema: isObject(responseSchema) ? responseSchema : undefined,
    expiresAt: text(expiresAt),
    metadata: hasMore ? (toolCallId ? shown : { holdpoint: { input: shown } }) : undefined,
  })
}

/** A node may change a call after the model has streamed it, and it is the graph's own copy that will run. */
function withHeldArguments(
  card: AgUiInterrupt,
  held: GraphPosition['calls'],
  thread: DialectContext,
): AgUiInterrupt {
  const isAsked = ({ id }: { id?: string }) => id !== undefined && id === card.toolCallId
  const call = held.findLast(isAsked)
  if (!call) return card
  const streamed = thread
    .messages()
    .flatMap((message) => (message.role === 'assistant' && message.toolCalls) || [])
    .findLast(isAsked)?.function
  const isAsStreamed =
    streamed?.name === call.name && jsonEqual(parseJson(streamed.arguments || '{}'), call.args)
  return isAsStreamed ? card : withNote(card, { toolName: call.name, input: call.args })
}

export interface Answered {
  entry: ResumeEntry
  card: Interrupt
}

/** The run's answers, each with the card that it was given on. */
export function answersOf({ resume = [], parentRunId }: RunInput, thread: DialectContext): Answered[] {
  const { interrupts, decisions } = thread.snapshot()
  return resume.flatMap((entry) => {
    const card = [...interrupts, ...decisions].find(
      ({ id, runId }) => id === entry.interruptId && runId === parentRunId,
    )
    return card ? [{ entry, card }] : []
  })
}

/** Such a card shows the digits that the model streamed, and the graph holds JavaScript numbers. An edit has been checked. */
export function refuseRounding(answers: Answered[]): void {
  for (const { entry, card } of answers)
    if (card.inputText && !isNo(card, entry) && verdictOf(entry).editedArgs === undefined)
      withAgentRefusals(() => requireExactNumbers(card))
}

/** A graph that tests its answer for truth must never read a cancellation as a yes. */
const refusals = { approval: { approved: false }, confirmation: false, input: null }

/** What each `interrupt()` returns, by LangGraph's id for it. */
export function resumeValues(
  answers: Answered[],
  input: RunInput,
  thread: DialectContext,
): Map<string, unknown> {
  const values = new Map<string, unknown>()
  const reviews: ResumeEntry[] = []
  for (const { entry, card } of answers) {
    if (card.metadata?.langgraph) reviews.push(entry)
    else values.set(card.id, entry.status === 'resolved' ? entry.payload : refusals[card.kind])
  }
  const { forwardedProps } = dialect.request!({ ...input, forwardedProps: {}, resume: reviews }, thread)
  const { command } = forwardedProps as { command?: { resume: Record<string, unknown> } }
  return new Map([...values, ...Object.entries(command?.resume ?? {})])
}
