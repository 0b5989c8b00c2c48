import { cleanTitle, isTitleTooLong, maxTitleLength } from '@holdpoint/client/internal'
import { Hono } from 'hono'
import { unanswered } from '../approvals/pause.ts'
import { cardsFor } from '../approvals/viewer.ts'
import { type Caller, forbidden } from '../caller.ts'
import { badRequest, Refusal } from '../errors.ts'
import type { Action } from '../options.ts'
import type { Services } from '../services.ts'
import type { ThreadRow } from '../store/tables.ts'
import { viewerFrames } from './access-frames.ts'
import { historyRangeOf } from './history-range.ts'
import { inboxPage, summaryOf, threadPage } from './lists.ts'
import { checkId, readJson } from './requests.ts'
import type { RouteEnv } from './route-env.ts'
import { connectionOf, eventStream } from './stream.ts'

export const threadRoutes: Hono<RouteEnv> = new Hono<RouteEnv>()
  .get('/threads', async ({ req, var: { caller, engine } }) =>
    Response.json(await threadPage((await engine()).services, caller, req.query())),
  )

  .get('/interrupts', async ({ req, var: { caller, engine } }) =>
    Response.json(await inboxPage((await engine()).services, caller, req.query())),
  )

  .get('/threads/:id/events', async ({ req, env, var: { caller, engine } }) => {
    const { services } = await engine()
    const threadId = req.param('id')
    const thread = await findThread(services, caller, 'read', threadId)
    const mayRead = async () => caller.may('read', (await services.tables.thread(threadId))!)
    const range = await historyRangeOf(services, thread, req.raw)
    return eventStream(services, {
      threadId,
      ...range,
      mayRead: thread ? undefined : mayRead,
      viewerFrames: range.endSeq ? undefined : viewerFrames(services, caller, threadId, req.raw),
      userId: caller.user.userId,
      connection: connectionOf({ req, env }),
    })
  })

  .get('/threads/:id/status', async ({ req, var: { caller, engine, health } }) => {
    const threadId = req.param('id')
    const { storeIsOpen, state } = await health()
    const services = storeIsOpen ? (await engine()).services : undefined
    const thread = services && (await findThread(services, caller, 'read', threadId))
    if (state instanceof Refusal) {
      const { code, message, fields } = state
      const { reason, details } = fields
      return Response.json(
        { status: 'unavailable', reason, details, error: { code, message, ...fields } },
        { status: 503 },
      )
    }
    if (state === 'initializing') return Response.json({ threadId, status: state, answerable: [] })
    if (!thread) return Response.json({ threadId, status: 'ready', answerable: [], interrupts: [] })
    return Response.json(await statusOf(services, caller, thread))
  })

  .patch('/threads/:id', async ({ req, var: { caller, engine } }) => {
    const { services } = await engine()
    const thread = existing(await findThread(services, caller, 'rename', req.param('id')))
    const body = await readJson(req.raw, services.limits.bodyBytes)
    const title = typeof body.title === 'string' ? cleanTitle(body.title) : ''
    if (!title || isTitleTooLong(title)) throw badRequest(`title must be 1 to ${maxTitleLength} characters.`)
    await services.tables.updateThread(thread.id, { title })
    return Response.json(summaryOf({ ...thread, title }))
  })

  .delete('/threads/:id', async ({ req, var: { caller, engine } }) => {
    const { services, runner } = await engine()
    const thread = await findThread(services, caller, 'delete', req.param('id'))
    if (thread) await runner.deleteThread(thread.id)
    return new Response(null, { status: 204 })
  })

async function findThread(
  { tables }: Services,
  caller: Caller,
  action: Exclude<Action, 'answer'>,
  id: string,
) {
  const thread = await tables.thread(checkId('The thread id', id))
  if (thread && !(await caller.may(action, thread))) throw forbidden()
  return thread
}

function existing(thread: ThreadRow | undefined): ThreadRow {
  if (thread && thread.lastSeq > thread.clearedSeq) return thread
  throw new Refusal('not-found', 'There is no such thread.')
}

async function statusOf({ windows }: Services, caller: Caller, thread: ThreadRow) {
  const { status, wakesAt, ...snapshot } = await windows.current(thread)
  const interrupts = await cardsFor(caller, thread, snapshot.interrupts)
  const inFlight = thread.lease !== null
  return {
    threadId: thread.id,
    status: inFlight && status !== 'streaming' ? 'submitted' : status,
    runId: thread.runId ?? undefined,
    wakesAt,
    answerable: inFlight ? [] : unanswered({ interrupts }).map(({ key }) => key),
    interrupts,
  }
}
