// An approved tool has its effect, and then it fails, or the code after it does. No card may read as refused.
import { adk, agentFramework, agno, crewAi, langGraph, strands } from '@holdpoint/client/dialects'
import { beforeAll, expect, test } from 'vitest'
import { ada } from '../support/approvals.ts'
import { calls, cards, openChat } from '../support/chat.ts'
import { world } from '../support/world.ts'
import { describeIfInstalled, startBackend } from './support/processes.ts'

/** `unknown` lists the failures that end the run before any output. After one in `result`, the call has a result. */
const backends = [
  { server: 'adk', dialect: adk, unknown: ['tool', 'hook'] },
  {
    server: 'agent_framework',
    dialect: agentFramework,
    unknown: ['hook'],
    result: ['tool'],
    refusesUnknownPause: true,
  },
  {
    server: 'agno',
    path: '/agui',
    dialect: agno,
    unknown: ['hook'],
    result: ['tool'],
    refusesUnknownPause: true,
  },
  { server: 'strands', dialect: strands, unknown: ['hook'], result: ['tool'], refusesUnknownPause: true },
  { server: 'strands', path: '/intervention', dialect: strands, unknown: ['hook'], result: ['tool'] },
  { server: 'pydantic_ai', result: ['tool'] },
  { server: 'langgraph', dialect: langGraph, unknown: ['tool'] },
  { server: 'crewai', dialect: crewAi, unknown: ['tool'] },
  { server: 'go', unknown: ['tool'] },
]

for (const { server, path = '/agent', dialect, unknown = [], result = [], refusesUnknownPause } of backends) {
  describeIfInstalled(server)(`${server} at ${path}`, () => {
    beforeAll(() => startBackend(server))

    async function approved(failure, options = {}) {
      const url = (await startBackend(server)) + path
      const chat = openChat({ url, dialects: dialect ? [dialect()] : [], ...options })
      await chat.sendMessage('Do ada')
      world.failsAfterSending = failure
      await chat.interrupts.approve(cards(chat)[0].key)
      // CrewAI adds fields of its own to RUN_ERROR.
      expect(chat.heard.splice(0).filter(({ code }) => code !== 'unknown-field')).toEqual([])
      return chat
    }

    test.for(unknown)('a failure of the %s leaves the outcome unknown', async (failure) => {
      const chat = await approved(failure)
      expect(world.outbox).toEqual([ada])
      expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
    })

    test.for(result)('a failure of the %s gives the call a result, which ends the card', async (failure) => {
      const chat = await approved(failure)
      expect([world.outbox, cards(chat)]).toEqual([[ada], []])
      expect(calls(chat)).toMatchObject([{ output: expect.anything(), approval: { approved: true } }])
    })

    if (!refusesUnknownPause) return
    test('an answer to a pause that it does not hold stays a refusal', async () => {
      function toAnotherThread(url, init) {
        const request = JSON.parse(init.body)
        const threadId = request.messages.length > 1 ? crypto.randomUUID() : request.threadId
        return fetch(url, { ...init, body: JSON.stringify({ ...request, threadId }) })
      }
      const chat = await approved(undefined, { fetch: toAnotherThread })
      expect(world.outbox).toEqual([])
      expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'run-failed' } }])
    })
  })
}
