// What to do with a graph, given where it stands and what the run asks for.
import type { RunInput } from '@holdpoint/client'
import type { BaseMessage } from '@langchain/core/messages'
import { Command } from '@langchain/langgraph'
import type { AgentContext } from '../agent.ts'
import { answersOf, resumeValues } from './cards.ts'
import { changedTooLate, endedInUnheardNo, wasApproved } from './changed-answers.ts'
import { abandonedResults, messagesIn, missingFrom, replacement } from './messages.ts'
import type { GraphPosition } from './position.ts'

type Plan =
  /** Starts from the top, which drops whatever steps were left. */
  | { action: 'start'; messages: BaseMessage[] }
  | { action: 'continue'; command: Command | null }
  /** Drops the steps that are left. With `midway`, the graph had gone on with an answer that no longer stands. */
  | { action: 'abandon'; midway?: boolean }
  /** Runs nothing, and says where the graph stands. */
  | { action: 'report' }

export function planRun(position: GraphPosition, input: RunInput, context: AgentContext): Plan {
  const { thread, added, branched } = context
  const { questions, sleeps, breakpoint, unfinished } = position
  if (branched) return { action: 'start', messages: replacement(input.messages) }
  const held = messagesIn(position.values)
  const missing = missingFrom(held, input.messages)
  const answers = answersOf(input, thread)
  const cancelsAll = answers.every(({ entry }) => entry.status === 'cancelled')
  const tooLate = unfinished && changedTooLate(position, answers, input, context)
  const isNewTurn = unfinished
    ? (cancelsAll || tooLate) && added.some(({ role }) => role !== 'tool')
    : !position.begun || added.length > 0 || (held.length > 0 && missing.length > 0)
  if (isNewTurn) {
    const results = missing.filter(({ type }) => type === 'tool')
    const rest = missing.filter(({ type }) => type !== 'tool')
    const abandoned = abandonedResults([...held, ...results], (id) => wasApproved(id, context))
    return {
      action: 'start',
      messages: held.length > 0 ? [...results, ...abandoned, ...rest] : missing,
    }
  }
  if (!unfinished) return { action: 'report' }
  if (tooLate) return { action: 'abandon', midway: true }

  // Only results that a client sent: the server's transcript also has placeholders for calls that the graph will run.
  const arrived = missing.filter(({ id }) => added.some((message) => message.id === id))
  const update = arrived.length > 0 ? { messages: arrived } : undefined
  const breakpointId = breakpoint?.id ?? answers.find(({ card }) => card.metadata?.breakpoint)?.card.id
  if (breakpointId) {
    // The thread's log is the record that a breakpoint was let past, so that holds after a crash too.
    const { interrupts, decisions } = thread.snapshot()
    const answer = [...decisions, ...interrupts].findLast(({ id }) => id === breakpointId)?.answer
    if (!answer) return { action: 'report' }
    if (answer.status === 'cancelled' || answer.payload !== true) return { action: 'abandon' }
  }
  if (answers.length + questions.length === 0 && !context.waking && endedInUnheardNo(context))
    return { action: 'abandon', midway: true }
  if (questions.length + sleeps.length === 0)
    return { action: 'continue', command: update ? new Command({ update }) : null }

  // No value that `interrupt()` could return for a form would mean "cancelled", so the turn ends here.
  if (answers.length > 0 && cancelsAll && answers.some(({ card }) => card.kind === 'input'))
    return { action: 'abandon' }
  const values = resumeValues(answers, input, thread)
  // An answer goes by id, and only to a question that is still open, so a late one can reach no other.
  const resume = [
    ...questions.filter(({ id }) => values.has(id)).map(({ id }) => [id, values.get(id)]),
    ...sleeps.filter(({ wakesAt }) => Date.parse(wakesAt) <= Date.now()).map(({ id }) => [id, true]),
  ]
  if (resume.length === 0) return { action: 'report' }
  return { action: 'continue', command: new Command({ resume: Object.fromEntries(resume), update }) }
}
