// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { runEvents, scriptedAgent, textEvents } from '@holdpoint/client/testing'
import { ChatProvider, useChat, useChatSelector, useInterrupts, useMessage } from '@holdpoint/react'
import { ApprovalActions, Chat } from '@holdpoint/react/ui'
import { act, render, renderHook, screen, waitFor } from '@testing-library/react'
import { StrictMode, useEffect } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { said, show, type } from './dom.tsx'
import { askRefund, askThree, clientOf, states, until } from './states.ts'

const url = 'http://localhost/agent'
const history = (threadId) => `${url}?threadId=${threadId}`
const echo = (turn) => turn.say(`Echo ${turn.text}`)
const inside = (client) => ({
  wrapper: ({ children }) => <ChatProvider client={client}>{children}</ChatProvider>,
})

describe('StrictMode (K12)', () => {
  test.each(['provider', 'options'])(
    'a send from a mount effect is one request, with a client from %s',
    async (from) => {
      const agent = scriptedAgent(echo)
      const fetch = vi.fn(agent)
      const options = { threadId: 't', transport: httpTransport({ url, history, fetch }) }
      let chat
      function Greeter() {
        const latest = useChat(from === 'options' ? options : undefined)
        const { sendMessage } = latest
        useEffect(() => void (chat = latest))
        useEffect(() => void sendMessage({ text: 'hi' }), [sendMessage])
        return null
      }
      if (from === 'options') render(<Greeter />, { wrapper: StrictMode })
      else show(new ChatClient(options), <Greeter />)

      await waitFor(() => expect([chat.status, chat.messages.length]).toEqual(['ready', 2]))
      expect(fetch.mock.calls.map(([, init]) => init.method ?? 'GET')).toEqual(['GET', 'POST'])
      await act(() => chat.sendMessage({ text: 'hi' }))
      expect(agent.requests).toHaveLength(2)
    },
  )

  test('an approval from a mount effect runs the tool once', async () => {
    const { client, agent } = clientOf(askRefund())
    await client.sendMessage('go')
    function Approver() {
      const [first] = useInterrupts()
      useEffect(() => void first?.approve(), [first])
      return <Chat />
    }
    show(client, <Approver />)
    await said('Refunded.')
    expect([agent.requests.length, agent.executions.length]).toEqual([2, 1])
  })

  test('the client is disconnected when its last user goes, and works when mounted again', async () => {
    const { client } = clientOf(echo)
    const disconnect = vi.spyOn(client, 'disconnect')
    const [first, second] = [show(client, null), show(client, null)]
    await act(async () => first.unmount())
    expect(disconnect).not.toHaveBeenCalled()
    await act(async () => second.unmount())
    expect(disconnect).toHaveBeenCalledOnce()
    show(client)
    await act(() => client.sendMessage('again'))
    await said('Echo again')
  })
})

describe('switching threads (K10)', () => {
  test('mid-stream, the view switches at once, and the run and the draft stay with their thread', async () => {
    const rest = gate()
    const agent = scriptedAgent(async (turn) => {
      turn.say('Begun in A')
      await rest.opened
      turn.say('Finished in A')
    })
    const transport = httpTransport({ url, fetch: agent })
    const [a, b] = ['a', 'b'].map((threadId) => new ChatClient({ threadId, transport }))
    const view = (client) => (
      <ChatProvider client={client}>
        <Chat />
      </ChatProvider>
    )
    const { rerender } = render(view(a))
    void a.sendMessage('go')
    await said('Begun in A')
    type('Message', 'meant for A')

    rerender(view(b))
    expect(screen.queryAllByRole('article')).toEqual([])
    expect(screen.getByLabelText('Message').value).toBe('')
    rest.open()
    await until(a, ({ status }) => status === 'ready')
    expect(document.body.textContent).not.toContain('in A')
    rerender(view(a))
    await said('Finished in A')
  })

  test('a slow history never lands in the next thread, and A, B, A still loads A', async () => {
    const agent = scriptedAgent(echo)
    for (const threadId of ['a', 'b']) {
      await new ChatClient({ threadId, transport: httpTransport({ url, fetch: agent }) }).sendMessage(
        threadId,
      )
    }
    const slow = gate()
    const fetch = async (to, init) => {
      if (to.endsWith('=a')) await slow.opened
      return agent(to, init)
    }
    const seen = new Set()
    const { result, rerender } = renderHook(
      (threadId) => {
        const chat = useChat({ threadId, transport: httpTransport({ url, history, fetch }) })
        seen.add(`${threadId}: ${chat.threadId} ${chat.messages[0]?.parts[0].text ?? 'empty'}`)
        return chat
      },
      { initialProps: 'a' },
    )
    rerender('b')
    await waitFor(() => expect(result.current.messages).toHaveLength(2))
    rerender('a')
    slow.open()
    await waitFor(() => expect(result.current.messages).toHaveLength(2))
    expect([...seen]).toEqual(['a: a empty', 'b: b empty', 'b: b b', 'a: a a'])
  })
})

describe('rendering (K13)', () => {
  test('a burst of deltas is all applied in a few renders, of that message alone', async () => {
    const client = new ChatClient({ threadId: 'thread' })
    const [started, opening] = runEvents({ runId: 'b' }, textEvents('live', ''))
    await client.replay(runEvents({ runId: 'a' }, textEvents('old', 'Before')))
    for (const event of [started, opening]) client.receive(event)
    const [old, live, status] = [
      () => useMessage('old'),
      () => useMessage('live'),
      () => useChatSelector((snapshot) => ({ status: snapshot.status })),
    ].map((hook) => vi.fn(hook))
    const [, { result }] = [old, live, status].map((hook) => renderHook(hook, inside(client)))
    await act(() => client.connect())
    for (const hook of [old, live, status]) hook.mockClear()

    for (let count = 0; count < 2000; count++)
      client.receive({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'live', delta: 'x' })
    await waitFor(() => expect(result.current.parts[0].text).toHaveLength(2000))
    expect(live.mock.calls.length).toBeLessThan(4)
    expect([old.mock.calls.length, status.mock.calls.length]).toEqual([0, 0])
  })
})

test('useChat keeps its client, and sends the options of the latest render', async () => {
  const agent = scriptedAgent(askRefund())
  const asked = []
  const { result, rerender } = renderHook(
    (page) =>
      useChat({
        transport: httpTransport({ url, fetch: agent }),
        forwardedProps: { page },
        onInterrupt: () => asked.push(page),
      }),
    { initialProps: 1 },
  )
  const { client, sendMessage } = result.current
  rerender(2)
  await act(() => sendMessage('go'))
  expect(result.current.client).toBe(client)
  expect(result.current.sendMessage).toBe(sendMessage)
  expect(agent.requests[0].forwardedProps).toEqual({ page: 2 })
  expect(asked).toEqual([2])
})

test('useChat uploads with the function of the latest render', async () => {
  const agent = scriptedAgent(echo)
  const { result, rerender } = renderHook(
    (folder) =>
      useChat({
        transport: httpTransport({ url, fetch: agent }),
        upload: async () => ({ url: `https://files.test/${folder}`, mediaType: 'image/png' }),
      }),
    { initialProps: 'old' },
  )
  rerender('new')
  await act(() => result.current.sendMessage({ files: [new File(['x'], 'a.png', { type: 'image/png' })] }))
  expect(JSON.stringify(agent.requests[0].messages)).toContain('https://files.test/new')
})

test('useInterrupts binds the commands, and each handle knows its batch', async () => {
  const { client, agent } = clientOf(askThree)
  await client.sendMessage('go')
  const { result } = renderHook(() => useInterrupts(client))
  const [first, second, third] = result.current
  expect(first.batch).toEqual(result.current)
  expect(JSON.parse(JSON.stringify(first))).toEqual(client.getSnapshot().interrupts[0])
  await act(async () => {
    await first.approve()
    await first.undo()
    await second.approve()
    await third.reject()
    await first.cancel()
  })
  await waitFor(() => expect(result.current).toEqual([]))
  expect(agent.executions).toEqual([{ name: 'refund_order', input: { orderId: 'A-2' } }])
})

test('a hook or a part outside its root names both', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => renderHook(() => useMessage('m'))).toThrow('useMessage() must be inside a <ChatProvider')
  expect(() => render(<Chat />)).toThrow('<Chat> must be inside a <ChatProvider')
  const client = await states.pending()
  expect(() => show(client, <ApprovalActions />)).toThrow(
    '<ApprovalActions> must be inside an <ApprovalCard>',
  )
  vi.restoreAllMocks()
})
