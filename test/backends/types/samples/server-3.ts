import type { Agent } from '@holdpoint/server'

export const echo: Agent = async function* ({ threadId, runId, messages }) {
  yield { type: 'RUN_STARTED', threadId, runId }
  yield {
    type: 'TEXT_MESSAGE_CHUNK',
    messageId: crypto.randomUUID(),
    delta: `${messages.length} messages so far.`,
  }
  yield { type: 'RUN_FINISHED', threadId, runId }
}
