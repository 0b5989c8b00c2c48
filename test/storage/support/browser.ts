import type { ChatSnapshot } from '@holdpoint/client'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest'
import { describeInChromium, launchChromium } from '../../support/chromium.ts'
import { describeInFirefox, firefoxProfile, launchFirefox } from '../../support/firefox.ts'
import { type Agent, startSite } from './site.ts'

/** `npm run test:firefox` runs these suites again. */
export const inFirefox = process.env.TEST_BROWSER === 'firefox'
export const describeInBrowser = inFirefox ? describeInFirefox : describeInChromium

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 20 })

export const snapshotOf = (page: Page): Promise<ChatSnapshot> =>
  page.evaluate(() => {
    const { error, ...snapshot } = chat.getSnapshot()
    return { ...snapshot, error: error && { code: error.code, message: error.message } }
  })

export const approve = (page: Page, index = 0) =>
  page.evaluate(
    (i) => chat.interrupts.approve(chat.getSnapshot().interrupts[i].key).then(({ ok }) => ok),
    index,
  )

export const send = (page: Page, text: string) =>
  page.evaluate((message) => chat.sendMessage(message).then(({ ok }) => ok), text)

export const connect = (page: Page, options = {}) => page.evaluate((given) => openChat(given), options)

export async function reload(page: Page, options = {}) {
  await page.reload()
  await connect(page, options)
}

/** Ends the tab's process, so that none of its code runs again. Firefox has no such command, and closes the tab. */
export async function kill(page: Page) {
  if (inFirefox) return page.close()
  const crashed = page.waitForEvent('crash')
  void (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {})
  await crashed
}

/** Call it inside a suite. It returns the function that gives a test an empty browser profile. */
export function useBrowser() {
  let browser: Browser
  let site: Awaited<ReturnType<typeof startSite>>
  beforeAll(
    async () =>
      void ([browser, site] = await Promise.all([
        inFirefox ? launchFirefox() : launchChromium(),
        startSite(),
      ])),
  )
  afterAll(async () => {
    await browser.close()
    site.close()
  })

  return async (agent: Agent) => {
    site.agent = agent
    const uncaught: Error[] = []
    const context = inFirefox
      ? await firefoxProfile(browser, (error) => uncaught.push(error))
      : (await browser.newContext()).on('weberror', (error) => uncaught.push(error.error()))
    onTestFinished(async () => {
      await context.close()
      expect(uncaught).toEqual([])
    })
    async function visit(path = '/') {
      const page = await context.newPage()
      await page.goto(site.url + path)
      return page
    }
    async function tab(options = {}) {
      const page = await visit()
      await connect(page, options)
      return page
    }
    return { context, origin: site.url, visit, tab }
  }
}
