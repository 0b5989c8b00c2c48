// The SDK's own Chat and our client get the same responses, and must then post the same requests.
import { readFileSync } from 'node:fs'
import { ChatClient, httpTransport, serverTransport } from '@holdpoint/client'
import { aiSdk } from '@holdpoint/client/dialects'
import { remoteAgent } from '@holdpoint/server'
import * as ai7 from 'ai'
import * as ai6 from 'ai6'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { generateTurns } from './support/ai-sdk-streams.ts'
import { serverFor } from './support/in-process.ts'

/** Set RUNS for a longer search. */
const numRuns = Number(process.env.RUNS ?? 32)

/** A route that gives these responses in turn, and then empty ones. */
function routeOf(responses) {
  const requests = []
  async function fetch(_url, init) {
    const chunks = responses[requests.push(JSON.parse(init.body)) - 1] ?? [
      { type: 'start' },
      { type: 'finish' },
    ]
    const body = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]'].map(
      (data) => `data: ${data}\n\n`,
    )
    return new Response(body.join(''), { headers: { 'content-type': 'text/event-stream' } })
  }
  return { fetch, requests }
}

function theirChat(ai, fetch, id = 'thread') {
  const state = {
    status: 'ready',
    messages: [],
    pushMessage: (message) => void (state.messages = [...state.messages, message]),
    popMessage: () => void (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (index, message) => void (state.messages = state.messages.with(index, message)),
    snapshot: structuredClone,
  }
  const chat = new ai.AbstractChat({ id, state, transport: new ai.DefaultChatTransport({ fetch }) })
  return {
    send: (text) => chat.sendMessage({ text }),
    regenerate: () => chat.regenerate(),
    async answer(answers) {
      for (const { id, approved, reason } of answers)
        await chat.addToolApprovalResponse({ id, approved, reason })
      await chat.sendMessage()
    },
    chat,
  }
}

const direct = (version, fetch) => ({
  threadId: 'thread',
  transport: httpTransport({ url: '/api/chat', fetch }),
  dialects: [aiSdk({ version })],
})

function ourChat(options) {
  const diagnostics = []
  const open = () =>
    new ChatClient({ ...options, strict: true, onDiagnostic: ({ message }) => diagnostics.push(message) })
  const ours = {
    chat: open(),
    diagnostics,
    send: (text) => ours.chat.sendMessage(text),
    regenerate: () => ours.chat.regenerate(ours.chat.getSnapshot().messages.findLast(isPrompt).id),
    async answer(answers) {
      for (const { id, approved, reason } of answers) {
        const { key } = ours.chat.getSnapshot().interrupts.find((card) => card.id === id)
        await (approved ? ours.chat.interrupts.approve(key) : ours.chat.interrupts.reject(key, { reason }))
      }
    },
    async reload() {
      const history = JSON.stringify(ours.chat.exportHistory())
      ours.chat.dispose()
      await (ours.chat = open()).replay(history)
    },
  }
  return ours
}

const isPrompt = ({ role, parts }) => role === 'user' && parts[0]?.text === 'Go'

/** Each client makes up the ids that the route has not given. They must only be used alike. */
function withNumberedIds(requests) {
  const numbers = new Map()
  const numbered = (id) =>
    id?.startsWith('stored') ? id : id && (numbers.get(id) ?? numbers.set(id, numbers.size + 1).get(id))
  return requests.map((body) => ({
    ...body,
    messages: body.messages.map((message) => ({ ...message, id: numbered(message.id) })),
    messageId: numbered(body.messageId),
  }))
}

function chunkTypesOf(packageName) {
  const file = new URL(
    `node_modules/${packageName}/src/ui-message-stream/ui-message-chunks.ts`,
    import.meta.url,
  )
  return [...readFileSync(file, 'utf8').matchAll(/^ +type: '([a-z-]+)';$/gm)].map(([, type]) => type)
}

async function play(person, turns, between = async () => {}) {
  await person.send('Go')
  for (const { responses, next } of turns) {
    for (const { answers } of responses) {
      await between()
      if (answers.length > 0) await person.answer(answers)
    }
    await (next === 'send' ? person.send('Go') : person.regenerate())
  }
}

let routeBehindServer
const server = serverFor(
  remoteAgent({
    url: 'http://127.0.0.1/api/chat',
    dialects: [aiSdk()],
    fetch: (url, init) => routeBehindServer.fetch(url, init),
  }),
)

test('the thread server posts the same requests', async () => {
  const property = fc.asyncProperty(fc.gen(), async (g) => {
    const turns = generateTurns(g, 7)
    const responses = turns.flatMap((turn) => turn.responses.map(({ chunks }) => chunks))
    const [theirs, threadId] = [routeOf(responses), crypto.randomUUID()]
    routeBehindServer = routeOf(responses)
    await play(theirChat(ai7, theirs.fetch, threadId), turns)
    const person = ourChat({ threadId, transport: serverTransport(server.options) })
    await play(person, turns)
    person.chat.dispose()
    expect(person.diagnostics).toEqual([])
    expect(withNumberedIds(routeBehindServer.requests)).toEqual(withNumberedIds(theirs.requests))
  })
  await fc.assert(property, { seed, numRuns: numRuns / 4, endOnFailure: true })
})

describe.each([
  [6, ai6, 'ai6'],
  [7, ai7, 'ai'],
])('ai %i', (version, ai, name) => {
  test("over generated streams, each of our requests equals its Chat's, also after a reload", async () => {
    const types = new Set()
    const property = fc.asyncProperty(fc.gen(), fc.boolean(), async (g, reloads) => {
      const turns = generateTurns(g, version)
      const responses = turns.flatMap((turn) => turn.responses.map(({ chunks }) => chunks))
      for (const { type } of responses.flat()) types.add(type)
      const [theirs, ours] = [routeOf(responses), routeOf(responses)]
      await play(theirChat(ai, theirs.fetch), turns)
      const person = ourChat(direct(version, ours.fetch))
      await play(person, turns, reloads ? () => person.reload() : undefined)
      person.chat.dispose()
      expect(person.diagnostics).toEqual([])
      expect(theirs.requests).toHaveLength(responses.length + 1)
      expect(withNumberedIds(ours.requests)).toEqual(withNumberedIds(theirs.requests))
    })
    await fc.assert(property, { seed, numRuns, endOnFailure: true })

    // A chunk type that a later release adds must be generated too.
    const known = chunkTypesOf(name)
    expect(known.length).toBeGreaterThan(20)
    expect(known.filter((type) => !types.has(type))).toEqual([])
  })

  test('an earlier reply is regenerated by its id, and an edit names the message that it replaces', async () => {
    const say = (messageId) => [
      { type: 'start', messageId },
      { type: 'text-start', id: 't' },
      { type: 'text-delta', id: 't', delta: 'Hello' },
      { type: 'text-end', id: 't' },
      { type: 'finish' },
    ]
    const responses = ['stored1', 'stored2', 'stored3'].map(say)
    const [theirRoute, ourRoute] = [routeOf(responses), routeOf(responses)]
    const [theirs, ours] = [theirChat(ai, theirRoute.fetch), ourChat(direct(version, ourRoute.fetch))]
    for (const person of [theirs, ours, theirs, ours]) await person.send('Go')
    await theirs.chat.regenerate({ messageId: 'stored1' })
    const [prompt, reply] = ours.chat.getSnapshot().messages
    await ours.chat.regenerate(reply.id)
    expect(withNumberedIds(ourRoute.requests)).toEqual(withNumberedIds(theirRoute.requests))

    await ours.chat.sendMessage({ text: 'Changed', replaces: prompt.id })
    ours.chat.dispose()
    expect(ourRoute.requests[3]).toMatchObject({
      trigger: 'submit-message',
      messageId: prompt.id,
      messages: [{ parts: [{ text: 'Changed' }] }],
    })
  })
})
