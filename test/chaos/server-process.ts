// A server that the chaos command starts and kills. Its agent has no guard of its own: it pays for every approval.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { approvalInterrupt, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { postgresStore } from '@holdpoint/server/postgres'
import { serve } from '@hono/node-server'

const { url, payments, leaseMs } = JSON.parse(process.argv[2])
process.on('disconnect', () => process.exit(1))

async function* say(messageId: string) {
  for (let word = 0; word < 8; word++) {
    yield { type: 'TEXT_MESSAGE_CHUNK', messageId, delta: `word${word} ` }
    await delay(20)
  }
}

async function* agent({ threadId, runId, parentRunId, resume }) {
  yield { type: 'RUN_STARTED', threadId, runId }
  if (!resume) {
    yield* say(runId)
    yield* toolCallEvents(`call-${runId}`, 'pay', { amount: 5 })
    const interrupts = [approvalInterrupt(`call-${runId}`)]
    return yield { type: 'RUN_FINISHED', threadId, runId, outcome: { type: 'interrupt', interrupts } }
  }
  await delay(50)
  if (resume[0].status === 'resolved') {
    appendFileSync(join(payments, threadId), `${runId}\n`)
    await delay(50)
    yield { ...toolResultEvent(`call-${parentRunId}`, 'Paid'), messageId: `result-${runId}` }
  }
  yield* say(runId)
  yield { type: 'RUN_FINISHED', threadId, runId }
}

const server = createThreadServer({
  agent,
  store: postgresStore({ url }),
  authenticate: () => ({ userId: 'ann' }),
  limits: { leaseMs },
  onError: () => process.send('store-error'),
})
serve({ fetch: server.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => process.send(port))
