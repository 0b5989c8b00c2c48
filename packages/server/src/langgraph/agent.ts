import type { AgUiEvent, RunInput } from '@holdpoint/client'
import { isObject, messageOf } from '@holdpoint/client/internal'
import { AIMessage } from '@langchain/core/messages'
import { Command, END, type LangGraphRunnableConfig } from '@langchain/langgraph'
import type { Agent, AgentContext, User } from '../agent.ts'
import { AgentUnavailableError } from '../errors.ts'
import { beforeActing } from '../unknown-outcome.ts'
import { retryingOnce, timedOut, within } from '../waiting.ts'
import { answersOf, finishAt, refuseRounding } from './cards.ts'
import { wasApproved } from './changed-answers.ts'
import type { Graph } from './graph.ts'
import { abandonedResults, messagesIn } from './messages.ts'
import { planRun } from './plan.ts'
import { positionOf, withHiddenBreakpoint } from './position.ts'
import { Translator } from './translator.ts'

export interface LangGraphAgentOptions<U extends User = User> {
  /** Compiled with a checkpointer. A function is called at first need, and again after it has failed. */
  graph: Graph | (() => Graph | Promise<Graph>)
  /** What a new turn starts with besides `messages`. A client's `state` reaches the graph only through this. */
  input?: (input: RunInput, context: AgentContext<U>) => Record<string, unknown>
  /** For each run: `recursionLimit`, `context`, `configurable` and the like. */
  config?: (input: RunInput, context: AgentContext<U>) => Partial<LangGraphRunnableConfig>
  /** What clients see as the shared state. Default: all of the graph's state but `messages`. */
  state?: (values: Record<string, unknown>) => unknown
  /** The node to go to when an answer ends the turn with steps left, to undo what is half done. Default: none. */
  cleanupNode?: string
  /** How long a run waits for the `graph` function. Default: 30 s. */
  startTimeoutMs?: number
}

/** Runs a LangGraph graph in this process. Its checkpointer's thread ids are the server's. */
export function langGraphAgent<U extends User = User>(options: LangGraphAgentOptions<U>): Agent<U> {
  const { startTimeoutMs = 30_000 } = options
  const load = retryingOnce(async () => {
    const graph = await (typeof options.graph === 'function' ? options.graph() : options.graph)
    if (!graph.checkpointer) throw new Error('Compile the graph with a checkpointer, or it cannot pause.')
    return graph
  })
  async function ready(): Promise<Graph> {
    const graph = await within(startTimeoutMs, load()).catch((cause: unknown) => {
      throw new AgentUnavailableError('init-failed', { cause, details: messageOf(cause) })
    })
    if (graph === timedOut) throw new AgentUnavailableError('timeout')
    return graph
  }

  const agent: Agent<U> = async function* (input, context) {
    const graph = await ready()
    let hasBegun = false
    try {
      for await (const event of run(graph, options, input, context)) {
        hasBegun = true
        yield event
      }
    } catch (error) {
      throw hasBegun ? error : beforeActing(error)
    }
  }
  agent.ready = async () => {
    await ready()
  }
  agent.deleteThread = async (threadId) => {
    const graph = await ready()
    // The SQLite checkpointer makes its tables at the first read, and cannot delete before that.
    await graph.getState({ configurable: { thread_id: threadId } })
    if (typeof graph.checkpointer === 'object') await graph.checkpointer.deleteThread(threadId)
  }
  return agent
}

const stoppedMidway =
  'The work had already begun on an earlier answer, and has now been stopped. What was done until then was not undone.'

const withoutMessages = ({ messages: _messages, ...state }: Record<string, unknown>) => state

async function* run<U extends User>(
  graph: Graph,
  options: LangGraphAgentOptions<U>,
  input: RunInput,
  context: AgentContext<U>,
): AsyncGenerator<AgUiEvent> {
  const { threadId, runId } = input
  refuseRounding(answersOf(input, context.thread))
  const given = options.config?.(input, context)
  const config = { ...given, configurable: { ...given?.configurable, thread_id: threadId } }
  const before = await positionOf(graph, config).catch((cause: unknown) => {
    throw new AgentUnavailableError('not-ready', {
      cause,
      details: "The graph's checkpoint could not be read.",
    })
  })
  const plan = planRun(before, input, context)
  if (context.waking && plan.action === 'report' && !before.unfinished) return
  yield { type: 'RUN_STARTED', threadId, runId }

  // What the graph holds beyond the last message that it shares with the transcript was lost in a crash.
  const transcript = new Set<string | undefined>(input.messages.map(({ id }) => id))
  const held = messagesIn(before.values).map(({ id }) => id)
  const sent = plan.action === 'start' ? plan.messages.map(({ id }) => id) : []
  const old =
    plan.action === 'start' ? held : held.slice(0, held.findLastIndex((id) => transcript.has(id)) + 1)
  const translator = new Translator([...transcript, ...old, ...sent])
  const share = stateSharer(options.state ?? withoutMessages, input.state)

  async function* streamFrom(start: unknown): AsyncGenerator<AgUiEvent> {
    const streamMode = ['messages', 'tasks', 'values']
    const stream = await graph.stream(
      start as never,
      { ...config, signal: context.signal, durability: 'sync', subgraphs: true, streamMode } as never,
    )
    for await (const [namespace, mode, payload] of stream as AsyncIterable<[string[], string, unknown]>) {
      if (mode === 'messages') yield* translator.token((payload as unknown[])[0])
      else if (mode === 'values') yield* translator.messages(payload)
      if (namespace.length > 0) continue
      if (mode === 'tasks') yield* translator.task(payload)
      else if (mode === 'values') yield* share(payload)
    }
  }

  if (plan.action === 'start')
    yield* streamFrom({ ...options.input?.(input, context), messages: plan.messages })
  else if (plan.action === 'continue') yield* streamFrom(plan.command)
  else if (plan.action === 'abandon') {
    await graph.updateState(config, null as never, END as never)
    if (options.cleanupNode) yield* streamFrom(new Command({ goto: options.cleanupNode }))
    else if (plan.midway) {
      const kept = messagesIn(before.values)
      const results = abandonedResults(kept, (id) => wasApproved(id, context))
      const notice = new AIMessage({ id: crypto.randomUUID(), content: stoppedMidway })
      yield* translator.messages({ messages: [...kept, ...results, notice] })
    }
  }

  const after =
    plan.action === 'report' ? before : withHiddenBreakpoint(await positionOf(graph, config), runId)
  yield* translator.messages(after.values)
  yield* share(after.values)
  yield finishAt(after, input, context.thread)
}

/** Returns a function that gives a snapshot whenever the shared state has changed. */
function stateSharer(select: (values: Record<string, unknown>) => unknown, known: unknown) {
  let last = JSON.stringify(known)
  return function* (values: unknown): Generator<AgUiEvent> {
    if (!isObject(values) || '__interrupt__' in values) return
    const json = JSON.stringify(select(values) ?? null)
    if (json !== last) yield { type: 'STATE_SNAPSHOT', snapshot: JSON.parse((last = json)) }
  }
}
