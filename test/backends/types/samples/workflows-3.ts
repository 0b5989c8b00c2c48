import { sleep } from '@holdpoint/server/langgraph'
import {
  Command,
  END,
  type LangGraphRunnableConfig,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import { z } from 'zod'

declare function perform(step: string, idempotencyKey: string): Promise<void>
declare function reverse(step: string, idempotencyKey: string): Promise<void>

const Job = new StateSchema({ iteration: z.number().default(0), undo: z.array(z.string()).default([]) })
type State = typeof Job.State

const step = (name: string, next: string) => async (state: State, config: LangGraphRunnableConfig) => {
  await perform(name, config.executionInfo!.taskId)
  return new Command({ goto: next, update: { undo: [...state.undo, name] } })
}
const orRollBack = (next: string) => ({
  ends: [next, 'rollBack'],
  errorHandler: () => new Command({ goto: 'rollBack' }),
})

export const job = new StateGraph(Job)
  .addNode('reserve', step('reserve', 'charge'), orRollBack('charge'))
  .addNode('charge', step('charge', 'commit'), orRollBack('commit'))
  .addNode('commit', ({ iteration }) => ({ iteration: iteration + 1, undo: [] }))
  .addNode('rest', () => sleep(60_000).then(() => ({})))
  .addNode('rollBack', async ({ undo }, config) => {
    if (undo.length > 0) await reverse(undo.at(-1)!, config.executionInfo!.taskId)
    return { undo: undo.slice(0, -1) }
  })
  .addConditionalEdges(START, ({ undo }) => (undo.length > 0 ? 'rollBack' : 'reserve'))
  .addConditionalEdges('commit', ({ iteration }) => (iteration < 10 ? 'rest' : END))
  .addEdge('rest', 'reserve')
  .addConditionalEdges('rollBack', ({ undo }) => (undo.length > 0 ? 'rollBack' : END))
