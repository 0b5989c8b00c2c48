import { runEvents, textEvents } from '@holdpoint/client/testing'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { onPort, serve as serveThreads } from '../server/support/harness.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { axeViolations, openPage } from './browser.ts'
import { bundle, serve } from './site.ts'

describeInChromium('the inbox in a browser', () => {
  let browser, site
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([launchChromium(), bundle('pages/inbox.tsx').then(serve)])
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
  })

  async function inboxWith(...ids) {
    const { page } = await openPage(browser, site.url, { viewport: { width: 900, height: 1400 } })
    const row = (id) => page.locator('.hp-inbox-thread', { hasText: id })
    const approve = (id) => row(id).getByRole('button', { name: 'Approve', exact: true })
    for (const id of ids) {
      await page.evaluate(`raise('${id}')`)
      await row(id).waitFor()
    }
    return { page, row, approve }
  }

  test('a card stays put while others come, go and are answered, and a fate stays until it is seen', async () => {
    const { page, row, approve } = await inboxWith('A-1', 'A-2', 'A-3')
    const place = await approve('A-3').boundingBox()
    await approve('A-1').click()
    await row('A-1').locator('.hp-record').waitFor()
    await approve('A-3').hover()
    await page.evaluate(`raise('A-4').then(() => rejectElsewhere('A-2'))`)
    await row('A-2').getByText('no longer waiting').waitFor()
    await row('A-4').waitFor()
    expect(await approve('A-3').boundingBox()).toEqual(place)
    expect(await axeViolations(page)).toEqual([])
    await approve('A-3').click()
    await expect.poll(() => page.evaluate('paid()')).toEqual(['A-1', 'A-3'])
    await page.mouse.move(890, 1395)
    await row('A-2').waitFor({ state: 'detached' })
  })

  test('a card that has just appeared takes no click', async () => {
    const { page, row, approve } = await inboxWith()
    await page.clock.install()
    await page.reload()
    await page.clock.pauseAt(Date.now() + 60_000)
    await page.evaluate(`void raise('A-2')`)
    while ((await row('A-2').count()) === 0) await page.clock.runFor(50)
    await approve('A-2').click({ force: true })
    expect(await row('A-2').locator('[data-status=pending] button:enabled').count()).toBeGreaterThan(0)
    await page.clock.resume()
    await approve('A-2').click()
    await expect.poll(() => page.evaluate('paid()')).toEqual(['A-2'])
  })

  test('twenty answers at once all go out over HTTP/1.1, though none of their runs ends', async () => {
    const resumed = []
    let endRuns
    const ended = new Promise((resolve) => (endRuns = resolve))
    const server = serveThreads(':memory:', async function* ({ threadId, runId, resume }) {
      if (!resume) {
        const interrupts = [{ id: 'i', reason: 'confirmation' }]
        return yield* runEvents(
          { threadId, runId, interrupts },
          textEvents('m', `Built version ${threadId}.`),
        )
      }
      yield* runEvents({ threadId, runId }, textEvents('n', 'Deploying')).slice(0, -1)
      resumed.push(threadId)
      await ended
    })
    onTestFinished(() => endRuns())
    for (let version = 1; version <= 20; version++) {
      await server.chat({ threadId: `${version}.0` }).sendMessage('Release')
    }
    const host = await onPort((request) => {
      const { pathname } = new URL(request.url)
      if (!pathname.startsWith('/api/')) return fetch(new URL(pathname, site.url))
      return server.fetch(new Request(request.url.replace('/api/', '/'), request))
    })
    const { page } = await openPage(browser, `${host}?server`)
    await page.getByText('Built version 9.0.').waitFor()
    await page
      .getByRole('button', { name: 'Confirm' })
      .evaluateAll((all) => all.forEach((one) => one.click()))
    await expect.poll(() => resumed.length, { timeout: 20_000 }).toBe(20)
    await page.locator('[data-fate=accepted]').first().waitFor()
  }, 90_000)
})
