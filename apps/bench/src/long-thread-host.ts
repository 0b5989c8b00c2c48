// A server for parts/pages.ts. Each sample starts a new one, which has none of the thread in its memory.
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { serve } from '@hono/node-server'

const [path, userId] = process.argv.slice(2) as [string, string]
const server = createThreadServer({
  store: sqliteStore({ path }),
  authenticate: () => ({ userId }),
  async *agent({ threadId, runId }) {
    yield { type: 'RUN_FINISHED', threadId, runId }
  },
})
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send!(port))
process.on('disconnect', () => process.exit())
