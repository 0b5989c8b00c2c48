import { ChatError, messageOf } from '../errors.ts'
import { connectionFailed, timedOut, watchSilence } from './body.ts'
import { hasType, refusalOf } from './refusal.ts'
import { serverTimeOf } from './server-time.ts'
import type { EventSink } from './transport.ts'

type HeaderList = Record<string, string> | [string, string][] | Headers

/** What `httpTransport` and `serverTransport` have in common. */
export interface HttpOptions {
  /** A function is called for each attempt, so it can give a fresh token. */
  headers?: HeaderList | (() => HeaderList | Promise<HeaderList>)
  /** Renews the credentials after a 401. The request then goes once more, unless this returns `false`. */
  onUnauthorized?: () => unknown
  credentials?: 'omit' | 'same-origin' | 'include'
  fetch?: (url: string, init: RequestInit) => Response | Promise<Response>
  /** How long the server may send nothing. Default: 5 minutes; 45 s for a thread server, which has heartbeats. */
  idleTimeoutMs?: number
}

export interface Call {
  url: string
  method?: string
  /** They win over the transport's own. */
  headers: HeaderList
  body?: string
  signal?: AbortSignal
}

export function jsonCall(method: string, url: string, accept: string, body: unknown): Call {
  try {
    return {
      url,
      method,
      headers: { accept, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }
  } catch (cause) {
    const message = `The request cannot be written as JSON: ${messageOf(cause)}`
    throw new ChatError('invalid-command', message, { cause, undelivered: true })
  }
}

/** A header holds bytes, so an id travels as UTF-8, the way that EventSource sends it. */
export const cursorHeader = (cursor?: string): Record<string, string> =>
  cursor ? { 'last-event-id': String.fromCharCode(...new TextEncoder().encode(cursor)) } : {}

async function withCredentials<Value>(get: () => Value): Promise<Awaited<Value>> {
  try {
    return await get()
  } catch (cause) {
    // A token service that is out of reach has denied nothing, and a TypeError is how `fetch` says so.
    if (cause instanceof TypeError) throw connectionFailed(cause, true)
    const message = `Could not get credentials (${messageOf(cause)}). Sign in again.`
    throw new ChatError('unauthorized', message, { cause, undelivered: true })
  }
}

async function attempt(options: HttpOptions, { url, ...call }: Call, signal: AbortSignal): Promise<Response> {
  const { headers: given, credentials, fetch: send = fetch } = options
  const headers = await withCredentials(
    async () => new Headers(typeof given === 'function' ? await given() : given),
  )
  new Headers(call.headers).forEach((value, name) => headers.set(name, value))
  try {
    signal.throwIfAborted()
    return await send(url, { ...call, headers, credentials, signal })
  } catch (cause) {
    // Node names a connection that was never made. A browser does not, so there the outcome is unknown.
    const code = (cause as { cause?: { code?: string } } | undefined)?.cause?.code
    throw connectionFailed(cause, code === 'ECONNREFUSED' || code === 'ENOTFOUND')
  }
}

/** Makes one request, and one more after a 401. Rejects unless the answer is a 2xx that is no web page. */
export async function request(
  options: HttpOptions,
  call: Call,
  clock?: Pick<EventSink, 'serverTime'>,
): Promise<Response> {
  const controller = new AbortController()
  const { signal } = controller
  const attemptInTime = () =>
    new Promise<Response>((resolve, reject) => {
      // Rejecting here holds even where a custom `fetch` or `headers` ignores the signal.
      const giveUp = (error: ChatError) => {
        idle.stop()
        reject(error)
        controller.abort()
      }
      const idle = watchSilence(options.idleTimeoutMs, () => giveUp(timedOut()))
      const onAbort = () => giveUp(connectionFailed(call.signal?.reason))
      call.signal?.addEventListener('abort', onAbort)
      if (call.signal?.aborted) onAbort()
      void attempt(options, call, signal)
        .then(resolve, reject)
        .finally(() => idle.stop())
    })

  let response = await attemptInTime()
  if (response.status === 401 && options.onUnauthorized) {
    const denial = await refusalOf(response, signal)
    if ((await withCredentials(options.onUnauthorized)) === false) throw denial
    response = await attemptInTime()
  }
  const serverTime = serverTimeOf(response)
  if (serverTime) clock?.serverTime?.(serverTime)
  if (!response.ok || hasType(response, /html/)) throw await refusalOf(response, signal)
  return response
}
