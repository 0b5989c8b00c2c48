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
  /** Part of every idempotency key. It is stored before the person is asked, so a crash cannot change it. */
  batchId: z.string().default(''),
  total: z.number().default(0),
  /** How many iterations are complete. Only `commit` moves it. */
  iteration: z.number().default(0),
  paid: z.array(z.string()).default(() => []),
  /** The postings of the iteration under way. They are listed before they are made, so a crash hides none. */
  undo: z.custom<Posting[]>().default(() => []),
  failure: z.string().default(''),
  /** A new message found an iteration half done, and gets its plan after the rollback. */
  planNext: z.boolean().default(false),
})
type State = typeof Batch.State

const say = (text: string) => ({ messages: [new AIMessage({ id: crypto.randomUUID(), content: text })] })
const supplierOf = ({ iteration }: State) => suppliers[iteration]!

function plan({ messages }: State) {
  const asked = Number(/\d+/.exec(messages.findLast(({ type }) => type === 'human')?.text ?? '')?.[0] ?? 3)
  const total = Math.min(Math.max(asked, 1), suppliers.length)
  return {
    batchId: crypto.randomUUID(),
    total,
    iteration: 0,
    paid: [],
    failure: '',
    planNext: false,
    ...say(`Ready to pay ${suppliers.slice(0, total).join(', ')}.`),
  }
}

function confirm({ total }: State) {
  const approved = interrupt({ reason: 'confirmation', message: `Pay out ${total} of the suppliers?` })
  return approved
    ? new Command({ goto: 'prepare' })
    : new Command({ goto: END, update: say('Nobody was paid.') })
}

/** A key names the business action: this batch, this supplier, this line. A task's id would change with a new message. */
function postingsOf(state: State): Posting[] {
  const reference = supplierOf(state)
  const payout = (note: string, amount: number): Posting => ({
    key: `${state.batchId}/${reference}/${note}`,
    kind: 'payout',
    reference,
    amount,
    note,
  })
  return [payout('Invoice', 250), payout('Bank fee', 1.5)]
}

const reversalOf = ({ key, reference, amount, note }: Posting): Posting => ({
  key: key && `${key}/reversal`,
  reverses: key,
  kind: 'reversal',
  reference,
  amount: -amount!,
  note: `Undone: ${note}`,
})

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

/** Reached by a new message that finds an iteration half done, and as the `cleanupNode` after a no. */
const stopped = (state: State) => ({
  failure:
    state.failure ||
    (state.undo.length > 0 ? `The batch was stopped while paying ${supplierOf(state)}.` : ''),
  planNext: state.messages.at(-1)?.type === 'human',
})

function report({ failure, paid, total }: State) {
  if (paid.length === total) return say('The batch is complete.')
  const why = failure ? `${failure} That payment was undone.` : 'The batch was stopped.'
  return say(`${why} Paid so far: ${paid.join(', ') || 'nobody'}.`)
}

/** For `langGraphAgent`. */
export const batchOptions = { cleanupNode: 'stopped' }

export function batchGraph(ledger: Pick<Ledger, 'post'>, restMs = 2000) {
  /** Each effect is a node of its own, so that a retry repeats only the one that was cut short. */
  const pay = (line: number, next: string) => async (state: State, task: Task) => {
    await ledger.post(task, postingsOf(state)[line]!)
    return new Command({ goto: next })
  }

  /** One step at a time, so that a rollback that was cut short goes on where it stopped. */
  async function rollBack({ undo }: State, task: Task) {
    const last = undo.at(-1)
    if (last) await ledger.post(task, reversalOf(last))
    return { undo: undo.slice(0, -1) }
  }

  const step = (next: string) => ({
    ends: [next, 'rollBack'],
    errorHandler: (_state: State, { error }: NodeError) =>
      new Command({ goto: 'rollBack', update: { failure: error.message } }),
  })

  return new StateGraph(Batch)
    .addNode('plan', plan)
    .addNode('confirm', confirm, { ends: ['prepare', END] })
    .addNode('prepare', (state) => ({ undo: postingsOf(state) }))
    .addNode('invoice', pay(0, 'fee'), step('fee'))
    .addNode('fee', pay(1, 'settle'), step('settle'))
    .addNode('settle', settle, step('commit'))
    .addNode('commit', commit)
    .addNode('rest', () => sleep(restMs).then(() => ({})))
    .addNode('stopped', stopped)
    .addNode('rollBack', rollBack)
    .addNode('report', report)
    .addConditionalEdges(START, ({ undo }) => (undo.length > 0 ? 'stopped' : 'plan'))
    .addEdge('stopped', 'rollBack')
    .addEdge('plan', 'confirm')
    .addEdge('prepare', 'invoice')
    .addConditionalEdges('commit', ({ iteration, total }) => (iteration < total ? 'rest' : 'report'))
    .addEdge('rest', 'prepare')
    .addConditionalEdges('rollBack', ({ undo }) => (undo.length > 0 ? 'rollBack' : 'report'))
    .addConditionalEdges('report', ({ planNext }) => (planNext ? 'plan' : END))
}
