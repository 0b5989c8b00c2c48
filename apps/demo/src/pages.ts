import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import react from '@vitejs/plugin-react'
import { build, type Rolldown } from 'vite'
import { sourceAliases } from '../../../scripts/source-aliases.mjs'

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
}

/** No inline script or style and no `eval`: the components need none. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

/** Builds the pages from their sources, in memory, and returns what serves them. */
export async function buildPages(): Promise<(path: string) => Response> {
  const root = fileURLToPath(new URL('..', import.meta.url))
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
    build: {
      write: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { input: [`${root}index.html`, `${root}plain.html`] },
    },
  })) as Rolldown.RolldownOutput
  const files = new Map(
    output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]),
  )

  return (path) => {
    const name = path === '/' ? '/index.html' : path
    const body = files.get(name)
    if (body === undefined) return new Response('Not found', { status: 404 })
    return new Response(Buffer.from(body), {
      headers: {
        'content-type': `${TYPES[extname(name)] ?? 'text/plain'}; charset=utf-8`,
        'content-security-policy': POLICY,
        'cache-control': 'no-cache',
      },
    })
  }
}
