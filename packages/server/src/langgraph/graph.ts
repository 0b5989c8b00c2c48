import type { LangGraphRunnableConfig, StateSnapshot } from '@langchain/langgraph'

/** What is used of a compiled graph. Its real type has a parameter for each part of its state, so none would fit all. */
export interface Graph {
  checkpointer?:
    | boolean
    | {
        deleteThread(threadId: string): Promise<void>
        getTuple(
          config: LangGraphRunnableConfig,
        ): Promise<{ pendingWrites?: [string, string, unknown][] } | undefined>
      }
  interruptBefore?: '*' | PropertyKey[]
  interruptAfter?: '*' | PropertyKey[]
  stream(input: never, options: never): Promise<AsyncIterable<unknown>>
  getState(config: LangGraphRunnableConfig, options?: { subgraphs?: boolean }): Promise<StateSnapshot>
  getSubgraphsAsync(namespace?: string): AsyncIterable<[string, Graph]>
  updateState(config: LangGraphRunnableConfig, values: never, asNode?: never): Promise<unknown>
}
