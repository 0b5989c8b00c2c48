export { langGraphAgent, type LangGraphAgentOptions } from './langgraph/agent.ts'
export { sleep } from './langgraph/sleep.ts'
