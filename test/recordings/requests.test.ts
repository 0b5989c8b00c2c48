// What we send, beside what each backend's own client sent in the same place.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { copilotKit } from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { drive } from './drive.ts'
import { dialectsFor, load, summaryOf } from './recordings.ts'

const driven = (name) => drive(name, dialectsFor(name))

test.each([
  'approve-with-edits',
  'generic-interrupt',
  'client-tool',
  'client-tool-and-approval',
  'client-tool-approval',
])('tanstack-ai/%s has the same resumes, each naming the run before it', async (flow) => {
  const { sent, recorded } = await driven(`tanstack-ai/${flow}`)
  expect(sent.map(({ resume }) => resume)).toEqual(recorded.map(({ resume }) => resume))
  expect(sent.slice(1).map(({ parentRunId }) => parentRunId)).toEqual(
    sent.slice(0, -1).map(({ runId }) => runId),
  )
})

test.each(['approve', 'parallel', 'parallel-by-id'])(
  'langgraph-legacy/%s has the same command',
  async (flow) => {
    const { sent, recorded } = await driven(`langgraph-legacy/${flow}`)
    expect(sent[1].forwardedProps).toEqual(recorded[1].forwardedProps)
    expect(sent[1].resume).toBeUndefined()
  },
)

test.each(['approve', 'edit', 'reject', 'parallel'])(
  'langgraph/middleware-%s has the same decisions',
  async (flow) => {
    const { sent, recorded } = await driven(`langgraph/middleware-${flow}`)
    const [{ interruptId, payload }] = recorded[1].resume
    expect(sent[1].forwardedProps.command.resume).toEqual({ [interruptId]: payload })
  },
)

test('a cancellation reaches the middleware as a rejection, as anything else would spoil the thread', async () => {
  const { sent } = await driven('langgraph/middleware-cancel')
  expect(Object.values(sent[1].forwardedProps.command.resume)).toEqual([{ decisions: [{ type: 'reject' }] }])
})

test.each(['approve', 'reject', 'parallel', 'signed-approve', 'client-tool'])(
  'ai-sdk/%s has the same parts',
  async (flow) => {
    const { sent, recorded } = await driven(`ai-sdk/${flow}`)
    const turns = ({ messages }) => messages.map(({ role, parts }) => ({ role, parts }))
    expect(sent.map(turns)).toEqual(recorded.map(turns))
    expect(sent[1].messageId).toBe(sent[1].messages[1].id)
  },
)

test.each(['approve-then-chat', 'sequence'])(
  'copilotkit/%s keeps the answer as a tool message',
  async (flow) => {
    const { sent } = await driven(`copilotkit/${flow}`)
    expect(sent[2].messages[2]).toMatchObject({
      role: 'tool',
      toolCallId: 'call_1',
      content: '{"approved":true}',
    })
  },
)

test.for([
  { flow: 'pending', open: ['ada pending'] },
  { flow: 'empty-thread', open: [] },
])('connect() reads $flow from the connect route of CopilotKit', async ({ flow, open }) => {
  const { request, body: history } = load(`copilotkit/${flow}`).exchanges.at(-1)
  const calls = []
  async function fetch(url, { method, body }) {
    calls.push({ url, method, body: JSON.parse(body) })
    return new Response(history, { headers: { 'content-type': 'text/event-stream' } })
  }
  const transport = httpTransport({ url: 'http://127.0.0.1/run/agent/run/run?tenant=1', fetch })
  const chat = new ChatClient({ threadId: request.threadId, transport, dialects: [copilotKit()] })
  expect(await chat.connect()).toEqual({ ok: true })
  chat.dispose()
  expect(calls).toEqual([
    {
      url: 'http://127.0.0.1/run/agent/run/connect?tenant=1',
      method: 'POST',
      body: { ...request, runId: expect.any(String) },
    },
  ])
  expect(summaryOf(chat.getSnapshot()).open).toEqual(open)
})
