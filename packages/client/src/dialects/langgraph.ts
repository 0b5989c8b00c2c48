import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import type { AgUiMessage, RunInput, ToolMessage } from '../protocol/messages.ts'
import { isStandIn } from '../thread/request-messages.ts'
import {
  type Fields,
  fieldsOf,
  hasNote,
  interruptsOf,
  listOf,
  metadataOf,
  pausedOn,
  textOf,
  withMetadata,
} from './common.ts'
import { answersInCommand, withCommand } from './langgraph-answers.ts'
import { type Card, cardsOf, routeOf, unansweredCalls } from './langgraph-cards.ts'
import { actsInSteps, type Backend, unknownOutcomeMarker } from './unknown-outcome.ts'

const backend: Backend = { raised: (card) => Boolean(routeOf(card)), mayHaveActed: actsInSteps }

/** For LangGraph behind `@ag-ui/langgraph`: `interrupt()`, and LangChain's human-in-the-loop middleware. */
export function langGraph(): Dialect {
  return {
    name: 'langGraph',
    ignoresRaw: true,
    read(context, input) {
      const nameRun = input ? (event: RawEvent) => [event] : runNamer()
      const reader = new Reader(context, input)
      const mark = unknownOutcomeMarker(backend, context, input)
      const read = (event: RawEvent) => reader.read(event).map(mark)
      return (event) => {
        const named = nameRun(event)
        // `flatMap` costs more than all the rest of a token's way through this dialect.
        return named.length === 1 ? read(named[0]!) : named.flatMap(read)
      }
    },
    request: (input, context) => withCommand(withoutGraphResults(input, context), context),
  }
}

interface Pause {
  runId: string
  cards: Card[]
  /** The calls that wait with it. The run that continues streams them again. */
  callIds: Set<unknown>
}

class Reader {
  readonly #context: DialectContext
  readonly #input: RunInput | undefined
  readonly #runIds = new Set<unknown>()
  #runId: string | undefined
  #hasSteps = false
  #announced: RawEvent[] = []
  #transcript: unknown[] | undefined
  /** A graph waits at one place, and every run that leaves it there says so again. */
  #pause: Pause | undefined

  constructor(context: DialectContext, input: RunInput | undefined) {
    this.#context = context
    this.#input = input
  }

  read(event: RawEvent): RawEvent[] {
    switch (event.type) {
      case 'RUN_STARTED':
        return [this.#start(event)]
      case 'RUN_FINISHED':
        return [this.#finish(event)]
      case 'STEP_STARTED':
        this.#hasSteps = true
        break
      case 'CUSTOM':
        if (event.name !== 'on_interrupt') break
        this.#announced.push(event)
        return []
      case 'MESSAGES_SNAPSHOT':
        this.#transcript = listOf(event.messages)
        if (!Array.isArray(event.messages)) break
        return [
          {
            ...event,
            messages: [...event.messages.map(withErrorText), ...unreadIn(this.#input, event.messages)],
          },
        ]
      case 'TOOL_CALL_RESULT':
        this.#pause?.callIds.delete(event.toolCallId)
        // A graph's tools run in a node, which is a step.
        return [this.#hasSteps ? withMetadata(event, 'langgraph', { streamed: true }) : event]
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_END':
        // A call that the model makes anew names its message.
        if (event.parentMessageId) this.#pause?.callIds.delete(event.toolCallId)
        if (this.#pause?.callIds.has(event.toolCallId)) return []
    }
    return [event]
  }

  #start(event: RawEvent): RawEvent {
    const { forwardedProps, resume } = fieldsOf(event.input)
    const { command, ...otherProps } = fieldsOf(forwardedProps)
    const own = this.#input?.runId === event.runId ? this.#input : undefined
    // A history may be older than the thread's open pause. An answer, or a run pushed live, is not.
    const follows = own?.resume?.length || command || resume || this.#context.pushed
    if (this.#runIds.size === 0 && follows) this.#pause = this.#openPause(event.runId)
    const isNew = !this.#runIds.has(event.runId)
    this.#runIds.add(event.runId)
    this.#runId = textOf(event.runId)
    this.#announced = []
    this.#transcript = undefined

    const pause = this.#pause
    if (!pause || !isNew || pause.runId === event.runId) return event
    const linked = { ...event, parentRunId: event.parentRunId ?? pause.runId }
    const answers = own?.resume ?? answersInCommand(fieldsOf(event.input), pause.cards)
    if (!event.input || !answers) return linked
    return { ...linked, input: { ...event.input, forwardedProps: otherProps, resume: answers } }
  }

  #openPause(nextRunId: unknown): Pause | undefined {
    const { interrupts, runs } = this.#context.snapshot()
    const open = interrupts.filter(routeOf)
    const runId = open.at(-1)?.runId
    const isRepeat = !this.#input && runs.some(({ id }) => id === nextRunId)
    if (runId === undefined || isRepeat) return undefined
    const callIds = new Set(unansweredCalls(this.#context.messages()).map(({ id }) => id))
    return { runId, cards: open.filter((card) => card.runId === runId), callIds }
  }

  #finish(event: RawEvent): RawEvent {
    // The run starts under the client's id and finishes under the LangGraph server's.
    const runId = String(this.#runIds.has(event.runId) ? event.runId : (this.#runId ?? event.runId))
    const finish = { ...event, runId }
    const announced = this.#announced.splice(0)
    const outcome = interruptsOf(event)
    const isTranslated = outcome.some(hasNote)
    const isOurs = announced.length > 0 || outcome.some(({ metadata }) => metadata?.langgraph)
    this.#pause = undefined
    if (isTranslated || !isOurs) return finish

    const calls = unansweredCalls(this.#transcript ?? this.#context.messages())
    const cards = cardsOf({ runId, outcome, announced, calls })
    this.#pause = { runId, cards, callIds: new Set(calls.map(({ id }) => id)) }
    return pausedOn(finish, cards)
  }
}

/**
 * The graph adds each message whose id it lacks, and a second result for a call spoils the thread. It holds a
 * streamed result under another id, which only a snapshot tells us; and it answers a call that it paused on.
 */
function withoutGraphResults(input: RunInput, context: DialectContext): RunInput {
  const { decisions } = context.snapshot()
  const isHeld = (result: ToolMessage): boolean =>
    metadataOf(result, 'langgraph').streamed === true ||
    (isStandIn(result) && decisions.some((card) => card.toolCallId === result.toolCallId && routeOf(card)))
  return {
    ...input,
    messages: input.messages.filter((message) => message.role !== 'tool' || !isHeld(message)),
  }
}

/**
 * A graph that waits answers a new message by asking again, and never stores it. So its snapshot after the
 * answer lacks that message, which stays in the thread and goes with the next request.
 */
function unreadIn(input: RunInput | undefined, snapshot: unknown[]): AgUiMessage[] {
  if (!input?.resume?.length) return []
  const turnEnd = input.messages.findLastIndex(({ role }) => role !== 'user') + 1
  const storedIds = new Set(snapshot.map((message) => fieldsOf(message).id))
  return input.messages.slice(turnEnd).filter(({ id }) => !storedIds.has(id))
}

/** The adapter puts the tool's status where its error should be. */
function withErrorText(message: unknown): unknown {
  const { error, content }: Fields = fieldsOf(message)
  return error === 'error' && typeof content === 'string' ? { ...fieldsOf(message), error: content } : message
}

/**
 * LangGraph runs a repeated request again, where it may answer a later pause, so a history can hold two
 * different runs under one id. Only the server's own id, at the end, tells that from a run delivered twice.
 */
function runNamer(): (event: RawEvent) => RawEvent[] {
  const serverIds = new Map<unknown, unknown>()
  let runId: unknown
  let held: RawEvent[] = []
  return (event) => {
    const { type } = event
    if (type === 'RUN_STARTED') {
      runId = event.runId
      const cutShort = held
      held = serverIds.has(runId) ? [event] : []
      return held.length > 0 ? cutShort : [...cutShort, event]
    }
    if (held.length === 0) {
      if (type === 'RUN_FINISHED' && event.runId !== runId) serverIds.set(runId, event.runId)
      return [event]
    }
    held.push(event)
    if (type !== 'RUN_FINISHED' && type !== 'RUN_ERROR') return []
    if (type === 'RUN_FINISHED' && event.runId !== serverIds.get(runId)) {
      held[0] = { ...held[0], type: 'RUN_STARTED', runId: event.runId }
    }
    return held.splice(0)
  }
}
