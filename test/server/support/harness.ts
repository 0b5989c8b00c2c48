import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ChatClient, serverTransport } from '@holdpoint/client'
import { approvalInterrupt, textEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { getRequestListener } from '@hono/node-server'
import { describe, onTestFinished } from 'vitest'
import { describeWithPostgres, usePostgres } from '../../support/postgres.ts'
import { apiOf } from './api.ts'
import { storeAt } from './databases.ts'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-server-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const newSqlite = async () => join(tempFolder(), 'threads.db')

/** Runs one suite on both stores. `newDb` gives the path or URL of an empty database. */
export function onBothStores(name: string, suite: (newDb: () => Promise<string>) => void) {
  describe(`${name}, on SQLite`, () => suite(newSqlite))
  describeWithPostgres(`${name}, on PostgreSQL`, () => suite(usePostgres()))
}

export function authenticate({ headers }: Request) {
  return headers.get('x-user') ? { userId: headers.get('x-user')! } : null
}

/** A server in this process, closed when the test ends. */
export function serve(db: string, agent, options = {}) {
  const errors = []
  const server = createThreadServer({
    agent,
    store: storeAt(db),
    authenticate,
    onError: (error) => errors.push(error),
    ...options,
  })
  onTestFinished(server.close)
  function chat(chatOptions = {}, user = 'ann') {
    const fetch = (url, init) => server.fetch(new Request(url, init))
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': user }, fetch })
    const client = new ChatClient({ threadId: 't', transport, ...chatOptions })
    onTestFinished(() => client.dispose())
    return client
  }
  return { ...apiOf(server.fetch), ...server, errors, chat }
}

/** Puts a Web handler on a port of 127.0.0.1 until the test ends. */
export async function onPort(handler: (request: Request, env) => Response | Promise<Response>, port = 0) {
  const http = createServer(getRequestListener(handler, { overrideGlobalObjects: false })).listen(
    port,
    '127.0.0.1',
  )
  await once(http, 'listening')
  onTestFinished(() => {
    http.close()
    http.closeAllConnections()
  })
  return `http://127.0.0.1:${http.address().port}`
}

export const started = ({ threadId, runId }) => ({ type: 'RUN_STARTED', threadId, runId })
export const finished = ({ threadId, runId }, interrupts?) => ({
  type: 'RUN_FINISHED',
  threadId,
  runId,
  ...(interrupts && { outcome: { type: 'interrupt', interrupts } }),
})

/** As naive as an agent can be: it pauses on each message, and refunds whenever it is sent an approval. */
export function refundAgent({ calls = ['c1'], interrupt = {}, beforeRefund = async () => {} } = {}) {
  async function* agent(input, context) {
    agent.inputs.push(input)
    agent.contexts.push(context)
    yield started(input)
    if (!input.resume) {
      for (const id of calls) yield* toolCallEvents(id, 'refund', { amount: 5 })
      return yield finished(
        input,
        calls.map((id) => ({ ...approvalInterrupt(id, { canEdit: true }), id, ...interrupt })),
      )
    }
    await beforeRefund()
    for (const { interruptId, payload } of input.resume) {
      if (payload?.approved) agent.refunds.push(interruptId)
      yield {
        ...toolResultEvent(interruptId, { refunded: Boolean(payload?.approved) }),
        messageId: crypto.randomUUID(),
      }
    }
    yield* textEvents(crypto.randomUUID(), 'Done.')
    yield finished(input)
  }
  return Object.assign(agent, { inputs: [], contexts: [], refunds: [] })
}

/** Answers each message with these events, between a start and a finish. */
export const agentSaying = (...events) =>
  async function* (input) {
    yield started(input)
    yield* events.flat()
    yield finished(input)
  }
