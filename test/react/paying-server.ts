import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { serve } from '../server/support/harness.ts'

/** Asks to pay once for each word of the message. The tool refuses more than 100, and a yes to "crash" ends the run. */
export function payingServer(serverOptions = {}) {
  const paid = []
  const server = serve(
    ':memory:',
    async function* ({ threadId, runId, resume, messages }) {
      if (!resume) {
        const ids = messages.at(-1).content.split(' ')
        const interrupts = ids.map((id) => approvalInterrupt(id, { id, canEdit: true }))
        return yield* runEvents(
          { threadId, runId, interrupts },
          ...ids.map((id) => toolCallEvents(id, 'pay', { amount: 5 })),
        )
      }
      const results = resume.map(({ interruptId, payload }) => {
        if (payload?.editedArgs?.amount > 100) {
          return {
            ...toolResultEvent(interruptId, 'Over the limit.'),
            metadata: { holdpoint: { outcome: 'error' } },
          }
        }
        if (payload?.approved && interruptId === 'crash') throw new Error('The bank is down.')
        if (payload?.approved) paid.push(interruptId)
        return toolResultEvent(interruptId, 'ok')
      })
      yield* runEvents({ threadId, runId }, ...results, textEvents(runId, 'Done.'))
    },
    serverOptions,
  )
  return { server, paid }
}
