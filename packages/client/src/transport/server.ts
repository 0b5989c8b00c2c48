import { ChatError } from '../errors.ts'
import { createPages, type OlderRequest } from '../features/pages/pages.ts'
import { keepSenderNotes, type SenderNotes } from '../features/server-answers/sender-notes.ts'
import { serverAnswers } from '../features/server-answers/server-answers.ts'
import { isObject } from '../json/values.ts'
import { followThread, type Pollers, type ReadEvents } from './follow-thread.ts'
import { hasType, refusalOf } from './refusal.ts'
import { type Call, cursorHeader, type HttpOptions, jsonCall, request } from './request.ts'
import { threadDirectory } from './server-directory.ts'
import {
  fetchObject,
  json,
  notThreadServer,
  rethrowAs,
  segment,
  withQuery,
  serverErrorOf,
} from './server-requests.ts'
import { readSse } from './sse.ts'
import type { EventSink, Transport } from './transport.ts'

export interface ServerTransportOptions extends HttpOptions {
  /** Where the thread server is mounted. */
  baseUrl: string | URL
  /** Opens a thread with at least this many of its newest messages, and `loadOlder()` adds as many. Default: all. */
  pageSize?: number
}

const sse = 'text/event-stream'
/** The second type asks the server to say, in the stream, what this user may do about each card. */
const events = `${sse}, application/vnd.holdpoint.access`

/** Reaches a Holdpoint thread server, which keeps the transcript and admits each answer once. */
export function serverTransport(given: ServerTransportOptions): Transport {
  const { idleTimeoutMs = 45_000, pageSize } = given
  if (pageSize !== undefined && !(Number.isInteger(pageSize) && pageSize > 0))
    throw new TypeError('pageSize must be a whole number above 0.')
  const options = { ...given, idleTimeoutMs }
  const base = String(given.baseUrl).replace(/\/+$/, '')
  /** By thread, the run whose request has had no answer. A cancel can overtake that request. */
  const unacknowledged = new Map<string, string>()
  const notes: SenderNotes = new WeakMap()
  const pollers: Pollers = new Set()
  const pollNow = (threadId: string) => pollers.forEach((poll) => poll(threadId))
  const threads = threadDirectory(options, base, pollNow)

  async function stream(call: Call, sink: EventSink, caughtUp?: () => void): Promise<void> {
    const response = await request(options, { ...call, signal: sink.signal }, sink)
    if (response.status === 202) {
      void response.body?.cancel().catch(() => {})
      return sink.opened()
    }
    if (!hasType(response, /event-stream/)) throw await refusalOf(response, sink.signal)
    sink.opened()
    await readSse(response, sink, { idleTimeoutMs, caughtUp })
  }

  const eventsUrl = (threadId: string) => `${base}/threads/${segment(threadId)}/events`

  async function readOlder({ threadId, before, all, limits }: OlderRequest): Promise<unknown[]> {
    const url = withQuery(eventsUrl(threadId), {
      before,
      messages: all ? undefined : pageSize,
      follow: 'false',
    })
    const page: unknown[] = []
    const sink = {
      signal: new AbortController().signal,
      limits,
      opened() {},
      event: (event: unknown) => void page.push(event),
    }
    let isWhole = false
    await stream({ url, headers: { accept: sse } }, sink, () => (isWhole = true))
    if (isWhole) return page
    throw new ChatError('unavailable', 'The connection closed before the page had ended.', {
      reason: 'network',
    })
  }

  return {
    dropsRepeats: true,
    keepsMessages: true,
    threads,
    serverFeature(core) {
      keepSenderNotes(core, notes)
      return { answers: serverAnswers(core, threads), pages: createPages(core, readOlder) }
    },

    async run({ input, body, note, following }, sink) {
      const shaped = isObject(body) ? body : input
      const forwardedProps = {
        ...(isObject(shaped.forwardedProps) && shaped.forwardedProps),
        holdpoint: { ...note, ...notes.get(note) },
      }
      const call = jsonCall('POST', `${base}/runs`, events, { ...shaped, forwardedProps })
      if (following) Object.assign(call.headers, { prefer: 'respond-async' })
      const { threadId, runId } = input
      unacknowledged.set(threadId, runId)
      const opened = () => {
        unacknowledged.delete(threadId)
        sink.opened()
        pollNow(threadId)
      }
      await stream(call, { ...sink, opened }).catch(rethrowAs())
    },

    async follow(thread, sink) {
      const url = eventsUrl(thread.threadId)
      const read: ReadEvents = ({ cursor, live }, into, caughtUp) =>
        stream(
          {
            url: withQuery(url, {
              messages: thread.isEmpty && !cursor ? pageSize : undefined,
              follow: live ? undefined : 'false',
            }),
            headers: { accept: events, ...cursorHeader(cursor) },
          },
          into,
          caughtUp,
        )
      await followThread(url, thread, sink, read, pollers)
    },

    async cancel({ threadId, runId }) {
      const body = { threadId, inTransit: unacknowledged.get(threadId) === runId || undefined }
      await fetchObject(options, jsonCall('POST', `${base}/runs/${segment(runId)}/cancel`, json, body)).catch(
        (error: ChatError) => {
          // A run that the server does not have needs no stopping.
          if (serverErrorOf(error).code !== 'not-found') rethrowAs()(error)
        },
      )
      pollNow(threadId)
    },

    async answerable(threadId) {
      const url = `${base}/threads/${segment(threadId)}/status`
      const details = await fetchObject(options, { url, headers: { accept: json } })
      if (details.status === 'initializing') {
        throw new ChatError('unavailable', 'The server is still starting. Try again later.', {
          reason: 'not-ready',
          details,
        })
      }
      if (!Array.isArray(details.answerable)) throw notThreadServer(details)
      return details.answerable as string[]
    },
  }
}
