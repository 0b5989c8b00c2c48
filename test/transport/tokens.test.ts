// Tokens take short cuts on their way to the thread. None of them may change what a token says.
import { httpTransport } from '@holdpoint/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { clientWithReplies, finished, newClient, partsOf, started } from '../client/helpers.ts'
import { seed } from '../support/seed.ts'
import { frames, stream } from './fixtures.ts'

const token = (delta, messageId = 'm') => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })

async function eventsOf(lines) {
  const events = []
  const fetch = () => stream(lines.map((line) => `data: ${line}\n\n`))
  await httpTransport({ url: '/agent', fetch }).run(
    { body: {} },
    {
      signal: new AbortController().signal,
      limits: { eventBytes: 2 ** 20 },
      opened() {},
      event: (event) => events.push(event),
    },
  )
  return events
}

function parsedOrText(line) {
  try {
    return JSON.parse(line)
  } catch {
    return line
  }
}

const pieces = ['a', ' ', 'é', '🙂', '\t', '"', '\\', '\\"', '\\n', '\\u00e9', '}', '"}', 'twelve chars']
const nearToken = fc
  .tuple(
    fc.constantFrom('"TEXT_MESSAGE_CONTENT"', '"TEXT_MESSAGE_CONTENT"', '"REASONING_MESSAGE_CONTENT"', '{}'),
    fc.constantFrom('"m"', '"m"', '"m"', '"n"', '"m\\""', '["m"]'),
    fc.array(fc.constantFrom(...pieces), { maxLength: 2 }),
    fc.constantFrom('"}', '"}', '"}', '"} ', '"}}', '"', '","timestamp":1}', '","messageId":"n"}'),
  )
  .map(([type, id, text, end]) => `{"type":${type},"messageId":${id},"delta":"${text.join('')}${end}`)

test('frames that nearly repeat each other are read as JSON.parse reads them', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(nearToken, { minLength: 40, maxLength: 60 }), async (lines) => {
      expect(await eventsOf(lines)).toStrictEqual(lines.map(parsedOrText))
    }),
    { seed, numRuns: 200 },
  )
})

test('a listener that changes one token does not change the next', async () => {
  const ids = []
  const onEvent = (event) => {
    if (!event.delta) return
    ids.push(event.messageId)
    event.messageId = 'changed'
  }
  const reply = ({ runId }) =>
    stream([started(runId), token('a'), token('b'), token('c')].map((e) => frames([e])))
  await clientWithReplies([reply], { onEvent }).chat.sendMessage('Hi')
  expect(ids).toEqual(['m', 'm', 'm'])
})

test('a long reply that comes a token at a time is whole at every step, and in its export', () => {
  const chat = newClient()
  chat.receive(started('run'))
  chat.receive({ type: 'TEXT_MESSAGE_START', messageId: 'm' })
  let text = ''
  for (let count = 0; count < 3000; count++) {
    const delta = count % 100 ? `${count}🙂 ` : 'long '.repeat(200)
    chat.receive(token(delta))
    text += delta
    expect(partsOf(chat, 'text')[0].text).toBe(text)
  }
  chat.receive(finished('run'))
  expect(chat.exportHistory()).toContainEqual(token(text))
})
