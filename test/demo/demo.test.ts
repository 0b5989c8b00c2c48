import { readFile } from 'node:fs/promises'
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { axeViolations, looks, openPage, setLook } from '../react/browser.ts'
import { holdTransaction } from '../storage/support/database.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { demoFolder, startDemo } from './start.ts'

/** Counts each card that is ever put in the page, even if it is taken out before the next paint. */
function watchForCards() {
  window.cardsSeen = 0
  new MutationObserver((changes) => {
    for (const { addedNodes, oldValue } of changes) {
      const added = [...addedNodes].some(
        (node) => node.matches?.('.hp-card') || node.querySelector?.('.hp-card'),
      )
      if (added || oldValue === 'hp-card') window.cardsSeen++
    }
  }).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['class'],
    attributeOldValue: true,
  })
}

test('a PORT that is no port is refused by name', async () => {
  await expect(startDemo({ PORT: 'eighty' })).rejects.toThrow('PORT must be a port number, not "eighty"')
})

describeInChromium('the demo', () => {
  let demo, browser, page, complaints
  beforeAll(async () => {
    ;[demo, browser] = await Promise.all([startDemo(), launchChromium()])
    ;({ page, complaints } = await openPage(browser, 'about:blank'))
    await page.addInitScript(watchForCards)
  })
  afterAll(() => Promise.all([browser?.close(), demo?.stop()]))
  beforeEach(async () => {
    await setLook(page, looks[0])
    await page.goto(demo.url)
    await page.getByText('Agents that stop and ask').waitFor()
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))

  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true })
  const cards = () => page.locator('.hp-card')
  const reply = (text) => page.getByRole('article', { name: 'Agent' }).getByText(text).first().waitFor()
  const idle = () => page.locator('[aria-label=Regenerate]:enabled').last().waitFor()
  const spinners = () => cards().locator('.hp-spinner')
  const stored = () => spinners().first().waitFor({ state: 'detached' })
  const cardsSeen = () => page.evaluate('cardsSeen')
  const threadId = () => new URL(page.url()).hash.replace('#thread=', '')

  async function ledger(id = threadId()) {
    const { entries } = await (await fetch(`${demo.url}api/ledger`)).json()
    return entries.filter((entry) => entry.threadId === id).reverse()
  }

  async function ask(text) {
    await page.getByRole('textbox', { name: 'Message' }).fill(text)
    await page.keyboard.press('Enter')
  }

  async function pickAgent(position) {
    await page.getByRole('group', { name: 'Agent' }).getByRole('button').nth(position).click()
    await page.locator(`.agents :nth-child(${position + 1})[aria-pressed=true]`).waitFor()
  }

  async function drop(name, text) {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, content]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([content], fileName))
        return transfer
      },
      [name, text],
    )
    await page.dispatchEvent('h1', 'drop', { dataTransfer })
  }

  test('goes from a message to a card to Approve to the result, and a reload shows no card', async () => {
    await page.getByText('The model is scripted').waitFor()
    await page.getByRole('button', { name: 'Refund order A-1001' }).click()
    await cards().getByText('42.5', { exact: true }).waitFor()
    expect(await ledger()).toEqual([])
    await button('Approve').click()
    await reply('Refunded')
    await page.getByRole('region', { name: 'Ledger' }).getByText('$42.50').waitFor()
    expect(await ledger()).toMatchObject([{ kind: 'refund', amount: 42.5 }])
    expect(await page.locator('.hp-record').innerText()).toMatch(/Approved refund_order\s+by demo · /)
    expect(await cardsSeen()).toBeGreaterThan(0)

    await idle()
    await page.reload()
    await reply('Refunded')
    expect(await cardsSeen()).toBe(0)
    const { page: fresh } = await openPage(browser, 'about:blank')
    await fresh.addInitScript(watchForCards)
    await fresh.goto(page.url())
    await fresh.locator('.hp-record').waitFor()
    expect(await fresh.evaluate('cardsSeen')).toBe(0)
    await fresh.close()
  })

  test('an answered history never shows a card, not for one frame, and a waiting one does', async () => {
    for (const [title, records] of [
      ['Answered', 1],
      ['Two in a row', 2],
    ]) {
      await page.getByRole('link', { name: title, exact: true }).click()
      await page
        .locator('.hp-record')
        .nth(records - 1)
        .waitFor()
    }
    await drop('saved.sse', await readFile(`${demoFolder}recordings/answered.sse`, 'utf8'))
    await page.getByText('It was read in this page').waitFor()
    await page.locator('.hp-record').waitFor()
    expect(await cardsSeen()).toBe(0)

    await page.getByRole('link', { name: 'Still waiting' }).click()
    await cards().waitFor()
    expect(await cardsSeen()).toBeGreaterThan(0)
    await page.getByRole('link', { name: 'Refused answer' }).click()
    await page.locator('.hp-card[data-status=failed]').waitFor()
  })

  test('a file that is cut says so', async () => {
    const whole = await readFile(`${demoFolder}recordings/answered.sse`, 'utf8')
    await drop('cut.sse', whole.slice(0, whole.lastIndexOf('RUN_STARTED')))
    await page.getByRole('alert').getByText('The history is cut short at line').waitFor()
  })

  test('a file that is no history says why', async () => {
    await drop('notes.txt', 'Buy milk')
    await page.getByRole('alert').getByText('This history cannot be read').waitFor()
  })

  test('rejects with a reason, by keyboard alone', async () => {
    const tabTo = async (locator, key = 'Tab') => {
      await locator.waitFor()
      for (let presses = 0; !(await locator.evaluate((one) => one === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(60)
        await page.keyboard.press(key)
      }
    }
    await tabTo(page.getByRole('textbox', { name: 'Message' }))
    await page.keyboard.type('Refund order A-1002\n')
    await cards().waitFor()
    await page.keyboard.press('Enter')
    await tabTo(button('Review'), 'Shift+Tab')
    await page.keyboard.press('Enter')
    await page.keyboard.press('Enter')
    await tabTo(button('Reject'))
    await page.keyboard.press('Enter')
    await page.keyboard.type('Out of warranty\n')
    await reply('not refunded')
    expect(await page.evaluate('document.activeElement.className')).toBe('hp-record')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await page.locator('.hp-record').getByText('Out of warranty', { exact: true }).first().waitFor()
    expect(await ledger()).toEqual([])
  })

  test('pays the edited amount, and the timeline shows the thread as it was', async () => {
    await ask('Refund order A-1001')
    await button('Edit').click()
    await page.getByLabel('Amount').fill('5')
    expect(await page.getByRole('row').last().innerText()).toMatch(/amount\s+42.5\s+5/)
    await button('Approve with changes').click()
    await idle()
    expect(await ledger()).toMatchObject([{ amount: 5 }])

    const timeline = page.getByRole('region', { name: 'Runs' })
    await timeline.getByText('Settled: Run 2').waitFor()
    await timeline.getByRole('button', { name: /^Run 1/ }).click()
    await cards().waitFor()
    expect(await cards().getByRole('button').count()).toBe(0)
    await button('Back to now').click()
    await page.locator('.hp-record[data-decision=edited]').waitFor()
    expect(await ledger()).toHaveLength(1)
  })

  test('checks a form, then submits it', async () => {
    await ask('Arrange a return for order A-1005')
    await cards()
      .getByLabel(/parcels/i)
      .fill('9')
    await button('Submit').click()
    await cards().getByText('must be at most 5').waitFor()
    await cards()
      .getByLabel(/parcels/i)
      .fill('2')
    await cards().getByRole('combobox').selectOption({ index: 1 })
    await cards().locator('[type=date]').fill('2030-01-04')
    await button('Submit').click()
    await idle()
    expect(await ledger()).toMatchObject([{ kind: 'return' }])
  })

  test('a batch counts its answers, undoes one, survives a reload and goes as one', async () => {
    await ask('Refund orders A-1002, A-1003 and A-1004')
    await button('Approve', cards().nth(0)).click()
    await button('Approve', cards().nth(1)).click()
    await page.getByText('2 of 3 answered').waitFor()
    await button('Undo', cards().nth(1)).click()
    await button('Reject', cards().nth(1)).click()
    await button('Reject', cards().nth(1)).click()
    await cards().nth(1).getByText('Not sent yet').waitFor()
    await stored()
    expect(await ledger()).toEqual([])
    await page.reload()
    await page.getByText('2 of 3 answered').waitFor()
    await button('Approve the rest').click()
    await idle()
    expect((await ledger()).map(({ reference }) => /A-\d+/.exec(reference)[0]).sort()).toEqual([
      'A-1002',
      'A-1004',
    ])
  })

  test.each([
    ['Approve', 1],
    ['Approve the rest', 2],
  ])('after %s, each answer spins until it would survive a reload', async (name, count) => {
    await ask('Refund orders A-1002, A-1003 and A-1004')
    await button('Reject', cards().nth(1)).click()
    await page.evaluate(holdTransaction, 'holdpoint:demo')
    await button(name).first().click()
    await page.getByText(`${count} of 3 answered`).waitFor()
    expect(await spinners().count()).toBe(count)
    await page.evaluate('holding = false')
    await stored()
    await page.reload()
    await page.getByText(`${count} of 3 answered`).waitFor()
    expect(await spinners().count()).toBe(0)
  })

  test('a card counts down, expires by itself and can then only be cancelled', async () => {
    // The clock cannot be taken out again, so this test has a page of its own.
    const shared = page
    ;({ page } = await openPage(browser, 'about:blank'))
    onTestFinished(async () => {
      await page.close()
      page = shared
    })
    await page.clock.install()
    await page.goto(demo.url)
    await ask('Give order A-1001 a goodwill credit')
    await cards()
      .getByText(/Expires in 0:[0-3]\d/)
      .waitFor()
    await page.clock.fastForward(60_000)
    await cards().getByText('Expired', { exact: true }).waitFor()
    expect(await cards().getByRole('button').allInnerTexts()).toEqual(['Cancel request'])
    await button('Cancel request').click()
    await page.locator('.hp-record[data-decision=cancelled]').waitFor()
    expect(await ledger()).toEqual([])
  })

  test('the inbox answers a thread in place, and its badge goes', async () => {
    await pickAgent(1)
    await ask('Release version 2.4.0')
    const id = threadId()
    const badge = page
      .locator('.hp-thread', { hasText: 'Release version' })
      .getByRole('img', { name: '1 waiting' })
    await badge.waitFor()
    await page.getByRole('link', { name: 'Inbox' }).click()
    await button('Confirm', page.getByRole('region', { name: 'Inbox' })).click()
    await badge.waitFor({ state: 'detached' })
    await expect.poll(() => ledger(id), { timeout: 10_000 }).toMatchObject([{ kind: 'release' }])
  })

  test('switching threads in the middle of a job never mixes them', async () => {
    await pickAgent(2)
    await ask('Pay out 3 suppliers')
    await button('Confirm').click()
    await page.getByText('Sleeping for').waitFor()
    const job = threadId()
    await button('New chat').click()
    await page.getByText('Agents that stop and ask').waitFor()
    await ask('What is the refund policy?')
    await page.getByRole('table').waitFor()
    const paid = (await ledger(job)).length
    await expect
      .poll(async () => (await ledger(job)).length, { timeout: 15_000 })
      .toBeGreaterThan(Math.min(paid, 2))
    expect(await page.getByRole('main').innerText()).not.toMatch(/supplier|Sleeping/i)

    await page.getByRole('button', { name: /^Pay out 3/ }).click()
    await page.locator('.hp-record[data-decision=confirmed]').waitFor()
    expect(await page.getByRole('main').innerText()).not.toMatch(/policy/i)
  })

  test('the page with no React approves a refund, and loads no React', async () => {
    const scripts = []
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
    await page.getByRole('link', { name: 'The client without React' }).click()
    await button('Send').click()
    await button('approve').click()
    await page.getByText('Refunded').waitFor()
    const code = (await Promise.all(scripts)).join()
    expect(code).toContain('RUN_STARTED')
    expect(code).not.toContain('useState')
  })

  test('axe finds nothing on a new thread, a waiting one or the inbox', async () => {
    const found = await axeViolations(page)
    await ask('Refund order A-1003')
    await page.locator('.hp-thread .hp-count').first().waitFor()
    for (const look of looks) {
      await setLook(page, look)
      found.push(...(await axeViolations(page)))
    }
    await button('Menu').click()
    await page.getByRole('link', { name: 'Inbox' }).click()
    await page.locator('.hp-inbox .hp-card').first().waitFor()
    expect([...found, ...(await axeViolations(page))]).toEqual([])
  })
})
