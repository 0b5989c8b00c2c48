import { AIMessage } from '@langchain/core/messages'
import { type BaseCheckpointSaver, MessagesValue, START, StateGraph, StateSchema } from '@langchain/langgraph'
import { z } from 'zod'
import type { Ledger } from './ledger.ts'

const Release = new StateSchema({ messages: MessagesValue, version: z.string().default('') })

/** Two steps, and a static breakpoint between them. The graph itself says nothing of a pause. */
export const releaseGraph = (ledger: Ledger, checkpointer: BaseCheckpointSaver) =>
  new StateGraph(Release)
    .addNode('build', ({ messages }) => {
      const version = /\d+(\.\d+)+/.exec(messages.at(-1)?.text ?? '')?.[0] ?? '1.0.0'
      return { version, messages: [new AIMessage(`Built version ${version}. It is ready to deploy.`)] }
    })
    .addNode('deploy', async ({ version }, task) => {
      await ledger.post(task, { kind: 'release', reference: version, amount: null, note: 'Deployed' })
      return { messages: [new AIMessage(`Deployed version ${version}.`)] }
    })
    .addEdge(START, 'build')
    .addEdge('build', 'deploy')
    .compile({ checkpointer, interruptBefore: ['deploy'] })
