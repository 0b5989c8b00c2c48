import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { scriptedAgent } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { refundAgent, textsOf, threadOf } from './support/agents.ts'
import {
  connect,
  describeInBrowser,
  eventually,
  inFirefox,
  reload,
  send,
  snapshotOf,
  useBrowser,
} from './support/browser.ts'
import { dumpDatabase, holdTransaction, restoreDatabase } from './support/database.ts'

const sample = (version = 1) =>
  JSON.parse(readFileSync(new URL(`samples/version-${version}.json`, import.meta.url), 'utf8'))
const okAgent = () => scriptedAgent((turn) => turn.say('OK'))
const storageError = (words: string) => ({ code: 'storage', message: expect.stringContaining(words) })
const listThreads = () =>
  storage.threads.list().then(
    ({ items }) => items.map(({ title }) => title),
    ({ code, message }) => ({ code, message }),
  )

describeInBrowser('the IndexedDB store', () => {
  const profile = useBrowser()

  test.each([1, 2])('opens the version %d sample', async (version) => {
    const { database, thread, list } = sample(version)
    const page = await (await profile(okAgent())).visit()
    await page.evaluate(restoreDatabase, database)
    expect(await page.evaluate(() => storage.threads.list())).toEqual(list)
    await connect(page)
    expect(await snapshotOf(page)).toMatchObject({ ...thread, error: undefined })
  })

  test('is not touched until it is used, and keeps users apart', async () => {
    const { visit, tab } = await profile(refundAgent())
    const grace = await visit('/?user=grace')
    expect(await grace.evaluate(() => indexedDB.databases())).toEqual([])
    await connect(grace)
    const ada = await tab()
    await send(ada, 'From Ada')
    await send(grace, 'From Grace')
    expect(await grace.evaluate(listThreads)).toEqual(['From Grace'])

    await grace.evaluate(() => storage.clear())
    expect([await grace.evaluate(listThreads), await ada.evaluate(listThreads)]).toEqual([[], ['From Ada']])
  })

  test('deletes a thread whole, from under the tab that has it open', async () => {
    const { visit, tab } = await profile(okAgent())
    const [doomed, kept] = [await tab(), await tab({ threadId: 'thread-2' })]
    await send(kept, 'Keep')
    const before = await kept.evaluate(dumpDatabase)
    await send(doomed, 'Delete')
    await (await visit()).evaluate(() => storage.threads.delete('thread'))
    await eventually(async () => expect((await snapshotOf(doomed)).messages).toEqual([]))
    expect(await kept.evaluate(dumpDatabase)).toEqual(before)
  })

  // Only Chromium lets a test change the quota.
  test.skipIf(inFirefox)(
    'when full, says so, keeps what it had, and takes the rest once there is room',
    async () => {
      const { context, origin, visit, tab } = await profile(okAgent())
      const page = await visit()
      const devtools = await context.newCDPSession(page)
      await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 500_000 })
      await connect(page)
      await send(page, 'Small')
      const before = await page.evaluate(dumpDatabase)

      const large = randomBytes(600_000).toString('base64')
      expect(await send(page, large)).toBe(true)
      expect((await snapshotOf(page)).error).toEqual(storageError('full'))
      expect(await page.evaluate(dumpDatabase)).toEqual(before)
      const lengthsIn = async (tab) => textsOf(await snapshotOf(tab)).map((text) => text.length)
      const second = await tab()
      await eventually(async () => expect(await lengthsIn(second)).toEqual([5, 2, large.length, 2]))

      await devtools.send('Storage.overrideQuotaForOrigin', { origin })
      await send(second, 'Again')
      await second.close()
      await reload(page)
      expect(await lengthsIn(page)).toEqual([5, 2, large.length, 2, 5, 2])
    },
  )

  test('when blocked, says so, and stores the chat once it is free', async () => {
    const { visit, tab } = await profile(okAgent())
    const blocker = await visit()
    await blocker.evaluate(async () => {
      window.held = await settled(indexedDB.open('holdpoint:ada'))
      indexedDB.deleteDatabase('holdpoint:ada')
    })
    const page = await tab()
    expect((await snapshotOf(page)).error).toEqual(storageError('blocked'))
    expect(await send(page, 'One')).toBe(true)

    await blocker.evaluate(() => held.close())
    await eventually(async () => expect(await page.evaluate(listThreads)).toBeInstanceOf(Array))
    await send(page, 'Two')
    await reload(page)
    expect(textsOf(await snapshotOf(page))).toEqual(['One', 'OK', 'Two', 'OK'])
  })

  test('does not wait for ever on a transaction that another tab keeps open', async () => {
    const { visit, tab } = await profile(okAgent())
    const page = await tab()
    const blocker = await visit()
    await blocker.evaluate(holdTransaction, 'holdpoint:ada')
    expect(await page.evaluate(listThreads)).toEqual(storageError('blocked'))
  })

  test('refuses what a newer version wrote, and leaves it untouched', async () => {
    const page = await (await profile(okAgent())).tab()
    const newer = { ...sample().database, version: 3 }
    await page.evaluate(restoreDatabase, newer)
    expect(await send(page, 'While it was open')).toBe(true)
    await reload(page)

    expect(await snapshotOf(page)).toMatchObject({ error: storageError('newer version'), messages: [] })
    expect(await send(page, 'Hello')).toBe(true)
    expect(await page.evaluate(listThreads)).toEqual(storageError('newer version'))
    expect(await page.evaluate(() => storage.clear().catch(({ code }) => code))).toBe('storage')
    expect(await page.evaluate(dumpDatabase)).toEqual(newer)
  })

  test.each([
    ['cut short', (pieces) => pieces.with(-1, [pieces.at(-1)[0], '[{"events":['])],
    ['missing', (pieces) => pieces.slice(1)],
  ])('reports a log with a piece %s, and leaves it untouched', async (_, damage) => {
    const { database } = sample(2)
    const damaged = { ...database, pieces: damage(database.pieces) }
    const page = await (await profile(okAgent())).visit()
    await page.evaluate(restoreDatabase, damaged)
    await connect(page)
    expect(threadOf(await snapshotOf(page)).messages).toEqual([])
    expect((await snapshotOf(page)).error).toEqual(storageError('damaged'))
    expect(await send(page, 'Hello')).toBe(true)
    expect(await page.evaluate(dumpDatabase)).toEqual(damaged)
  })
})
