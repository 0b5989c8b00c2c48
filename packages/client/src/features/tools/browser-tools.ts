import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { uuid } from '../../core/platform.ts'
import { messageOf } from '../../errors.ts'
import { isUnsafe, withDigits } from '../../json/digits.ts'
import { childOf } from '../../json/pointer.ts'
import { asEditedArgs } from '../../json/schema-ref.ts'
import { defined, parseJson } from '../../json/values.ts'
import type { AgUiInterrupt, JsonSchema, ToolMessage } from '../../protocol/messages.ts'
import { tooManyDigits } from '../../thread/answers.ts'
import { keyOf } from '../../thread/question.ts'
import type { Call, RunRecord } from '../../thread/records.ts'
import { isOwnTurn } from '../../thread/runs.ts'
import type { QuestionTool, Tool } from '../../tool.ts'
import { editSchemaOf, jsonSchemaOf, parseWith } from './tool-schema.ts'

/** Offers the app's tools to the agent, and runs the calls that the agent makes to them. */
export function browserTools(
  uses: Pick<Core, 'options' | 'ledger' | 'logFact' | 'persistence' | 'report'>,
): Feature {
  const { options, ledger, logFact, persistence } = uses
  let checkedRun: RunRecord | undefined

  const toolOf = ({ name }: Call): Tool | QuestionTool | undefined =>
    options.tools && Object.hasOwn(options.tools, name) ? options.tools[name] : undefined

  /** The calls of a finished run that are for this browser, and that wait on no person. */
  const dueCalls = (run: RunRecord): Call[] =>
    run.calls.filter((call) => {
      const pending = run.pendingToolCallIds
      if (call.result || !toolOf(call) || (pending?.length && !pending.includes(call.id))) return false
      const { occurrence } = call
      // The agent asked for an approval itself, got it, and now leaves the call to the browser.
      const handedOver = pending?.includes(call.id) && ledger.thread.verdictOn(call).approved
      // A run's end may be heard only after a later message, which has told the agent that the call was abandoned.
      const isAwaited =
        (!occurrence || handedOver) && !ledger.thread.transcript.isOfAnEarlierTurn(call.message!)
      return occurrence?.settled?.here || (isOwnTurn(run) && isAwaited)
    })

  /** Takes a call one step on: it asks the person, records their refusal, or runs the tool. */
  async function advance(runId: string, call: Call, signal: AbortSignal): Promise<void> {
    const tool = toolOf(call)!
    const { id: toolCallId, executions = 0 } = call
    const finish = (content: string, extra?: Partial<ToolMessage>): void =>
      logFact({ kind: 'result', runId, message: { id: uuid(), role: 'tool', toolCallId, content, ...extra } })
    const { approved, reason, editedArgs } = ledger.thread.verdictOn(call)

    // Each execution needs a consent of its own.
    const id = `tool:${toolCallId}:${executions}`
    const wasAsked = call.occurrence?.question.key === keyOf(runId, id)
    const ask = (interrupt: AgUiInterrupt): void => logFact({ kind: 'ask', runId, interrupt })
    function decline(): void {
      const what = executions
        ? 'The call was cut short, may have run, and was not repeated.'
        : 'The user declined this call.'
      finish(reason ? `${what} Their reason: ${reason}` : what, {
        metadata: { holdpoint: { outcome: 'denied' } },
      })
    }

    const proposed = call.occurrence?.question.input ?? parseJson(call.args || '{}')
    if (tool.execute && (executions ? !tool.safeToRepeat : tool.needsApproval && !approved)) {
      if (!wasAsked) {
        const editSchema = await editSchemaOf(tool.inputSchema, proposed)
        return signal.aborted ? undefined : ask(consentRequest(id, editSchema, call, editedArgs))
      }
      if (!approved) return decline()
    }
    try {
      const input = await parseWith(tool.inputSchema, editedArgs ?? proposed)
      if (signal.aborted) return
      let output: unknown
      if (tool.execute) {
        // A tool is given JavaScript numbers, which must be those that the agent wrote.
        const asked = call.occurrence?.question ?? { input: proposed, inputText: call.args }
        withDigits(editedArgs ?? proposed, asked, (path) => {
          // With no card, a long fraction is only how the agent's language prints a float.
          if (!call.occurrence && !isUnsafe(path.reduce(childOf, proposed) as number)) return
          throw new Error(`${path.join('.')} ${tooManyDigits}`)
        })
        logFact({ kind: 'execute', runId, toolCallId })
        await persistence.flush?.()
        if (signal.aborted) return
        output = await tool.execute(input, { toolCallId, signal })
      } else {
        if (!wasAsked) return ask(questionRequest(id, tool, call))
        const { status, payload } = call.occurrence!.settled!.answer!
        if (status === 'cancelled') return decline()
        output = await parseWith(tool.outputSchema, payload, 'The answer is')
      }
      if (!signal.aborted) finish(resultText(output))
    } catch (thrown) {
      if (!signal.aborted) finish(messageOf(thrown), { error: messageOf(thrown) })
    }
  }

  /** Some agents ask for an approval by leaving a call open, which would otherwise look like a reply that ended. */
  function reportUnanswered(): void {
    const run = ledger.thread.latest
    if (run === checkedRun || run?.ending !== 'succeeded' || !run.request?.own) return
    checkedRun = run
    for (const call of run.calls) {
      if (call.result || call.occurrence || toolOf(call)) continue
      const advice =
        'Add it to `tools` or, if the agent waits for an approval, set its dialect, such as agno().'
      uses.report('unanswered-call', `Nothing will answer the call to ${call.name}. ${advice}`)
    }
  }

  return {
    afterChange: reportUnanswered,
    requestFields: () => ({
      tools: Object.entries(options.tools ?? {}).map(([name, tool]) => ({
        name,
        description: tool.description,
        parameters: jsonSchemaOf(tool.inputSchema, uses.report),
        // The thread server counts an open call to such a tool as waiting.
        ...(!tool.execute && { metadata: { holdpoint: { kind: 'input' } } }),
      })),
    }),
    dueWork(run) {
      const calls = dueCalls(run)
      if (!calls.length) return undefined
      return (signal) => Promise.all(calls.map((call) => advance(run.id, call, signal)))
    },
  }
}

/** It never throws, since an error would tell the agent to try again what has been done. */
function resultText(output: unknown): string {
  try {
    return typeof output === 'string' ? output : JSON.stringify(output ?? null)
  } catch (thrown) {
    return `The tool ran, but its result cannot be written as JSON: ${messageOf(thrown)}`
  }
}

const questionRequest = (id: string, tool: QuestionTool, call: Call): AgUiInterrupt => ({
  id,
  toolCallId: call.id,
  reason: 'input_required',
  responseSchema: jsonSchemaOf(tool.outputSchema),
  metadata: { holdpoint: { kind: 'input' } },
})

function consentRequest(id: string, editSchema: JsonSchema, call: Call, editedArgs: unknown): AgUiInterrupt {
  const properties = {
    approved: { type: 'boolean' },
    reason: { type: 'string' },
    editedArgs: asEditedArgs(editSchema),
  }
  return defined({
    id,
    toolCallId: call.id,
    reason: call.executions ? 'tool_interrupted' : 'tool_call',
    message: call.executions ? 'This was cut short, and may already have happened. Run it again?' : undefined,
    responseSchema: { type: 'object', properties, required: ['approved'] },
    metadata: editedArgs === undefined ? undefined : { holdpoint: { input: editedArgs } },
  })
}
