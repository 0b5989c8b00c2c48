// @vitest-environment jsdom
import { ChatClient, ChatError, serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { ChatProvider, useThreads } from '@holdpoint/react'
import { ApprovalInbox, ThreadList } from '@holdpoint/react/ui'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { cards, press, show, type } from './dom.tsx'
import { askRefund, askThree, clientOf } from './states.ts'

const script = (turn) =>
  turn.text === 'three' ? askThree(turn) : turn.text.startsWith('refund') ? askRefund()(turn) : turn.say('Hi')

/** A client on a new thread, over browser storage that holds one thread for each text. */
async function withThreads(...texts) {
  const { client, agent } = clientOf(script, { storage: memoryStorage() })
  for (const text of texts) {
    const other = client.forThread(`id-${text}`)
    await other.connect()
    await other.sendMessage(text)
    other.dispose()
  }
  return { client, agent }
}

const rows = () =>
  [...document.querySelectorAll('.hp-thread-link')].map((row) => row.textContent.trim()).sort()

describe('the thread list, from storage and with no QueryClientProvider', () => {
  test('pages, and shows what waits', async () => {
    const { client } = await withThreads('hello', 'refund', 'three')
    show(client, <ThreadList pageSize={2} onSelect={() => {}} />)
    await waitFor(() => expect(rows()).toHaveLength(2))
    await press('Load more')
    await waitFor(() => expect(rows()).toEqual(['hello', 'refund 1', 'three 3']))
  })

  test('follows the open thread without polling', async () => {
    const { client } = await withThreads()
    show(client, <ThreadList refreshMs={false} onSelect={() => {}} />)
    await screen.findByText('No threads yet.')
    await act(() => client.sendMessage('refund'))
    await waitFor(() => expect(rows()).toEqual(['refund 1']))
  })

  test('renames, and deletes only after asking', async () => {
    const { client } = await withThreads('hello')
    const onDelete = vi.fn()
    show(client, <ThreadList onSelect={() => {}} onDelete={onDelete} />)
    await press('Rename hello')
    type('Thread name', '<b>Mine</b>')
    fireEvent.keyDown(screen.getByLabelText('Thread name'), { key: 'Enter' })
    await press('Delete <b>Mine</b>')
    expect((await client.threads.list()).items).toHaveLength(1)
    await press('Delete')
    await screen.findByText('No threads yet.')
    await waitFor(() => expect(onDelete).toHaveBeenCalledExactlyOnceWith('id-hello'))
  })
})

test("two users' lists never mix in the app's own query cache", async () => {
  const queries = new QueryClient()
  const Titles = () =>
    useThreads()
      .items.map(({ title }) => title)
      .join()
  const view = ({ client }) => (
    <QueryClientProvider client={queries}>
      <ChatProvider client={client}>
        <Titles />
      </ChatProvider>
    </QueryClientProvider>
  )
  const [ada, ben] = [await withThreads('secret'), await withThreads('other')]
  const { rerender } = render(view(ada))
  await screen.findByText('secret')
  rerender(view(ben))
  expect(screen.queryByText('secret')).toBeNull()
  await screen.findByText('other')
  expect(queries.getQueryCache().getAll()).toHaveLength(2)
})

test('a list that is refused says so, and is not an empty list', async () => {
  const fetch = vi.fn(async () =>
    Response.json({ error: { code: 'unauthorized', message: 'Sign in.' } }, { status: 403 }),
  )
  show(
    new ChatClient({ transport: serverTransport({ baseUrl: 'http://localhost', fetch }) }),
    <ApprovalInbox />,
  )
  expect((await screen.findByRole('alert')).textContent).toContain(
    'This list could not be loadedSign in again, or ask for access.',
  )
  expect(screen.queryByText('Nothing is waiting for you.')).toBeNull()
})

test('a list that failed loads again when the browser is back online', async () => {
  const { client } = await withThreads('hello')
  const list = vi
    .spyOn(client.threads, 'list')
    .mockRejectedValue(new ChatError('rejected', 'No way through.'))
  show(client, <ThreadList refreshMs={false} onSelect={() => {}} />)
  await screen.findByText('This list could not be loaded')
  fireEvent.offline(window)
  list.mockReset()
  // At once, so that the refresh which follows a change to the open thread cannot pass for this one.
  await act(async () => void fireEvent.online(window))
  expect(list).toHaveBeenCalledOnce()
  await waitFor(() => expect(rows()).toEqual(['hello']))
})

describe('the inbox', () => {
  test('answers another thread in place, and only that one', async () => {
    const { client, agent } = await withThreads('refund a', 'refund b')
    show(client, <ApprovalInbox refreshMs={false} />)
    await press('Approve', (await screen.findByText('refund a')).closest('.hp-inbox-thread'))
    await waitFor(() => expect(screen.queryByText('refund a')).toBeNull())
    expect(agent.requests.filter(({ resume }) => resume).map(({ threadId }) => threadId)).toEqual([
      'id-refund a',
    ])
    expect([cards().length, agent.executions.length, client.getSnapshot().messages]).toEqual([1, 1, []])
    expect(screen.getByRole('region').contains(document.activeElement)).toBe(true)
  })

  test('a card expires without polling', async () => {
    const { client } = await withThreads('refund')
    const [item] = (await client.threads.inbox()).items
    const due = Date.now() + 1500
    const expiresAt = new Date(due).toISOString()
    vi.spyOn(client.threads, 'inbox').mockImplementation(async () => {
      const status = Date.now() < due ? 'pending' : 'expired'
      return { items: [{ ...item, interrupt: { ...item.interrupt, expiresAt, status } }] }
    })
    show(client, <ApprovalInbox refreshMs={false} />)
    await screen.findByText(/This request has expired/)
    expect(screen.queryByRole('button', { name: 'Approve' })).toBeNull()
  })

  test('keeps half a batch while it is closed, and sends one resume', async () => {
    const { client, agent } = await withThreads('three')
    const { unmount } = show(client, <ApprovalInbox refreshMs={false} />)
    await screen.findByText('0 of 3 answered')
    await press('Approve', cards()[0])
    await screen.findByText('1 of 3 answered')
    unmount()
    show(client, <ApprovalInbox refreshMs={false} />)
    await press('Approve the rest')
    await screen.findByText('Nothing is waiting for you.')
    expect([agent.requests.length, agent.executions.length]).toEqual([2, 3])
  })

  test.each([
    ['shows them first if the list did not', true],
    ['goes straight on if the list showed them', false],
  ])('with answers staged before a reload, an answer %s', async (_, listIsBlind) => {
    const { client, agent } = await withThreads('three')
    if (listIsBlind) vi.spyOn(client.threads, 'inbox').mockResolvedValue(await client.threads.inbox())
    const before = client.forThread('id-three')
    await before.connect()
    for (const { key } of before.getSnapshot().interrupts.slice(0, 2)) await before.interrupts.approve(key)
    before.dispose()
    show(client, <ApprovalInbox refreshMs={false} />)
    await screen.findByText(`${listIsBlind ? 0 : 2} of 3 answered`)
    if (listIsBlind) {
      await press('Approve', cards()[2])
      await screen.findByText(/already has an answer/)
      screen.getByText('2 of 3 answered')
      expect(agent.executions).toEqual([])
    }
    await press('Approve', cards()[2])
    await waitFor(() => expect(agent.executions).toHaveLength(3))
  })

  test("a dismissed card stays away, although the server's list still has it", async () => {
    const { client } = await withThreads('refund')
    const listed = await client.threads.inbox()
    // Dismiss is offered once an answer has failed.
    listed.items[0].interrupt = { ...listed.items[0].interrupt, status: 'failed' }
    const inbox = vi.spyOn(client.threads, 'inbox').mockResolvedValue(listed)
    show(client, <ApprovalInbox refreshMs={false} />)
    await screen.findByRole('button', { name: 'Dismiss' })
    inbox.mockClear()
    await press('Dismiss')
    await waitFor(() => expect(inbox).toHaveBeenCalled())
    await act(() => new Promise((resolve) => setTimeout(resolve)))
    expect(cards()).toEqual([])
  })

  test('a stale card that was answered elsewhere sends nothing, and says so until it is seen', async () => {
    const { client, agent } = await withThreads('refund')
    show(client, <ApprovalInbox refreshMs={false} />)
    await screen.findByRole('button', { name: 'Approve' })
    const elsewhere = client.forThread('id-refund')
    await elsewhere.connect()
    await elsewhere.interrupts.approveAll()
    elsewhere.dispose()
    await press('Approve')
    await screen.findByText('Nothing is waiting for you.')
    expect([agent.requests.length, agent.executions.length]).toEqual([2, 1])
    await screen.findByText('Someone else answered first, so your answer (approve) did not count.')
    cleanup()
    show(client, <ApprovalInbox refreshMs={false} />)
    await press('OK')
    await waitFor(() => expect(document.querySelector('.hp-inbox-row')).toBeNull())
  })
})
