import { MastraAgent } from '@ag-ui/mastra'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { Agent } from '@mastra/core/agent'
import { Mastra } from '@mastra/core/mastra'
import { InMemoryStore } from '@mastra/core/storage'
import { createTool } from '@mastra/core/tools'
import { Memory } from '@mastra/memory'
import { z } from 'zod'
import { agentRoute, listen } from '../support/listen.ts'
import { worldUrl } from '../support/world.ts'
import { emailInput, sendEmail } from './email.mjs'

const model = createOpenAICompatible({ name: 'scripted', baseURL: worldUrl })('scripted')

const agentWith = (id, behaviour) =>
  new Agent({
    id,
    name: id,
    instructions: 'Follow the script.',
    model,
    memory: new Memory(),
    tools: {
      send_email: createTool({
        id: 'send_email',
        description: 'Send',
        inputSchema: emailInput,
        ...behaviour,
      }),
    },
  })

const server = new Mastra({
  storage: new InMemoryStore(),
  logger: false,
  agents: {
    approval: agentWith('approval', { requireApproval: true, execute: sendEmail }),
    suspend: agentWith('suspend', {
      suspendSchema: z.object({ message: z.string() }),
      resumeSchema: z.object({
        approved: z.boolean(),
        reason: z.string().optional(),
        editedArgs: emailInput.optional(),
      }),
      execute(input, { agent: { resumeData, suspend } }) {
        if (!resumeData) return suspend({ message: 'Send this email?' })
        return resumeData.approved
          ? sendEmail(resumeData.editedArgs ?? input)
          : { sent: false, why: resumeData.reason }
      },
    }),
  },
})

export const mastraAgent = (id) => new MastraAgent({ agent: server.getAgent(id), resourceId: 'ada' })

export const origin = await listen((request) =>
  agentRoute(() => mastraAgent(request.url.split('/').at(-1)))(request),
)
