// A requester and two managers, each signed in to a browser of their own, on a real thread server.
import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import { getRequestListener } from '@hono/node-server'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { authorize, company, twoAbove10k, yes } from '../server/support/company.ts'
import { finished, newSqlite, started } from '../server/support/harness.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { axeViolations, looks, openPage, setLook } from './browser.ts'
import { bundle, serve } from './site.ts'

const authenticate = ({ headers }) => ({
  userId: headers.get('x-user') ?? headers.get('cookie').replace('session=', ''),
})
const button = (page, name) => page.getByRole('button', { name, exact: true })
const sees = (page, text, within = '.hp-card') => page.locator(within, { hasText: text }).first().waitFor()
const seesRecord = (page, text) => sees(page, text, '.hp-record')
const buttonsOf = (page) => page.locator('.hp-card button').allTextContents()

describeInChromium('three people', () => {
  let browser, site, server, ann, max, mia
  const complaints = []
  beforeAll(async () => {
    const api = getRequestListener(
      (request) => server.fetch(new Request(request.url.replace('/api', ''), request)),
      { overrideGlobalObjects: false },
    )
    ;[browser, site] = await Promise.all([
      launchChromium(),
      bundle('pages/people.tsx').then((built) => serve({ ...built, api })),
    ])
    ;[ann, max, mia] = await Promise.all(
      ['ann', 'max', 'mia'].map(async (value) => {
        const opened = await openPage(browser, 'about:blank')
        await opened.page.context().addCookies([{ name: 'session', value, url: site.url }])
        complaints.push(opened.complaints)
        return opened.page
      }),
    )
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
  })
  afterEach(async () => {
    await Promise.all([ann, max, mia].map((page) => page.goto('about:blank')))
    // The browser logs each refusal itself.
    expect(complaints.flatMap((list) => list.splice(0)).filter((text) => !text.includes('403'))).toEqual([])
  })

  const open = (page, query = 'thread=t') => page.goto(`${site.url}?${query}`)

  async function ask(text) {
    await ann.getByRole('textbox', { name: 'Message' }).fill(text)
    await ann.keyboard.press('Enter')
  }

  async function start(text, options = {}) {
    server = company(await newSqlite(), { authenticate, ...options })
    await open(ann)
    await ask(text)
    await ann.locator('.hp-card, .hp-record').first().waitFor()
  }

  /** With SCREENSHOTS set to a folder, it also saves each look there. */
  async function expectAccessible(page, name) {
    const folder = process.env.SCREENSHOTS
    for (const look of folder ? looks : [looks[0], looks[3]]) {
      await setLook(page, look)
      await page.evaluate(
        'Promise.allSettled(document.getAnimations().filter((one) => one.transitionProperty).map((one) => one.finished))',
      )
      expect(await axeViolations(page)).toEqual([])
      expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth')).toBe(true)
      if (folder) await page.screenshot({ path: `${folder}/${name}-${look.colorScheme}-${look.width}.png` })
    }
    await setLook(page, looks[0])
  }

  test('two signatures: votes and an edit show everywhere, and the record agrees with the audit trail', async () => {
    const onDecision = vi.fn()
    await start('20000', { onDecision })
    await sees(ann, 'Waiting for someone who may approve this')
    expect(await buttonsOf(ann)).toEqual(['Withdraw'])
    await Promise.all([open(max), open(mia)])
    await button(max, 'Approve').click()
    for (const page of [ann, max, mia]) {
      await sees(page, /1 of 2 approvals\s*Finance manager/)
      expect([
        await page.locator('.hp-votes time').count(),
        await page.locator('.hp-card [data-icon=check]').count(),
      ]).toEqual([1, 0])
    }
    expect(await buttonsOf(max)).toEqual(['Reject'])
    await expectAccessible(ann, 'requester')

    await button(mia, 'Edit').click()
    await mia.locator('.hp-card').getByLabel('amount').fill('15000')
    await button(mia, 'Approve with changes').click()
    await sees(max, 'Edited by Treasury manager, which cleared the approval of Finance manager')
    expect(await max.locator('.hp-changes tbody').innerText()).toMatch(/amount\s+20000\s+15000/)
    await expectAccessible(max, 'edited')
    expect(server.agent.wired).toEqual([])

    await button(max, 'Approve').click()
    for (const page of [ann, max, mia])
      await seesRecord(page, /Approved with changes.*by Treasury manager, Finance manager/)
    expect(await server.trail()).toMatchObject([
      { votes: [{ by: 'mia' }, { by: 'max' }], edits: [{ clearedVotes: [{ by: 'max' }] }] },
    ])
    await expect.poll(() => onDecision.mock.calls.length).toBe(1)
    expect(server.agent.wired).toEqual([15_000])
    await ann.locator('.hp-record summary').first().click()
    await sees(ann, '2 of 2 approvals', '.hp-votes')
    await expectAccessible(ann, 'record')
  }, 90_000)

  test('the inbox says who asked, and a voter can still reject there', async () => {
    await start('20000')
    await open(max, 'thread=other&inbox')
    await sees(max, 'Asked by Requester', '.hp-inbox')
    await button(max, 'Approve').click()
    await sees(max, 'You have approved this')
    await expectAccessible(max, 'inbox')
    await button(max, 'Reject').click()
    await max.getByLabel('Reason (optional)').fill('Wrong account')
    await button(max, 'Reject').click()
    await seesRecord(ann, /Rejected.*by Finance manager/)
    expect(server.agent.wired).toEqual([])
  })

  test('a refused answer is no lost sign-in, and the requester withdraws', async () => {
    let onLeave = false
    await start('5000', {
      authorize: (request) => !(onLeave && request.action === 'answer') && authorize(request),
    })
    await open(max)
    await button(max, 'Approve').waitFor()
    onLeave = true
    await button(max, 'Approve').click()
    await sees(max, 'does not include that action')
    expect(await max.getByRole('alert').count()).toBe(1)
    expect(await max.getByRole('main').innerText()).not.toMatch(/sign(ed)? in/i)
    await expectAccessible(max, 'refused')
    await button(ann, 'Withdraw').click()
    await seesRecord(max, /Cancelled.*by Requester/)
  })

  test('each card of a pause has its own approver, and the agent goes on once', async () => {
    await start('5000 60000')
    await Promise.all([open(max), open(mia)])
    await sees(max, 'Waiting for someone who may approve this')
    await button(max, 'Approve').click()
    await sees(mia, 'by Finance manager · Waiting for the other requests')
    expect(await button(mia, 'Undo').count()).toBe(0)
    await expectAccessible(mia, 'kept')
    await button(mia, 'Reject').click()
    await button(mia, 'Reject').click()
    await seesRecord(ann, /Rejected.*by Treasury manager/)
    expect([server.agent.wired, server.agent.resumes.length]).toEqual([[5000], 1])
  })

  test('a record says that a rule, a deadline or a policy decided', async () => {
    const rules = { 1: { answer: yes }, 2: { expiresInMs: 200, onExpiry: 'reject' } }
    await start('1', { approvalRule: ({ interrupt }) => rules[interrupt.input.amount] })
    await seesRecord(ann, /Approved.*by rule/)
    await ask('2')
    await seesRecord(ann, /Rejected.*at the deadline/)
    const withPolicy = server.chat({ policy: () => yes })
    await withPolicy.connect()
    await withPolicy.sendMessage('3')
    await open(mia)
    await seesRecord(mia, /Approved.*by the policy of Requester/)
    expect(server.agent.wired).toEqual([1, 3])
  })

  test('"Always allow" is offered where the rule permits it, shows to everybody, and is taken back', async () => {
    await start('5000', { approvalRule: (request) => twoAbove10k(request) ?? { canRemember: true } })
    await open(max)
    await button(max, 'Always allow').waitFor()
    await expectAccessible(max, 'offer')
    await button(max, 'Always allow').click()
    await seesRecord(ann, 'by Finance manager')
    await ask('6000')
    await seesRecord(ann, 'always allowed by Finance manager')
    await button(ann, 'Stop allowing wire').waitFor()
    await expectAccessible(ann, 'allowed')
    await button(max, 'Stop allowing wire').click()
    await button(ann, 'Stop allowing wire').waitFor({ state: 'detached' })
    await ask('7000')
    await sees(ann, 'Waiting for someone who may approve this')
    expect(server.agent.wired).toEqual([5000, 6000])
  })

  test('a question from the browser is a form, which survives a reload and counts as waiting', async () => {
    async function* agent(input) {
      const { role, content } = input.messages.at(-1)
      yield started(input)
      yield* role === 'tool'
        ? textEvents('reply', `From ${JSON.parse(content).account}.`)
        : toolCallEvents('c', 'pickAccount', { amount: 500 })
      yield finished(input)
    }
    await start('Pay it', { agent })
    await open(ann, 'thread=t&list')
    await button(ann, 'Pay it 1 waiting').waitFor()
    await ann.getByLabel('Account', { exact: true }).fill('Operating')
    await expectAccessible(ann, 'question')
    await button(ann, 'Submit').click()
    await sees(ann, 'From Operating.', '.hp-message')
  })
})
