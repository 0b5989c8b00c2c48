import { once } from 'node:events'
import { serve } from '@hono/node-server'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "require-trusted-types-for 'script'",
].join('; ')
const TYPES = { js: 'text/javascript', css: 'text/css' }

/** What a page's own stylesheet may do to every element in it. */
export const hostileCss = `
  html { font-size: 62.5%; }
  * {
    color: #f0f !important; font: italic 700 30px/3 cursive !important; letter-spacing: 4px !important;
    text-transform: uppercase !important; text-align: center !important; white-space: pre !important;
    cursor: wait !important; text-shadow: 2px 2px red !important;
  }
  button, textarea, svg, p, .hp-card, .hp-button { display: none !important; }`

export const pageWith = (body: string, head = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
  <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
  ${head}<main>${body}</main></html>`

/** Serves `fileAt(path)` under a strict content security policy, and gives what is under /api to `api`. */
export async function serveSite(fileAt: (path: string) => string | undefined, api) {
  const server = serve({
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
    fetch(request) {
      const { pathname } = new URL(request.url)
      if (pathname.startsWith('/api')) return api(request)
      const body = fileAt(pathname)
      const type = TYPES[pathname.split('.').at(-1)] ?? 'text/html'
      return new Response(body, {
        status: body === undefined ? 404 : 200,
        headers: { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY },
      })
    },
  })
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
