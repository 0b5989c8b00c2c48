import { createHash, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { messageOf } from '@holdpoint/client/internal'
import { getRequestListener } from '@hono/node-server'
import type { ThreadServerOptions } from '../options.ts'
import { remoteAgent } from '../remote-agent.ts'
import { createThreadServer } from '../server.ts'
import { defaultDb, openDatabase, storeAt } from './database.ts'
import { dialectsNamed } from './dialects.ts'
import { plain, print, UsageError } from './terminal.ts'

type Access = Pick<
  ThreadServerOptions,
  | 'authenticate'
  | 'authorize'
  | 'inboxOwners'
  | 'approvalRule'
  | 'onInterrupt'
  | 'onDecision'
  | 'retainDecisions'
>

const flags = {
  agent: { type: 'string' },
  db: { type: 'string' },
  port: { type: 'string', default: '4180' },
  host: { type: 'string', default: '127.0.0.1' },
  auth: { type: 'string' },
  dialect: { type: 'string', multiple: true },
  header: { type: 'string', multiple: true },
  cors: { type: 'string', multiple: true },
} as const

/** Within the ten seconds that container runtimes commonly allow before they kill. */
const terminationDrainMs = 8000
const onlyUser = { userId: 'local' }
const isLoopback = (host: string) => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host)
const sha256 = (text: string) => createHash('sha256').update(text).digest()
const warn = (message: string) => console.error(`holdpoint: ${plain(message)}`)

/** Resolves when the server has been told to stop, and has. */
export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: flags })
  const { agent: url, host, db = defaultDb() } = values
  if (!url || !URL.canParse(url) || !/^https?:/i.test(url))
    throw new UsageError('--agent needs the http or https URL of an AG-UI endpoint.')
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new UsageError('--port needs a number from 0 to 65535.')
  const agent = remoteAgent({
    url,
    dialects: dialectsNamed(values.dialect),
    headers: Object.fromEntries((values.header ?? []).map(readHeader)),
  })
  const cors = { origins: (values.cors ?? []).map(readOrigin) }
  const access = await accessFor(host, values.auth, process.env.HOLDPOINT_TOKEN)
  const store = await storeAt(db)
  // A wrong path or password is better told now than as a 503 to each request.
  await (await openDatabase(store, db)).close()

  const threads = createThreadServer({
    agent,
    store,
    cors,
    ...access,
    onError: (error) => warn(describe(error)),
    onDiagnostic: warnOnce(),
  })
  const http = createServer(getRequestListener(threads.fetch))
  let drainMs = 0
  try {
    await once(http.listen(Number(values.port), host), 'listening')
    const { address, port } = http.address() as AddressInfo
    print([`Holdpoint is listening on http://${address.includes(':') ? `[${address}]` : address}:${port}`])
    const signal = await new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop))
    if (signal === 'SIGTERM') drainMs = terminationDrainMs
  } finally {
    http.close()
    await threads.close({ drainMs })
    // Streams have their last events to send.
    setTimeout(() => http.closeAllConnections(), 200).unref()
  }
}

const describe = (error: unknown): string =>
  messageOf(error) + (error instanceof Error && error.cause ? ` ${describe(error.cause)}` : '')

function warnOnce(): ThreadServerOptions['onDiagnostic'] {
  const said = new Set<string>()
  return ({ code, message }) => {
    if (!said.has(code)) warn(message)
    said.add(code)
  }
}

function readHeader(line: string): [string, string] {
  const [, name, value] = /^([\w-]+):\s*([ -~]*)$/.exec(line) ?? []
  if (!name) throw new UsageError('--header needs the form "name: value".')
  return [name, value!]
}

function readOrigin(origin: string): string {
  if (!URL.canParse(origin) || new URL(origin).origin === 'null')
    throw new UsageError('--cors needs an origin, such as http://localhost:5173.')
  return new URL(origin).origin
}

async function accessFor(host: string, module?: string, token?: string): Promise<Access> {
  if (module) {
    const { authenticate, authorize, inboxOwners, approvalRule, onInterrupt, onDecision, retainDecisions } =
      (await import(pathToFileURL(resolve(module)).href)) as Partial<Access>
    if (typeof authenticate !== 'function')
      throw new UsageError(`${module} exports no authenticate function.`)
    return { authenticate, authorize, inboxOwners, approvalRule, onInterrupt, onDecision, retainDecisions }
  }
  if (token) {
    const expected = sha256(`Bearer ${token}`)
    return {
      authenticate: ({ headers }) =>
        timingSafeEqual(sha256(headers.get('authorization') ?? ''), expected) ? onlyUser : null,
    }
  }
  if (!isLoopback(host))
    throw new UsageError(
      `Anyone who can reach ${host} could read and approve. Set HOLDPOINT_TOKEN or --auth.`,
    )
  // Another site can point its own name at loopback, and its pages then count as the same origin.
  return { authenticate: ({ url }) => (isLoopback(new URL(url).hostname) ? onlyUser : null) }
}
