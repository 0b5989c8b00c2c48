// A loop with an approval, a sleep and a rollback, in plain LangGraph. docs/workflows.md walks through it.
import { sleep } from '@holdpoint/server/langgraph'
import { AIMessage } from '@langchain/core/messages'
import {
  Command,
  END,
  interrupt,
  MessagesValue,
  type NodeError,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import { z } from 'zod'
import type { Ledger, Posting, Task } from './ledger.ts'

const suppliers = ['Alder Paper', 'Birch Freight', 'Cedar Print', 'Dogwood Labels', 'Elm Packaging']
const closedAccount = 'Dogwood Labels'

const Batch = new StateSchema({
  messages: MessagesValue,
  total: z.number().default(0),
  /** How many iterations are complete. Only `commit` moves it. */
  iteration: z.number().default(0),
  paid: z.array(z.string()).default(() => []),
  /** The finished steps of the iteration under way, oldest first. */
  undo: z.custom<Posting[]>().default(() => []),
  failure: z.string().default(''),
})
type State = typeof Batch.State

const say = (text: string) => ({ messages: [new AIMessage({ id: crypto.randomUUID(), content: text })] })
const supplierOf = ({ iteration }: State) => suppliers[iteration]!

function plan({ messages }: State) {
  const asked = Number(/\d+/.exec(messages.at(-1)?.text ?? '')?.[0] ?? 3)
  const total = Math.min(Math.max(asked, 1), suppliers.length)
  return {
    total,
    iteration: 0,
    paid: [],
    failure: '',
    ...say(`Ready to pay ${suppliers.slice(0, total).join(', ')}.`),
  }
}

function confirm({ total }: State) {
  const approved = interrupt({ reason: 'confirmation', message: `Pay out ${total} of the suppliers?` })
  return approved
    ? new Command({ goto: 'invoice' })
    : new Command({ goto: END, update: say('Nobody was paid.') })
}

function settle(state: State) {
  if (supplierOf(state) === closedAccount) throw new Error(`The account of ${closedAccount} is closed.`)
  return new Command({ goto: 'commit' })
}

const commit = (state: State) => ({
  iteration: state.iteration + 1,
  paid: [...state.paid, supplierOf(state)],
  undo: [],
  ...say(`Paid ${supplierOf(state)} (${state.iteration + 1} of ${state.total}).`),
})

const report = ({ failure, paid }: State) =>
  say(
    failure
      ? `${failure} That payment was undone. Paid so far: ${paid.join(', ') || 'nobody'}.`
      : 'The batch is complete.',
  )

export function batchGraph(ledger: Pick<Ledger, 'post'>, restMs = 2000) {
  /** Each effect is a node of its own, so that it is checkpointed together with the way to undo it. */
  const payout = (note: string, amount: number, next: string) => async (state: State, task: Task) => {
    const posting: Posting = { kind: 'payout', reference: supplierOf(state), amount, note }
    await ledger.post(task, posting)
    return new Command({ goto: next, update: { undo: [...state.undo, posting] } })
  }

  /** One step at a time, so that a rollback that was cut short goes on where it stopped. */
  async function rollBack({ undo }: State, task: Task) {
    const last = undo.at(-1)
    if (last)
      await ledger.post(task, {
        ...last,
        kind: 'reversal',
        amount: -last.amount!,
        note: `Undone: ${last.note}`,
      })
    return { undo: undo.slice(0, -1) }
  }

  const step = (next: string) => ({
    ends: [next, 'rollBack'],
    errorHandler: (_state: State, { error }: NodeError) =>
      new Command({ goto: 'rollBack', update: { failure: error.message } }),
  })

  return (
    new StateGraph(Batch)
      .addNode('plan', plan)
      .addNode('confirm', confirm, { ends: ['invoice', END] })
      .addNode('invoice', payout('Invoice', 250, 'fee'), step('fee'))
      .addNode('fee', payout('Bank fee', 1.5, 'settle'), step('settle'))
      .addNode('settle', settle, step('commit'))
      .addNode('commit', commit)
      .addNode('rest', () => sleep(restMs).then(() => ({})))
      .addNode('interrupted', ({ failure }) => ({
        failure: failure || 'The last batch was stopped half way.',
      }))
      .addNode('rollBack', rollBack)
      .addNode('report', report)
      // A new message may find an iteration that was stopped half way.
      .addConditionalEdges(START, ({ undo }) => (undo.length > 0 ? 'interrupted' : 'plan'))
      .addEdge('interrupted', 'rollBack')
      .addEdge('plan', 'confirm')
      .addConditionalEdges('commit', ({ iteration, total }) => (iteration < total ? 'rest' : 'report'))
      .addEdge('rest', 'invoice')
      .addConditionalEdges('rollBack', ({ undo }) => (undo.length > 0 ? 'rollBack' : 'report'))
  )
}
