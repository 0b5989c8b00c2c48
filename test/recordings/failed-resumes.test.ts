// A dialect knows which of its backend's errors refuse an answer, and which may come after the work.
import {
  adk,
  agentFramework,
  agno,
  crewAi,
  dotnet,
  langGraph,
  mastra,
  strands,
  tanStack,
} from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { cardsOf, clientWithReplies, paused, reopened, started } from '../client/helpers.ts'

const step = { type: 'STEP_STARTED', stepName: 'pay' }
const error = { type: 'RUN_ERROR', message: 'It broke.' }
const question = { id: 'q', reason: 'confirmation' }
const call = { type: 'TOOL_CALL_START', toolCallId: 'c', toolCallName: 'pay' }
const approval = { reason: 'tool_call', toolCallId: 'c' }
const pauses = new Map([
  [adk, { ...approval, metadata: { adk: { originalFunctionCall: { id: 'c', name: 'pay' } } } }],
  [agentFramework, { ...approval, metadata: { agent_framework: { type: 'function_approval_request' } } }],
  [agno, approval],
  [crewAi, { metadata: { crewai: { flowId: 'f', emit: ['approved', 'rejected'] } } }],
  [dotnet, approval],
  [langGraph, { metadata: { langgraph: { raw: question } } }],
  [mastra, { metadata: { mastra: { toolName: 'pay', args: {} } } }],
  [strands, { ...approval, id: 'v1:before_tool_call:c:1' }],
  [tanStack, { metadata: { 'tanstack:interruptBinding': { kind: 'tool-approval' } } }],
])

async function answered(dialect, verb, events) {
  const { chat } = clientWithReplies(
    [
      ({ runId }) => [
        started(runId),
        { type: 'TEXT_MESSAGE_CHUNK', messageId: 'ask', delta: 'May I?' },
        paused(runId, { ...question, ...pauses.get(dialect) }),
      ],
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
  ['ADK, after a yes', adk, 'approve', [error], 'outcome-unknown'],
  ['ADK, after a no', adk, 'reject', [error], 'run-failed'],
  ['ADK, as a refusal', adk, 'approve', [{ ...error, code: 'UNKNOWN_INTERRUPT' }], 'run-failed'],
  ['Agent Framework, after a yes', agentFramework, 'approve', [error], 'outcome-unknown'],
  ['Agent Framework, after a no', agentFramework, 'reject', [error], 'run-failed'],
  ['Agno, before the call', agno, 'approve', [error], 'run-failed'],
  ['Agno, in the call', agno, 'approve', [call, error], 'outcome-unknown'],
  ['Strands, after a yes', strands, 'approve', [error], 'outcome-unknown'],
  ['Strands, after a no', strands, 'reject', [error], 'run-failed'],
  ['.NET, after a yes', dotnet, 'approve', [error], 'outcome-unknown'],
  ['.NET, after a no', dotnet, 'reject', [error], 'run-failed'],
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

test.for([
  ['another call', 'other', 'outcome-unknown'],
  ['the approved call', 'c', 'rate_limit'],
])('an error after the result of %s', async ([, toolCallId, code]) => {
  const chat = await answered(strands, 'approve', [
    { ...call, toolCallId },
    { type: 'TOOL_CALL_END', toolCallId },
    { type: 'TOOL_CALL_RESULT', messageId: 'm', toolCallId, content: 'Paid.' },
    { ...error, code: 'rate_limit' },
  ])
  expect(chat.getSnapshot().runs.at(-1).error.code).toBe(code)
})
