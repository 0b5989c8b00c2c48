import { scriptedAgent } from '@holdpoint/client/testing'
import { createThreadServer, remoteAgent } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { build } from 'esbuild'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { elementBundle } from '../../scripts/element-bundle.mjs'
import { axeViolations, looks, openPage, setLook } from '../react/browser.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { hostileCss, pageWith, serveSite } from './site.ts'

const agent = scriptedAgent(async (turn) => {
  if (turn.text === 'Essay') return turn.say('A **bold** claim.\n\n```js\nconst a = 1\n```\n\nThe end.')
  if (turn.text === 'Entity') return turn.say('**Mine** &copy; 2026')
  const amounts = turn.text === 'Two' ? [40, 41] : [40]
  const calls = await Promise.all(
    amounts.map((amount) => turn.callTool('refund', { amount }, { approval: { canEdit: true } })),
  )
  turn.say(calls.every(({ status }) => status === 'done') ? 'Refunded.' : 'Not refunded.')
})

test('a server can import the element', async () => {
  expect((await import('@holdpoint/element')).HoldpointChat).toBeTypeOf('function')
})

describeInChromium('<holdpoint-chat>', () => {
  const files = {}
  const tokens = []
  let browser, site, threads, page, complaints

  beforeAll(async () => {
    const { outputFiles } = await build({ ...elementBundle('standalone-full.ts'), write: false })
    files['/element.js'] = outputFiles[0].text
    threads = createThreadServer({
      agent: remoteAgent({ url: 'http://127.0.0.1/agent', fetch: agent }),
      store: sqliteStore({ path: ':memory:' }),
      basePath: '/api',
      authenticate: () => ({ userId: 'ann' }),
    })
    site = await serveSite(
      (path) => files[path],
      (request) => {
        tokens.push(request.headers.get('authorization'))
        return request.url.endsWith('/api/agent') ? agent(request) : threads.fetch(request)
      },
    )
    browser = await launchChromium()
    ;({ page, complaints } = await openPage(browser, 'about:blank'))
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
    await threads?.close()
  })
  afterEach(() => expect(complaints.splice(0)).toEqual([]))

  /** `before` runs ahead of the element's file, and `script` after it. */
  async function show(body, { css = '', before = '', script = '' } = {}) {
    files['/page.css'] = `html, body, main { height: 100%; margin: 0 } ${css}`
    files['/before.js'] = `globalThis.chat = document.querySelector('holdpoint-chat'); ${before}`
    files['/page.js'] = `import './before.js'; import * as holdpoint from './element.js'; ${script}`
    files['/'] = pageWith(
      body,
      '<link rel="stylesheet" href="/page.css"><script type="module" src="/page.js"></script>',
    )
    await page.goto(site.url)
  }
  const tag = (attributes = '') => `<holdpoint-chat url="/api/agent" ${attributes}></holdpoint-chat>`
  const button = (name) => page.getByRole('button', { name, exact: true })
  const said = (text) => page.getByRole('article').getByText(text).first().waitFor()
  const styleOf = (locator, name) => locator.evaluate((one, key) => getComputedStyle(one)[key], name)
  const hasFocus = (locator) => locator.and(page.locator(':focus')).waitFor()
  async function ask(text) {
    await page.getByRole('textbox', { name: 'Message' }).fill(text)
    await page.keyboard.press('Enter')
  }

  test("looks the same under a page's hostile rules", async () => {
    const computed = async (css) => {
      await show(tag(), { css })
      await ask('Refund')
      await page.mouse.move(0, 0)
      return button('Approve').evaluate((one) => {
        const style = getComputedStyle(one)
        return Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]))
      })
    }
    const plain = await computed('')
    expect(plain['background-color']).toBe('rgb(28, 28, 26)')
    expect(await computed(hostileCss)).toEqual(plain)
  })

  test('takes variables from any ancestor, a theme from its own attribute, and ::part rules', async () => {
    const css = `:root { --hp-primary: rgb(1, 2, 3) } holdpoint-chat::part(button primary) { border-radius: 1px }`
    await show(tag('data-theme="dark"'), { css })
    await ask('Refund')
    expect(await styleOf(button('Approve'), 'backgroundColor')).toBe('rgb(1, 2, 3)')
    expect(await styleOf(button('Approve'), 'borderRadius')).toBe('1px')
    expect(await styleOf(button('Reject'), 'borderRadius')).not.toBe('1px')
    expect(await styleOf(page.locator('.hp-chat'), 'backgroundColor')).toBe('rgb(21, 21, 20)')
  })

  test('moves the focus to the next card, sends an edit, and tells the page each step', async () => {
    const script = `globalThis.heard = []
      for (const name of ['interrupt', 'decision'])
        document.addEventListener('holdpoint-' + name, ({ detail }) => heard.push([name, detail.input.amount, detail.status]))
      chat.addEventListener('holdpoint-change', ({ detail }) => (globalThis.last = detail))`
    await show(tag(), { script })
    await ask('Two')
    await button('Approve').first().click()
    await hasFocus(page.locator('.hp-card').last())
    await button('Edit').click()
    await page.getByLabel('Amount').fill('5')
    await button('Approve with changes').click()
    await said('Refunded.')
    expect(agent.executions.slice(-2).map(({ input }) => input.amount)).toEqual([40, 5])
    expect(await page.evaluate('heard')).toEqual([
      ['interrupt', 40, 'pending'],
      ['interrupt', 41, 'pending'],
      ['decision', 40, 'resolved'],
      ['decision', 41, 'resolved'],
    ])
    await page.waitForFunction(() => last === chat.client.getSnapshot() && last.status === 'ready')
  })

  test('shows Markdown and code, from the one file', async () => {
    await show(tag())
    await ask('Essay')
    await said('The end.')
    await page.locator('.hp-markdown strong', { hasText: 'bold' }).waitFor()
    await page.locator('.hp-markdown pre span').first().waitFor()

    // Trusted Types forbid the parser's way to decode an entity, and then the text stays as it came.
    await ask('Entity')
    await page.waitForFunction(
      () => chat.client.getSnapshot().messages.length === 4 && chat.client.getSnapshot().status === 'ready',
    )
    await said('**Mine** &copy; 2026')
    expect(complaints.splice(0).filter((text) => !text.includes('TrustedHTML'))).toEqual([])
  })

  test('takes options that were set before its file loaded, and newer ones keep the conversation', async () => {
    const before = `globalThis.optionsWith = (token) => ({
        http: { headers: { authorization: token } },
        ui: { labels: { approve: 'Pay' }, tools: { refund: ({ input }) => '<b>$' + input.amount } },
      })
      chat.options = optionsWith('first')`
    await show(tag(), { before })
    tokens.length = 0
    await ask('Refund')
    await page.locator('.hp-card').getByText('<b>$40').waitFor()
    await page.evaluate(`chat.options = optionsWith('second'); document.body.append(chat)`)
    await button('Pay').click()
    await said('Refunded.')
    expect(tokens).toEqual(['first', 'second'])
  })

  test('a tool view that throws leaves the arguments and the buttons', async () => {
    await show(tag(), {
      script: `chat.options = { ui: { tools: { refund() { throw new Error('Broken view') } } } }`,
    })
    await ask('Refund')
    await page.locator('.hp-card').getByText('40', { exact: true }).waitFor()
    await button('Approve').click()
    await said('Refunded.')
    expect(complaints.splice(0).filter((text) => !text.includes('Broken view'))).toEqual([])
  })

  test('with a thread server, a card survives a reload and stays in its own thread', async () => {
    await show(
      '<holdpoint-chat server="/api" thread-id="order-7"><p slot="empty">Ask away</p></holdpoint-chat>',
    )
    await page.getByText('Ask away').waitFor()
    await ask('Refund')
    await button('Approve').waitFor()
    await page.reload()
    await button('Approve').waitFor()
    await page.evaluate(`chat.setAttribute('thread-id', 'order-8')`)
    await page.getByText('Ask away').waitFor()
    expect(await page.locator('.hp-card').count()).toBe(0)
    await page.evaluate(`chat.setAttribute('thread-id', 'order-7')`)
    await button('Approve').click()
    await said('Refunded.')
  })

  test.each(['url="/api/agent"', 'server="/api"'])(
    'with %s, a draft outlives a visit to another thread',
    async (address) => {
      await show(`<holdpoint-chat ${address} thread-id="drafted"></holdpoint-chat>`)
      const box = page.getByRole('textbox', { name: 'Message' })
      const visit = (id) =>
        page.locator('holdpoint-chat').evaluate((one, to) => one.setAttribute('thread-id', to), id)
      await box.fill('Half a thought')
      await visit('visited')
      await expect.poll(() => box.inputValue()).toBe('')
      await visit('drafted')
      await expect.poll(() => box.inputValue()).toBe('Half a thought')
    },
  )

  test('with storage from the full file, a card survives a reload', async () => {
    const script = `chat.options = { storage: holdpoint.indexedDbStorage({ namespace: 'ann' }) }`
    await show(tag('thread-id="kept"'), { script })
    await ask('Refund')
    await page.waitForFunction(() => chat.client?.getSnapshot().interrupts.length)
    await expect
      .poll(() => page.evaluate('chat.client.threads.inbox().then((page) => page.items.length)'), {
        timeout: 20_000,
      })
      .toBe(1)
    await page.reload()
    await button('Approve').click()
    await said('Refunded.')
  })

  test.each([
    ['', 'needs a `url` or `server`'],
    ['url="/a" server="/b"', 'has both `url` and `server`'],
  ])('with the attributes "%s" it says what is wrong', async (attributes, problem) => {
    const script = `chat.addEventListener('holdpoint-error', ({ detail }) => (globalThis.heard = detail.message))`
    await show(`<holdpoint-chat ${attributes}></holdpoint-chat>`, { script })
    expect(await page.getByRole('alert').innerText()).toContain(problem)
    expect(await page.evaluate('heard')).toContain(problem)
  })

  test('the launcher counts what waits, keeps a draft, and works by keyboard', async () => {
    await show(`<h1>Shop</h1>${tag('launcher heading="Support"')}`)
    const box = page.getByRole('textbox', { name: 'Message' })
    await button('Support').press('Enter')
    await hasFocus(box)
    await ask('Two')
    await button('Edit').first().waitFor()
    await box.fill('Half a thought')
    await page.keyboard.press('Escape')
    await hasFocus(button('Support, 2 waiting'))
    expect(await page.evaluate('chat.open')).toBe(false)
    const found = await axeViolations(page)

    await page.keyboard.press('Enter')
    await hasFocus(page.locator('.hp-card').first())
    expect(await box.inputValue()).toBe('Half a thought')
    await button('Reject').first().click()
    await hasFocus(page.getByLabel('Reason'))
    await page.keyboard.press('Escape')
    await page.getByLabel('Reason').waitFor({ state: 'detached' })
    expect(await page.evaluate('chat.open')).toBe(true)
    for (const look of [looks[3], looks[0]]) {
      await setLook(page, look)
      found.push(...(await axeViolations(page)))
    }
    expect(found).toEqual([])
  })
})
