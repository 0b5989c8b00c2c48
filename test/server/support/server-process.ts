// A server that tests start, and kill. Its graphs are the demo's.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { createThreadServer } from '@holdpoint/server'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { serve } from '@hono/node-server'
import { batchGraph, batchOptions } from '../../../apps/demo/src/server/batch.ts'
import { openLedger } from '../../../apps/demo/src/server/ledger.ts'
import { ScriptedModel } from '../../../apps/demo/src/server/model.ts'
import { releaseGraph } from '../../../apps/demo/src/server/release.ts'
import { supportGraph } from '../../../apps/demo/src/server/support.ts'
import { checkpointerAt, storeAt } from './databases.ts'

const { db, folder, graph, leaseMs, dieAfter, dieAfterWrite } = JSON.parse(process.argv[2])
process.on('disconnect', () => process.exit(1))

const books = openLedger(join(folder, 'ledger.db'))
let writes = 0
const ledger = {
  find: (...args) => books.find(...args),
  // The ledger drops repeats, so every attempt is also noted where nothing is dropped.
  async post(task, posting) {
    appendFileSync(
      join(folder, 'attempts'),
      `${task.executionInfo.threadId} ${posting.reference} ${posting.note}\n`,
    )
    await books.post(task, posting)
    if (posting.note === dieAfter || ++writes === dieAfterWrite) process.kill(process.pid, 'SIGKILL')
    await delay(20)
  },
}

async function main() {
  const { checkpointer } = await checkpointerAt(db)
  const graphs = {
    support: () => supportGraph(new ScriptedModel(1), ledger).compile({ checkpointer }),
    release: () => releaseGraph(ledger, checkpointer),
    batch: () => batchGraph(ledger, 1).compile({ checkpointer }),
  }
  const agent = langGraphAgent({ graph: graphs[graph](), ...(graph === 'batch' && batchOptions) })
  const server = createThreadServer({
    agent,
    store: storeAt(db),
    authenticate: () => ({ userId: 'ann' }),
    limits: { leaseMs },
  })
  serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port))
}
void main()
