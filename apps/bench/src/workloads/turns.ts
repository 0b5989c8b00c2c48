// A conversation in no protocol, and its spelling in the two that the clients speak.
export const threadId = 'thread-1'

export interface Turn {
  prompt: string
  tokens: string[]
  call?: {
    argumentPieces: string[]
    output: unknown
    /** If present, the call pauses for approval, and a second run says this after the result. */
    afterApproval?: string[]
  }
}

/** A line of a transcript. Every client's messages are brought into this form and compared. */
export type Line = [role: string, text: string] | [role: 'tool', id: string, input: unknown, output: unknown]

export const runStarted = (runId: string, parentRunId?: string) => ({
  type: 'RUN_STARTED',
  threadId,
  runId,
  parentRunId,
})

export const runFinished = (runId: string, outcome: object = { type: 'success' }) => ({
  type: 'RUN_FINISHED',
  threadId,
  runId,
  outcome,
})

export const runPaused = (runId: string, id: string, toolCallId: string) =>
  runFinished(runId, { type: 'interrupt', interrupts: [{ id, reason: 'tool_call', toolCallId }] })

export const textEvents = (messageId: string, tokens: string[], role = 'assistant') => [
  { type: 'TEXT_MESSAGE_START', messageId, role },
  ...tokens.map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })),
  { type: 'TEXT_MESSAGE_END', messageId },
]

export const callEvents = (toolCallId: string, parentMessageId: string, pieces: string[]) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'edit', parentMessageId },
  ...pieces.map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
  { type: 'TOOL_CALL_END', toolCallId },
]

export const resultEvent = (toolCallId: string, output: unknown) => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `res-${toolCallId}`,
  toolCallId,
  role: 'tool',
  content: JSON.stringify(output),
})

export function asAgUi({ prompt, tokens, call }: Turn, index: number, withPrompt: boolean): object[] {
  const [runId, messageId, callId] = [`run-${index}`, `a-${index}`, `call-${index}`]
  const opening = [
    runStarted(runId),
    ...(withPrompt ? textEvents(`u-${index}`, [prompt], 'user') : []),
    ...textEvents(messageId, tokens),
  ]
  if (!call) return [...opening, runFinished(runId)]
  const calling = [...opening, ...callEvents(callId, messageId, call.argumentPieces)]
  const result = resultEvent(callId, call.output)
  if (!call.afterApproval) return [...calling, result, runFinished(runId)]
  return [
    ...calling,
    runPaused(runId, `int-${index}`, callId),
    runStarted(`${runId}b`, runId),
    result,
    ...textEvents(`${messageId}b`, call.afterApproval),
    runFinished(`${runId}b`),
  ]
}

/** One response for each run. The AI SDK's stream has no place for the user's message. */
export function asAiSdk({ tokens, call }: Turn, index: number): object[][] {
  const [messageId, toolCallId] = [`a-${index}`, `call-${index}`]
  const response = (chunks: object[]) => [{ type: 'start', messageId }, ...chunks, { type: 'finish' }]
  const text = (id: string, deltas: string[]) => [
    { type: 'text-start', id },
    ...deltas.map((delta) => ({ type: 'text-delta', id, delta })),
    { type: 'text-end', id },
  ]
  if (!call) return [response(text(messageId, tokens))]
  const calling = [
    ...text(messageId, tokens),
    { type: 'tool-input-start', toolCallId, toolName: 'edit' },
    ...call.argumentPieces.map((inputTextDelta) => ({
      type: 'tool-input-delta',
      toolCallId,
      inputTextDelta,
    })),
    { type: 'tool-input-available', toolCallId, toolName: 'edit', input: inputOf(call) },
  ]
  const result = { type: 'tool-output-available', toolCallId, output: call.output }
  if (!call.afterApproval) return [response([...calling, result])]
  return [
    response([...calling, { type: 'tool-approval-request', approvalId: `int-${index}`, toolCallId }]),
    response([result, ...text(`${messageId}b`, call.afterApproval)]),
  ]
}

const inputOf = (call: NonNullable<Turn['call']>): unknown => JSON.parse(call.argumentPieces.join(''))

export function asLines({ prompt, tokens, call }: Turn, index: number): Line[] {
  const lines: Line[] = [
    ['user', prompt],
    ['assistant', tokens.join('')],
  ]
  if (call) lines.push(['tool', `call-${index}`, inputOf(call), call.output])
  if (call?.afterApproval) lines.push(['assistant', call.afterApproval.join('')])
  return lines
}
