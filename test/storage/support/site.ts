import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { sourceAliases } from '../../../scripts/source-aliases.mjs'

export type Agent = (url: string, init: RequestInit) => Promise<Response>

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url))
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias: sourceAliases },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'page' } },
  })
  return output[0].code
}

/** Serves the test page, and at `/agent` whatever `site.agent` is. */
export async function startSite() {
  const script = await bundlePage()
  const server = createServer(async (request, response) => {
    const { url = '/', method, headers } = request
    if (url === '/page.js') return response.setHeader('content-type', 'text/javascript').end(script)
    if (!url.startsWith('/agent')) {
      return response
        .setHeader('content-type', 'text/html; charset=utf-8')
        .end('<script src="/page.js"></script>')
    }
    const reply = await site.agent!(url, { method, headers, body: (await text(request)) || undefined })
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).flushHeaders()
    for await (const chunk of reply.body!) response.write(chunk)
    return response.end()
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    agent: undefined as Agent | undefined,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return site
}
