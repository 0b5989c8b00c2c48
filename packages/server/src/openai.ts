export { openAiAgent, type OpenAiAgentOptions } from './openai/agent.ts'
