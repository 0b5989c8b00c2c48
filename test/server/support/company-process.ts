// A server that tests start and kill, where anybody may approve. It notes what its agent and its callbacks are sent.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { approvalInterrupt, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { postgresStore } from '@holdpoint/server/postgres'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { serve } from '@hono/node-server'

const { db, folder, leaseMs, dieIn } = JSON.parse(process.argv[2])
process.on('disconnect', () => process.exit(1))

function note(what: string, value: object) {
  appendFileSync(join(folder, 'attempts'), `${JSON.stringify({ what, ...value })}\n`)
  if (what === dieIn) process.kill(process.pid, 'SIGKILL')
}

const server = createThreadServer({
  store: db.startsWith('postgres') ? postgresStore({ url: db }) : sqliteStore({ path: db }),
  authenticate: ({ headers }) => ({ userId: headers.get('x-user') }),
  authorize: () => true,
  // The message is the rule, and the agent puts it in the call's arguments.
  approvalRule: ({ interrupt }) => interrupt.input.rule,
  onInterrupt: ({ threadId }) => note('onInterrupt', { threadId }),
  onDecision: ({ threadId }) => note('onDecision', { threadId }),
  limits: { leaseMs },
  async *agent({ threadId, runId, resume, messages }) {
    yield { type: 'RUN_STARTED', threadId, runId }
    if (resume) {
      note('resume', { threadId, ...resume[0] })
      return yield* [toolResultEvent('c', {}), { type: 'RUN_FINISHED', threadId, runId }]
    }
    yield* toolCallEvents('c', 'wire', { amount: 20_000, rule: JSON.parse(messages.at(-1).content) })
    const interrupts = [approvalInterrupt('c', { canEdit: true })]
    yield { type: 'RUN_FINISHED', threadId, runId, outcome: { type: 'interrupt', interrupts } }
  },
})
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port))
