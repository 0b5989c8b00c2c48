// Tokens that arrive together are read as one frame. A client with `onEvent` reads each by itself, and must agree.
import { aiSdk, langGraph } from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { clientWithReplies, finished, openResponse, started, textsOf } from './helpers.ts'

async function readInOneChunk(frames, options = {}) {
  const diagnostics = []
  const reply = ({ runId }) => {
    const { response, send, end } = openResponse()
    send(started(runId), frames, finished(runId))
    end()
    return response
  }
  const onDiagnostic = ({ message }) => diagnostics.push(message)
  const { chat } = clientWithReplies([reply], { onDiagnostic, ...options })
  const result = await chat.sendMessage('go')
  const replies = chat.getSnapshot().messages.slice(1)
  return {
    texts: textsOf(chat).slice(1),
    metadata: replies.map(({ metadata }) => metadata),
    error: result.error?.code,
    diagnostics,
  }
}

const start = (messageId) => ({ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' })
const token = (delta, more = {}) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta, ...more })
const chunk = (delta, more = {}) => ({
  type: 'TEXT_MESSAGE_CHUNK',
  messageId: 'c',
  role: 'assistant',
  delta,
  ...more,
})
const raw = { type: 'RAW', event: {} }
const nested = (depth) => (depth ? { in: nested(depth - 1) } : {})

test.each([
  ['times that differ', [token('a', { timestamp: 1 }), token('b', { timestamp: 2 })], ['ab']],
  ['a time that is none', [token('a', { timestamp: 1 }), token('b', { timestamp: 'now' })], ['ab']],
  ['metadata that changes', [token('a', { metadata: { n: 1 } }), token('b', { metadata: { n: 2 } })], ['ab']],
  ['metadata that comes late', [token('a'), token('b'), token('c', { metadata: { n: 1 } })], ['abc']],
  ['an unknown field on each', [token('a', { extra: 1 }), token('b', { extra: 1 })], ['ab']],
  ['a token with no id', [token('a'), token('b', { messageId: undefined, extra: 1 }), token('c')], ['ac']],
  ['a delta that is no text', [token('a'), token(1), null, token('c')], ['ac']],
  [
    'two messages in turns',
    [start('n'), token('a'), token('b', { messageId: 'n' }), token('c')],
    ['ac', 'b'],
  ],
  ['chunks', [chunk('a'), chunk('b'), chunk('c', { messageId: 'd' })], ['ab', 'c']],
  [
    'metadata past the limit',
    [token('a', { metadata: nested(999) }), token('b', { metadata: nested(999) })],
    [],
  ],
])('a row with %s gives what its tokens give one by one', async (_name, frames, texts) => {
  const together = await readInOneChunk([start('m'), ...frames])
  expect(together.texts).toEqual(texts)
  expect(together).toEqual(await readInOneChunk([start('m'), ...frames], { onEvent() {} }))
})

async function seenBy(dialect, frames, options = {}) {
  const seen = []
  const watcher = { ...dialect, read: () => (event) => (seen.push(event.delta ?? event.type), [event]) }
  await readInOneChunk(frames, { dialects: [watcher], ...options })
  return seen.slice(1, -1)
}

test('with keepRawEvents off, a dialect gets raw material unless it says that it ignores it', async () => {
  const frames = [token('a', { rawEvent: 1 }), token('b', { rawEvent: 2 }), raw, token('c', { rawEvent: 3 })]
  expect(await seenBy({ name: 'own' }, frames, { keepRawEvents: false })).toEqual(['a', 'b', 'RAW', 'c'])
  expect(await seenBy(langGraph(), frames)).toEqual(['a', 'b', 'RAW', 'c'])
  expect(await seenBy(langGraph(), frames, { keepRawEvents: false })).toEqual(['abc'])
})

test('frames of another format are joined only if their dialect calls them tokens', async () => {
  const frames = ['a', 'b'].map((delta) => ({ type: 'text-delta', id: '0', delta }))
  expect(await seenBy({ name: 'own' }, frames)).toEqual(['a', 'b'])
  expect(await seenBy(aiSdk(), frames)).toEqual(['ab'])
})
