// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { runEvents, scriptedAgent, textEvents } from '@holdpoint/client/testing'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { fireEvent, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { cards, press, records, said, show, type } from './dom.tsx'
import { askRefund, clientOf, states } from './states.ts'

const echo = (turn) => turn.say(`Echo ${turn.text}`)
const box = () => screen.getByLabelText('Message')

function send(text) {
  type('Message', text)
  fireEvent.keyDown(box(), { key: 'Enter' })
}

async function rendered(text, props = {}) {
  const client = new ChatClient()
  await client.replay(runEvents({ runId: 'r' }, textEvents('m', text)))
  return show(client, <Chat {...props} />).container.querySelector('.hp-markdown')
}

describe('Markdown', () => {
  test.each([
    '<script>alert(1)</script>',
    '<img src="https://example.com/a.png" onerror="alert(1)">',
    '<iframe src="https://example.com"></iframe>',
    'text <a href="https://example.com" style="color:red">',
    '<style>body{display:none}</style>',
    '<!-- unseen -->',
  ])('HTML stays text: %s', async (html) => {
    const view = await rendered(html)
    expect(view.querySelector('script, img, iframe, style, [style], [onerror]')).toBeNull()
    expect(view.textContent).toBe(html)
  })

  test.each(['javascript:alert(1)', 'JaVa&#x73;cript:alert(1)', 'data:text/html,x', 'vbscript:x'])(
    'no link to %s',
    async (url) => {
      const view = await rendered(`[click](${url})`)
      expect(view.querySelector('a')).toBeNull()
      expect(view.textContent).toContain('click')
    },
  )

  test('a remote image loads only if the app allows it', async () => {
    const text =
      '![a](https://example.com/a.png) ![b][ref] ![c](https://cdn.example.org/c.png)\n\n[ref]: //example.com/b.png'
    const sources = (view) => [...view.querySelectorAll('img')].map((image) => image.src)
    expect(sources(await rendered(text))).toEqual([])
    const allowImage = (url) => url.startsWith('https://cdn.example.org/')
    expect(sources(await rendered(text, { allowImage }))).toEqual(['https://cdn.example.org/c.png'])
  })

  test('a long text keeps its code blocks and lists whole', async () => {
    const code = `\`\`\`\`md\n${'```\n\nplain line of code\n\n'.repeat(151)}\`\`\`\``
    const list = Array.from({ length: 150 }, () => `1. item\n\n   more of it`).join('\n\n')
    const view = await rendered(`Start\n\n${code}\n\nMiddle\n\n${list}\n\nEnd`)
    expect([...view.children].map(({ tagName }) => tagName)).toEqual(['P', 'DIV', 'P', 'OL', 'P'])
    expect([view.querySelectorAll('pre').length, view.querySelectorAll('li').length]).toEqual([1, 150])
  })

  test('reasoning, calls, subagents and attachments each show', async () => {
    show(await states.content())
    expect(document.body.textContent).toMatch(
      /Attachment.*Reasoning.*lookup_policy Done.*researcher · Done.*Refund policy/,
    )
    fireEvent.click(screen.getByText('Reasoning'))
    await screen.findByText('The policy is on file.')
  })
})

describe('the composer', () => {
  test.each([{ isComposing: true }, { keyCode: 229 }, { shiftKey: true }])(
    'Enter does not send with %j',
    async (init) => {
      const { client, agent } = clientOf(echo)
      show(client)
      type('Message', 'にほ')
      fireEvent.keyDown(box(), { key: 'Enter', ...init })
      expect(box().value).toBe('にほ')
      send('日本')
      await said('Echo 日本')
      expect(agent.requests).toHaveLength(1)
    },
  )

  test('sends attachments, less any that were removed', async () => {
    const { client, agent } = clientOf(echo)
    show(client)
    const files = ['keep.txt', 'drop.txt'].map((name) => new File(['hello'], name, { type: 'text/plain' }))
    fireEvent.change(document.querySelector('input[type=file]'), { target: { files } })
    await press('Remove drop.txt')
    send('see')
    await said('Echo see')
    expect(agent.requests[0].messages[0].content).toMatchObject([
      { text: 'see' },
      { source: { value: btoa('hello') } },
    ])
    await said('keep.txt')
  })

  test("a draft waits in its own thread, and never shows in another user's", () => {
    const [ada, ben] = [0, 1].map(() => clientOf(echo, { threadId: 'a', storage: memoryStorage() }).client)
    const view = (client) => (
      <ChatProvider client={client}>
        <Chat />
      </ChatProvider>
    )
    const { rerender } = render(view(ada))
    type('Message', 'half a thought')
    const drafts = [ada.forThread('b'), ben, ada.forThread('a')].map((client) => {
      rerender(view(client))
      return box().value
    })
    expect(drafts).toEqual(['', '', 'half a thought'])
  })

  test('queues a message during a run, takes it back, and stops', async () => {
    const client = await states.queued()
    show(client)
    await press('Remove It is A-1001')
    await press('Stop')
    await waitFor(() => expect(screen.queryByRole('button', { name: 'Stop' })).toBeNull())
    expect(client.getSnapshot().queue).toEqual([])
    expect(box().value).toBe('')
  })

  test('keeps a message that an open card holds back, and offers to cancel the card', async () => {
    const { client, agent } = clientOf((turn) => (turn.text === 'go' ? askRefund()(turn) : echo(turn)))
    show(client)
    send('go')
    await screen.findByRole('button', { name: 'Approve' })
    send('never mind')
    await screen.findByText(/this message was not sent/)
    expect(box().value).toBe('never mind')
    await press('Cancel the requests and send')
    await said('Echo never mind')
    expect([cards(), agent.executions, records()[0].dataset.decision]).toEqual([[], [], 'cancelled'])
  })
})

test('editing and regenerating make branches that the picker moves between', async () => {
  let count = 0
  const { client } = clientOf((turn) => turn.say(`${turn.text} ${++count}`))
  show(client)
  send('first')
  await press('Regenerate')
  await said('first 2')
  await press('Previous version')
  await said('first 1')
  await press('Edit message')
  type('Edit message', 'second')
  await press('Save')
  await said('second 3')
  expect(screen.queryByText(/first/, { selector: 'article *' })).toBeNull()
  await press('Previous version')
  await said('first')
})

describe('the notice', () => {
  test('says that the agent cannot be reached, keeps the message, and retries it', async () => {
    const fetch = vi.fn(scriptedAgent(echo)).mockRejectedValueOnce(new TypeError('Failed to fetch'))
    show(
      new ChatClient({
        transport: httpTransport({ url: 'http://localhost/', fetch }),
        reconnect: { attempts: 0 },
      }),
    )
    send('hello')
    expect((await screen.findByRole('alert')).textContent).toMatch(/^Cannot reach the agent/)
    await press('Retry')
    await said('Echo hello')
    expect([screen.queryByRole('alert'), box().value]).toEqual([null, ''])
  })

  test('says that the agent failed, in its own words', async () => {
    show(await states['agent-failed']())
    expect(screen.getByRole('alert').textContent).toMatch(/^The agent failed.*The model is overloaded\./)
  })
})
