import { langGraph } from '@holdpoint/client/dialects'
import { describe, expect, test } from 'vitest'
import { origin } from './servers/langgraph.ts'
import { ada, bob } from './support/approvals.ts'
import { calls, cards, ok, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

const at = (path) => ({ url: `${origin}/${path}`, dialects: [langGraph()] })

describe('an answer whose response was lost', () => {
  async function lostAnswer(path, script = 'Do ada then bob') {
    let count = 0
    const losingFetch = async (url, init) => {
      const response = await fetch(url, init)
      if (++count !== 2) return response
      await response.text()
      throw new TypeError('fetch failed')
    }
    const chat = openChat({ ...at(path), fetch: losingFetch })
    await chat.sendMessage(script)
    await chat.interrupts.approveAll()
    expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
    return chat
  }

  test.for(['approval', 'middleware'])('%s: sent again, it does not approve the next call', async (path) => {
    const chat = await lostAnswer(path)
    expect(await chat.retry()).toEqual(ok)
    expect(world.outbox).toEqual([ada])
    expect(cards(chat)).toMatchObject([{ status: 'pending', input: { to: bob } }])
  })

  test('dismissed, it leaves the graph with one result for the call', async () => {
    const chat = await lostAnswer('approval', 'Do ada')
    await chat.interrupts.dismiss(cards(chat)[0].key)
    expect(await chat.sendMessage('Thanks')).toEqual(ok)
    expect(calls(chat)).toMatchObject([{ output: { sent: ada } }])
  })

  test('with no ids it is not sent again, and a message brings the open question back', async () => {
    const chat = await lostAnswer('approval?no-ids')
    expect((await chat.retry()).error?.code).toBe('outcome-unknown')
    expect((await chat.interrupts.approve(cards(chat)[0].key)).error?.code).toBe('outcome-unknown')
    await chat.interrupts.dismiss(cards(chat)[0].key)
    await chat.sendMessage('Where were we?')
    expect(world.outbox).toEqual([ada])
    expect(cards(chat)).toMatchObject([{ status: 'pending', message: 'Send this email?' }])
  })
})

test('a second device that answers a pause too late does not approve the next one', async () => {
  const first = openChat(at('approval'))
  await first.sendMessage('Do ada then bob')
  const second = openChat({ ...at('approval'), threadId: first.threadId })
  await second.replay(first.exportHistory())
  await first.interrupts.approveAll()
  await second.interrupts.approveAll()
  expect(world.outbox).toEqual([ada])
  expect(cards(second)).toMatchObject([{ status: 'pending', input: { to: bob } }])
})
