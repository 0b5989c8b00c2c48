// No .NET server was run. These events and answers are those of the source of AGUI.Server.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { dotnet } from '@holdpoint/client/dialects'
import { runEvents, sseResponse, textEvents } from '@holdpoint/client/testing'
import { expect, test, vi } from 'vitest'

vi.spyOn(console, 'warn').mockImplementation(() => {})

const responseSchema = {
  type: 'object',
  properties: { approved: { type: 'boolean' } },
  required: ['approved'],
}

const callEvents = (toolCallId, delta, parentMessageId) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'refund', parentMessageId },
  { type: 'TOOL_CALL_ARGS', toolCallId, delta },
  { type: 'TOOL_CALL_END', toolCallId },
]

/** It asks about a call for each of `args`, and then streams and runs what the answers hold. */
async function paused(args, dialects = [dotnet()]) {
  const sent = []
  const diagnostics = []
  async function fetch(_url, init) {
    const input = JSON.parse(init.body)
    const [start, finish] = runEvents(input)
    if (sent.push(input) > 1) {
      const results = input.resume.flatMap(({ payload: { approved, toolCall } }) => [
        ...callEvents(toolCall.callId, JSON.stringify(toolCall.arguments), 'restated'),
        {
          type: 'TOOL_CALL_RESULT',
          messageId: toolCall.callId,
          toolCallId: toolCall.callId,
          content: approved ? 'Paid.' : 'Rejected.',
        },
      ])
      return sseResponse([start, ...results, ...textEvents('reply', 'Done.'), finish])
    }
    const interrupts = args.map((_, at) => ({
      id: `request_${at}`,
      reason: 'tool_call',
      toolCallId: `call_${at}`,
      message: 'Approval required for tool call: refund',
      responseSchema,
    }))
    const calls = args.flatMap((text, at) => callEvents(`call_${at}`, text, ''))
    return sseResponse([start, ...calls, { ...finish, outcome: { type: 'interrupt', interrupts } }])
  }
  const transport = httpTransport({ url: 'http://127.0.0.1/agent', fetch })
  const chat = new ChatClient({ transport, dialects, onDiagnostic: (one) => diagnostics.push(one) })
  await chat.sendMessage('Refund them')
  return { chat, sent, diagnostics, keys: chat.getSnapshot().interrupts.map(({ key }) => key) }
}

test('each answer carries its call, a cancellation is a no, and the calls leave the transcript', async () => {
  const { chat, sent, diagnostics, keys } = await paused(['{"amount":1}', '{"amount":2}', '{"amount":3}'])
  await chat.interrupts.approve(keys[0])
  await chat.interrupts.reject(keys[1])
  expect(await chat.interrupts.cancel(keys[2])).toEqual({ ok: true })

  expect(sent[1].resume).toEqual(
    [true, false, false].map((approved, at) => ({
      interruptId: `request_${at}`,
      status: 'resolved',
      payload: {
        approved,
        toolCall: { callId: `call_${at}`, name: 'refund', arguments: { amount: at + 1 } },
      },
    })),
  )
  expect(sent[1].messages).toMatchObject([{ role: 'user' }])
  const parts = chat.getSnapshot().messages.flatMap((message) => message.parts)
  expect(parts.map(({ state, text }) => state ?? text)).toEqual([
    'Refund them',
    'output-available',
    'output-denied',
    'output-denied',
    'Done.',
  ])
  expect(diagnostics).toEqual([])
})

test('a number that would go back rounded cannot be approved, but can be rejected', async () => {
  const { chat, sent, keys } = await paused(['{"account":1790000000000000123}'])
  expect((await chat.interrupts.approve(keys[0])).error.message).toContain('account would arrive rounded')
  expect(sent).toHaveLength(1)
  expect(await chat.interrupts.reject(keys[0])).toEqual({ ok: true })
})

test('with no dialect, a diagnostic names it', async () => {
  const { diagnostics } = await paused(['{}'], [])
  expect(diagnostics).toMatchObject([
    { code: 'missing-dialect', message: expect.stringContaining('dotnet()') },
  ])
})
