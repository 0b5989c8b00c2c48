import { approvalInterrupt, textEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { finished, started } from './harness.ts'

export const moves = [
  'reply',
  'count',
  'ask',
  'ask-two',
  'ask-in-turn',
  'ask-about-old-call',
  'fail',
  'snapshot',
] as const

/** An agent whose next run does what `agent.move` says. It first gives the results of the calls that were approved. */
export function scriptedAgent() {
  const paid = new Set<string>()
  async function* agent(input) {
    const { runId, resume = [], messages, state } = input
    const { move } = agent
    const calls = messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id))
    const ask = (...ids) =>
      finished(
        input,
        ids.map((id, index) => ({ ...approvalInterrupt(id), id: `ask${index}` })),
      )
    yield started(input)
    if (move === 'fail') return yield { type: 'RUN_ERROR', message: 'Out of order' }
    for (const [index, { payload }] of resume.entries()) {
      const id = agent.asked.get(input.parentRunId)[index]
      if (!payload?.approved) continue
      paid.add(id)
      yield { ...toolResultEvent(id, 'Paid'), messageId: `result-${runId}-${index}` }
    }
    const unpaid = calls.find((id) => !paid.has(id))
    const own = [`a-${runId}`, `b-${runId}`].slice(0, { ask: 1, 'ask-two': 2, 'ask-in-turn': 2 }[move] ?? 0)
    const asked =
      move === 'ask-about-old-call' && unpaid ? [unpaid] : own.slice(0, move === 'ask-in-turn' ? 1 : 2)
    agent.asked.set(runId, asked)
    if (move === 'snapshot' && resume.length === 0) yield { type: 'MESSAGES_SNAPSHOT', messages }
    if (move === 'count')
      yield {
        type: 'STATE_DELTA',
        delta: [{ op: 'add', path: `/k${Object.keys(state).length}`, value: runId }],
      }
    yield* textEvents(`text-${runId}`, `Reply to ${messages.length} messages`)
    for (const id of own) yield* toolCallEvents(id, 'pay', { to: id })
    yield asked.length > 0 ? ask(...asked) : finished(input)
  }
  agent.move = 'reply' as (typeof moves)[number]
  agent.asked = new Map<string, string[]>()
  return agent
}
