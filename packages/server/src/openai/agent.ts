import type { AgUiInterrupt, ResumeEntry, RunInput } from '@holdpoint/client'
import {
  declineForModel,
  defined,
  type InterruptNote,
  isObject,
  parseJson,
  requireExactNumbers,
  verdictOf,
} from '@holdpoint/client/internal'
import {
  type AgentInputItem,
  Runner,
  RunState,
  type RunToolApprovalItem,
  type StreamRunOptions,
} from '@openai/agents'
import type { Agent, AgentContext, AgentEvent, User } from '../agent.ts'
import { Refusal, withAgentRefusals } from '../errors.ts'
import { beforeActing } from '../unknown-outcome.ts'
import { itemsOf } from './items.ts'
import { argumentsOf, callIdOf, Translator } from './translator.ts'

type SdkAgent = Parameters<Runner['run']>[0]

export interface OpenAiAgentOptions<U extends User = User> {
  /** An `Agent` of `@openai/agents`. Each turn starts with it. */
  agent: SdkAgent
  /** For tracing, a model provider and the like. */
  runner?: Runner
  /** For each run: `maxTurns`, `context` and the like. An answer goes on with the `context` that its turn began with. */
  config?: (input: RunInput, context: AgentContext<U>) => Omit<StreamRunOptions<unknown>, 'stream' | 'signal'>
}

/** What the last run that ended in good order left in the thread's private state. */
interface Saved {
  version: 1
  runId: string
  /** The SDK's serialised `RunState`, if the run paused. */
  paused?: string
  /** Otherwise its items, which hold what the transcript has no place for, such as encrypted reasoning. */
  history?: AgentInputItem[]
}

/** Runs an agent of the OpenAI Agents SDK in this process. Its run state never leaves the server. */
export function openAiAgent<U extends User = User>(options: OpenAiAgentOptions<U>): Agent<U, AgentEvent> {
  const { agent, runner = new Runner() } = options
  return async function* (input, context) {
    const { threadId, runId, resume = [] } = input
    const { privateState, start, appContext, config } = await prepare(options, input, context).catch(
      (error: unknown) => {
        throw beforeActing(error)
      },
    )
    yield { type: 'RUN_STARTED', threadId, runId }

    const denied = resume.filter((entry) => !isApproval(entry)).map(({ interruptId }) => interruptId)
    const translator = new Translator(runId, denied)
    const result = await runner.run(agent, start, {
      ...config,
      context: start instanceof RunState ? undefined : appContext,
      signal: context.signal,
      stream: true,
    })
    for await (const event of result) yield* translator.read(event)
    await result.completed
    if (context.signal.aborted) return

    const interrupts = result.interruptions.map(interruptOf)
    const kept = interrupts.length > 0 ? { paused: result.state.toString() } : { history: result.history }
    await privateState.set({ version: 1, runId, ...kept } satisfies Saved)
    const outcome =
      interrupts.length > 0 ? { type: 'interrupt' as const, interrupts } : { type: 'success' as const }
    const { inputTokens, outputTokens, totalTokens } = translator.usage
    yield {
      type: 'RUN_FINISHED',
      threadId,
      runId,
      outcome,
      usage: [{ inputTokens, outputTokens, totalTokens }],
    }
  }
}

/** All that comes before the SDK is asked to run. */
async function prepare<U extends User>(
  options: OpenAiAgentOptions<U>,
  input: RunInput,
  context: AgentContext<U>,
) {
  const { privateState } = context
  if (!privateState)
    throw new TypeError('openAiAgent needs `privateState` in its context, as the thread server gives it.')
  const saved = (await privateState.get()) as Saved | undefined
  const start = (await resumedState(options.agent, saved, input, context)) ?? turnInput(saved, input, context)
  const { context: appContext, ...config } = options.config?.(input, context) ?? {}
  return { privateState, start, appContext, config }
}

const isApproval = (entry: ResumeEntry): boolean => verdictOf(entry).approved === true

/** The paused run with this request's answers in it. Nothing if there is no pause to go on from. */
async function resumedState(
  agent: SdkAgent,
  saved: Saved | undefined,
  { resume, parentRunId }: RunInput,
  { added, earlierAnswers = [] }: AgentContext,
): Promise<RunState<unknown, SdkAgent> | undefined> {
  if (!resume?.length) return undefined
  if (!saved?.paused || saved.runId !== parentRunId) {
    if (!resume.some(isApproval)) return undefined
    throw new Refusal('agent-refused', 'The agent no longer holds this pause. Reject or cancel it to go on.')
  }
  const state = await RunState.fromString<unknown, SdkAgent>(agent, saved.paused)
  for (const item of state.getInterruptions()) {
    const isForItem = ({ interruptId }: ResumeEntry) => interruptId === callIdOf(item.rawItem)
    const entry = resume.find(isForItem)
    if (entry && isApproval(entry)) {
      const inputText = argumentsOf(item.rawItem)
      withAgentRefusals(() => requireExactNumbers({ input: parseJson(inputText), inputText }))
      state.approve(item)
    } else state.reject(item, rejectionOf(entry, earlierAnswers.filter(isForItem)))
  }
  if (added.length > 0) state.addInput(itemsOf(added))
  return state
}

/** With no `message`, the model gets the SDK's own words. */
function rejectionOf(entry: ResumeEntry | undefined, earlier: ResumeEntry[]): { message?: string } {
  const given = isObject(entry?.payload) && entry.payload.reason
  const reason = typeof given === 'string' ? given : undefined
  const mayHaveRun = earlier.some(isApproval)
  return reason === undefined && !mayHaveRun ? {} : { message: declineForModel(reason, mayHaveRun) }
}

/** After an edit, a failure or a dismissed pause, the SDK's own items no longer tell the thread as it is. */
function turnInput(
  saved: Saved | undefined,
  input: RunInput,
  { thread, added, branched }: AgentContext,
): AgentInputItem[] {
  const previous = thread.snapshot().runs.findLast(({ id }) => id !== input.runId)
  const isCurrent = !branched && previous?.id === saved?.runId && previous?.status === 'succeeded'
  return isCurrent && saved?.history ? [...saved.history, ...itemsOf(added)] : itemsOf(input.messages)
}

function interruptOf(item: RunToolApprovalItem): AgUiInterrupt {
  const id = callIdOf(item.rawItem)
  // The call of an agent that another uses as a tool is not in the transcript, so the card needs its own copy.
  const text = argumentsOf(item.rawItem)
  const note: InterruptNote = { toolName: item.name, input: parseJson(text) ?? text, canEdit: false }
  return {
    id,
    reason: 'tool_call',
    toolCallId: id,
    responseSchema: {
      type: 'object',
      properties: { approved: { type: 'boolean' }, reason: { type: 'string' } },
      required: ['approved'],
      additionalProperties: false,
    },
    metadata: { holdpoint: defined(note) },
  }
}
