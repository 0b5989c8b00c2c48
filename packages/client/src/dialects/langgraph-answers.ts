// Between the answers on cards and the value of LangGraph's `Command({ resume })`, both ways.
import type { DialectContext } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import { defined, isObject, jsonEqual, parseJson } from '../json/values.ts'
import type { ResumeEntry, RunInput } from '../protocol/messages.ts'
import type { Interrupt } from '../snapshot.ts'
import { verdictOf } from '../thread/answers.ts'
import { answersOf, type Fields, fieldsOf, listOf, reasonOf } from './common.ts'
import { type Card, type Route, routeOf } from './langgraph-cards.ts'

const CANCELLED = '__agui_cancelled__'

interface Answered {
  entry: ResumeEntry
  card: Interrupt
  route: Route
}

/**
 * Moves the answers to `command.resume`. The adapter gives a standard resume of one entry to whatever is
 * paused, and one of several to every task whole. A command keyed by interrupt id reaches only its own task.
 */
export function withCommand(input: RunInput, context: DialectContext): RunInput {
  const answers = answersOf(input, context).flatMap(({ entry, interrupt: card }): Answered[] => {
    const route = routeOf(card)
    return card && route ? [{ entry, card, route }] : []
  })
  if (answers.length === 0) return input
  refuseIfStale(answers, context)

  const tasks = [...new Set(answers.map(({ route }) => route.task))].map((task) => {
    const own = answers.filter(({ route }) => route.task === task)
    return [own[0]?.route.id, valueFor(own, context)] as const
  })
  const resume = tasks.every(([id]) => id)
    ? Object.fromEntries(tasks)
    : sharedValue(tasks.map(([, value]) => value))
  const { resume: _entries, ...rest } = input
  const props = fieldsOf(input.forwardedProps)
  return { ...rest, forwardedProps: { ...props, command: { ...fieldsOf(props.command), resume } } }
}

/** An answer with no id goes to whatever is paused now, so it must be certain that the graph has not moved. */
function refuseIfStale(answers: Answered[], context: DialectContext): void {
  const { runs } = context.snapshot()
  for (const { entry, card, route } of answers) {
    const since = runs.slice(runs.findLastIndex(({ id }) => id === card.runId) + 1)
    if (since.some(({ status }) => status === 'paused' || status === 'succeeded')) {
      throw new ChatError(
        'invalid-command',
        'The graph has moved on since it asked this, and only its latest pause can be answered. Dismiss this card.',
      )
    }
    const mayHaveArrived = [card, ...since].some(({ error }) => error?.code === 'outcome-unknown')
    if (!route.id && entry.status === 'resolved' && mayHaveArrived) {
      throw new ChatError(
        'outcome-unknown',
        'The graph may have taken the earlier answer, and would give this one to its next question. Dismiss ' +
          'this card and send a message: the graph then says what it waits for.',
      )
    }
  }
}

function valueFor(answers: Answered[], context: DialectContext): unknown {
  const [{ entry, card, route }] = answers as [Answered]
  if (route.review?.mode === 'per-call') return decisionOf({ entry, card, route })
  if (route.review) {
    // Decisions go by position, and a list that the middleware refuses spoils the thread for good.
    const { interrupts, decisions } = context.snapshot()
    const batch = [...interrupts, ...decisions]
      .filter((other) => other.runId === card.runId && routeOf(other)?.task === route.task)
      .sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }))
    const unanswered = (other: Interrupt): Answered => ({
      entry: { interruptId: other.id, status: 'cancelled' },
      card: other,
      route: routeOf(other) ?? route,
    })
    return {
      decisions: batch.map((other) =>
        decisionOf(answers.find((one) => one.card.id === other.id) ?? unanswered(other)),
      ),
    }
  }
  if (entry.status === 'cancelled') return defined({ [CANCELLED]: true, interrupt_id: route.id })
  if (entry.payload === undefined || entry.payload === null) {
    throw new ChatError('invalid-answer', 'LangGraph cannot resume without a value. Give one, or cancel.')
  }
  return entry.payload
}

function decisionOf({ entry, card, route }: Answered): Fields {
  const { allowed = [], editField = '' } = route.review ?? {}
  const { approved, editedArgs } = verdictOf(entry)
  const reason = reasonOf(entry)
  if (approved) {
    if (editedArgs === undefined && allowed.includes('approve')) return { type: 'approve' }
    if (allowed.includes('edit')) {
      return { type: 'edit', [editField]: { name: card.toolName, args: editedArgs ?? card.input } }
    }
  } else {
    if (allowed.includes('reject')) return defined({ type: 'reject', message: reason })
    if (allowed.includes('respond')) return { type: 'respond', message: reason ?? 'The user declined.' }
  }
  throw new ChatError('invalid-answer', `For ${card.toolName}, the agent allows only: ${allowed.join(', ')}.`)
}

function sharedValue([value, ...others]: unknown[]): unknown {
  if (!others.every((other) => jsonEqual(other, value))) {
    throw new ChatError(
      'invalid-answer',
      'The server did not tell these questions apart, so each would get the same answer. Answer them alike, ' +
        'or set emitInterruptOutcome on its LangGraphAgent.',
    )
  }
  // The adapter parses a string that spells JSON.
  return typeof value === 'string' && parseJson(value) !== undefined ? JSON.stringify(value) : value
}

/** The answers to these cards that an echoed request holds, where it does not name the cards itself. */
export function answersInCommand(request: Fields, cards: Card[]): ResumeEntry[] | undefined {
  const entries = listOf(request.resume).map(fieldsOf)
  if (cards.every(({ id }) => entries.some(({ interruptId }) => interruptId === id))) return undefined
  const valueOf = (entry: Fields): unknown =>
    entry.status === 'cancelled' ? { [CANCELLED]: true } : entry.payload
  let command = fieldsOf(fieldsOf(request.forwardedProps).command).resume
  if (typeof command === 'string') command = parseJson(command) ?? command
  if (entries.length > 1)
    command = Object.fromEntries(entries.map((entry) => [entry.interruptId, valueOf(entry)]))
  else if (entries[0]) command = valueOf(entries[0])

  const keys = isObject(command) ? Object.keys(command) : []
  const isById = keys.length > 0 && keys.every((key) => /^[0-9a-f]{32}$/.test(key))
  const answers = cards.flatMap((card) => {
    const route = routeOf(card)
    let value = isById ? fieldsOf(command)[route?.id ?? ''] : command
    if (fieldsOf(value)[CANCELLED]) return { interruptId: card.id, status: 'cancelled' as const }
    if (route?.review?.mode === 'batched')
      value = listOf(fieldsOf(value).decisions)[Number(card.id.split(':').at(-1))]
    const payload = route?.review ? answerInDecision(fieldsOf(value)) : value
    return payload === undefined || payload === null
      ? []
      : { interruptId: card.id, status: 'resolved' as const, payload }
  })
  return answers.length > 0 ? answers : undefined
}

function answerInDecision({ type, message, editedAction, edited_action }: Fields): Fields | undefined {
  if (type === 'approve') return { approved: true }
  if (type === 'edit') return { approved: true, editedArgs: fieldsOf(editedAction ?? edited_action).args }
  return type === 'reject' || type === 'respond' ? defined({ approved: false, reason: message }) : undefined
}
