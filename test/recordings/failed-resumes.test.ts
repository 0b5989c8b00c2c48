// A dialect knows which of its backend's errors refuse an answer, and which may come after the work.
import { crewAi, langGraph, mastra, tanStack } from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { cardsOf, clientWithReplies, paused, reopened, started } from '../client/helpers.ts'

const step = { type: 'STEP_STARTED', stepName: 'pay' }
const error = { type: 'RUN_ERROR', message: 'It broke.' }
const question = { id: 'q', reason: 'confirmation' }
const pauses = new Map([
  [crewAi, { crewai: { flowId: 'f', emit: ['approved', 'rejected'] } }],
  [langGraph, { langgraph: { raw: question } }],
  [mastra, { mastra: { toolName: 'pay', args: {} } }],
  [tanStack, { 'tanstack:interruptBinding': { kind: 'tool-approval' } }],
])

async function answered(dialect, verb, events) {
  const { chat } = clientWithReplies(
    [
      ({ runId }) => [started(runId), paused(runId, { ...question, metadata: pauses.get(dialect) })],
      ({ runId }) => [started(runId), ...events],
    ],
    { dialects: [dialect()] },
  )
  await chat.sendMessage('Pay')
  await chat.interrupts[verb](cardsOf(chat)[0].key)
  return chat
}

test.for([
  ['LangGraph, before any step', langGraph, 'approve', [error], 'run-failed'],
  ['LangGraph, in a step after a no', langGraph, 'reject', [step, error], 'outcome-unknown'],
  ['CrewAI, before any step', crewAi, 'approve', [error], 'run-failed'],
  ['CrewAI, in a step', crewAi, 'approve', [step, error], 'outcome-unknown'],
  ['CrewAI, in a step after a no', crewAi, 'reject', [step, error], 'outcome-unknown'],
  ['Mastra, after a yes', mastra, 'approve', [error], 'outcome-unknown'],
  ['Mastra, after a no', mastra, 'reject', [error], 'run-failed'],
  [
    'Mastra, as a refusal',
    mastra,
    'approve',
    [{ ...error, code: 'MASTRA_INVALID_TOOL_APPROVAL' }],
    'run-failed',
  ],
  ['TanStack AI, after a no', tanStack, 'reject', [error], 'run-failed'],
])('an error of %s', async ([, dialect, verb, events, code]) => {
  const chat = await answered(dialect, verb, events)
  expect(cardsOf(chat)).toMatchObject([{ status: 'failed', error: { code } }])
  expect(cardsOf(await reopened(chat))).toEqual(cardsOf(chat))
})

test("an error after the agent has replied keeps the agent's own code", async () => {
  const chat = await answered(langGraph, 'approve', [
    step,
    { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Paid.' },
    { ...error, code: 'rate_limit' },
  ])
  expect(cardsOf(chat)).toEqual([])
  expect(chat.getSnapshot().runs.at(-1).error.code).toBe('rate_limit')
})
