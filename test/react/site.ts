import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { sourceAliases } from '../../scripts/source-aliases.mjs'

export const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

const reactAliases = (version: 18 | 19) =>
  ['react', 'react-dom'].map((name) => ({
    find: new RegExp(`^${name}(?=$|/)`),
    replacement: version === 18 ? `${name}-18` : name,
  }))

/** Bundles one module with React's development build, whose warnings the tests listen for. */
export async function bundle(entry: string, { react = 19 as 18 | 19, ssr = false } = {}) {
  const { output } = await build({
    root: here('..'),
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    resolve: {
      alias: [...sourceAliases, ...reactAliases(react)],
      dedupe: ['react', 'react-dom', 'react-18', 'react-dom-18'],
    },
    ssr: { noExternal: true },
    build: {
      ssr,
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: here(entry),
        output: ssr ? { codeSplitting: false } : { entryFileNames: 'page.js', chunkFileNames: '[name].js' },
      },
    },
  })
  return {
    script: output.find((file) => file.isEntry).code,
    chunks: output.filter((file) => file.type === 'chunk' && !file.isEntry),
    style: output.find((file) => file.fileName.endsWith('.css'))?.source ?? '',
  }
}

/** Serves a page under a policy that allows no inline script or style, and no `eval`. `api` answers `/api/*`. */
export async function serve({ script, style, chunks = [], api }, body = '<div id="root"></div>') {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <link rel="stylesheet" href="/page.css"><main><h1 class="hp-offscreen">Test</h1>${body}</main>
    <script type="module" src="/page.js"></script></html>`
  const files = { '/page.js': ['text/javascript', script], '/page.css': ['text/css', style] }
  for (const { fileName, code } of chunks) files[`/${String(fileName)}`] = ['text/javascript', code]
  const server = createServer((request, response) => {
    if (api && request.url.startsWith('/api/')) return void api(request, response)
    const [type, content] = files[request.url] ?? ['text/html', html]
    response.writeHead(200, {
      'content-type': `${type}; charset=utf-8`,
      'content-security-policy': "default-src 'self'; img-src 'self' data:",
    })
    response.end(content)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
