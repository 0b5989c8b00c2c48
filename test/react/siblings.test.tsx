// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { scriptedAgent } from '@holdpoint/client/testing'
import { act, cleanup, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { cards, press, said, show, type } from './dom.tsx'

const statuses = () => cards().map((card) => card.dataset.status)
const reach = (...expected) => waitFor(() => expect(statuses()).toEqual(expected))
const aMoment = () => act(() => new Promise((resolve) => setTimeout(resolve, 50)))

async function pressOn(index, ...names) {
  for (const name of names) await press(name, cards()[index])
}

async function twoPayments({ approvals = [{}, {}], refuses = false, ...options } = {}) {
  const agent = scriptedAgent(async (turn) => {
    await Promise.all(
      approvals.map((approval, index) =>
        turn.callTool('pay', { amount: 5 + index }, { approval: { canEdit: true, ...approval } }),
      ),
    )
    turn.say('Done.')
  })
  let requests = 0
  const fetch = async (url, init) =>
    ++requests === 2 && refuses ? new Response('No', { status: 400 }) : agent(url, init)
  const transport = httpTransport({ url: 'http://localhost/agent', fetch })
  async function open() {
    const client = new ChatClient({ ...options, transport, threadId: 'payments' })
    await client.connect()
    show(client)
    return client
  }
  const client = await open()
  await act(() => client.sendMessage('Pay'))
  await reach('pending', 'pending')
  return { client, open, paid: () => agent.executions.map(({ input }) => input.amount) }
}

describe('in a pause that has failed', () => {
  async function failed(options = {}) {
    const payments = await twoPayments({ refuses: true, ...options })
    await press('Approve all')
    await reach('failed', 'failed')
    await aMoment()
    return payments
  }

  test('both cards can be rejected, with a reload in between', async () => {
    const { client, open, paid } = await failed({ storage: memoryStorage() })
    await pressOn(1, 'Change answer', 'Reject')
    await pressOn(0, 'Change answer', 'Reject', 'Reject')
    await aMoment()
    expect(statuses()).toEqual(['staged', 'failed'])
    expect(screen.queryByRole('button', { name: 'Send answers' })).toBeNull()
    screen.getByText('1 of 2 answered')
    cleanup()
    client.dispose()
    await open()
    await aMoment()
    expect(statuses()).toEqual(['staged', 'failed'])
    await pressOn(1, 'Reject')
    await said('Done.')
    expect(paid()).toEqual([])
  })

  test.each([[[]], [['Edit']], [['Reject']]])(
    'Retry waits for a card that is changing: %j',
    async (names) => {
      const { paid } = await failed()
      await pressOn(0, 'Change answer', ...names)
      expect(screen.queryByRole('button', { name: 'Retry' })).toBeNull()
      within(cards()[1]).getByText('To retry, first finish changing the other answer.')
      await pressOn(0, 'Back')
      await pressOn(1, 'Retry')
      await said('Done.')
      expect(paid()).toEqual([5, 6])
    },
  )

  test('a cancellation waits for the edit of another card', async () => {
    const { paid } = await failed()
    await pressOn(0, 'Change answer', 'Edit')
    type('Amount', '2')
    await pressOn(1, 'Cancel request')
    await aMoment()
    expect(statuses()).toEqual(['failed', 'staged'])
    await pressOn(0, 'Approve with changes')
    await said('Done.')
    expect(paid()).toEqual([2])
  })

  test('an answer that waited can be sent once the other change is given up', async () => {
    const { paid } = await failed()
    await pressOn(1, 'Change answer')
    await pressOn(0, 'Change answer', 'Reject', 'Reject')
    await reach('staged', 'failed')
    await pressOn(1, 'Back', 'Send answers')
    await said('Done.')
    expect(paid()).toEqual([6])
  })
})

describe('Approve all', () => {
  const responseSchema = {
    type: 'object',
    required: ['approved', 'ticket'],
    properties: { approved: { type: 'boolean' }, ticket: { type: 'string' } },
  }

  test.each([0, 1])('opens the form of card %i, which needs a ticket, and says so there', async (index) => {
    const { paid } = await twoPayments({ approvals: [{}, {}].with(index, { responseSchema }) })
    await press('Approve all')
    await within(cards()[index]).findByLabelText('Ticket')
    await within(cards()[index]).findByRole('alert')
    expect(within(cards()[1 - index]).queryByRole('alert')).toBeNull()
    type('Ticket', 'T-1')
    await press('Submit')
    await said('Done.')
    expect(paid()).toEqual([5, 6])
  })

  test('leaves the form of the last card open', async () => {
    await twoPayments()
    await pressOn(1, 'Edit', 'Approve the rest')
    await reach('staged', 'pending')
    await aMoment()
    screen.getByLabelText('Amount')
  })
})
