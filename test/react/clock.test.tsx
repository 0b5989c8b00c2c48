// @vitest-environment jsdom
import { httpTransport } from '@holdpoint/client'
import { scriptedAgent } from '@holdpoint/client/testing'
import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { cards, press, said, show } from './dom.tsx'
import { askRefund, clientOf } from './states.ts'

async function askedBy({ serverAheadMs, expiresInMs }) {
  const serverNow = () => Date.now() + serverAheadMs
  const agent = scriptedAgent(askRefund({ expiresAt: new Date(serverNow() + expiresInMs).toISOString() }))
  async function fetch(url, init) {
    const response = await agent(url, init)
    response.headers.set('date', new Date(serverNow()).toUTCString())
    return response
  }
  const { client } = clientOf(() => {}, {
    transport: httpTransport({ url: 'http://localhost/agent', fetch }),
  })
  await client.sendMessage('go')
  show(client)
}

test.each([-60_000, 60_000])(
  "with the server's clock %i ms ahead, a fresh card counts down by it and can be approved",
  async (serverAheadMs) => {
    await askedBy({ serverAheadMs, expiresInMs: 30_000 })
    expect((await screen.findByText(/^Expires in/)).textContent).toMatch(/\b(2\d|3[01])\b/)
    await press('Approve')
    await said('Refunded.')
  },
)

test('on a slow device, a card that has expired on the server has no countdown', async () => {
  await askedBy({ serverAheadMs: 60_000, expiresInMs: -5000 })
  await screen.findByText('Expired')
  expect(cards()[0].textContent).not.toMatch(/Expires in|Approve\b/)
})
