// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { approvalInterrupt, runEvents, scriptedAgent, textEvents } from '@holdpoint/client/testing'
import { ApprovalCard, Chat } from '@holdpoint/react/ui'
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { cards, press, records, said, show, type } from './dom.tsx'
import { askRefund, askThree, clientOf, refund, states } from './states.ts'

const buttons = () => [...cards()[0].querySelectorAll('button')].map((button) => button.textContent)

async function paused(script, options = {}) {
  const { client, agent } = clientOf(script, options)
  await client.connect()
  await client.sendMessage('go')
  show(client)
  await waitFor(() => expect(cards()).not.toEqual([]))
  return { client, agent }
}

/** A card whose edit to 20 went out while the network was down. */
async function afterFailedEdit() {
  const agent = scriptedAgent(askRefund())
  const fetch = vi
    .fn(agent)
    .mockImplementationOnce(agent)
    .mockRejectedValueOnce(new TypeError('Failed to fetch'))
  const { client } = await paused(undefined, {
    transport: httpTransport({ url: 'http://localhost/agent', fetch }),
  })
  await press('Edit')
  type('Amount', '20')
  await press('Approve with changes')
  await screen.findByText(/may already have happened/)
  return { client, paid: () => agent.executions.map(({ input }) => input.amount) }
}

describe('after an edit has failed', () => {
  test.each([
    [['Change answer', 'Approve with changes']],
    [['Change answer', 'Back', 'Retry']],
    [['Change answer', 'Edit', 'Approve with changes']],
  ])('%j pays what the card shows, and the record names it', async (names) => {
    const { paid } = await afterFailedEdit()
    for (const name of names) await press(name)
    await said('Refunded.')
    expect(paid()).toEqual([20])
    expect(records()[0].textContent).toContain('amount: 42.5 → 20')
  })

  test('typing the first amount back pays that', async () => {
    const { paid } = await afterFailedEdit()
    for (const name of ['Change answer', 'Edit']) await press(name)
    type('Amount', '42.5')
    await press('Approve')
    await said('Refunded.')
    expect(paid()).toEqual([42.5])
  })
})

test('an edit whose schema also wants a ticket keeps the edit', async () => {
  const editedArgs = z.object({ amount: z.number() }).optional()
  const responseSchema = z.toJSONSchema(z.object({ approved: z.boolean(), ticket: z.string(), editedArgs }))
  const { agent } = await paused(askRefund({ responseSchema }, { amount: 40 }))
  await press('Edit')
  type('Amount', '20')
  await press('Approve with changes')
  await screen.findByLabelText('Ticket')
  type('Ticket', 'T-7')
  expect(screen.getByRole('table').textContent).toContain('amount4020')
  await press('Submit')
  await said('Refunded.')
  expect(agent.requests[1].resume[0].payload).toEqual({
    approved: true,
    ticket: 'T-7',
    editedArgs: { amount: 20 },
  })
})

test('a press locks the card at once, though the client is slow to take it', async () => {
  const { client } = await paused(askRefund())
  const approve = vi.spyOn(client.interrupts, 'approve').mockReturnValue(new Promise(() => {}))
  const button = screen.getByRole('button', { name: 'Approve' })
  act(() => [button, button].forEach((one) => one.click()))
  expect(approve).toHaveBeenCalledOnce()
  expect(cards()[0].textContent).toContain('Sending…')
  expect(cards()[0].querySelector('button:enabled')).toBeNull()
})

test.each([
  ['lists one', { properties: { reason: { type: 'string' } } }, { reason: 'Wrong IBAN' }],
  ['allows one', {}, { reason: 'Wrong IBAN' }],
  [
    'takes one in its payload',
    { properties: { payload: { type: 'object' } }, additionalProperties: false },
    { payload: { reason: 'Wrong IBAN' } },
  ],
  ['has no room for one', { additionalProperties: false }, undefined],
])('a rejection that needs a ticket, and its reason, where the schema %s', async (_, schema, sent) => {
  const properties = { approved: { type: 'boolean' }, ticket: { type: 'string' }, ...schema.properties }
  const responseSchema = { ...schema, required: ['approved', 'ticket'], properties }
  const { agent } = await paused(askRefund({ responseSchema }))
  await press('Reject')
  type('Reason (optional)', 'Wrong IBAN')
  await press('Reject')
  await screen.findByLabelText('Ticket')
  type('Ticket', 'T-7')
  await press('Submit')
  await waitFor(() => expect(records()).toHaveLength(1))
  expect(agent.requests[1].resume[0].payload).toEqual({ approved: false, ticket: 'T-7', ...sent })
  fireEvent.click(records()[0].querySelector('summary, button'))
  await waitFor(() => expect(records()[0].textContent).toContain('Wrong IBAN'))
})

test("a rejection's reason that is too long for its field is there to be shortened", async () => {
  const responseSchema = z.toJSONSchema(
    z.object({ approved: z.boolean(), ticket: z.string(), reason: z.string().max(5).optional() }),
  )
  await paused(askRefund({ responseSchema }))
  await press('Reject')
  type('Reason (optional)', 'Wrong IBAN')
  await press('Reject')
  await screen.findByLabelText('Ticket')
  expect(screen.getByLabelText(/^Reason/).value).toBe('Wrong IBAN')
})

test('Edit as JSON leads to the field that cannot be read', async () => {
  await paused(askRefund())
  await press('Edit')
  type('Amount', '1,250')
  await press('Edit as JSON')
  await screen.findByText(/thousands separator/)
  expect(document.activeElement).toBe(screen.getByLabelText('Amount'))
})

describe('the way out', () => {
  test.each([
    ['pending', ['Approve', 'Edit', 'Reject', 'Cancel request']],
    ['expired', ['Cancel request']],
    ['failed', ['Retry', 'Change answer', 'Cancel request', 'Dismiss']],
  ])('of a card that is %s', async (state, expected) => {
    show(await states[state]())
    expect(buttons()).toEqual(expected)
  })

  test('of a client that cannot send is Dismiss', async () => {
    const client = new ChatClient()
    await client.replay((await states.pending()).exportHistory())
    show(client)
    await press('Cancel request')
    await press('Dismiss', cards()[0])
    await waitFor(() => expect(cards()).toEqual([]))
  })
})

test('a record hides the password that was answered', async () => {
  const responseSchema = { properties: { pin: { type: 'string', format: 'password' } } }
  const interrupt = { key: 'k', kind: 'input', reason: 'r', status: 'staged', responseSchema }
  render(
    <ApprovalCard
      interrupt={{ ...interrupt, answer: { status: 'resolved', payload: { pin: 'hunter2' } } }}
    />,
  )
  expect(document.querySelector('dd').textContent).toBe('••••••••')
})

describe('what was typed on a card', () => {
  /** `memoryStorage` leaves drafts to the page. */
  function storageWithDrafts() {
    const rows = new Map()
    const write = async (_, name, value) =>
      value === undefined ? void rows.delete(name) : void rows.set(name, structuredClone(value))
    return { ...memoryStorage(), drafts: { read: async () => new Map(rows), write, onRemove() {} } }
  }

  async function reopened(client, how) {
    cleanup()
    if (how === 'a remount') return show(client)
    client.dispose()
    // Another storage object over the same data, as drafts are also kept in memory for each one.
    return show(
      new ChatClient({
        ...client.options,
        threadId: client.threadId,
        storage: { ...client.options.storage },
      }),
    )
  }

  test.each(['a remount', 'a reload'])(
    'an edit comes back after %s, and leaves the focus alone',
    async (how) => {
      const { client, agent } = await paused(askRefund(), { storage: storageWithDrafts() })
      await press('Edit')
      type('Amount', '7,')
      await reopened(client, how)
      expect((await screen.findByLabelText('Amount')).value).toBe('7,')
      expect(document.activeElement).toBe(document.body)
      type('Amount', '7,5')
      await press('Approve with changes')
      await said('Refunded.')
      expect(agent.executions[0].input).toEqual({ ...refund, amount: 7.5 })
      await waitFor(async () =>
        expect([...(await client.options.storage.drafts.read(client.threadId))]).toEqual([]),
      )
    },
  )

  test('a form comes back after a reload, less its password', async () => {
    const responseSchema = {
      properties: { user: { type: 'string' }, pin: { type: 'string', format: 'password' } },
    }
    const { client } = await paused((turn) => turn.ask({ responseSchema }), { storage: storageWithDrafts() })
    type(/^User/, 'ada')
    type(/^Pin/, 'hunter2')
    await reopened(client, 'a reload')
    await screen.findByDisplayValue('ada')
    expect(screen.getByLabelText(/^Pin/).value).toBe('')
  })

  test('an edit that needs a ticket stores no password, and comes back as that edit', async () => {
    const editedArgs = {
      properties: { amount: { type: 'number' }, pin: { type: 'string', format: 'password' } },
    }
    const properties = { approved: { type: 'boolean' }, ticket: { type: 'string' }, editedArgs }
    const storage = storageWithDrafts()
    const write = vi.spyOn(storage.drafts, 'write')
    const responseSchema = { required: ['approved', 'ticket'], properties }
    const { client } = await paused(askRefund({ responseSchema }, { amount: 40 }), { storage })
    await press('Edit')
    type(/^Amount/, '20')
    type(/^Pin/, 'hunter2')
    await press('Approve with changes')
    await screen.findByLabelText('Ticket')
    type('Ticket', 'T-7')
    expect(screen.getByLabelText(/^Pin/).value).toBe('hunter2')
    expect(JSON.stringify(write.mock.calls)).not.toContain('hunter2')
    await reopened(client, 'a reload')
    await screen.findByRole('button', { name: 'Approve with changes' })
    expect([/^Amount/, /^Pin/].map((label) => screen.getByLabelText(label).value)).toEqual(['20', ''])
  })

  test("a rejection's reason comes back after Undo", async () => {
    await paused(askThree)
    await press('Reject', cards()[0])
    type('Reason (optional)', 'Out of warranty')
    for (const name of ['Reject', 'Undo', 'Reject']) await press(name, cards()[0])
    expect(screen.getByLabelText('Reason (optional)').value).toBe('Out of warranty')
    fireEvent.keyDown(screen.getByLabelText('Reason (optional)'), { key: 'Escape' })
    await screen.findByRole('button', { name: 'Approve all' })
  })
})

test("the card, its form and its record show the agent's own digits", async () => {
  const client = new ChatClient({
    transport: httpTransport({ url: 'http://localhost/agent', fetch: vi.fn() }),
    autoSubmit: false,
  })
  const delta = '{"account":1790000000000000123,"amount":12.50}'
  const call = { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'pay', delta }
  await client.replay(
    runEvents({ runId: 'a', interrupts: [approvalInterrupt('c', { canEdit: true })] }, call),
  )
  show(client, <Chat tools={{ pay: ({ input }) => input.account }} />)
  expect(cards()[0].textContent).toContain('account1790000000000000123amount12.50')
  await press('Edit')
  expect(screen.getByLabelText('Account').value).toBe('1790000000000000123')
  for (const other of ['1790000000000000124', '1790000000000000000']) {
    type('Account', other)
    await press(/^Approve/)
    await screen.findByText('Account has too many digits to be sent exactly.')
  }
  type('Account', '1790000000000000123')
  type('Amount', '20')
  await press('Approve with changes')
  await screen.findByText('Not sent yet')
  expect(cards()[0].textContent).toMatch(/account1790000000000000123amount20.*amount12.5020/)
})

describe('a record says', () => {
  test('that an earlier approval may have been carried out', async () => {
    await afterFailedEdit()
    for (const name of ['Change answer', 'Reject', 'Reject']) await press(name)
    await said('Not refunded.')
    expect(records()[0].textContent).toMatch(
      /^Rejected.*earlier answer \(approve with changes\) may have been carried out/,
    )
    fireEvent.click(records()[0].querySelector('summary'))
    expect((await screen.findByText(/^May have been carried out/)).parentElement.textContent).toContain(
      'amount20',
    )
  })

  test('that the request expired', async () => {
    show(await states.expired())
    await press('Cancel request')
    await waitFor(() => expect(records()[0].textContent).toMatch(/^Expired refund_order/))
  })

  test('that an approval was too late, if the request expired before it went out', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 })
    onTestFinished(() => void vi.useRealTimers())
    const context = vi.fn(async () => [])
    const { agent } = await paused(askRefund({ expiresAt: new Date(60_000).toISOString() }), { context })
    context.mockImplementation(async () => {
      vi.setSystemTime(61_000)
      return []
    })
    await press('Approve')
    await waitFor(() => expect(records()[0].textContent).toMatch(/^Expired refund_order/))
    expect(records()[0].textContent).toContain('It expired before your answer (approve) was sent.')
    expect(agent.executions).toEqual([])
  })

  test('that an answer which was staged here did not count', async () => {
    const { client } = await paused(askRefund(), { autoSubmit: false })
    for (const name of ['Reject', 'Reject']) await press(name)
    const [{ id, runId }] = client.getSnapshot().interrupts
    const resume = [{ interruptId: id, status: 'resolved', payload: { approved: true } }]
    for (const event of runEvents({ runId: 'other', parentRunId: runId, resume }, textEvents('m', 'Paid.')))
      client.receive(event)
    await screen.findByText('Someone else answered first, so your answer (reject) did not count.')
  })
})
