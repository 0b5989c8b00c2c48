// The public AG-UI conformance streams (MIT, from ag-ui-protocol/ag-ui), if a copy lies beside the repository.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { RunAgentInputSchema } from '@ag-ui/core/schemas'
import { ChatClient, httpTransport } from '@holdpoint/client'
import { sseResponse } from '@holdpoint/client/testing'
import { describe, expect, test } from 'vitest'

const folder = new URL('../../../shared/conformance/streams/', import.meta.url)

const notApplied = new Set([
  // These pin an old peer version, for which a client would have to downgrade what it sends or reads.
  'era-0-0-39-flattens-content',
  'era-0-0-57-subagent-dropped-with-warning',
  'era-pinned-peer-omits-protocol-version',
  // The specification says to strip an unknown role.
  'unknown-enum-value-role-fatal',
  // It pins a defect of the reference client: we report a cut run as truncated.
  'truncated-run-reported-as-completed',
])

const fixtures = (existsSync(folder) ? readdirSync(folder) : [])
  .map((file) => file.replace(/\.json$/, ''))
  .filter((name) => !notApplied.has(name))
  .map((name) => ({ ...JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8')), name }))

async function play({ input, stream }) {
  const seen = { events: [], diagnostics: [], request: undefined }
  const chat = new ChatClient({
    strict: true,
    threadId: stream.find((event) => event.threadId)?.threadId,
    initialMessages: input?.messages,
    transport: httpTransport({
      url: 'http://127.0.0.1/agent',
      fetch: async (_url, { body }) => {
        seen.request = JSON.parse(body)
        return sseResponse(stream)
      },
    }),
    onEvent: (event) => seen.events.push(event),
    onDiagnostic: (diagnostic) => seen.diagnostics.push(diagnostic),
  })
  const result = await chat.sendMessage('Go.')
  const snapshot = chat.getSnapshot()
  const messages = chat.getAgUiMessages()
  chat.dispose()

  // The fixtures start a run without a message, so ours is left out of what they look at.
  const prompt = seen.request.messages.at(-1)
  const withoutPrompt = (list) => list.filter(({ id }) => id !== prompt.id)
  const request = { ...seen.request, messages: withoutPrompt(seen.request.messages) }
  return { ...seen, result, snapshot, request, messages: withoutPrompt(messages) }
}

const at = (value, path) => path.split('.').reduce((parent, key) => parent?.[key], value)
const typesOf = (events) => events.map(({ type }) => type)

/** One check for each key of a fixture's `expect`. The wording of errors and warnings is ours. */
const checks = {
  outcome: (outcome, { result }) =>
    expect(result.error?.code === 'protocol', result.error?.message).toBe(outcome === 'failed'),
  errorContains: (_text, { snapshot }) =>
    expect(snapshot.error.message).toMatch(/broke the AG-UI protocol\. \w+/),
  runError: (text, { snapshot }) =>
    expect(snapshot.runs.map((run) => run.error?.message)).toContainEqual(
      expect.stringContaining(text === true ? '' : text),
    ),
  eventTypes: (types, { events }) => expect(typesOf(events)).toEqual(types),
  eventTypesAbsent: (types, { events }) =>
    expect(typesOf(events).filter((type) => types.includes(type))).toEqual([]),
  eventPaths: (paths, { events }) =>
    expect(Object.fromEntries(Object.keys(paths).map((path) => [path, at(events, path)]))).toEqual(paths),
  eventAbsentPaths: (paths, { events }) =>
    expect(paths.filter((path) => at(events, path) !== undefined)).toEqual([]),
  warnings: (texts, { diagnostics }) =>
    expect(diagnostics.length).toBeGreaterThanOrEqual(Math.min(texts.length, 1)),
  // The streams are valid, and that is all that they ask. Some call a tool that this client lacks, which it must say.
  noWarnings: (_true, { diagnostics, snapshot }) => {
    const open = snapshot.messages.flatMap(({ parts }) =>
      parts.filter(({ state }) => state === 'input-available'),
    )
    expect(diagnostics.map(({ code }) => code)).toEqual(open.map(() => 'unanswered-call'))
  },
  messageCount: (count, { messages }) => expect(messages).toHaveLength(count),
  messages: (expected, { messages }) => expect(messages).toMatchObject(expected),
  state: (state, { snapshot }) => expect(snapshot.state).toEqual(state),
  request: (expected, { request }) => expect(request).toMatchObject(expected),
  requestAbsentPaths: (paths, { request }) =>
    expect(paths.filter((path) => at(request, path) !== undefined)).toEqual([]),
}

describe('the AG-UI conformance streams, with strict: true', () => {
  if (fixtures.length === 0) test.skip('(needs the streams, which are not part of this repository)', () => {})

  test.for(fixtures)('$name', async (fixture) => {
    const played = await play(fixture)
    expect(RunAgentInputSchema.safeParse(played.request).error).toBeUndefined()
    for (const [key, expected] of Object.entries(fixture.expect)) checks[key](expected, played)
  })
})
