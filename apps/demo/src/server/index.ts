import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Agent, createThreadServer } from '@holdpoint/server'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite'
import { Hono } from 'hono'
import Database from 'libsql'
import { batchGraph, batchOptions } from './batch.ts'
import { catalog } from './catalog.ts'
import { openLedger } from './ledger.ts'
import { chooseModel } from './model.ts'
import { releaseGraph } from './release.ts'
import { supportGraph } from './support.ts'
import { whoApproves } from './who-approves.ts'

export interface DemoBackend {
  fetch: (request: Request) => Promise<Response>
  close: () => Promise<void>
}

/** Lets one server, and so one thread list and one inbox, span several agents. */
function byThreadId(agents: Record<(typeof catalog)[number]['id'], Agent>): Agent {
  const agentOf = (threadId: string) =>
    agents[catalog.find(({ id }) => threadId.startsWith(`${id}-`))?.id ?? 'support']
  const agent: Agent = (input, context) => agentOf(input.threadId)(input, context)
  agent.deleteThread = async (threadId) => agentOf(threadId).deleteThread?.(threadId)
  return agent
}

export async function createDemoBackend({ dataDir }: { dataDir: string }): Promise<DemoBackend> {
  const { model, scripted, name } = await chooseModel()
  await mkdir(dataDir, { recursive: true })
  const ledger = openLedger(join(dataDir, 'ledger.db'))
  // libsql has the interface of better-sqlite3, and comes prebuilt.
  const checkpoints = new Database(join(dataDir, 'checkpoints.db'))
  const checkpointer = new SqliteSaver(checkpoints as never)

  const threads = createThreadServer({
    basePath: '/api',
    store: sqliteStore({ path: join(dataDir, 'threads.db') }),
    ...whoApproves,
    agent: byThreadId({
      support: langGraphAgent({ graph: supportGraph(model, ledger).compile({ checkpointer }) }),
      release: langGraphAgent({ graph: releaseGraph(ledger, checkpointer) }),
      batch: langGraphAgent({ graph: batchGraph(ledger).compile({ checkpointer }), ...batchOptions }),
    }),
  })

  const app = new Hono()
    // Another site can point its own name at loopback, and its pages then count as the same origin.
    .use(async ({ req }, next) =>
      /^(localhost|127\.0\.0\.1|\[::1\])$/.test(new URL(req.url).hostname)
        ? next()
        : new Response('Open the demo at 127.0.0.1.', { status: 403 }),
    )
    .get('/api/demo', () => Response.json({ model: { scripted, name }, agents: catalog }))
    .get('/api/ledger', () => Response.json({ entries: ledger.entries() }))
    .all('*', ({ req }) => threads.fetch(req.raw))

  return {
    fetch: async (request) => app.fetch(request),
    async close() {
      await threads.close()
      checkpoints.close()
      ledger.close()
    },
  }
}
