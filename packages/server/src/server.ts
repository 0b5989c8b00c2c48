import type { Answer, Page } from '@holdpoint/client'
import { Hono } from 'hono'
import { cors } from 'hono/cors'
import type { User } from './agent.ts'
import { answerCard } from './approvals/answers.ts'
import { decisionPage } from './audit/decisions.ts'
import { callerFor } from './caller.ts'
import { openEngine } from './engine.ts'
import { badRequest, Refusal, shuttingDown, statusOfCode } from './errors.ts'
import { watchHealth } from './health.ts'
import { callerOf, refuseCrossSite } from './http/access.ts'
import { answerRoutes } from './http/answer-routes.ts'
import { checkId, readAnswer } from './http/requests.ts'
import type { RouteEnv } from './http/route-env.ts'
import { runRoutes } from './http/run-routes.ts'
import { threadRoutes } from './http/thread-routes.ts'
import type { DecisionRecord, DecisionsQuery, ThreadServerOptions } from './options.ts'
import type { Store } from './store/database.ts'
import { retryingOnce } from './waiting.ts'

export interface CardAnswer<U extends User = User> {
  threadId: string
  key: string
  /** Who answers. `authorize` is asked about them, and `authenticate` is not. */
  user: U
  answer: Pick<Answer, 'status' | 'payload' | 'reason'>
  /** The `input` that the person was shown. Needed to approve arguments that somebody else has edited. */
  input?: unknown
  /** How many `unconfirmed` answers they were shown. If given, an approval is refused once the card has more. */
  unconfirmed?: number
}

/** `code` is that of the HTTP API's refusal. */
export type AnswerResult =
  | { ok: true }
  | { ok: false; error: { code: string; message: string; details?: unknown } }

export interface ThreadServer {
  fetch: (request: Request) => Promise<Response>
  /**
   * Takes no more requests, ends every stream and closes the store. Runs in flight have `drainMs` (default: 0)
   * to finish, and are then ended as outcome unknown.
   */
  close: (options?: { drainMs?: number }) => Promise<void>
}

/** What `createThreadServer` returns. A wrapper or a stand-in need only be a `ThreadServer`. */
export interface FullThreadServer<U extends User = User> extends ThreadServer {
  /** Answers one card. `ok` means that the answer is stored. The server resumes once the pause is complete. */
  answer(this: void, request: CardAnswer<U>): Promise<AnswerResult>
  /** The audit trail of every thread, oldest first. Rejects for a query that it cannot read. */
  decisions: (query?: DecisionsQuery) => Promise<Page<DecisionRecord>>
}

const reopenMs = 2000

const refusalResponse = ({ code, message, fields }: Refusal) =>
  Response.json({ error: { code, message, ...fields } }, { status: statusOfCode[code] })

/** What is checked and stored is what a request would have carried. */
function asJson(body: object): Record<string, unknown> {
  try {
    return JSON.parse(JSON.stringify(body)) as Record<string, unknown>
  } catch {
    throw badRequest('The answer cannot be written as JSON.')
  }
}

function checkOptions({
  agent,
  store,
  authenticate,
}: Record<'agent' | 'authenticate', unknown> & { store?: Store }): void {
  const needs = (what: string) => new TypeError(`createThreadServer needs ${what}.`)
  if (typeof authenticate !== 'function')
    throw needs('`authenticate`: a function from a request to { userId } or null')
  if (typeof agent !== 'function')
    throw needs('`agent`: a function that yields events, remoteAgent() or langGraphAgent()')
  if (typeof store?.open !== 'function') throw needs('`store`: sqliteStore() or postgresStore()')
}

/** A server that keeps the history of an agent's threads, and admits each answer to a pause once. */
export function createThreadServer<U extends User>(options: ThreadServerOptions<U>): FullThreadServer<U>
// A call takes the first signature and `ReturnType` the last, so a mock may leave out `answer` and `decisions`.
export function createThreadServer<U extends User>(
  options: ThreadServerOptions<U>,
): ThreadServer & Partial<FullThreadServer<U>>
export function createThreadServer<U extends User>(options: ThreadServerOptions<U>): FullThreadServer<U> {
  checkOptions(options)
  const { basePath = '/', onError = console.error } = options
  const origins = options.cors?.origins ?? []
  // The parts below only pass on the users that the app has given them.
  const { agent, authorize } = options as unknown as ThreadServerOptions

  let closing: Promise<void> | undefined
  let opening: ReturnType<typeof openEngine> | undefined
  let reopen: NodeJS.Timeout | undefined
  const open = retryingOnce(() => (opening = openEngine({ ...options, agent, authorize, onError })))
  const engine = async () => {
    if (closing) throw shuttingDown()
    return open()
  }
  // Sleeps must wake and crashed runs must close even if no request ever comes.
  function keepOpening(report?: (error: unknown) => void): void {
    open().catch((error: unknown) => {
      report?.(error)
      if (!closing) reopen = setTimeout(keepOpening, reopenMs).unref()
    })
  }
  keepOpening(onError)
  const health = watchHealth(engine, agent.ready)

  const app = new Hono<RouteEnv>().basePath(basePath)
  app.use(async (context, next) => {
    await next()
    // Clients judge expiry by this clock. Not every host adds the header by itself.
    context.res.headers.set('date', new Date().toUTCString())
  })
  if (origins.length > 0)
    app.use(cors({ origin: origins, credentials: true, maxAge: 600, exposeHeaders: ['date', 'retry-after'] }))
  app.use(async (context, next) => {
    refuseCrossSite(context.req.raw, origins)
    context.set('caller', await callerOf(context.req.raw, options))
    context.set('engine', engine)
    context.set('health', health)
    await next()
    if (!context.res.headers.has('cache-control')) context.res.headers.set('cache-control', 'no-store')
  })
  app.route('/runs', runRoutes).route('/', threadRoutes).route('/', answerRoutes)
  app.notFound(() => refusalResponse(new Refusal('not-found', 'There is no such route. Check the base URL.')))
  app.onError((error) => refusalResponse(refusalOf(error)))

  function refusalOf(error: unknown): Refusal {
    if (!(error instanceof Refusal) || error.cause) onError(error)
    if (error instanceof Refusal) return error
    // Nothing else that a request does can fail but the store, whose words are not for callers.
    return new Refusal('unavailable', 'The server could not finish the request.', { reason: 'not-ready' })
  }

  async function answer({ user, threadId, ...body }: CardAnswer<U>): Promise<AnswerResult> {
    try {
      const request = {
        caller: callerFor(user, options),
        threadId: checkId('threadId', threadId),
        ...readAnswer(asJson(body)),
      }
      await answerCard(await engine(), request)
      return { ok: true }
    } catch (error) {
      const { code, message, fields } = refusalOf(error)
      return { ok: false, error: { code, message, ...fields } }
    }
  }

  async function decisions(query: DecisionsQuery = {}): Promise<Page<DecisionRecord>> {
    const { services, auditTrailFilled } = await engine()
    await auditTrailFilled()
    return decisionPage(services.tables, query)
  }

  async function close(drainMs: number): Promise<void> {
    clearTimeout(reopen)
    await (await opening?.catch(() => undefined))?.close(drainMs)
  }
  return {
    fetch: async (request: Request, hostBindings?: object) => app.fetch(request, hostBindings),
    answer,
    decisions,
    close: ({ drainMs = 0 } = {}) => (closing ??= close(drainMs)),
  }
}
