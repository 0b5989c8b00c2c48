// What to do with a graph, given where it stands and what the run asks for.
import type { RunInput } from '@holdpoint/client'
import type { BaseMessage } from '@langchain/core/messages'
import { Command } from '@langchain/langgraph'
import type { AgentContext } from '../agent.ts'
import { answersOf, resumeValues } from './cards.ts'
import { abandonedResults, messagesIn, missingFrom, replacement } from './messages.ts'
import type { Standstill } from './standstill.ts'

type Plan =
  /** Starts from the top, which drops whatever steps were left. */
  | { action: 'start'; messages: BaseMessage[] }
  | { action: 'continue'; command: Command | null }
  /** Drops the steps that are left, and runs nothing. */
  | { action: 'abandon' }
  /** Runs nothing, and says where the graph stands. */
  | { action: 'report' }

export function planRun(
  standstill: Standstill,
  input: RunInput,
  { thread, added, branched }: AgentContext,
): Plan {
  const { questions, sleeps, breakpoint, unfinished } = standstill
  if (branched) return { action: 'start', messages: replacement(input.messages) }
  const held = messagesIn(standstill.values)
  const missing = missingFrom(held, input.messages)
  const answers = answersOf(input, thread)
  const cancelsAll = answers.every(({ entry }) => entry.status === 'cancelled')
  const isNewTurn = unfinished
    ? cancelsAll && added.some(({ role }) => role !== 'tool')
    : !standstill.begun || added.length > 0 || (held.length > 0 && missing.length > 0)
  if (isNewTurn) {
    const results = missing.filter(({ type }) => type === 'tool')
    const rest = missing.filter(({ type }) => type !== 'tool')
    return {
      action: 'start',
      messages: held.length > 0 ? [...results, ...abandonedResults([...held, ...results]), ...rest] : missing,
    }
  }
  if (!unfinished) return { action: 'report' }

  // A stand-in result must not reach a graph that is about to run the call itself.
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
  if (questions.length + sleeps.length === 0)
    return { action: 'continue', command: update ? new Command({ update }) : null }

  // A form has no value that means no.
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
