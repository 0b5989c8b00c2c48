// @vitest-environment jsdom
import { ChatClient, ChatError, httpTransport } from '@holdpoint/client'
import { ApprovalInbox, Chat, defaultLabels, RunTimeline, ThreadList } from '@holdpoint/react/ui'
import { act, fireEvent, screen } from '@testing-library/react'
import { beforeAll, expect, test, vi } from 'vitest'
import { chatStates } from './chat-states.tsx'
import { press, show } from './dom.tsx'
import { askRefund, clientOf, states } from './states.ts'

/** A language with no letters, so that any word on the page is one that labels cannot replace. */
const translate = (label) => {
  if (typeof label === 'function') return () => '§'
  if (typeof label === 'string') return '§'
  return Object.fromEntries(Object.entries(label).map(([name, inner]) => [name, translate(inner)]))
}

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? []

function wordsOnPage() {
  const texts = [...document.body.querySelectorAll('*')].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])),
    ...['aria-label', 'title', 'placeholder', 'alt'].flatMap((name) => element.getAttribute(name) ?? []),
  ])
  // Less the codes of hidden characters, and ids.
  return wordsIn(texts.join(' ').replace(/U\+[\dA-F]+|[\da-f-]{36}/g, ''))
}

/** What the agent, the person and the app wrote. A field's label is its name, in words. */
function wordsOfContent({ messages, interrupts, decisions, queue, runs }, props) {
  const questions = [...interrupts, ...decisions].map(
    ({ toolName, message, input, responseSchema, answer }) => [
      toolName,
      message,
      input,
      responseSchema,
      answer?.payload,
      answer?.reason,
    ],
  )
  const parts = [...messages, ...queue].flatMap((message) => message.parts)
  const suggestions = typeof props.suggestions === 'function' ? props.suggestions() : props.suggestions
  const text = JSON.stringify([parts, questions, runs.map((run) => [run.error, run.subagents]), suggestions])
  return new Set(wordsIn(`${text} ${text.replace(/\\n|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')}`))
}

const everyState = [
  ...Object.entries(states).map(([name, make]) => [name, async () => ({ client: await make() })]),
  ...Object.entries(chatStates),
]

beforeAll(async () => {
  const { unmount } = show((await chatStates.reply()).client)
  await screen.findByRole('button', { name: 'Copy' })
  unmount()
})

test.each(everyState)('every word of the state %s can be replaced', async (name, make) => {
  const { client, ...props } = await make()
  const labels = translate(defaultLabels)
  const lists =
    name === 'lists' ? [<ThreadList key="threads" onSelect={() => {}} />, <ApprovalInbox key="inbox" />] : []
  await act(async () => {
    show(
      client,
      <Chat {...props} labels={labels}>
        <RunTimeline />
        {lists}
      </Chat>,
    )
  })
  if (name === 'lists') await screen.findAllByText(/Please refund/, { selector: '.hp-threads *' })
  for (const details of document.querySelectorAll('details')) {
    details.open = true
    fireEvent(details, new Event('toggle'))
  }
  for (const button of document.querySelectorAll('[data-show-all]')) fireEvent.click(button)
  const content = wordsOfContent(client.getSnapshot(), props)
  expect(wordsOnPage().filter((word) => !content.has(word))).toEqual([])
  expect(document.body.textContent).toContain('§')
})

test.each([
  [413, 'Payload Too Large', 'This is too large to send. Shorten it, or remove a file.'],
  [400, '{"message":"Refunds are closed (until 9)."}', 'Refunds are closed (until 9).'],
  [400, '{"loc":["body"]}', 'No reason was given. If it happens again, tell whoever runs this service.'],
  [401, '', 'Sign in again, or ask for access.'],
  [502, 'upstream connect error', 'Check your connection, or try again in a moment.'],
])('a %i of %s is told in words for the person', async (status, body, words) => {
  const fetch = async () => new Response(body, { status })
  const client = new ChatClient({
    transport: httpTransport({ url: 'http://localhost/', fetch }),
    reconnect: { attempts: 0 },
  })
  await client.sendMessage('hello')
  show(client)
  expect(document.querySelector('.hp-chat-footer [role=alert] p').textContent).toBe(words)
})

test('a press that leaves its card pending, as a vote does that cannot be sent, says what went wrong', async () => {
  const { client } = clientOf(askRefund())
  await client.sendMessage('Refund')
  const error = new ChatError('unavailable', 'fetch failed')
  vi.spyOn(client.interrupts, 'approve').mockResolvedValue({ ok: false, error })
  show(client)
  await press('Approve')
  expect((await screen.findByRole('alert')).textContent).toBe(
    'Cannot reach the agent. Check your connection, or try again in a moment.',
  )
})
