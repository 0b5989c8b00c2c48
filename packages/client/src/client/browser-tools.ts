import { messageOf, type SchemaIssue } from '../errors.ts'
import { validate } from '../json/schema.ts'
import { defined, parseJson } from '../json/values.ts'
import type { JsonSchema, ToolMessage } from '../protocol/messages.ts'
import { keyOf } from '../thread/question.ts'
import type { Call, RunRecord } from '../thread/records.ts'
import { uuid } from '../core/platform.ts'
import type { Session } from './session.ts'
import type { StandardSchema, Tool } from '../tool.ts'

const standardOf = ({ inputSchema }: Tool): StandardSchema['~standard'] | undefined =>
  (inputSchema as Partial<StandardSchema> | undefined)?.['~standard']

export function jsonSchemaOf(tool: Tool): JsonSchema {
  const standard = standardOf(tool)
  const schema = standard
    ? standard.jsonSchema?.input({ target: 'draft-07' })
    : (tool.inputSchema as JsonSchema | undefined)
  return schema ?? { type: 'object' }
}

async function parseInput(tool: Tool, input: unknown): Promise<unknown> {
  if (input === undefined) throw new Error('The arguments are not JSON.')
  const checked = await standardOf(tool)?.validate(input)
  const issues: readonly { message: string; path?: readonly unknown[] | SchemaIssue['path'] }[] = checked
    ? (checked.issues ?? [])
    : validate(jsonSchemaOf(tool), input)
  if (!issues.length) return checked && 'value' in checked ? checked.value : input
  const faults = issues.map(
    ({ path = [], message }) =>
      `${path.map((step) => String((step as { key?: string }).key ?? step)).join('.')} ${message}`,
  )
  throw new Error(`The arguments are not valid: ${faults.join('; ')}`)
}

const toolOf = ({ options: { tools = {} } }: Session, { name }: Call): Tool | undefined =>
  Object.hasOwn(tools, name) ? tools[name] : undefined

/** The calls of a finished run that are for this browser, and that wait on no person. */
export function dueCalls(
  session: Session,
  { calls, pendingToolCallIds: pending, request }: RunRecord,
): Call[] {
  return calls.filter((call) => {
    const { occurrence } = call
    const handedOver = pending?.includes(call.id) && session.thread.verdictOn(call).approved
    const cleared = occurrence?.settled?.here || (request?.own && (!occurrence || handedOver))
    return !call.result && cleared && toolOf(session, call) && (!pending?.length || pending.includes(call.id))
  })
}

export const owesResults = ({ calls }: RunRecord): boolean => calls.some((call) => call.resultUnsent)

/** Takes a call one step on: it asks the person, records their refusal, or runs the tool. */
export async function advanceCall(
  session: Session,
  runId: string,
  call: Call,
  signal: AbortSignal,
): Promise<void> {
  const tool = toolOf(session, call)!
  const { id: toolCallId, executions = 0 } = call
  const finish = (content: string, extra?: Partial<ToolMessage>): void =>
    session.note({
      kind: 'result',
      runId,
      message: { id: uuid(), role: 'tool', toolCallId, content, ...extra },
    })
  const { approved, reason, editedArgs } = session.thread.verdictOn(call)

  // Each execution needs a consent of its own.
  const id = `tool:${toolCallId}:${executions}`
  if (executions ? !tool.safeToRepeat : tool.needsApproval && !approved) {
    if (call.occurrence?.question.key !== keyOf(runId, id)) return ask(session, runId, call, id, editedArgs)
    if (!approved) {
      const what = executions
        ? 'The call was cut short, may have run, and was not repeated.'
        : 'The user declined this call.'
      return finish(reason ? `${what} Their reason: ${reason}` : what, {
        metadata: { holdpoint: { outcome: 'denied' } },
      })
    }
  }
  try {
    const input = await parseInput(
      tool,
      editedArgs ?? call.occurrence?.question.input ?? parseJson(call.args || '{}'),
    )
    if (signal.aborted) return
    session.note({ kind: 'execute', runId, toolCallId })
    await session.persistence.flush?.()
    if (signal.aborted) return
    const output = await tool.execute(input, { toolCallId, signal })
    if (!signal.aborted) finish(typeof output === 'string' ? output : JSON.stringify(output ?? null))
  } catch (thrown) {
    if (!signal.aborted) finish(messageOf(thrown), { error: messageOf(thrown) })
  }
}

function ask(session: Session, runId: string, call: Call, id: string, editedArgs: unknown): void {
  const properties = {
    approved: { type: 'boolean' },
    reason: { type: 'string' },
    editedArgs: jsonSchemaOf(toolOf(session, call)!),
  }
  const interrupt = defined({
    id,
    toolCallId: call.id,
    reason: call.executions ? 'tool_interrupted' : 'tool_call',
    message: call.executions ? 'This was cut short, and may already have happened. Run it again?' : undefined,
    responseSchema: { type: 'object', properties, required: ['approved'] },
    metadata: editedArgs === undefined ? undefined : { holdpoint: { input: editedArgs } },
  })
  session.note({ kind: 'ask', runId, interrupt })
  // Whether to repeat what may have happened is never a policy's call.
  session.announcer.announce(!call.executions)
}
