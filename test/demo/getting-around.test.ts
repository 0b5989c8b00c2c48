import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { axeViolations, looks, openPage, setLook } from '../react/browser.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { demoFolder, startDemo } from './start.ts'

describeInChromium('getting around the demo', () => {
  let demo, browser, page, complaints
  beforeAll(async () => {
    ;[demo, browser] = await Promise.all([startDemo(), launchChromium()])
    ;({ page, complaints } = await openPage(browser, 'about:blank'))
  })
  afterAll(() => Promise.all([browser?.close(), demo?.stop()]))
  afterEach(() => expect(complaints.splice(0)).toEqual([]))

  const button = (name) => page.getByRole('button', { name, exact: true })
  const box = () => page.getByRole('textbox', { name: 'Message' })
  const hasFocus = (locator) => locator.and(page.locator(':focus')).waitFor()
  async function open(path = '', look = looks[0]) {
    await page.goto('about:blank')
    await setLook(page, look)
    await page.goto(demo.url + path)
    await page.getByRole('main').waitFor()
  }

  test('a reload asks for an opened file again, and offers no live chat in its place', async () => {
    const file = `${demoFolder}recordings/answered.sse`
    await open()
    await page.locator('#sidebar [type=file]').setInputFiles(file)
    await page.locator('.hp-record').waitFor()
    await page.reload()
    await page.getByText('Open the file again').waitFor()
    expect([await page.locator('h1').innerText(), await box().count()]).toEqual(['answered.sse', 0])
    expect(await axeViolations(page)).toEqual([])
    await page.locator('main [type=file]').setInputFiles(file)
    await page.locator('.hp-record').waitFor()
  })

  test('a large wire transfer waits for both managers, and a reload keeps who you are', async () => {
    const become = (label) => page.getByLabel('You are').selectOption({ label })
    await open()
    await page.getByRole('button', { name: /Two signatures/ }).click()
    await page.getByText('Waiting for someone who may approve this').waitFor()
    await become('Finance manager')
    await button('Approve').click()
    await page.getByText('1 of 2 approvals').waitFor()
    await page.reload()
    await page.getByText('You have approved this').waitFor()
    await become('Treasury manager')
    await page.getByRole('link', { name: /Inbox/ }).click()
    await page.getByText('Asked by demo').waitFor()
    expect(await page.locator('.ledger [data-kind=wire]').count()).toBe(0)
    await button('Approve').click()
    await page.locator('.ledger [data-kind=wire]', { hasText: '$25,000.00' }).waitFor()
    await page.goBack()
    await become('Requester (demo)')
    await page.getByText('by Finance manager, Treasury manager').waitFor()
    expect(await axeViolations(page)).toEqual([])
  })

  test('a recording that does not exist is not found', async () => {
    await open('#recording=nope')
    await page.getByText('There is no recording named “nope”').waitFor()
    expect(await box().count()).toBe(0)
    await page.getByRole('link', { name: 'Start a chat' }).click()
    await box().waitFor()
  })

  test('the first Tab offers the way to the message box', async () => {
    await open()
    await box().waitFor()
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await hasFocus(box())
  })

  test('on a phone, a drawer takes the focus, closes over what was chosen, and passes the focus on', async () => {
    await open('', looks[2])
    await box().fill('Refund order A-1002')
    await page.keyboard.press('Enter')
    await page.locator('.hp-card').waitFor()
    for (const [opener, choice] of [
      ['Menu', page.locator('.hp-thread-link[aria-current=true]')],
      ['Details', page.locator('.hp-run-button').first()],
      ['Menu', button('New chat')],
      ['Menu', page.getByRole('link', { name: 'Inbox' })],
    ]) {
      await button(opener).press('Enter')
      await hasFocus(page.locator('.drawer:popover-open'))
      await choice.press('Enter')
      await page.locator('.drawer:popover-open').waitFor({ state: 'detached' })
      await hasFocus(page.getByRole('main'))
    }
    await page.getByRole('heading', { name: 'Inbox', level: 1 }).waitFor()
    await hasFocus(page.getByRole('main'))
  })

  test('the page without React clears its box, tells staged answers apart, and keeps what is held back', async () => {
    await open('plain.html')
    await box().fill('Refund orders A-1003, A-1004 and A-1005')
    await button('Send').click()
    await button('approve').first().click()
    await page.getByText('(approve, not sent yet)').waitFor()
    await button('reject').first().click()
    await page.getByText('(reject, not sent yet)').waitFor()
    expect(await box().inputValue()).toBe('')
    await box().fill('And one more')
    await button('Send').click()
    await page.getByRole('alert').getByText(/./).waitFor()
    expect(await box().inputValue()).toBe('And one more')
  })
})
