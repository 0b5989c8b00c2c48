import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import { buildPages } from './pages.ts'
import { createDemoBackend } from './server/index.ts'

const HOST = '127.0.0.1'
const DEFAULT_PORT = 5173

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

/** Takes PORT if it is set, else the default, else any free port. */
async function listen(server: Server, port: number, insist: boolean): Promise<number> {
  try {
    await once(server.listen(port, HOST), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    if (!insist) return listen(server, 0, true)
    return fail(
      `Cannot listen on port ${port} (${(error as NodeJS.ErrnoException).code}). Set PORT to another.`,
    )
  }
}

const { PORT, DATA_DIR } = process.env
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65_536)) fail(`PORT must be a port number, not "${PORT}".`)

const [servePage, backend] = await Promise.all([
  buildPages(),
  createDemoBackend({ dataDir: DATA_DIR || fileURLToPath(new URL('../.data', import.meta.url)) }),
])

const server = createServer(
  getRequestListener((request) => {
    const { hostname, pathname } = new URL(request.url)
    // The demo has no login, so a site that points its own name at this address must be turned away.
    if (hostname !== HOST && hostname !== 'localhost') {
      return new Response(`Open the demo as ${HOST} or localhost.`, { status: 403 })
    }
    return pathname.startsWith('/api/') ? backend.fetch(request) : servePage(pathname)
  }),
)
const port = await listen(server, PORT ? Number(PORT) : DEFAULT_PORT, Boolean(PORT))
console.log(`Holdpoint demo: http://${HOST}:${port}/`)

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    server.close()
    server.closeAllConnections()
    void backend.close().finally(() => process.exit())
  })
}
