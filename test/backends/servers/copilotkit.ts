import {
  BuiltInAgent,
  CopilotRuntime,
  createCopilotRuntimeHandler,
  defineTool,
  InMemoryAgentRunner,
} from '@copilotkit/runtime/v2'
import { listen } from '../support/listen.ts'
import { worldUrl } from '../support/world.ts'
import { emailInput } from './email.mjs'

process.env.OPENAI_BASE_URL = worldUrl

export const builtInAgent = () =>
  new BuiltInAgent({
    model: 'openai/scripted',
    apiKey: 'none',
    maxRetries: 0,
    tools: [defineTool({ name: 'send_email', description: 'Send', parameters: emailInput, interrupt: true })],
  })

/** Puts the CopilotKit runtime in front of an agent, and gives the URL of its run route. */
export async function behindCopilotKit(agent) {
  const runtime = new CopilotRuntime({ agents: { default: agent }, runner: new InMemoryAgentRunner() })
  const handler = createCopilotRuntimeHandler({ runtime, basePath: '/api' })
  return `${await listen((request) => handler(request))}/api/agent/default/run`
}
