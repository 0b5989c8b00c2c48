// One event of each type, with every optional field and every member of every union.
const metadata = { key: null }
const envelope = { timestamp: 1, rawEvent: { raw: true }, metadata }
const base = { metadata, subagentRunId: 's' }
const named = { ...base, name: 'n', encryptedValue: 'e' }
const media = (type, source) => ({ type, source, id: 'p', metadata })
const parts = [
  { type: 'text', text: 'x', id: 'p', metadata },
  media('image', { type: 'data', value: 'AA==', mimeType: 'image/png' }),
  media('audio', { type: 'url', value: 'https://example.com/a', mimeType: 'audio/wav' }),
  media('video', { type: 'file', value: 'f', mimeType: 'video/mp4', provider: 'p' }),
  media('document', { type: 'url', value: 'https://example.com/d' }),
]
const call = {
  id: 'c',
  type: 'function',
  function: { name: 'f', arguments: '{' },
  encryptedValue: 'e',
  metadata,
}
const messages = [
  { ...named, id: '1', role: 'developer', content: 'x' },
  { ...named, id: '2', role: 'system', content: 'x' },
  { ...named, id: '3', role: 'user', content: parts },
  { ...named, id: '4', role: 'assistant', content: 'x', toolCalls: [call] },
  { ...base, id: '5', role: 'tool', content: 'x', toolCallId: 'c', error: 'x', encryptedValue: 'e' },
  { ...base, id: '6', role: 'reasoning', content: 'x', encryptedValue: 'e' },
  { ...base, id: '7', role: 'activity', activityType: 'a', content: {} },
]
const counts = ['input', 'output', 'total', 'reasoning', 'cachedInput', 'cacheWriteInput']
const usage = [
  { provider: 'p', model: 'm', ...Object.fromEntries(counts.map((name) => [`${name}Tokens`, 1])) },
]
const patch = [
  ...['add', 'replace', 'test'].map((op) => ({ op, path: '/a', value: null })),
  ...['move', 'copy'].map((op) => ({ op, path: '/a', from: '' })),
  { op: 'remove', path: '/~0' },
]
const interrupt = {
  ...base,
  id: 'i',
  reason: 'r',
  message: 'x',
  toolCallId: 'c',
  responseSchema: {},
  expiresAt: 'x',
}
const run = { threadId: 't', runId: 'r' }

export const runInput = {
  ...run,
  protocolVersion: '1.0',
  parentRunId: 'p',
  state: {},
  messages: [messages[0]],
  tools: [{ name: 'f', description: 'x', parameters: {}, metadata }],
  context: [{ description: 'x', value: 'x' }],
  forwardedProps: {},
  resume: [{ interruptId: 'i', status: 'resolved', payload: false, metadata }],
}

const ofTheRun = [
  { type: 'RUN_STARTED', ...run, protocolVersion: '1.0', parentRunId: 'p', input: runInput },
  { type: 'RUN_FINISHED', ...run, result: 0, usage, outcome: { type: 'success', pendingToolCallIds: ['c'] } },
  { type: 'RUN_FINISHED', ...run, outcome: { type: 'interrupt', interrupts: [interrupt] } },
  { type: 'RUN_FINISHED', ...run, outcome: { type: 'cancelled' } },
  { type: 'RUN_ERROR', message: 'x', code: 'x', usage },
  { type: 'MESSAGES_SNAPSHOT', messages },
]
const message = { messageId: 'm' }
const ofAnyOwner = [
  { type: 'STEP_STARTED', stepName: 'x' },
  { type: 'STEP_FINISHED', stepName: 'x' },
  { type: 'TEXT_MESSAGE_START', ...message, role: 'user', name: 'n' },
  { type: 'TEXT_MESSAGE_CONTENT', ...message, delta: '' },
  { type: 'TEXT_MESSAGE_END', ...message },
  { type: 'TEXT_MESSAGE_CHUNK', ...message, role: 'system', name: 'n', delta: 'x' },
  { type: 'TOOL_CALL_START', toolCallId: 'c', toolCallName: 'f', parentMessageId: 'm' },
  { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta: 'x' },
  { type: 'TOOL_CALL_END', toolCallId: 'c' },
  { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'f', parentMessageId: 'm', delta: 'x' },
  { type: 'TOOL_CALL_RESULT', ...message, toolCallId: 'c', content: [parts[0]], role: 'tool' },
  { type: 'REASONING_START', ...message },
  { type: 'REASONING_END', ...message },
  { type: 'REASONING_MESSAGE_START', ...message, role: 'reasoning' },
  { type: 'REASONING_MESSAGE_CONTENT', ...message, delta: 'x' },
  { type: 'REASONING_MESSAGE_END', ...message },
  { type: 'REASONING_MESSAGE_CHUNK', ...message, delta: 'x' },
  { type: 'REASONING_ENCRYPTED_VALUE', subtype: 'tool-call', entityId: 'c', encryptedValue: 'e' },
  { type: 'STATE_SNAPSHOT', snapshot: null },
  { type: 'STATE_DELTA', delta: patch },
  { type: 'ACTIVITY_SNAPSHOT', ...message, activityType: 'a', content: {}, replace: false },
  { type: 'ACTIVITY_DELTA', ...message, activityType: 'a', patch: [patch[0]] },
  {
    type: 'SUBAGENT_STARTED',
    name: 'n',
    description: 'x',
    parentSubagentRunId: 'p',
    parentToolCallId: 'c',
    parentMessageId: 'm',
  },
  { type: 'SUBAGENT_FINISHED', result: 0, outcome: { type: 'success' } },
  { type: 'SUBAGENT_FINISHED', outcome: { type: 'suspended', interruptIds: ['i'] } },
  { type: 'SUBAGENT_ERROR', message: 'x', code: 'x' },
  { type: 'RAW', event: null, source: 'x' },
  { type: 'CUSTOM', name: 'n', value: null },
]

export const examples = [...ofTheRun, ...ofAnyOwner.map((event) => ({ ...event, subagentRunId: 's' }))].map(
  (event) => ({ ...event, ...envelope }),
)

const REPLACEMENTS = [undefined, null, true, -1, 1.5, 'other', [], [1], {}, { toString: 1 }]

/** Every value that differs from `value` in one place. */
export function* mutationsOf(value) {
  if (typeof value !== 'object' || value === null) return
  for (const key of Object.keys(value)) {
    for (const replacement of [...REPLACEMENTS, ...mutationsOf(value[key])]) {
      const copy = Object.assign(structuredClone(value), { [key]: replacement })
      yield JSON.parse(JSON.stringify(copy))
    }
  }
}
