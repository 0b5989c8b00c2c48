// @vitest-environment jsdom
import { ChatClient, serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { ApprovalCard, ApprovalInbox, Chat } from '@holdpoint/react/ui'
import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, onTestFinished, test } from 'vitest'
import { cards, press, records, said, show, type } from './dom.tsx'
import { payingServer } from './paying-server.ts'
import { askRefund, askThree, clientOf } from './states.ts'

const isHeld = (name) => screen.getByRole('button', { name }).getAttribute('aria-disabled') === 'true'
const refusing = async () => new Response('No', { status: 400 })
const needsTicket = {
  required: ['approved', 'ticket'],
  properties: { approved: { type: 'boolean' }, ticket: { type: 'string' } },
  additionalProperties: false,
}

async function paused(script, options = {}) {
  const { client, agent } = clientOf(script, options)
  await client.connect()
  await client.sendMessage('go')
  return { client, agent, card: client.getSnapshot().interrupts[0] }
}

describe('where a yes or a no needs more fields', () => {
  test.each([
    [needsTicket, false],
    [{ ...needsTicket, required: ['approved'] }, true],
  ])(
    '"Always allow" is offered only if a plain yes could answer the next card (%#)',
    async (responseSchema, isOffered) => {
      const { client } = await paused(askRefund({ responseSchema }), { canRemember: () => true })
      show(client)
      await screen.findByRole('button', { name: 'Approve' })
      expect(Boolean(screen.queryByRole('button', { name: 'Always allow' }))).toBe(isOffered)
    },
  )

  test.each([false, true])(
    'a reason with no field stays in sight, and goes with a no alone (%#)',
    async (turnsYes) => {
      const { client } = await paused(askRefund({ responseSchema: needsTicket }))
      show(client)
      await press('Reject')
      type('Reason (optional)', 'Wrong IBAN')
      await press('Reject')
      await screen.findByLabelText('Ticket')
      type('Ticket', 'T-7')
      if (turnsYes) fireEvent.click(screen.getByLabelText('Approved'))
      expect(cards()[0].textContent.includes('Wrong IBAN')).toBe(!turnsYes)
      await press('Submit')
      await waitFor(() => expect(records()).toHaveLength(1))
      const { payload, reason } = client.getSnapshot().decisions[0].answer
      expect([payload, reason]).toEqual([
        { approved: turnsYes, ticket: 'T-7' },
        turnsYes ? undefined : 'Wrong IBAN',
      ])
    },
  )
})

describe('a button is held back when what it would send has changed', () => {
  test('Approve all, for an edit of any of its cards', async () => {
    const { server } = payingServer({ approvalRule: () => ({ required: 2 }), authorize: () => true })
    const [ann, bob] = [server.chat(), server.chat({}, 'bob')]
    await ann.connect()
    await ann.sendMessage('a b')
    await bob.connect()
    show(ann)
    await waitFor(() => expect(isHeld('Approve all')).toBe(false))
    void bob.interrupts.approve(bob.getSnapshot().interrupts[0].key, { editedArgs: { amount: 99 } })
    await screen.findByText('1 of 2 approvals')
    expect(isHeld('Approve all')).toBe(true)
  })

  test('Send answers, for another answer on any of its cards', async () => {
    const { client, card } = await paused(askThree, { autoSubmit: false })
    await client.interrupts.rejectAll()
    show(client)
    await waitFor(() => expect(isHeld('Send answers')).toBe(false))
    await act(() => client.interrupts.approve(card.key))
    await screen.findByText('Answer: approve')
    expect(isHeld('Send answers')).toBe(true)
  })

  test('Retry in the inbox, for a no that has become a yes', async () => {
    const { client, card } = await paused(askRefund(), { storage: memoryStorage(), afterFirst: refusing })
    await client.interrupts.reject(card.key)
    show(client.forThread('home'), <ApprovalInbox refreshMs={false} />)
    await waitFor(() => expect(isHeld('Retry')).toBe(false))
    await client.interrupts.approve(card.key)
    await expect
      .poll(async () => (await client.threads.inbox()).items[0].interrupt)
      .toMatchObject({ status: 'failed', answer: { payload: { approved: true } } })
    fireEvent(window, new Event('visibilitychange'))
    await screen.findByText('Answer: approve')
    expect(isHeld('Retry')).toBe(true)
  })
})

test('a card that was given an old copy of its interrupt shows what its buttons send', async () => {
  const { client, card } = await paused(askRefund(), { afterFirst: refusing })
  await client.interrupts.approve(card.key, { editedArgs: { amount: 20 } })
  show(client, <ApprovalCard interrupt={card} />)
  expect((await screen.findByRole('table')).textContent).toContain('amount42.520')
})

test('in the inbox, a no after a yes that may have run waits for OK, while a plain answer leaves', async () => {
  const { server } = payingServer()
  const crashed = server.chat({ threadId: 'crashed' })
  await crashed.sendMessage('crash')
  await crashed.interrupts.approveAll()
  show(server.chat({ threadId: 'home' }), <ApprovalInbox refreshMs={50} />)
  for (const name of ['Change answer', 'Reject', 'Reject']) await press(name)
  await waitFor(() => expect(records()).toHaveLength(1))

  await server.chat({ threadId: 'plain' }).sendMessage('a')
  await press('Approve')
  await waitFor(() => expect(records()).toHaveLength(2))
  await waitFor(() =>
    expect(
      records()
        .map(({ textContent }) => textContent)
        .join(),
    ).not.toContain('Approved'),
  )
  expect(document.body.textContent).toContain('An earlier answer (approve) may have been carried out.')
  await press('OK')
  await screen.findByText('Nothing is waiting for you.')
})

describe('a press that does not count says so', () => {
  test('a Dismiss that fails, on a card that has failed', async () => {
    const { server } = payingServer()
    await server.chat().sendMessage('a')
    let status = 400
    const fetch = async (url, init) =>
      init.method === 'POST' ? new Response('', { status }) : server.fetch(new Request(url, init))
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'ann' }, fetch })
    show(new ChatClient({ threadId: 't', transport }))
    await press('Approve')
    await screen.findByText('Your answer did not go through')
    await press('Retry')
    await waitFor(() => expect(cards()[0].querySelector('button:disabled, .hp-spinner')).toBeNull())
    expect(screen.getAllByRole('alert')).toHaveLength(1)
    status = 401
    await press('Dismiss')
    await screen.findByText(/Sign in again/)
  })

  test('an answer in the inbox to a deleted thread, which no longer looks as if it waits', async () => {
    const { server } = payingServer()
    const thread = server.chat()
    await thread.sendMessage('a')
    show(server.chat({ threadId: 'home' }), <ApprovalInbox refreshMs={false} />)
    await screen.findByRole('button', { name: 'Approve' })
    await thread.threads.delete('t')
    await press('Approve')
    await screen.findByText(/so your answer did not count/)
    expect([cards().length, records().length]).toEqual([0, 1])
    expect(screen.queryByText(/answered first/)).toBeNull()
  })

  test('a vote that cannot be sent, with no Retry that would not send it', async () => {
    const { server } = payingServer({ approvalRule: () => ({ required: 2 }) })
    await server.chat().sendMessage('a')
    const fetch = (url, init) =>
      init.method === 'POST'
        ? Promise.reject(new TypeError('Failed to fetch'))
        : server.fetch(new Request(url, init))
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'ann' }, fetch })
    show(new ChatClient({ threadId: 't', transport }))
    await press('Approve')
    await screen.findByText('Cannot reach the agent')
    expect(screen.queryByRole('button', { name: 'Retry' })).toBeNull()
  })

  test('a Reject that another tab has overtaken', async () => {
    const { client, card } = await paused(askRefund(), { storage: memoryStorage(), threadId: 't' })
    const tab = new ChatClient(client.options)
    onTestFinished(() => tab.dispose())
    show(tab, <Chat />)
    await press('Reject')
    const reject = screen.getByRole('button', { name: 'Reject' })
    // Any command makes its tab the one that writes.
    await client.interrupts.undo(card.key)
    void client.interrupts.approve(card.key)
    fireEvent.click(reject)
    await said('Refunded.')
    await screen.findByText(/answered first/)
  })
})
