import { readFile } from 'node:fs/promises'
import { ChatClient } from '@holdpoint/client'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { axeViolations, looks, openPage, setLook } from './browser.ts'
import { bundle, serve } from './site.ts'

const file = (name: string, mimeType = 'text/plain') => ({ name, mimeType, buffer: Buffer.from('hello') })

describeInChromium('writing and reading', () => {
  let browser, site, page, complaints
  beforeAll(async () => {
    ;[browser, site] = await Promise.all([launchChromium(), bundle('pages/chat.tsx').then(serve)])
    ;({ page, complaints } = await openPage(browser, 'about:blank'))
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))
  afterAll(async () => {
    await browser?.close()
    site?.close()
  })

  const poll = (read) => expect.poll(read, { timeout: 10_000 })
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true })
  const box = () => page.getByRole('textbox', { name: 'Message', exact: true })
  const attach = (files, scope = page) => scope.locator('input[type=file]').setInputFiles(files)
  const hasFocus = (locator) =>
    poll(() => locator.evaluate((node) => node === document.activeElement)).toBe(true)

  async function open(state: string, viewport = { width: 1280, height: 800 }) {
    await page.setViewportSize(viewport)
    await page.goto(`${site.url}?${state}`)
    await box().first().waitFor()
  }

  async function send(text: string) {
    await box().fill(text)
    await page.keyboard.press('Enter')
  }

  const storedDrafts = () =>
    page.evaluate(async () => (await window.storage.drafts.read('a')).map(([name]) => name))

  test('drafts of version 1 open', async () => {
    await page.goto(`${site.url}page.css`)
    const rows = JSON.parse(
      await readFile(new URL('../storage/samples/drafts-version-1.json', import.meta.url), 'utf8'),
    )
    await page.evaluate(async (sample) => {
      const request = indexedDB.open('holdpoint-drafts:ada', 1)
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore('drafts', { keyPath: ['threadId', 'name'] })
        for (const row of sample) {
          // JSON cannot hold a File, so the sample has its parts.
          if (row.name === 'message-files')
            for (const one of row.value) one.file = new File([one.file.text], one.file.name, one.file)
          store.put(row)
        }
      }
      await new Promise((resolve) => (request.onsuccess = resolve))
      request.result.close()
    }, rows)
    complaints.length = 0
    await open('stored')
    await button('Remove receipt.txt').waitFor()
    expect(await box().inputValue()).toBe('Half a thought')
    await page.evaluate(() => window.storage.clear())
    await poll(() => box().inputValue()).toBe('')
    expect(await storedDrafts()).toEqual([])
  })

  test('text, files and an edit wait through a reload, and go with their thread', async () => {
    await open('stored')
    await send('First')
    await button('Regenerate').waitFor()
    await button('Edit message').click()
    await page.keyboard.type(', edited')
    await attach([file('done.txt'), file('slow.txt')])
    await page.getByRole('progressbar', { name: 'Uploading slow.txt' }).waitFor()
    await box().fill('Second')
    await poll(storedDrafts).toHaveLength(3)

    await page.reload()
    await page.getByText('Not uploaded').waitFor()
    expect(await page.getByLabel('Edit message').inputValue()).toBe('First, edited')
    expect(await box().inputValue()).toBe('Second')
    await button('Remove slow.txt').click()
    await page.keyboard.press('Enter')
    await page.getByRole('link', { name: 'done.txt' }).waitFor()
    await button('Save this thread as a file').waitFor()
    await poll(storedDrafts).toHaveLength(1)
    await page.evaluate(() => window.storage.threads.delete('a'))
    expect(await storedDrafts()).toEqual([])
  })

  test('a draft that storage refuses stays in the box, with a warning', async () => {
    await open('stored')
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError')
      }
    })
    await box().fill('Too much')
    await page.getByText('a reload would lose it').waitFor()
    expect(await box().inputValue()).toBe('Too much')
  })

  test('the saved history replays to the same thread', async () => {
    await open('reply')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Save this thread as a file').click(),
    ])
    const viewer = new ChatClient()
    await viewer.replay(await readFile(await download.path(), 'utf8'))
    expect(viewer.getSnapshot().messages).toEqual(
      await page.evaluate(() => window.client.getSnapshot().messages),
    )
  })

  test('the first Tab offers the message box, and Stop never drops the focus', async () => {
    await open('stalled')
    await page.keyboard.press('Tab')
    await hasFocus(button('Skip to the message box'))
    await page.keyboard.press('Enter')
    await hasFocus(box())
    for (const end of [() => page.keyboard.press('Enter'), () => page.evaluate(() => window.finish())]) {
      await page.evaluate(() => (window.finish = undefined))
      await send('Go')
      await page.waitForFunction(() => window.finish)
      await button('Stop').focus()
      await end()
      await button('Stop').waitFor({ state: 'detached' })
      await hasFocus(box())
    }
  })

  test.each([8, 40])(
    'a switch to a version of %i more turns keeps the place and the focus',
    async (turns) => {
      await open(`forked=${turns}`)
      const picker = page.locator('.hp-branches')
      const before = await picker.boundingBox()
      await button('Previous version').click()
      await hasFocus(page.getByRole('group', { name: '1 / 2' }))
      await button('Jump to the latest').waitFor()
      await poll(async () => Math.abs((await picker.boundingBox()).y - before.y)).toBeLessThan(
        turns > 20 ? 300 : 2,
      )
      await button('Next version').click()
      await hasFocus(page.getByRole('group', { name: '2 / 2' }))
    },
  )

  test('at 360 by 640, a long draft and 16 files leave room for the card and for Send', async () => {
    await open('card', { width: 360, height: 640 })
    const listHeight = async () => (await page.locator('.hp-scroller').boundingBox()).height
    await box().fill('A long draft.\n'.repeat(30))
    expect(await listHeight()).toBeGreaterThan(400)
    await attach(Array.from({ length: 16 }, (_, index) => file(`a receipt with a long name ${index}.txt`)))
    await button('Remove a receipt with a long name 15.txt').waitFor()
    expect(await listHeight()).toBeGreaterThan(320)
    const { y, height } = await button('Send').boundingBox()
    expect(y + height).toBeLessThanOrEqual(640)
  })

  test('with no chunk to be had, all text shows plainly and a card can be answered', async () => {
    await page.route(/(deferred|virtualizer)\.js/, (route) => route.abort())
    await open('reply')
    await page.getByText('Use the **policy** helper').first().waitFor()
    await open('forked=30')
    await page.evaluate(() =>
      window.client.selectBranch(window.client.getSnapshot().messages[2].branches.runIds[0]),
    )
    await poll(() => page.getByRole('article').count()).toBe(64)
    await open('card')
    await button('Approve').click()
    await page.getByRole('article').getByText('Refunded.').waitFor()
    await page.unrouteAll()
    expect(complaints.splice(0).filter((text) => !text.includes('Failed to load resource'))).toEqual([])
  })

  test('axe finds nothing in any state, and nothing is cut off', async () => {
    await open('')
    const uploads = page.locator('[data-state-name=uploads]')
    await attach([file('done.txt'), file('slow.txt'), file('bad.txt')], uploads)
    await button('Send', uploads).click()
    await attach([file('tool.exe', 'application/x-msdownload')], uploads)
    await page.locator('[data-token=keyword]').first().waitFor()
    await button('Good reply').first().click()
    for (const look of looks) {
      await setLook(page, look)
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${look.colorScheme}-${look.width}.png`,
          fullPage: true,
        })
      expect(await axeViolations(page)).toEqual([])
      const overflowing = await page
        .locator('html, .hp-scroller, .hp-composer-box, .hp-attachments')
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className),
        )
      expect(overflowing).toEqual([])
    }
    const arabic = page.locator('[data-state-name=arabic]')
    const leftOf = async (name) => (await button(name, arabic).boundingBox()).x
    expect(await leftOf('Send')).toBeLessThan(await leftOf('Attach files'))
    expect(await leftOf('Next version')).toBeLessThan(await leftOf('Previous version'))
  }, 60_000)
})
