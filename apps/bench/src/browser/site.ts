import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { bundle, pathTo } from '../bundle.ts'
import { sseChunks } from '../workloads/bytes.ts'
import { workloads } from '../workloads/catalogue.ts'

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/styles.css">
<body style="margin: 0"><div id="root" style="height: 100vh"></div><script type="module" src="/page.js"></script>`

/** Serves the page, and the 100,000-event history over real HTTP. */
export async function serveSite() {
  const [events] = workloads['replay-100k'][0]().responses('ag-ui')!
  const files = new Map<string | undefined, [type: string, body: string | Buffer]>([
    ['/', ['text/html', PAGE]],
    ['/page.js', ['text/javascript', await bundle(`import './browser/page.tsx'`)]],
    ['/styles.css', ['text/css', readFileSync(pathTo('../../../packages/react/styles.css'))]],
    ['/history', ['text/event-stream', Buffer.concat(sseChunks(events!))]],
  ])
  const server = createServer((request, response) => {
    const [type, body] = files.get(request.url) ?? ['text/plain', undefined]
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() }
}
