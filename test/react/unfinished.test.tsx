// @vitest-environment jsdom
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { runEvents, sseResponse, toolCallEvents } from '@holdpoint/client/testing'
import { screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { halfCall, halfText, refusing, stoppedAt } from './chat-states.tsx'
import { press, said, show, type } from './dom.tsx'

const sentTexts = (agent) => agent.requests.at(-1).messages.map(({ content }) => content)

/** The thread as a reload finds it. */
async function reopened(client) {
  client.dispose()
  const again = client.forThread(client.threadId)
  await again.connect()
  return again
}

describe('a message that the server refused', () => {
  async function refused() {
    const { client, agent } = refusing(1, { storage: memoryStorage() })
    await client.sendMessage('first')
    const again = await reopened(client)
    show(again)
    await screen.findByText('Not sent')
    return { client: again, agent }
  }

  test('is marked after a reload too, and Retry sends it', async () => {
    await refused()
    await press('Retry this message')
    await said('Echo first')
    expect([screen.queryByText('Not sent'), document.activeElement === document.body]).toEqual([null, false])
  })

  test('can be edited, with no version left behind', async () => {
    const { agent } = await refused()
    await press('Edit message')
    type('Edit message', 'shorter')
    await press('Save')
    await said('Echo shorter')
    expect([sentTexts(agent), document.querySelector('.hp-branches')]).toEqual([['shorter'], null])
  })

  test('does not go out with the next one, and can be removed', async () => {
    const { agent } = await refused()
    type('Message', 'second')
    await press('Send')
    await said('Echo second')
    expect(sentTexts(agent)).toEqual(['second'])
    await press('Remove')
    await waitFor(() => expect(screen.queryByText('first')).toBeNull())
  })
})

test('a message that never got a response, and was stopped, is marked', async () => {
  const fetch = async () => new Response('', { status: 503, headers: { 'retry-after': '30' } })
  const transport = { ...httpTransport({ url: 'http://localhost/', fetch }), dropsRepeats: true }
  const client = new ChatClient({ transport, storage: memoryStorage() })
  void client.sendMessage('hello')
  const { unmount } = show(client)
  await screen.findByText(/Trying again/)
  await press('Stop')
  await screen.findByText('Not sent')
  unmount()
  show(await reopened(client))
  await screen.findByRole('button', { name: 'Retry this message' })
})

test('after Stop, text says so, and a queued message waits through a reload until it is sent', async () => {
  const { client, agent } = await stoppedAt(halfText, { storage: memoryStorage() })
  show(await reopened(client))
  await screen.findByText('Stopped')
  await screen.findByText('On hold')
  expect(agent.requests).toHaveLength(1)
  await press('Send now')
  await said('Echo It is A-1001')
  expect(document.activeElement).toBe(screen.getByLabelText('Message'))
})

test('a call that was stopped as it appeared says that it did not run', async () => {
  show((await stoppedAt(halfCall)).client)
  expect(document.querySelector('.hp-tool').textContent).toBe('refund_order Not run')
})

test.each([
  [halfText, 'Cut short'],
  [toolCallEvents('c', 'refund_order', {}), 'May have run'],
])('a stream that breaks off leaves a mark (%#)', async (events, mark) => {
  const fetch = async (_url, { body }) => sseResponse([runEvents(JSON.parse(body))[0], ...events])
  const client = new ChatClient({
    transport: httpTransport({ url: 'http://localhost/', fetch }),
    reconnect: { attempts: 0 },
  })
  await client.sendMessage('hello')
  show(client)
  expect(screen.getByText(mark).closest('.hp-row').dataset.role).toBe('assistant')
})
