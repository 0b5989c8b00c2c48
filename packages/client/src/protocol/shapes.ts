// AG-UI 1.0 as tables. The tests compare them with `@ag-ui/core/schemas`.
import { isPointer } from '../json/pointer.ts'
import { findNumber, isUnsafe } from '../json/digits.ts'
import { isObject } from '../json/values.ts'
import { exactly, list, mended, object, oneOf, string, union, when, type Shape } from './check.ts'
import { upgradePart } from './retired.ts'

const json = when((value) => value !== undefined)
const record = when(isObject)
const pointer = when(isPointer)
const count = when((value) => Number.isSafeInteger(value) && (value as number) >= 0)
const strings = list(string)
const text = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, string]))
/** Go and .NET write an absent string as an empty one. */
const nonEmpty: Shape = (value, faults) => string(value, faults) || undefined
const ids = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, nonEmpty]))
const always = (value: string) => mended(exactly(value), () => value)

const source = union('type', {
  data: [text('value', 'mimeType')],
  url: [text('value'), text('mimeType')],
  file: [text('value'), text('mimeType', 'provider')],
})
const currentPart = union(
  'type',
  {
    text: [text('text')],
    image: [{ source }],
    audio: [{ source }],
    video: [{ source }],
    document: [{ source }],
  },
  { id: string, metadata: json },
)
const parts = list((value, faults) => currentPart(upgradePart(value), faults))
const content: Shape = (value, faults) => (typeof value === 'string' ? value : parts(value, faults))
// A result is the evidence that settles a pause, so one that is bare JSON is kept as text.
const result = mended(content, (found) => JSON.stringify(found) ?? '')

const toolCall = object(
  { id: string, type: always('function'), function: object(text('name', 'arguments')) },
  { encryptedValue: string, metadata: record },
)
const named = text('name', 'encryptedValue')

export const messageShape: Shape = union(
  'role',
  {
    developer: [text('id', 'content'), named],
    system: [text('id', 'content'), named],
    user: [{ id: string, content }, named],
    assistant: [text('id'), { ...named, content: string, toolCalls: list(toolCall) }],
    tool: [{ ...text('id', 'toolCallId'), content: result }, text('error', 'encryptedValue')],
    reasoning: [text('id', 'content'), text('encryptedValue')],
    activity: [{ ...text('id', 'activityType'), content: record }],
  },
  { metadata: record, subagentRunId: nonEmpty },
)

export const messagesShape: Shape = list(messageShape)

export const resumeEntryShape: Shape = object(
  { interruptId: string, status: exactly('resolved', 'cancelled') },
  { payload: json, metadata: record },
)

export const runInputShape: Shape = object(
  { ...text('threadId', 'runId'), messages: mended(messagesShape, () => []) },
  {
    ...ids('protocolVersion', 'parentRunId'),
    state: json,
    tools: list(object(text('name', 'description'), { parameters: json, metadata: record })),
    context: list(object(text('description', 'value'))),
    forwardedProps: json,
    resume: list(resumeEntryShape),
  },
)

// Whatever is wrong with a pause, it stays a pause: a card that can be dismissed beats a false success.
export const interruptShape: Shape = object(
  {
    id: mended(string, (found, holder) => {
      const id = found ?? holder.toolCallId ?? holder.message ?? 'unknown'
      return typeof id === 'string' ? id : JSON.stringify(id)
    }),
    reason: mended(string, () => 'unknown'),
  },
  {
    message: string,
    ...ids('toolCallId', 'expiresAt', 'subagentRunId'),
    responseSchema: record,
    metadata: record,
  },
)
const interruptList = list(mended(interruptShape, (id) => ({ id })))
const interrupts = mended(
  (value, faults) => interruptList(Array.isArray(value) && value.length === 0 ? undefined : value, faults),
  (found) => [isObject(found) ? found : {}],
)
/** Without arguments that came as an object, the card would be empty. Long numbers in them are rounded by now. */
const argumentText = mended(string, (found) =>
  isObject(found) && !findNumber(found, isUnsafe) ? JSON.stringify(found) : undefined,
)

const outcome = mended(
  union('type', {
    success: [{}, { pendingToolCallIds: strings }],
    interrupt: [{ interrupts }],
    cancelled: [],
  }),
  (found, event) =>
    isObject(found)
      ? { ...found, type: found.type ?? (found.interrupts ? 'interrupt' : undefined) }
      : { type: found, interrupts: event.interrupts ?? event.interrupt },
)

const usage = list(
  object(
    {},
    {
      ...text('provider', 'model'),
      inputTokens: count,
      outputTokens: count,
      totalTokens: count,
      reasoningTokens: count,
      cachedInputTokens: count,
      cacheWriteInputTokens: count,
    },
  ),
)

const patch = list(
  union(
    'op',
    {
      add: [{ path: pointer, value: json }],
      replace: [{ path: pointer, value: json }],
      test: [{ path: pointer, value: json }],
      remove: [{ path: pointer }],
      move: [{ path: pointer, from: pointer }],
      copy: [{ path: pointer, from: pointer }],
    },
    {},
    true,
  ),
  true,
)

const role = oneOf('developer', 'system', 'user', 'assistant')
/** The decoder fills in the id, as it knows the thread and the run. */
const knownId = mended(string, () => '')
const resultId = mended(
  nonEmpty,
  (_found, { toolCallId }) => typeof toolCallId === 'string' && `${toolCallId}-result`,
)
/** A subagent cannot own a whole run or the whole transcript. */
const unowned = { subagentRunId: oneOf() }
const errorMessage = mended(string, () => 'The agent failed and gave no reason.')
const echoedInput = mended(
  runInputShape,
  (found, { threadId, runId }) => isObject(found) && { ...found, threadId: threadId ?? '', runId },
)

export const eventShape: Shape = union(
  'type',
  {
    RUN_STARTED: [
      { threadId: knownId, runId: string },
      { ...ids('protocolVersion', 'parentRunId'), input: echoedInput, ...unowned },
    ],
    RUN_FINISHED: [
      { threadId: knownId, runId: knownId },
      { result: json, outcome, usage, ...unowned },
    ],
    RUN_ERROR: [{ message: errorMessage }, { code: string, usage, ...unowned }],
    STEP_STARTED: [text('stepName')],
    STEP_FINISHED: [text('stepName')],
    TEXT_MESSAGE_START: [text('messageId'), { role, name: string }],
    TEXT_MESSAGE_CONTENT: [text('messageId', 'delta')],
    TEXT_MESSAGE_END: [text('messageId')],
    TEXT_MESSAGE_CHUNK: [{}, { ...ids('messageId', 'name'), delta: string, role }],
    TOOL_CALL_START: [text('toolCallId', 'toolCallName'), ids('parentMessageId')],
    TOOL_CALL_ARGS: [{ toolCallId: string, delta: argumentText }],
    TOOL_CALL_END: [text('toolCallId')],
    TOOL_CALL_CHUNK: [{}, { ...ids('toolCallId', 'toolCallName', 'parentMessageId'), delta: argumentText }],
    TOOL_CALL_RESULT: [
      { messageId: resultId, toolCallId: string, content: result },
      { role: exactly('tool') },
    ],
    REASONING_START: [text('messageId')],
    REASONING_END: [text('messageId')],
    REASONING_MESSAGE_START: [{ messageId: string, role: always('reasoning') }],
    REASONING_MESSAGE_CONTENT: [text('messageId', 'delta')],
    REASONING_MESSAGE_END: [text('messageId')],
    REASONING_MESSAGE_CHUNK: [{}, { messageId: nonEmpty, delta: string }],
    REASONING_ENCRYPTED_VALUE: [
      { ...text('entityId', 'encryptedValue'), subtype: oneOf('message', 'tool-call') },
    ],
    STATE_SNAPSHOT: [{ snapshot: json }],
    STATE_DELTA: [{ delta: patch }],
    MESSAGES_SNAPSHOT: [{ messages: messagesShape }, unowned],
    ACTIVITY_SNAPSHOT: [
      { ...text('messageId', 'activityType'), content: record },
      { replace: exactly(true, false) },
    ],
    ACTIVITY_DELTA: [{ ...text('messageId', 'activityType'), patch }],
    SUBAGENT_STARTED: [
      text('subagentRunId', 'name'),
      ids('description', 'parentSubagentRunId', 'parentToolCallId', 'parentMessageId'),
    ],
    SUBAGENT_FINISHED: [
      text('subagentRunId'),
      { result: json, outcome: union('type', { success: [], suspended: [{}, { interruptIds: strings }] }) },
    ],
    SUBAGENT_ERROR: [{ subagentRunId: string, message: errorMessage }, text('code')],
    RAW: [{ event: json }, text('source')],
    CUSTOM: [{ name: string, value: json }],
  },
  { timestamp: when(Number.isSafeInteger), rawEvent: json, metadata: record, subagentRunId: nonEmpty },
)
