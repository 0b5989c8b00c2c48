import { remoteAgent } from '@holdpoint/server'
import { expect, test } from 'vitest'
import { agentSaying, finished, newSqlite, serve, started } from './support/harness.ts'

const interrupts = [{ id: 'i', reason: 'tool_call' }]
const ending = (more) =>
  async function* (input) {
    yield { ...finished(input), ...more }
  }
const behindHttp = (...events) =>
  remoteAgent({
    url: 'http://127.0.0.1/agent',
    async fetch(_url, { body }) {
      const input = JSON.parse(body)
      const frames = [started(input), ...events, finished(input)].map(
        (event) => `${typeof event === 'string' ? event : `data: ${JSON.stringify(event)}`}\n\n`,
      )
      return new Response(frames.join(''), { headers: { 'content-type': 'text/event-stream' } })
    },
  })

/** What the server, the client that sent a message, and a client that opens the thread later each hear. */
async function diagnosticsOf(agent) {
  const heard = { server: [], sender: [], later: [] }
  const listener = (who) => ({ onDiagnostic: (diagnostic) => heard[who].push(diagnostic) })
  const server = serve(await newSqlite(), agent, listener('server'))
  const sender = server.chat(listener('sender'))
  await sender.sendMessage('Go')
  await server.chat(listener('later')).connect()
  expect(JSON.stringify(sender.exportHistory())).not.toContain('diagnostic')
  return heard
}

test.each([
  ['an outcome of an unknown type', ending({ outcome: { type: 'interrupts', interrupts } }), '/outcome/type'],
  ['interrupts beside the outcome', ending({ interrupts }), '/interrupts'],
  ['an event of its own for a pause', agentSaying({ type: 'RUN_PAUSED', interrupts }), 'RUN_PAUSED'],
  ['a call with no name', agentSaying({ type: 'TOOL_CALL_START', toolCallId: 'c' }), '/toolCallName'],
  ['arguments in a line with no `data:`', behindHttp('{"type":"TOOL_CALL_ARGS"}'), 'An event must be'],
  [
    'a pause that needs a dialect',
    behindHttp({ type: 'CUSTOM', name: 'on_interrupt', value: '{}' }),
    'langGraph',
  ],
])('%s is heard of in every client', async (_name, agent, words) => {
  const { server, sender, later } = await diagnosticsOf(agent)
  expect(sender).toContainEqual({ code: server[0].code, message: expect.stringMatching(`server.*${words}`) })
  expect(later).toEqual(sender)
})

test('a fault that can cost no card stays on the server', async () => {
  const { server, sender } = await diagnosticsOf(
    agentSaying({ type: 'STEP_STARTED', stepName: 's', extra: 1 }),
  )
  expect([server.length, sender]).toEqual([1, []])
})

test('a flood of faults adds little to the log', async () => {
  const faults = Array.from({ length: 100 }, (_, index) => ({ type: `TOOL_CALL_${index}` }))
  const { server, later } = await diagnosticsOf(agentSaying(faults))
  expect([server.length, later.length]).toEqual([100, 20])
})
