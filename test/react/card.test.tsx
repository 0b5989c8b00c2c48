// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  scriptedAgent,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { ChatProvider, useInterrupts } from '@holdpoint/react'
import { ApprovalActions, ApprovalCard, Chat, RunTimeline } from '@holdpoint/react/ui'
import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { cards, press, records, said, show, type } from './dom.tsx'
import { askRefund, askThree, clientOf, refund, states } from './states.ts'

async function paused(script, options = {}, view?) {
  const { client, agent } = clientOf(script, options)
  show(client, view)
  await act(() => client.sendMessage('go'))
  await waitFor(() => expect(cards()).not.toEqual([]))
  return { client, agent }
}

const outline = () =>
  [...document.querySelectorAll('.hp-markdown, .hp-card, .hp-record')].map(
    (one) => one.dataset.status ?? one.textContent,
  )

function silenceErrors() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
}

describe('answering', () => {
  test('a rejection folds into a record of what was proposed and why it was refused', async () => {
    const { agent } = await paused(askRefund())
    await press('Reject')
    type('Reason (optional)', 'Out of warranty')
    await press('Reject')
    await said('Not refunded.')
    expect(agent.executions).toEqual([])
    fireEvent.click(records()[0].querySelector('summary'))
    await screen.findByText('Proposed')
    expect(records()[0].textContent).toMatch(/^Rejected refund_order.*A-1001.*ReasonOut of warranty/)
    expect(records()[0].querySelector('time').dateTime).toMatch(/^\d{4}-/)
  })

  test('calls to one tool are told apart by their questions, when announced and on record', async () => {
    const deploy = (turn, name) => turn.callTool('deploy', {}, { approval: { message: `Deploy ${name}?` } })
    await paused((turn) => Promise.all([deploy(turn, 'api'), deploy(turn, 'web')]))
    await screen.findByText('Approval needed: deploy: Deploy api? Approval needed: deploy: Deploy web?')
    for (const name of ['Reject', 'Reject']) await press(name, cards()[1])
    await press('Approve the rest')
    await waitFor(() => expect(records()).toHaveLength(2))
    expect(records().map((record) => record.textContent)).toEqual([
      expect.stringMatching(/^Approved deploy.* Deploy api\?$/),
      expect.stringMatching(/^Rejected deploy.* Deploy web\?$/),
    ])
  })

  test('with autoSubmit off, nothing goes until Send', async () => {
    const { agent } = await paused(askRefund(), { autoSubmit: false })
    await press('Approve')
    await screen.findByText('Not sent yet')
    expect(agent.requests).toHaveLength(1)
    await press('Send answers')
    await said('Refunded.')
  })

  test('a dismissal that completes a batch leaves Send', async () => {
    const { client, agent } = await paused(askThree)
    await press('Approve', cards()[0])
    await press('Approve', cards()[1])
    await act(() => client.interrupts.dismiss(client.getSnapshot().interrupts[2].key))
    await press('Send answers')
    await waitFor(() =>
      expect(agent.requests[1]?.resume.filter(({ payload }) => payload?.approved)).toHaveLength(2),
    )
  })

  test('Undo gives back what was typed', async () => {
    await paused((turn) => turn.ask({ message: 'Why?' }), { autoSubmit: false })
    type('Answer', 'Because')
    await press('Submit')
    await press('Undo')
    expect((await screen.findByLabelText('Answer')).value).toBe('Because')
  })

  test('Approve all passes over a card that is being edited, and goes when no other is left', async () => {
    const { agent } = await paused((turn) =>
      Promise.all(
        [100, 200].map((amount) => turn.callTool('pay', { amount }, { approval: { canEdit: true } })),
      ),
    )
    await press('Edit', cards()[0])
    type('Amount', '5')
    await press('Approve the rest')
    await screen.findByText('1 of 2 answered')
    expect(screen.queryByRole('button', { name: 'Approve the rest' })).toBeNull()
    await press('Approve with changes')
    await waitFor(() => expect(agent.executions.map(({ input }) => input.amount)).toEqual([5, 200]))
  })

  test('Approve the rest leaves a rejection alone', async () => {
    const { agent } = await paused(askThree)
    await press('Reject', cards()[1])
    await press('Reject', cards()[1])
    await press('Approve the rest')
    await waitFor(() => expect(records()).toHaveLength(3))
    expect(agent.executions.map(({ input }) => input.orderId)).toEqual(['A-1', 'A-3'])
  })

  test.each([
    ['Retry', 1, async () => press('Retry')],
    [
      'a changed answer',
      0,
      async () => {
        for (const name of ['Change answer', 'Reject', 'Reject']) await press(name)
      },
    ],
  ])('an unknown outcome warns, resends nothing by itself, and takes %s', async (_, executions, recover) => {
    const agent = scriptedAgent(askRefund())
    const fetch = vi
      .fn(agent)
      .mockImplementationOnce(agent)
      .mockRejectedValueOnce(new TypeError('Failed to fetch'))
    await paused(undefined, { transport: httpTransport({ url: 'http://localhost/agent', fetch }) })
    await press('Approve')
    await screen.findByText(/may already have happened/)
    expect(screen.getAllByRole('button', { name: 'Retry' })).toHaveLength(1)
    expect(cards()[0].textContent).not.toContain('Approved')
    expect(fetch).toHaveBeenCalledTimes(2)
    await recover()
    await said(/refunded/i)
    expect(agent.executions).toHaveLength(executions)
  })

  test("a refused answer shows the server's words", async () => {
    show(await states.failed())
    expect(screen.getByRole('alert').textContent).toContain('Refunds are closed for the night.')
  })

  test('a browser tool that a reload cut short warns, and runs again on request', async () => {
    const storage = memoryStorage()
    const execute = vi
      .fn()
      .mockReturnValueOnce(new Promise(() => {}))
      .mockReturnValue('Paris')
    const { client } = clientOf(
      async (turn) => turn.say(`In ${(await turn.callBrowserTool('locate')).output}`),
      {
        storage,
        tools: { locate: { description: 'Finds you', execute } },
      },
    )
    await client.connect()
    void client.sendMessage('go')
    await waitFor(() => expect(execute).toHaveBeenCalled())
    const reloaded = client.forThread(client.threadId)
    client.dispose()
    show(reloaded)
    await screen.findByText(/cut short before it finished/)
    await press('Run again')
    await said('In Paris')
  })

  test('a read-only chat shows the card with no way to answer', async () => {
    show(await states.pending(), <Chat readOnly />)
    expect(cards()).toHaveLength(1)
    expect(screen.queryAllByRole('button')).toEqual([])
  })
})

describe('where cards go', () => {
  test('an interrupt with no call shows, and its record keeps its place', async () => {
    await paused(async (turn) => {
      turn.say('Built.')
      const { payload } = await turn.ask({ reason: 'confirmation', message: 'Deploy?' })
      turn.say(`Deployed: ${payload}`)
    })
    await press('Confirm')
    await said('Deployed: true')
    expect(outline()).toEqual(['Built.', 'resolved', 'Deployed: true'])
  })

  test("another branch's record is kept, but not shown as if it answered the new card", async () => {
    await paused(askRefund())
    await press('Approve')
    await press('Regenerate')
    await screen.findByRole('button', { name: 'Approve' })
    expect(outline()).toEqual(['pending'])
    fireEvent.click(screen.getByText('1 earlier decision'))
    await waitFor(() => expect(outline()).toEqual(['pending', 'resolved']))
  })

  test('a call that is streamed only after its pause has one card, then one record', async () => {
    const client = new ChatClient({ threadId: 'thread' })
    const receive = (events) => events.forEach((event) => client.receive(event))
    show(client)
    receive(runEvents({ runId: 'a', interrupts: [approvalInterrupt('c')] }))
    await screen.findByText('The agent did not say what the arguments are.')
    receive(
      runEvents(
        { runId: 'b' },
        toolCallEvents('c', 'send', {}),
        toolResultEvent('c', 'ok'),
        textEvents('m', 'Sent.'),
      ),
    )
    await said('Sent.')
    expect(outline()).toEqual(['superseded', 'Sent.'])
  })
})

describe('what the card shows is what will run', () => {
  test.each([
    ['invoice\u202Efdp.exe', 'invoiceU+202Efdp.exe'],
    ['a\u200B\u00A0\u00AD\u3164\r\u001B\uFE0Fb', 'aU+200BU+00A0U+00ADU+3164U+000DU+001BU+FE0Fb'],
    ['ok\u{E0041}', 'okU+E0041'],
    ['👩🏽‍💻 ❤️ שלום', '👩🏽‍💻 ❤️ שלום'],
    ['❤️\uFE0F', '❤️U+FE0F'],
    ['100', '"100"'],
    ['-1.5e3', '"-1.5e3"'],
    ['2.4.0', '2.4.0'],
    ['rm ', '"rm "'],
    ['', '""'],
    [100, '100'],
    ['<img src=x>', '<img src=x>'],
  ])('%j', (value, expected) => {
    render(
      <ApprovalCard
        interrupt={{ key: 'k', kind: 'approval', status: 'pending', reason: 'r', input: { value } }}
      />,
    )
    expect(document.querySelector('dd').textContent).toBe(expected)
  })

  test('whatever is cut off says how long it is, and opens', async () => {
    await paused(
      askRefund(
        {},
        { text: `${'x'.repeat(5000)}END`, list: Array.from({ length: 99 }, (_, index) => `n${index}`) },
      ),
    )
    expect(cards()[0].textContent).not.toMatch(/END|n98/)
    await press('Show all 5003 characters')
    await press('Show all 99 items')
    expect(cards()[0].textContent).toMatch(/END.*n98/)
  })
})

describe('focus and announcements', () => {
  test('a new card is announced once and leaves the focus alone', async () => {
    const { client } = clientOf(askThree)
    show(client)
    const box = screen.getByLabelText('Message')
    box.focus()
    await act(() => client.sendMessage('go'))
    const announcement = await screen.findByText(/^Approval needed: refund_order/)
    expect(announcement.parentElement.getAttribute('aria-live')).toBe('polite')
    expect(document.activeElement).toBe(box)
    await press('Approve', cards()[0])
    await press('Undo')
    await screen.findByText('0 of 3 answered')
    expect(announcement.isConnected).toBe(true)
  })

  test('a reply is announced as it reads, without its Markdown', async () => {
    const { client } = clientOf((turn) =>
      turn.say('## Done\n\n- **Un**paid\n- See [the `log`](https://example.com).'),
    )
    show(client)
    await act(() => client.sendMessage('go'))
    await screen.findByText('Agent: Done Unpaid See the log.')
  })

  test.each([
    ['with the reply that follows', textEvents('after', 'Refunded.'), 'Agent: Refunded.'],
    ['with silence, if no reply follows', [], ''],
  ])('a card that is settled elsewhere is no longer announced, %s', async (_, reply, announced) => {
    const client = new ChatClient()
    const asked = [
      textEvents('before', 'May I?'),
      toolCallEvents('call', 'refund', {}).map((event) => ({ ...event, parentMessageId: 'before' })),
    ]
    await client.replay(runEvents({ runId: 'A', interrupts: [approvalInterrupt('call')] }, ...asked))
    show(client)
    const region = (await screen.findByText(/^Approval needed: refund/)).parentElement
    const rest = runEvents({ runId: 'B', parentRunId: 'A' }, toolResultEvent('call', 'ok'), reply)
    await act(() => client.replay(rest))
    await waitFor(() => expect([cards(), region.textContent]).toEqual([[], announced]))
  })

  test('after an answer the focus is on the next card, and at last on the record', async () => {
    await paused(askThree)
    const all = cards()
    await press('Approve', all[1])
    await waitFor(() => expect(document.activeElement).toBe(all[2]))
    await press('Approve', all[2])
    await waitFor(() => expect(document.activeElement).toBe(all[0]))
    await press('Approve', all[0])
    await waitFor(() => expect(records()).toHaveLength(3))
    expect(document.activeElement).toBe(records()[0])
  })
})

describe('restyling', () => {
  test("a tool's view gets its input, with the exact arguments a click away, and later what ran", async () => {
    const tools = { refund_order: ({ input, state }) => <p>{`$${input.amount} ${state}`}</p> }
    const { client } = await paused(askRefund(), {}, <Chat tools={tools} labels={{ approve: 'Freigeben' }} />)
    screen.getByText('$42.5 approval-requested')
    screen.getByRole('button', { name: 'Freigeben' })
    fireEvent.click(screen.getByText('Exact arguments'))
    await screen.findByText('A-1001')
    const { key } = client.getSnapshot().interrupts[0]
    await act(() => client.interrupts.approve(key, { editedArgs: { ...refund, amount: 5 } }))
    await screen.findByText('$5 output-available')
  })

  test("a tool's view stays on an edited card, and shows what will run", async () => {
    const tools = { refund_order: ({ input }) => <p>{`Pay $${input.amount}`}</p> }
    await paused(askRefund(), { autoSubmit: false }, <Chat tools={tools} />)
    await press('Edit')
    type('Amount', '5')
    await press('Approve with changes')
    await screen.findByText('Pay $5')
    expect(screen.getByRole('table').textContent).toContain('amount42.55')
    fireEvent.click(screen.getByText('Exact arguments'))
    await waitFor(() => expect(document.querySelector('.hp-value').textContent).toContain('amount5reason'))
  })

  test('labels that are left out, of a group too, keep their defaults', async () => {
    const labels = { approve: undefined, kind: { input: 'Frage' }, errorTitle: { storage: 'Voll' } }
    show(await states.pending(), <Chat labels={labels} />)
    show(await states.form(), <Chat labels={labels} />)
    show(await states['agent-failed'](), <Chat labels={labels} />)
    expect(document.body.textContent).toMatch(/Approval needed refund.*ApproveEdit.*Frage.*The agent failed/)
  })

  test('labels written inline do not draw the messages again', async () => {
    const client = await states.pending()
    const tools = { refund_order: vi.fn(() => null) }
    const view = () => (
      <ChatProvider client={client}>
        <Chat tools={tools} labels={{ kind: { approval: 'Pay?' } }} />
      </ChatProvider>
    )
    const { rerender } = render(view())
    tools.refund_order.mockClear()
    rerender(view())
    expect(tools.refund_order).not.toHaveBeenCalled()
  })

  test('a view that throws gives way to the plain arguments', async () => {
    silenceErrors()
    await paused(askRefund(), {}, <Chat tools={{ refund_order: ({ input }) => input.missing.field }} />)
    screen.getByText('A-1001')
    await press('Approve')
    await said('Refunded.')
  })

  test('a tool named like a built-in property finds no view', async () => {
    await paused((turn) => turn.callTool('constructor', refund, { approval: true }))
    screen.getByText('A-1001')
  })

  test('a card can be put together from parts, outside any chat', async () => {
    const Own = () =>
      useInterrupts().map((interrupt) => (
        <ApprovalCard key={interrupt.key} interrupt={interrupt} className="mine">
          <h2>Pay?</h2>
          <ApprovalActions />
        </ApprovalCard>
      ))
    const { agent } = await paused(askRefund(), {}, <Own />)
    expect(cards()[0].className).toBe('hp-card mine')
    await press('Approve')
    await waitFor(() => expect(agent.executions).toHaveLength(1))
  })
})

test('the timeline names each parent, and says why each interrupt is open or settled', async () => {
  show(await states.timeline(), <RunTimeline />)
  const runs = screen.getAllByRole('listitem')
  expect(runs.map((run) => within(run).getByRole('button').textContent.replace(/ +/g, ' '))).toEqual([
    'Run 1 Continued',
    'Run 2 from Run 1 Failed',
    'Run 3 from Run 1 Succeeded',
    'Run 4 Paused',
  ])
  expect(runs[0].textContent).toMatch(/Settled: Run [23]/)
  expect(runs[3].textContent).toContain('Open: no later run continues it.')
  const [first, second, third, fourth] = runs.map((run) =>
    Number(run.querySelector('circle').getAttribute('cx')),
  )
  expect([second, fourth]).toEqual([first, first])
  expect(third).toBeGreaterThan(first)
})
