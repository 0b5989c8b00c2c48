import type { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, SystemMessage, type ToolCall, ToolMessage } from '@langchain/core/messages'
import {
  END,
  isGraphInterrupt,
  MessagesValue,
  Send,
  START,
  StateGraph,
  StateSchema,
} from '@langchain/langgraph'
import type { Ledger, Task } from './ledger.ts'
import { supportTools } from './support-tools.ts'

const Support = new StateSchema({ messages: MessagesValue })

const instructions = new SystemMessage(
  'You are the support agent of a shop, whose orders are A-1001 to A-1005. Look an order up before you refund ' +
    'it. Do not ask for confirmation: the tools do that. If a person declines, do not try again.',
)

export function supportGraph(model: BaseChatModel, ledger: Pick<Ledger, 'post' | 'find'>) {
  const withTools = model.bindTools!(
    supportTools.map(({ name, description, schema }) => ({ name, description, schema })),
  )

  async function runTool({ id = '', name, args }: ToolCall, task: Task) {
    const reply = (content: string, status: 'success' | 'error') => ({
      messages: [new ToolMessage({ tool_call_id: id, name, content, status })],
    })
    try {
      const tool = supportTools.find((candidate) => candidate.name === name)
      if (!tool) throw new Error(`There is no tool ${name}.`)
      return reply(
        JSON.stringify(
          await tool.run(args, {
            id,
            post: (posting) => ledger.post(task, posting),
            find: (key) => ledger.find(task, key),
          }),
        ),
        'success',
      )
    } catch (error) {
      if (isGraphInterrupt(error) || !(error instanceof Error)) throw error
      return reply(error.message, 'error')
    }
  }

  return (
    new StateGraph(Support)
      .addNode('model', async ({ messages }) => ({
        messages: [await withTools.invoke([instructions, ...messages])],
      }))
      .addNode('tool', runTool)
      .addEdge(START, 'model')
      // A task for each call, so that each has its own card and its own checkpoint, and none is run again for another's sake.
      .addConditionalEdges('model', ({ messages }) => {
        const reply = messages.at(-1)
        const calls = AIMessage.isInstance(reply) ? (reply.tool_calls ?? []) : []
        return calls.length > 0 ? calls.map((call) => new Send('tool', call)) : END
      })
      .addEdge('tool', 'model')
  )
}
