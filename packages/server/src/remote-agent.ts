import { ChatError, type Dialect, type RawEvent, type RunInput } from '@holdpoint/client'
import {
  createDecoder,
  defaultLimits,
  dialectNeededBy,
  exactEditsOf,
  isObject,
  parseJson,
  type Report,
  shapeRequest,
  sseFrames,
  writeJson,
} from '@holdpoint/client/internal'
import type { Agent, AgentContext, User } from './agent.ts'
import { promisingDigits } from './digits.ts'
import { AgentUnavailableError, Refusal } from './errors.ts'
import { timedOut, within } from './waiting.ts'

type HeaderMap = Record<string, string>

export interface RemoteAgentOptions<U extends User = User> {
  url: string | URL
  /** A function is called for each run. */
  headers?: HeaderMap | ((context: AgentContext<U>) => HeaderMap | Promise<HeaderMap>)
  /** From `@holdpoint/client/dialects`. The server logs plain AG-UI, so its clients need none. */
  dialects?: Dialect[]
  fetch?: (url: string, init: RequestInit) => Promise<Response>
  /** How long to wait for the response's headers. Default: 60 s. */
  startTimeoutMs?: number
}

/** Failures that come before a connection exists, and so prove that nothing was sent. */
const NEVER_CONNECTED =
  /^(bad port|ECONNREFUSED|ConnectionRefused|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_TLS/
const excerptLength = 500

function codeOf(error: unknown): string | undefined {
  if (!isObject(error)) return undefined
  // fetch refuses some ports, such as 1, 9 and 6000, with these words and no code.
  if (error.message === 'bad port') return error.message
  return typeof error.code === 'string' ? error.code : codeOf(error.cause)
}

function checkUrl(url: string): void {
  if (!URL.canParse(url) || !/^https?:/i.test(url))
    throw new TypeError('The agent needs an http or https URL, such as http://127.0.0.1:8000/agent.')
  const { username, password } = new URL(url)
  if (username || password)
    throw new TypeError("The agent's URL may hold no credentials. Send them in a header.")
}

/** An agent behind any AG-UI endpoint. */
export function remoteAgent<U extends User = User>(options: RemoteAgentOptions<U>): Agent<U> {
  // A run that failed on such a URL would be logged as one that may have happened.
  if (!options.fetch) checkUrl(String(options.url))
  const agent: Agent<U> = async function* (input, context) {
    const init = await prepare(options, input, context)
    let hasEnded = false
    try {
      for await (const event of run(options, init, input, context)) {
        hasEnded ||= event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR'
        yield event
      }
    } finally {
      if (context.signal.aborted && !hasEnded) await stop(options, init.headers, input.threadId)
    }
  }

  agent.ready = async () => {
    const response = await request(options, { method: 'OPTIONS' })
    const details = await errorTextOf(response)
    if (response.status >= 502 && response.status <= 504)
      throw new AgentUnavailableError('not-ready', { details })
  }
  return agent
}

type Endpoint = Omit<RemoteAgentOptions, 'headers'>

async function* run(
  options: Endpoint,
  init: RequestInit,
  input: RunInput,
  context: AgentContext,
): AsyncGenerator<{ type: string }> {
  const { dialects = [] } = options
  const response = await request(options, init, context.signal)
  if (!response.ok || !response.headers.get('content-type')?.includes('text/event-stream'))
    throw await failureOf(response, input)
  yield { type: 'RUN_STARTED', threadId: input.threadId, runId: input.runId } as RawEvent
  const report: Report = (code, message, event) => context.onDiagnostic({ code, message, event })
  const decode = createDecoder({ dialects, input, context: context.thread, limits: defaultLimits, report })
  for await (const raw of eventsOf(response)) {
    const needed = dialects.length === 0 && isObject(raw) && dialectNeededBy(raw as RawEvent)
    if (needed) report('missing-dialect', `This agent needs the ${needed} dialect.`, raw)
    for (const event of decode(raw)) yield promisingDigits(event, context.thread)
  }
}

/** Some backends go on when their connection closes, and their dialect knows how to stop them. */
async function stop(options: Endpoint, headers: Headers, threadId: string): Promise<void> {
  const cancellation = options.dialects?.find(({ cancel }) => cancel)?.cancel?.(String(options.url), threadId)
  if (!cancellation) return
  cancellation.headers.forEach((value, name) => headers.set(name, value))
  const init = { method: cancellation.method, headers, body: (await cancellation.text()) || undefined }
  await (await request({ ...options, url: cancellation.url }, init)).body?.cancel()
}

/** Nothing has been sent yet, so a failure here must leave the pause open. */
async function prepare<U extends User>(
  { headers: given, dialects = [] }: RemoteAgentOptions<U>,
  input: RunInput,
  context: AgentContext<U>,
) {
  try {
    const headers = new Headers(typeof given === 'function' ? await given(context) : given)
    headers.set('content-type', 'application/json')
    headers.set('accept', 'text/event-stream')
    headers.set('holdpoint-idempotency-key', context.idempotencyKey)
    const thread = { ...context.thread, regenerates: context.branched && context.added.length === 0 }
    const body = shapeRequest(dialects, input, thread)
    const exact = exactEditsOf(input, thread)
    return {
      method: 'POST',
      headers,
      body: exact.size > 0 ? writeJson(body, 0, exact) : JSON.stringify(body),
    }
  } catch (cause) {
    if (cause instanceof ChatError) throw new Refusal('agent-refused', cause.message)
    throw new AgentUnavailableError('not-ready', { cause, details: 'The request could not be prepared.' })
  }
}

async function request(options: Endpoint, init: RequestInit, signal?: AbortSignal): Promise<Response> {
  const { url, fetch = globalThis.fetch, startTimeoutMs = 60_000 } = options
  const abort = new AbortController()
  signal?.throwIfAborted()
  signal?.addEventListener('abort', () => abort.abort())
  const timer = setTimeout(() => abort.abort(), startTimeoutMs)
  try {
    // A redirect that failed could not be told from a request that never arrived.
    return await fetch(String(url), { ...init, redirect: 'manual', signal: abort.signal })
  } catch (cause) {
    if (abort.signal.aborted) throw new AgentUnavailableError('timeout', { cause, undelivered: false })
    const code = codeOf(cause)
    const undelivered = NEVER_CONNECTED.test(code ?? '')
    throw new AgentUnavailableError(undelivered ? 'not-started' : 'not-ready', {
      cause,
      details: code,
      undelivered,
    })
  } finally {
    clearTimeout(timer)
  }
}

/**
 * An AG-UI endpoint refuses a request with an HTTP status before it starts a run. After a gateway's status
 * (502, 504, 408) or a crash (500), the run may have started all the same.
 */
async function failureOf(response: Response, { resume }: RunInput): Promise<Error> {
  const { status } = response
  const details = await errorTextOf(response)
  if (status === 503 || status === 429) return new AgentUnavailableError('not-ready', { details })
  if (status === 502) return new AgentUnavailableError('not-ready', { details, undelivered: false })
  if (status === 504 || status === 408)
    return new AgentUnavailableError('timeout', { details, undelivered: false })
  if (status >= 500) {
    const words = details || `The agent answered ${status}.`
    return resume?.length ? new ChatError('outcome-unknown', words) : new Error(words)
  }
  if (response.ok)
    return new AgentUnavailableError('init-failed', {
      details: 'Its answer is no event stream. Check the URL.',
      undelivered: false,
    })
  return new Refusal('agent-refused', `The agent answered ${status}${details && `: ${details}`}`)
}

/** The agent's own message, from the first chunk of the body. */
async function errorTextOf({ body }: Response): Promise<string> {
  const reader = body?.getReader()
  const first =
    reader &&
    (await within(
      1000,
      reader.read().catch(() => undefined),
    ))
  reader?.cancel().catch(() => {})
  const text = new TextDecoder().decode(first === timedOut ? undefined : first?.value)
  const json = parseJson(text)
  const fields = isObject(json) ? (isObject(json.error) ? json.error : json) : {}
  return String(
    [fields.message, fields.detail, fields.error].find((field) => typeof field === 'string') ?? text,
  )
    .trim()
    .slice(0, excerptLength)
}

/** Reads no further than its caller has got, so a fast agent is held back by the store. */
async function* eventsOf({ body }: Response): AsyncGenerator {
  const events: unknown[] = []
  const feed = sseFrames(defaultLimits, {
    data: (data) => events.push(parseJson(data) ?? data),
    // As text, it is reported like any event that cannot be read.
    strayJson: (line) => events.push(line),
  })
  const decoder = new TextDecoder()
  try {
    for await (const bytes of body ?? []) {
      feed(decoder.decode(bytes, { stream: true }))
      yield* events.splice(0)
    }
  } catch (cause) {
    if (cause instanceof ChatError) throw cause
    // A cut connection ends the stream, and a run with no ending is logged as outcome unknown.
    return
  }
  feed('\n\n')
  yield* events
}
