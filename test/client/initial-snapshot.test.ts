// A client with no history and no storage goes on from what the server rendered.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { approvalInterrupt, runEvents, sseResponse, textEvents } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'

const timestamp = Date.parse('2026-01-01T00:00:00Z')
const text = (delta) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta, timestamp })
const args = '{"account":1790000000000000123,"fee":1.50}'
const call = {
  type: 'TOOL_CALL_CHUNK',
  toolCallId: 'c',
  toolCallName: 'pay',
  parentMessageId: 'm',
  delta: args,
}

/** The agent pauses, and its reply to an approval never arrives. */
async function fetch(_url, { body }) {
  const { runId, resume } = JSON.parse(body)
  if (resume?.[0].payload.approved) throw new TypeError('fetch failed')
  if (resume) return sseResponse(runEvents({ runId }, textEvents(runId, 'Not paid.')))
  return sseResponse(
    runEvents({ runId, interrupts: [approvalInterrupt('c')] }, text('Before. '), call, text('After.')),
  )
}
const transport = httpTransport({ url: 'http://127.0.0.1/agent', fetch })

async function expectSameAfterLoading(chat) {
  const rendered = JSON.parse(JSON.stringify({ ...chat.getSnapshot(), error: undefined }))
  const hydrated = new ChatClient({ transport, initialSnapshot: rendered })
  await hydrated.connect()
  const replayed = new ChatClient()
  await replayed.replay(JSON.stringify(hydrated.exportHistory()))
  const shown = ({ messages, interrupts, decisions }) => ({
    messages,
    cards: [...decisions, ...interrupts].map(({ status, answer, unconfirmed, inputText, error }) => [
      status,
      answer,
      unconfirmed,
      inputText,
      error?.code,
    ]),
  })
  expect(shown(hydrated.getSnapshot())).toEqual(shown(rendered))
  expect(shown(replayed.getSnapshot())).toEqual(shown(rendered))
}

test('it keeps times, digits, text after a call, and an answer that may have run', async () => {
  const chat = new ChatClient({ transport })
  await chat.sendMessage('Pay')
  const [{ key, inputText }] = chat.getSnapshot().interrupts
  const { createdAt, parts } = chat.getSnapshot().messages[1]
  expect([inputText, Date.parse(createdAt), parts.map(({ type }) => type)]).toEqual([
    args,
    timestamp,
    ['text', 'tool-call', 'text'],
  ])
  await expectSameAfterLoading(chat)

  await chat.interrupts.approve(key)
  expect(chat.getSnapshot().interrupts).toMatchObject([{ status: 'failed', unconfirmed: [{}] }])
  await expectSameAfterLoading(chat)

  await chat.interrupts.reject(key)
  expect(chat.getSnapshot().decisions).toMatchObject([{ unconfirmed: [{ payload: { approved: true } }] }])
  await expectSameAfterLoading(chat)
})
