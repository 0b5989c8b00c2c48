import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import { Refusal } from '../errors.ts'
import type { Action } from '../options.ts'
import { refuseOnArrival } from '../runs/cancel.ts'
import type { RunRow, Tables, ThreadRow } from '../store/tables.ts'
import { type Caller, forbidden } from './access.ts'
import type { RouteEnv } from './route-env.ts'
import { badRequest, checkId, readJson, readResume, readRunInput } from './requests.ts'
import { connectionOf, eventStream } from './stream.ts'

const accepted = ({ threadId, id }: RunRow) => Response.json({ threadId, runId: id }, { status: 202 })

export const runRoutes: Hono<RouteEnv> = new Hono<RouteEnv>()
  .post('/', async ({ req, env, var: { caller, engine } }) => {
    const { services, runner } = await engine()
    const { input, note } = readRunInput(await readJson(req.raw, services.limits.bodyBytes))
    const { user } = caller
    const thread = (await services.tables.thread(input.threadId)) ?? {
      id: input.threadId,
      ownerId: user.userId,
    }
    const resumes = Boolean(input.resume?.length)
    // Whether a posted transcript holds anything new is only known under the thread's lock.
    const may = {
      send: (!resumes || input.messages.length > 0) && (await caller.may('send', thread)),
      answer: (resumes || Boolean(note.dismissed?.length)) && (await caller.may('answer', thread)),
    }
    if (!(resumes ? may.answer : may.send)) throw forbidden()
    const run = await runner.start({ input, note, user, may, ownerId: thread.ownerId, signal: req.raw.signal })
    if (/\brespond-async\b/i.test(req.header('prefer') ?? '')) return accepted(run)
    return eventStream(services, { threadId: run.threadId, cursor: run.afterSeq, until: 'run-ends', connection: connectionOf({ req, env }) })
  })

  .post('/:id/resume', async ({ req, var: { caller, engine } }) => {
    const { services, runner } = await engine()
    const body = await readJson(req.raw, services.limits.bodyBytes)
    const { resume, note } = readResume(body)
    const { thread, run: paused } = await findRun(
      services.tables,
      caller,
      'answer',
      req.param('id'),
      body.threadId,
    )
    const input = {
      ...paused.extras,
      threadId: thread.id,
      runId: randomUUID(),
      parentRunId: paused.id,
      messages: [],
      resume,
    }
    const may = { send: false, answer: true }
    return accepted(await runner.start({ input, note, user: caller.user, may, ownerId: thread.ownerId }))
  })

  .post('/:id/cancel', async ({ req, var: { caller, engine } }) => {
    const { services, runner } = await engine()
    const body = await readJson(req.raw, services.limits.bodyBytes)
    if (body.inTransit === true) {
      const { userId } = caller.user
      const id = checkId('threadId', body.threadId)
      const known = await services.tables.thread(id)
      const thread = known ?? { id, ownerId: userId }
      // Taking a run's id in a new thread creates that thread, as sending does.
      if (!(await caller.may('cancel', thread)) || !(known ?? (await caller.may('send', thread)))) throw forbidden()
      await refuseOnArrival(services, thread, checkId('The run id', req.param('id')), userId)
    }
    const { run } = await findRun(services.tables, caller, 'cancel', req.param('id'), body.threadId)
    await runner.cancel(run.threadId, run.id)
    return accepted(run)
  })

async function findRun(tables: Tables, caller: Caller, action: Action, id: string, threadId: unknown) {
  const runId = checkId('The run id', id)
  const candidates =
    threadId === undefined
      ? await tables.threadsWithRun(runId, caller.user.userId)
      : [await tables.thread(checkId('threadId', threadId))].filter((thread) => thread !== undefined)
  const allowed: ThreadRow[] = []
  for (const thread of candidates) if (await caller.may(action, thread)) allowed.push(thread)
  if (allowed.length > 1)
    throw badRequest('Several threads have a run with this id. Add `threadId` to the body.')
  const [thread] = allowed
  if (!thread && candidates.length > 0) throw forbidden()
  const run = thread && (await tables.run(thread.id, runId))
  if (!thread || !run) throw new Refusal('not-found', 'There is no such run.')
  return { thread, run }
}
