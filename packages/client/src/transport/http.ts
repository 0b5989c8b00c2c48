import type { Dialect } from '../dialect.ts'
import { loadHistoryFiles } from '../features/history-files/load.ts'
import type { HistoryParser } from '../features/history-files/readers/parser.ts'
import { cutHistory } from '../protocol/diagnostic-event.ts'
import { writeJson } from '../json/digits.ts'
import { inSlices, readBody, type ReadBodyOptions } from './body.ts'
import { hasType, refusalOf } from './refusal.ts'
import { type Call, cursorHeader, type HttpOptions, jsonCall, request } from './request.ts'
import { readSse } from './sse.ts'
import type { EventSink, Transport } from './transport.ts'

export interface HttpTransportOptions extends HttpOptions {
  /** The AG-UI endpoint. */
  url: string | URL
  /** Where a thread's events are, as SSE, JSON or JSON Lines. Default: where a dialect says. */
  history?: (threadId: string) => string | URL | Request
  /** Default: `all`. Choose `new` for a backend that keeps the transcript itself. */
  messages?: 'all' | 'new'
  /** Set it only if the backend runs each `runId` once. The client may then repeat a resume by itself. */
  dropsRepeats?: boolean
  /** A history stream that stays open has caught up when no event comes for this long. Default: 300. */
  quietMs?: number
}

async function callOf(source: string | URL | Request, cursor?: string): Promise<Call> {
  const headers = { accept: 'text/event-stream, application/json;q=0.9', ...cursorHeader(cursor) }
  if (typeof source === 'string' || 'href' in source) return { url: String(source), headers }
  source.headers.forEach((value, name) => Object.assign(headers, { [name]: value }))
  return { url: source.url, method: source.method, headers, body: (await source.clone().text()) || undefined }
}

/** Reads a history that is not an event stream. The parser loads with the first byte, and no byte is an empty thread. */
async function readFile(
  response: Response,
  sink: EventSink,
  dialects: Dialect[],
  options: ReadBodyOptions,
): Promise<void> {
  let parser: HistoryParser | undefined
  const write = inSlices((bytes) => parser!.write(bytes))
  const ended = await readBody(response.body, options, async (bytes) => {
    if (bytes.length === 0) return
    parser ??= (await loadHistoryFiles()).parser(sink, dialects)
    await write(bytes)
  })
  if (ended) parser?.end()
}

/** Reaches any AG-UI endpoint over HTTP. */
export function httpTransport(given: HttpTransportOptions): Transport {
  const { history, idleTimeoutMs = 300_000, quietMs = 300 } = given
  const options = { ...given, idleTimeoutMs }
  const url = String(given.url)
  return {
    keepsMessages: given.messages === 'new',
    dropsRepeats: given.dropsRepeats,
    keepsDigits: true,

    async run({ body, exactEdits }, sink) {
      const { signal } = sink
      const call = { ...jsonCall('POST', url, 'text/event-stream', body), signal }
      if (exactEdits?.size) call.body = writeJson(body, 0, exactEdits)
      const response = await request(options, call, sink)
      // Servers often leave SSE unlabelled, so only a type that is plainly something else is refused.
      if (hasType(response, /json|proto/)) throw await refusalOf(response, signal)
      sink.opened()
      await readSse(response, sink, { idleTimeoutMs })
    },

    async cancel({ threadId, dialects = [] }) {
      const stop = dialects.find((dialect) => dialect.cancel)?.cancel?.(url, threadId)
      if (stop) await (await request(options, await callOf(stop))).text()
    },

    async follow(thread, sink) {
      const { signal } = sink
      const { threadId, cursor, dialects } = thread
      const source =
        history?.(threadId) ?? dialects.find((dialect) => 'history' in dialect)?.history?.(url, threadId)
      if (!source) return
      const response = await request(options, { ...(await callOf(source, cursor)), signal }, sink).catch(
        (error: { status?: number }) => {
          if (error.status !== 404) throw error
          return new Response()
        },
      )
      sink.opened()
      if (hasType(response, /event-stream/)) {
        const onCut = () => sink.event(cutHistory('its last event'))
        return readSse(response, sink, { idleTimeoutMs, quietMs, onCut, caughtUp: () => thread.caughtUp() })
      }

      await readFile(response, sink, dialects, { signal, idleTimeoutMs })
    },
  }
}
