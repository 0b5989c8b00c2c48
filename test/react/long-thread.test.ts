import { approvalInterrupt, runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { getRequestListener } from '@hono/node-server'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { apiOf } from '../server/support/api.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { openPage } from './browser.ts'
import { bundle, serve } from './site.ts'

describeInChromium('a thread of 10,000 messages', () => {
  let browser, site, page, complaints
  const server = createThreadServer({
    basePath: '/api',
    store: sqliteStore({ path: ':memory:' }),
    authenticate: () => ({ userId: 'ann' }),
    async *agent({ runId, messages }) {
      yield* runEvents(
        { runId },
        textEvents(runId, `Message ${messages.length}. ${'More words. '.repeat(messages.length % 23)}`),
      )
    },
  })
  const api = getRequestListener(server.fetch, { overrideGlobalObjects: false })
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([
      launchChromium(),
      bundle('pages/long-thread.tsx').then((files) => serve({ ...files, api })),
    ])
    ;({ page, complaints } = await openPage(browser, 'about:blank'))
  })
  beforeEach(async () => {
    await page.goto(site.url)
    await page.getByText('Message 9999.').waitFor()
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
    await server.close()
  })

  const receive = (...events) =>
    page.evaluate((all) => all.forEach((event) => window.client.receive(event)), events.flat())
  const token = (delta: string) => receive({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'live', delta })
  const shown = (text: string) => page.getByRole('article').getByText(text)
  const gapToEnd = () =>
    page.locator('.hp-scroller').evaluate((list) => list.scrollHeight - list.clientHeight - list.scrollTop)
  const atEnd = () => expect.poll(gapToEnd, { timeout: 10_000 }).toBeLessThan(2)
  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))

  async function startReply() {
    await receive(
      { type: 'RUN_STARTED', threadId: 'thread', runId: 'r' },
      textEvents('live', 'Reply ').slice(0, 2),
    )
    await shown('Reply').waitFor()
    await atEnd()
    await frames()
  }

  async function scrollUp(pixels: number) {
    await page.mouse.move(600, 300)
    await page.mouse.wheel(0, -pixels)
    await page.getByRole('button', { name: 'Jump to the latest' }).waitFor()
  }

  test('opens at its end with few rows, and a token renders one message (K13)', async () => {
    await startReply()
    expect(await page.getByRole('article').count()).toBeLessThan(60)
    await page.evaluate(() => window.rendered.clear())
    for (const word of ['one ', 'two ', 'three']) await token(word)
    await shown('one two three').waitFor()
    expect(await page.evaluate(() => [...window.rendered])).toEqual(['live'])
    expect(complaints).toEqual([])
  })

  test('follows the end only while the reader is there', async () => {
    await startReply()
    await token(`${'A line.\n\n'.repeat(40)}First end.`)
    await shown('First end.').waitFor()
    await atEnd()

    await scrollUp(400)
    await expect.poll(gapToEnd).toBeGreaterThan(398)
    const before = await shown('First end.').boundingBox()
    await token(`\n\n${'A line.\n\n'.repeat(40)}Second end.`)
    await shown('Second end.').waitFor()
    await frames()
    expect(await shown('First end.').boundingBox()).toEqual(before)

    await page.getByRole('button', { name: 'Jump to the latest' }).click()
    await token(`\n\n${'A line.\n\n'.repeat(40)}Third end.`)
    await shown('Third end.').waitFor()
    await atEnd()
  })

  test('lets the reader go in the middle of a fast stream', async () => {
    await startReply()
    await page.evaluate(() => {
      const event = { type: 'TEXT_MESSAGE_CONTENT', messageId: 'live', delta: '\n\nA line.' }
      setInterval(() => window.client.receive(event), 10)
    })
    await shown('A line.').nth(20).waitFor()
    await scrollUp(120)
    await expect.poll(gapToEnd, { timeout: 10_000 }).toBeGreaterThan(1500)
  })

  test('stays at the end as new messages push older ones into the virtual part', async () => {
    for (let run = 0; run < 5; run++) {
      const texts = Array.from({ length: 13 }, (_, index) =>
        textEvents(`n${run}-${index}`, `New ${run}-${index}.`),
      )
      await receive(runEvents({ runId: `r${run}` }, ...texts))
      await shown(`New ${run}-12.`).waitFor()
      await atEnd()
    }
    expect(await page.getByRole('article').count()).toBeLessThan(60)
  })

  test('the keyboard reaches the first message', async () => {
    await page.getByRole('region', { name: 'Conversation' }).focus()
    await expect
      .poll(
        async () => {
          await page.keyboard.press('Home')
          return shown('Message 0.').isVisible()
        },
        { timeout: 15_000, interval: 400 },
      )
      .toBe(true)
  })

  test('Review leads to an open card that is hundreds of messages up', async () => {
    await receive(
      runEvents({ runId: 'a', interrupts: [approvalInterrupt('c')] }, toolCallEvents('c', 'refund', {})),
    )
    await receive(
      runEvents(
        { runId: 'b' },
        ...Array.from({ length: 300 }, (_, index) => textEvents(`n${index}`, `New ${index}.`)),
      ),
    )
    await shown('New 299.').waitFor()
    await page.getByRole('button', { name: 'Review' }).click()
    const isInView = (card) =>
      card === document.activeElement && Math.abs(card.getBoundingClientRect().top - 350) < 350
    await expect.poll(() => page.locator('.hp-card').evaluate(isInView), { timeout: 10_000 }).toBe(true)
  })

  test('a thread in pages loads older ones near the top, keeps the place, and retries a failure on a press or when back online', async () => {
    const { say } = apiOf(server.fetch, 'http://127.0.0.1/api')
    for (let turn = 0; turn < 40; turn++) await say(`Message ${turn * 2}.`)
    const loaded = () => page.evaluate(() => window.client.getSnapshot().messages.length)
    const requests = []
    await page.route(/before=/, (route) => void requests.push(route))
    await page.goto(`${site.url}?pageSize=30`)
    await shown('Message 79.').waitFor()
    await page.getByRole('button', { name: 'Show older messages' }).waitFor()
    await atEnd()
    expect([await loaded(), requests.length]).toEqual([32, 0])

    for (const [first, total] of [
      [48, 62],
      [18, 80],
    ]) {
      await page.getByRole('region', { name: 'Conversation' }).focus()
      await expect
        .poll(
          async () => (
            await page.keyboard.press('Home'),
            page.locator('.hp-scroller').evaluate((list) => list.scrollTop)
          ),
          { timeout: 15_000, interval: 400 },
        )
        .toBe(0)
      await expect.poll(() => requests.length).toBe(1)
      await requests.pop().fulfill({ status: 200, body: '' })
      await page.getByText('Older messages did not load.').waitFor()
      if (total === 62) await page.getByRole('button', { name: 'Retry' }).click()
      else await page.evaluate(() => window.dispatchEvent(new Event('online')))
      await expect.poll(() => requests.length).toBe(1)
      const top = async () => Math.round((await shown(`Message ${first}.`).boundingBox()).y)
      const before = await top()
      await requests.pop().continue()
      await expect.poll(loaded, { timeout: 10_000 }).toBe(total)
      await frames()
      await expect.poll(async () => Math.abs((await top()) - before), { timeout: 10_000 }).toBeLessThan(2)
    }
    await page.getByText('Start of the conversation').waitFor()
    expect(complaints).toEqual([])
  })
})
