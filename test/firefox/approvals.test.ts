import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { startDemo } from '../demo/start.ts'
import { describeInFirefox, launchFirefox } from '../support/firefox.ts'

describeInFirefox("the demo's cards", () => {
  let demo, browser, page
  const uncaught = []
  beforeAll(async () => {
    ;[demo, browser] = await Promise.all([startDemo(), launchFirefox()])
    page = await newTab()
  })
  afterAll(() => Promise.all([browser?.close(), demo?.stop()]))
  afterEach(() => expect(uncaught.splice(0)).toEqual([]))

  async function newTab() {
    const tab = await browser.newPage()
    tab.setDefaultTimeout(20_000)
    tab.on('pageerror', (error) => uncaught.push(error))
    return tab
  }
  const shows = (text, tab = page) =>
    tab.waitForFunction(
      (words) => document.querySelector('main')?.innerText.includes(words),
      { polling: 50 },
      text,
    )
  const cardCount = (tab = page) => tab.$$eval('.hp-card', (cards) => cards.length)
  /** A card that has just appeared or changed takes no click, and says so with `aria-disabled`. */
  const press = (name, tab = page) =>
    tab.locator(`::-p-xpath(//button[normalize-space()="${name}"][not(@aria-disabled="true")])`).click()

  async function ask(text) {
    await page.goto('about:blank')
    await page.goto(demo.url)
    await page.locator('textarea').click()
    await page.keyboard.type(`${text}\n`)
    await page.waitForSelector('.hp-card')
  }

  async function ledger() {
    const threadId = new URL(await page.evaluate('location.href')).hash.replace('#thread=', '')
    const { entries } = await (await fetch(`${demo.url}api/ledger`)).json()
    return entries
      .filter((entry) => entry.threadId === threadId)
      .map(({ reference, amount }) => [reference, amount])
  }

  test('an approval in one tab pays once and closes the card in both, also after a reload', async () => {
    await ask('Refund order A-1001')
    const other = await newTab()
    await other.goto(await page.evaluate('location.href'))
    await press('Approve', other)
    for (const tab of [other, page]) await shows('Refunded $42.50', tab)
    await other.close()
    await page.reload()
    await shows('Refunded $42.50')
    expect([await cardCount(), await ledger()]).toEqual([0, [['A-1001', 42.5]]])
  })

  test('an edit pays the amount that the card shows', async () => {
    await ask('Refund order A-1003')
    await press('Edit')
    await page.locator('::-p-xpath(//input[@id=//label[contains(., "Amount")]/@for])').fill('19.99')
    await press('Approve with changes')
    await shows('Refunded $19.99')
    expect(await ledger()).toEqual([['A-1003', 19.99]])
  })

  test('a rejection carries its reason, and pays nothing', async () => {
    await ask('Refund order A-1002')
    await press('Reject')
    await page.keyboard.type('Out of warranty\n')
    await shows('Your reason: Out of warranty')
    expect(await ledger()).toEqual([])
  })

  test('a half-answered batch survives a reload, and goes as one', async () => {
    await ask('Refund orders A-1002, A-1003 and A-1004')
    await press('Approve')
    await shows('1 of 3 answered')
    await page.waitForSelector('.hp-card .hp-spinner', { hidden: true })
    await page.reload()
    await shows('1 of 3 answered')
    expect(await ledger()).toEqual([])
    await press('Approve the rest')
    await shows('for order A-1004.')
    expect(await ledger()).toHaveLength(3)
  })
})
