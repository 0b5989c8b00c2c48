import type { Page, PageRequest, ThreadDirectory } from '../directory.ts'
import { ChatError } from '../errors.ts'
import { isObject, parseJson } from '../json/values.ts'
import { readBody } from './body.ts'
import { followThread, type Pollers, type ReadEvents } from './follow-thread.ts'
import { hasType, refusalOf } from './refusal.ts'
import { type Call, cursorHeader, type HttpOptions, jsonCall, request } from './request.ts'
import { readSse } from './sse.ts'
import type { EventSink, Transport } from './transport.ts'

export interface ServerTransportOptions extends HttpOptions {
  /** Where the thread server is mounted. */
  baseUrl: string | URL
}

const json = 'application/json'
const sse = 'text/event-stream'

function segment(id: string): string {
  // No escape keeps these from being read as a step along the path.
  if (/^\.{0,2}$/.test(id)) {
    throw new ChatError('invalid-command', `"${id}" cannot be an id in a URL. Choose another.`, {
      undelivered: true,
    })
  }
  return encodeURIComponent(id)
}

async function fetchObject(options: HttpOptions, call: Call): Promise<Record<string, unknown>> {
  const response = await request(options, call)
  const decoder = new TextDecoder()
  let text = ''
  await readBody(response.body, { ...options, signal: call.signal }, (bytes) => {
    text += decoder.decode(bytes, { stream: true })
  })
  const body = parseJson(text)
  return isObject(body) ? body : {}
}

const notThreadServer = (details: unknown) =>
  new ChatError('rejected', 'The answer is not that of a thread server. Check baseUrl.', { details })

function threadDirectory(options: HttpOptions, base: string): ThreadDirectory {
  async function page<Item>(path: string, { cursor, limit, signal }: PageRequest = {}): Promise<Page<Item>> {
    const query = new URLSearchParams()
    if (cursor !== undefined) query.set('cursor', cursor)
    if (limit !== undefined) query.set('limit', String(limit))
    const url = `${base}${path}?${query.toString()}`.replace(/\?$/, '')
    const body = await fetchObject(options, { url, headers: { accept: json }, signal })
    if (!Array.isArray(body.items)) throw notThreadServer(body)
    return body as unknown as Page<Item>
  }
  return {
    list: (range) => page('/threads', range),
    inbox: (range) => page('/interrupts', range),
    async rename(threadId, title) {
      await fetchObject(options, jsonCall('PATCH', `${base}/threads/${segment(threadId)}`, json, { title }))
    },
    async delete(threadId) {
      const url = `${base}/threads/${segment(threadId)}`
      await fetchObject(options, { url, method: 'DELETE', headers: { accept: json } })
    },
  }
}

/** Reaches a Holdpoint thread server, which keeps the transcript and admits each answer once. */
export function serverTransport(given: ServerTransportOptions): Transport {
  const { idleTimeoutMs = 45_000 } = given
  const options = { ...given, idleTimeoutMs }
  const base = String(given.baseUrl).replace(/\/+$/, '')
  /** By thread, the run whose request has had no answer. A cancel can overtake that request. */
  const unacknowledged = new Map<string, string>()
  const pollers: Pollers = new Set()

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

  return {
    dropsRepeats: true,
    keepsMessages: true,
    threads: threadDirectory(options, base),

    async run({ input, body, note, following }, sink) {
      const shaped = isObject(body) ? body : input
      const forwardedProps = {
        ...(isObject(shaped.forwardedProps) && shaped.forwardedProps),
        holdpoint: note,
      }
      const call = jsonCall('POST', `${base}/runs`, sse, { ...shaped, forwardedProps })
      if (following) Object.assign(call.headers, { prefer: 'respond-async' })
      const { threadId, runId } = input
      unacknowledged.set(threadId, runId)
      const opened = () => {
        unacknowledged.delete(threadId)
        sink.opened()
        for (const poll of pollers) poll(threadId)
      }
      await stream(call, { ...sink, opened })
    },

    async follow(thread, sink) {
      const url = `${base}/threads/${segment(thread.threadId)}/events`
      const read: ReadEvents = ({ cursor, live }, into, caughtUp) =>
        stream(
          { url: live ? url : `${url}?follow=false`, headers: { accept: sse, ...cursorHeader(cursor) } },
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
          if ((error.details as { error?: { code?: string } } | undefined)?.error?.code !== 'not-found') throw error
        },
      )
      for (const poll of pollers) poll(threadId)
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
