// The LangGraph server loads this file by itself, so it is plain JavaScript.
import { interrupt, MessagesValue, StateGraph, StateSchema } from '@langchain/langgraph'
import { ChatOpenAI } from '@langchain/openai'
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain'
import { emailInput, sendEmail } from './email.mjs'

export const model = new ChatOpenAI({
  model: 'scripted',
  apiKey: 'none',
  maxRetries: 0,
  configuration: { baseURL: process.env.SCRIPTED_WORLD_URL },
})

const emailTool = (run) => tool(run, { name: 'send_email', description: 'Send', schema: emailInput })

const responseSchema = {
  type: 'object',
  properties: { approved: { type: 'boolean' }, reason: { type: 'string' }, editedArgs: { type: 'object' } },
  required: ['approved'],
}

export const approval = createAgent({
  model,
  tools: [
    emailTool((input, { toolCall }) => {
      const answer = interrupt({ message: 'Send this email?', toolCallId: toolCall.id, responseSchema })
      return answer.approved === true
        ? sendEmail(answer.editedArgs ?? input)
        : `Not sent. ${answer.reason ?? ''}`
    }),
  ],
})

export const question = createAgent({
  model,
  tools: [emailTool(() => ({ heard: interrupt('Which subject?') }))],
})

const reviewed = (options) =>
  createAgent({
    model,
    tools: [emailTool(sendEmail)],
    middleware: [humanInTheLoopMiddleware({ interruptOn: { send_email: true }, ...options })],
  })

export const middleware = reviewed({})
export const perCall = reviewed({ interruptMode: 'per_call' })
export const noEdits = reviewed({ interruptOn: { send_email: { allowedDecisions: ['approve', 'reject'] } } })

export const failsLater = new StateGraph(new StateSchema({ messages: MessagesValue }))
  .addNode('send', async () => {
    if (interrupt({ reason: 'confirmation', message: 'Send?' }) === true)
      await sendEmail({ to: 'ada@example.com' })
    return {}
  })
  .addNode('notify', () => {
    throw new Error('The pager is down.')
  })
  .addEdge('__start__', 'send')
  .addEdge('send', 'notify')
  .compile()
