import { readFileSync } from 'node:fs'
import { ChatClient, httpTransport } from '@holdpoint/client'
import { expect } from 'vitest'

export const recordingsOf = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))

const userIds = ({ messages }) => messages.filter(({ role }) => role === 'user').map(({ id }) => id)

/** What a backend acts on: the answers, wherever a dialect puts them, and the calls that they answer. */
const essentialsOf = ({ resume, forwardedProps, messages }) => ({
  resume,
  forwardedProps,
  calls: messages.flatMap(({ toolCalls = [] }) => toolCalls.map(({ id }) => id)),
  answers: messages.filter(({ id }) => id.endsWith(':answer')),
})

/** A client that gets the recorded responses under its own ids, as long as it asks as the recorded one did. */
export function clientOn(exchanges, dialects, { checksRequests = true } = {}) {
  const left = [...exchanges]
  const diagnostics = []
  const ids = new Map()

  async function fetch(_url, init) {
    const ours = JSON.parse(init.body)
    const { request, body } = left.shift()
    if (checksRequests) expect.soft(essentialsOf(ours)).toEqual(essentialsOf(request))
    ids.set(request.runId, ours.runId)
    for (const [at, id] of userIds(request).entries()) ids.set(id, userIds(ours)[at])
    const renamed = body.replace(/[0-9a-f-]{36}/g, (id) => ids.get(id) ?? id)
    return new Response(renamed, { headers: { 'content-type': 'text/event-stream' } })
  }

  const chat = new ChatClient({
    threadId: exchanges[0].request.threadId,
    transport: httpTransport({ url: 'http://127.0.0.1/agent', fetch }),
    dialects,
    onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
  })
  return { chat, diagnostics, left }
}
