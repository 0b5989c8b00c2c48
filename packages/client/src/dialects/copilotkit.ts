import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import type { AgUiInterrupt, RunInput } from '../protocol/messages.ts'
import {
  type Fields,
  fieldsOf,
  interruptsOf,
  listOf,
  metadataOf,
  pausedOn,
  withMetadata,
  withNote,
} from './common.ts'

/**
 * For the CopilotKit runtime: its connect and stop routes, and the interrupt tools of its built-in
 * agent. With another agent behind the runtime, list that agent's dialect too.
 */
export function copilotKit(): Dialect {
  return {
    name: 'copilotKit',
    ignoresRaw: true,
    read,
    cancel: (url, threadId) =>
      new Request(routeBeside(url, `stop/${encodeURIComponent(threadId)}`), { method: 'POST' }),
    history: (url, threadId) =>
      new Request(routeBeside(url, 'connect'), {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({
          threadId,
          runId: 'connect',
          messages: [],
          tools: [],
          context: [],
          state: {},
          forwardedProps: {},
        }),
      }),
  }
}

const routeBeside = (runUrl: string, route: string): string =>
  runUrl.replace(/\/run\/?(?=[?#]|$)/, `/${route}`)

const SHOWS_ACCEPTANCE = /^(TEXT_MESSAGE_|REASONING_|TOOL_CALL_(START|CHUNK)|RUN_FINISHED)/

/**
 * The built-in agent gives the model the answer as the call's result, but never reports that result, and
 * fails every later request that lacks it. So we report it, once the run shows that the answer was taken.
 */
function read(context: DialectContext, input?: RunInput): (event: RawEvent) => RawEvent[] {
  let waitingCalls: Set<unknown> | undefined
  const waiting = (): Set<unknown> =>
    (waitingCalls ??= new Set(
      context
        .snapshot()
        .interrupts.filter(answerIsResult)
        .map(({ id }) => id),
    ))
  let owed: RawEvent[] = []

  return (event) => {
    if (event.type === 'RUN_STARTED') {
      const request = fieldsOf(input?.runId === event.runId ? input : event.input)
      const hasResult = (id: unknown): boolean =>
        listOf(request.messages).some((message) => fieldsOf(message).toolCallId === id)
      owed = listOf(request.resume)
        .map(fieldsOf)
        .filter(({ interruptId }) => waiting().has(interruptId) && !hasResult(interruptId))
        .map((entry) => resultOf(entry, String(event.runId)))
    } else if (event.type === 'TOOL_CALL_RESULT') {
      owed = owed.filter(({ toolCallId }) => toolCallId !== event.toolCallId)
    } else if (event.type === 'RUN_FINISHED') {
      event = markInterruptTools(event)
      for (const { id } of interruptsOf(event).filter(answerIsResult)) waiting().add(id)
    }
    return owed.length > 0 && SHOWS_ACCEPTANCE.test(event.type) ? [...owed.splice(0), event] : [event]
  }
}

const answerIsResult = (interrupt: object): boolean =>
  metadataOf(interrupt, 'copilotkit').answerIsResult === true

function markInterruptTools(event: RawEvent): RawEvent {
  const interrupts = interruptsOf(event)
  if (interrupts.length === 0 || fieldsOf(event.metadata).finishReason !== 'tool-calls') return event
  const mark = (interrupt: AgUiInterrupt): AgUiInterrupt =>
    interrupt.id === interrupt.toolCallId
      ? withNote(withMetadata(interrupt, 'copilotkit', { answerIsResult: true }), {})
      : interrupt
  return pausedOn(event, interrupts.map(mark))
}

/** The content is what the built-in agent itself makes of the entry. */
function resultOf({ interruptId, status, payload }: Fields, runId: string): RawEvent {
  const cancelled = status === 'cancelled'
  const result = {
    type: 'TOOL_CALL_RESULT',
    messageId: `${runId}:answer:${String(interruptId)}`,
    toolCallId: interruptId,
    content: JSON.stringify(cancelled ? { status } : (payload ?? { status })),
  }
  return cancelled || fieldsOf(payload).approved === false ? withNote(result, { outcome: 'denied' }) : result
}
