import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { LangGraphAgent } from '@ag-ui/langgraph'
import { startServer } from '@langchain/langgraph-api/server'
import { afterAll } from 'vitest'
import { agentRoute, listen } from '../support/listen.ts'
import '../support/world.ts'

const cwd = await mkdtemp(join(tmpdir(), 'holdpoint-langgraph-'))
const file = fileURLToPath(new URL('graphs.mjs', import.meta.url))
const names = ['approval', 'question', 'middleware', 'perCall', 'noEdits', 'failsLater']
const graphs = Object.fromEntries(names.map((name) => [name, `${file}:${name}`]))
// Each idle worker naps for up to a second, so many of them pick a run up sooner.
const { host, cleanup } = await startServer({ host: '127.0.0.1', port: 0, nWorkers: 24, cwd, graphs })

afterAll(async () => {
  await cleanup()
  await rm(cwd, { recursive: true, force: true })
})

export const langGraphAgent = (graphId, options = {}) =>
  new LangGraphAgent({ deploymentUrl: `http://${host}`, graphId, ...options })

/** `/<graph>` has the adapter's defaults. `?outcome` adds the standard outcome, and `?no-ids` leaves no id at all. */
export const origin = await listen((request) => {
  const { pathname, search } = new URL(request.url)
  const options = { '?outcome': { emitInterruptOutcome: true }, '?no-ids': { emitRawEvents: false } }[search]
  return agentRoute(() => langGraphAgent(pathname.slice(1), options))(request)
})
