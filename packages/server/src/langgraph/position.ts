import type { ToolCall } from '@langchain/core/messages'
import type {
  Interrupt as GraphInterrupt,
  LangGraphRunnableConfig,
  StateSnapshot,
} from '@langchain/langgraph'
import type { Graph } from './graph.ts'
import { messagesIn, unansweredCalls } from './messages.ts'
import { wakeTimeOf } from './sleep.ts'

export interface Breakpoint {
  /** Made of the checkpoint's id, so each visit in a loop has its own. */
  id: string
  when: 'before' | 'after'
  nodes: string[]
}

/** Where a graph stands, as its checkpointer has it. Nothing here depends on what a process remembers. */
export interface GraphPosition {
  values: unknown
  /** The calls with no result in its messages, and then in those of the subgraphs that it is in. */
  calls: ToolCall[]
  /** The graph has a checkpoint. */
  begun: boolean
  /** It has steps to go. */
  unfinished: boolean
  /** The nodes that would run next. */
  next: string[]
  /** The calls of `interrupt()` that wait for a person. */
  questions: (GraphInterrupt & { id: string })[]
  /** The ids of the questions that are still listed after a failure, though the graph may have taken their answer. */
  maybeAnswered: string[]
  sleeps: { id: string; wakesAt: string }[]
  /** The static breakpoint that the graph is at, whether or not it has been let past. */
  breakpoint?: Breakpoint
}

export async function positionOf(graph: Graph, config: LangGraphRunnableConfig): Promise<GraphPosition> {
  const state = await graph.getState(config, { subgraphs: true })
  // A task that has finished keeps the interrupt that it once raised.
  const paused = state.tasks.filter(({ result, interrupts }) => result === undefined && interrupts.length > 0)
  const raised = paused.flatMap(({ interrupts }) => interrupts)
  const position: GraphPosition = {
    values: state.values,
    calls: callsIn(state),
    begun: state.createdAt !== undefined,
    unfinished: state.tasks.length > 0,
    next: [...new Set(state.next)],
    questions: [],
    maybeAnswered: await maybeAnsweredIn(graph, config, paused),
    sleeps: [],
  }
  for (const { id, ...interrupt } of raised) {
    const wakesAt = wakeTimeOf(interrupt.value)
    if (id === undefined) continue
    if (wakesAt) position.sleeps.push({ id, wakesAt })
    else position.questions.push({ id, ...interrupt })
  }
  if (position.questions.length + position.sleeps.length === 0)
    position.breakpoint = await breakpointIn(graph, graph, state)
  return position
}

const callsIn = ({ values, tasks }: StateSnapshot): ToolCall[] => [
  ...unansweredCalls(messagesIn(values)),
  ...tasks.flatMap(({ state }) => (state && 'tasks' in state ? callsIn(state) : [])),
]

/**
 * Which of these tasks' questions may have had their answer. A task that throws stores the answer that it was given,
 * and its retry reads that one, not a new one. A subgraph stores its progress in a namespace of its own, and its
 * parent lists the question until the subgraph has ended.
 */
async function maybeAnsweredIn(
  { checkpointer }: Graph,
  config: LangGraphRunnableConfig,
  tasks: StateSnapshot['tasks'],
): Promise<string[]> {
  if (typeof checkpointer !== 'object' || tasks.length === 0) return []
  const writes = (await checkpointer.getTuple(config))?.pendingWrites ?? []
  const resumed = new Set(writes.filter(([, channel]) => channel === '__resume__').map(([taskId]) => taskId))
  const ids: string[] = []
  for (const { name, id, interrupts } of tasks) {
    const subgraph = { configurable: { ...config.configurable, checkpoint_ns: `${name}:${id}` } }
    if (resumed.has(id) || (await checkpointer.getTuple(subgraph)))
      ids.push(...interrupts.flatMap((interrupt) => interrupt.id ?? []))
  }
  return ids
}

/**
 * For a graph whose stream has just ended. If it stopped short for no reason that can be seen, the breakpoint is
 * in a subgraph that a node calls by hand.
 */
export function withHiddenBreakpoint(position: GraphPosition, runId: string): GraphPosition {
  const { next, questions, sleeps, breakpoint } = position
  if (next.length === 0 || questions.length + sleeps.length > 0 || breakpoint) return position
  return { ...position, breakpoint: { id: `breakpoint:${runId}`, when: 'before', nodes: next } }
}

/** LangGraph records nothing of a static breakpoint, so it is worked out from the steps on either side. */
async function breakpointIn(
  root: Graph,
  graph: Graph,
  state: StateSnapshot,
): Promise<Breakpoint | undefined> {
  if (state.next.length === 0) return undefined
  for (const { name, state: inner } of state.tasks) {
    if (!inner || !('tasks' in inner)) continue
    for await (const [, subgraph] of graph.getSubgraphsAsync(name)) {
      const breakpoint = await breakpointIn(root, subgraph, inner)
      if (breakpoint) return breakpoint
    }
  }
  const id = `breakpoint:${String(state.config.configurable?.checkpoint_id)}`
  const before = among(graph.interruptBefore, state.next)
  if (before.length > 0) return { id, when: 'before', nodes: before }
  if (!graph.interruptAfter?.length || !state.parentConfig || state.metadata?.source !== 'loop')
    return undefined
  const { tasks } = await root.getState(state.parentConfig)
  const after = among(
    graph.interruptAfter,
    tasks.map(({ name }) => name),
  )
  return after.length > 0 ? { id, when: 'after', nodes: after } : undefined
}

const among = (marked: Graph['interruptBefore'], nodes: string[]) =>
  [...new Set(nodes)].filter((node) => (marked === '*' ? !node.startsWith('__') : marked?.includes(node)))
