export { type ScriptedAgent, scriptedAgent } from './agent.ts'
export {
  approvalInterrupt,
  runEvents,
  sseResponse,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from './builders.ts'
export type { Turn } from './turn.ts'
