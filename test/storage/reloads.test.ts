import { scriptedAgent } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { refundAgent, resumesOf, statusesOf, textsOf, threadOf } from './support/agents.ts'
import {
  approve,
  describeInBrowser,
  eventually,
  kill,
  reload,
  send,
  snapshotOf,
  useBrowser,
} from './support/browser.ts'
import { dumpDatabase } from './support/database.ts'

const isStored = (page, text: string) =>
  eventually(async () => expect(JSON.stringify(await page.evaluate(dumpDatabase))).toContain(text))

describeInBrowser('IndexedDB across reloads and tabs', () => {
  const profile = useBrowser()

  describe('a reload', () => {
    test('in the middle of a stream keeps the text, and the history brings the rest', async () => {
      const thinking = gate()
      const agent = scriptedAgent(async (turn) => {
        turn.say('The first half.')
        await turn.callTool('think', {}, { execute: () => thinking.opened })
        turn.say('The second half.')
      })
      const page = await (await profile(agent)).tab()
      await page.evaluate(() => void chat.sendMessage('Go.'))
      await isStored(page, 'TOOL_CALL_END')
      const { messages } = await snapshotOf(page)

      await reload(page)
      expect(await snapshotOf(page)).toMatchObject({ messages, runs: [{ status: 'incomplete' }] })
      thinking.open()
      await reload(page, { history: true })
      await eventually(async () =>
        expect((await snapshotOf(page)).runs).toMatchObject([{ status: 'succeeded' }]),
      )
      expect(textsOf(await snapshotOf(page))).toEqual(['Go.', 'The first half.', 'The second half.'])
      expect(agent.requests).toHaveLength(1)
    })

    test('keeps a half-answered batch, and looking back does not disturb it', async () => {
      const agent = refundAgent(2)
      const page = await (await profile(agent)).tab()
      await send(page, 'Refund both.')
      const early = await page.evaluate(() => chat.exportHistory())
      await approve(page)
      const before = threadOf(await snapshotOf(page))
      await reload(page)
      expect(threadOf(await snapshotOf(page))).toEqual(before)

      const saved = await page.evaluate(dumpDatabase)
      await page.evaluate(
        (history) => (chat.viewAt(chat.getSnapshot().runs[0].id), chat.replay(history)),
        early,
      )
      await reload(page)
      expect(await page.evaluate(dumpDatabase)).toEqual(saved)
      expect(statusesOf(await snapshotOf(page))).toEqual(['staged', 'pending'])
      await approve(page, 1)
      expect([resumesOf(agent).length, agent.executions.length]).toEqual([1, 2])
    })

    test('in the middle of a resume keeps the answer, and does not send it again', async () => {
      const paying = gate()
      const agent = refundAgent(1, paying.opened)
      const page = await (await profile(agent)).tab()
      await send(page, 'Refund it.')
      await page.evaluate(() => void chat.interrupts.approveAll())
      await eventually(() => expect(agent.executions).toHaveLength(1))

      await reload(page)
      const answer = { payload: { approved: true } }
      expect((await snapshotOf(page)).interrupts).toMatchObject([
        { status: 'failed', error: { code: 'outcome-unknown' }, answer },
      ])
      paying.open()
      await reload(page, { history: true })
      await eventually(async () =>
        expect(await snapshotOf(page)).toMatchObject({
          interrupts: [],
          decisions: [{ status: 'resolved', answer }],
        }),
      )
      expect(resumesOf(agent)).toHaveLength(1)
    })

    test.each([false, true])('in the middle of a browser tool (safe to repeat: %s)', async (safeToRepeat) => {
      const agent = scriptedAgent(async (turn) =>
        turn.say(String((await turn.callBrowserTool('print')).output)),
      )
      const page = await (await profile(agent)).tab({ safeToRepeat })
      const prints = () => page.evaluate(() => localStorage.prints)
      await page.evaluate(() => void chat.sendMessage('Print it.'))
      await eventually(async () => expect(await prints()).toBe('1'))

      await reload(page, { safeToRepeat })
      if (!safeToRepeat) {
        await eventually(async () =>
          expect((await snapshotOf(page)).interrupts).toMatchObject([{ source: 'local', toolName: 'print' }]),
        )
        expect(await prints()).toBe('1')
        await page.evaluate(() => void chat.interrupts.approve(chat.getSnapshot().interrupts[0].key))
      }
      await eventually(async () => expect(await prints()).toBe('2'))
      await page.evaluate(() => finishTool('Printed.'))
      await eventually(async () => expect(textsOf(await snapshotOf(page))).toEqual(['Print it.', 'Printed.']))
    })
  })

  describe.each(['with', 'without'])('tabs %s Web Locks', (locks) => {
    async function tabs(agent, count: number) {
      const { context, tab } = await profile(agent)
      if (locks === 'without') {
        await context.addInitScript(() => {
          delete Navigator.prototype.locks
          delete Crypto.prototype.randomUUID
        })
      }
      const pages = []
      while (pages.length < count) pages.push(await tab())
      return pages
    }
    const allShow = (pages, statuses: string[]) =>
      eventually(async () => {
        const [first, ...rest] = await Promise.all(pages.map(snapshotOf))
        expect(statusesOf(first)).toEqual(statuses)
        for (const other of rest) expect(threadOf(other)).toEqual(threadOf(first))
      })

    test('that approve at once send one resume', async () => {
      const agent = refundAgent()
      const pages = await tabs(agent, 3)
      for (const [round, sender] of pages.entries()) {
        await send(sender, 'Refund it.')
        await allShow(pages, ['pending'])
        const [{ key }] = (await snapshotOf(sender)).interrupts
        await Promise.all(pages.map((page) => page.evaluate((card) => chat.interrupts.approve(card), key)))
        await allShow(pages, [])
        expect([resumesOf(agent).length, agent.executions.length]).toEqual([round + 1, round + 1])
      }
    })

    test('lose nothing when the leading one is killed', async () => {
      const agent = refundAgent(2)
      const [leader, follower] = await tabs(agent, 2)
      await send(leader, 'Refund both.')
      await approve(leader)
      const before = threadOf(await snapshotOf(leader))
      await kill(leader)

      await eventually(async () => expect(threadOf(await snapshotOf(follower))).toEqual(before))
      expect(await approve(follower, 1)).toBe(true)
      expect([resumesOf(agent).length, agent.executions.length]).toEqual([1, 2])
    })

    test('hand over when the leading one goes into the back/forward cache', async () => {
      const [leaver, stayer] = await tabs(refundAgent(), 2)
      const signal = (type: string) =>
        leaver.evaluate((name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type)
      await signal('pagehide')
      if (locks === 'with') {
        await eventually(async () =>
          expect(await leaver.evaluate(() => navigator.locks.query())).toMatchObject({
            held: [{}],
            pending: [],
          }),
        )
      }
      await send(stayer, 'Refund it.')
      await signal('pageshow')
      await allShow([leaver, stayer], ['pending'])
      expect(await approve(leaver)).toBe(true)
    })
  })
})
