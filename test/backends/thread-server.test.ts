// Our server in front of each backend. It has the dialect, and its clients have none.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { HttpAgent } from '@ag-ui/client'
import { EventSchema, RunAgentInputSchema } from '@ag-ui/core/schemas'
import { serverTransport } from '@holdpoint/client'
import { aiSdk, copilotKit, langGraph, mastra, tanStack } from '@holdpoint/client/dialects'
import { createThreadServer, remoteAgent } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { afterAll, describe, expect, test, vi } from 'vitest'
import * as aiSdkServer from './servers/ai-sdk.ts'
import { behindCopilotKit, builtInAgent } from './servers/copilotkit.ts'
import * as langGraphServer from './servers/langgraph.ts'
import * as mastraServer from './servers/mastra.ts'
import * as tanStackServer from './servers/tanstack.ts'
import { ada, bob, done, testBrowserTool } from './support/approvals.ts'
import { cards, expectDone, ok, openChat } from './support/chat.ts'
import { listen } from './support/listen.ts'
import { world } from './support/world.ts'

const folder = mkdtempSync(join(tmpdir(), 'holdpoint-backends-'))
const servers = []
const complaints = []

afterAll(async () => {
  await Promise.all(servers.map((server) => server.close()))
  rmSync(folder, { recursive: true, force: true })
  expect(complaints).toEqual([])
})

async function inFrontOf(url, dialect) {
  function checkedFetch(target, init) {
    const body = init.body && JSON.parse(init.body)
    if (body && dialect.name !== 'aiSdk') expect(RunAgentInputSchema.parse(body)).toMatchObject(body)
    return fetch(target, init)
  }
  const server = createThreadServer({
    agent: remoteAgent({ url, dialects: [dialect], fetch: checkedFetch }),
    store: sqliteStore({ path: join(folder, `${dialect.name}.db`) }),
    authenticate: () => ({ userId: 'ada' }),
    onDiagnostic: (diagnostic) => complaints.push(diagnostic),
    onError: (error) => complaints.push(error),
  })
  servers.push(server)
  const baseUrl = await listen((request) => server.fetch(request))
  return {
    baseUrl,
    direct: { url, dialects: [dialect] },
    options: { transport: serverTransport({ baseUrl }) },
  }
}

const fronts = {
  'TanStack AI': await inFrontOf(tanStackServer.origin, tanStack()),
  'the AI SDK': await inFrontOf(`${aiSdkServer.origin}/signed`, aiSdk()),
  LangGraph: await inFrontOf(`${langGraphServer.origin}/middleware`, langGraph()),
  Mastra: await inFrontOf(`${mastraServer.origin}/approval`, mastra()),
  CopilotKit: await inFrontOf(await behindCopilotKit(builtInAgent()), copilotKit()),
}

async function post(url, body) {
  const headers = { 'content-type': 'application/json', accept: 'text/event-stream' }
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
  await response.text()
  return response.status
}

describe.each(['TanStack AI', 'the AI SDK'])('a repeated resume to %s', (name) => {
  const { baseUrl, direct, options } = fronts[name]

  test('runs the tool twice with nothing in front', async () => {
    const chat = openChat({ ...direct, speaksAgUi: name === 'TanStack AI' })
    await chat.sendMessage('Do ada')
    await chat.interrupts.approveAll()
    await post(direct.url, chat.sent[1])
    expect(world.outbox).toEqual([ada, ada])
  })

  test('runs it once behind our server, at the same moment or later, under the same run id or a new one', async () => {
    const chat = openChat(options)
    await chat.sendMessage('Do ada')
    const [{ id, runId: parentRunId }] = cards(chat)
    const resume = [{ interruptId: id, status: 'resolved', payload: { approved: true } }]
    const send = (runId) =>
      post(`${baseUrl}/runs`, { threadId: chat.threadId, runId, parentRunId, messages: [], resume })

    const runIds = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()]
    const statuses = await Promise.all(runIds.map(send))
    expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409, 409])
    expect(await send(runIds[statuses.indexOf(200)])).toBe(200)
    expect(await send(crypto.randomUUID())).toBe(409)
    expect((await chat.interrupts.approveAll()).error.code).toBe('already-answered')
    expect(world.outbox).toEqual([ada])

    await chat.connect()
    await vi.waitFor(
      () => expect(chat.getSnapshot()).toMatchObject({ status: 'ready', interrupts: [] }),
      10_000,
    )
  })

  testBrowserTool(options)
})

describe.each(Object.keys(fronts))('in front of %s', (name) => {
  const { baseUrl, options } = fronts[name]
  const sent = (...addresses) => (name === 'CopilotKit' ? [] : addresses)

  test('two in parallel and one more, across a reload', async () => {
    const script = 'Do ada and eve then bob'
    const before = openChat(options)
    expect(await before.sendMessage(script)).toEqual(ok)

    const chat = openChat({ ...options, threadId: before.threadId, strict: true })
    await chat.connect()
    expect(cards(chat)).toEqual(cards(before))
    for (const to of [ada, 'eve@example.com', bob]) {
      const { key } = cards(chat).find(({ input }) => input.to === to)
      expect(await chat.interrupts[to.startsWith('eve') ? 'reject' : 'approve'](key)).toEqual(ok)
    }
    expect(await chat.sendMessage('Thanks')).toEqual(ok)
    expect(world.outbox).toEqual(sent(ada, bob))
    await expectDone(chat, script, done, 'Thanks', done)
  })

  test('the reference AG-UI client takes every event', async () => {
    const agent = new HttpAgent({ url: `${baseUrl}/runs` })
    const events = []
    agent.subscribe({ onEvent: ({ event }) => void events.push(event) })
    agent.addMessage({
      id: crypto.randomUUID(),
      role: 'user',
      content: name === 'TanStack AI' ? 'Do lookup then ada' : 'Do ada',
    })
    await agent.runAgent()
    const [{ id }] = agent.pendingInterrupts
    await agent.runAgent({ resume: [{ interruptId: id, status: 'resolved', payload: { approved: true } }] })
    expect(world.outbox).toEqual(sent(ada))
    expect(agent.messages.at(-1)).toMatchObject({ content: done })
    for (const event of events) expect(EventSchema.parse(event)).toMatchObject(event)
  })
})
