import { gzipSync } from 'node:zlib'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { sourceAliases } from '../../scripts/source-aliases.mjs'
import { here } from './site.ts'

async function bundleOf(source: string) {
  const { output } = await build({
    root: here('..'),
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? source : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: 'entry', external: /^react(-dom)?($|\/)/, preserveEntrySignatures: 'strict' },
    },
  })
  const [{ code, modules }] = output
  const used = Object.keys(modules).filter((id) => modules[id].renderedLength > 0)
  return { gzipped: gzipSync(code, { level: 9 }).length, used: used.join('\n') }
}

test('the hooks bring no component and no library, and fit in the 3 kB that the client leaves them', async () => {
  const client = `export { ChatClient, httpTransport } from '@holdpoint/client'\n`
  const alone = await bundleOf(client)
  const hooks = await bundleOf(`${client}export { useChat, useInterrupts } from '@holdpoint/react'`)
  expect(hooks.used).toContain('use-chat.ts')
  expect(hooks.used).not.toMatch(/src\/ui\/|src\/form\/|tanstack|virtua|markdown/)
  expect(hooks.gzipped - alone.gzipped).toBeLessThan(3000)
})

test('only what lists threads brings react-query', async () => {
  expect((await bundleOf(`export { Chat } from '@holdpoint/react/ui'`)).used).not.toContain('tanstack')
  expect((await bundleOf(`export { useThreads } from '@holdpoint/react'`)).used).toContain('tanstack')
})
