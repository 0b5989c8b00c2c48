import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { afterAll } from 'vitest'

/** A thread server for this agent until the test file ends. */
export function serverFor(agent) {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-in-process-'))
  const start = () =>
    createThreadServer({
      agent,
      store: sqliteStore({ path: join(folder, 'threads.db') }),
      authenticate: () => ({ userId: 'ada' }),
      onError: () => {},
    })
  let server = start()
  afterAll(async () => {
    await server.close()
    rmSync(folder, { recursive: true, force: true })
  })
  const fetch = (url, init?) => server.fetch(new Request(url, init))
  return {
    options: { baseUrl: 'http://127.0.0.1', fetch, speaksAgUi: false },
    async restart() {
      await server.close()
      server = start()
    },
  }
}
