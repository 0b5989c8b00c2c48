import { createThreadServer } from '@holdpoint/server'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { AIMessage } from '@langchain/core/messages'
import { MessagesValue, START, StateGraph, StateSchema } from '@langchain/langgraph'
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite'

declare function authenticate(request: Request): { userId: string } | null

const graph = new StateGraph(new StateSchema({ messages: MessagesValue }))
  .addNode('build', () => ({ messages: [new AIMessage('Built.')] }))
  .addNode('deploy', () => ({ messages: [new AIMessage('Deployed.')] }))
  .addEdge(START, 'build')
  .addEdge('build', 'deploy')
  .compile({ checkpointer: SqliteSaver.fromConnString('checkpoints.db'), interruptBefore: ['deploy'] })

export const server = createThreadServer({
  agent: langGraphAgent({ graph }),
  store: sqliteStore({ path: 'threads.db' }),
  authenticate,
})
