// AG-UI lets an agent refuse all input until its interrupt is resumed, and a dismissal resumes nothing.
import { randomUUID } from 'node:crypto'
import type { ChatSnapshot, Interrupt, RunInput } from '@holdpoint/client'
import { isObject } from '@holdpoint/client/internal'
import type { Agent, AgentContext } from '../agent.ts'
import { Refusal } from '../errors.ts'
import { isDismissed } from './pause.ts'

type Events = ReturnType<Agent>

const typeOf = (event: unknown) => (isObject(event) ? event.type : undefined)
const isRefusal = (error: unknown) => error instanceof Refusal && error.code === 'agent-refused'

/** The dismissed interrupts of the last run that did not fail. */
function lastDismissed(
  { runs, decisions }: Pick<ChatSnapshot, 'runs' | 'decisions'>,
  runId: string,
): Interrupt[] {
  const last = runs.findLast(({ id, status }) => id !== runId && status !== 'failed')
  return last?.status === 'paused'
    ? decisions.filter((card) => card.runId === last.id && isDismissed(card))
    : []
}

/** Calls the agent. If a message after a dismissal fails before any output, that pause is cancelled, and it goes again. */
export function callPastDismissal(agent: Agent, input: RunInput, context: AgentContext): Events {
  const dismissed =
    input.resume || context.waking ? [] : lastDismissed(context.thread.snapshot(), input.runId)
  return dismissed.length > 0 ? withCancellation(agent, input, context, dismissed) : agent(input, context)
}

async function* withCancellation(
  agent: Agent,
  input: RunInput,
  context: AgentContext,
  dismissed: Interrupt[],
): Events {
  if (yield* unlessRefused(agent(structuredClone(input), context))) return

  const added = new Set(context.added.map(({ id }) => id))
  const cancellation: RunInput = {
    ...structuredClone(input),
    runId: randomUUID(),
    parentRunId: dismissed[0]!.runId,
    resume: dismissed.map(({ id }) => ({ interruptId: id, status: 'cancelled' })),
  }
  // It is a run of its own, because some agents ignore a message that comes with a resume.
  cancellation.messages = cancellation.messages.filter(({ id }) => !added.has(id))
  const idempotencyKey = `${context.idempotencyKey}-dismissal`
  yield* outputOf(agent(cancellation, { ...context, added: [], idempotencyKey }))
  yield* await Promise.resolve(agent({ ...input, runId: randomUUID() }, context))
}

/** Passes a run on, and returns false in place of a failure that came before any output. */
async function* unlessRefused(events: Events): AsyncGenerator<unknown, boolean> {
  let hasOutput = false
  try {
    for await (const event of await Promise.resolve(events)) {
      if (!hasOutput && typeOf(event) === 'RUN_ERROR') return false
      hasOutput ||= typeOf(event) !== 'RUN_STARTED'
      yield event
    }
  } catch (error) {
    if (hasOutput || !isRefusal(error)) throw error
    return false
  }
  return true
}

/** What the agent says to the cancellation. Its snapshot of the transcript lacks the new message, so that stays out. */
async function* outputOf(events: Events): AsyncGenerator<unknown> {
  try {
    for await (const event of await Promise.resolve(events))
      if (!['RUN_FINISHED', 'RUN_ERROR', 'MESSAGES_SNAPSHOT'].includes(String(typeOf(event)))) yield event
  } catch (error) {
    // A dialect refuses a cancellation that its agent would take for an approval.
    if (!isRefusal(error)) throw error
  }
}
