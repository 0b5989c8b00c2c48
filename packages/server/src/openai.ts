export { openAiAgent } from './openai/agent.ts'
