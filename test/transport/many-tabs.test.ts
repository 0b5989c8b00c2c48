// The test site speaks HTTP/1.1, so the browser gives all of its tabs six connections together.
import { expect, test } from 'vitest'
import { newSqlite, refundAgent, serve } from '../server/support/harness.ts'
import { statusesOf, textsOf } from '../storage/support/agents.ts'
import {
  approve,
  describeInBrowser,
  eventually,
  send,
  snapshotOf,
  useBrowser,
} from '../storage/support/browser.ts'

describeInBrowser('tabs that each follow a thread of one server', () => {
  const profile = useBrowser()

  async function openTabs(count: number, initScript?: () => void) {
    const agent = refundAgent()
    const server = serve(await newSqlite(), agent, {
      basePath: '/agent',
      authenticate: () => ({ userId: 'ann' }),
    })
    const streamed = new Set<string>()
    const { context, visit } = await profile((url, init) => {
      const [, threadId] = /threads\/(.*)\/events$/.exec(url) ?? []
      if (threadId) streamed.add(threadId)
      return server.fetch(new Request(`http://127.0.0.1${url}`, init))
    })
    if (initScript) await context.addInitScript(initScript)
    const tabs = []
    for (let index = 0; index < count; index++) {
      const tab = await visit()
      await tab.evaluate((threadId) => {
        window.chat = new ChatClient({ threadId, transport: serverTransport({ baseUrl: '/agent' }) })
        return chat.connect()
      }, `t${index}`)
      tabs.push(tab)
    }
    const sendFromElsewhere = (threadId) =>
      server.call(
        'POST',
        '/agent/runs',
        { threadId, runId: 'elsewhere', messages: [] },
        { prefer: 'respond-async' },
      )
    return { agent, tabs, streamed, sendFromElsewhere }
  }

  test('send every answer, hear of news, and take over the stream of one that closes', async () => {
    const { agent, tabs, streamed, sendFromElsewhere } = await openTabs(10)
    expect([...streamed]).toEqual(['t0', 't1', 't2'])
    await Promise.all(tabs.map((tab) => send(tab, 'Refund')))
    expect(await Promise.all(tabs.map((tab) => approve(tab)))).toEqual(Array(10).fill(true))
    expect(agent.refunds).toHaveLength(10)
    for (const tab of tabs) expect(textsOf(await snapshotOf(tab))).toEqual(['Refund', 'Done.'])

    await sendFromElsewhere('t9')
    await eventually(async () => expect(statusesOf(await snapshotOf(tabs[9]))).toEqual(['pending']))
    for (const tab of tabs.slice(0, 9)) await tab.close()
    await eventually(() => expect(streamed).toContain('t9'))
    expect(await approve(tabs[9])).toBe(true)
    expect(textsOf(await snapshotOf(tabs[9]))).toEqual(['Refund', 'Done.', 'Done.'])
  }, 120_000)

  test('hold no stream where the page has no Web Locks', async () => {
    const { agent, tabs, streamed } = await openTabs(1, () => delete Navigator.prototype.locks)
    await send(tabs[0], 'Refund')
    await approve(tabs[0])
    expect([agent.refunds.length, streamed.size]).toEqual([1, 0])
  })
})
