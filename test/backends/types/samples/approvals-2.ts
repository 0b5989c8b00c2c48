import type { Agent } from '@holdpoint/server'

declare function deploy(args: unknown): Promise<string>
const proposed = { service: 'api', replicas: 3 }

export const agent: Agent = async function* ({ threadId, runId, resume }) {
  yield { type: 'RUN_STARTED', threadId, runId }
  const [answer] = resume ?? []
  if (answer) {
    const { approved, editedArgs } = (answer.payload ?? {}) as { approved?: boolean; editedArgs?: unknown }
    const content = approved ? await deploy(editedArgs ?? proposed) : 'Not deployed.'
    yield {
      type: 'TOOL_CALL_RESULT',
      messageId: crypto.randomUUID(),
      toolCallId: answer.interruptId,
      content,
    }
    yield { type: 'RUN_FINISHED', threadId, runId }
    return
  }
  const id = crypto.randomUUID()
  yield { type: 'TOOL_CALL_CHUNK', toolCallId: id, toolCallName: 'deploy', delta: JSON.stringify(proposed) }
  const interrupt = {
    id,
    toolCallId: id,
    reason: 'tool_call',
    message: 'Deploy api to production?',
    expiresAt: new Date(Date.now() + 15 * 60_000).toISOString(),
    responseSchema: {
      type: 'object',
      properties: {
        approved: { type: 'boolean' },
        reason: { type: 'string' },
        editedArgs: { type: 'object' },
      },
      required: ['approved'],
    },
  }
  yield { type: 'RUN_FINISHED', threadId, runId, outcome: { type: 'interrupt', interrupts: [interrupt] } }
}
