import { afterAll, beforeAll, expect, test } from 'vitest'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { arrangeGallery } from './arrange-gallery.ts'
import { axeViolations, looks, openPage, setLook } from './browser.ts'
import { bundle, serve } from './site.ts'

describeInChromium('every state, under a strict content security policy', () => {
  let browser, site, page, complaints
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([launchChromium(), bundle('pages/gallery.tsx').then(serve)])
    ;({ page, complaints } = await openPage(browser, site.url))
    await arrangeGallery(page)
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
  })

  test('the page holds a card in each status, and raised no warning', async () => {
    const statuses = await page
      .locator('.hp-card, .hp-record')
      .evaluateAll((cards) => cards.map((card) => card.dataset.status))
    expect(new Set(statuses)).toEqual(
      new Set([
        'pending',
        'staged',
        'submitting',
        'failed',
        'expired',
        'resolved',
        'cancelled',
        'superseded',
      ]),
    )
    expect(await page.locator('.hp-card[data-error=outcome-unknown]').innerText()).toContain(
      'may already have happened',
    )
    expect(complaints).toEqual([])
  })

  test.each(looks)(
    'axe finds nothing, and nothing is cut off, in $colorScheme at $width px',
    async (look) => {
      await setLook(page, look)
      expect(await axeViolations(page)).toEqual([])
      const overflowing = await page
        .locator('html, .hp-scroller, .hp-card, .hp-card-details, .hp-value')
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className),
        )
      expect(overflowing).toEqual([])
    },
    60_000,
  )

  test('nothing moves for a person who asks for reduced motion', async () => {
    const running = () => page.evaluate(() => document.getAnimations().length)
    expect(await running()).toBeGreaterThan(0)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await expect.poll(running).toBe(0)
  })

  test('data-theme overrules the system', async () => {
    const background = () =>
      page
        .locator('.hp-chat')
        .first()
        .evaluate((chat) => getComputedStyle(chat).backgroundColor)
    await page.emulateMedia({ colorScheme: 'light' })
    const light = await background()
    await page.emulateMedia({ colorScheme: 'dark' })
    expect(await background()).not.toBe(light)
    await page.evaluate(() => (document.documentElement.dataset.theme = 'light'))
    expect(await background()).toBe(light)
  })

  test('a double click approves one card, whatever slides under the pointer', async () => {
    const { page: batch } = await openPage(browser, `${site.url}?batch`)
    const [second, third] = await batch.getByRole('button', { name: 'Approve', exact: true }).elementHandles()
    await second.click()
    await third.hover()
    await batch.mouse.down({ clickCount: 2 })
    await batch.mouse.up({ clickCount: 2 })
    await batch.getByText('2 of 3 answered').waitFor()
    expect(await batch.locator('.hp-card[data-status=pending]').count()).toBe(1)
  })

  test('typing goes on from the end of a message that is opened for editing', async () => {
    const { page: chat } = await openPage(browser, `${site.url}?branches`)
    await chat.getByRole('article', { name: 'You' }).hover()
    await chat.getByRole('button', { name: 'Edit message' }).click()
    await chat.keyboard.type(' today')
    expect(await chat.getByLabel('Edit message').inputValue()).toBe('Please refund order A-1001 today')
  })

  test('an Enter that is held down cannot approve', async () => {
    const { page: card } = await openPage(browser, `${site.url}?pending`)
    await card.getByRole('button', { name: 'Review' }).focus()
    await card.keyboard.down('Enter')
    await card.keyboard.down('Enter')
    await card.getByRole('button', { name: 'Approve' }).focus()
    await card.keyboard.down('Enter')
    await card.keyboard.up('Enter')
    await card.getByRole('button', { name: 'Edit', exact: true }).click()
    await card.getByLabel('Amount').fill('7')
    await card.keyboard.press('Enter')
    await card.getByRole('button', { name: 'Approve with changes' }).waitFor()
    expect(await card.locator('.hp-card').getAttribute('data-status')).toBe('pending')
  })
})
