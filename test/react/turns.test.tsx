// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { textEvents } from '@holdpoint/client/testing'
import { Chat } from '@holdpoint/react/ui'
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { activity, chatStates, echo, replayed } from './chat-states.tsx'
import { press, said, show } from './dom.tsx'
import { askRefund, clientOf } from './states.ts'

const buttons = (name) => screen.findAllByRole('button', { name })

async function twoTurns(props = {}) {
  const { client } = clientOf(async (turn) => {
    turn.say(`Looking up ${turn.text}.`)
    await turn.callTool('look_up', {})
    turn.say(`Found **${turn.text}**.`)
  })
  await client.sendMessage('a')
  await client.sendMessage('b')
  show(client, <Chat {...props} />)
  return client
}

describe('the row of actions', () => {
  test('comes once for each turn, and Copy takes all that the agent said in it', async () => {
    const writeText = vi.fn()
    vi.stubGlobal('navigator', { clipboard: { writeText } })
    onTestFinished(() => void vi.unstubAllGlobals())
    await twoTurns()
    const copies = await buttons('Copy')
    expect([copies.length, (await buttons('Save this thread as a file')).length]).toEqual([2, 1])
    fireEvent.click(copies[0])
    await screen.findByText('Copied')
    expect(writeText.mock.calls).toEqual([['Looking up a.\n\nFound **a**.']])
    expect(screen.queryByRole('button', { name: 'Good reply' })).toBeNull()
  })

  test("regenerates an earlier turn, whose versions then stand at that turn's end", async () => {
    await twoTurns()
    fireEvent.click((await buttons('Regenerate'))[0])
    await waitFor(() => expect(screen.getAllByRole('button', { name: 'Regenerate' })).toHaveLength(1))
    const versions = await screen.findByRole('group', { name: '2 / 2' })
    expect(versions.closest('.hp-row').textContent).toContain('Found a.')
  })

  test('reports a rating, takes it back, and says when it did not arrive', async () => {
    const onFeedback = vi.fn()
    const client = await twoTurns({ onFeedback })
    const [, good] = await buttons('Good reply')
    fireEvent.click(good)
    expect(good.getAttribute('aria-pressed')).toBe('true')
    fireEvent.click(good)
    const { messages, threadId } = client.getSnapshot()
    const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
    expect(onFeedback.mock.calls).toEqual(
      ['good', undefined].map((rating) => [{ rating, threadId, messages: turn }]),
    )
    onFeedback.mockRejectedValueOnce(new Error('offline'))
    fireEvent.click(good)
    await screen.findByText('Your rating did not arrive')
    expect(good.getAttribute('aria-pressed')).toBe('false')
  })

  test("is among the children of an app's Message, which may leave it out", async () => {
    const Message = ({ message, children }) =>
      JSON.stringify(message).includes('**a**') ? <p>Hidden</p> : <section>{children}</section>
    await twoTurns({ components: { Message } })
    expect((await buttons('Copy')).map((button) => button.parentElement.closest('section') !== null)).toEqual(
      [true],
    )
  })

  test("has a place for the app's own, and changes nothing when read-only", async () => {
    const Actions = ({ messages, children }) => [
      children,
      <button key="own">Share {messages.at(-1).parts[0].text}</button>,
    ]
    await twoTurns({ components: { Actions }, readOnly: true, onFeedback() {} })
    await buttons('Share Found **b**.')
    expect(screen.queryByRole('button', { name: /Regenerate|reply|Edit/ })).toBeNull()
  })
})

describe('suggestions', () => {
  test('a list is for an empty thread', async () => {
    const { client, ...props } = await chatStates.empty()
    show(client, <Chat {...props} />)
    await press('Start a return')
    await said('Echo I want to return order A-1001')
    await buttons('Regenerate')
    expect(screen.queryByRole('group', { name: 'Suggestions' })).toBeNull()
  })

  test('a thread that could not be loaded has none, until it has been', async () => {
    let status = 403
    const fetch = async () => new Response(null, { status })
    const client = new ChatClient({
      transport: httpTransport({ url: '/agent', history: () => '/events', fetch }),
    })
    await client.connect()
    // Beside a chat that has its suggestions, so that the code for them is known to have loaded.
    show(client, <Chat suggestions={['Refused']} />)
    show(new ChatClient(), <Chat suggestions={['Other']} />)
    await screen.findByRole('alert')
    await buttons('Other')
    expect(screen.queryByRole('button', { name: 'Refused' })).toBeNull()
    status = 204
    await act(() => client.retry())
    await buttons('Refused')
  })

  test('a function is asked after each reply, and never while a card waits', async () => {
    const { client } = clientOf((turn) => (turn.text === 'After 2' ? askRefund()(turn) : echo(turn)))
    show(client, <Chat suggestions={({ messages }) => [`After ${messages.length}`]} />)
    await press('After 0')
    await press('After 2')
    await buttons('Approve')
    expect(screen.queryByRole('group', { name: 'Suggestions' })).toBeNull()
  })
})

describe('a reply', () => {
  test("shows an approved tool's output while it runs, and then no longer", async () => {
    let resolve
    const promise = new Promise((finish) => (resolve = finish))
    const { client } = clientOf((turn) => {
      function execute() {
        const { toolCallId } = client.getSnapshot().messages.at(-1).parts.at(-1)
        turn.emit({
          type: 'CUSTOM',
          name: 'partial-tool-output',
          value: { toolCallId, output: '2 of 5 paid' },
        })
        return promise
      }
      return turn.callTool('pay_out', {}, { approval: true, execute })
    })
    await client.sendMessage('Pay')
    show(client)
    void client.interrupts.approve(client.getSnapshot().interrupts[0].key)
    await said('2 of 5 paid')
    resolve('All paid')
    await waitFor(() => expect(screen.queryByText('2 of 5 paid')).toBeNull())
  })

  test('lists each source once, links only to pages, and gives its time', async () => {
    const { client } = await chatStates.reply()
    show(client)
    const list = await screen.findByRole('list', { name: 'Sources' })
    expect([...list.children].map((item) => item.textContent.trim())).toEqual([
      'Terms of sale example.com',
      'A script',
      'policy.pdf',
    ])
    expect(
      within(list)
        .getAllByRole('link')
        .map(({ href }) => href),
    ).toEqual(['https://example.com/terms'])
    expect(document.body.textContent).not.toContain('source-url')
    expect(document.querySelector('[data-role=assistant] time').dateTime).toBe('2026-01-01T12:00:00.000Z')
  })

  test("shows each activity in the app's view, or else as data", async () => {
    const client = await replayed(
      activity('a', 'plan', { steps: 3 }),
      activity('b', 'constructor', {}),
      activity('c', 'source-url', { url: 'https://example.com' }),
      textEvents('m', 'Done.'),
    )
    const activities = {
      plan: ({ content }) => `${content.steps} steps`,
      'source-url': ({ content }) => `From ${content.url}`,
    }
    show(client, <Chat activities={activities} />)
    await buttons('Copy')
    expect(document.querySelector('.hp-transcript').textContent).toBe(
      '3 stepsconstructorFrom https://example.comDone.',
    )
  })
})
