// @vitest-environment jsdom
import { ChatClient } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { runEvents } from '@holdpoint/client/testing'
import { Chat, ChatLauncher, RunTimeline, ThreadList } from '@holdpoint/react/ui'
import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { cards, press, said, show, type } from './dom.tsx'
import { askRefund, clientOf } from './states.ts'

const key = (name) => fireEvent.keyDown(document.activeElement, { key: name })

describe('the thread list', () => {
  async function listOf(titles, props = {}) {
    const { client } = clientOf((turn) => turn.say('Hi'), { storage: memoryStorage() })
    for (const title of titles) {
      const other = client.forThread(title)
      await other.connect()
      await other.sendMessage(title)
      other.dispose()
    }
    show(client, <ThreadList onSelect={() => {}} {...props} />)
    await waitFor(() => expect(links()).not.toEqual([]))
    return client
  }
  const links = () => [...document.querySelectorAll('.hp-thread-link')]

  test('Tab stops in one row, and the arrows, Home and End reach the others', async () => {
    await listOf(['a', 'b', 'c'], { selected: 'b' })
    const stops = () => screen.getAllByRole('button').filter((button) => button.tabIndex === 0)
    expect(stops().map((button) => button.ariaLabel ?? button.textContent.trim())).toEqual([
      'b',
      'Rename b',
      'Delete b',
    ])
    act(() => stops()[0].focus())
    for (const [name, position] of [
      ['Home', 0],
      ['ArrowUp', 0],
      ['ArrowDown', 1],
      ['End', 2],
      ['ArrowUp', 1],
    ]) {
      key(name)
      expect([document.activeElement, stops()[0]]).toEqual([links()[position], links()[position]])
    }
  })

  test('after Load more, the focus is on the first thread that it brought', async () => {
    await listOf(['a', 'b', 'c'], { pageSize: 2 })
    await press('Load more')
    await waitFor(() => expect(document.activeElement).toBe(links()[2]))
  })

  test('the delete question names its thread, and Escape leaves it', async () => {
    const client = await listOf(['Kettle', 'Lamp'])
    await press('Delete Lamp')
    expect(screen.getByRole('alert').textContent).toBe('Delete this thread? Lamp')
    key('Escape')
    expect(screen.queryByRole('alert')).toBeNull()
    expect(document.activeElement.textContent.trim()).toBe('Lamp')
    expect((await client.threads.list()).items).toHaveLength(2)
  })

  test('a name that is too long is refused at its field, and kept there', async () => {
    const client = await listOf(['Lamp'])
    const rename = vi.spyOn(client.threads, 'rename')
    await press('Rename Lamp')
    type('Thread name', 'x'.repeat(250))
    key('Enter')
    const field = screen.getByRole('textbox', { description: 'A name can have at most 200 characters.' })
    expect([field.value.length, field.ariaInvalid]).toEqual([250, 'true'])
    expect(rename).not.toHaveBeenCalled()
    type('Thread name', 'x'.repeat(200))
    key('Enter')
    await screen.findByText('x'.repeat(200))
  })
})

describe('the timeline', () => {
  test('tells calls of one tool apart by the arguments that differ, as they were approved', async () => {
    const call = (turn, order) =>
      turn.callTool(
        'refund_order',
        { shop: 1, currency: 'USD', by: 'card', order },
        { approval: { canEdit: true } },
      )
    const { client } = clientOf((turn) =>
      Promise.all(['A-1', 'A-2', 'A-3'].map((order) => call(turn, order))),
    )
    await client.sendMessage('go')
    await client.interrupts.approve(client.getSnapshot().interrupts[2].key, { editedArgs: { order: 'A-9' } })
    show(client, <RunTimeline />)
    const lines = [...document.querySelectorAll('.hp-raised-detail')].map((line) => line.textContent)
    expect(lines.map((line) => /A-\d/.exec(line)?.[0])).toEqual(['A-1', 'A-2', 'A-9'])
  })

  test('a run that sleeps is not called paused', async () => {
    const events = runEvents({ threadId: 't', runId: 'r' }, [])
    events.at(-1).metadata = { holdpoint: { wakesAt: '2999-01-01T00:00:00Z' } }
    const client = new ChatClient()
    await client.replay(events)
    show(client, <RunTimeline />)
    expect(document.querySelector('.hp-run-status').textContent).toBe('Sleeping')
  })
})

test('the launcher counts a card that comes while it is closed, and the app may hold it open or shut', async () => {
  const { client } = clientOf(askRefund())
  const onOpenChange = vi.fn()
  const { unmount } = show(
    client,
    <ChatLauncher open={false} onOpenChange={onOpenChange} labels={{ chat: 'Help' }} />,
  )
  await act(() => client.sendMessage('go'))
  await press('Help, 1 waiting')
  expect([onOpenChange.mock.calls, cards(), screen.getByRole('status').textContent]).toEqual([
    [[true]],
    [],
    '1 waiting',
  ])
  unmount()

  show(client, <ChatLauncher defaultOpen />)
  expect(document.activeElement).toBe(document.body)
  await press('Approve')
  await said('Refunded.')
  await press('Close the chat')
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Chat' }))
})

test("an app's own card has its commands, which a read-only view refuses, and a tool view has its call's id", async () => {
  const { client, agent } = clientOf(askRefund())
  await client.sendMessage('go')
  const results = []
  const components = {
    Interrupt: ({ interrupt, readOnly, children }) => (
      <>
        <button onClick={() => results.push(interrupt.approve())}>{readOnly ? 'Locked' : 'Pay'}</button>
        {children}
      </>
    ),
  }
  const tools = { refund_order: ({ toolCallId }) => <p>Call {toolCallId}</p> }
  const { unmount } = show(client, <Chat readOnly {...{ components, tools }} />)
  await screen.findByText(`Call ${client.getSnapshot().interrupts[0].toolCallId}`)
  await press('Locked')
  expect(await results[0]).toMatchObject({ ok: false, error: { code: 'invalid-command' } })
  expect(agent.executions).toEqual([])
  unmount()

  show(client, <Chat components={components} />)
  await press('Pay')
  await said('Refunded.')
  expect(agent.executions).toHaveLength(1)
})
