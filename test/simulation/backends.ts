// What stands between the network and the model agent.
import {
  type AgUiEvent,
  type HttpTransportOptions,
  httpTransport,
  serverTransport,
  type Transport,
} from '@holdpoint/client'
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import type { ModelAgent } from './model-agent.ts'
import { sleep, type Weather } from './network.ts'
import type { Random } from './random.ts'

/**
 * `bare` has no history, `history` sends all of it each time, `cursor` sends only what is new,
 * `repeating-ids` gives many frames one SSE id and resumes from none, and `server` is the real thread server, which is followed live.
 */
export type BackendKind = 'bare' | 'history' | 'cursor' | 'repeating-ids' | 'server'

export interface Backend {
  handle: (url: string, init: RequestInit) => Promise<Response>
  transport(fetch: HttpTransportOptions['fetch']): Transport
  close?(): Promise<void>
}

const frame = (event: unknown, id?: number | string) =>
  `${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(event)}\n\n`

function plainEndpoint(kind: BackendKind, agent: ModelAgent, random: Random, weather: Weather): Backend {
  /** As the AG-UI Go SDK writes them: the event's type and the time, which stands still for a whole run. */
  const framesOf = (events: AgUiEvent[]) =>
    events.map((event) =>
      frame(event, kind === 'repeating-ids' ? `${event.type}_${agent.runs.indexOf(events)}` : 0),
    )

  function history(headers: Headers): string[] {
    if (kind === 'repeating-ids') return agent.runs.flatMap(framesOf)
    const frames = agent.runs.flat().map((event, index) => frame(event, kind === 'cursor' ? index + 1 : 0))
    return frames.slice(Number(headers.get('last-event-id')))
  }

  /** The run, at times with an earlier one before it or itself once more after it. */
  function run(body: string): string[] {
    const before = agent.runs.length > 0 && random.chance(weather.trouble) ? random.pick(agent.runs) : []
    const events = agent.run(JSON.parse(body))
    const after = random.chance(weather.trouble) ? events : []
    if (before.length + after.length > 0)
      weather.note(`  repeats ${before.length} before, ${after.length} after`)
    return [before, events, after].flatMap(framesOf)
  }

  return {
    async handle(_url, { method, body, headers }) {
      const frames = method === 'POST' ? run(body as string) : history(new Headers(headers))
      const date = new Date(Date.now() + agent.habits.clockSkewMs).toUTCString()
      return new Response(frames.join(''), { headers: { 'content-type': 'text/event-stream', date } })
    },
    transport: (fetch) =>
      httpTransport({ url: '/agent', history: kind === 'bare' ? undefined : () => '/history', fetch }),
  }
}

function threadServer(agent: ModelAgent, random: Random): Backend {
  const server = createThreadServer({
    store: sqliteStore({ path: ':memory:' }),
    authenticate: () => ({ userId: 'ada' }),
    onError: (error) => agent.faults.push(`the server reported ${String(error)}`),
    async *agent(input) {
      for (const event of agent.run(input)) {
        yield event
        if (random.chance(0.15)) await sleep(random.pick([1, 5, 40]))
      }
    },
  })
  return {
    handle: (url, { signal: _signal, ...init }) => server.fetch(new Request(url, init)),
    transport: (fetch) => serverTransport({ baseUrl: 'http://127.0.0.1', fetch }),
    close: server.close,
  }
}

export const backend = (kind: BackendKind, agent: ModelAgent, random: Random, weather: Weather): Backend =>
  kind === 'server' ? threadServer(agent, random) : plainEndpoint(kind, agent, random, weather)
