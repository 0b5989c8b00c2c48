import { ChatClient, httpTransport } from '@holdpoint/client'
import { runEvents, sseResponse, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'

/** The diagnostics of a chat whose agent sends these events in its first run, and nothing in later ones. */
async function heardAfter(events, { outcome, ...options } = {}) {
  const heard = []
  const runs = [{ events, outcome }]
  async function fetch(_url, init) {
    const [start, finish] = runEvents(JSON.parse(init.body))
    const run = runs.shift()
    return sseResponse([start, ...(run?.events ?? []), { ...finish, outcome: run?.outcome }])
  }
  const transport = httpTransport({ url: 'http://127.0.0.1/agent', fetch })
  const chat = new ChatClient({ transport, onDiagnostic: (one) => heard.push(one), ...options })
  await chat.sendMessage('Refund it')
  await chat.sendMessage('Well?')
  return heard
}

const call = toolCallEvents('c', 'refund')

test('a run that succeeds and leaves a call open is reported, once', async () => {
  expect(await heardAfter(call)).toMatchObject([
    { code: 'unanswered-call', message: expect.stringContaining('refund') },
  ])
})

test('a call with a result, a card or a browser tool is not', async () => {
  const outcome = { type: 'interrupt', interrupts: [{ id: 'ask', reason: 'tool_call', toolCallId: 'c' }] }
  expect(await heardAfter([...call, toolResultEvent('c', 'ok')])).toEqual([])
  expect(await heardAfter(call, { outcome })).toEqual([])
  expect(
    await heardAfter(call, { tools: { refund: { description: 'Refunds', execute: () => 'ok' } } }),
  ).toEqual([])
})
