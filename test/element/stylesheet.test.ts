// The React components and their stylesheet, in pages that are not plain.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { scriptedAgent } from '@holdpoint/client/testing'
import { compile } from 'tailwindcss'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundle } from '../../apps/bench/src/bundle.ts'
import { sampleIn } from '../install/project.ts'
import { openPage } from '../react/browser.ts'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { pageWith, serveSite } from './site.ts'

const { resolve } = createRequire(import.meta.url)
const stylesPath = fileURLToPath(new URL('../../packages/react/styles.css', import.meta.url))

const app = `
  import { ChatClient, httpTransport } from '@holdpoint/client'
  import { ChatProvider } from '@holdpoint/react'
  import { ApprovalCard, Chat } from '@holdpoint/react/ui'
  import { createElement as h } from 'react'
  import { createRoot } from 'react-dom/client'

  const client = new ChatClient({ transport: httpTransport({ url: '/api' }) })
  const components = { Interrupt: ({ interrupt }) => h(ApprovalCard, { interrupt, className: 'p-8' }) }
  const inShadow = location.pathname === '/shadow'
  const host = document.querySelector('#root')
  createRoot(inShadow ? host.attachShadow({ mode: 'open' }) : host).render(
    h(ChatProvider, { client }, inShadow && h('link', { rel: 'stylesheet', href: '/styles.css' }), h(Chat, { components })),
  )
  client.sendMessage('Refund both')`

/** What Tailwind makes of the manual's two lines. */
async function tailwindCss() {
  const compiler = await compile(sampleIn('docs/embedding.md', "@import 'tailwindcss'"), {
    async loadStylesheet(id) {
      const path = {
        tailwindcss: resolve('tailwindcss/index.css'),
        '@holdpoint/react/styles.css': stylesPath,
      }[id]
      return { path, base: dirname(path), content: readFileSync(path, 'utf8') }
    },
  })
  return compiler.build(['p-8'])
}

describeInChromium('<Chat />', () => {
  let browser, site
  beforeAll(async () => {
    const body = '<div id="root" data-theme="dark"></div><script type="module" src="/app.js"></script>'
    const files = {
      '/app.js': await bundle(app),
      '/styles.css': readFileSync(stylesPath, 'utf8'),
      '/tailwind.css': await tailwindCss(),
      '/shadow': pageWith(body),
      '/tailwind': pageWith(body, '<link rel="stylesheet" href="/tailwind.css">'),
    }
    const agent = scriptedAgent((turn) =>
      Promise.all([1, 2].map((amount) => turn.callTool('refund', { amount }, { approval: true }))),
    )
    ;[site, browser] = await Promise.all([serveSite((path) => files[path], agent), launchChromium()])
  })
  afterAll(async () => {
    await browser?.close()
    site?.close()
  })

  const styleOf = (locator, name) => () =>
    locator.first().evaluate((one, key) => getComputedStyle(one)[key], name)
  const approve = (page) => page.getByRole('button', { name: 'Approve', exact: true }).first()
  const darkPrimary = 'rgb(237, 237, 234)'

  test("in a shadow root has its colours, in the host's theme, and moves the focus to the next card", async () => {
    const { page, complaints } = await openPage(browser, `${site.url}/shadow`)
    await expect.poll(styleOf(approve(page), 'backgroundColor'), { timeout: 20_000 }).toBe(darkPrimary)
    await approve(page).click()
    await page.locator('.hp-card[data-status=pending]:focus').waitFor()
    expect(complaints).toEqual([])
  })

  test("beside Tailwind 4 takes a class of the app's, and keeps its look under the reset", async () => {
    const { page } = await openPage(browser, `${site.url}/tailwind`)
    expect(await styleOf(page.locator('.hp-card'), 'paddingTop')()).toBe('32px')
    expect(await styleOf(approve(page), 'backgroundColor')()).toBe(darkPrimary)
  })
})
