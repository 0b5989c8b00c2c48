import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { scriptedAgent } from '@holdpoint/client/testing'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { hostileCss, pageWith, serveSite } from '../element/site.ts'
import { newProject, readmeSample, root, run, sampleIn } from './project.ts'

const packages = ['client', 'react', 'server', 'element']
const packed = newProject()
const tarballs = []

beforeAll(async () => {
  for (const name of packages) {
    const [{ filename }] = JSON.parse(
      await run(join(root, 'packages', name), 'npm', 'pack', '--json', '--pack-destination', packed.folder),
    )
    tarballs.push(join(packed.folder, filename))
  }
})
afterAll(packed.remove)

test.each(packages)('@holdpoint/%s packs cleanly', async (name) => {
  const tarball = tarballs[packages.indexOf(name)]
  const tool = (command, ...args) =>
    run(root, join(root, 'test/node_modules/.bin', command), tarball, ...args)
  await tool('publint', '--strict')
  await tool(
    'attw',
    '--profile',
    'esm-only',
    '--exclude-entrypoints',
    'styles.css',
    'holdpoint-element.js',
    'holdpoint-element-full.js',
  )
  const files = (await run(root, 'tar', '-tzf', tarball)).split('\n')
  expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']))
})

/**
 * Sends a message, sees the card, approves it and sees the result, with no complaint in the console.
 * `before` and `after` are further steps in the page.
 */
async function approveAt(url, { before, after } = {}) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  const complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on(
    'console',
    (line) =>
      line.type() === 'error' && !line.location().url.endsWith('favicon.ico') && complaints.push(line.text()),
  )
  await page.goto(url, { waitUntil: 'networkidle' })
  await before?.(page)
  await page.getByRole('textbox').fill('Refund order 1042')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Approve', exact: true }).click()
  await page.getByText('Refunded.').first().waitFor()
  expect(await page.getByRole('button', { name: 'Approve', exact: true }).count()).toBe(0)
  await after?.(page)
  expect(complaints).toEqual([])
}

/** Serves files and a scripted agent under a strict content security policy, until the test ends. */
async function serveStrictly(fileAt) {
  const agent = scriptedAgent(async (turn) => {
    const { status } = await turn.callTool('refund', { amount: 40 }, { approval: true })
    turn.say(status === 'done' ? 'Refunded.' : 'No refund was made.')
  })
  const site = await serveSite(fileAt, agent)
  onTestFinished(() => site.close())
  return { url: site.url, agent }
}

const sources = {
  tarballs: { specs: () => tarballs, rename: (code) => code },
  'a git URL': {
    specs: () => ['--allow-git=root', `git+file://${root}`],
    rename: (code) => code.replaceAll('@holdpoint/', 'holdpoint/'),
  },
}

describe.each(Object.keys(sources))('installed from %s', (source) => {
  const { specs, rename } = sources[source]
  const app = newProject(rename)
  const agentApp = readmeSample('<Chat />').replace(/^const chat = .*$/m, () =>
    readmeSample('scriptedAgent(').replace(/^import .*'@holdpoint\/client'\n/m, ''),
  )
  let installLog

  beforeAll(async () => {
    const tools = [
      'vite@8',
      'typescript@7',
      'typescript-5@npm:typescript@5.9',
      '@types/react@19',
      '@types/react-dom@19',
      '@types/node@20',
    ]
    installLog = await app.install(...specs(), 'react@19', 'react-dom@19', ...tools)
    app.write({
      'index.html': '<div id="root"></div><script type="module" src="/src/main.tsx"></script>',
      'src/App.tsx': agentApp,
      'src/main.tsx': `import { StrictMode } from 'react'
        import { createRoot } from 'react-dom/client'
        import App from './App'
        createRoot(document.getElementById('root')!).render(<StrictMode><App /></StrictMode>)`,
      'src/entries.ts': ['client/storage', 'client/dialects', 'server', 'server/sqlite', 'element']
        .map((entry, n) => `export * as entry${n} from '@holdpoint/${entry}'`)
        .join('\n'),
      'src/element.ts': sampleIn('docs/embedding.md', 'chat.options ='),
      'src/support.ts': sampleIn('docs/types.md', 'interface Support'),
      'src/typed.tsx': `import { useChat } from '@holdpoint/react'
        import { Chat } from '@holdpoint/react/ui'
        import type { Support } from './support'
        ${sampleIn('docs/types.md', 'interface Register')}
        // @ts-expect-error -- no such field
        export const useStage = () => useChat().state?.stage`,
      // A package of the app's own emits declarations, and can name only what we export.
      'src/wrapped-hooks.ts': `import * as hooks from '@holdpoint/react'
        ${['useChat', 'useInbox', 'useInterrupts', 'useThreads'].map((name) => `export const ${name} = () => hooks.${name}()`).join('\n')}`,
      'src/styles.d.ts': `declare module '*.css'`,
      'tsconfig.json': {
        compilerOptions: {
          strict: true,
          noEmit: true,
          declaration: true,
          jsx: 'react-jsx',
          target: 'es2022',
          module: 'preserve',
          types: ['node'],
        },
        include: ['src'],
      },
    })
  })
  afterAll(app.remove)

  test('no native code is compiled', () => {
    expect(installLog).not.toMatch(/node-gyp|prebuild-install/)
    expect(
      readdirSync(join(app.folder, 'node_modules'), { recursive: true }).filter((file) =>
        file.endsWith('binding.gyp'),
      ),
    ).toEqual([])
  })

  test.each(['typescript-5', 'typescript'])('the types work under %s', async (compiler) => {
    expect(await app.run('node', `node_modules/${compiler}/bin/tsc`, '-p', '.')).toBe('')
  })

  test('the holdpoint command runs', async () => {
    const [{ events }] = JSON.parse(readFileSync(join(root, 'test/client/fixtures/interrupts.json'), 'utf8'))
    app.write({ 'history.json': events })
    expect(await app.run('npx', '--no', 'holdpoint', 'inspect', 'history.json')).toContain('pending')
    const url = await app.serve(
      'holdpoint',
      'serve',
      '--agent',
      'http://127.0.0.1:9/unused',
      '--db',
      'threads.db',
    )
    expect(await (await fetch(`${url}/threads`)).json()).toEqual({ items: [] })
  })

  test('a server renders Markdown at once', async () => {
    app.write({
      'render.mjs': `import { Markdown } from '@holdpoint/react/ui'
        import { createElement } from 'react'
        import { renderToString } from 'react-dom/server'
        console.log(renderToString(createElement(Markdown, { text: 'It is **live**.' })))`,
    })
    expect(await app.run('node', 'render.mjs')).toContain('<strong>live</strong>')
  })

  describeInChromium("the README's app", () => {
    test('shows a card and approves it, in Vite', async () => {
      await app.run('npx', '--no', 'vite', 'build')
      await approveAt(await app.serve('vite', 'preview', '--host', '127.0.0.1'), {
        // Until the Markdown chunk has come, the text is `hp-plain`.
        after: (page) => page.locator('.hp-markdown > p:not(.hp-plain)', { hasText: 'Refunded.' }).waitFor(),
      })
    })

    test('does the same with the tag, in a plain page whose CSS is hostile', async () => {
      const installed = createRequire(join(app.folder, 'package.json'))
      const files = {
        '/': pageWith(readmeSample('<holdpoint-chat'), '<link rel="stylesheet" href="/page.css">'),
        '/page.css': hostileCss,
        '/holdpoint-element.js': readFileSync(
          installed.resolve(rename('@holdpoint/element/holdpoint-element.js')),
          'utf8',
        ),
      }
      const { url, agent } = await serveStrictly((path) => files[path])
      await approveAt(url, { before: (page) => page.getByRole('button', { name: 'Chat' }).click() })
      expect(agent.executions).toHaveLength(1)
    })
  })
})

describeInChromium("the manual's Vue app", () => {
  test('approves through the tag and through a card of its own, with no React installed', async () => {
    const app = newProject()
    onTestFinished(app.remove)
    const [client, , , element] = tarballs
    await app.install(client, element, 'vue@3', 'vite@8', '@vitejs/plugin-vue@6')
    expect(existsSync(join(app.folder, 'node_modules/react'))).toBe(false)
    const sample = (words) => sampleIn('docs/embedding.md', words)
    const [plugin] = /vue\(\{ template[^`]+/.exec(readFileSync(join(root, 'docs/embedding.md'), 'utf8'))
    app.write({
      'vite.config.js': `import vue from '@vitejs/plugin-vue'\nexport default { plugins: [${plugin}] }`,
      'index.html': pageWith('<div id="app"></div><script type="module" src="/main.js"></script>'),
      'WithTag.vue': sample('@holdpoint-decision'),
      'OwnCards.vue': sample('./use-snapshot'),
      'use-snapshot.ts': sample('function useSnapshot'),
      'main.js': `import { createApp, h } from 'vue'
        import OwnCards from './OwnCards.vue'
        import WithTag from './WithTag.vue'
        createApp(() => [h(WithTag), h(OwnCards)]).mount('#app')`,
    })
    await app.run('npx', '--no', 'vite', 'build')
    const { url, agent } = await serveStrictly((path) =>
      readFileSync(join(app.folder, 'dist', path === '/' ? 'index.html' : path), 'utf8'),
    )
    await approveAt(url, {
      async after(page) {
        await page.getByText('Decided: 1').waitFor()
        // Vue has now rendered again, with a new options object.
        expect(await page.locator('.hp-record').count()).toBe(1)
        await page.getByRole('button', { name: 'Ask' }).click()
        await page.getByRole('button', { name: 'Allow' }).click()
        await page.getByRole('button', { name: 'Allow' }).waitFor({ state: 'detached' })
      },
    })
    expect(agent.executions).toHaveLength(2)
  })
})

describeInChromium('a Next.js page', () => {
  test('renders on the server, hydrates and approves', async () => {
    const app = newProject()
    onTestFinished(app.remove)
    await app.install(...tarballs.slice(0, 2), 'next@16', 'react@19', 'react-dom@19')
    app.write({
      'app/layout.jsx': 'export default ({ children }) => <html lang="en"><body>{children}</body></html>',
      'app/page.jsx': `'use client'\n${readmeSample('<Chat />')}`,
      'app/api/agent/route.js': `${readmeSample('scriptedAgent(')}\nexport const POST = (request) => agent(request)`,
    })
    await app.run('npx', '--no', 'next', 'build')
    const url = await app.serve('next', 'start', '--hostname', '127.0.0.1')
    expect(await (await fetch(url)).text()).toContain('<textarea')
    await approveAt(url)
  })
})
