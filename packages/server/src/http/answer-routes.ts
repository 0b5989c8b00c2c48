import { Hono } from 'hono'
import { answerCard, dismissCard, forgetTool } from '../approvals/answers.ts'
import type { ChangeResult } from '../approvals/pause-keeper.ts'
import { decisionPage } from '../audit/decisions.ts'
import type { OwnedThread } from '../options.ts'
import { checkId, readAnswer, readJson, readText } from './requests.ts'
import type { RouteEnv } from './route-env.ts'

const stored = (threadId: string, { runId }: ChangeResult) => Response.json({ threadId, runId })

export const answerRoutes: Hono<RouteEnv> = new Hono<RouteEnv>()
  .post('/threads/:id/answers', async ({ req, var: { caller, engine } }) => {
    const parts = await engine()
    const threadId = checkId('The thread id', req.param('id'))
    const body = await readJson(req.raw, parts.services.limits.bodyBytes)
    return stored(threadId, await answerCard(parts, { caller, threadId, ...readAnswer(body) }))
  })

  .post('/threads/:id/dismiss', async ({ req, var: { caller, engine } }) => {
    const parts = await engine()
    const threadId = checkId('The thread id', req.param('id'))
    const key = readText(await readJson(req.raw, parts.services.limits.bodyBytes), 'key')
    return stored(threadId, await dismissCard(parts, { caller, threadId, key }))
  })

  .post('/threads/:id/forget', async ({ req, var: { caller, engine } }) => {
    const parts = await engine()
    const threadId = checkId('The thread id', req.param('id'))
    const toolName = readText(await readJson(req.raw, parts.services.limits.bodyBytes), 'toolName')
    return Response.json({ threadId, remembered: await forgetTool(parts, caller, threadId, toolName) })
  })

  .get('/decisions', async ({ req, var: { caller, engine } }) => {
    const { services, auditTrailFilled } = await engine()
    await auditTrailFilled()
    const { from, to, cursor, limit } = req.query()
    const scope = {
      owners: await caller.inboxOwners(),
      mayRead: (thread: OwnedThread) => caller.may('read', thread),
    }
    return Response.json(await decisionPage(services.tables, { from, to, cursor, limit }, scope))
  })
