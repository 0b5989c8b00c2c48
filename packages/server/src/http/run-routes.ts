import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import { approvalsNeeded } from '../approvals/count-resume.ts'
import { runRequestFor, startOrVote } from '../approvals/run-requests.ts'
import { stopRun } from '../approvals/stop.ts'
import { type Caller, forbidden } from '../caller.ts'
import { badRequest, Refusal } from '../errors.ts'
import { refuseOnArrival } from '../runs/cancel.ts'
import type { RunRow, Tables, ThreadRow } from '../store/tables.ts'
import { viewerFrames } from './access-frames.ts'
import type { RouteEnv } from './route-env.ts'
import { checkId, readJson, readResume, readRunInput } from './requests.ts'
import { connectionOf, eventStream } from './stream.ts'

const accepted = ({ threadId, id }: RunRow) => Response.json({ threadId, runId: id }, { status: 202 })

export const runRoutes: Hono<RouteEnv> = new Hono<RouteEnv>()
  .post('/', async ({ req, env, var: { caller, engine } }) => {
    const parts = await engine()
    const { services } = parts
    const { input, note, sender } = readRunInput(await readJson(req.raw, services.limits.bodyBytes))
    const { threadId } = input
    const thread = (await services.tables.thread(threadId)) ?? { id: threadId, ownerId: caller.user.userId }
    const run = await startOrVote(
      parts,
      await runRequestFor(parts, thread, { caller, input, note, sender, signal: req.raw.signal }),
    )
    // A vote starts no run, so it is reported as a refusal, whose message any AG-UI client can show.
    if (!run) throw approvalsNeeded()
    if (/\brespond-async\b/i.test(req.header('prefer') ?? '')) return accepted(run)
    return eventStream(services, {
      threadId,
      cursor: run.afterSeq,
      until: 'run-ends',
      viewerFrames: viewerFrames(services, caller, threadId, req.raw),
      connection: connectionOf({ req, env }),
    })
  })

  .post('/:id/resume', async ({ req, var: { caller, engine } }) => {
    const parts = await engine()
    const { tables, limits } = parts.services
    const body = await readJson(req.raw, limits.bodyBytes)
    const { resume, note } = readResume(body)
    const parentRunId = req.param('id')
    const { allowed: request } = await findRun(tables, caller, parentRunId, body.threadId, async (thread) => {
      const { extras } = (await tables.run(thread.id, parentRunId)) ?? {}
      const input = { ...extras, threadId: thread.id, runId: randomUUID(), parentRunId, messages: [], resume }
      return runRequestFor(parts, thread, { caller, input, note, signal: req.raw.signal }).catch(
        unlessForbidden,
      )
    })
    const run = await startOrVote(parts, { ...request, may: { ...request.may, send: false } })
    return run ? accepted(run) : Response.json({ threadId: request.input.threadId }, { status: 202 })
  })

  .post('/:id/cancel', async ({ req, var: { caller, engine } }) => {
    const parts = await engine()
    const { services } = parts
    const body = await readJson(req.raw, services.limits.bodyBytes)
    if (body.inTransit === true) {
      const { userId } = caller.user
      const id = checkId('threadId', body.threadId)
      const known = await services.tables.thread(id)
      const thread = known ?? { id, ownerId: userId }
      // Taking a run's id in a new thread creates that thread, as sending does.
      if (!(await caller.may('cancel', thread)) || !(known ?? (await caller.may('send', thread))))
        throw forbidden()
      await refuseOnArrival(services, thread, checkId('The run id', req.param('id')), userId)
    }
    const { run } = await findRun(services.tables, caller, req.param('id'), body.threadId, (thread) =>
      caller.may('cancel', thread),
    )
    await stopRun(parts, run, caller.user.userId)
    return accepted(run)
  })

function unlessForbidden(error: unknown): false {
  if (error instanceof Refusal && error.code === 'forbidden') return false
  throw error
}

/** The run, in the one thread for which `allow` gives something other than `false`. */
async function findRun<Allowed>(
  tables: Tables,
  caller: Caller,
  id: string,
  threadId: unknown,
  allow: (thread: ThreadRow) => Promise<Allowed | false>,
) {
  const runId = checkId('The run id', id)
  const candidates =
    threadId === undefined
      ? await tables.threadsWithRun(runId, caller.user.userId)
      : [await tables.thread(checkId('threadId', threadId))].filter((thread) => thread !== undefined)
  const matches: { thread: ThreadRow; allowed: Allowed }[] = []
  for (const thread of candidates) {
    const allowed = await allow(thread)
    if (allowed !== false) matches.push({ thread, allowed })
  }
  if (matches.length > 1)
    throw badRequest('Several threads have a run with this id. Add `threadId` to the body.')
  const [match] = matches
  if (!match && candidates.length > 0) throw forbidden()
  const run = match && (await tables.run(match.thread.id, runId))
  if (!match || !run) throw new Refusal('not-found', 'There is no such run.')
  return { run, allowed: match.allowed }
}
