// The rest of the UI message stream, written by the SDK's own writer.
import { aiSdk } from '@holdpoint/client/dialects'
import { createUIMessageStream, createUIMessageStreamResponse, validateUIMessages } from 'ai'
import { expect, test, vi } from 'vitest'
import { calls, expectDone, ok, openChat, texts } from './support/chat.ts'

/** A strict client whose first request gets these chunks, and whose later ones get an empty message. */
function chatOver(chunks, options = {}) {
  const replies = [chunks]
  async function fetch(_url, init) {
    await validateUIMessages(JSON.parse(init.body))
    const reply = replies.shift() ?? [{ type: 'start' }, { type: 'finish' }]
    const stream = createUIMessageStream({
      execute: ({ writer }) => reply.forEach((chunk) => writer.write(chunk)),
    })
    return createUIMessageStreamResponse({ stream })
  }
  return openChat({ url: '/chat', fetch, dialects: [aiSdk()], speaksAgUi: false, strict: true, ...options })
}

const text = (id, delta) => [
  { type: 'text-start', id },
  { type: 'text-delta', id, delta },
  { type: 'text-end', id },
]
const step = { type: 'start-step' }
const call = { toolCallId: 'c1', toolName: 'search' }
const partsOf = (chat) =>
  chat
    .getSnapshot()
    .messages.slice(1)
    .flatMap(({ parts }) => parts)

test('a stream with no start and no finish is a whole run', async () => {
  const chat = chatOver(text('a', 'Hello'))
  expect(await chat.sendMessage('Hi')).toEqual(ok)
  await expectDone(chat, 'Hi', 'Hello')
})

test("reasoning and calls go back with the provider's metadata, and with forwardedProps in the body", async () => {
  const providerMetadata = { anthropic: { signature: 'abc' } }
  const chat = chatOver(
    [
      step,
      { type: 'reasoning-start', id: 'r' },
      { type: 'reasoning-delta', id: 'r', delta: 'Hmm' },
      { type: 'reasoning-delta', id: 'r', delta: '', providerMetadata },
      { type: 'reasoning-end', id: 'r' },
      {
        type: 'tool-input-available',
        ...call,
        input: { q: 1 },
        dynamic: true,
        providerExecuted: true,
        providerMetadata,
      },
      { type: 'tool-output-available', toolCallId: 'c1', output: 'so far', preliminary: true },
      { type: 'tool-output-available', toolCallId: 'c1', output: '42' },
      step,
      ...text('a', 'Found it.'),
    ],
    { forwardedProps: { model: 'fast' } },
  )
  await chat.sendMessage('Hi')
  expect(calls(chat)).toMatchObject([{ input: { q: 1 }, output: '42' }])
  expect(await chat.sendMessage('More')).toEqual(ok)
  expect(chat.sent[1]).toMatchObject({ id: chat.threadId, model: 'fast', trigger: 'submit-message' })
  expect(chat.sent[1].messages[1].parts).toEqual([
    { type: 'step-start' },
    { type: 'reasoning', id: 'r', text: 'Hmm', state: 'done', providerMetadata },
    {
      type: 'dynamic-tool',
      ...call,
      state: 'output-available',
      input: { q: 1 },
      output: '42',
      providerExecuted: true,
      callProviderMetadata: providerMetadata,
    },
    { type: 'step-start' },
    { type: 'text', text: 'Found it.', state: 'done' },
  ])
})

test('data parts update in place, sources and files are kept, and a transient part is only an event', async () => {
  const heard = []
  const chat = chatOver(
    [
      { type: 'data-weather', id: 'w', data: { loading: true } },
      { type: 'data-toast', data: 'Saved', transient: true },
      { type: 'start', messageMetadata: { model: 'fast' } },
      { type: 'data-weather', id: 'w', data: { degrees: 20 } },
      { type: 'source-url', sourceId: 's', url: 'https://example.com' },
      { type: 'file', url: 'data:image/png;base64,AA==', mediaType: 'image/png' },
      { type: 'finish', messageMetadata: { tokens: 3 } },
    ],
    { onEvent: (event) => event.type === 'CUSTOM' && heard.push([event.name, event.value]) },
  )
  expect(await chat.sendMessage('Hi')).toEqual(ok)
  expect(partsOf(chat)).toMatchObject([
    { activityType: 'data-weather', content: { data: { degrees: 20 } } },
    { activityType: 'source-url', content: { url: 'https://example.com' } },
    { activityType: 'file', content: { mediaType: 'image/png' } },
  ])
  expect(heard).toEqual([['data-toast', 'Saved']])
  expect(chat.getSnapshot().runs).toMatchObject([
    { metadata: { aiSdk: { messageMetadata: { model: 'fast', tokens: 3 } } } },
  ])
})

test('input that the tool refuses is one error', async () => {
  const chat = chatOver([
    { type: 'tool-input-start', ...call },
    { type: 'tool-input-delta', toolCallId: 'c1', inputTextDelta: '{"q":' },
    { type: 'tool-input-error', ...call, input: '{"q":', errorText: 'Not JSON' },
    { type: 'tool-output-error', toolCallId: 'c1', errorText: 'Not JSON' },
  ])
  await chat.sendMessage('Hi')
  expect(calls(chat)).toMatchObject([{ state: 'output-error', errorText: 'Not JSON' }])
  expect(await chat.sendMessage('Again')).toEqual(ok)
})

test('a step that is reset leaves nothing behind', async () => {
  const broken = text('b', 'Wro').slice(0, 2)
  const chat = chatOver([
    step,
    ...text('a', 'One.'),
    step,
    ...broken,
    { type: 'reset-step' },
    ...text('b', 'Two.'),
  ])
  await chat.sendMessage('Hi')
  await expectDone(chat, 'Hi', 'One.', 'Two.')
})

test.for([
  [{ type: 'abort' }, 'cancelled'],
  [{ type: 'error', errorText: 'Overloaded' }, 'failed'],
])('%j keeps the text so far, and the run is %s', async ([ending, status]) => {
  const after = status === 'failed' ? [{ type: 'finish-step' }, { type: 'finish' }] : []
  const chat = chatOver([...text('a', 'Half').slice(0, 2), ending, ...after])
  await chat.sendMessage('Hi')
  expect(texts(chat)).toEqual(['Hi', 'Half'])
  expect(chat.getSnapshot().runs).toMatchObject([{ status }])
})

const shown = (chat) =>
  chat
    .getSnapshot()
    .messages.slice(1)
    .map(({ role, parts }) => [role, ...parts.map((part) => part.text ?? part.toolName ?? part.activityType)])

test('sources and citations are parts of the reply, whose texts show as one', async () => {
  const url = (sourceId) => ({ sourceId, url: `https://example.com/${sourceId}` })
  const cite = (id) => ({ source: { type: 'source', sourceType: 'url', id, url: url(id).url } })
  const chat = chatOver([
    step,
    { type: 'source-url', ...url('a') },
    ...text('1', 'It is ').with(2, { type: 'text-end', id: '1', citations: [cite('a'), cite('b')] }),
    { type: 'source-document', sourceId: 'c', mediaType: 'text/plain', title: 'Notes' },
    ...text('2', 'sunny.'),
  ])
  await chat.sendMessage('Hi')
  expect(shown(chat)).toEqual([['assistant', 'It is sunny.', 'source-url', 'source-url', 'source-document']])
  expect(partsOf(chat)[2].content).toEqual(url('b'))
  await expectDone(chat, 'Hi', 'It is sunny.')
})

test("parts show in the order in which they came, and a steering message as the user's", async () => {
  const chat = chatOver([
    step,
    ...text('1', 'Checking.'),
    { type: 'tool-input-available', ...call, input: {}, providerExecuted: true },
    { type: 'tool-output-available', toolCallId: 'c1', output: 4 },
    ...text('2', 'Four left.'),
    { type: 'steering-message', id: 's', parts: [{ type: 'text', text: 'In blue' }] },
    ...text('3', 'Two.'),
  ])
  await chat.sendMessage('Hi')
  expect(shown(chat)).toEqual([
    ['assistant', 'Checking.', 'search'],
    ['assistant', 'Four left.'],
    ['user', 'In blue'],
    ['assistant', 'Two.'],
  ])
})

test('a call that never got its result goes back as an error, and its partial output as nothing', async () => {
  const chat = chatOver([
    { type: 'start', messageId: 'stored' },
    { type: 'tool-input-available', ...call, input: {} },
    { type: 'tool-output-available', toolCallId: 'c1', output: 'half', preliminary: true },
    { type: 'abort' },
  ])
  await chat.sendMessage('Hi')
  await chat.sendMessage('More')
  expect(chat.sent[1].messages[1]).toEqual({
    id: 'stored',
    role: 'assistant',
    parts: [
      {
        type: 'tool-search',
        toolCallId: 'c1',
        input: {},
        state: 'output-error',
        errorText: expect.stringContaining('No result'),
      },
    ],
  })
})

test('what comes after the finish goes back in the same message', async () => {
  const chat = chatOver([
    { type: 'start', messageId: 'stored' },
    ...text('a', 'Hello'),
    { type: 'finish' },
    { type: 'data-hint', data: 'Ask me more' },
    { type: 'finish' },
    { type: 'message-metadata', messageMetadata: { late: true } },
  ])
  await chat.sendMessage('Hi')
  await vi.waitFor(() =>
    expect(chat.getSnapshot().runs.map(({ status }) => status)).toEqual(Array(3).fill('succeeded')),
  )
  await chat.sendMessage('More')
  expect(chat.sent[1].messages[1]).toMatchObject({
    id: 'stored',
    metadata: { late: true },
    parts: [{ type: 'text' }, { type: 'data-hint' }],
  })
})

test('messages that no stream of the SDK wrote go back with a step after each round of results', async () => {
  const toolCalls = [{ id: 'c1', type: 'function', function: { name: 'search', arguments: '{}' } }]
  const initialMessages = [
    { id: 'u', role: 'user', content: 'Hi' },
    { id: 'a', role: 'assistant', content: 'Checking.', toolCalls },
    { id: 'r', role: 'tool', toolCallId: 'c1', content: '4' },
    { id: 'b', role: 'assistant', content: 'Four.' },
  ]
  const chat = chatOver([], { initialMessages })
  await chat.sendMessage('More')
  expect(chat.sent[0].messages[1].parts.map(({ type }) => type)).toEqual([
    'step-start',
    'text',
    'tool-search',
    'step-start',
    'text',
  ])
})

test('a browser tool does not run for a call of a step that was reset', async () => {
  const execute = vi.fn()
  const chat = chatOver(
    [
      step,
      { type: 'tool-input-available', ...call, input: {} },
      { type: 'reset-step' },
      ...text('a', 'No need.'),
    ],
    { tools: { search: { description: 'Searches', execute } } },
  )
  await chat.sendMessage('Hi')
  await expectDone(chat, 'Hi', 'No need.')
  expect(execute).not.toHaveBeenCalled()
})
